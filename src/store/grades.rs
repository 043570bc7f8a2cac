//! How well each human chose in each deal. It is known only after the deal is in the journal, so it has its own file.

use std::{io, ops::AddAssign};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Home, jsonl, lock};
use crate::engine::{MatchId, expert::Grade};

const FILE: &str = "grades.jsonl";

/// How many decisions had each grade, from the best to the worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grades(pub [u32; Grade::ALL.len()]);

impl Grades {
    pub fn of(self, grade: Grade) -> u64 {
        self.0[grade as usize].into()
    }

    pub fn moves(self) -> u64 {
        self.0.into_iter().map(u64::from).sum()
    }

    /// `None` if no move was graded.
    pub fn share(self, grade: Grade) -> Option<f32> {
        (self.moves() > 0).then(|| self.of(grade) as f32 / self.moves() as f32)
    }
}

impl AddAssign for Grades {
    fn add_assign(&mut self, more: Self) {
        for (count, more) in self.0.iter_mut().zip(more.0) {
            *count = count.saturating_add(more);
        }
    }
}

impl FromIterator<Grade> for Grades {
    fn from_iter<I: IntoIterator<Item = Grade>>(grades: I) -> Self {
        let mut counts = Self::default();
        for grade in grades {
            counts.0[grade as usize] += 1;
        }
        counts
    }
}

/// A line of the file: the decisions that one seat made unaided in one deal.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DealGrades {
    pub game: String,
    #[serde(rename = "match")]
    pub id: MatchId,
    pub deal: usize,
    pub seat: usize,
    pub name: String,
    pub at: Timestamp,
    pub grades: Grades,
}

impl DealGrades {
    /// Whatever cannot be read is told of in `faults`.
    pub fn read_all(home: &Home, faults: &mut Vec<String>) -> Vec<Self> {
        jsonl::read_all(home, FILE, |line| line, faults)
    }
}

pub(super) fn append(home: &Home, line: &DealGrades) -> io::Result<()> {
    let _held = lock::wait_for(&home.record_lock())?;
    jsonl::append(&home.0.join(FILE), &serde_json::to_string(line)?)
}
