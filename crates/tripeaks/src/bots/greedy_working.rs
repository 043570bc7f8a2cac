//! Greedy's working: the idea, a step for each card that can be taken, and the move.

use crate::View;
use engine::cards::{Card, faces};
use engine::text::{Text, count};
use engine::{Working, text};

#[derive(Debug)]
pub struct Candidate {
    pub place: usize,
    /// The places of the longest run that it starts, its own first.
    pub run: Vec<usize>,
    pub freed: usize,
    /// Than all before it.
    pub is_better: bool,
}

#[derive(Debug)]
pub struct GreedyWorking {
    pub candidates: Vec<Candidate>,
    /// Those that are face up.
    pub cards: Vec<Option<Card>>,
    pub waste: Card,
    #[cfg(feature = "tui")]
    pub shape: &'static crate::shape::Shape,
    #[cfg(feature = "tui")]
    pub left: crate::shape::Places,
}

impl GreedyWorking {
    pub fn new(view: &View<'_>, candidates: Vec<Candidate>) -> Self {
        Self {
            candidates,
            cards: (0..view.places()).map(|place| view.card(place)).collect(),
            waste: view.waste(),
            #[cfg(feature = "tui")]
            shape: view.shape(),
            #[cfg(feature = "tui")]
            left: view.left(),
        }
    }

    pub fn tried_at(&self, step: usize) -> Option<&Candidate> {
        self.candidates.get(step.checked_sub(1)?)
    }

    pub fn best_at(&self, step: usize) -> Option<&Candidate> {
        self.candidates.iter().take(step).rfind(|candidate| candidate.is_better)
    }

    pub fn run_text(&self, candidate: &Candidate) -> Text {
        faces(candidate.run.iter().filter_map(|&place| self.cards[place]))
    }
}

impl Working for GreedyWorking {
    fn steps(&self) -> usize {
        self.candidates.len() + 2
    }

    fn sentence(&self, step: usize, _: &[&str]) -> Text {
        if step == 0 {
            return text!(
                "Greedy tries each card next in rank to {}, and takes the one that starts the longest run among the cards uncovered now.",
                self.waste
            );
        }
        let Some(best) = self.best_at(step) else {
            return text!("No card is next to {}. Its move: draw.", self.waste);
        };
        let leader = faces(self.cards[best.place]);
        let Some(tried) = self.tried_at(step) else {
            return text!("No card beats the run of {} that {leader} starts. Its move: take {leader}.", best.run.len());
        };
        let verdict = if tried.is_better {
            "the best so far".into()
        } else if tried.run.len() < best.run.len() {
            text!("{leader} has a longer run")
        } else if tried.freed < best.freed {
            text!("{leader} runs as far and uncovers more")
        } else {
            text!("a tie, which goes to {leader} for its lower place")
        };
        text!(
            "{} starts a run of {} ({}) and uncovers {}: {verdict}.",
            faces(self.cards[tried.place]),
            tried.run.len(),
            self.run_text(tried),
            count(tried.freed, "card")
        )
    }
}
