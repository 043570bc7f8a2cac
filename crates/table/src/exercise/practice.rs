//! Past mistakes as positions to solve. Each comes back until it is got right at the first try, with no hint.

use std::collections::VecDeque;
use std::io;
use std::path::PathBuf;

use super::{AfterExercise, Drill, Tutoring};
use crate::seating::with_one_human;
use crate::store::Store;
use crate::{ClientId, DecisionJob, Kind, Services, Table, TableGame};
use engine::expert::Grade;
use engine::record::Heading;
use engine::text::count;
use engine::{AnyDeal, AnyGame, Match, Seating, record, text};

/// The deal as a log record that ends with the mistake.
pub(crate) fn mistake_record(deal: &dyn AnyDeal, seats: &[Seating]) -> io::Result<String> {
    let players: Vec<String> = seats.iter().map(|seat| seat.player.to_string()).collect();
    let names: Vec<String> = seats.iter().map(|seat| seat.name.clone()).collect();
    record::line(&Heading { players: &players, seated: seats, names: Some(&names), ..Heading::default() }, deal)
}

/// The deal ends with the mistake.
pub fn keep_for_practice(store: &Store, deal: Box<dyn AnyDeal>, seats: Vec<Seating>) {
    store.keep_mistake(deal.game().info().key, move || mistake_record(&*deal, &seats));
}

struct Position {
    /// A drill's position has no file.
    file: Option<PathBuf>,
    /// Its cursor is before the mistake.
    table: Match,
}

impl Position {
    fn read(game: &dyn AnyGame, file: PathBuf, line: &str) -> Option<Self> {
        let mut table = game.read_record(line).ok()?;
        table.title = "practice".into();
        if !table.step_back() {
            return None;
        }
        table.cut();
        Some(Self { file: Some(file), table })
    }

    fn name(&self) -> Option<&str> {
        Some(&self.table.seats[self.table.now().turn()?.index()].name)
    }

