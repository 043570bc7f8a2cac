//! The rules and the bots, in positions whose answers are known.

use super::*;
use engine::cards::Card;
use engine::testing::*;
use engine::{Deal, Notation};

/// Whether one Big Two play may be made on another, which seat 0 leads.
fn answers(rules: &str, play: &str, last: &str) -> bool {
    let dealt = deal::<BigTwo>(2, rules, &format!("hands: [{last:?}, {play:?}]"));
    let mut round = Deal::<BigTwo>::start(
        dealt.rules,
        Standing { carry: Leader(Some(Seat::new(0))), ..dealt.standing },
        dealt.cards,
    );
    round.play(last.parse().unwrap()).is_ok() && round.play(play.parse().unwrap()).is_ok()
}

#[test]
fn big_two_plays_rank_as_the_house_says() {
    let (ace_five, two_six, three_seven, top) =
        ("Ad 2d 3d 4d 5c", "2c 3c 4c 5d 6d", "3h 4h 5h 6h 7s", "Th Jh Qh Kh As");
    let (four, run_flush) = ("9d 9c 9h 9s 4h", "3c 4c 5c 6c 7c");
    for (rules, higher, lower) in [
        ("", "3s 3d", "3c 3h"),
        ("", two_six, ace_five),
        ("", three_seven, two_six),
        ("", "Ac 2c 3c 4c 5s", "As 2s 3s 4s 5h"),
        ("", "3h 4h 7h 8h 9h", "2d Kd Td 7d 4d"),
        ("", "2d Kd Td 7d 4d", "Ad Qd Jd 9d 5d"),
        ("", run_flush, four),
        (r#"suits: "cshd""#, "3d", "3h"),
        (r#"straights: "high""#, two_six, top),
        (r#"straights: "high""#, ace_five, two_six),
        (r#"straights: "high""#, "As 2s 3s 4s 5h", "Ac 2c 3c 4c 5s"),
        (r#"straights: "split""#, three_seven, ace_five),
        (r#"straights: "split""#, two_six, top),
        (r#"straights: "split""#, "Ac 2c 3c 4c 5s", "As 2s 3s 4s 5h"),
        (r#"straights: "split""#, "2s 3s 4s 5s 6d", "2c 3c 4c 5c 6s"),
        (r#"straights: "no-twos""#, "3h 3s 3c 4h 4s", "Ad 2d 3d 4d 5d"),
        (r#"straights: "two-high""#, "Jd Qd Kd Ad 2c", top),
        (r#"straights: "two-high""#, "Jd Qd Kd Ad 2s", "Js Qs Ks As 2h"),
        ("four_cards: true", "3d 3c Kd Ks", "Qd Qc Kc Kh"),
        ("four_cards: true, kinds_beat: false", "3d 3c 3h 3s", "Ad Ac 2h 2s"),
        (r#"four_cards: true, bombs: "any""#, run_flush, "9d 9c 9h 9s"),
        (r#"flush: "rank""#, "2d Kd Td 7d 4d", "3h 4h 7h 8h 9h"),
        (r#"flush: "rank""#, "Ad Qd Jd 9d 5d", "As Qs Js 9s 4s"),
        (r#"flush: "none""#, run_flush, top),
        (r#"bombs: "two""#, four, "2s"),
        (r#"bombs: "any""#, four, "Ah As"),
        (r#"bombs: "two", kinds_beat: false"#, four, top),
        (r#"bombs: "two", kinds_beat: false"#, run_flush, four),
    ] {
        assert!(answers(rules, higher, lower) && !answers(rules, lower, higher), "{rules}: {higher} over {lower}");
    }
    for (rules, play, last) in [
        ("", "Jd Qd Kd Ad 2c", three_seven),
        ("", four, "2s"),
        (r#"straights: "two-high""#, three_seven, two_six),
        (r#"straights: "two-high""#, three_seven, ace_five),
        ("four_cards: true", four, top),
        (r#"four_cards: true, bombs: "any""#, "9d 9c 9h 9s", "2s"),
        (r#"straights: "no-twos""#, three_seven, two_six),
        (r#"flush: "none""#, "2d Kd Td 7d 4d", three_seven),
        ("triples: false", "5d 5c 5h", "4d 4c 4h"),
        ("kinds_beat: false", four, top),
        (r#"bombs: "two""#, four, "As"),
        (r#"bombs: "two""#, four, "2h 2s"),
    ] {
        assert!(!answers(rules, play, last), "{rules}: {play} on {last}");
    }
}

#[test]
fn big_two_openings_and_locked_passes() {
    assert_eq!(legal(&deal::<BigTwo>(4, "open_alone: true", r#"hands: ["3d 3c"]"#)), ["3d"]);
    let moves = r#"hands: ["3d 5d", "2s", "4d Ad"], moves: ["3d", "pass", "4d", "pass", "5d""#;
    assert_eq!(deal::<BigTwo>(4, "pass_locks: true", &format!("{moves}]")).turn(), Some(Seat::new(2)));
    let led = deal::<BigTwo>(4, "pass_locks: true", &format!(r#"{moves}, "pass"]"#));
    assert!(led.turn() == Some(Seat::new(0)) && !legal(&led).contains(&"pass".to_owned()));

    let mut opened = open::<BigTwo>("(seed: 3, rules: (winner_leads: true, open_alone: true))");
    finish_deal(&mut opened);
    let winner = opened.now().outcome().unwrap().winners.first();
    opened.next_deal().unwrap();
    assert!(opened.now().turn() == winner && legal(opened.now()).len() > 13);
}

#[test]
fn a_big_two_opening_shows_the_lowest_card_dealt_unless_a_winner_led() {
    let mut opened = open::<BigTwo>("(seed: 3, rules: (winner_leads: true))");
    let lowest_after_the_opening = |mut deal: Deal<BigTwo>| {
        deal.play(ask("greedy", &deal)).unwrap();
        let view = deal.view(Eye::of(deal.turn().unwrap()));
        view.rules().suits.set(view.lowest_dealt())
    };
    // The first deal has no winner to lead it, whatever the rule says.
    assert_eq!(lowest_after_the_opening(opened.now().clone()), "3d".parse().unwrap());
    finish_deal(&mut opened);
    opened.next_deal().unwrap();
    assert!(lowest_after_the_opening(opened.now().clone()).is_empty());
}

#[test]
fn big_two_to_a_total_ends_when_a_seat_is_that_far_down() {
    let opened = open::<BigTwo>("(rules: (to: 30, rounds: 1))");
    let mut standing = Standing { deals_played: 9, ..opened.now().standing.clone() };
    standing.totals.copy_from_slice(&[-29, 40, -11, 0]);
    assert_eq!(BigTwo::champions(opened.rules(), &standing), None);
    standing.totals.copy_from_slice(&[-30, 40, -11, 1]);
    assert_eq!(BigTwo::champions(opened.rules(), &standing).unwrap().first(), Some(Seat::new(1)));
}

#[test]
fn a_forced_pass_may_be_left_out_of_a_file() {
    let round = deal::<BigTwo>(4, "", r#"hands: ["3d", "2s 4d"], moves: ["3d", "2s", "4d"]"#);
    assert_eq!(round.played().len(), 6);
}

#[test]
fn big_two_penalties_are_as_the_house_says() {
    let hands = r#""3d 3c 3h 4d 4c 5d 5c 5h 6d 6c 7d 7c 7h", "2d 2s 8d 8c 8h 9d 9c 9h Td Tc Th Jd Jc""#;
    let moves = r#""3d 3c 3h 4d 4c", "pass", "5d 5c 5h 6d 6c", "pass", "7d 7c 7h""#;
    for (penalty, lost) in [("doubling", 39), ("plain", 13), ("twos", 104)] {
        let table = format!(
            r#"(seats: ["human", "human"], rules: (penalty: {penalty:?}), deals: [(hands: [{hands}], moves: [{moves}])])"#
        );
        assert_eq!(*open::<BigTwo>(&table).now().outcome().unwrap().scores, [lost, -lost]);
    }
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

#[test]
fn moves_are_read_as_people_write_them() {
    let first = deal::<BigTwo>(2, "", r#"hands: ["3d 3s 4c 5c 6c 7h 9d 9c 9h Jd Qd Kd As"]"#);
    let pair = ["three of spades and three of diamonds", "play the 3♦, 3♠", "3d3s", "a pair of threes"];
    reads(&first, &pair, Ok("3d 3s"));
    reads(&first, &["three of spades, 3s"], Err("named twice"));
    let later = deal::<BigTwo>(2, "", r#"hands: ["3d 9d 9c 9h"], moves: ["3d", "pass"]"#);
    reads(&later, &["pair of nines"], Err("more than one pair of nines"));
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
fn at_big_two_each_goes_out_when_it_can() {
    never_errs::<BigTwo>(
        "greedy",
        "",
        100,
        |deal| deal.actor_view().unwrap().hand().len() <= 5,
        |deal, play| after(deal, play).turn().is_none(),
    );
}

#[test]
fn big_twos_groups_make_up_the_hand_and_the_best_is_played() {
    use crate::bots::working::{GreedyWorking, Step};
    each_working::<crate::BigTwo, GreedyWorking>("greedy", |choice, thought| {
        let last = thought.steps.len() - 1;
        assert_eq!(thought.steps[last], Step::Chose(choice));
        let grouped: Vec<Card> = thought.groups.iter().flat_map(|group| group.cards.clone()).collect();
        assert!(grouped.len() == thought.hand.len() && thought.hand.iter().all(|card| grouped.contains(card)));
        match thought.best_at(last) {
            Some(best) => assert_eq!(choice.cards(), thought.groups[best].cards.iter().copied().collect()),
            None => assert_eq!(choice.cards(), thought.opener.into_iter().collect()),
        }
    });
}
