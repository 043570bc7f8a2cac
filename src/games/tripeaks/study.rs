//! What the solver can tell a player about a deal. It sees the hidden cards, and every line says so.

use super::{
    Goal, TriPeaks,
    layout::Layout,
    solver::{can_clear, solve},
};
use crate::{
    engine::Deal,
    table::Finding,
    text::{count, signed},
};

/// Whether the deal can still be won, and if not, the last position in which it could.
pub fn can_it_be_won(deal: &Deal<TriPeaks>) -> Finding {
    let layout = Layout::new(&deal.rules, &deal.cards);
    let mut positions = vec![layout.start()];
    deal.moves()
        .iter()
        .enumerate()
        .for_each(|(before, played)| positions.push(layout.after(&positions[before], played.choice)));
    let winnable = positions.partition_point(|position| can_clear(&layout, position));
    let (verdict, back_to) = match positions.len() - winnable {
        0 => ("this can still be won".into(), None),
        _ if winnable == 0 => ("this deal could never be won".into(), None),
        moves => (format!("it was lost. Here, {} back, it can still be won", count(moves, "move")), Some(winnable - 1)),
    };
    Finding { text: format!("Seeing the hidden cards: {verdict}."), back_to }
}

pub fn beside_the_best(deal: &Deal<TriPeaks>) -> Vec<[String; 2]> {
    let layout = Layout::new(&deal.rules, &deal.cards);
    let end = deal.moves().iter().fold(layout.start(), |position, played| layout.after(&position, played.choice));
    let (shortest, richest) = (solve(&layout, Goal::Cards), solve(&layout, Goal::Score));
    let row = |label: &str, played: String, best: String| [label.to_owned(), format!("{played:>8}{best:>8}")];
    vec![
        row("Seeing hidden cards:", "played".into(), "best".into()),
        row("Cards cleared", layout.cleared(&end).to_string(), shortest.cleared.to_string()),
        row("Moves", deal.moves().len().to_string(), shortest.moves.len().to_string()),
        row("Score", signed(end.score.into()), signed(richest.score)),
    ]
}
