//! `play` and `watch`, and the choice between the full screen and the line mode.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use jiff::civil::Date;

use super::engines::{EngineOptions, RunningEngines};
use super::{Looks, line_lobby};
use crate::catalog::{
    Opener, Ready, finish_grading, introduce, open_daily, open_lesson, open_practice, origin, replay,
};
use crate::games::GameId;
use crate::stats::words::today;
use crate::{SETUPS, games};
use engine::file::{FileError, TableFile};
use engine::outside::Engines;
use engine::{AnyGame, Match};
use shell::{Document, Kind, TableOptions, TextFile, complain, is_a_word};
use table::store::{Autosave, Home, Store};
use table::{Preferences, Services, Table};

#[derive(clap::Args)]
pub struct Args {
    #[arg(
        value_name = "GAME|FILE",
        default_value = "-",
        help = format!("A game ({}), a table file, or the name of a setup or a saved table", games::choices())
    )]
    target: PathBuf,
    /// That day's deal, with the same cards and opponents for everybody [default: today]
    #[arg(long, value_name = "DATE", conflicts_with_all = ["seats", "seed", "preset", "rules"])]
    daily: Option<Option<Date>>,
    #[command(flatten)]
    options: TableOptions,
    #[command(flatten)]
    engines: EngineOptions,
}

#[derive(clap::Args)]
pub struct WatchArgs {
    #[command(flatten)]
    table: Args,
    /// Step through two bots' workings, side by side, on the position where the file's moves end
    #[arg(long, value_name = "BOT,BOT")]
    race: Option<String>,
}

pub fn play(args: &Args, looks: &Looks) -> Result<()> {
    if let Some(date) = args.daily {
        let game = games::named(&args.target.to_string_lossy()).context("--daily needs a game")?;
        return start(looks, Engines::default(), Some(open_daily(game, date.unwrap_or_else(today))?));
    }
    let Target { game, file } = Target::find(&args.target)?;
    let (_, opened, engines) = open(game, file.as_ref(), &args.options, &args.engines, TableFile::open)?;
    ensure!(!opened.has_guests(), "this table has seats for guests, so `cardtable host` opens it");
    // With other seats or rules it is another table, and leaves the save as it was.
    let is_same_table = args.options.is_empty();
    let open = move |services: &Services| {
        let opened = introduce(opened, file.as_ref(), &Preferences::load(&services.store).settings.name);
        let save = file.filter(|_| is_same_table);
        let autosave = save.and_then(|save| Autosave::resume(&services.store, &save.path, &save.text));
        Table::play(game, opened, autosave, services).into()
    };
    start(looks, engines.0.clone(), Some(Box::new(open)))
}

pub fn watch(WatchArgs { table: args, race }: &WatchArgs, looks: &Looks) -> Result<()> {
    ensure!(args.daily.is_none(), "--daily goes with play: watching the deal would give it away");
    let Target { game, file } = match Named::find(&args.target)? {
        Named::Document(call) if call.kind == Kind::Plain && race.is_none() => {
            return start(looks, Engines::default(), Some(replay(call, None)?));
        }
        named => named.into_target()?,
    };
    let (_, opened, engines) = open(game, file.as_ref(), &args.options, &args.engines, TableFile::open)?;
    let racers = match race.as_deref().map(|names| Vec::from_iter(names.split(','))).as_deref() {
        None => None,
        Some([first, second]) => Some([engines.bot(game, first, "--race")?, engines.bot(game, second, "--race")?]),
        Some(_) => {
            bail!("--race takes two bots with a comma between them. Options follow colons: bfs,bfs:others=0:runs=1")
        }
    };
    let open = move |services: &Services| {
        let table = Table::watch(game, &opened, file.as_ref().and_then(|file| origin(game, file, services)), services);
        Ready::from(match (racers, file) {
            (racers @ Some(_), _) => table.racing(racers),
            (None, Some(_)) => table.paused(),
            (None, None) => table,
        })
    };
    start(looks, engines.0.clone(), Some(Box::new(open)))
}

