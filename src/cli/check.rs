use std::{io::Write, path::PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

use super::{
    Out, complain,
    hands::{Count, Units, each_hand},
    say, say_json,
};
use crate::{
    document::{Document, Kind, Records},
    engine::{Game, Info, Match, record},
    games::{GameId, with_game},
    text::{count, list, quoted},
};

#[derive(clap::Args)]
pub struct Args {
    /// Table files, hand histories or arena logs
    #[arg(default_value = "-", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a line of JSON for each file
    #[arg(long)]
    json: bool,
}

/// What a file holds, in words and as JSON.
struct Finding(String, Value);

pub fn run(args: &Args, out: &mut Out) -> Result<()> {
    let mut failed = 0;
    for path in &args.files {
        match Document::open(path).and_then(examine) {
            Ok(Finding(_, mut facts)) if args.json => {
                (facts["file"], facts["ok"]) = (json!(path.to_string_lossy()), json!(true));
                say_json(out, &facts)?;
            }
            Ok(Finding(words, _)) => say(out, format!("{}: {words}", path.display()))?,
            Err(fault) => {
                if args.json {
                    say_json(
                        out,
                        &json!({"file": path.to_string_lossy(), "ok": false, "error": format!("{fault:#}")}),
                    )?;
                }
                if args.files.len() == 1 {
                    return Err(fault);
                }
                out.flush()?;
                complain(&format!("{fault:#}"));
                failed += 1;
            }
        }
    }
    if failed > 0 {
        bail!("{failed} of {} did not pass", count(args.files.len(), "file"));
    }
    Ok(())
}

fn examine(document: Document) -> Result<Finding> {
    match document.kind {
        Kind::Log => log(document.records()),
        Kind::History => history(document),
        Kind::Table | Kind::Plain | Kind::Empty => {
            let text = document.table_text()?;
            with_game!(text.game()?, G => Ok(table::<G>(&text.open()?)))
        }
    }
}

fn history(document: Document) -> Result<Finding> {
    let (name, mut unfinished, mut undecided) = (document.name.clone(), 0, 0);
    let hands = each_hand(document, Units::Own, |_, hand| {
        unfinished += usize::from(hand.deal.turn().is_some());
        undecided += usize::from(hand.deal.turn().is_none() && hand.deal.outcome().is_none());
        Ok(())
    })?;
    let Count { read, skipped } = hands.require_some(&name)?;
    let words = format!(
        "a history of {}, {skipped} skipped; {unfinished} unfinished, {undecided} with a showdown that cannot be decided",
        count(read, "hand")
    );
    Ok(Finding(
        words,
        json!({"kind": "history", "game": "holdem", "hands": read, "skipped": skipped, "unfinished": unfinished, "undecided": undecided}),
    ))
}

/// Plays every record again.
fn log(mut records: Records) -> Result<Finding> {
    let (mut games, mut kinds) = (0, Vec::new());
    while let Some((head, line)) = records.next()? {
        let game = GameId::named(&head.game).with_context(|| records.place())?;
        if !kinds.iter().any(|kind: &&Info| kind.key == game.info().key) {
            kinds.push(game.info());
        }
        with_game!(game, G => record::read::<G>(&line).map(drop)).with_context(|| records.place())?;
        games += 1;
    }
    ensure!(!records.is_torn, "{}: the log ends in a torn line, after {}", records.place(), count(games, "whole game"));
    let first = kinds.first().with_context(|| format!("{}: the log is empty", records.name))?;
    let words = format!("a log of {} of {}", count(games, "game"), list(kinds.iter().map(|kind| kind.title), "and"));
    Ok(Finding(words, json!({"kind": "log", "game": (kinds.len() == 1).then_some(first.key), "games": games})))
}

fn table<G: Game>(game: &Match<G>) -> Finding {
    let players: Vec<String> = game.seats.iter().map(|seat| seat.player.to_string()).collect();
    let finished = game.so_far().filter(|deal| deal.outcome().is_some()).count();
    let moves: usize = game.so_far().map(|deal| deal.moves().len()).sum();
    let name = |seat: crate::engine::Seat| &game.seats[seat.index()].name;
    let state = match (game.now().turn(), game.champions()) {
        (Some(seat), _) => format!("{} to play in deal {}", name(seat), game.cursor().deal + 1),
        (None, Some(champions)) if players.len() > 1 => {
            format!("the match is over, won by {}", list(champions.iter().map(name), "and"))
        }
        (None, Some(_)) => "the match is over".into(),
        (None, None) => "the next deal is due".into(),
    };
    let title = if game.title.is_empty() { String::new() } else { format!(" {}", quoted(&game.title)) };
    let words = format!(
        "{}{title} for {}; {}, {}; {state}",
        G::INFO.title,
        players.join(", "),
        count(finished, "finished deal"),
        count(moves, "move")
    );
    let facts = json!({
        "kind": "table", "game": G::INFO.key, "title": game.title, "seats": players, "deals": finished, "moves": moves,
        "turn": game.now().turn(), "over": game.champions().is_some(),
    });
    Finding(words, facts)
}
