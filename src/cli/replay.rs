use std::path::PathBuf;

use anyhow::Result;

use super::{Looks, files::by_name, play::start};
use crate::{catalog, document::Document, engine::outside::Engines};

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
    let opener = catalog::replay(Document::open(&by_name(&args.file))?, args.deal)?;
    start(looks, Engines::default(), Some(opener))
}
