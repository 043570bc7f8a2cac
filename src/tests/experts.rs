//! The experts avoid what players hate in bots. How strong they are is measured by `benches/strength.py`.

use super::{ask, mistakes::deal, open, tables};
use crate::{
    cards::Seed,
    engine::{Agent, Cancel, Deal, Detail, Failure, Game, Notation, Player, SeatSet, expert},
    games::{bigtwo::BigTwo, each_game, holdem::Holdem, sevens::Sevens, tripeaks::TriPeaks, truf::Truf},
};

/// Its move, which must be the same on many deals of the cards that are left out.
fn expert_move<G: Game>(seats: usize, rules: &str, cards: &str) -> String {
    let on_seed = |seed| {
        let opened = open::<G>(&format!(
            "(seats: {:?}, seed: {seed}, rules: ({rules}), deals: [({cards})])",
            vec!["random"; seats]
        ));
        assert!(opened.now().forced().is_none(), "with one legal move the test could not fail");
        G::Notation::spell(opened.rules(), ask("expert", opened.now()))
    };
    let moves: Vec<String> = (0..6).map(on_seed).collect();
    assert!(moves.iter().all(|choice| *choice == moves[0]), "{moves:?}");
    moves[0].clone()
}

/// Seat 0 is last to the first trick, with hearts as trumps.
fn fourth_with(hand: &str, trick: [&str; 3]) -> String {
    let [second, third, fourth] = trick;
    let others = "Ah 9h 4h 2h Ad 7d 5d 3d Kc 8c 6c 2c".split(' ').take(13 - hand.split(' ').count());
    let hand = others.chain([hand]).collect::<Vec<_>>().join(" ");
    expert_move::<Truf>(
        4,
        "",
        &format!(
            r#"hands: [{hand:?}, {second:?}, {third:?}, {fourth:?}], moves: ["bid 7 h", "pass", "pass", "pass", {second:?}, {third:?}, {fourth:?}]"#
        ),
    )
}

#[test]
fn in_fourth_place_it_wins_with_the_queen_over_a_jack() {
    assert_eq!(fourth_with("As Qs 3s", ["Js", "2s", "4s"]), "Qs");
}

#[test]
fn it_neither_trumps_nor_overtakes_a_partner_who_is_sure_to_win() {
    assert_eq!(fourth_with("As 3s", ["5s", "Ks", "4s"]), "3s");
    assert!(!fourth_with("Kh", ["5s", "As", "4s"]).ends_with('h'));
}

#[test]
fn of_equal_cards_it_plays_the_lowest() {
    assert_eq!(fourth_with("As Ks Qs", ["5s", "2s", "4s"]), "Qs");
}

#[test]
fn at_big_two_it_goes_out_and_blocks_a_seat_that_is_about_to() {
    let after = |last_three: &str, moves: &str| {
        let hands =
            format!(r#"["3d 4d 5d 6d 7d 8c 9c Tc Jc Qc {last_three}", "3c 3h 3s 4c 4h 5c 5h 5s 6c 6h 7c 7h Kd"]"#);
        let opening = r#""3d 4d 5d 6d 7d", "pass", "8c 9c Tc Jc Qc", "pass""#;
        expert_move::<BigTwo>(2, "", &format!("hands: {hands}, moves: [{opening}, {moves}]"))
    };
    assert_eq!(after("9h 9s 2s", r#""2s", "pass""#), "9h 9s");
    // The other seat has one card left, which may beat the nine.
    let down_to_one = r#""4s", "Kd", "pass", "3c 3h 3s 4c 4h", "pass", "5c 5h 5s 6c 6h", "pass", "7c""#;
    assert_eq!(after("4s 9h 2s", down_to_one), "2s");
}

#[test]
fn at_hold_em_it_never_folds_the_best_hand_or_calls_off_with_the_worst() {
    let facing_all_in =
        |hand: &str| expert_move::<Holdem>(2, "", &format!(r#"hands: ["", {hand:?}], moves: ["raise 2000"]"#));
    assert_eq!([facing_all_in("As Ah"), facing_all_in("7s 2h")], ["call", "fold"]);
}

#[test]
fn at_hold_em_it_plays_by_position_and_stack() {
    let opening = |seats: usize, stacks: u64, folds: usize| {
        let mut hands = vec![""; seats];
        hands[(3 + folds) % seats] = "Kd 9c";
        expert_move::<Holdem>(
            seats,
            &format!("stacks: {stacks}"),
            &format!("hands: {hands:?}, moves: {:?}", vec!["fold"; folds]),
        )
    };
    assert_eq!([opening(9, 2000, 0), opening(9, 2000, 6), opening(9, 160, 6)], ["fold", "raise 50", "raise 160"]);
}

#[test]
fn with_the_cards_face_up_it_wins_every_patience_that_can_be_won() {
    let mut patience = deal::<TriPeaks>(1, "open: true, winnable: true", "");
    while patience.turn().is_some() {
        patience.play(ask("expert", &patience)).unwrap();
    }
    assert!(!patience.outcome().unwrap().winners.is_empty());
}

fn stops_when_cancelled<G: Game>() {
    let (cancel, opened) = (Cancel::default(), &tables::<G>(0)[0]);
    cancel.raise();
    let agent = Agent::<G>::of(&Player::read::<G>("expert:10000").unwrap(), &Default::default()).unwrap();
    assert!(matches!(agent.decide(opened.now(), Seed(1), 0, &cancel, Detail::Silent), Err(Failure::Cancelled)));
}

#[test]
fn it_can_be_cancelled() {
    each_game!(G => stops_when_cancelled::<G>());
}

#[test]
fn a_review_finds_no_fault_with_its_own_moves_and_some_with_random_ones() {
    let reviewed = |bot: &str| {
        let mut deal: Deal<Sevens> = deal(3, "", "");
        while deal.turn().is_some() {
            deal.play(deal.forced().unwrap_or_else(|| ask(bot, &deal))).unwrap();
        }
        expert::review(&deal, SeatSet::all(3), Seed(1), 0, &Cancel::default())
    };
    let own = reviewed("expert");
    assert!(
        own.len() > 10
            && own.iter().all(|judgement| judgement.best == judgement.played.choice && judgement.cost == 0.0)
    );
    assert!(reviewed("random").iter().any(|judgement| judgement.is_mistake() && judgement.cost > judgement.noise));
}
