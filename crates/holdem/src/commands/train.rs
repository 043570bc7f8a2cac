//! Trains hold'em's strategy. It is built only with the `tuner` feature.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use indicatif::ProgressBar;

use crate::strategy::trainer::Trainer;
use engine::cards::Seed;
use shell::Out;

const PREFLOP_WALKS_A_ROUND: u64 = 20_000;
const POSTFLOP_WALKS_A_ROUND: u64 = 120_000;
/// They give each equity before the flop to about a thousandth.
const BOARDS_FOR_EQUITIES: u64 = 150_000;
/// The file is written after every so many rounds, so that a long run can be tried on the way.
const ROUNDS_A_SAVE: u64 = 25;

#[derive(clap::Args)]
pub struct Args {
    /// A new file for the strategy
    file: PathBuf,
    /// How many rounds, of a second or two each
    #[arg(long)]
    rounds: u64,
    /// Decides every card and roll
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Train the play before the flop, and not the play after it
    #[arg(long)]
    preflop: bool,
}

/// A run that is stopped while it writes keeps its last strategy.
fn save(path: &Path, strategy: &[u8]) -> std::io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(strategy)?;
    file.commit()
}

pub fn run(args: &Args, out: &mut Out) -> Result<()> {
    ensure!(!args.file.exists(), "{} is already there. Name another file, or delete this one", args.file.display());
    let (mut trainer, walks) = if args.preflop {
        (Trainer::before_the_flop(Seed(args.seed), args.rounds, BOARDS_FOR_EQUITIES), PREFLOP_WALKS_A_ROUND)
    } else {
        (Trainer::after_the_flop(Seed(args.seed), args.rounds), POSTFLOP_WALKS_A_ROUND)
    };
    let bar = ProgressBar::new(args.rounds);
    for round in 1..=args.rounds {
        trainer.run_round(walks);
        bar.inc(1);
        if round.is_multiple_of(ROUNDS_A_SAVE) || round == args.rounds {
            save(&args.file, &trainer.strategy()).with_context(|| format!("cannot write {}", args.file.display()))?;
        }
    }
    writeln!(out, "{} rows", trainer.rows())?;
    Ok(())
}
