//! The working of a level below the expert: how it went about the move, and how each candidate seemed.

use crate::text::{Text, count};
use crate::{Working, text};

/// Of more candidates, only those that seemed best are told.
const MOST_TOLD: usize = 5;

#[derive(Clone, Copy, Debug)]
pub enum Approach {
    /// With what the move does.
    Obvious(&'static str),
    RuleOfThumb(&'static str),
    /// With how many cards have gone, and how many of those it has forgotten.
    LookingAhead {
        gone: usize,
        forgotten: usize,
    },
}

/// Both figures are in close gaps.
#[derive(Clone, Copy, Debug)]
pub struct Rating<Move> {
    pub choice: Move,
    /// By the policy or the rule of thumb.
    pub merit: f32,
    /// Its merit as the player judged it.
    pub impression: f32,
}

/// Its steps are the approach, each candidate from the worst up, and the choice. A lone candidate has only the last.
#[derive(Debug)]
pub struct AmateurWorking {
    pub approach: Approach,
    /// The move that it made comes first, and then the others as they seemed.
    pub ratings: Vec<Rating<Text>>,
}

impl AmateurWorking {
    pub(super) fn new<Move: Copy>(approach: Approach, ratings: &[Rating<Move>], label: impl Fn(Move) -> Text) -> Self {
        let labelled =
            |&Rating { choice, merit, impression }: &Rating<Move>| Rating { choice: label(choice), merit, impression };
        Self { approach, ratings: ratings.iter().take(MOST_TOLD).map(labelled).collect() }
    }

    /// How many candidates have been rated by this step. They are the last ones.
    pub fn rated_by(&self, step: usize) -> usize {
        if step + 1 == self.steps() { self.ratings.len() } else { step }
    }

    pub fn verdict(&self, place: usize) -> &'static str {
        match self.ratings[0].impression - self.ratings[place].impression {
            _ if place == 0 => "best",
            ..1.0 => "close",
            _ => "worse",
        }
    }

    pub(super) fn summary(&self) -> Text {
        let chosen = &self.ratings[0].choice;
        match (self.approach, self.ratings.get(1)) {
            (Approach::Obvious(effect), _) => text!("It cannot miss {chosen}, which {effect}."),
            (_, None) => text!("The only move that it considers is {chosen}."),
            (Approach::RuleOfThumb(rule), _) => text!("It picks {chosen} by a rule of thumb: {rule}."),
            (Approach::LookingAhead { .. }, Some(next)) => {
                text!("Looking ahead, it prefers {chosen} to {}.", next.choice)
            }
        }
    }

    fn opening(&self) -> Text {
        match self.approach {
            Approach::Obvious(_) => self.summary(),
            Approach::RuleOfThumb(rule) => text!("It does not look ahead, and goes by a rule of thumb: {rule}."),
            Approach::LookingAhead { forgotten: 0, .. } => "It looks ahead, to what each move would leave it.".into(),
            Approach::LookingAhead { gone, forgotten } => text!(
                "It looks ahead, but has forgotten the oldest {forgotten} of the {} that it saw go.",
                count(gone, "card")
            ),
        }
    }

    fn comparison(&self, place: usize) -> Text {
        let rating = &self.ratings[place];
        match self.ratings.get(place + 1) {
            None => text!("It starts with {}.", rating.choice),
            Some(last) if rating.impression - last.impression < 1.0 => {
                text!("It likes {} a little more than {}.", rating.choice, last.choice)
            }
            Some(last) => text!("It likes {} clearly more than {}.", rating.choice, last.choice),
        }
    }

    fn conclusion(&self) -> Text {
        let chosen = &self.ratings[0];
        match self.ratings.iter().find(|other| other.merit > chosen.merit) {
            Some(better) => {
                text!(
                    "A second look would have favoured {}, but it takes none. Its move: {}.",
                    better.choice,
                    chosen.choice
                )
            }
            None => text!("Its move: {}.", chosen.choice),
        }
    }
}

impl Working for AmateurWorking {
    fn steps(&self) -> usize {
        if self.ratings.len() == 1 { 1 } else { self.ratings.len() + 2 }
    }

    fn sentence(&self, step: usize, _: &[&str]) -> Text {
        match step {
            _ if self.ratings.len() == 1 => self.summary(),
            0 => self.opening(),
            _ if step + 1 == self.steps() => self.conclusion(),
            _ => self.comparison(self.ratings.len() - step),
        }
    }
}
