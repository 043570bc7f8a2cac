//! Greedy's working: the idea, a step for each card that can be taken, and the move.

use crate::View;
use engine::cards::{Card, faces};
use engine::text::{Text, count};
use engine::{Part, Working, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    Run,
    Uncover,
    Highest,
}

impl Selection {
    /// The greatest is taken, and among equals the lowest place, which is the highest on the peaks.
    pub fn rank(self, run: usize, freed: usize) -> [usize; 2] {
        match self {
            Self::Run => [run, freed],
            Self::Uncover => [freed, run],
            Self::Highest => [0, 0],
        }
    }

    /// Completes "the card that …".
    fn words(self) -> &'static str {
        match self {
            Self::Run => "starts the longest run in sight",
            Self::Uncover => "uncovers most",
            Self::Highest => "lies highest on the peaks",
        }
    }
}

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
    selection: Selection,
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
    pub fn new(view: &View<'_>, selection: Selection, candidates: Vec<Candidate>) -> Self {
        Self {
            selection,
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
                "Greedy tries each card next in rank to {}, and takes the one that {}.",
                self.waste,
                self.selection.words()
            );
        }
        let Some(best) = self.best_at(step) else {
            return text!("No card is next to {}. Its move: draw.", self.waste);
        };
        let leader = faces(self.cards[best.place]);
        let Some(tried) = self.tried_at(step) else {
            return text!("Of the cards that fit, {leader} {}. Its move: take {leader}.", self.selection.words());
        };
        let verdict = match self.selection {
            _ if tried.is_better => "the best so far".into(),
            Selection::Highest => text!("{leader} lies higher, or as high and to the left"),
            Selection::Uncover if tried.freed < best.freed => text!("{leader} uncovers more"),
            _ if tried.run.len() < best.run.len() => text!("{leader} has a longer run"),
            _ if tried.freed < best.freed => text!("{leader} runs as far and uncovers more"),
            _ => text!("a tie, which goes to {leader} for its lower place"),
        };
        text!(
            "{} starts a run of {} ({}) and uncovers {}: {verdict}.",
            faces(self.cards[tried.place]),
            tried.run.len(),
            self.run_text(tried),
            count(tried.freed, "card")
        )
    }

    fn parts(&self) -> Option<[Text; 5]> {
        Some([
            "the uncovered cards".into(),
            text!("the card that {}", self.selection.words()),
            text!("a card must be next in rank to {}", self.waste),
            "the cards taken so far, and a draw where none fits".into(),
            "clear the peaks".into(),
        ])
    }

    fn part_at(&self, step: usize) -> Option<Part> {
        Some(match self.tried_at(step) {
            Some(_) => Part::Selection,
            None if step == 0 => Part::Feasibility,
            None => Part::Solution,
        })
    }
}
