use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::games::GameId;
use crate::{SETUPS, games};
use engine::arena::{Report, Summary};
use engine::record::Head;
use engine::rules::{Bounds, Value};
use engine::text::count;
use engine::{Info, Json};
use shell::{Document, Kind, Out, complain, say, say_json};

#[derive(clap::Args)]
pub struct Args {
    /// The logs of one run, such as those of its shards, or of runs that differ only in their seed
    #[arg(default_value = "-", value_name = "LOG")]
    logs: Vec<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Out) -> Result<()> {
    let mut report: Option<(Report, Bounds)> = None;
    let mut defaults = Json::new();
    for path in &args.logs {
        let mut records = Document::open(path, &SETUPS)?.of_kind(Kind::Log)?.records();
        while let Some((mut record, _)) = records.next_record()? {
            if let Some((report, _)) = &mut report {
                record.add_missing_rules(&defaults);
                report.add(&record).with_context(|| records.place())?;
                continue;
            }
            let game = games::named(&record.game).with_context(|| records.place())?;
            warn_of_split_partners(game.info(), &record.seats);
            defaults = game.usual_rules().to_json();
            record.add_missing_rules(&defaults);
            let first = Report::starting_with(record, game.info().partners).with_context(|| records.place())?;
            let bounds = bounds(game, &first.first);
            report = Some((first, bounds.with_context(|| records.place())?));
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
    print(&report.summary(bounds), args.json, out)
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
