//! The command line: a file for each command.

mod arena;
mod check;
mod engines;
mod export;
mod help;
mod hint;
#[cfg(feature = "host")]
mod host;
mod line_lobby;
mod new;
mod play;
mod replay;
mod report;
mod review;
mod rules;
mod stats;
#[cfg(feature = "tuner")]
mod tune;

use std::io;
use std::io::Write;
use std::process::ExitCode;

use clap::{ArgMatches, FromArgMatches, Parser, Subcommand};

#[cfg(feature = "tui")]
use crate::ASSETS;
use crate::{SETUPS, games};
use engine::outside::Engines;
use engine::thinking_pool;
use shell::{GameCommand, Out, complain};

/// A card table for the terminal: hold'em, Big Two, Truf Pass, Truf Solo, Sevens and Tri-Peaks.
///
/// With no command it opens the lobby.
#[derive(Parser)]
#[command(name = "cardtable", version, after_help = "Example:\n  cardtable play sevens")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    looks: Looks,
}

#[derive(clap::Args)]
#[command(next_display_order = 100)]
struct Looks {
    /// Plain lines of text in place of the full screen, for screen readers and pipes
    #[arg(long, global = true)]
    lines: bool,
    /// Draw with ASCII only
    #[arg(long, global = true)]
    ascii: bool,
    /// The colours, for this run: felt, four-colour, light, mono, or a theme of your own
    #[cfg(feature = "tui")]
    #[arg(long, global = true, value_parser = known_theme)]
    theme: Option<String>,
    /// Whether cards and chips move, for this run
    #[cfg(feature = "tui")]
    #[arg(long, global = true, value_name = "on|off", value_parser = clap::builder::BoolishValueParser::new(), hide_possible_values = true)]
    motion: Option<bool>,
}

#[cfg(feature = "tui")]
fn known_theme(name: &str) -> Result<String, engine::text::UnknownName> {
    let known = ASSETS.theme_names(&table::store::Home::find());
    let found = known.iter().find(|known| *known == name).cloned();
    found.ok_or_else(|| engine::text::UnknownName::new("theme", name, known.iter().map(String::as_str)))
}

#[derive(Subcommand)]
enum Command {
    /// Sit down at a new table, or at a table file where its moves end
    #[command(after_help = "Example:\n  cardtable play holdem --seats human,greedy,greedy --preset cash")]
    Play(play::Args),
    /// Learn a game in a guided first deal
    #[command(after_help = "Example:\n  cardtable learn bigtwo")]
    Learn(play::LearnArgs),
    /// Solve the positions in which you once went wrong
    #[command(alias = "practise", after_help = "Example:\n  cardtable practice sevens")]
    Practice(play::PracticeArgs),
    /// Open a table that friends join by ssh
    #[cfg(feature = "host")]
    #[command(after_help = "Example:\n  cardtable host bigtwo --seats human,guest,guest,expert")]
    Host(host::Args),
    /// Watch bots play, and see why they move
    #[command(after_help = "Example:\n  cardtable watch sevens --seats bfs,greedy,bfs,random")]
    Watch(play::WatchArgs),
    /// Print how a game is played, fitted to the house rules
    #[command(after_help = "Example:\n  cardtable rules bigtwo --preset taiwan --rule to=100")]
    Rules(rules::Args),
    /// Print your record, or each player's figures in hand histories
    #[command(after_help = "Example:\n  cardtable stats sevens")]
    Stats(stats::Args),
    /// Print a setup to edit, with every rule and its help
    #[command(after_help = "Example:\n  cardtable new holdem > friday.ron")]
    New(new::Args),
    /// Say what each file holds, or what is wrong with it
    #[command(after_help = "Example:\n  cardtable check saves/holdem-example.ron")]
    Check(check::Args),
    /// Step through a table file, a hand history or an arena log
    #[command(after_help = "Example:\n  cardtable replay saves/holdem-example.ron")]
    Replay(replay::Args),
    /// Compare the moves in a file with the expert's
    #[command(after_help = "Example:\n  cardtable review saves/holdem-example.ron --seat 3")]
    Review(review::Args),
    /// Print the move that a bot would make where a file's moves end, and why
    #[command(after_help = "Example:\n  cardtable hint saves/sevens-example.ron --bot bfs --trace")]
    Hint(hint::Args),
    /// Print each finished deal as a log record
    #[command(after_help = "Example:\n  cardtable export saves/holdem-example.ron")]
    Export(export::Args),
    /// Play bots against each other without a screen
    #[command(after_help = "Example:\n  cardtable arena sevens --seats bfs,greedy,greedy,greedy --deals 10000")]
    Arena(arena::Args),
    /// Print the arena's summary for one or more logs, or as CSV a row for each game
    #[command(after_help = "Example:\n  cardtable report shard-0.jsonl shard-1.jsonl")]
    Report(report::Args),
    /// Step games for another program: a line of JSON in, a line out
    #[command(after_help = "Example:\n  cardtable env")]
    Env,
    /// Tune an expert's policy by self-play, and print its weights
    #[cfg(feature = "tuner")]
    #[command(after_help = "Example:\n  cardtable tune sevens > assets/weights/sevens.ron")]
    Tune(tune::Args),
    /// Print shell completions
    #[command(after_help = "Example:\n  cardtable completions bash")]
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    #[command(after_help = "Example:\n  cardtable man > cardtable.1")]
    Man,
}

