//! The runs that can be seen from a card. Covered cards join in only where they lie face up.

use std::collections::HashMap;

use crate::View;
use crate::shape::{Places, each};
use engine::cards::Card;

#[derive(Clone, Default)]
pub struct Run {
    pub places: Vec<usize>,
    pub uncovers: usize,
}

impl Run {
    /// Of two as long, the one that uncovers more.
    pub fn longest(view: &View<'_>, start: usize) -> Self {
        Search { view, merit: |run| (run.len(), run.uncovers), known: HashMap::new() }.best(start, view.left())
    }

    /// Of two that uncover as many, the shorter.
    pub fn most_uncovering(view: &View<'_>, start: usize) -> Self {
        let merit = |run: &Self| (run.uncovers, usize::MAX - run.len());
        Search { view, merit, known: HashMap::new() }.best(start, view.left())
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn cards(&self, view: &View<'_>) -> Vec<Card> {
        self.places.iter().filter_map(|&place| view.card(place)).collect()
    }
}

pub fn are_neighbours(view: &View<'_>, one: Card, other: Card) -> bool {
    view.rules().are_neighbours(one.rank(), other.rank())
}

struct Search<'a> {
    view: &'a View<'a>,
    merit: fn(&Run) -> (usize, usize),
    /// By the first place and the places left. Many orders of the same cards meet there.
    known: HashMap<(usize, Places), Run>,
}

impl Search<'_> {
    fn best(&mut self, place: usize, before: Places) -> Run {
        if let Some(run) = self.known.get(&(place, before)) {
            return run.clone();
        }
        let (view, left) = (self.view, before & !(1 << place));
        let follows =
            |&next: &usize| view.card(place).zip(view.card(next)).is_some_and(|(a, b)| are_neighbours(view, a, b));
        let mut run = Run::default();
        for next in each(view.shape().uncovered(left)).filter(follows) {
            let rest = self.best(next, left);
            if (self.merit)(&rest) > (self.merit)(&run) {
                run = rest;
            }
        }
        run.places.insert(0, place);
        run.uncovers += view.shape().freed_by(place, left).count_ones() as usize;
        self.known.insert((place, before), run.clone());
        run
    }
}
