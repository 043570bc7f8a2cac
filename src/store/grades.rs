//! How well each human chose in each deal. It is known only after the deal is in the journal, so it has its own file.

use std::io;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Home, jsonl, lock};
use crate::engine::{MatchId, expert::Grade};

const FILE: &str = "grades.jsonl";

/// How many decisions had each grade, from the best to the worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grades(pub [u32; Grade::ALL.len()]);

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

pub(super) fn append(home: &Home, line: &DealGrades) -> io::Result<()> {
    let _held = lock::wait_for(&home.locks().join("record"))?;
    jsonl::append(&home.0.join(FILE), &serde_json::to_string(line)?)
}
