//! The expert at Tri-Peaks. It counts the ranks that are still hidden, and may draw when it could take.

use arrayvec::ArrayVec;

use crate::{
    cards::{Card, CardSet, Rank},
    engine::{
        Appraisal, Mind, Seat,
        expert::{Guessing, Margin, Playout, Policy, Sink, Subject, Takings, Trials, features},
    },
    games::tripeaks::{
        Move, View,
        layout::{Layout, Position},
        moves,
        shape::{Places, each},
        solver::shortest,
    },
};

features! { "tripeaks";
    STOCK[12] "The situation: by the stock, in twos.";
    LEFT[15] "By the cards left, in twos.";
    IN_SIGHT[11] "By the uncovered cards.";
    RUN[8] "A take, by the longest run in sight that it starts.";
    RUN_UNCOVERS[8] "By the most cards that a run from it uncovers.";
    UNCOVERS[3] "By the cards that it uncovers itself.";
    LOOSENS[3] "By the cards above it that one other card then holds.";
    DEPTH[5] "By its row, from the bottom.";
    TWINS[3] "By the other uncovered cards of its rank.";
    WAYS_IN[9] "By the cards next to its rank that are hidden, each of which could take it later.";
    WAYS_ON[9] "For each card that it uncovers, by the same count.";
    LONE_RANKS[3] "By how many of its two neighbouring ranks no other uncovered card answers.";
    STRANDS[4] "For each uncovered card that it could lead to, by the hidden cards next to that one, 0 to 3 or more.";
    DRAW[16] "A draw when a card could be taken: by the stock, in sixes; by the cards left, in eights.";
}

/// What clearing the peaks is worth beside the score, in first cards of a streak.
const PRIZE: f32 = 1000.0;
/// Roughly the cards played in all the play-outs of one decision, which sets its time.
const WORK_A_MOVE: usize = 100_000;
/// A lone candidate is played out only to be valued.
const SAMPLES_WITHOUT_CHOICE: usize = 64;
const MARGIN: Margin = Margin { standard_errors: 0.7, points: 0.0, trust: 0.0 };

#[derive(Clone, Copy)]
pub(super) struct Imagined<'a> {
    layout: &'a Layout,
    at: Position,
    /// How many of each rank have not been seen.
    pub(super) hidden: [u8; 13],
}

impl<'a> Imagined<'a> {
    pub(super) fn new(layout: &'a Layout, at: Position) -> Self {
        let mut hidden = [0; 13];
        let covered = each(at.left & !at.uncovered).map(|place| layout.rank(place));
        for rank in covered.chain(layout.stock()[at.drawn..].iter().copied()) {
            hidden[rank.index()] += 1;
        }
        Self { layout, at, hidden }
    }

    fn hidden_neighbours(&self, rank: Rank) -> usize {
        each(self.layout.rules.neighbours(rank).into()).map(|rank| usize::from(self.hidden[rank])).sum()
    }

    /// The longest run from a place among the cards in sight, and the most that any such run uncovers.
    fn runs(&self, place: usize, left: Places) -> (usize, usize) {
        let left = left & !(1 << place);
        let next = each(self.at.uncovered & left & self.layout.takers(self.layout.rank(place)))
            .map(|next| self.runs(next, left));
        let (length, uncovered) = next.fold((0, 0), |best, run| (best.0.max(run.0), best.1.max(run.1)));
        (length + 1, uncovered + self.layout.shape.freed_by(place, left).count_ones() as usize)
    }

    fn add_take(&self, place: usize, sink: &mut impl Sink<Move>) {
        let (layout, rank, spot) = (self.layout, self.layout.rank(place), self.layout.shape.places[place]);
        let others = self.at.uncovered & !(1 << place);
        let (freed, (run, run_uncovers)) =
            (layout.shape.freed_by(place, self.at.left).count_ones(), self.runs(place, self.at.left));
        sink.on(RUN, run - 1);
        sink.on(RUN_UNCOVERS, run_uncovers);
        sink.on(UNCOVERS, freed as usize);
        sink.on(LOOSENS, (spot.covers.count_ones() - freed) as usize);
        sink.on(DEPTH, layout.shape.rows - 1 - spot.row);
        sink.on(TWINS, each(others).filter(|&other| layout.rank(other) == rank).count());
        sink.on(WAYS_IN, self.hidden_neighbours(rank));
        sink.add(WAYS_ON, self.hidden_neighbours(rank), freed as f32);
        sink.on(
            LONE_RANKS,
            each(layout.rules.neighbours(rank).into())
                .filter(|&waste| layout.takers(Rank::from_index(waste)) & others == 0)
                .count(),
        );
        for next in each(others & layout.takers(rank)) {
            sink.on(STRANDS, self.hidden_neighbours(layout.rank(next)));
        }
    }
}

impl Policy for Imagined<'_> {
    type Move = Move;

    fn consider(&self, sink: &mut impl Sink<Move>) {
        let takeable = self.layout.takeable(&self.at);
        if takeable == 0 {
            return sink.candidate(Move::Draw);
        }
        sink.on(STOCK, (self.layout.stock().len() - self.at.drawn) / 2);
        sink.on(LEFT, self.at.left.count_ones() as usize / 2);
        sink.on(IN_SIGHT, self.at.uncovered.count_ones() as usize);
        for place in each(takeable) {
            sink.candidate(Move::Take(place));
            self.add_take(place, sink);
        }
        if self.layout.can_draw(&self.at) {
            sink.candidate(Move::Draw);
            sink.on(
                DRAW,
                4 * ((self.layout.stock().len() - self.at.drawn) / 6).min(3)
                    + (self.at.left.count_ones() as usize / 8).min(3),
            );
        }
    }
}

