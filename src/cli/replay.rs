use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::{input::Input, play::on_terminal};
use crate::{
    app::Looks,
    games::with_game,
    table::{Table, Tabled},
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
    let input = Input::read(&args.file)?;
    with_game!(input.game()?, G => table_file::<G>(&input, args.deal.unwrap_or(0), looks))
}

fn table_file<G: Tabled>(input: &Input, deal: u64, looks: &Looks) -> Result<()> {
    let game = input.open::<G>()?;
    let last = game.end().deal;
    ensure!(deal <= last as u64, "{}: there is no deal {deal}: its deals are 0 to {last}", input.name);
    on_terminal(looks, |desk| Box::new(Table::replay_match(game, deal as usize, desk)))
}
