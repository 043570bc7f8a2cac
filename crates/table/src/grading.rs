//! Judging the humans' decisions once a deal is over, on a thread that no key or bot waits for.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::Table;
use super::exercise::{keep_for_practice, mistake_record};
use crate::store::{DealGrades, Grades, Store, Ungraded};
use engine::expert::Judgement;
use engine::{AnyDeal, AnyGame, Cancel, Cursor, Seat, SeatSet, Seating, THINKING_STACK, expert};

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

    pub fn queue(&self, task: impl FnOnce() + Send + 'static) {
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
    /// The moves before this cursor came with a setup or a recording.
    from: Option<Cursor>,
    /// The deal whose only help has been hints, and the moves that had one.
    hinted: Option<(usize, BTreeSet<usize>)>,
    /// Every position since the table was opened that had a hint.
    pub with_hints: BTreeSet<Cursor>,
}

impl OwnMoves {
    pub fn note_move(&mut self, at: Cursor) {
        self.from = Some(self.from.map_or(at, |from| from.min(at)));
        // After an undo, the later positions are other ones.
        self.with_hints.retain(|&hinted| hinted <= at);
    }

    pub fn note_hint(&mut self, at: Cursor, is_first_help: bool) {
        self.with_hints.insert(at);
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

/// Grades a part that an earlier run left in this file.
pub fn grade_left_part(game: &dyn AnyGame, part: &Ungraded, file: PathBuf, store: &Store) -> Result<(), String> {
    let played = game.read_record(&part.record).map_err(|cause| cause.to_string())?;
    if part.line.seat >= played.seats.len() {
        return Err(format!("it has no seat {}", part.line.seat));
    }
    grade(part, played.now(), &played.seats, file, store);
    Ok(())
}

/// Enters the grades in the record, and keeps the mistakes to be practised.
fn grade(part: &Ungraded, deal: &dyn AnyDeal, seats: &[Seating], file: PathBuf, store: &Store) {
    let seat = SeatSet::of(Seat::new(part.line.seat));
    let mut judgements = expert::review(deal, seat, &Cancel::default());
    judgements.retain(|judgement| judgement.index >= part.first_own_move);
    for mistake in judgements.iter().filter(|it| it.is_mistake()) {
        keep_for_practice(store, deal.rewound(mistake.index + 1), seats.to_vec());
    }
    let is_unaided = |it: &&Judgement| part.aided.as_ref().is_some_and(|aided| !aided.contains(&it.index));
    let grades = judgements.iter().filter(is_unaided).map(|it| it.grade).collect();
    store.keep_grades(DealGrades { grades, ..part.line.clone() }, file);
}

impl Table {
    /// Has the deal at the cursor judged, if it has ended and counts in the record.
    pub(super) fn grade_deal(&mut self) {
        let number = self.current_match.cursor().deal;
        let provenance = &self.current_match.provenance;
        let (Some(stamp), Some(_)) = (provenance.own_stamp(number), self.kind.autosave()) else { return };
        let at = stamp.at;
        if self.services.store.was_seen(&provenance.id, number) {
            self.mark_helped(number);
        }
        let Some(grader) = self.services.grader.as_ref().filter(|_| self.game.has_expert()) else { return };
        let played = &self.current_match;
        // Writing a record to memory cannot fail.
        let Ok(record) = mistake_record(played.now(), &played.seats) else { return };
        let aided = match &self.own_moves.hinted {
            Some((deal, moves)) if *deal == number => Some(moves.clone()),
            _ if played.helped.contains(&number) => None,
            _ => Some(BTreeSet::new()),
        };
        for seat in played.locals().iter() {
            let part = Ungraded {
                line: DealGrades {
                    game: self.game.info().key.to_owned(),
                    id: played.provenance.id.clone(),
                    deal: number,
                    seat: seat.index(),
                    name: played.seats[seat.index()].name.clone(),
                    at,
                    grades: Grades::default(),
                },
                record: record.clone(),
                first_own_move: self.own_moves.from.filter(|from| from.deal == number).map_or(0, |from| from.moves),
                aided: aided.clone(),
            };
            let (deal, seats, store) = (played.now().boxed(), played.seats.clone(), self.services.store.clone());
            let file = store.keep_ungraded(part.clone());
            grader.queue(move || grade(&part, &*deal, &seats, file, &store));
        }
    }
}