impl Playout for Imagined<'_> {
    fn turn(&self) -> Option<Seat> {
        (!self.layout.is_over(&self.at)).then_some(Seat::new(0))
    }

    fn play(&mut self, choice: Move) {
        let next = self.layout.after(&self.at, choice);
        let turned = each(next.uncovered & !self.at.uncovered).map(|place| self.layout.rank(place));
        for rank in turned.chain((choice == Move::Draw).then_some(next.waste)) {
            self.hidden[rank.index()] -= 1;
        }
        self.at = next;
    }

    fn worth(&self, _: Seat) -> f32 {
        self.at.score as f32 + if self.at.left == 0 { PRIZE * self.layout.rules.scoring.take(1) as f32 } else { 0.0 }
    }

    fn has_won(&self, _: Seat) -> bool {
        self.at.left == 0
    }
}

/// With every card face up there is nothing to guess, and the solver plays on from each move.
fn appraise_open(view: &View<'_>, layout: &Layout, mind: &mut Mind<'_>) -> Option<Appraisal<Move>> {
    let first = shortest(layout, view.position()).first().copied();
    let others = moves::legal(view).filter(|&choice| Some(choice) != first);
    let candidates = first.into_iter().chain(others).map(|choice| (choice, 0.0)).collect();
    let margin = Margin { standard_errors: 0.0, points: f64::INFINITY, trust: 0.0 };
    Trials { candidates, also: None, samples: 1, margin, unit: "cards cleared, less a hundredth for each move" }.run(
        mind,
        |_, moves, sums| {
            for (&choice, sum) in moves.iter().zip(sums) {
                let after = layout.after(view.position(), choice);
                let line = shortest(layout, &after);
                let takes = line.iter().filter(|&&step| step != Move::Draw).count();
                let points = (layout.cleared(&after) + takes) as f32 - line.len() as f32 / 100.0;
                *sum += Takings::of(points, takes == after.left.count_ones() as usize);
            }
        },
    )
}

pub fn appraise(view: &View<'_>, also: Option<Move>, mind: &mut Mind<'_>) -> Option<Appraisal<Move>> {
    if let Some(layout) = view.layout().filter(|_| view.rules().open) {
        return appraise_open(view, layout, mind);
    }
    let (at, places) = (*view.position(), view.places());
    let in_sight: CardSet = each(at.uncovered).filter_map(|place| view.card(place)).collect();
    let mut hidden: ArrayVec<Card, 52> = (CardSet::DECK - view.discarded() - in_sight).iter().collect();
    let imagine = |hidden: &mut [Card], dice: &mut crate::cards::Dice| {
        dice.shuffle(hidden);
        let mut guesses = hidden.iter().map(|card| card.rank());
        let is_hidden = |index: usize| {
            if index < places { (at.left & !at.uncovered) >> index & 1 == 1 } else { index > places + at.drawn }
        };
        // The cards that have gone no longer matter.
        let rank = |index| {
            if is_hidden(index) {
                guesses.next().expect("there is an unseen card for each hidden place")
            } else {
                view.card(index).map_or(at.waste, |card| card.rank())
            }
        };
        Layout::of_ranks(view.rules(), (0..52).map(rank).collect())
    };
    let candidates = Imagined::new(&imagine(&mut hidden, mind.dice()), at).ranked(&WEIGHTS);
    let samples = if candidates.len() == 1 {
        SAMPLES_WITHOUT_CHOICE
    } else {
        WORK_A_MOVE / (at.left.count_ones() as usize + 6) / candidates.len()
    };

    let unit = if view.rules().scoring.take(1) == 1 {
        "points, with 1,000 for a win"
    } else {
        "points, with 100,000 for a win"
    };
    let mut guesses = mind.recorder();
    let appraisal = Trials { candidates, also, samples, margin: MARGIN, unit }.run(mind, |dice, moves, sums| {
        let layout = imagine(&mut hidden, dice);
        guesses.note(|| whereabouts(&hidden, &at));
        let deal = Imagined::new(&layout, at);
        for (&choice, sum) in moves.iter().zip(sums) {
            *sum += deal.try_out(&WEIGHTS, choice);
        }
    })?;
    let guessing = Guessing {
        subject: Subject::Ranks,
        clue: "Nothing hints at where an unseen card lies, so each guess is a plain shuffle of them.",
    };
    Some(appraisal.with_guesses(guesses, guessing, |cards| cards.ranks().into()))
}

/// Of the unseen cards as they were dealt: those face down in the peaks, the next of the stock, and the rest of it.
fn whereabouts(hidden: &[Card], at: &Position) -> Vec<CardSet> {
    let (face_down, stock) = hidden.split_at((at.left & !at.uncovered).count_ones() as usize);
    let (next, rest) = stock.split_at(stock.len().min(1));
    [face_down, next, rest].map(|cards| cards.iter().copied().collect()).into()
}

#[cfg(feature = "tuner")]
pub const COURSE: crate::engine::expert::tuner::Course = crate::engine::expert::tuner::Course {
    layout: LAYOUT,
    temperature: 12.0,
    steps: 3000,
    lesson: |gradient, weights, dice| {
        let mut ranks: ArrayVec<Rank, 52> = CardSet::DECK.iter().map(|card| card.rank()).collect();
        dice.shuffle(&mut ranks);
        let layout = Layout::of_ranks(&Default::default(), ranks);
        gradient.practise(Imagined::new(&layout, layout.start()), weights, dice);
    },
};
