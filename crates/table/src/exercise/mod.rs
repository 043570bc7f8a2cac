//! Tables that are there for more than a match: a lesson, a second try, a past mistake, and the deal of the day.

mod daily;
mod lesson;
mod practice;
mod retry;

use crate::Kind;
pub use daily::Daily;
use engine::cards::CardSet;
pub use lesson::Lesson;
pub use practice::Practice;
pub(super) use practice::mistake_record;
pub use retry::Retry;

use super::Scene;

/// What an exercise has to say just now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tutoring {
    pub title: String,
    pub paragraphs: Vec<String>,
    /// Those that it speaks of.
    pub cards: CardSet,
    /// It takes the place of the table's own.
    pub prompt: Option<String>,
}

/// Where Enter leads when an exercise has come to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// A match that counts, against the same opponents.
    RealMatch,
    NextPosition,
    /// To where the exercise was opened from.
    Back,
}

impl Scene<'_> {
    pub fn tutoring(&self) -> Option<Tutoring> {
        match self.kind {
            Kind::Lesson(lesson) => Some(lesson.tutoring(self)),
            Kind::Retry(retry) => Some(retry.tutoring(self)),
            Kind::Practice(practice) => Some(practice.tutoring()),
            kind => kind.daily()?.tutoring(self),
        }
    }

    /// The line to send to friends, once the deal of the day is over.
    pub fn line_to_share(&self) -> Option<String> {
        self.kind.daily()?.line_to_share(self)
    }

    pub fn sequel(&self) -> Option<Sequel> {
        let is_scored = self.stage == super::Stage::Sheet;
        match self.kind {
            Kind::Lesson(lesson) => (is_scored && lesson.is_last_deal(self.cursor())).then_some(Sequel::RealMatch),
            Kind::Retry(_) => is_scored.then_some(Sequel::Back),
            Kind::Practice(practice) => practice.sequel(),
            _ => None,
        }
    }

    pub fn is_practice(&self) -> bool {
        matches!(self.kind, Kind::Practice(_))
    }

    /// Whether nothing that is played here is saved.
    pub fn is_exercise(&self) -> bool {
        self.kind.is_exercise()
    }
}
