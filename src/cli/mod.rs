//! The command line: a file for each command.

mod arena;
mod check;
mod counsel;
mod engines;
mod exercises;
mod export;
mod files;
mod hand_stats;
mod hands;
mod help;
mod hint;
#[cfg(feature = "host")]
mod host;
mod line_level;
mod line_lobby;
mod new;
mod options;
mod play;
mod replay;
mod report;
mod review;
mod rules;
mod solve;
mod stats;
mod track;
#[cfg(feature = "tuner")]
mod train;
#[cfg(feature = "tuner")]
mod tune;

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::{
    engine::{outside::Engines, thinking_pool},
    text::{ascii_line, printable},
};

/// A card table for the terminal: hold'em, Big Two, Truf Pass, Sevens and Tri-Peaks.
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
fn known_theme(name: &str) -> Result<String, crate::text::UnknownName> {
    let known = crate::ui::Look::theme_names(&crate::store::Home::find());
    let found = known.iter().find(|known| *known == name).cloned();
    found.ok_or_else(|| crate::text::UnknownName::new("theme", name, known.iter().map(String::as_str)))
}

#[derive(Subcommand)]
enum Command {
    /// Sit down at a new table, or at a table file where its moves end
    #[command(after_help = "Example:\n  cardtable play holdem --seats human,greedy,greedy --preset cash")]
    Play(play::Args),
    /// Learn a game in a guided first deal
    #[command(after_help = "Example:\n  cardtable learn bigtwo")]
    Learn(exercises::LearnArgs),
    /// Solve the positions in which you once went wrong
    #[command(alias = "practise", after_help = "Example:\n  cardtable practice sevens")]
    Practice(exercises::PracticeArgs),
    /// Open a table that friends join by ssh
    #[cfg(feature = "host")]
    #[command(after_help = "Example:\n  cardtable host bigtwo --seats human,guest,guest,expert")]
    Host(host::Args),
    /// Watch bots play, and see why they move
    #[command(after_help = "Example:\n  cardtable watch sevens --seats bfs,greedy,bfs,random")]
    Watch(play::Args),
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
    /// Run the poker tracker on one call, or over hand histories
    #[command(after_help = "Example:\n  cardtable track examples/call.txt")]
    Track(track::Args),
    /// Find exact answers with every card known: Tri-Peaks, or Truf Pass
    #[command(after_help = "Example:\n  cardtable solve tripeaks saves/tripeaks-example.ron")]
    Solve(solve::Args),
    /// Play bots against each other without a screen
    #[command(after_help = "Example:\n  cardtable arena sevens --seats bfs,greedy,greedy,greedy --deals 10000")]
    Arena(arena::Args),
    /// Print the arena's summary for one or more logs
    #[command(after_help = "Example:\n  cardtable report shard-0.jsonl shard-1.jsonl")]
    Report(report::Args),
    /// Step games for another program: a line of JSON in, a line out
    #[command(after_help = "Example:\n  cardtable env")]
    Env,
    /// Tune an expert's policy by self-play, and print its weights
    #[cfg(feature = "tuner")]
    #[command(after_help = "Example:\n  cardtable tune sevens > assets/weights/sevens.ron")]
    Tune(tune::Args),
    /// Train the hold'em expert's strategy by self-play
    #[cfg(feature = "tuner")]
    #[command(after_help = "Example:\n  cardtable train holdem.strategy --rounds 10")]
    Train(train::Args),
    /// Print shell completions
    #[command(after_help = "Example:\n  cardtable completions bash")]
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    #[command(after_help = "Example:\n  cardtable man > cardtable.1")]
    Man,
}

/// Standard output, buffered.
struct Out {
    writer: BufWriter<io::Stdout>,
    is_ascii: bool,
}

impl Write for Out {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// Runs the `cardtable` program with the process's arguments, and gives its exit status.
pub fn run() -> ExitCode {
    let cli = Cli::from_arg_matches(&help::command().get_matches()).unwrap_or_else(|fault| fault.exit());
    match dispatch(cli) {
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

fn dispatch(cli: Cli) -> anyhow::Result<()> {
    let looks = cli.looks;
    let out = &mut Out { writer: BufWriter::with_capacity(1 << 16, io::stdout()), is_ascii: looks.ascii };
    let result = match cli.command {
        None => return play::start(&looks, Engines::default(), None),
        Some(Command::Play(args)) => return play::run(&args, false, &looks),
        Some(Command::Watch(args)) => return play::run(&args, true, &looks),
        Some(Command::Learn(args)) => return exercises::learn(&args, &looks),
        Some(Command::Practice(args)) => return exercises::practise(&args, &looks),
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
        Some(Command::Track(args)) => track::run(&args, out),
        Some(Command::Solve(args)) => solve::run(&args, out),
        Some(Command::Arena(args)) => arena::run(&args, out),
        Some(Command::Env) => Ok(thinking_pool(1)?.install(|| crate::env::serve(io::stdin().lock(), &mut *out))?),
        Some(Command::Report(args)) => report::run(&args, out),
        #[cfg(feature = "tuner")]
        Some(Command::Tune(args)) => tune::run(&args, out),
        #[cfg(feature = "tuner")]
        Some(Command::Train(args)) => train::run(&args, out),
        Some(Command::Man) => Ok(help::write_man_page(out)?),
        Some(Command::Completions { shell }) => {
            // Written to memory first, because the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "cardtable", &mut script);
            out.write_all(&script).map_err(Into::into)
        }
    };
    let flushed = out.flush();
    result.and(flushed.map_err(Into::into))
}

/// Writes to standard error, which may be closed, with nothing in the text that a terminal would obey.
fn complain(message: &str) {
    let lines: Vec<String> = message.lines().map(printable).collect();
    let _ = writeln!(io::stderr(), "cardtable: {}", lines.join("\n"));
}

/// Writes a line that may hold a user's text.
fn say(out: &mut Out, line: impl AsRef<str>) -> io::Result<()> {
    let line = printable(line.as_ref());
    let line = if out.is_ascii { ascii_line(&line) } else { line };
    writeln!(out, "{line}")
}

/// Writes a line of JSON. serde_json escapes only the control codes that JSON forbids, so the rest are escaped here.
fn say_json(out: &mut Out, value: &serde_json::Value) -> io::Result<()> {
    writeln!(out, "{}", crate::text::escaped(value.to_string()))
}
