//! What holds of the coach's reasons in every game. Each game's `coach/truth.rs` checks its own facts.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::{described, open};
use engine::testing::decisions;
use engine::{AnyMove, Contrast, Deal, Game, file};

const NAMES: [&str; 10] = ["North", "East", "South", "West", "Eka", "Fitri", "Gita", "Hadi", "Indra", "Joko"];

/// It prints the hints, for reading with `--nocapture`.
fn nine_in_ten_have_a_reason<G: Game>() {
    let decisions = decisions::<G>("club", 8);
    let sampled: Vec<&Deal<G>> = decisions.iter().step_by((decisions.len() / 100).max(1)).collect();
    let mut reasoned = 0;
    for deal in &sampled {
        let view = deal.actor_view().unwrap();
        let advice = engine::testing::advise(5, *deal, None, 1);
        let label = |choice: &AnyMove| G::label(&view, choice.get()).written().to_owned();
        println!("\n{}", described::<G>(&view));
        println!("{} rather than {:?}", label(&advice.best().choice), advice.rival.as_ref().map(label));
        for reason in &advice.reasons {
            println!("  {}: {}", reason.kind(), reason.text(&NAMES).written());
        }
        reasoned += usize::from(!advice.reasons.is_empty());
    }
    println!("{}: {reasoned} of {} hints have a reason", G::INFO.title, sampled.len());
    assert!(10 * reasoned >= 9 * sampled.len(), "{}: {reasoned} of {} have one", G::INFO.title, sampled.len());
}

#[test]
fn nine_hints_in_ten_have_a_reason() {
    super::each_coached_game!(G => nine_in_ten_have_a_reason::<G>());
}

/// A position, a pair of moves for which a kind of reason must be given, and a pair for which it must not.
#[derive(Deserialize)]
struct Case {
    game: String,
    kind: String,
    table: String,
    given: (String, String),
    not_given: (String, String),
}

fn cases_hold<G: Game>(cases: &[Case]) {
    let mut kinds = BTreeSet::new();
    for case in cases.iter().filter(|case| case.game == G::INFO.key) {
        let opened = open::<G>(&case.table);
        let (deal, view) = (opened.now(), opened.now().actor_view().unwrap());
        let is_given = |(better, worse): &(String, String)| {
            let [better, worse] = [better, worse].map(|text| deal.read_move(text).unwrap());
            assert!(G::judge(&view, better).is_ok() && G::judge(&view, worse).is_ok(), "{}", case.table);
            G::REASONS(&view, Contrast { better, worse }).iter().any(|reason| reason.kind() == case.kind)
        };
        assert!(is_given(&case.given) && !is_given(&case.not_given), "{}: {}", case.kind, case.table);
        kinds.insert(case.kind.as_str());
    }
    assert!(kinds.len() >= 4);
    for deal in decisions::<G>("club", 0) {
        let reasons = |contrast| G::REASONS(&deal.actor_view().unwrap(), contrast);
        for reason in engine::testing::contrasts(&deal).into_iter().take(4).flat_map(reasons) {
            assert!(kinds.contains(reason.kind()), "{} has no case of {}", G::INFO.title, reason.kind());
            assert!(reason.text(&NAMES).written().ends_with('.'), "{reason:?}");
        }
    }
}

#[test]
fn each_kind_of_reason_is_given_where_it_must_be_and_not_where_it_must_not() {
    let cases: Vec<Case> = file::parse(include_str!("../../tests/cases/reasons.ron")).unwrap();
    super::each_coached_game!(G => cases_hold::<G>(&cases));
}
