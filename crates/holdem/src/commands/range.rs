//! `range`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value, json};

use super::hands::deal_in;
use super::solve::print_grid;
use crate::bots::History;
use crate::solving::grids::{Grids, Question};
use crate::solving::reading::{Reading, percent};
use engine::cards::faces;
use engine::expert::MOST_EFFORT;
use engine::{Cancel, Eye, Seat, Sight};
use shell::{Out, Setups, say, say_json};

#[derive(clap::Args)]
pub struct Args {
    /// A table file, log or hand history
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The file's deal, from 0 [default: the last]
    #[arg(long, value_name = "K")]
    deal: Option<u64>,
    /// The position after so many moves of that deal [default: all]
    #[arg(long, value_name = "N")]
    at: Option<usize>,
    /// That of expert:N, in percent of the usual
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_EFFORT)))]
    effort: u32,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, setups: &Setups, out: &mut Out) -> Result<()> {
    let ((deal, names), place) = (deal_in(&args.file, args.deal, setups)?, args.file.display());
    let made = deal.played().len();
    let moves = args.at.unwrap_or(made);
    ensure!(moves <= made, "{place}: --at {moves}: the deal has only {made} moves");
    let position = deal.rewound(moves);
    ensure!(position.turn().is_some(), "{place}: the hand is over after {moves} moves: give a smaller --at");
    let view = position.view(Eye { seat: Seat::new(0), sight: Sight::Public });
    let history = History::of(&view).with_context(|| format!("{place}: some of the board's cards are not known"))?;
    let question = Question { history, names, unit: view.unit(), own: None };
    let grids = question.answer(args.effort as usize, &Cancel::default()).context("it was stopped")?;
    if args.json { Ok(say_json(out, &as_json(&grids))?) } else { print(&grids, out) }
}

fn as_json(grids: &Grids) -> Value {
    let (ranges, plan) = (&grids.ranges, grids.plan());
    let rounded = |figure: f32| (f64::from(figure) * 1e6).round() / 1e6;
    let by_hand = |figure: &dyn Fn(solver::Hand) -> Value| {
        Map::from_iter(Vec::from_iter(ranges.hands()).into_iter().rev().map(|hand| (hand.to_string(), figure(hand))))
    };
    let range = |seat| {
        ranges.betting.live.contains(seat).then(|| by_hand(&|hand| rounded(ranges.weights(seat)[hand.index()]).into()))
    };
    json!({
        "seat": ranges.seat(),
        "moves": Vec::from_iter(plan.moves.iter().map(ToString::to_string)),
        "mix": by_hand(&|hand| plan.shares(hand).iter().copied().map(rounded).collect()),
        "ranges": Vec::from_iter(Seat::all(grids.names.len()).map(range)),
    })
}

fn print(grids: &Grids, out: &mut Out) -> Result<()> {
    let (ranges, plan) = (&grids.ranges, grids.plan());
    let board = faces(ranges.board.iter().copied());
    let (board, pot) = (
        if ranges.board.is_empty() { "Before the flop" } else { board.written() },
        grids.unit.grouped(ranges.betting.pot()),
    );
    say(out, format!("{board}  pot {pot}  {} to act", grids.names[ranges.seat().index()]))?;
    say(out, plan.method.sentence(ranges.betting.street).replacen("It ", "The expert ", 1))?;
    say(out, "A cell has its likeliest move's number, and that move's percentage. A dot seldom gets here.")?;
    print_grid(Reading::new(&grids.position(ranges.seat()), 0), out)?;
    for ((&choice, share), number) in plan.moves.iter().zip(grids.frequencies()).zip(1..) {
        say(out, format!("{number}  {:<14}{:>5} of the range", grids.label(choice), percent(share.into())))?;
    }
    say(out, "")?;
    for seat in grids.seats() {
        say(out, grids.range_sentence(seat))?;
    }
    Ok(())
}
