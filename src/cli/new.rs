use std::io::Write;

use anyhow::Result;

use super::{Out, options::TableOptions};
use crate::{
    engine::{
        Game,
        file::{TableFile, setup_text},
    },
    games::{GameId, with_game},
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = GameId::named, help = GameId::choices())]
    game: GameId,
    #[command(flatten)]
    options: TableOptions,
}

pub fn run(args: &Args, out: &mut Out) -> Result<()> {
    Ok(out.write_all(with_game!(args.game, G => setup::<G>(&args.options)?).as_bytes())?)
}

fn setup<G: Game>(options: &TableOptions) -> Result<String> {
    let file = options.apply::<G::Rules>(TableFile::default())?;
    let seats = file.seating::<G>()?;
    file.settled_rules::<G::Rules>(&seats)?;
    Ok(setup_text::<G>("", &seats, &file.rules.applied_to(file.preset.as_deref())?, file.seed))
}