    fn seated(&self) -> Match {
        with_one_human(&self.table, self.table.now().turn().unwrap_or_default())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Attempt {
    Open,
    /// A move has been given, and the expert is weighing it.
    Weighed,
    Right,
    Wrong,
    Hinted,
}

pub struct Practice {
    current: Position,
    waiting: VecDeque<Position>,
    attempt: Attempt,
    /// The current position's, from 1.
    place: usize,
    solved: usize,
    /// Files that hold no position. They are left as they are.
    damaged: usize,
    /// It deals the positions, in place of those that wait.
    drill: Option<Box<Drill>>,
}

#[derive(Debug, thiserror::Error)]
pub enum NoPractice {
    #[error("there is nothing to practise at {0}: mistakes in the deals that you finish come here")]
    NoMistakes(&'static str),
    #[error("there is nothing to practise at {0} but {files} in the folder practice", files = count(*.1, "damaged file"))]
    Damaged(&'static str, usize),
}

impl Practice {
    /// The mistakes of the people whose names pass, the oldest first.
    pub fn open(game: &dyn AnyGame, store: &Store, is_wanted: impl Fn(&str) -> bool) -> Result<Self, NoPractice> {
        let files = store.mistakes(game.info().key);
        let all = files.len();
        let read = |(file, line): (PathBuf, Option<String>)| Position::read(game, file, &line?);
        let mut waiting: VecDeque<Position> = files.into_iter().filter_map(read).collect();
        let damaged = all - waiting.len();
        waiting.retain(|position| position.name().is_some_and(&is_wanted));
        match waiting.pop_front() {
            Some(current) => {
                Ok(Self { current, waiting, attempt: Attempt::Open, place: 1, solved: 0, damaged, drill: None })
            }
            None if damaged > 0 => Err(NoPractice::Damaged(game.info().title, damaged)),
            None => Err(NoPractice::NoMistakes(game.info().title)),
        }
    }

    pub(super) fn after_exercise(&self) -> Option<AfterExercise> {
        let is_settled = !matches!(self.attempt, Attempt::Open | Attempt::Weighed);
        let is_last = self.waiting.is_empty() && self.drill.is_none();
        is_settled.then_some(if is_last { AfterExercise::Back } else { AfterExercise::NextPosition })
    }

    pub(super) fn tutoring(&self) -> Tutoring {
        if let Some(drill) = &self.drill {
            return drill.tutoring(self.place, self.after_exercise().is_some());
        }
        let all = self.place + self.waiting.len();
        let verdict = match self.attempt {
            Attempt::Open | Attempt::Weighed => None,
            Attempt::Right => Some("Right. This one is done with."),
            Attempt::Wrong => Some("Not yet. This one will come back."),
            Attempt::Hinted => Some("That was a hint, so this one will come back."),
        };
        let tally = format!(" That was the last: {} of {all} right.", self.solved);
        let mut paragraphs = Vec::new();
        if verdict.is_none() {
            paragraphs.push("You once went wrong here. Find a better move.".into());
        }
        if verdict.is_none() && self.place == 1 && self.damaged > 0 {
            paragraphs.push(text!("Left out as damaged: {} in the folder practice.", count(self.damaged, "file")));
        }
        Tutoring {
            title: format!("Practice {} of {all}", self.place),
            paragraphs,
            prompt: verdict.map(|verdict| text!("{verdict}{}", if self.waiting.is_empty() { &tally } else { "" })),
            ..Tutoring::default()
        }
    }
}

impl Table {
    pub fn practise(game: &'static dyn TableGame, practice: Practice, services: &Services) -> Self {
        let position = practice.current.seated();
        Self::new(game, Kind::Practice(practice), position, services)
    }

    pub fn drill(game: &'static dyn TableGame, drill: Drill, services: &Services) -> Self {
        let current = Position { file: None, table: drill.position().clone() };
        let (waiting, attempt) = (VecDeque::new(), Attempt::Open);
        Self::practise(
            game,
            Practice { current, waiting, attempt, place: 1, solved: 0, damaged: 0, drill: Some(Box::new(drill)) },
            services,
        )
    }

    /// Only the first move or hint at a position counts.
    pub(crate) fn note_attempt(&mut self, is_answer: bool) {
        if let Kind::Practice(practice) = &mut self.kind
            && practice.attempt == Attempt::Open
        {
            practice.attempt = if is_answer { Attempt::Weighed } else { Attempt::Hinted };
        }
    }

    /// Marks the answer, once the expert has weighed it.
    pub(crate) fn mark_attempt(&mut self) {
        let Kind::Practice(practice) = &mut self.kind else { return };
        let advice = match &self.viewpoints[ClientId::OWNER.0].hint {
            _ if practice.attempt != Attempt::Weighed => return,
            DecisionJob::Pending(_) => return,
            DecisionJob::Ready(decision) => decision.advice.as_ref(),
            DecisionJob::Idle | DecisionJob::Failed(_) => None,
        };
        practice.attempt = match advice.and_then(|advice| Some(advice.grade(advice.asked_about()?))) {
            Some(Grade::Best | Grade::Good) => Attempt::Right,
            Some(Grade::Slip | Grade::Mistake) => Attempt::Wrong,
            None => Attempt::Open,
        };
        if let Some((drill, advice)) = practice.drill.as_mut().zip(advice) {
            drill.mark(advice);
        }
        if let (Attempt::Right, Some(file)) = (practice.attempt, &practice.current.file) {
            practice.solved += 1;
            self.services.store.drop_mistake(file.clone());
        }
    }

    pub(crate) fn next_position(&mut self) {
        let Kind::Practice(practice) = &mut self.kind else { return };
        let dealt = practice.drill.as_mut().map(|drill| Position { file: None, table: drill.deal().clone() });
        let Some(next) = dealt.or_else(|| practice.waiting.pop_front()) else { return };
        self.current_match = next.seated();
        practice.current = next;
        practice.attempt = Attempt::Open;
        practice.place += 1;
        self.start_over();
    }
}
