//! Tables that are there for more than a match: a lesson, a second try, a past mistake, a drill, and the deal of the day.

mod daily;
mod drill;
mod lesson;
mod practice;

use crate::seating::with_one_human;
use crate::{Kind, Scene, Table};
pub use daily::Daily;
pub use drill::Drill;
use engine::cards::CardSet;
use engine::text::Text;
use engine::{Match, text};
pub use lesson::Lesson;
pub(super) use practice::mistake_record;
pub use practice::{Practice, keep_for_practice};

/// What an exercise has to say just now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tutoring {
    pub title: String,
    pub paragraphs: Vec<Text>,
    /// The cards that it speaks of.
    pub cards: CardSet,
    /// It takes the place of the table's own.
    pub prompt: Option<Text>,
}

/// Where Enter leads when an exercise has come to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterExercise {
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

    pub fn after_exercise(&self) -> Option<AfterExercise> {
        let is_scored = self.stage == super::Stage::Sheet;
        match self.kind {
            Kind::Lesson(lesson) => {
                (is_scored && lesson.is_last_deal(self.cursor())).then_some(AfterExercise::RealMatch)
            }
            Kind::Retry(_) => is_scored.then_some(AfterExercise::Back),
            Kind::Practice(practice) => practice.after_exercise(),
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

pub struct Retry {
    moves_before: usize,
    first_choice: Text,
    first_score: i64,
}

impl Table {
    /// The seat to act plays on from the cursor, in a deal that is recorded to its end.
    pub(crate) fn retry(&self) -> Option<Self> {
        let (position, played) = (self.current_match.now(), self.current_match.move_ahead()?);
        let retry = Retry {
            moves_before: position.moves_made(),
            first_choice: position.label(played.seat.into(), &played.choice),
            first_score: self.current_match.deals()[self.current_match.cursor().deal].outcome()?.scores[played.seat],
        };
        let alone = Match::new(self.current_match.seats.clone(), self.current_match.seed, position.boxed());
        Some(Self::new(self.game, Kind::Retry(retry), with_one_human(&alone, played.seat), &self.services))
    }
}

impl Retry {
    fn tutoring(&self, scene: &Scene<'_>) -> Tutoring {
        let first = scene.game.points(scene, self.first_score);
        let text = match scene.outcome() {
            Some(outcome) => {
                text!("This time {}. The first time {first}.", scene.game.points(scene, outcome.scores[scene.viewer()]))
            }
            None if scene.cursor().moves == self.moves_before => {
                text!("You chose {} here, and ended on {first}.", self.first_choice)
            }
            None => text!("To beat: {first}. This try does not count."),
        };
        Tutoring { title: "Second try".into(), paragraphs: vec![text], ..Tutoring::default() }
    }
}
