use std::fs::{File, TryLockError};
use std::io;
use std::io::{BufReader, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::engines::{EngineOptions, RunningEngines};
use super::report::{print, warn_of_split_partners};
use crate::games::GameId;
use crate::{SETUPS, games};
use engine::arena::{Finish, Lineup, Logged, MOST_DEALS, Run, Scheme, Shard, Stopped};
use engine::cards::Seed;
use engine::file::{SeatFile, TableFile};
use engine::{Cancel, Player};
use shell::{Document, Format, Out, TableOptions, Threads, complain, deal_name};
use table::platform;

/// How many engines an isolated run may have going at once.
const MOST_PROCESSES: usize = 256;
/// An engine's three pipes and its leash, and one to spare for the run's own files.
const FILES_A_PROCESS: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = games::named, help = games::choices())]
    game: GameId,
    #[command(flatten)]
    table: TableOptions,
    #[command(flatten)]
    engines: EngineOptions,
    /// How many deals. They take the orders of the seats in turn, each in all its rotations
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=MOST_DEALS))]
    deals: u64,
    #[command(flatten)]
    threads: Threads,
    /// Write a line of JSON for each game to this new file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Play only the deals whose number is I modulo N, with I from 0
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<Shard>,
    /// Play the deals that the log still lacks, up to --deals
    #[arg(long, requires = "log")]
    resume: bool,
    /// Stop as soon as the best two bots can be told apart, or else at --deals
    #[arg(long)]
    until_clear: bool,
    /// Play each deal in every distinct order of the seats
    #[arg(long)]
    all_orders: bool,
    /// Keep who sits after whom as in --seats, and only rotate them
    #[arg(long, conflicts_with = "all_orders")]
    one_order: bool,
    /// Whether no process of an engine sees a deal twice. With no, each thread starts only one
    #[arg(long, value_name = "yes|no", default_value = "yes", default_missing_value = "yes", num_args = 0..=1, require_equals = true)]
    #[arg(action = clap::ArgAction::Set, value_parser = clap::builder::BoolishValueParser::new(), hide_possible_values = true)]
    isolate: bool,
    #[command(flatten)]
    format: Format,
}

fn shard(text: &str) -> Result<Shard, &'static str> {
    let numbers =
        text.split_once('/').and_then(|(index, count)| index.trim().parse().ok().zip(count.trim().parse().ok()));
    let shard = numbers.map(|(index, count)| Shard { index, count });
    shard
        .filter(|shard| shard.index < shard.count && shard.count <= MOST_DEALS)
        .ok_or("write I/N with I from 0 to N − 1, such as 0/4")
}

pub fn run(args: &Args, out: &mut Out) -> Result<()> {
    let (run, engines) = prepare(args.game, args)?;
    play(run, &engines, args, out)
}

fn prepare(game: GameId, args: &Args) -> Result<(Run, RunningEngines)> {
    let usual = vec![SeatFile::of(&game.opponent().to_string()); game.info().usual_seats];
    let mut file = args.table.apply(game, TableFile { seats: Some(usual), ..TableFile::default() })?;
    let engines = args.engines.admit(game, &mut file)?;
    let seats = file.arena_seating(game)?;
    ensure!(seats.iter().all(|seat| !seat.player.is_person()), "the arena has no seat for a human; `play` has");
    let names: Vec<String> = seats.iter().map(|seat| seat.player.to_string()).collect();
    let engine_seats = seats.iter().filter(|seat| matches!(seat.player, Player::Engine(_))).count();
    let scheme = match (args.all_orders, args.one_order) {
        (true, _) => Scheme::All,
        (_, true) => Scheme::Rotations,
        _ => Scheme::InTurn,
    };
    let mut run = Run {
        lineup: Lineup::new(&names, game.info().partners, scheme.at(game.info(), names.len()))?,
        engines: engines.notes(&seats, args.isolate),
        stops_when_clear: args.until_clear,
        logs_positions: true,
        contest: game.contest(&*file.settled_rules(game, &seats)?, &seats, &engines.0)?,
        seed: file.seed.map_or_else(Seed::fresh, Seed),
        deals: args.deals,
        shard: args.shard.unwrap_or(Shard::WHOLE),
        threads: args.threads.count(),
        seats,
    };
    ensure!(!args.until_clear || run.lineup.names.len() > 1, "--until-clear needs two different bots to tell apart");
    let processes = run.lineup.most_games_a_deal() * engine_seats;
    if args.isolate && processes > 0 {
        ensure!(
            processes <= MOST_PROCESSES,
            "to keep each from seeing a deal twice, this would start {processes} engines, and the limit is \
             {MOST_PROCESSES}; leave out --all-orders, or give --isolate=no"
        );
        let wanted = if run.threads == 0 { std::thread::available_parallelism()?.get() } else { run.threads };
        let room = platform::allow_open_files(MOST_PROCESSES * FILES_A_PROCESS) / FILES_A_PROCESS;
        run.threads = wanted.min(room / processes).max(1);
    }
    warn_of_split_partners(game.info(), &names);
    if args.shard.is_some() && file.seed.is_none() && !args.resume {
        complain("warning: without --seed each shard is a run of its own, with other cards");
    }
    Ok((run, engines))
}

