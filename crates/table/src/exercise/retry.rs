//! Playing a reviewed deal again, from one of its decisions.

use crate::Kind;
use engine::Match;

use super::Tutoring;
use crate::Scene;
use crate::Table;
use crate::seating::with_one_human;

pub struct Retry {
    moves_before: usize,
    first_choice: String,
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
    pub(super) fn tutoring(&self, scene: &Scene<'_>) -> Tutoring {
        let first = scene.game.points(scene, self.first_score);
        let text = match scene.outcome() {
            Some(outcome) => {
                format!(
                    "This time {}. The first time {first}.",
                    scene.game.points(scene, outcome.scores[scene.viewer()])
                )
            }
            None if scene.cursor().moves == self.moves_before => {
                format!("You chose {} here, and ended on {first}.", self.first_choice)
            }
            None => format!("To beat: {first}. This try does not count."),
        };
        Tutoring { title: "Second try".into(), paragraphs: vec![text], ..Tutoring::default() }
    }
}
