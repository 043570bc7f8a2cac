//! What holds of the coach's reasons in every game. Each game's `coach/truth.rs` checks its own facts.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::{ask, described, hasty, open, tables};
use crate::{
    cards::Seed,
    engine::{Bots, Cancel, Contrast, Deal, Detail, Game, Mind, Notation, expert::Counsel, file},
    games::each_game,
};

const NAMES: [&str; 10] = ["North", "East", "South", "West", "Eka", "Fitri", "Gita", "Hadi", "Indra", "Joko"];
/// Of a position's legal moves, so many are set against each other.
const MOVES_COMPARED: usize = 5;

/// Every position with a choice in a deal by this bot, at each preset and number of seats and at seeded mixes of
/// house rules.
fn decisions<G: Game>(bot: &str, mixes: u64) -> Vec<Deal<G>> {
    let mut decisions = Vec::new();
    for table in tables::<G>(mixes) {
        let mut deal = table.now().clone();
        while deal.turn().is_some() {
            if deal.forced().is_none() {
                decisions.push(deal.clone());
            }
            deal.play(deal.forced().unwrap_or_else(|| ask(hasty(bot), &deal))).unwrap();
        }
    }
    decisions
}

fn contrasts<G: Game>(deal: &Deal<G>) -> Vec<Contrast<G::Move>> {
    let mut moves = G::legal(&deal.actor_view().unwrap());
    let last = moves.pop();
    Seed(1).for_move(0, deal.moves().len()).shuffle(&mut moves);
    moves.truncate(MOVES_COMPARED - 1);
    moves.extend(last);
    let pairs = moves.iter().flat_map(|&better| moves.iter().map(move |&worse| Contrast { better, worse }));
    pairs.filter(|pair| pair.better != pair.worse).collect()
}

/// Hands `check` pairs of moves in seeded positions. It gives each fact found there, and whether that is true.
pub fn check_every_fact<G: Game>(mixes: u64, check: impl Fn(&Deal<G>, Contrast<G::Move>) -> Vec<(String, bool)>) {
    let mut checked = 0;
    for deal in decisions::<G>("club", mixes) {
        let position = || described::<G>(&deal.actor_view().unwrap());
        for contrast in contrasts(&deal) {
            for (fact, is_true) in check(&deal, contrast) {
                assert!(is_true, "{fact}\nis false of {contrast:?} in {}", position());
                checked += 1;
            }
        }
    }
    assert!(checked > 1000, "only {checked} facts were checked");
}

/// It prints the hints, for reading with `--nocapture`.
fn nine_in_ten_have_a_reason<G: Game>() {
    let (decisions, cancel) = (decisions::<G>("club", 8), Cancel::default());
    let sampled: Vec<&Deal<G>> = decisions.iter().step_by((decisions.len() / 100).max(1)).collect();
    let mut reasoned = 0;
    for deal in &sampled {
        let view = deal.actor_view().unwrap();
        let mut mind = Mind::new(Seed(1).for_move(0, deal.moves().len()), &cancel, Detail::Silent).with_effort(5);
        let counsel = Counsel::of::<G>(&view, None, &mut mind).unwrap();
        let label = |choice| G::Notation::label(&view, choice);
        println!("\n{}", described::<G>(&view));
        println!("{} rather than {:?}", label(counsel.best().choice), counsel.rival.map(label));
        for reason in &counsel.reasons {
            println!("  {}: {}", reason.kind(), reason.text(&NAMES));
        }
        reasoned += usize::from(!counsel.reasons.is_empty());
    }
    println!("{}: {reasoned} of {} hints have a reason", G::INFO.title, sampled.len());
    assert!(10 * reasoned >= 9 * sampled.len(), "{}: {reasoned} of {} have one", G::INFO.title, sampled.len());
}

#[test]
fn nine_hints_in_ten_have_a_reason() {
    each_game!(G => nine_in_ten_have_a_reason::<G>());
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
            G::Bots::REASONS(&view, Contrast { better, worse }).iter().any(|reason| reason.kind() == case.kind)
        };
        assert!(is_given(&case.given) && !is_given(&case.not_given), "{}: {}", case.kind, case.table);
        kinds.insert(case.kind.as_str());
    }
    assert!(kinds.len() >= 4);
    for deal in decisions::<G>("club", 0) {
        let reasons = |contrast| G::Bots::REASONS(&deal.actor_view().unwrap(), contrast);
        for reason in contrasts(&deal).into_iter().take(4).flat_map(reasons) {
            assert!(kinds.contains(reason.kind()), "{} has no case of {}", G::INFO.title, reason.kind());
            assert!(reason.text(&NAMES).ends_with('.'), "{reason:?}");
        }
    }
}

#[test]
fn each_kind_of_reason_is_given_where_it_must_be_and_not_where_it_must_not() {
    let cases: Vec<Case> = file::parse(include_str!("../../tests/cases/reasons.ron")).unwrap();
    each_game!(G => cases_hold::<G>(&cases));
}
