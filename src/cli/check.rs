use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::{Value, json};

use crate::games::GameId;
use crate::{SETUPS, games};
use engine::text::{count, list, quoted};
use engine::{BotInfo, BotOption, Info, Match};
use shell::{Document, Files, Kind, Out, Records, deal_name, say, say_json};

#[derive(clap::Args)]
pub struct Args {
    /// Table files, hand histories or arena logs, or folders of them
    #[arg(default_value = "-", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a line of JSON for each file
    #[arg(long)]
    json: bool,
}

/// What a file holds, in words and as JSON, and the textbook bots that it seats.
struct Finding(String, Value, Vec<BotInfo>);

pub fn run(args: &Args, out: &mut Out) -> Result<()> {
    let files = Files::named(&args.files, &SETUPS);
    let is_single = files.is_single;
    let tally = files.visit(out, |path, document, out| {
        let file = path.to_string_lossy();
        match document.and_then(examine) {
            Ok(Finding(words, mut facts, bots)) => {
                let skipped = facts["skipped"].as_u64().filter(|&skipped| skipped > 0);
                let fault =
                    skipped.map(|skipped| format!("{file}: {} could not be read", count(skipped as usize, "hand")));
                if args.json {
                    facts["file"] = json!(file);
                    facts["ok"] = json!(fault.is_none());
                    if let Some(fault) = &fault {
                        facts["error"] = json!(fault);
                    }
                    say_json(out, &facts)?;
                } else {
                    say(out, format!("{file}: {words}"))?;
                    for bot in bots.into_iter().filter(|_| is_single) {
                        say(out, format!("The options of {}, each after a colon:", bot.name))?;
                        bot.options_help().into_iter().try_for_each(|line| say(out, line))?;
                    }
                }
                fault.map_or(Ok(()), |fault| Err(anyhow!(fault)))
            }
            Err(fault) => {
                if args.json {
                    say_json(out, &json!({"file": file, "ok": false, "error": format!("{fault:#}")}))?;
                }
                Err(fault)
            }
        }
    })?;
    tally.require_all()
}

fn examine(document: Document) -> Result<Finding> {
    match document.kind {
        Kind::Log => log(document.records()),
        Kind::History => history(document),
        Kind::Table | Kind::Plain | Kind::Empty => {
            let text = document.table_text()?;
            let game = games::of_file(&text)?;
            Ok(table(game, &text.open_whole(game)?))
        }
    }
}

fn history(document: Document) -> Result<Finding> {
    let (histories, mut read, mut unfinished, mut undecided) = (games::histories()?, 0, 0, 0);
    let skipped = histories.each_deal(document, false, &mut |past| {
        read += 1;
        unfinished += usize::from(past.deal.turn().is_some());
        undecided += usize::from(past.deal.turn().is_none() && past.deal.outcome().is_none());
        Ok(())
    })?;
    let words = format!(
        "a history of {}, {skipped} skipped; {unfinished} unfinished, {undecided} with a showdown that cannot be decided",
        count(read, "hand")
    );
    Ok(Finding(
        words,
        json!({"kind": "history", "game": histories.game().info().key, "hands": read, "skipped": skipped, "unfinished": unfinished, "undecided": undecided}),
        Vec::new(),
    ))
}

/// Plays every record again.
fn log(mut records: Records) -> Result<Finding> {
    let (mut games, mut kinds) = (0, Vec::new());
    while let Some((head, line)) = records.next_record()? {
        let game = games::named(&head.game).with_context(|| records.place())?;
        if !kinds.iter().any(|kind: &&Info| kind.key == game.info().key) {
            kinds.push(game.info());
        }
        game.read_record(&line).map(drop).with_context(|| records.place())?;
        games += 1;
    }
    ensure!(!records.is_torn, "{}: the log ends in a torn line, after {}", records.place(), count(games, "whole game"));
    let first = kinds.first().with_context(|| format!("{}: the log is empty", records.name))?;
    let words = format!("a log of {} of {}", count(games, "game"), list(kinds.iter().map(|kind| kind.title), "and"));
    Ok(Finding(
        words,
        json!({"kind": "log", "game": (kinds.len() == 1).then_some(first.key), "games": games}),
        Vec::new(),
    ))
}

fn table(game: GameId, saved: &Match) -> Finding {
    let players: Vec<String> = saved.seats.iter().map(|seat| seat.player.to_string()).collect();
    let finished = saved.so_far().filter(|deal| deal.outcome().is_some()).count();
    let moves: usize = saved.so_far().map(|deal| deal.moves_made()).sum();
    let name = |seat: engine::Seat| &saved.seats[seat.index()].name;
    let state = match (saved.now().turn(), saved.champions()) {
        (Some(seat), _) => format!("{} to play in {}", name(seat), deal_name(saved.cursor().deal as u64)),
        (None, Some(champions)) if players.len() > 1 => {
            format!("the match is over, won by {}", list(champions.iter().map(name), "and"))
        }
        (None, Some(_)) => "the match is over".into(),
        (None, None) => "the next deal is due".into(),
    };
    let title = if saved.title.is_empty() { String::new() } else { format!(" {}", quoted(&saved.title)) };
    let words = format!(
        "{}{title} for {}; {}, {}; {state}",
        game.info().title,
        players.join(", "),
        count(finished, "finished deal"),
        count(moves, "move")
    );
    let is_seated =
        |bot: &BotInfo| saved.seats.iter().any(|seat| game.bot(&seat.player).is_some_and(|it| it.name == bot.name));
    let bots = Vec::from_iter(game.bots().into_iter().filter(|bot| !bot.options.is_empty() && is_seated(bot)));
    let option =
        |it: &BotOption| json!({"name": it.name, "default": it.choices[0], "takes": it.allowed(), "about": it.about});
    let options = Value::from_iter(bots.iter().map(|bot| (bot.name, Value::from_iter(bot.options.iter().map(option)))));
    let facts = json!({
        "kind": "table", "game": game.info().key, "title": saved.title, "seats": players, "deals": finished, "moves": moves,
        "turn": saved.now().turn(), "over": saved.champions().is_some(), "options": options,
    });
    Finding(words, facts, bots)
}
