//! `hands`: its page on a terminal, and else the same report as text or JSON.

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::Holdem;
use crate::own_hands::{Collection, Filter, Grades, Report, TOURNAMENT_NOTE, Wanted, grade};
use crate::phh::Money;
use crate::totals::{MAIN_COLUMNS, PRESSURE_COLUMNS, PRESSURE_LEGEND};
use engine::text::{capitalised, count, grouped, in_column};
use engine::{AnyValue, Cancel, Erased, object, text, thinking_pool};
use shell::{Next, Out, Setups, Threads, complain, say, say_json};
use table::store::{Home, Store};

/// So many are graded before they are kept, so that little is lost to Ctrl-C.
const BATCH: usize = 32;
const MOST_LISTED: usize = 10;
const USUALLY_GRADED: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    /// Hand histories, logs or table files, or folders of them [default: your own tables]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Whose hands [default: the player whose cards the files show]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    #[command(flatten)]
    filter: Filter,
    /// Print the report, after grading so many more hands, the largest pots first [default where it is printed: 100]
    #[arg(long, value_name = "N")]
    grade: Option<usize>,
    #[command(flatten)]
    threads: Threads,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, wants_lines: bool, setups: &Setups, out: &mut Out) -> Result<Next> {
    let wanted = Wanted { paths: args.files.clone(), player: args.player.clone(), filter: args.filter.clone() };
    let has_screen = cfg!(feature = "tui")
        && std::io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
    let is_printed =
        wants_lines || args.json || args.grade.is_some() || !args.files.iter().all(|file| is_on_disk(file));
    if has_screen && !is_printed {
        return Ok(Next::Workbench(Erased::<Holdem>::GAME, AnyValue::new(wanted)));
    }

    let store = Store::open(Home::find(), || {});
    let collection = Collection::read(&wanted, setups, &store.home, &Cancel::default());
    for fault in collection.skipped.iter().chain(&collection.bad_files) {
        complain(fault);
    }
    if collection.hands.is_empty() {
        bail!(collection.why_empty(&wanted));
    }
    let mut report = Report::of(&collection, &wanted.filter);
    ensure!(!report.hands.is_empty(), "none of the {} passes the filter", count(collection.hands.len(), "hand"));
    if !args.json {
        print_figures(&collection, &report, out)?;
        out.flush()?;
    }

    let mut grades = Grades::load(&collection, &store);
    let missing = grades.missing().filter(|&place| wanted.filter.admits(&collection.hands[place]));
    let missing: Vec<usize> = missing.take(args.grade.unwrap_or(USUALLY_GRADED)).collect();
    let pool = thinking_pool(args.threads.count())?;
    for batch in missing.chunks(BATCH) {
        let graded = |&place: &usize| Some((place, grade(&collection.hands[place], &Cancel::default())?));
        grades.keep(pool.install(|| batch.par_iter().filter_map(graded).collect()), &collection, &store);
    }
    report.take_grades(&grades);
    store.flush();
    if let Some(warning) = store.warning() {
        complain(&warning);
    }
    if args.json {
        say_json(out, &to_json(&collection, &report))?;
    } else {
        print_grades(&collection, &report, &grades, out)?;
    }
    ensure!(collection.bad_files.is_empty(), "{} could not be read", count(collection.bad_files.len(), "file"));
    Ok(Next::End)
}

fn is_on_disk(file: &Path) -> bool {
    file != Path::new("-") && file.exists()
}

fn print_figures(collection: &Collection, report: &Report, out: &mut Out) -> Result<()> {
    let left_out =
        Some(collection.left_out()).filter(|it| !it.is_empty()).map_or(String::new(), |it| format!(" Left out: {it}."));
    say(out, format!("{} from {}.{left_out}", count(report.hands.len(), "hand"), count(collection.files, "file")))?;
    for part in report.winnings_in_words() {
        say(out, format!("{}.", capitalised(&part)))?;
    }
    say(out, "")?;
    for row in report.totals.table(&[&MAIN_COLUMNS[..], &PRESSURE_COLUMNS].concat()) {
        say(out, row)?;
    }
    for line in PRESSURE_LEGEND {
        say(out, line)?;
    }
    Ok(say(out, "")?)
}

fn print_grades(collection: &Collection, report: &Report, grades: &Grades, out: &mut Out) -> Result<()> {
    let [graded, all] = [report.graded, report.hands.len()].map(|hands| grouped(hands as u64));
    let more = if report.graded < report.hands.len() { ", the largest pots first. --grade N does more" } else { "" };
    say(out, format!("Graded: {graded} of {all}{more}."))?;
    if report.totals.nets.has(&Money::Tournament) {
        say(out, TOURNAMENT_NOTE)?;
    }
    if grades.sent_to_practice > 0 {
        say(out, format!("{} now in `cardtable practice holdem`.", count(grades.sent_to_practice, "mistake")))?;
    }
    if report.habits.is_empty() {
        return Ok(());
    }
    say(out, "")?;
    say(out, format!("{}  you expert spots bb/100  drill", in_column("Habits, by what they cost", 50)))?;
    for habit in report.habits.iter().take(MOST_LISTED) {
        let [own, expert] = [habit.own_share, habit.expert_share].map(|share| 100.0 * share);
        let (name, cost) = (in_column(&habit.name(), 50), report.per_100(habit));
        say(
            out,
            format!("{name} {own:>3.0}% {expert:>5.0}% {:>5} {cost:>6.1}  {}", habit.spots, habit.situation.key()),
        )?;
    }
    say(out, "")?;
    say(out, "Costliest hands")?;
    for hand in report.costly_hands.iter().take(MOST_LISTED) {
        let [hole, board] = hand.cards(collection);
        say(out, text!("{:>6.1} bb  {hole}  {}  {}", hand.cost, board.left_in(14), hand.story()))?;
    }
    Ok(())
}

fn to_json(collection: &Collection, report: &Report) -> Value {
    let habits = report.habits.iter().map(|habit| {
        json!({
            "name": habit.name(),
            "spot": habit.situation,
            "move": habit.choice,
            "spots": habit.spots,
            "share": habit.own_share,
            "expert_share": habit.expert_share,
            "cost": habit.cost,
        })
    });
    let costly_hands = report.costly_hands.iter().map(|hand| {
        let own = &collection.hands[hand.place];
        json!({
            "cards": own.hole,
            "board": own.board[..],
            "time": own.time,
            "cost": hand.cost,
            "spot": hand.worst.situation,
            "move": hand.worst.made,
            "best": hand.worst.best,
        })
    });
    let mut fields = report.totals.to_json();
    fields.extend(object! {
        "bb_per_100_margin": report.margin,
        "net_at_odds": report.at_odds.sole(),
        "net_at_odds_by_money": report.at_odds.by_name(),
        "files": collection.files,
        "repeated": collection.repeated,
        "skipped": collection.skipped.len(),
        "graded": report.graded,
        "habits": habits.collect::<Vec<_>>(),
        "costliest_hands": costly_hands.collect::<Vec<_>>(),
    });
    fields.into()
}
