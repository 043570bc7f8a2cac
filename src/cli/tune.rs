//! Tunes an expert's policy. It is built only with the `tuner` feature.

use std::io::Write;

use anyhow::{Context, Result};
use indicatif::ProgressBar;

use super::Out;
use crate::{
    engine::{Bots, Game, expert::tuner::Course},
    games::{GameId, with_game},
};

#[derive(clap::Args)]
pub struct Args {
    /// bigtwo, truf, sevens or tripeaks
    #[arg(value_parser = GameId::named)]
    game: GameId,
    /// How many steps of 128 deals [default: as for the weights in assets/]
    #[arg(long)]
    steps: Option<u64>,
    /// How near in points two moves must be for both to stay likely
    #[arg(long)]
    temperature: Option<f32>,
}

pub fn run(args: &Args, out: &mut Out) -> Result<()> {
    let usual =
        with_game!(args.game, G => <G as Game>::Bots::COURSE).context("that game's expert has no weights to tune")?;
    let course = Course {
        steps: args.steps.unwrap_or(usual.steps),
        temperature: args.temperature.unwrap_or(usual.temperature),
        ..usual
    };
    let bar = ProgressBar::new(course.steps);
    Ok(out.write_all(course.run(|| bar.inc(1)).as_bytes())?)
}
