//! Tunes an expert's policy. It is built only with the `tuner` feature.

use std::io::Write;

use anyhow::{Context, Result};
use indicatif::ProgressBar;

use crate::games;
use crate::games::GameId;
use shell::Out;

#[derive(clap::Args)]
pub struct Args {
    /// bigtwo, truf, trufsolo, sevens or tripeaks
    #[arg(value_parser = games::named)]
    game: GameId,
    /// How many steps of 128 deals [default: as for the weights in assets/]
    #[arg(long)]
    steps: Option<u64>,
    /// How near in points two moves must be for both to stay likely
    #[arg(long)]
    temperature: Option<f32>,
}

pub fn run(args: &Args, out: &mut Out) -> Result<()> {
    let course = args.game.course().context("that game's expert has no weights to tune")?;
    let steps = args.steps.unwrap_or(course.usual_steps());
    let bar = ProgressBar::new(steps);
    Ok(out.write_all(course.tune(steps, args.temperature, &|| bar.inc(1)).as_bytes())?)
}
