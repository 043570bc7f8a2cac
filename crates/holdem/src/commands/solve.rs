//! `solve holdem`.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;
use serde_json::{Map, Value, json};

use super::hands::deal_in;
use crate::Holdem;
use crate::solving::reading::{Reading, likeliest, percent, progress_text};
use crate::solving::{Opening, Problem, USUAL_TARGET, read_cards, read_sizes, sizes_text};
use engine::cards::{Rank, faces};
use engine::text::quoted;
use engine::{AnyValue, Erased, Seat};
use shell::{Next, Out, Setups, SolveOptions, complain, say, say_json};
use solver::{Limits, Position, Progress, Solver, Spot};

/// In percent of the pot. Below it, 16 bits are too few.
const LEAST_TARGET: f64 = 0.005;

#[derive(clap::Args)]
pub struct Args {
    /// A table file, log or hand history: solve the street that it has reached, with the expert's ranges
    #[arg(conflicts_with_all = ["board", "pot", "stack"])]
    file: Option<PathBuf>,
    /// The file's deal, from 0 [default: the last]
    #[arg(long, value_name = "K", requires = "file")]
    deal: Option<u64>,
    /// The position after so many moves of that deal [default: all, or the start of a finished hand's last street]
    #[arg(long, value_name = "N", requires = "file")]
    at: Option<usize>,
    /// Three to five cards, such as "Qs Jh 2h 7c"
    #[arg(long, value_name = "CARDS", required_unless_present_any = ["file", "open"], requires_all = ["oop", "ip", "pot", "stack"])]
    board: Option<String>,
    /// The range of the seat that acts first, such as "TT+,AQs+,KQo:0.5"
    #[arg(long, value_name = "RANGE")]
    oop: Option<String>,
    /// The range of the other seat
    #[arg(long, value_name = "RANGE")]
    ip: Option<String>,
    /// The chips in the pot
    #[arg(long, value_name = "CHIPS", requires = "board")]
    pot: Option<u64>,
    /// The chips that each seat has behind
    #[arg(long, value_name = "CHIPS", requires = "board")]
    stack: Option<u64>,
    /// Shares of the pot to bet, besides all in, or none [default: 0.33,0.75, or fewer in a large tree]
    #[arg(long, value_name = "SHARES")]
    bets: Option<String>,
    /// Multiples of a bet to raise to, besides all in, or none [default: 3, or none in a large tree]
    #[arg(long, value_name = "MULTIPLES")]
    raises: Option<String>,
    /// Stop at this exploitability, in percent of the pot
    #[arg(long, value_name = "PERCENT", default_value_t = USUAL_TARGET, value_parser = read_target)]
    target: f64,
    /// Refuse a tree that needs more than this, such as 500MB
    #[arg(long, value_name = "SIZE", default_value = "4GB", value_parser = read_memory)]
    memory: u64,
    /// Open the solver's page on it, or with no spot, its form
    #[arg(long, conflicts_with = "json")]
    open: bool,
}

fn read_target(text: &str) -> Result<f64, String> {
    let target =
        text.trim().trim_end_matches('%').parse().ok().filter(|target| (LEAST_TARGET..=1000.0).contains(target));
    target.ok_or_else(|| format!("write a percentage of the pot from {LEAST_TARGET} up, such as 0.5"))
}

/// A number with no unit is in gigabytes, if it could be.
fn read_memory(text: &str) -> Result<u64, &'static str> {
    let text = text.to_lowercase();
    let (number, unit) = text.split_at(text.find(|letter: char| letter.is_alphabetic()).unwrap_or(text.len()));
    let number = number.trim().parse::<f64>().ok().filter(|&number| number > 0.0);
    let shift = match unit.trim().trim_end_matches('b').trim_end_matches('i') {
        "k" => Some(10),
        "m" => Some(20),
        "g" => Some(30),
        "t" => Some(40),
        _ => (unit.is_empty() && number <= Some(64.0)).then_some(30),
    };
    number
        .zip(shift)
        .map(|(number, shift)| (number * (1_u64 << shift) as f64) as u64)
        .ok_or("write a size with its unit, such as 500MB or 8GB")
}

