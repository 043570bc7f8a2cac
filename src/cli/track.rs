use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::json;

use super::{Out, complain, say, say_json};
use crate::games::holdem::tracker;

#[derive(clap::Args)]
pub struct Args {
    /// One call of the tracker, or hand histories and hold'em table files
    #[arg(default_value = "-", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Out) -> Result<()> {
    args.files.iter().try_for_each(|path| one_call(&crate::document::Document::open(path)?.text()?, args.json, out))
}

fn one_call(input: &crate::document::Text, json: bool, out: &mut Out) -> Result<()> {
    let answer = tracker::answer(&input.text).context(input.name.clone())?;
    if answer.is_ambiguous {
        complain(
            "more than one story fits these stacks, since the tracker's seat is out of the hand; this is the greedy one",
        );
    }
    if json {
        return Ok(say_json(out, &json!({"actions": answer.actions, "ambiguous": answer.is_ambiguous}))?);
    }
    Ok([answer.actions.len().to_string()].into_iter().chain(answer.actions).try_for_each(|line| say(out, line))?)
}
