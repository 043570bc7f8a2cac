//! Playing a reviewed deal again, from one of its decisions.

use super::{Exercise, Tutoring};
use crate::{
    engine::{Match, Notation},
    table::{Scene, Table, Tabled, seating::with_one_human},
};

pub(in crate::table) struct Retry {
    moves_before: usize,
    first_choice: String,
    first_score: i64,
}

impl<G: Tabled> Table<G> {
    /// The seat to act plays on from the cursor, in a deal that is recorded to its end.
    pub(in crate::table) fn retry(&self) -> Option<Self> {
        let (position, played) = (self.current_match.now(), self.current_match.move_ahead()?);
        let retry = Retry {
            moves_before: position.moves().len(),
            first_choice: G::Notation::label(&position.actor_view()?, played.choice),
            first_score: self.current_match.deals()[self.current_match.cursor().deal].outcome()?.scores[played.seat],
        };
        let alone = Match::new(self.current_match.seats.clone(), self.current_match.seed, position.clone());
        Some(Self::for_exercise(with_one_human(&alone, played.seat), Exercise::Retry(retry), &self.services))
    }
}

impl Retry {
    pub(super) fn tutoring<G: Tabled>(&self, scene: &Scene<'_, G>) -> Tutoring {
        let first = G::points(scene, self.first_score);
        let text = match scene.outcome() {
            Some(outcome) => {
                format!("This time {}. The first time {first}.", G::points(scene, outcome.scores[scene.viewer()]))
            }
            None if scene.cursor().moves == self.moves_before => {
                format!("You chose {} here, and ended on {first}.", self.first_choice)
            }
            None => format!("To beat: {first}. This try does not count."),
        };
        Tutoring { title: "Second try".into(), paragraphs: vec![text], ..Tutoring::default() }
    }
}
