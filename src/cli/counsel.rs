//! The coach's advice as JSON, for `hint` and `review`.

use serde_json::{Value, json};

use crate::engine::{Game, Notation, expert::Counsel};

pub fn rounded(figure: f64) -> f64 {
    // Adding 0 turns −0 into 0.
    (figure * 1e4).round() / 1e4 + 0.0
}

/// Adds `reasons` and `candidates` to an object. Both are empty where the expert was not asked.
pub fn add<G: Game>(object: &mut Value, counsel: Option<&Counsel<G::Move>>, rules: &G::Rules, names: &[&str]) {
    let spelled: Vec<String> =
        counsel.iter().flat_map(|counsel| &counsel.candidates).map(|it| G::Notation::spell(rules, it.choice)).collect();
    add_spelled(object, counsel.map(Counsel::by_places).as_ref(), &spelled, names);
}

fn add_spelled(object: &mut Value, counsel: Option<&Counsel<usize>>, spelled: &[String], names: &[&str]) {
    let reasons = counsel.iter().flat_map(|counsel| &counsel.reasons);
    object["reasons"] =
        reasons.map(|it| json!({"kind": it.kind(), "text": it.text(names), "cards": it.cards()})).collect();
    let mut candidates = Vec::new();
    for it in counsel.iter().flat_map(|counsel| &counsel.candidates) {
        let mut candidate = json!({"move": spelled[it.choice], "value": rounded(it.value)});
        if let Some(chance) = it.chance {
            candidate["chance"] = json!(rounded(chance));
        }
        // An expert that does not mix makes its best move every time.
        candidate["share"] = json!(rounded(it.share.unwrap_or(f64::from(it.choice == 0))));
        candidates.push(candidate);
    }
    object["candidates"] = candidates.into();
}
