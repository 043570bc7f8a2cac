//! `play` and `watch`.

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};

use super::{complain, engines::EngineOptions, options::TableOptions};
use crate::{
    app::{self, Looks},
    document::{Document, Text},
    engine::file::TableFile,
    games::{GameId, with_game},
    store::Autosave,
    table::{Desk, Page, Table, Tabled},
};

#[derive(clap::Args)]
pub struct Args {
    /// A game (holdem, bigtwo, truf, sevens, tripeaks), a table file or a built-in setup
    #[arg(value_name = "GAME|FILE", default_value = "-")]
    target: PathBuf,
    #[command(flatten)]
    options: TableOptions,
    #[command(flatten)]
    engines: EngineOptions,
}

pub fn run(args: &Args, watch: bool, looks: &Looks) -> Result<()> {
    let unknown = match GameId::named(&args.target.to_string_lossy()) {
        Ok(id) => return with_game!(id, G => sit_down::<G>(args, None, watch, looks)),
        Err(unknown) => unknown,
    };
    let is_a_word =
        args.target.extension().is_none() && args.target.components().count() == 1 && args.target != Path::new("-");
    let input = match Document::open(&args.target).and_then(Document::table_text) {
        Err(_) if is_a_word && !args.target.exists() => bail!("{unknown}. No file has that name either"),
        input => input?,
    };
    with_game!(input.game()?, G => sit_down::<G>(args, Some(&input), watch, looks))
}

fn sit_down<G: Tabled>(args: &Args, input: Option<&Text>, watch: bool, looks: &Looks) -> Result<()> {
    let mut file = args.options.apply(input.map_or_else(|| Ok(TableFile::default()), Text::table_file::<G>)?)?;
    let engines = args.engines.admit::<G>(&mut file)?;
    let game = match input {
        Some(input) => file.open::<G>().context(input.name.clone())?,
        None => file.open::<G>()?,
    };
    engines.cover(&game.seats)?;
    on_terminal(looks, |desk| {
        desk.engines = engines.0.clone();
        if watch {
            return Box::new(Table::watch(game, input.is_some(), desk));
        }
        // With other seats or rules it is another table, and leaves the save as it was.
        let slot = input
            .filter(|_| args.options.is_empty())
            .and_then(|input| Autosave::resume(&desk.store, &input.path, &input.text));
        Box::new(Table::play(game, slot, desk))
    })
}

pub fn on_terminal(looks: &Looks, first_page: impl FnOnce(&mut Desk) -> Box<dyn Page>) -> Result<()> {
    if !io::stdout().is_terminal() {
        bail!(
            "this needs a terminal. These commands need none: new, check, export, hint, review, track, solve, arena, report and completions"
        );
    }
    app::run(looks, first_page).context("the terminal cannot be used")?.iter().for_each(|warning| complain(warning));
    Ok(())
}