fn play(mut run: Run, engines: &RunningEngines, args: &Args, out: &mut Out) -> Result<()> {
    let log_name =
        || args.log.as_ref().map_or("the run".into(), |path| format!("{} cannot be written", path.display()));
    let (mut log, earlier) = match args.log.as_deref() {
        Some(path) if args.resume && path.is_file() => {
            let resumed = reopen_log(path, &mut run, args.table.seed.is_some());
            let (log, played) =
                resumed.with_context(|| format!("{} cannot be resumed, and is left as it is", path.display()))?;
            (Some(log), played)
        }
        path => (path.map(create_log).transpose().with_context(log_name)?, run.nothing_logged()),
    };
    let cancel = Cancel::default();
    platform::raise_on_interrupt(&cancel.0)?;
    // It draws only where standard error is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} deals, {eta} left")?;
    let bar = ProgressBar::new(run.shard.share_of(run.deals)).with_style(if out.is_ascii() {
        style.progress_chars("#-")
    } else {
        style
    });
    let bar = bar.with_position(earlier.totals.deals);
    let Finish { summary, stopped } =
        run.play(earlier, log.as_mut().map(|log| log as &mut dyn Write), &cancel, &|deals| bar.inc(deals));
    bar.finish_and_clear();

    if summary.deals > 0 || matches!(stopped, None | Some(Stopped::Interrupted)) {
        if args.format.csv { summary.write_csv(&mut *out)? } else { print(&summary, args.format.json, out)? }
    }
    match stopped {
        None => Ok(()),
        Some(Stopped::Interrupted) => {
            bail!("interrupted; the summary and the log have the first {} deals, whole", summary.deals)
        }
        Some(Stopped::Undealable { deal, cause }) => bail!("{}: {cause}", deal_name(deal)),
        // As text, since a broken pipe would be taken for a reader of standard output that has had enough.
        Some(Stopped::System(cause)) => bail!("{}: {cause}", log_name()),
        Some(Stopped::Failed { deal, player, cause, position }) => {
            let folder = args.log.as_deref().filter(|log| log.is_file()).and_then(Path::parent);
            let stem = format!("{}-seed-{}-deal-{deal}", run.contest.game(), run.seed.0);
            let kept = match keep_position(&position, folder.unwrap_or(Path::new("")), &stem) {
                Ok(path) => format!(
                    "To ask it again: cardtable hint {} --bot {player} --engine {player}=COMMAND",
                    path.display()
                ),
                Err(cause) => format!("The position could not be saved ({cause}). It is:\n{position}"),
            };
            bail!("{}\n{kept}", engines.describe(&player, &deal_name(deal), &cause))
        }
    }
}

/// It ends after its last whole deal.
fn reopen_log(path: &Path, run: &mut Run, has_seed: bool) -> Result<(File, Logged)> {
    let mut log = File::options().read(true).write(true).open(path)?;
    claim(&log)?;
    let played = run.read_log(BufReader::new(&log), has_seed)?;
    log.set_len(played.bytes)?;
    log.seek(SeekFrom::End(0))?;
    Ok((log, played))
}

/// Nothing is ever replaced. A pipe or a device holds nothing, so any number of runs may write to it.
fn create_log(path: &Path) -> Result<File> {
    ensure!(path != Path::new("-"), "standard output is for the summary, so name a file");
    let log = File::options().write(true).create(true).truncate(false).open(path)?;
    if !log.metadata()?.is_file() {
        return Ok(log);
    }
    claim(&log)?;
    if log.metadata()?.len() == 0 {
        return Ok(log);
    }
    // Where locks are binding, the file cannot be read while this holds it.
    drop(log);
    ensure!(is_log(path)?, "a file that is not a log is already there");
    bail!("it already has games. Add --resume to go on with them, name another file, or delete this one")
}

/// The log is this run's until it is closed.
fn claim(log: &File) -> Result<()> {
    match log.try_lock() {
        Err(TryLockError::WouldBlock) => {
            bail!("it is in use by another run. Wait for that to end, or name another file")
        }
        Err(TryLockError::Error(cause)) if cause.kind() != io::ErrorKind::Unsupported => {
            Err(cause).context("it cannot be locked against other runs")
        }
        _ => Ok(()),
    }
}

/// Whether the file has records, and nothing else but perhaps a torn last line.
fn is_log(path: &Path) -> Result<bool> {
    let mut records = Document::open(path, &SETUPS)?.records();
    let mut has_records = false;
    loop {
        match records.next_record() {
            Ok(Some((head, _))) if head.deal.is_some() && !head.rules.is_empty() => has_records = true,
            Ok(None) => return Ok(has_records),
            Ok(Some(_)) | Err(_) => return Ok(false),
        }
    }
}

/// Writes a new table file, and never over an old one.
fn keep_position(position: &str, folder: &Path, stem: &str) -> io::Result<PathBuf> {
    let mut path = folder.join(format!("{stem}.ron"));
    let mut copy = 1;
    while path.exists() {
        copy += 1;
        path = folder.join(format!("{stem}-{copy}.ron"));
    }
    File::create_new(&path)?.write_all(position.as_bytes())?;
    Ok(path)
}
