//! Upper bounds on the cards that any line through a position can clear.

use crate::layout::{Layout, Position};
use crate::shape::{Places, contains, each};
use engine::cards::Rank;

const RANKS: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Stuck,
    None,
    Tight,
}

/// The cards that must stay on the peaks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Loss {
    /// None of these can be taken.
    pub stuck: Places,
    /// So many of the others would find every neighbour in rank used up.
    pub unmatched: usize,
}

impl Loss {
    pub fn cards(self) -> usize {
        self.stuck.count_ones() as usize + self.unmatched
    }
}

impl Bound {
    pub fn loss(self, layout: &Layout, position: &Position) -> Loss {
        match self {
            Self::None => Loss::default(),
            Self::Stuck => Loss { stuck: with_all_beneath(layout, stranded(layout, position)), unmatched: 0 },
            Self::Tight => {
                let stuck = out_of_reach(layout, position);
                Loss { stuck, unmatched: unmatched(layout, position, position.left & !stuck) }
            }
        }
    }

    pub fn at(self, layout: &Layout, position: &Position) -> usize {
        layout.shape.len() - self.loss(layout, position).cards()
    }
}

/// The waste, and then the rest of the stock.
fn turned<'a>(layout: &'a Layout, position: &Position) -> impl Iterator<Item = Rank> + use<'a> {
    [position.waste].into_iter().chain(layout.stock()[position.drawn..].iter().copied())
}

/// The cards with no neighbour in rank left in the peaks, the waste or the stock.
pub fn stranded(layout: &Layout, position: &Position) -> Places {
    let ranks = each(position.left).map(|place| layout.rank(place)).chain(turned(layout, position));
    position.left & !ranks.fold(0, |places, rank| places | layout.takers(rank))
}

fn with_all_beneath(layout: &Layout, mut stuck: Places) -> Places {
    if stuck != 0 {
        for (place, spot) in layout.shape.places.iter().enumerate().rev() {
            stuck |= Places::from(spot.covered_by & stuck != 0) << place;
        }
    }
    stuck
}

/// Plays the stock through in an easier game, in which a run branches every way and a card that was taken can serve again.
fn out_of_reach(layout: &Layout, position: &Position) -> Places {
    let (mut left, mut uncovered) = (position.left, position.uncovered);
    for rank in turned(layout, position) {
        let (mut run, mut fitting): (Places, Places) = (0, layout.takers(rank));
        while let Some(place) = each(uncovered & fitting & !run).next().filter(|_| left != 0) {
            run |= 1 << place;
            fitting |= layout.takers(layout.rank(place));
            if contains(left, place) {
                left &= !(1 << place);
                uncovered |= layout.shape.freed_by(place, left);
            }
        }
    }
    left
}

/// Each card is taken onto a neighbour in rank, which can have only one on it. So the takes are a matching.
fn unmatched(layout: &Layout, position: &Position, takeable: Places) -> usize {
    let mut wanted = [0; RANKS];
    for place in each(takeable) {
        wanted[layout.rank(place).index()] += 1;
    }
    let mut offered = wanted;
    for rank in turned(layout, position) {
        offered[rank.index()] += 1;
    }
    // Ranks two apart compete for the one between them, so in steps of two they form a ring. Once it is settled how many
    // the first takes from below, each rank in turn does best to take from below first.
    let left_over = |first_from_below: usize| {
        let (mut offered, mut left_over) = (offered, 0);
        for rank in (0..RANKS).map(|turn| Rank::from_index(2 * turn)) {
            let mut wanting = wanted[rank.index()];
            let most_from_below = if rank.index() == 0 { first_from_below } else { wanting };
            for (other, most) in [(rank.index() + RANKS - 1, most_from_below), (rank.index() + 1, wanting)] {
                if layout.rules.are_neighbours(rank, Rank::from_index(other)) {
                    let matched = wanting.min(most).min(offered[other % RANKS]);
                    offered[other % RANKS] -= matched;
                    wanting -= matched;
                }
            }
            left_over += wanting;
        }
        left_over
    };
    let mut least = usize::MAX;
    for first_from_below in (0..=wanted[0]).rev() {
        least = least.min(left_over(first_from_below));
        if least == 0 {
            break;
        }
    }
    least
}
