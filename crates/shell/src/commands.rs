//! The commands that a game brings with it.

use anyhow::{Context, Result};
use clap::ArgMatches;
use rayon::prelude::*;

use crate::{Document, Files, Out, Setups, TableOptions, TextFile, Threads, assignment, complain};
use engine::file::SAVE_MARK;
use engine::{AnyDeal, AnyGame, Unit, thinking_pool};
use table::Playlist;
use table::store::{Autosave, Home, Store};

pub struct Commands {
    /// Such as `track`.
    pub own: &'static [GameCommand],
    /// Its subcommand of `solve`, which takes [`SolveOptions`].
    pub solver: Option<GameCommand>,
    pub histories: Option<&'static dyn Histories>,
}

pub struct GameCommand {
    pub define: fn() -> clap::Command,
    pub run: fn(&ArgMatches, &Setups, &mut Out) -> Result<Next>,
}

/// What the program does when a game's command has run.
pub enum Next {
    End,
    /// It opens that game's [`table::Workbench`], on this subject.
    Workbench(&'static dyn AnyGame, engine::AnyValue),
    Drill(&'static dyn AnyGame, Box<table::Drill>),
}

/// A deal that was played elsewhere.
pub struct PastDeal {
    /// Its place in the file, from 0.
    pub index: u64,
    pub deal: Box<dyn AnyDeal>,
    pub names: Vec<String>,
    /// It is the same in every copy of the hand.
    pub id: Option<String>,
    pub unit: Unit,
}

/// Reads hand histories for the commands that take any kind of file.
pub trait Histories: Sync {
    fn game(&self) -> &'static dyn AnyGame;

    /// Gives how many were skipped, each of which has been told of. It fails if none could be read.
    /// `is_one_unit` has every deal count in the same chips.
    fn each_deal(
        &self,
        history: Document,
        is_one_unit: bool,
        visit: &mut dyn FnMut(PastDeal) -> Result<()>,
    ) -> Result<usize>;

    /// With no deal asked for, it starts at the first that can be read.
    fn playlist(&self, history: TextFile, deal: Option<u64>) -> Result<Playlist>;

    /// One call of the tracker, as a hand.
    fn call(&self, call: &TextFile) -> Result<Playlist>;

    /// Writes a history, a log or a table file as a history.
    fn export(&self, document: Document, out: &mut Out) -> Result<()>;

    /// The subject of the game's page of one's own hands. With no paths they are those of one's own tables.
    fn own_hands(&self, paths: Vec<std::path::PathBuf>) -> engine::AnyValue;

    /// Each player's figures.
    fn print_figures(&self, files: Files<'_>, player: Option<&str>, is_json: bool, out: &mut Out) -> Result<()>;
}

#[derive(clap::Args)]
pub struct SolveOptions {
    #[command(flatten)]
    pub threads: Threads,
    /// A house rule, such as peaks=2. May be repeated
    #[arg(long = "rule", global = true, value_name = "KEY=VALUE", value_parser = assignment)]
    pub rules: Vec<(String, String)>,
    /// Print a line of JSON for each deal
    #[arg(long, global = true)]
    pub json: bool,
}

impl SolveOptions {
    /// Solves a batch at a time, so that answers come out in order and as they are found.
    pub fn in_batches<P: Sync, A: Send>(
        &self,
        puzzles: &[P],
        solve: impl Fn(&P) -> A + Sync,
        mut print: impl FnMut(usize, &P, A) -> Result<()>,
    ) -> Result<()> {
        let threads = if puzzles.len() == 1 { 1 } else { self.threads.count() };
        let pool = thinking_pool(threads)?;
        let size = 256 * pool.current_num_threads();
        for (batch, first) in puzzles.chunks(size).zip((1..).step_by(size)) {
            let answers: Vec<A> = pool.install(|| batch.par_iter().map(&solve).collect());
            for ((puzzle, answer), number) in batch.iter().zip(answers).zip(first..) {
                print(number, puzzle, answer)?;
            }
        }
        Ok(())
    }

    /// Every deal that a table file gives the cards of.
    pub fn deals_of(&self, game: &dyn AnyGame, text: &TextFile) -> Result<Vec<Box<dyn AnyDeal>>> {
        text.require(game)?;
        let options = TableOptions { rules: self.rules.clone(), ..TableOptions::default() };
        let opened = options.apply(game, text.table_file(game)?)?.open(game).context(text.name.clone())?;
        let deals = opened.listed_deals().context(text.name.clone())?;
        note_shown(game, text, 0..deals.len())?;
        Ok(deals)
    }
}

/// A command is about to give away these deals of a file. If it is a save, those that are still to be finished count
/// as helped.
pub fn note_shown(game: &dyn AnyGame, file: &TextFile, deals: impl IntoIterator<Item = usize>) -> Result<()> {
    let (home, table_file) = (Home::find(), file.table_file(game)?);
    let is_save = table_file.id.is_some() || file.text.starts_with(SAVE_MARK);
    // Whoever has no tables has no save of their own, and no command shows a hosted deal before its end.
    if !is_save || table_file.is_hosted || !home.tables().is_dir() {
        return Ok(());
    }
    let mut saved = file.open(game)?;
    let unfinished: Vec<_> = deals.into_iter().filter(|&deal| deal >= saved.deals_ended()).collect();
    if unfinished.is_empty() || saved.humans().is_empty() || saved.champions().is_some() {
        return Ok(());
    }
    let store = Store::open(home, || {});
    if table_file.id.is_some() {
        for deal in unfinished {
            store.note_seen(&saved.provenance.id, deal);
        }
    } else if let Some(autosave) = Autosave::resume(&store, &file.path, &file.text) {
        // A save of the first format has no id for a note to name.
        saved.helped.extend(unfinished);
        autosave.keep(&saved);
    }
    store.flush();
    if let Some(warning) = store.warning() {
        complain(&warning);
    }
    Ok(())
}
