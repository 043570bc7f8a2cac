use std::path::PathBuf;

use anyhow::Result;

use super::Looks;
use super::play::start;
use crate::{SETUPS, catalog};
use engine::outside::Engines;

#[derive(clap::Args)]
pub struct Args {
    /// A table file, a hand history or an arena log
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The deal to start at, counted from 0
    #[arg(long, value_name = "K")]
    deal: Option<u64>,
}

pub fn run(args: &Args, looks: &Looks) -> Result<()> {
    let opener = catalog::replay(SETUPS.open(&args.file)?, args.deal)?;
    start(looks, Engines::default(), Some(opener))
}
