//! Judging the humans' decisions once a deal is over, on a thread that no key or bot waits for.

use std::{collections::BTreeSet, sync::mpsc, thread, time::Duration};

use jiff::Timestamp;

use super::{Saving, Table, Tabled, exercise::mistake_record};
use crate::{
    cards::Seed,
    engine::{
        Bots, Cancel, Cursor, Deal, Game, MatchId, Seat, SeatSet, Seating, THINKING_STACK,
        expert::{self, Judgement},
    },
    store::{DealGrades, Grades, Store},
};

type Task = Box<dyn FnOnce() + Send>;

/// It belongs to the process, so its work outlives the table. It takes one deal at a time, and so one core at most.
#[derive(Clone)]
pub struct Grader(mpsc::Sender<Task>);

impl Grader {
    /// `None` if the system has no thread to give.
    pub fn start() -> Option<Self> {
        let (tasks, inbox) = mpsc::channel::<Task>();
        let serve = move || {
            for task in inbox {
                task();
            }
        };
        thread::Builder::new().stack_size(THINKING_STACK).spawn(serve).ok().map(|_| Self(tasks))
    }

    fn queue(&self, task: impl FnOnce() + Send + 'static) {
        // The thread ends only when every sender is dropped.
        let _ = self.0.send(Box::new(task));
    }

    /// Waits for all that is queued, but no longer than this.
    pub fn wait(&self, at_most: Duration) {
        let (done, wait) = mpsc::channel::<()>();
        self.queue(move || drop(done));
        // It returns when the sender is dropped, or the time is up.
        let _ = wait.recv_timeout(at_most);
    }
}

/// Which moves of the match the humans chose themselves.
#[derive(Default)]
pub(super) struct OwnMoves {
    /// Those before it came with a setup or a recording.
    from: Option<Cursor>,
    /// The deal whose only help has been hints, and the moves that had one.
    hinted: Option<(usize, BTreeSet<usize>)>,
}

impl OwnMoves {
    pub fn note_move(&mut self, at: Cursor) {
        self.from = Some(self.from.map_or(at, |from| from.min(at)));
    }

    pub fn note_hint(&mut self, at: Cursor, is_first_help: bool) {
        match &mut self.hinted {
            Some((deal, moves)) if *deal == at.deal => _ = moves.insert(at.moves),
            hinted => *hinted = is_first_help.then(|| (at.deal, BTreeSet::from([at.moves]))),
        }
    }

    /// An undo or a sight of hidden cards bears on every move of the deal.
    pub fn note_other_help(&mut self) {
        self.hinted = None;
    }
}

/// One human's part in a deal that has just ended.
struct Part<G: Game> {
    deal: Deal<G>,
    seed: Seed,
    id: MatchId,
    number: usize,
    at: Timestamp,
    seat: Seat,
    seats: Vec<Seating>,
    first_own_move: usize,
    /// The moves that had help. `None` stands for all.
    aided: Option<BTreeSet<usize>>,
}

impl<G: Game> Part<G> {
    fn judgements(&self) -> Vec<Judgement<G::Move>> {
        let dice = self.deal.standing.deals_played as u64;
        let mut judgements = expert::review(&self.deal, SeatSet::of(self.seat), self.seed, dice, &Cancel::default());
        judgements.retain(|judgement| judgement.index >= self.first_own_move);
        judgements
    }

    /// Enters the grades in the record, and keeps the mistakes to be practised.
    fn keep(&self, judgements: &[Judgement<G::Move>], store: &Store) {
        for mistake in judgements.iter().filter(|it| it.is_mistake()) {
            let (deal, seats) = (self.deal.rewound(mistake.index + 1), self.seats.clone());
            store.keep_mistake(G::INFO.key, move || mistake_record(&deal, &seats));
        }
        let is_unaided = |it: &&Judgement<_>| self.aided.as_ref().is_some_and(|aided| !aided.contains(&it.index));
        let grades: Grades = judgements.iter().filter(is_unaided).map(|it| it.grade).collect();
        if grades != Grades::default() {
            store.keep_grades(DealGrades {
                game: G::INFO.key.to_owned(),
                id: self.id.clone(),
                deal: self.number,
                seat: self.seat.index(),
                name: self.seats[self.seat.index()].name.clone(),
                at: self.at,
                grades,
            });
        }
    }
}

impl<G: Tabled> Table<G> {
    /// Has the deal at the cursor judged, if it has ended and counts in the record.
    pub(super) fn grade_deal(&self) {
        let (Some(grader), Saving::EveryMove(_)) = (&self.services.grader, &self.saving) else { return };
        let played = &self.current_match;
        let number = played.cursor().deal;
        let Some(stamp) = played.provenance.own_stamp(number).filter(|_| G::Bots::EXPERT.is_some()) else { return };
        let aided = match &self.own_moves.hinted {
            Some((deal, moves)) if *deal == number => Some(moves.clone()),
            _ if played.helped.contains(&number) => None,
            _ => Some(BTreeSet::new()),
        };
        for seat in played.locals().iter() {
            let part = Part {
                deal: played.now().clone(),
                seed: played.seed,
                id: played.provenance.id.clone(),
                number,
                at: stamp.at,
                seat,
                seats: played.seats.clone(),
                first_own_move: self.own_moves.from.filter(|from| from.deal == number).map_or(0, |from| from.moves),
                aided: aided.clone(),
            };
            let store = self.services.store.clone();
            grader.queue(move || part.keep(&part.judgements(), &store));
        }
    }
}