/// Runs the `cardtable` program with the process's arguments, and gives its exit status.
pub fn run() -> ExitCode {
    let matches = help::command().get_matches();
    let result = match games_command(&matches) {
        Some((command, own)) => {
            run_games_command(command, own, &Looks::from_arg_matches(&matches).unwrap_or_else(|fault| fault.exit()))
        }
        None => dispatch(Cli::from_arg_matches(&matches).unwrap_or_else(|fault| fault.exit())),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error)
            if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            complain(&format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run_games_command(command: &GameCommand, own: &ArgMatches, looks: &Looks) -> anyhow::Result<()> {
    let out = &mut Out::new(looks.ascii);
    let (next, flushed) = ((command.run)(own, &SETUPS, out), out.flush());
    match next? {
        shell::Next::End => Ok(flushed?),
        shell::Next::Workbench(game, subject) => play::start(
            looks,
            Engines::default(),
            Some(Box::new(move |_| crate::catalog::Ready::Workbench(games::whole(game), subject))),
        ),
        shell::Next::Drill(game, drill) => play::start(
            looks,
            Engines::default(),
            Some(Box::new(move |services| table::Table::drill(games::whole(game), *drill, services).into())),
        ),
    }
}

/// The command that was given, with its arguments, if it is a game's own.
fn games_command(matches: &ArgMatches) -> Option<(&'static GameCommand, &ArgMatches)> {
    let (name, own) = matches.subcommand()?;
    let ((name, own), mut known): (_, Vec<&GameCommand>) = match name {
        help::SOLVE => (own.subcommand()?, games::COMMANDS.iter().flat_map(|it| &it.solver).collect()),
        _ => ((name, own), games::COMMANDS.iter().flat_map(|it| it.own).collect()),
    };
    known.retain(|command| (command.define)().get_name() == name);
    Some((known.pop()?, own))
}

fn dispatch(cli: Cli) -> anyhow::Result<()> {
    let looks = cli.looks;
    let out = &mut Out::new(looks.ascii);
    let result = match cli.command {
        None => return play::start(&looks, Engines::default(), None),
        Some(Command::Play(args)) => return play::play(&args, &looks),
        Some(Command::Watch(args)) => return play::watch(&args, &looks),
        Some(Command::Learn(args)) => return play::learn(&args, &looks),
        Some(Command::Practice(args)) => return play::practise(&args, &looks),
        Some(Command::Replay(args)) => return replay::run(&args, &looks),
        #[cfg(feature = "host")]
        Some(Command::Host(args)) => host::run(&args, &looks, out),
        Some(Command::New(args)) => new::run(&args, out),
        Some(Command::Rules(args)) => rules::run(&args, out),
        Some(Command::Check(args)) => check::run(&args, out),
        Some(Command::Export(args)) => export::run(&args, out),
        Some(Command::Hint(args)) => hint::run(&args, out),
        Some(Command::Review(args)) => review::run(&args, out),
        Some(Command::Stats(args)) => stats::run(&args, out),
        Some(Command::Arena(args)) => arena::run(&args, out),
        Some(Command::Env) => Ok(thinking_pool(1)?.install(|| crate::env::serve(io::stdin().lock(), &mut *out))?),
        Some(Command::Report(args)) => report::run(&args, out),
        #[cfg(feature = "tuner")]
        Some(Command::Tune(args)) => tune::run(&args, out),
        Some(Command::Man) => Ok(help::write_man_page(out)?),
        Some(Command::Completions { shell }) => {
            // Written to memory first, because the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut help::every_command(), "cardtable", &mut script);
            out.write_all(&script).map_err(Into::into)
        }
    };
    let flushed = out.flush();
    result.and(flushed.map_err(Into::into))
}
