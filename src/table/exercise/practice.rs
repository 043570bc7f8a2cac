//! Past mistakes as positions to solve. Each comes back until it is got right at the first try, with no hint.

use std::{collections::VecDeque, io, path::PathBuf};

use super::{Exercise, Sequel, Tutoring};
use crate::{
    engine::{
        Deal, Game, Match, Seating,
        expert::Grade,
        record::{self, Heading, Origin},
        rules::HouseRules,
    },
    store::Store,
    table::{ClientId, Services, Table, Tabled, Thinking, seating::with_one_human},
    text::count,
};

/// The deal as a log record that ends with the mistake.
pub(in crate::table) fn mistake_record<G: Game>(deal: &Deal<G>, seats: &[Seating]) -> io::Result<String> {
    let players: Vec<String> = seats.iter().map(|seat| seat.player.to_string()).collect();
    let names: Vec<String> = seats.iter().map(|seat| seat.name.clone()).collect();
    let heading = Heading {
        has_all_orders: false,
        deal: 0,
        seed: None,
        players: &players,
        seated: seats,
        rules: &deal.rules.to_json(),
    };
    let mut line = Vec::new();
    record::export(&mut line, &heading, &Origin { names: Some(&names), ..Origin::default() }, deal)?;
    String::from_utf8(line).map_err(io::Error::other)
}

struct Position<G: Game> {
    file: PathBuf,
    /// Its cursor is before the mistake.
    table: Match<G>,
}

impl<G: Game> Position<G> {
    fn read(file: PathBuf, line: &str) -> Option<Self> {
        let mut table = record::read::<G>(line).ok()?;
        table.title = "practice".into();
        if !table.step_back() {
            return None;
        }
        table.cut();
        Some(Self { file, table })
    }

    fn name(&self) -> Option<&str> {
        Some(&self.table.seats[self.table.now().turn()?.index()].name)
    }

    fn seated(&self) -> Match<G> {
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

pub struct Practice<G: Game> {
    current: Position<G>,
    waiting: VecDeque<Position<G>>,
    attempt: Attempt,
    /// The current position's, from 1.
    place: usize,
    solved: usize,
    /// Files that hold no position. They are left as they are.
    damaged: usize,
}

#[derive(Debug, thiserror::Error)]
pub enum NoPractice {
    #[error("there is nothing to practise at {0}: mistakes in the deals that you finish come here")]
    NoMistakes(&'static str),
    #[error("there is nothing to practise at {0} but {files} in the folder practice", files = count(*.1, "damaged file"))]
    Damaged(&'static str, usize),
}

impl<G: Game> Practice<G> {
    /// The mistakes of the people whose names pass, the oldest first.
    pub fn open(store: &Store, is_wanted: impl Fn(&str) -> bool) -> Result<Self, NoPractice> {
        let files = store.mistakes(G::INFO.key);
        let all = files.len();
        let read = |(file, line): (PathBuf, Option<String>)| Position::read(file, &line?);
        let mut waiting: VecDeque<Position<G>> = files.into_iter().filter_map(read).collect();
        let damaged = all - waiting.len();
        waiting.retain(|position| position.name().is_some_and(&is_wanted));
        match waiting.pop_front() {
            Some(current) => Ok(Self { current, waiting, attempt: Attempt::Open, place: 1, solved: 0, damaged }),
            None if damaged > 0 => Err(NoPractice::Damaged(G::INFO.title, damaged)),
            None => Err(NoPractice::NoMistakes(G::INFO.title)),
        }
    }

    pub(super) fn sequel(&self) -> Option<Sequel> {
        let is_settled = !matches!(self.attempt, Attempt::Open | Attempt::Weighed);
        is_settled.then_some(if self.waiting.is_empty() { Sequel::Back } else { Sequel::NextPosition })
    }

    pub(super) fn tutoring(&self) -> Tutoring {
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
            paragraphs.push("You once went wrong here. Find a better move.".to_owned());
        }
        if verdict.is_none() && self.place == 1 && self.damaged > 0 {
            paragraphs.push(format!("Left out as damaged: {} in the folder practice.", count(self.damaged, "file")));
        }
        Tutoring {
            title: format!("Practice {} of {all}", self.place),
            paragraphs,
            prompt: verdict.map(|verdict| format!("{verdict}{}", if self.waiting.is_empty() { &tally } else { "" })),
            ..Tutoring::default()
        }
    }
}

impl<G: Tabled> Table<G> {
    pub fn practise(practice: Practice<G>, services: &Services) -> Self {
        Self::for_exercise(practice.current.seated(), Exercise::Practice(practice), services)
    }

    /// Only the first move or hint at a position counts.
    pub(in crate::table) fn note_attempt(&mut self, is_answer: bool) {
        if let Some(Exercise::Practice(practice)) = &mut self.exercise
            && practice.attempt == Attempt::Open
        {
            practice.attempt = if is_answer { Attempt::Weighed } else { Attempt::Hinted };
        }
    }

    /// Marks the answer, once the expert has weighed it.
    pub(in crate::table) fn mark_attempt(&mut self) {
        let Some(Exercise::Practice(practice)) = &mut self.exercise else { return };
        let counsel = match &self.viewpoints[ClientId::OWNER.0].hint {
            _ if practice.attempt != Attempt::Weighed => return,
            Thinking::Pending(_) => return,
            Thinking::Ready(decision) => decision.counsel.as_ref(),
            Thinking::Idle | Thinking::Failed(_) => None,
        };
        practice.attempt = match counsel.and_then(|counsel| Some(counsel.grade(counsel.valued(counsel.asked?)?))) {
            Some(Grade::Best | Grade::Good) => Attempt::Right,
            Some(Grade::Slip | Grade::Mistake) => Attempt::Wrong,
            None => Attempt::Open,
        };
        if practice.attempt == Attempt::Right {
            practice.solved += 1;
            self.services.store.drop_mistake(practice.current.file.clone());
        }
    }

    pub(in crate::table) fn next_position(&mut self) {
        let Some(Exercise::Practice(practice)) = &mut self.exercise else { return };
        let Some(next) = practice.waiting.pop_front() else { return };
        self.current_match = next.seated();
        practice.current = next;
        practice.attempt = Attempt::Open;
        practice.place += 1;
        self.start_over();
    }
}
