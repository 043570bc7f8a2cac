//! The coach's advice as JSON, for `hint` and `review`.

use serde_json::{Value, json};

use crate::engine::{Game, Notation, expert::Counsel};

pub fn rounded(figure: f64) -> f64 {
    // Adding 0 turns −0 into 0.
    (figure * 1e4).round() / 1e4 + 0.0
}

/// Adds `reasons` and `candidates` to an object. Both are empty where the expert was not asked.
pub fn add<G: Game>(object: &mut Value, counsel: Option<&Counsel<G::Move>>, rules: &G::Rules, names: &[&str]) {
    let reasons = counsel.iter().flat_map(|counsel| &counsel.reasons);
    object["reasons"] =
        reasons.map(|it| json!({"kind": it.kind(), "text": it.text(names), "cards": it.cards()})).collect();
    let mut candidates = Vec::new();
    for (place, it) in counsel.iter().flat_map(|counsel| &counsel.candidates).enumerate() {
        let mut candidate = json!({"move": G::Notation::spell(rules, it.choice), "value": rounded(it.value)});
        if let Some(chance) = it.chance {
            candidate["chance"] = json!(rounded(chance));
        }
        // An expert that does not mix makes its best move every time.
        candidate["share"] = json!(rounded(it.share.unwrap_or(f64::from(place == 0))));
        candidates.push(candidate);
    }
    object["candidates"] = candidates.into();
}