/// What `GAME|FILE` names.
enum Named {
    Game(GameId),
    Document(Document),
}

impl Named {
    fn find(target: &Path) -> Result<Self> {
        let unknown = match games::named_unless_a_file(target) {
            Ok(Some(game)) => return Ok(Self::Game(game)),
            other => other.err(),
        };
        let path = SETUPS.find(target);
        match (Document::open(&path, &SETUPS), unknown) {
            (Err(_), Some(unknown)) if is_a_word(&path) && !path.exists() => {
                bail!("{unknown}. No file, setup or saved table has that name either")
            }
            (document, _) => document.map(Self::Document),
        }
    }

    fn into_target(self) -> Result<Target> {
        match self {
            Self::Game(game) => Ok(Target { game, file: None }),
            Self::Document(document) => {
                let file = document.table_text()?;
                Ok(Target { game: games::of_file(&file)?, file: Some(file) })
            }
        }
    }
}

/// A game, and the table file that it was named by.
pub struct Target {
    pub game: GameId,
    pub file: Option<TextFile>,
}

impl Target {
    pub fn find(target: &Path) -> Result<Self> {
        Named::find(target)?.into_target()
    }
}

/// The table as the options have changed it, and its match.
pub fn open(
    game: GameId,
    input: Option<&TextFile>,
    options: &TableOptions,
    engines: &EngineOptions,
    open_file: fn(&TableFile, &dyn AnyGame) -> Result<Match, FileError>,
) -> Result<(TableFile, Match, RunningEngines)> {
    let mut file =
        options.apply(game, input.map_or_else(|| Ok(TableFile::default()), |input| input.table_file(game))?)?;
    let engines = engines.admit(game, &mut file)?;
    let opened = match input {
        Some(input) => open_file(&file, game).context(input.name.clone())?,
        None => open_file(&file, game)?,
    };
    engines.cover(&opened.seats)?;
    Ok((file, opened, engines))
}

/// Opens the table, or with none the lobby.
pub fn start(looks: &Looks, engines: Engines, first: Option<Opener>) -> Result<()> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    let unsaved = if looks.lines || is_dumb {
        line_lobby::run(looks.ascii, engines, first)?
    } else {
        on_screen(looks, engines, first)?
    };
    if let Some(warning) = unsaved {
        complain(&warning);
    }
    Ok(())
}

#[cfg(feature = "tui")]
fn on_screen(looks: &Looks, engines: Engines, first: Option<Opener>) -> Result<Option<String>> {
    if !std::io::IsTerminal::is_terminal(&std::io::stdout()) {
        bail!(
            "this needs a terminal, or --lines to play in plain text. These commands need no terminal and no --lines: \
             rules, stats, new, check, review, hint, export, hands, track, solve, arena, report and env"
        );
    }
    let overrides = felt::Overrides { theme: looks.theme.clone(), ascii: looks.ascii, motion: looks.motion };
    crate::app::run(overrides, engines, first).context("the terminal cannot be used")
}

/// This build has no full screen.
#[cfg(not(feature = "tui"))]
fn on_screen(looks: &Looks, engines: Engines, first: Option<Opener>) -> Result<Option<String>> {
    line_lobby::run(looks.ascii, engines, first)
}

#[derive(clap::Args)]
pub struct LearnArgs {
    #[arg(value_parser = games::named, help = games::choices())]
    game: GameId,
}

#[derive(clap::Args)]
pub struct PracticeArgs {
    #[arg(value_parser = games::named, help = games::choices())]
    game: GameId,
    /// Whose mistakes, if not your own
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
}

pub fn learn(args: &LearnArgs, looks: &Looks) -> Result<()> {
    start(looks, Engines::default(), Some(open_lesson(args.game)?))
}

pub fn practise(args: &PracticeArgs, looks: &Looks) -> Result<()> {
    let store = Store::open(Home::find(), || {});
    finish_grading(&store);
    let open = open_practice(args.game, args.player.as_deref(), &store)?;
    start(looks, Engines::default(), Some(open))
}
