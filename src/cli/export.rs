use std::path::PathBuf;

use anyhow::Result;

use super::Out;
use crate::{
    engine::{
        Game, Match,
        record::{self, Heading},
        rules::HouseRules,
    },
    games::with_game,
};

#[derive(clap::Args)]
pub struct Args {
    /// A table file or a hand history
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print log records, as it does anyway
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Out) -> Result<()> {
    let input = crate::document::Document::open(&args.file)?.table_text()?;
    with_game!(input.game()?, G => records::<G>(&input.open()?, 0, out))
}

fn records<G: Game>(game: &Match<G>, first: u64, out: &mut Out) -> Result<()> {
    let players: Vec<String> = game.seats.iter().map(|seat| seat.player.to_string()).collect();
    let rules = game.rules().to_json();
    for (deal, number) in game.so_far().zip(first..).filter(|(deal, _)| deal.turn().is_none()) {
        record::write(out, &Heading { deal: number, seed: None, players: &players, rules: &rules }, deal)?;
    }
    Ok(())
}
