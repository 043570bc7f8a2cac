//! The levels below the expert. Each takes the moves that the expert's policy finds sensible, and errs among them as
//! a person does: it often goes by a rule of thumb, forgets older cards, and misjudges close choices.
//!
//! A rule of thumb owes nothing to the policy's weights, so a stronger policy widens the gaps between the levels.

mod working;

use std::sync::Arc;

use super::{BotEntry, Game, Level, Mind};
use crate::cards::{Card, CardSet};
use crate::lists::SortFew;
use crate::text;
pub use working::{AmateurWorking, Approach, Rating};

/// How well one level plays one game.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// The share of its moves for which it looks ahead, by the policy. For the rest it has the rule of thumb.
    pub foresight: f32,
    /// How many of the latest cards to have gone it remembers.
    pub memory: usize,
    /// The widest gap between two moves that it can misjudge, in the game's close gaps.
    pub blur: f32,
}

/// What a game supplies for its novice, casual and club players.
pub trait Amateur: Game {
    const NOVICE: Skill;
    const CASUAL: Skill;
    const CLUB: Skill;
    /// A gap between two of the policy's scores that makes a close choice.
    const CLOSE_GAP: f32;

    /// A move that no level misses, and what it does. That completes a sentence that starts with the move.
    fn obvious(_: &Self::View<'_>) -> Option<(Self::Move, &'static str)> {
        None
    }

    /// The cards that were seen and are now out of sight, the oldest first.
    fn gone(view: &Self::View<'_>) -> Vec<Card>;

    /// The sensible moves with the policy's scores, for a seat that takes the forgotten cards to be still unseen.
    fn candidates(view: &Self::View<'_>, forgotten: CardSet) -> Vec<(Self::Move, f32)>;

    /// A beginner's rule for this position. It completes "It goes by a rule of thumb: …".
    fn rule_of_thumb(view: &Self::View<'_>) -> &'static str;

    /// How well a move fits that rule. A gap of 1 is close.
    fn appeal(view: &Self::View<'_>, choice: Self::Move) -> f32;
}

pub const fn novice<G: Amateur>() -> BotEntry<G> {
    Level::Novice
        .entry("Has just learned the rules, and plays for the moment.", |view, mind| choose::<G>(G::NOVICE, view, mind))
}

pub const fn casual<G: Amateur>() -> BotEntry<G> {
    Level::Casual.entry("Plans ahead at times, and soon loses track of the cards.", |view, mind| {
        choose::<G>(G::CASUAL, view, mind)
    })
}

pub const fn club<G: Amateur>() -> BotEntry<G> {
    Level::Club.entry("Plans most moves, but slips on close choices.", |view, mind| choose::<G>(G::CLUB, view, mind))
}

fn choose<G: Amateur>(skill: Skill, view: &G::View<'_>, mind: &mut Mind<'_>) -> Option<G::Move> {
    let label = |choice| G::label(view, choice);
    if let Some((choice, effect)) = G::obvious(view) {
        let rating = Rating { choice, merit: 0.0, impression: 0.0 };
        explain(mind, || AmateurWorking::new(Approach::Obvious(effect), &[rating], label));
        return Some(choice);
    }

    let gone = G::gone(view);
    let forgotten: CardSet = gone.iter().rev().skip(skill.memory).copied().collect();
    let looks_ahead = mind.dice().fraction() < skill.foresight;
    let mut ratings = Vec::new();
    for (choice, score) in G::candidates(view, forgotten) {
        let merit = if looks_ahead { score / G::CLOSE_GAP } else { G::appeal(view, choice) };
        ratings.push(Rating { choice, merit, impression: merit + skill.blur * mind.dice().fraction() });
    }
    ratings.sort_few_by(|one, other| other.impression.total_cmp(&one.impression));
    let choice = ratings.first()?.choice;

    let approach = if looks_ahead {
        Approach::LookingAhead { gone: gone.len(), forgotten: forgotten.len() }
    } else {
        Approach::RuleOfThumb(G::rule_of_thumb(view))
    };
    explain(mind, || AmateurWorking::new(approach, &ratings, label));
    Some(choice)
}

fn explain(mind: &mut Mind<'_>, working: impl FnOnce() -> AmateurWorking) {
    let is_tracing = mind.is_tracing();
    mind.explain(|why| {
        let working = working();
        why.summary = working.summary();
        if working.ratings.len() > 1 {
            for (place, rating) in working.ratings.iter().enumerate() {
                why.row(place == 0, text!("{}: {}", rating.choice, working.verdict(place)));
            }
        }
        if is_tracing {
            why.working = Some(Arc::new(working));
        }
    });
}
