//! What an engine is sent, and what it answers.

use serde::{Deserialize, Serialize};

use crate::rules::AnyRules;
use crate::{Carry, Deal, Eye, Game, Json, PerSeat, Seat, fields};

#[derive(Deserialize)]
pub struct Answer {
    pub id: u64,
    #[serde(rename = "move")]
    pub text: String,
    #[serde(default)]
    pub why: serde_json::Value,
    /// `true` asks to be told how each deal ends.
    #[serde(default)]
    pub results: serde_json::Value,
}

#[derive(Serialize)]
struct Seen<Rest> {
    #[serde(flatten)]
    carry: Json,
    dealer: Seat,
    totals: PerSeat<i64>,
    #[serde(flatten)]
    rest: Rest,
}

/// The game's own view, with what the match adds to it.
pub fn seen<G: Game>(deal: &Deal<G>, view: &G::View<'_>) -> impl Serialize {
    let standing = &deal.standing;
    Seen { carry: standing.carry.seen(), dealer: standing.dealer, totals: standing.totals, rest: G::describe(view) }
}

pub fn legal<G: Game>(deal: &Deal<G>, view: &G::View<'_>) -> Vec<String> {
    G::legal(view).into_iter().map(|choice| G::spell(&deal.rules, choice)).collect()
}

pub struct Occasion<'a> {
    pub id: u64,
    pub deal: u64,
    pub players: &'a [String],
    /// For the engine's own dice.
    pub seed: u64,
}

pub fn request<G: Game>(deal: &Deal<G>, seat: Seat, occasion: &Occasion<'_>) -> serde_json::Result<String> {
    let view = deal.view(Eye::of(seat));
    serde_json::to_string(&fields! {
        id: occasion.id,
        game: G::INFO.key,
        seat: seat,
        rules: deal.rules.to_json(),
        view: seen(deal, &view),
        legal: legal(deal, &view),
        deal: occasion.deal,
        players: occasion.players,
        seed: occasion.seed,
    })
}

/// `None` until the deal is over.
pub fn result<G: Game>(deal: &Deal<G>, number: u64, seat: Seat) -> Option<String> {
    let (outcome, view) = (deal.outcome()?, deal.view(Eye::of(seat)));
    let told =
        fields! { deal: number, seat: seat, scores: outcome.scores, winners: outcome.winners, view: seen(deal, &view) };
    serde_json::to_string(&fields! { result: told }).ok()
}
