//! How well each human chose in each deal. It is known only after the deal is in the journal, so it has its own file.

use std::collections::BTreeSet;
use std::io;
use std::ops::AddAssign;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::home::entries_of;
use super::writer::{Subject, WriteError};
use super::{Home, Store, jsonl, lock, mistakes, write_whole};
use engine::expert::Grade;
use engine::file::SIZE_LIMIT;
use engine::{MatchId, text};

const FILE: &str = "grades.jsonl";
const UNGRADED: &str = "ungraded";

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

/// One human's part in a finished deal. It has a file until it is graded, so that a quit loses no grades.
#[derive(Clone, Serialize, Deserialize)]
pub struct Ungraded {
    /// Its grades are still empty.
    pub line: DealGrades,
    /// The deal, as a log record.
    pub record: String,
    pub first_own_move: usize,
    /// The moves that had help. `None` stands for all.
    pub aided: Option<BTreeSet<usize>>,
}

impl Ungraded {
    pub fn read(file: &Path) -> io::Result<Self> {
        Ok(serde_json::from_str(&text::read_file(file, SIZE_LIMIT).map_err(io::Error::other)?)?)
    }
}

impl Store {
    /// Gives the file in which it waits.
    pub fn keep_ungraded(&self, part: Ungraded) -> PathBuf {
        // The names sort by time, since a deal is graded as it was first played.
        let name = format!("{:020}-{:08x}.json", Timestamp::now().as_nanosecond(), rand::random::<u32>());
        let file = self.home.0.join(UNGRADED).join(name);
        let path = file.clone();
        self.add_to_record(move || write_whole(&path, &serde_json::to_string(&part)?));
        file
    }

    /// The oldest first.
    pub fn ungraded(&self) -> Vec<PathBuf> {
        let is_part = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "json");
        let mut files: Vec<_> = entries_of(&self.home.0.join(UNGRADED)).filter(is_part).collect();
        files.sort();
        files
    }

    /// Enters the grades, if any move had one, and deletes the file in which the deal waited.
    pub fn keep_grades(&self, line: DealGrades, file: PathBuf) {
        let home = self.home.clone();
        self.add_to_record(move || {
            if line.grades != Grades::default() {
                let _held = lock::wait_for(&home.record_lock())?;
                jsonl::append(&home, FILE, &serde_json::to_string(&line)?)?;
            }
            mistakes::remove(&file)
        });
    }

    /// The warning stands while the file is there. Another copy may have graded it meanwhile.
    pub fn warn_of_ungraded(&self, file: PathBuf, cause: String) {
        let fault = format!("{}: {cause}. Delete that file", file.display());
        let check = move || if file.exists() { Err(WriteError::Ungraded(fault.clone())) } else { Ok(()) };
        self.writer.write(Subject::fresh(Subject::Addition), check);
    }
}
