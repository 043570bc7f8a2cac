//! What the solver can tell a player about a deal. It sees the hidden cards, and every answer says so.

use super::{
    Goal, TriPeaks,
    layout::{Layout, Position},
    solver::{can_clear, solve},
};
use crate::{
    engine::Deal,
    table::{Comparison, FindSlip, Finding, Study},
    text::{count, signed},
};

impl Study for TriPeaks {
    const OUTLOOK: Option<fn(&Deal<Self>) -> Finding> = Some(can_it_be_won);
    const HINDSIGHT: Option<fn(&Deal<Self>) -> Comparison> = Some(beside_the_best);
    const SLIP: Option<FindSlip<Self>> = Some(|deal, _, _| losing_move(deal));
}

/// The start, and the position after each move.
fn positions(layout: &Layout, deal: &Deal<TriPeaks>) -> Vec<Position> {
    let mut positions = vec![layout.start()];
    for (before, played) in deal.moves().iter().enumerate() {
        positions.push(layout.after(&positions[before], played.choice));
    }
    positions
}

/// Whether the deal can still be won, and if not, the last position in which it could.
fn can_it_be_won(deal: &Deal<TriPeaks>) -> Finding {
    let layout = Layout::new(&deal.rules, &deal.cards);
    let positions = positions(&layout, deal);
    let winnable = positions.partition_point(|position| can_clear(&layout, position));
    let (verdict, back_to) = match positions.len() - winnable {
        0 => ("this can still be won".into(), None),
        _ if winnable == 0 => ("this deal could never be won".into(), None),
        moves => (format!("it was lost. Here, {} back, it can still be won", count(moves, "move")), Some(winnable - 1)),
    };
    Finding { text: format!("Seeing the hidden cards: {verdict}."), back_to }
}

/// Of a deal that was lost.
fn losing_move(deal: &Deal<TriPeaks>) -> Option<Finding> {
    let layout = Layout::new(&deal.rules, &deal.cards);
    let positions = positions(&layout, deal);
    let (verdict, back_to) = match positions.partition_point(|position| can_clear(&layout, position)) {
        0 => ("this deal could never be won".into(), None),
        winnable if winnable == positions.len() => return None,
        winnable => (format!("the deal could be won until move {winnable}"), Some(winnable - 1)),
    };
    Some(Finding { text: format!("Seeing the hidden cards: {verdict}."), back_to })
}

fn beside_the_best(deal: &Deal<TriPeaks>) -> Comparison {
    let layout = Layout::new(&deal.rules, &deal.cards);
    let end = positions(&layout, deal)[deal.moves().len()];
    let shortest = solve(&layout, Goal::Cards);
    let richest = solve(&layout, Goal::Score);
    Comparison {
        heading: "Seeing hidden cards:".into(),
        rows: vec![
            ("Cards cleared", layout.cleared(&end).to_string(), shortest.cleared.to_string()),
            ("Moves", deal.moves().len().to_string(), shortest.moves.len().to_string()),
            ("Score", signed(end.score.into()), signed(richest.score)),
        ],
    }
}
