//! With every card face up there is nothing to guess, and what a move leads to is a fact too.

use engine::cards::Card;

use super::Fact;
use crate::Move;
use crate::View;
use crate::layout::Layout;
use crate::solver::shortest;

/// The line from a move that clears the most cards with the fewest draws.
struct BestLine {
    moves: Vec<Move>,
    left: usize,
    draws: usize,
}

impl BestLine {
    fn after(view: &View<'_>, layout: &Layout, first: Move) -> Self {
        let mut moves = vec![first];
        moves.extend(shortest(layout, &layout.after(view.position(), first)));
        let draws = moves.iter().filter(|&&choice| choice == Move::Draw).count();
        Self { left: view.cards_left() - (moves.len() - draws), draws, moves }
    }

    /// Where the line takes this place and goes on from it.
    fn link(&self, view: &View<'_>, place: usize) -> Option<Fact> {
        let mut stock = view.stock()?.iter().copied();
        let on_waste = |&choice: &Move| if let Move::Take(place) = choice { view.card(place) } else { stock.next() };
        let cards: Vec<Card> = self.moves.iter().map(on_waste).collect::<Option<_>>()?;
        let at = self.moves.iter().position(|&choice| choice == Move::Take(place))?;
        if *self.moves.get(at + 1)? == Move::Draw {
            return None;
        }
        Some(Fact::Link { from: cards[at.checked_sub(1)?], kept: cards[at], to: cards[at + 1] })
    }
}

pub fn facts(view: &View<'_>, better: Move, worse: Move) -> Vec<Fact> {
    let Some(layout) = view.layout().filter(|_| view.rules().open) else { return Vec::new() };
    let [line, other_line] = [better, worse].map(|first| BestLine::after(view, layout, first));
    let [card, other] = [better, worse].map(|choice| view.card(choice.place()?));
    let verdict = if line.left < other_line.left {
        Fact::LeavesFewer { card, left: line.left, other, other_left: other_line.left }
    } else if line.left == other_line.left && line.draws < other_line.draws {
        Fact::FewerDraws { card, draws: line.draws, other, other_draws: other_line.draws }
    } else {
        return Vec::new();
    };
    let link = worse.place().and_then(|place| line.link(view, place));
    [verdict].into_iter().chain(link).collect()
}
