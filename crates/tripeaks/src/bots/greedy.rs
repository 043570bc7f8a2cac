//! Takes the card that starts the longest run among those uncovered now.

use super::greedy_working::{Candidate, GreedyWorking, Selection};
use crate::shape::{Places, each};
use crate::{Move, View};
use engine::cards::faces;
use engine::text::count;
use engine::{BotOption, Mind, text};

pub const SELECT: BotOption = BotOption::words(
    "select",
    "Which card it takes: the one that starts the longest run, that uncovers most, or that lies highest on the peaks.",
    &["run", "uncover", "highest"],
);

/// The places among `others` that could follow this one.
fn followers<'a>(view: &'a View<'_>, place: usize, others: Places) -> impl Iterator<Item = usize> + 'a {
    let neighbours = view.card(place).map_or(0, |card| view.rules().neighbours(card.rank()));
    each(others).filter(move |&next| view.card(next).is_some_and(|card| neighbours >> card.rank().index() & 1 == 1))
}

fn run_length(view: &View<'_>, place: usize, among: Places) -> usize {
    let others = among & !(1 << place);
    1 + followers(view, place, others).map(|next| run_length(view, next, others)).max().unwrap_or(0)
}

fn longest_run(view: &View<'_>, start: usize) -> Vec<usize> {
    let mut others = view.uncovered();
    let run = std::iter::successors(Some(start), |&place| {
        others &= !(1 << place);
        followers(view, place, others).max_by_key(|&next| run_length(view, next, others))
    });
    run.collect()
}

pub fn choose(view: &View<'_>, mind: &mut Mind<'_>) -> Option<Move> {
    let merit =
        |place| (run_length(view, place, view.uncovered()), view.shape().freed_by(place, view.left()).count_ones());
    let selection = mind.options().meaning(&SELECT, [Selection::Run, Selection::Uncover, Selection::Highest]);
    let mut steps = mind.recorder();
    let mut best = None;
    for place in each(view.takeable()) {
        let (run, freed) = merit(place);
        let rank = selection.rank(run, freed as usize);
        let is_better = best.is_none_or(|(_, best_rank)| rank > best_rank);
        if is_better {
            best = Some((place, rank));
        }
        steps.note(|| Candidate { place, run: longest_run(view, place), freed: freed as usize, is_better });
    }
    mind.keep_working(steps, |candidates| GreedyWorking::new(view, selection, candidates));
    let Some((best, ..)) = best else {
        mind.explain(|why| {
            why.summary = text!("No card is next to {}, so the only move is to draw.", view.waste().face());
        });
        return Some(Move::Draw);
    };
    mind.explain(|why| {
        let (run, freed) = merit(best);
        why.summary =
            text!("{} starts a run of {run} and uncovers {}.", faces(view.card(best)), count(freed as usize, "card"));
        why.row(false, "    place  run  opens");
        for place in each(view.takeable()) {
            let (run, freed) = merit(place);
            why.row(place == best, text!("{:<4}{place:>5}{run:>5}{freed:>7}", faces(view.card(place))));
        }
    });
    Some(Move::Take(best))
}
