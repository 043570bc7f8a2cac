use std::io::Write;
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::{Value, json};

use super::engines::EngineOptions;
use crate::{SETUPS, games};
use engine::cards::{Dice, Seed};
use engine::expert::Advice;
use engine::search::{Rows, write_csv, write_dot};
use engine::text::{count, write_json};
use engine::{AnyDeal, AnyMove, Cancel, Cursor, Decision, Detail, Failure, Match, Mind, Question, thinking_pool};
use shell::{Format, Out, note_shown, say};
use table::platform;

const PROGRESS_TIME: Duration = Duration::from_millis(200);

#[derive(clap::Args)]
pub struct Args {
    /// A table file
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The file's deal, from 0 [default: the last]
    #[arg(long, value_name = "K")]
    deal: Option<usize>,
    /// The position after so many moves of that deal [default: all]
    #[arg(long, value_name = "N")]
    at: Option<usize>,
    /// The bot to ask [default: the one engine, or else the best bot that sees only its own seat]
    #[arg(long, value_name = "NAME")]
    bot: Option<String>,
    #[command(flatten)]
    engines: EngineOptions,
    /// Add the bot's whole working. With --csv or --dot, that alone is printed
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    format: Format,
    /// Print a search's tree in DOT, for Graphviz
    #[arg(long, conflicts_with_all = ["json", "csv"])]
    dot: bool,
}

impl Args {
    fn go_to_position(&self, opened: &mut Match) -> Result<()> {
        if self.deal.is_none() && self.at.is_none() {
            // A hand in which the blinds put everybody all in has no move.
            for _ in 0..1000 {
                opened.next_deal()?;
            }
            return Ok(());
        }
        let last = opened.cursor().deal;
        let deal = self.deal.unwrap_or(last);
        let made =
            opened.so_far().nth(deal).with_context(|| format!("--deal {deal}: its last deal is {last}"))?.moves_made();
        let moves = self.at.unwrap_or(made);
        ensure!(moves <= made, "--at {moves}: the deal has only {made} moves");
        opened.seek(Cursor { deal, moves });
        ensure!(opened.now().turn().is_some(), "deal {deal} is over after {moves} moves: give a smaller --at");
        Ok(())
    }
}

pub fn run(args: &Args, out: &mut Out) -> Result<()> {
    let input = SETUPS.open(&args.file)?.table_text()?;
    let game = games::of_file(&input)?;
    let mut file = input.table_file(game)?;
    let engines = args.engines.admit(game, &mut file)?;
    let mut current_match = file.open(game).context(input.name.clone())?;
    args.go_to_position(&mut current_match).context(input.name.clone())?;
    let player = match args.bot.as_deref().or(args.engines.only_name()) {
        Some(name) => engines.bot(game, name, "--bot")?,
        None => game.adviser(),
    };
    let players = current_match.seats.iter().map(|seat| seat.player.to_string()).collect();
    let question =
        Question { engines: engines.0.clone(), players, is_for_advice: true, ..Question::to(player.clone()) };
    let (deal, number) = (current_match.now(), current_match.cursor().deal as u64);
    let Some(seat) = deal.turn() else {
        let cause =
            if current_match.champions().is_some() { "the match is over" } else { "every deal ends as it is dealt" };
        bail!("{}: {cause}, so there is no move to make", input.name)
    };
    // A file with no seed still gets the same hint each time, where it gives the cards.
    let dice = Seed(file.seed.unwrap_or(0)).for_move(number, deal.moves_made());
    let detail = if args.trace || args.dot || args.format.csv { Detail::Working } else { Detail::Reason };
    let decision = think(deal, &question, dice, detail)?;
    let decision =
        decision.map_err(|failure| anyhow::Error::msg(engines.describe(&player.to_string(), &input.name, &failure)))?;

    note_shown(game, &input, [current_match.cursor().deal])?;

    let spell = |choice: &AnyMove| deal.spell(choice);
    let names: Vec<&str> = current_match.seats.iter().map(|seat| seat.name.as_str()).collect();
    let working = decision.why.working.as_deref();
    let tree = working.and_then(Rows::of).filter(|_| detail == Detail::Working);
    if args.dot {
        let rows = tree.with_context(|| format!("{player} is no search, and so has no tree; --csv gives its steps"))?;
        return Ok(write_dot(&rows, &player.to_string(), out)?);
    } else if args.format.csv {
        return Ok(write_csv(working.with_context(|| format!("{player} records no steps"))?, &names, out)?);
    }
    let label = |choice: &AnyMove| deal.label(seat.into(), choice);
    let why = decision.reasons_in_words(&names, &label);
    let trace = working.map_or(Vec::new(), |working| working.told(&names));
    if args.format.json {
        let legal: Vec<String> = deal.legal().iter().map(spell).collect();
        let mut answer = json!({"seat": seat, "move": spell(&decision.choice), "legal": legal, "why": why, "bot": player.to_string()});
        add_advice(&mut answer, decision.advice.as_ref(), deal, &names);
        if args.trace {
            answer["trace"] = json!(trace);
        }
        write_json(&mut *out, &WithTree { answer, tree })?;
        return Ok(writeln!(out)?);
    }
    say(
        out,
        format!("{} (seat {seat}), by {player}: {}", current_match.seats[seat.index()].name, spell(&decision.choice)),
    )?;
    for line in why {
        say(out, line)?;
    }
    if args.trace {
        say(out, "")?;
        for line in &trace {
            say(out, line)?;
        }
    }
    Ok(())
}

