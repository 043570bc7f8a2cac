use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::games::GameId;
use crate::{SETUPS, games};
use engine::arena::{Report, Summary};
use engine::csv::{Csv, cell, text_cell};
use engine::record::Head;
use engine::rules::{Bounds, Value};
use engine::text::count;
use engine::{Info, Json};
use shell::{Document, Format, Kind, Out, complain, say, say_json};

#[derive(clap::Args)]
pub struct Args {
    /// The logs of one run, such as those of its shards, or of runs that differ only in their seed
    #[arg(default_value = "-", value_name = "LOG")]
    logs: Vec<PathBuf>,
    #[command(flatten)]
    format: Format,
}

pub fn run(args: &Args, out: &mut Out) -> Result<()> {
    if !args.format.csv {
        let (report, bounds) = read_logs(&args.logs, |_, _| Ok(()))?;
        return print(&report.summary(bounds), args.format.json, out);
    }
    let (mut csv, mut has_heads) = (Csv::new(out), false);
    read_logs(&args.logs, |record, line| {
        if !std::mem::replace(&mut has_heads, true) {
            let of_seat = |seat| ["player", "score", "won", "positions"].map(|name| format!("{name}_{seat}"));
            let heads = ["game", "seed", "deal", "moves"].map(str::to_owned);
            csv.row(heads.into_iter().chain((0..record.seats.len()).flat_map(of_seat)))?;
        }
        write_game(&mut csv, record, line)
    })?;
    Ok(csv.finish()?)
}

fn write_game(csv: &mut Csv<impl Write>, record: &Head, line: &str) -> Result<()> {
    #[derive(Deserialize)]
    struct Moves {
        moves: Option<Vec<IgnoredAny>>,
    }
    let moves = serde_json::from_str::<Moves>(line)?.moves.map(|moves| moves.len());
    let mut cells = vec![text_cell(&record.game), cell(record.seed), cell(record.deal), cell(moves)];
    for (seat, player) in record.seats.iter().enumerate() {
        let score = record.scores.as_ref().and_then(|scores| scores.get(seat));
        let won = record.winners.as_ref().map(|winners| u8::from(winners.contains(&seat)));
        cells.extend([text_cell(player), cell(score), cell(won), cell(record.positions.get(seat).copied().flatten())]);
    }
    Ok(csv.row(cells)?)
}

/// `visit` is given each record that belongs to the run, with its line.
fn read_logs(logs: &[PathBuf], mut visit: impl FnMut(&Head, &str) -> Result<()>) -> Result<(Report, Bounds)> {
    let mut report: Option<(Report, Bounds)> = None;
    let mut defaults = Json::new();
    for path in logs {
        let mut records = Document::open(path, &SETUPS)?.of_kind(Kind::Log)?.records();
        while let Some((mut record, line)) = records.next_record()? {
            if let Some((report, _)) = &mut report {
                record.add_missing_rules(&defaults);
                report.add(&record).with_context(|| records.place())?;
            } else {
                let game = games::named(&record.game).with_context(|| records.place())?;
                warn_of_split_partners(game.info(), &record.seats);
                defaults = game.usual_rules().to_json();
                record.add_missing_rules(&defaults);
                let first =
                    Report::starting_with(record.clone(), game.info().partners).with_context(|| records.place())?;
                report = Some((first, bounds(game, &record).with_context(|| records.place())?));
            }
            visit(&record, &line).with_context(|| records.place())?;
        }
        records.warn_if_torn();
    }
    let (report, bounds) = report.context("the logs have no records")?;
    if report.unfinished_deals() > 0 {
        complain(&format!(
            "warning: {} left out, for lack of some orders of the seats",
            count(report.unfinished_deals(), "deal")
        ));
    }
    if report.missing_deals() > 0 {
        complain(&format!(
            "warning: the logs lack {} before their last; is a shard missing?",
            count(report.missing_deals() as usize, "deal")
        ));
    }
    Ok((report, bounds))
}

fn bounds(game: GameId, record: &Head) -> Result<Bounds> {
    let mut rules = game.usual_rules();
    for (name, value) in &record.rules {
        rules.set(name, &Value::deserialize(value)?)?;
    }
    rules.settle_for(record.seats.len(), None)?;
    Ok(rules.bounds_for(record.seats.len()))
}

pub fn warn_of_split_partners(game: &Info, seats: &[String]) {
    let is_on_both_sides =
        |seat: usize, sides| (0..seats.len()).any(|other| seat % sides != other % sides && seats[seat] == seats[other]);
    if let Some(seat) = game.partners.and_then(|sides| (0..seats.len()).find(|&seat| is_on_both_sides(seat, sides))) {
        complain(&format!(
            "warning: {} sits on both sides, so its scores partly cancel; seat partners alike, as in a,b,a,b",
            seats[seat]
        ));
    }
}

pub fn print(summary: &Summary, json: bool, out: &mut Out) -> Result<()> {
    if json {
        return Ok(say_json(out, &serde_json::to_value(summary)?)?);
    }
    for line in summary.to_string().lines() {
        say(out, line)?;
    }
    Ok(())
}
