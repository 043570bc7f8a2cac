//! The rules and the bots, in positions whose answers are known.

use super::*;
use crate::tracker::Audit;
use engine::testing::*;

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
    assert_eq!(hand.played().iter().map(|played| played.seat.index()).collect::<Vec<_>>(), [1, 0, 0, 1]);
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
fn a_top_up_fills_only_short_stacks_and_a_reset_sets_them_all() {
    for (rule, stacks) in [("rebuy", [1990, 2010]), ("top_up", [2000, 2010]), ("reset", [2000, 2000])] {
        let hand = deal::<Holdem>(2, &format!("{rule}: true"), r#"moves: ["fold"]"#);
        assert_eq!(*hand.next_standing().unwrap().carry.stacks, stacks);
    }
}

#[test]
fn positions_are_counted_from_the_button() {
    for (seats, names) in
        [(2, "BTN BB"), (3, "BTN SB BB"), (6, "BTN SB BB UTG HJ CO"), (8, "BTN SB BB UTG MP MP HJ CO")]
    {
        let hand = deal::<Holdem>(seats, "", "");
        let positions = position::Position::of_each(hand.view(Seat::new(0)).setup());
        assert_eq!(positions.iter().map(|it| it.name()).collect::<Vec<_>>().join(" "), names);
    }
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
    let opened = open::<Holdem>(include_str!("../../../saves/holdem-example.ron"));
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
fn moves_are_read_as_people_write_them() {
    let first = deal::<Holdem>(2, "", "");
    reads(&first, &["call 10", "Call"], Ok("call"));
    reads(&first, &["call 20"], Err("a call is 10 here"));
    reads(&first, &["all in", "All-in", "allin", "all in 2,000"], Ok("raise 2000"));
    reads(&first, &["raise 1,000", "Raise to 1000"], Ok("raise 1000"));
    reads(&first, &["raise 1,00", "raise 1.000", "raise ,100"], Err("whole number"));
    reads(&deal::<Holdem>(2, "", r#"moves: ["call 10", "check"]"#), &["all in"], Ok("bet 1980"));
    for stacks in ["stacks: [500, 100]", "stacks: [100, 500]"] {
        reads(&deal::<Holdem>(2, stacks, r#"moves: ["all in"]"#), &["all in"], Ok("call"));
    }
    let rules = "small_blind: 1, big_blind: 2, stacks: [100, 19, 100, 16]";
    let not_reopened = deal::<Holdem>(4, rules, r#"moves: ["all in", "call", "all in", "call"]"#);
    reads(&not_reopened, &["all in"], Err("does not reopen"));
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