impl Args {
    fn problem_of(&self, file: &std::path::Path, setups: &Setups) -> Result<Problem> {
        let (deal, names) = deal_in(file, self.deal, setups)?;
        let streets: Vec<_> = deal.view(Seat::new(0)).history().map(|(before, ..)| before.street).collect();
        let last_street = streets.iter().position(|street| Some(street) == streets.last()).unwrap_or(0);
        let moves = self.at.unwrap_or(if deal.turn().is_some() { streets.len() } else { last_street });
        let (position, place) = (deal.rewound(moves), file.display().to_string());
        ensure!(moves <= streets.len(), "{place}: --at {moves}: the deal has only {} moves", streets.len());
        ensure!(position.turn().is_some() || self.at.is_none(), "{place}: --at {moves}: the hand is over there");
        Problem::of_deal(&position, &Vec::from_iter(names.iter().map(String::as_str))).context(place)
    }

    /// `None` where no spot was given.
    fn problem(&self, setups: &Setups, threads: usize) -> Result<Option<Problem>> {
        let mut problem = match (&self.file, &self.board, self.pot.zip(self.stack)) {
            (Some(file), ..) => self.problem_of(file, setups)?,
            (None, Some(board), Some((pot, stack))) => {
                let board = read_cards(board).context("--board")?;
                Problem::new(Spot {
                    board,
                    ranges: Default::default(),
                    pot,
                    stack,
                    bets: Vec::new(),
                    raises: Vec::new(),
                    line: Vec::new(),
                })
            }
            _ if self.oop.is_some() || self.ip.is_some() => {
                bail!("a range needs a spot: give --board, --pot and --stack, or a file")
            }
            _ => return Ok(None),
        };
        for (seat, (option, text)) in [("--oop", &self.oop), ("--ip", &self.ip)].into_iter().enumerate() {
            if let Some(text) = text {
                problem.spot.ranges[seat] = text.parse().context(option)?;
            }
        }
        let sizes = |option: &str, text: &Option<String>| {
            text.as_deref()
                .map(|text| read_sizes(text).map_err(|cause| anyhow::anyhow!("{option} {}: {cause}", quoted(text))))
                .transpose()
        };
        match (sizes("--bets", &self.bets)?, sizes("--raises", &self.raises)?) {
            (Some(bets), raises) => (problem.spot.bets, problem.spot.raises) = (bets, raises.unwrap_or(vec![3.0])),
            (None, raises) => {
                problem.choose_sizes();
                problem.spot.raises = raises.unwrap_or(problem.spot.raises);
            }
        }
        Ok(Some(Problem { target: self.target, limits: Limits { threads, memory: self.memory }, ..problem }))
    }
}

pub fn run(args: &Args, options: &SolveOptions, setups: &Setups, out: &mut Out) -> Result<Next> {
    ensure!(options.rules.is_empty(), "--rule has no part in a poker spot: give --pot, --stack, --bets or --raises");
    let open = |opening| Ok(Next::Workbench(Erased::<Holdem>::GAME, AnyValue::new(opening)));
    let Some(problem) = args.problem(setups, options.threads.count())? else { return open(Opening::Form) };
    let start = Instant::now();
    let refusal = |cause| match cause {
        solver::SpotError::TooLarge(..) => anyhow::anyhow!("{cause}, or allow more with --memory"),
        _ => cause.into(),
    };
    if args.open {
        crate::solving::Form::of(problem.clone()).size().map_err(refusal)?;
        return open(Opening::Solving(Box::new(problem)));
    }
    let mut solver = Solver::new(&problem.spot, problem.limits).map_err(refusal)?;
    let progress = solve(&mut solver, problem.target)?;
    let seconds = start.elapsed().as_secs_f64();
    let position =
        solver.position(&problem.path()).context("the moves of this street are not those of two seats in turn")?;
    if options.json {
        say_json(out, &as_json(&solver, &position, progress, seconds))?;
    } else {
        print(&problem, &position, out)?;
        say(out, format!("{} and {seconds:.2} s.", progress_text(progress)))?;
    }
    Ok(Next::End)
}

