use std::{io::Write, path::PathBuf};

use anyhow::{Context, Result};

use super::{Out, complain, say_json};
use crate::{
    arena::{Report, Summary},
    document::{Document, Records},
    text::count,
    ui::ascii_of,
};

#[derive(clap::Args)]
pub struct Args {
    /// The logs of one run, such as those of its shards
    #[arg(default_value = "-", value_name = "LOG")]
    logs: Vec<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, ascii: bool, out: &mut Out) -> Result<()> {
    let mut report: Option<Report> = None;
    for path in &args.logs {
        let mut records = Document::open(path)?.records();
        while let Some((record, _)) = records.next()? {
            match &mut report {
                Some(report) => report.add(&record).with_context(|| records.place())?,
                None => report = Some(Report::starting_with(record).with_context(|| records.place())?),
            }
        }
        warn_if_torn(&records);
    }
    let report = report.context("the logs have no records")?;
    if report.unfinished_deals() > 0 {
        complain(&format!(
            "warning: {} left out, for lack of some rotations",
            count(report.unfinished_deals(), "deal")
        ));
    }
    if report.missing_deals() > 0 {
        complain(&format!(
            "warning: the logs lack {} before their last; is a shard missing?",
            count(report.missing_deals() as usize, "deal")
        ));
    }
    print(&report.summary(), args.json, ascii, out)
}

pub fn warn_if_torn(records: &Records) {
    if records.is_torn {
        complain(&format!("warning: {}: the log ends in a torn line, which is left out", records.place()));
    }
}

pub fn print(summary: &Summary, json: bool, ascii: bool, out: &mut Out) -> Result<()> {
    if json {
        return Ok(say_json(out, &serde_json::to_value(summary)?)?);
    }
    let table = summary.to_string();
    Ok(out.write_all(if ascii { table.chars().map(ascii_of).collect() } else { table }.as_bytes())?)
}
