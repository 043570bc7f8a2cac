//! Tables that are there for more than a match: a lesson, a second try, a past mistake, and the deal of the day.

mod daily;
mod lesson;
mod practice;
mod retry;

pub use daily::Daily;
pub use lesson::Lesson;
pub use practice::Practice;
pub(super) use practice::mistake_record;
use retry::Retry;

use super::{Mode, Saving, Scene, Services, Table, Tabled};
use crate::{
    cards::CardSet,
    engine::{Game, Match},
};

#[expect(clippy::large_enum_variant, reason = "a table has at most one")]
pub(super) enum Exercise<G: Game> {
    Lesson(Lesson<G>),
    Retry(Retry),
    Practice(Practice<G>),
    Daily(Daily),
}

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

impl Sequel {
    pub fn label(self) -> &'static str {
        match self {
            Self::RealMatch => "play for real",
            Self::NextPosition => "next position",
            Self::Back => "go back",
        }
    }
}

impl<G: Tabled> Table<G> {
    /// Nothing that is played here is saved, or counts in the record.
    fn for_exercise(position: Match<G>, exercise: Exercise<G>, services: &Services) -> Self {
        Self { exercise: Some(exercise), ..Self::new(position, Mode::Play, Saving::Never, services) }
    }
}

impl<G: Tabled> Scene<'_, G> {
    pub fn tutoring(&self) -> Option<Tutoring> {
        match self.exercise? {
            Exercise::Lesson(lesson) => Some(lesson.tutoring(self)),
            Exercise::Retry(retry) => Some(retry.tutoring(self)),
            Exercise::Practice(practice) => Some(practice.tutoring()),
            Exercise::Daily(daily) => daily.tutoring(self),
        }
    }

    /// The line to send to friends, once the deal of the day is over.
    pub fn line_to_share(&self) -> Option<String> {
        let Exercise::Daily(daily) = self.exercise? else { return None };
        daily.line_to_share(self)
    }
}

impl<G: Game> Scene<'_, G> {
    pub fn sequel(&self) -> Option<Sequel> {
        let is_scored = self.stage == super::Stage::Sheet;
        match self.exercise? {
            Exercise::Lesson(lesson) => (is_scored && lesson.is_last_deal(self.cursor())).then_some(Sequel::RealMatch),
            Exercise::Retry(_) => is_scored.then_some(Sequel::Back),
            Exercise::Practice(practice) => practice.sequel(),
            Exercise::Daily(_) => None,
        }
    }

    pub fn is_practice(&self) -> bool {
        matches!(self.exercise, Some(Exercise::Practice(_)))
    }

    /// Whether nothing that is played here is saved.
    pub fn is_exercise(&self) -> bool {
        !matches!(self.exercise, None | Some(Exercise::Daily(_)))
    }
}
