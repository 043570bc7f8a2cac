use std::io::Write;

use anyhow::Result;

use crate::games;
use crate::games::GameId;
use engine::file::{TableFile, setup_text};
use shell::{Out, TableOptions};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = games::named, help = games::choices())]
    game: GameId,
    #[command(flatten)]
    options: TableOptions,
}

pub fn run(args: &Args, out: &mut Out) -> Result<()> {
    Ok(out.write_all(setup(args.game, &args.options)?.as_bytes())?)
}

fn setup(game: GameId, options: &TableOptions) -> Result<String> {
    let file = options.apply(game, TableFile::default())?;
    let seats = file.seating(game)?;
    file.settled_rules(game, &seats)?;
    Ok(setup_text(game, "", &seats, &*file.rules.applied_to(game, file.preset.as_deref())?, file.seed))
}