#[derive(Serialize)]
struct WithTree<'a> {
    #[serde(flatten)]
    answer: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    tree: Option<Rows<'a>>,
}

/// A long search shows how far it has got, and Ctrl-C stops it with its best line so far.
fn think(deal: &dyn AnyDeal, question: &Question, dice: Dice, detail: Detail) -> Result<Result<Decision, Failure>> {
    let (pool, (done, until_done)) = (thinking_pool(1)?, mpsc::channel::<()>());
    let decide = || pool.install(|| deal.decide(question, Mind::new(dice, &Cancel::default(), detail)));
    if !deal.game().bot(&question.player).is_some_and(|bot| bot.searches) {
        return Ok(decide());
    }
    platform::raise_on_interrupt(&question.notebook.enough.0)?;
    let style = ProgressStyle::with_template("{msg}")?;
    Ok(std::thread::scope(|scope| {
        scope.spawn(move || {
            // It draws only where standard error is a terminal.
            let spinner = ProgressBar::no_length().with_style(style);
            while until_done.recv_timeout(PROGRESS_TIME) == Err(mpsc::RecvTimeoutError::Timeout) {
                let positions = count(question.notebook.positions() as usize, "position");
                spinner.set_message(format!("{positions} so far; Ctrl-C takes the best line yet"));
            }
            spinner.finish_and_clear();
        });
        let decision = decide();
        drop(done);
        decision
    }))
}

pub fn rounded(figure: f64) -> f64 {
    // Adding 0 turns −0 into 0.
    (figure * 1e4).round() / 1e4 + 0.0
}

/// Adds `reasons` and `candidates` to an object. Both are empty where the expert was not asked.
pub fn add_advice(object: &mut Value, advice: Option<&Advice>, deal: &dyn AnyDeal, names: &[&str]) {
    let reasons = advice.iter().flat_map(|advice| &advice.reasons);
    object["reasons"] =
        reasons.map(|it| json!({"kind": it.kind(), "text": it.text(names), "cards": it.cards()})).collect();
    let mut candidates = Vec::new();
    for (place, it) in advice.iter().flat_map(|advice| &advice.candidates).enumerate() {
        let mut candidate = json!({"move": deal.spell(&it.choice), "value": rounded(it.value)});
        if let Some(chance) = it.chance {
            candidate["chance"] = json!(rounded(chance));
        }
        // An expert that does not mix makes its best move every time.
        candidate["share"] = json!(rounded(it.share.unwrap_or(f64::from(place == 0))));
        candidates.push(candidate);
    }
    object["candidates"] = candidates.into();
}