/// Ctrl-C stops it with what it has.
fn solve(solver: &mut Solver, target: f64) -> Result<Progress> {
    let is_interrupted = Arc::new(AtomicBool::new(false));
    table::platform::raise_on_interrupt(&is_interrupted)?;
    let (mut spinner, start) = (None, Instant::now());
    let finished = solver.solve(target, |rounds, latest| {
        if start.elapsed() > Duration::from_millis(300) {
            let measure = latest.map_or(String::new(), |it| {
                format!(": exploitability {:.2}%, on the way to {target}%", it.exploitability)
            });
            spinner.get_or_insert_with(ProgressBar::new_spinner).set_message(format!("Round {rounds}{measure}"));
        }
        !is_interrupted.load(Ordering::Relaxed)
    });
    spinner.inspect(ProgressBar::finish_and_clear);
    let progress = finished.unwrap_or_else(|| solver.progress());
    if progress.exploitability > target {
        complain(&format!("stopped after {} rounds, short of the target of {target}%", progress.rounds));
    }
    Ok(progress)
}

fn as_json(solver: &Solver, position: &Position, progress: Progress, seconds: f64) -> Value {
    let rounded = |figure: f64| (figure * 1e6).round() / 1e6 + 0.0;
    let ((seat, moves), spot) = (position.choice().unwrap_or_default(), solver.spot());
    let mix = |it: &solver::Figures| (it.hand.to_string(), it.mix.iter().map(|&share| rounded(share.into())).collect());
    let written = |moves: &[solver::Move]| Vec::from_iter(moves.iter().map(ToString::to_string));
    json!({
        "value": rounded(position.value(0)),
        "equity": rounded(position.equity(0)),
        "exploitability": rounded(progress.exploitability),
        "rounds": progress.rounds,
        "seconds": rounded(seconds),
        "moves": written(moves),
        "mix": position.ranges[seat].iter().map(mix).collect::<Map<String, Value>>(),
        "seat": seat,
        "line": written(&spot.line),
        "hands": position.ranges.each_ref().map(Vec::len),
        "decision_nodes": solver.decisions(),
        "memory": solver.memory(),
    })
}

fn print(problem: &Problem, position: &Position, out: &mut Out) -> Result<()> {
    let ((seat, moves), spot, unit) = (position.choice().unwrap_or_default(), &problem.spot, problem.unit);
    let (board, [pot, stack]) =
        (faces(position.board.iter().copied()), [spot.pot, spot.stack].map(|chips| unit.grouped(chips)));
    say(
        out,
        format!(
            "{}  pot {pot}  stack {stack}  bets {}  raises {}",
            board.written(),
            sizes_text(&spot.bets),
            sizes_text(&spot.raises)
        ),
    )?;
    let line = if spot.line.is_empty() {
        String::new()
    } else {
        format!(", after {}", problem.steps(&problem.path(), ", ").written())
    };
    say(
        out,
        format!(
            "{} to act{line}. A cell has its likeliest move's number, and that move's percentage.",
            problem.names[seat]
        ),
    )?;
    print_grid(Reading::new(position, seat), out)?;
    for ((&choice, share), number) in moves.iter().zip(position.mix()).zip(1..) {
        say(out, format!("{number}  {:<14}{:>5} of the range", problem.label(position, choice), percent(share)))?;
    }
    say(out, "")?;
    for (seat, name) in problem.names.iter().enumerate() {
        say(
            out,
            format!(
                "{name}: value {}, equity {:.1}%.",
                problem.chips(position.value(seat)),
                100.0 * position.equity(seat)
            ),
        )?;
    }
    Ok(())
}

pub fn print_grid(reading: Reading<'_>, out: &mut Out) -> Result<()> {
    say(out, "")?;
    say(
        out,
        format!("  {}  suited", String::from_iter(Rank::all().rev().map(|rank| format!("{:^5}", rank.letter())))),
    )?;
    for (rank, row) in Rank::all().rev().zip(reading.cells().chunks(13)) {
        let cell = |summary: &Option<crate::solving::reading::Summary>| match summary
            .as_ref()
            .and_then(|it| likeliest(&it.mix))
        {
            None => "  ·  ".into(),
            Some((place, 0.995..)) => format!("{:^5}", place + 1),
            Some((place, share)) => format!("{:<5}", format!("{}:{:.0}", place + 1, 100.0 * share)),
        };
        say(out, format!("{} {}", rank.letter(), String::from_iter(row.iter().map(cell))).trim_end())?;
    }
    say(out, "offsuit")?;
    say(out, "")?;
    Ok(())
}
