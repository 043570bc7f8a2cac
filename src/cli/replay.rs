use std::path::PathBuf;

use anyhow::Result;

use super::play::on_terminal;
use crate::{
    app::{self, Looks},
    document::Document,
};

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
    on_terminal(looks, app::replay(Document::open(&args.file)?, args.deal)?)
}
