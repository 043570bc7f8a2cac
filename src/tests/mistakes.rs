//! Mistakes that other card programs have shipped. Each stands for its whole kind.

use super::{ask, house_rules::answers, open};
use crate::{
    engine::{Deal, Eye, Game, Notation, Seat},
    games::{
        bigtwo::BigTwo,
        holdem::{Holdem, tracker::Audit},
    },
};

/// One deal, with a bot in each of so many seats.
pub fn deal<G: Game>(seats: usize, rules: &str, deal: &str) -> Deal<G> {
    open::<G>(&format!("(seats: {:?}, seed: 1, rules: ({rules}), deals: [({deal})])", vec!["random"; seats]))
        .now()
        .clone()
}

pub fn legal<G: Game>(deal: &Deal<G>) -> Vec<String> {
    G::legal(&deal.actor_view().unwrap()).into_iter().map(|choice| G::Notation::spell(&deal.rules, choice)).collect()
}

pub fn scores<G: Game>(deal: &Deal<G>) -> Vec<i64> {
    deal.outcome().unwrap().scores.to_vec()
}

#[test]
fn a_short_all_in_does_not_reopen_the_betting() {
    let rules = "small_blind: 1, big_blind: 2, stacks: [100, 19, 100, 16]";
    let hand = deal::<Holdem>(4, rules, r#"moves: ["raise 16", "call", "raise 19", "call"]"#);
    assert_eq!((hand.turn(), legal(&hand)), (Some(Seat::new(0)), vec!["fold".to_owned(), "call".to_owned()]));
}

#[test]
fn an_all_in_for_less_than_a_full_raise_is_legal() {
    assert_eq!(legal(&deal::<Holdem>(3, "stacks: [25, 100, 100]", "")), ["fold", "call", "raise 25"]);
}

#[test]
fn of_two_seats_the_dealer_is_first_before_the_flop_and_last_after_it() {
    let hand = deal::<Holdem>(2, "", r#"dealer: 1, moves: ["call", "check", "check", "check"]"#);
    assert_eq!(hand.moves().iter().map(|played| played.seat.index()).collect::<Vec<_>>(), [1, 0, 0, 1]);
    assert_eq!(hand.rewound(0).view(Eye::of(Seat::new(0))).stacks(), [1980, 1990]);
}

#[test]
fn the_five_high_straight_beats_three_kings() {
    let hand =
        deal::<Holdem>(2, "", r#"hands: ["As 2d", "Kh Kd"], board: "3c 4h 5s 9d Kc", moves: ["raise 2000", "call"]"#);
    assert_eq!(scores(&hand), [2000, -2000]);
}

#[test]
fn a_short_stack_wins_only_the_main_pot() {
    let cards = r#"hands: ["As Ad", "Qs Qd", "8s 8d"], board: "2c 4h 6c Th Kc", moves: ["call", "raise 50", "call"]"#;
    assert_eq!(scores(&deal::<Holdem>(3, "stacks: [20, 50, 50]", cards)), [60 - 20, 60 - 50, -50]);
}

#[test]
fn a_short_big_blind_does_not_lower_the_call() {
    assert_eq!(deal::<Holdem>(3, "stacks: [100, 100, 7]", "").actor_view().unwrap().to_call(), 20);
}

#[test]
fn a_short_call_is_logged_as_paid_and_the_rest_goes_back() {
    let hand = deal::<Holdem>(2, "stacks: [218, 500]", r#"moves: ["call", "check", "bet 280", "call"]"#);
    let view = hand.view(Eye::of(Seat::new(1)));
    let audit = Audit::of(view.setup(), view.moves().map(|(_, choice)| choice), Seat::new(1));
    assert_eq!(audit.inferred.last().unwrap().text(&["Ayu", "Budi"], |chips| chips.to_string()), "Ayu calls 198");
    assert_eq!(view.payout().unwrap().returned, Some((Seat::new(1), 82)));
}

#[test]
fn the_worked_hand_has_a_pot_of_735() {
    let opened = open::<Holdem>(include_str!("../../saves/holdem-example.ron"));
    assert_eq!(opened.now().view(Eye::of(Seat::new(0))).pot(), 735);
}

#[test]
fn odd_chips_go_one_each_from_the_dealers_left() {
    let cards = r#"dealer: 1, hands: ["2c 3c", "2d 3d", "2h 3h", "4c 4d"], board: "As Ks Qs Js Ts", moves: ["call", "call", "call", "check", "bet 20", "fold", "call", "call", "check", "check", "check", "check", "check", "check"]"#;
    assert_eq!(scores(&deal::<Holdem>(4, "", cards)), [7, 6, 7, -20]);
}

#[test]
fn the_big_blinds_ante_comes_after_its_blind_and_is_dead_money() {
    let cards = r#"hands: ["Ks Kd", "Qs Qd", "As Ad"], board: "2c 4h 6c Th 9c", moves: ["raise 100", "call"]"#;
    assert_eq!(
        scores(&deal::<Holdem>(3, r#"ante: 20, ante_from: "big-blind", stacks: [100, 100, 25]"#, cards)),
        [60, -100, 65 - 25]
    );
}

#[test]
fn the_button_and_the_blinds_pass_over_a_seat_with_no_chips() {
    let first = r#"(hands: ["As Ad", "7c 2d"], board: "Kc Qd 9h 4s 3c", moves: ["raise 50", "call", "fold"])"#;
    let opened = open::<Holdem>(&format!(
        r#"(seats: ["random", "random", "random"], rules: (stacks: [100, 50, 100], double_every: 1), deals: [{first}, ()])"#
    ));
    let view = opened.now().actor_view().unwrap();
    assert_eq!((view.dealer().index(), view.seat().index(), view.stacks()), (2, 2, &[170 - 40, 0, 80 - 20][..]));
}

#[test]
fn of_equal_straights_only_the_last_cards_suit_counts() {
    assert!(answers("", "6h 7d 8c 9h Th", "6s 7s 8s 9s Tc"));
    assert!(!answers("", "6s 7s 8s 9s Tc", "6h 7d 8c 9h Th"));
}

#[test]
fn a_full_house_goes_by_its_triple() {
    assert!(answers("", "4d 4c 4h 2d 2c", "3c 3h 3s Ah As"));
    assert!(!answers("", "3c 3h 3s Ah As", "4d 4c 4h 2d 2c"));
}

#[test]
fn a_seat_that_passed_still_has_a_turn() {
    let round = deal::<BigTwo>(4, "", r#"hands: ["3d", "2s", "4d"], moves: ["3d", "pass", "4d", "pass", "pass"]"#);
    assert!(round.turn() == Some(Seat::new(1)) && legal(&round).contains(&"2s".to_owned()));
}

#[test]
fn four_nines_are_four_triples_and_a_four_with_each_other_card() {
    let hands = r#"hands: ["3d", "9d 9c 9h 9s 2s 3c 4h 6s 7d Jc Qh Kd As"], moves: ["3d", "2s", "pass"]"#;
    let plays = legal(&deal::<BigTwo>(2, "", hands));
    let with_nines = |nines: usize, cards: usize| {
        plays.iter().filter(|play| play.matches('9').count() == nines && play.split(' ').count() == cards).count()
    };
    assert_eq!((with_nines(3, 3), with_nines(4, 5)), (4, 8));
}

#[test]
fn a_bot_leads_when_everybody_passes_on_its_two_of_spades() {
    let round = deal::<BigTwo>(4, "", r#"hands: ["3d", "2s"], moves: ["3d", "2s", "pass", "pass", "pass"]"#);
    assert_eq!(round.turn(), Some(Seat::new(1)));
    assert_ne!(BigTwo::spell(&round.rules, ask("greedy", &round)), "pass");
}
