//! The best score.
//!
//! A draw ends the streak, so all that matters after one is the set taken and the score. The search goes through
//! the stock a card at a time, keeps the best score for each set, and tries every run from each.

use super::lattice::{Children, Lattice};
use crate::Move;
use crate::layout::Layout;
use crate::shape::{Places, each};

const UNREACHED: i32 = i32::MIN;

struct Search<'a> {
    layout: &'a Layout,
    lattice: &'a Lattice,
    children: &'a Children,
    /// The best score for each set at the end of this stock card's runs, and the set that its run started from.
    scores: Vec<i32>,
    origins: Vec<u32>,
    /// For each last rank and set, the last run that went on from there: its stock card from 1, streak and score.
    visits: Vec<(u8, u8, i32)>,
    stock_card: u8,
}

impl Search<'_> {
    fn extend_run(&mut self, origin: usize, set: usize, takeable: Places, streak: i32, score: i32) {
        let (layout, scoring) = (self.layout, self.layout.rules.scoring);
        for place in each(takeable) {
            let (next, rank) = (self.children.after(self.lattice, set, place), layout.rank(place));
            // Only a peak's bonus depends on what is left, and looking that up would miss the cache.
            let left = if place < layout.shape.peaks { !self.lattice.taken[next] } else { 0 };
            let score = score + layout.gain(place, left, streak + 1);
            if score > self.scores[next] {
                self.scores[next] = score;
                self.origins[next] = origin as u32;
            }
            let further = self.lattice.uncovered[next] & layout.takers(rank);
            if further == 0 {
                continue;
            }
            // A run with a streak as long, and as much after one more card, stays ahead for good.
            let visit = &mut self.visits[rank.index() * self.scores.len() + next];
            let (stock_card, best_streak, best_score) = *visit;
            let best_streak = i32::from(best_streak);
            if stock_card != self.stock_card
                || best_streak <= streak
                || best_score + scoring.take(best_streak + 1) < score + scoring.take(streak + 2)
            {
                *visit = (self.stock_card, streak as u8 + 1, score);
                self.extend_run(origin, next, further, streak + 1, score);
            }
        }
    }
}

/// A line that is played to the end of the deal.
pub fn best_line(layout: &Layout, must_win: bool) -> Vec<Move> {
    let lattice = Lattice::of(layout.shape);
    let (sets, cleared) = (lattice.taken.len(), lattice.taken.len() - 1);
    let mut search = Search {
        layout,
        lattice,
        children: lattice.children(),
        scores: vec![UNREACHED; sets],
        origins: Vec::new(),
        visits: vec![(0, 0, 0); 13 * sets],
        stock_card: 0,
    };
    search.scores[0] = 0;
    let wastes: Vec<_> = [layout.start().waste].into_iter().chain(layout.stock().iter().copied()).collect();
    // Each end is a score, the draws made and the set taken.
    let (mut origins, mut best_win) = (Vec::new(), None::<(i32, usize, usize)>);
    for (drawn, &waste) in wastes.iter().enumerate() {
        let cost = if drawn == 0 { 0 } else { layout.rules.scoring.draw() };
        for score in &mut search.scores {
            *score = score.saturating_add(cost);
        }
        search.origins = (0..sets as u32).collect();
        search.stock_card = drawn as u8 + 1;
        for (set, score) in search.scores.clone().into_iter().enumerate().filter(|&(_, score)| score != UNREACHED) {
            search.extend_run(set, set, lattice.uncovered[set] & layout.takers(waste), 0, score);
        }
        origins.push(std::mem::take(&mut search.origins));
        // Nothing is drawn once the peaks are cleared.
        let won = std::mem::replace(&mut search.scores[cleared], UNREACHED);
        if won > best_win.map_or(UNREACHED, |(score, ..)| score) {
            best_win = Some((won, drawn, cleared));
        }
    }
    // Every card taken adds to the score, so the best of these has no move left.
    let best_loss = (0..cleared).map(|set| (search.scores[set], wastes.len() - 1, set)).max().unwrap_or_default();
    let (_, last_draw, mut set) = best_win.filter(|win| must_win || win.0 >= best_loss.0).unwrap_or(best_loss);

    let mut backwards = Vec::new();
    for drawn in (0..=last_draw).rev() {
        let origin = origins[drawn][set] as usize;
        find_run(layout, lattice.taken[origin], lattice.taken[set], layout.takers(wastes[drawn]), &mut backwards);
        if drawn > 0 {
            backwards.push(Move::Draw);
        }
        set = origin;
    }
    backwards.reverse();
    backwards
}

/// Adds, last move first, a run that leads from one set to another. Any such run scores the same.
fn find_run(layout: &Layout, taken: Places, goal: Places, takers: Places, backwards: &mut Vec<Move>) -> bool {
    let mut next = each(layout.shape.uncovered(layout.shape.all() & !taken) & goal & takers);
    let found =
        next.find(|&place| find_run(layout, taken | 1 << place, goal, layout.takers(layout.rank(place)), backwards));
    backwards.extend(found.map(Move::Take));
    found.is_some() || taken == goal
}
