//! What the solver can tell a player about a deal. It sees the hidden cards, and every answer says so.

use super::layout::{Layout, Position};
use super::solver::{can_clear, solve};
use super::{Goal, TriPeaks};
use engine::text::{count, signed};
use engine::{Deal, text};
use table::{Comparison, FindSlip, Finding, Study};

const NEVER_WINNABLE: &str = "this deal could never be won";

impl Study for TriPeaks {
    const OUTLOOK: Option<fn(&Deal<Self>) -> Finding> = Some(can_it_be_won);
    const HINDSIGHT: Option<fn(&Deal<Self>) -> Comparison> = Some(beside_the_best);
    const SLIP: Option<FindSlip<Self>> = Some(|deal, _, _| losing_move(deal));
}

/// The start, and the position after each move.
fn positions(layout: &Layout, deal: &Deal<TriPeaks>) -> Vec<Position> {
    let mut positions = vec![layout.start()];
    for (before, played) in deal.played().iter().enumerate() {
        positions.push(layout.after(&positions[before], played.choice));
    }
    positions
}

/// How many of those positions can be won. They are the first ones, since a lost deal stays lost.
fn winnable_positions(deal: &Deal<TriPeaks>) -> usize {
    let layout = Layout::new(&deal.rules, &deal.cards);
    positions(&layout, deal).partition_point(|position| can_clear(&layout, position))
}

fn finding(verdict: &str, back_to: Option<usize>) -> Finding {
    Finding { text: text!("Seeing the hidden cards: {verdict}."), back_to }
}

/// Whether the deal can still be won, and if not, the last position in which it could.
fn can_it_be_won(deal: &Deal<TriPeaks>) -> Finding {
    let Some(last) = winnable_positions(deal).checked_sub(1) else { return finding(NEVER_WINNABLE, None) };
    match deal.played().len() - last {
        0 => finding("this can still be won", None),
        moves => finding(&format!("it was lost. Here, {} back, it can still be won", count(moves, "move")), Some(last)),
    }
}

/// Of a deal that was lost.
fn losing_move(deal: &Deal<TriPeaks>) -> Option<Finding> {
    match winnable_positions(deal) {
        0 => Some(finding(NEVER_WINNABLE, None)),
        winnable if winnable > deal.played().len() => None,
        winnable => Some(finding(&format!("the deal could be won until move {winnable}"), Some(winnable - 1))),
    }
}

fn beside_the_best(deal: &Deal<TriPeaks>) -> Comparison {
    let layout = Layout::new(&deal.rules, &deal.cards);
    let end = positions(&layout, deal)[deal.played().len()];
    let shortest = solve(&layout, Goal::Cards);
    let richest = solve(&layout, Goal::Score);
    Comparison {
        heading: "Seeing hidden cards:".into(),
        rows: vec![
            ("Cards cleared", layout.cleared(&end).to_string(), shortest.cleared.to_string()),
            ("Moves", deal.played().len().to_string(), shortest.moves.len().to_string()),
            ("Score", signed(end.score.into()), signed(richest.score)),
        ],
    }
}
