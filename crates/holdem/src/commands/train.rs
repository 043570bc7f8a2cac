//! Trains hold'em's strategy, or a best response to it. It is built only with the `tuner` feature.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use indicatif::ProgressBar;

use crate::strategy::trainer::{Goal, Trainer, winnings};
use engine::cards::Seed;
use shell::Out;

const BOARDS_A_ROUND: u64 = 6_000;
/// The file is written after every so many rounds, so that a long run can be tried on the way.
const ROUNDS_A_SAVE: u64 = 25;
const DEALS_TO_MEASURE: u64 = 1_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// A new file for the strategy
    file: PathBuf,
    /// How many rounds of 60,000 walks
    #[arg(long)]
    rounds: u64,
    /// Decides every card and roll
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Train to beat the built-in strategy heads-up, and say by how much
    #[arg(long)]
    best_response: bool,
}

/// A run that is stopped while it writes keeps its last strategy.
fn save(path: &Path, strategy: &[u8]) -> std::io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(strategy)?;
    file.commit()
}

pub fn run(args: &Args, out: &mut Out) -> Result<()> {
    ensure!(!args.file.exists(), "{} is already there. Name another file, or delete this one", args.file.display());
    let goal = if args.best_response { Goal::BestResponse } else { Goal::SelfPlay };
    let mut trainer = Trainer::new(goal, Seed(args.seed), args.rounds);
    let bar = ProgressBar::new(args.rounds);
    for round in 1..=args.rounds {
        trainer.run_round(BOARDS_A_ROUND);
        bar.inc(1);
        if round.is_multiple_of(ROUNDS_A_SAVE) || round == args.rounds {
            save(&args.file, &trainer.strategy()).with_context(|| format!("cannot write {}", args.file.display()))?;
        }
    }
    writeln!(out, "{} rows", trainer.rows())?;
    if args.best_response {
        let (mean, interval) = winnings(&trainer.strategy(), Seed(args.seed), DEALS_TO_MEASURE);
        writeln!(out, "It wins {mean:+.1} ± {interval:.1} big blinds per 100 hands from the built-in strategy.")?;
    }
    Ok(())
}
