//! `host`: a table that guests reach by ssh.

use std::io;
use std::io::Write;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::mpsc;

use anyhow::{Result, ensure};

use super::engines::EngineOptions;
use super::play::Target;
use super::{Looks, play};
use crate::catalog::{introduce, invite, names_in, read_name, welcome_back};
use engine::file::TableFile;
use engine::outside::Engines;
use engine::text::{are_alike, count};
use engine::{Match, Player};
use host::{CardSource, Host, Options, Signal, Venue};
use shell::{Out, TableOptions, complain, say, say_json};
use table::store::{Autosave, Home};
use table::{Preferences, Services, Waker, platform};

#[derive(clap::Args)]
pub struct Args {
    /// A game, a table file, or the name of a setup or a saved table. Its `guest` seats are for friends
    #[arg(value_name = "GAME|FILE")]
    target: PathBuf,
    /// Where to listen. Port 0 picks a free one [default: port 2222 of every address, or where a save was last hosted]
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<SocketAddr>,
    /// The time for a move, after which the seat checks, passes, folds or plays its plainest move
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..=86_400))]
    clock: Option<u32>,
    /// Who has the guests' seats, in order [default: the guests of the last hosted match]
    #[arg(long, value_name = "NAME,…", value_delimiter = ',', value_parser = read_name)]
    guests: Vec<String>,
    /// Allow hints, for everybody
    #[arg(long)]
    hints: bool,
    /// Print the port, the fingerprint and the codes as a line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: TableOptions,
    #[command(flatten)]
    engines: EngineOptions,
}

pub fn run(args: &Args, looks: &Looks, out: &mut Out) -> Result<()> {
    let Target { game, file: input } = Target::find(&args.target)?;
    // With other seats or rules somebody could be given another's cards, so an unfinished hosted deal is left behind.
    let open_file = if args.options.is_empty() { TableFile::open_whole } else { TableFile::open_past };
    let (file, mut opened, engines) = play::open(game, input.as_ref(), &args.options, &args.engines, open_file)?;
    let is_changed = args.options.seats.is_none() && invite(&mut opened) || !args.options.is_empty();
    ensure!(
        !opened.humans().is_empty(),
        "nobody would play here: give some seats to `guest`, as in --seats human,guest"
    );
    let cards = CardSource::of(&file, args.options.seed.is_some());
    let options = Options { listen: args.listen, clock: args.clock, allows_hints: args.hints, cards };
    // With other seats or rules it is another table, with codes of its own.
    let mut opened = if is_changed { opened.fork() } else { opened };
    let home = Home::find();
    let mut chosen = names_in(&file);
    name_guests(&mut opened, &args.guests, &chosen)?;
    chosen.extend_from_slice(&args.guests);
    welcome_back(&mut opened, &chosen, &home)?;
    let venue = Venue::open(&mut opened, options, &home)?;
    let (json, is_attended) =
        (venue.invitations().to_json(), opened.seats.iter().any(|seat| seat.player == Player::Human));
    let open = move |services: &Services| {
        let opened = introduce(opened, input.as_ref(), &Preferences::load(&services.store).settings.name);
        let save = input.filter(|_| !is_changed);
        Host::new(
            game,
            &crate::ASSETS,
            venue,
            opened,
            save.and_then(|save| Autosave::resume(&services.store, &save.path, &save.text)),
            services,
        )
    };
    if !is_attended {
        return run_unattended(open, engines.0.clone(), args.json.then_some(json), out);
    }
    if args.json {
        say_json(out, &json)?;
        out.flush()?;
    }
    play::start(
        looks,
        engines.0.clone(),
        Some(Box::new(move |services| crate::catalog::Ready::Hosted(Box::new(open(services))))),
    )
}

/// `in_file` are the names that the table's file gives.
fn name_guests(opened: &mut Match, names: &[String], in_file: &[String]) -> Result<()> {
    let seats = Vec::from_iter((0..opened.seats.len()).filter(|&seat| opened.seats[seat].player == Player::Guest));
    ensure!(
        names.len() <= seats.len(),
        "--guests has {} names, for {}",
        names.len(),
        count(seats.len(), "guest's seat")
    );
    for (at, name) in names.iter().enumerate() {
        ensure!(!name.is_empty(), "--guests has an empty name");
        let others = opened.seats.iter_mut().enumerate().filter(|(seat, _)| !seats[at..names.len()].contains(seat));
        for (seat, other) in others.filter(|(_, other)| are_alike(&other.name, name)) {
            ensure!(
                !in_file.contains(&other.name) && !seats[..at].contains(&seat),
                "--guests: two seats would be called {name}"
            );
            other.name.clear();
        }
        opened.seats[seats[at]].name.clone_from(name);
    }
    Ok(())
}

/// With JSON, standard output has that line alone, and the rest goes to standard error.
fn run_unattended(
    open: impl FnOnce(&Services) -> Host,
    engines: Engines,
    json: Option<serde_json::Value>,
    out: &mut Out,
) -> Result<()> {
    let (wakes, signals) = mpsc::channel();
    let quits = wakes.clone();
    platform::on_signals_to_end(move || _ = quits.send(Signal::Stop))?;
    let services =
        Services { engines, ..Services::start(Home::find(), Waker::new(move || _ = wakes.send(Signal::Wake))) };
    let invite = |lines: Vec<String>| -> io::Result<()> {
        match &json {
            Some(json) => {
                say_json(out, json)?;
                complain(&lines[0]);
            }
            None => lines.iter().try_for_each(|line| say(out, line))?,
        }
        out.flush()
    };
    open(&services)
        .run_unattended(Preferences::load(&services.store).pace(), &signals, invite, |line| complain(&line))?;
    if let Some(warning) = services.finish() {
        complain(&warning);
    }
    Ok(())
}
