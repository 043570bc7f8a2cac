//! Takes the card that starts the longest run among those uncovered now.

use std::cmp::Reverse;

use crate::{
    cards::faces,
    engine::Mind,
    games::tripeaks::{
        Move, View,
        shape::{Places, each},
    },
    text::count,
};

/// The places among `others` that could follow this one.
fn followers<'a>(view: &'a View<'_>, place: usize, others: Places) -> impl Iterator<Item = usize> + 'a {
    let neighbours = view.card(place).map_or(0, |card| view.rules().neighbours(card.rank()));
    each(others).filter(move |&next| view.card(next).is_some_and(|card| neighbours >> card.rank().index() & 1 == 1))
}

fn run_length(view: &View<'_>, place: usize, among: Places) -> usize {
    let others = among & !(1 << place);
    1 + followers(view, place, others).map(|next| run_length(view, next, others)).max().unwrap_or(0)
}

fn longest_run(view: &View<'_>, start: usize) -> String {
    let mut others = view.uncovered();
    let run = std::iter::successors(Some(start), |&place| {
        others &= !(1 << place);
        followers(view, place, others).max_by_key(|&next| run_length(view, next, others))
    });
    faces(run.filter_map(|place| view.card(place)))
}

pub fn choose(view: &View<'_>, mind: &mut Mind<'_>) -> Option<Move> {
    let merit = |place| {
        (
            run_length(view, place, view.uncovered()),
            view.shape().freed_by(place, view.left()).count_ones(),
            Reverse(place),
        )
    };
    let Some(best) = each(view.takeable()).max_by_key(|&place| merit(place)) else {
        mind.explain(|why| {
            why.summary = format!("No card is next to {}, so the only move is to draw.", view.waste().face());
        });
        return Some(Move::Draw);
    };
    mind.explain(|why| {
        let (run, freed, _) = merit(best);
        why.summary =
            format!("{} starts a run of {run} and uncovers {}.", faces(view.card(best)), count(freed as usize, "card"));
        why.row(false, "    place  run  opens");
        for place in each(view.takeable()) {
            let (run, freed, _) = merit(place);
            why.row(place == best, format!("{:<4}{place:>5}{run:>5}{freed:>7}", faces(view.card(place))));
        }
    });
    mind.trace(|| "Greedy counts only the cards in sight, and never draws while it can take.".into());
    for place in each(view.takeable()) {
        mind.trace(|| {
            let ((run, freed, _), (best_run, best_freed, _)) = (merit(place), merit(best));
            let verdict = if place == best {
                "chosen"
            } else if run < best_run {
                "rejected: a shorter run"
            } else if freed < best_freed {
                "rejected: it uncovers fewer"
            } else {
                "rejected: a tie goes to the lowest place"
            };
            format!("place {place:>2}: run {}, uncovers {freed}; {verdict}", longest_run(view, place))
        });
    }
    Some(Move::Take(best))
}
