//! The rules, the bots and the coach, in positions whose answers are known.

use crate::bots::expert::Forecast;
use crate::rules::Scoring;
use crate::{Contract, Move, TrufSolo};
use engine::cards::Card;
use engine::testing::{advise, ask, deal, described, legal, open, played_out, scores};
use engine::{Deal, Game, Seat, Standing};

/// Seat 0 deals, so seat 1 bids first.
fn after(rules: &str, hands: [&str; 4], moves: &[&str]) -> Deal<TrufSolo> {
    deal(4, rules, &format!("dealer: 0, hands: {hands:?}, moves: {moves:?}"))
}

fn contract(cards: [&str; 4]) -> Contract {
    Contract::of(cards.map(|card| card.parse().unwrap()))
}

#[test]
fn the_top_bid_is_by_number_then_suit_then_card() {
    for (cards, top, total) in [
        (["As", "Kh", "2c", "Qd"], 2, 3),
        (["5d", "5h", "5c", "Js"], 1, 15),
        (["Jh", "Kd", "Kh", "Qh"], 2, 0),
        (["Tc", "9s", "Ah", "Kd"], 0, 20),
    ] {
        let found = contract(cards);
        assert_eq!((found.top_bidder.index(), found.total()), (top, total), "{cards:?}");
        assert!(cards[top].ends_with(found.trumps.letter()));
    }
}

#[test]
fn each_scoring_in_a_high_game_and_a_low_one() {
    let scored = |cards, scoring, tricks: [usize; 4]| {
        std::array::from_fn(|seat| contract(cards).score(scoring, Seat::new(seat), tricks[seat]))
    };
    let (high, low) = (["6s", "5h", "4c", "Kd"], ["4s", "3h", "2c", "Kd"]);
    assert_eq!(scored(high, Scoring::Difference, [4, 5, 4, 0]), [-2, 0, 0, 0]);
    assert_eq!(scored(low, Scoring::Difference, [7, 1, 2, 3]), [-3, 2, 0, -3]);
    assert_eq!(scored(high, Scoring::Exact, [2, 7, 4, 0]), [-8, -2, 4, 6]);
    assert_eq!(scored(low, Scoring::Exact, [10, 1, 2, 0]), [-12, -2, 2, 4]);
}

#[test]
fn at_thirteen_the_top_bidder_goes_up_or_down_and_then_leads() {
    let (hands, bids) = (["Kd", "7s", "4h", "2c"], ["bid 7s", "bid 4h", "bid 2c", "bid Kd"]);
    let level = after("", hands, &bids);
    assert_eq!((level.turn(), legal(&level)), (Some(Seat::new(1)), vec!["up".to_owned(), "down".to_owned()]));
    for (word, wanted, sum) in [("up", [1, 8, 5, 3], 13 - 17), ("down", [-1, 6, 3, 1], 9 - 13)] {
        let settled = after("", hands, &[&bids[..], &[word]].concat());
        assert_eq!((settled.turn(), settled.view(Seat::new(0)).contract().unwrap().bids), (level.turn(), wanted));
        assert_eq!(scores(&played_out(settled, "random")).iter().sum::<i64>(), sum);
    }
}

#[test]
fn bids_and_trumps_are_hidden_until_all_four_are_laid() {
    let seen = |moves: &[&str]| {
        let hands = ["Kd", "9s", "4h 2s", "2c 3s"];
        let view = described::<TrufSolo>(&after(r#"trump_leads: "any""#, hands, moves).view(Seat::new(2)));
        Vec::from_iter(view["moves"].as_array().unwrap().iter().map(|it| it["move"].as_str().unwrap().to_owned()))
    };
    let moves = ["bid 9s", "bid 4h", "bid 2c", "bid Kd", "9s", "2s", "3s"];
    assert_eq!(seen(&moves[..3]), ["bid ??", "bid 4h", "bid ??"]);
    assert_eq!(seen(&moves), ["bid 9s", "bid 4h", "bid 2c", "bid Kd", "?s", "2s", "?s"]);
}

#[test]
fn a_trump_is_led_only_once_broken_or_from_a_hand_of_nothing_else() {
    let (spades, bids) = ("As Ks Qs Js Ts 9s 8s 7s 6s 5s 4s 3s", ["bid 9s", "bid 4h", "bid 2c", "bid Kd"]);
    let leads = |rules, last: &str| legal(&after(rules, ["Kd", &format!("{spades} {last}"), "4h", "2c"], &bids));
    assert_eq!(leads("", "2d"), ["2d"]);
    assert_eq!([leads("", "2s").len(), leads(r#"trump_leads: "any""#, "2d").len()], [13, 13]);

    let hands = ["Kd 5d", "9s Ad", "4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah 3h 2s", "2c 3d"];
    let broken = after("", hands, &[&bids[..], &["Ad", "2s", "3d", "5d", "4h"]].concat());
    assert_eq!(broken.view(Seat::new(0)).tricks_won(Seat::new(2)), 1);
    assert_eq!(played_out(broken, "random").rewound(12).legal().len(), 11, "with trumps broken, any card may be led");
}

#[test]
fn a_hand_of_only_numbers_or_of_none_is_dealt_again() {
    for hand in ["2c 3c 4c 5c 6c 7c 8c 9c Tc 2d 3d 4d", "Ac Kc Qc Jc Ad Kd Qd Jd Ah Kh Qh Jh"] {
        for seed in 0..10 {
            let opened = open::<TrufSolo>(&format!("(seed: {seed}, deals: [(hands: [{hand:?}])])"));
            let pictures =
                opened.now().cards.hands()[Seat::new(0)].between(engine::cards::Rank::JACK, engine::cards::Rank::ACE);
            assert!([1, 12].contains(&pictures.len()));
        }
    }
}

#[test]
fn the_lowest_total_deals_next_and_of_several_the_first_to_the_left() {
    let finished = played_out(after("", [""; 4], &[]), "random");
    for (totals, next) in [([0, -3, 2, -5], 3), ([-4, 1, -4, 0], 2), ([-9, 0, 0, 0], 0)] {
        let mut standing =
            Standing { totals: engine::PerSeat::from_slice(&totals).unwrap(), ..finished.standing.clone() };
        TrufSolo::carry_over(&finished.rules, &mut standing, &finished.outcome().unwrap());
        assert_eq!(standing.dealer.index(), next);
    }
}

/// Seat 0 holds the spades, so it takes every trick that it can trump.
fn scored(rules: &str, bids: [&str; 4], call: &[&str]) -> Vec<i64> {
    let suit = |letter: char| "AKQJT98765432".chars().map(|rank| format!("{rank}{letter} ")).collect::<String>();
    let hands = ['s', 'h', 'd', 'c'].map(suit);
    let moves = [&[bids[1], bids[2], bids[3], bids[0]], call].concat();
    scores(&played_out(after(rules, hands.each_ref().map(String::as_str), &moves), "greedy"))
}

#[test]
fn whole_deals_score_as_worked_out_by_hand() {
    let (high, low) = (["bid Ts", "bid 3h", "bid Ad", "bid Kc"], ["bid 5s", "bid 3h", "bid Ad", "bid Kc"]);
    let (level, exact) = (["bid 9s", "bid 3h", "bid Ad", "bid Kc"], r#"scoring: "exact""#);
    assert_eq!(scored("", high, &[]), [3, -3, -1, 0]);
    assert_eq!(scored("", low, &[]), [-8, 3, 1, 0]);
    assert_eq!(scored("", level, &["up"]), [3, -4, -2, -1]);
    assert_eq!(scored("", level, &["down"]), [-5, 2, 0, -1]);
    assert_eq!(scored(exact, high, &[]), [-3, -6, -2, 10]);
    assert_eq!(scored(exact, low, &[]), [-16, -3, -1, 5]);
    assert_eq!(scored(exact, level, &["up"]), [-3, -8, -4, -2]);
    assert_eq!(scored(exact, level, &["down"]), [-10, -2, 8, -2]);
}

const COUNTS_FIVE: &str = "As Ks 9s 5s 3s Ah 7h 5h Kd 6d 2d 8c 3c";

#[test]
fn greedy_bids_its_count_in_its_longest_suit_or_rounds_as_told() {
    let bid = |bot, hand| ask(bot, &after("", ["", hand, "", ""], &[])).to_string();
    assert_eq!(bid("greedy", COUNTS_FIVE), "bid 5s");
    let lacks_it = "As Ks 9s 8s 3s Ah 7h 6h Kd 9d 2d 8c 3c";
    let bids = ["greedy", "greedy:bid=under", "greedy:bid=over"].map(|bot| bid(bot, lacks_it));
    assert_eq!(bids, ["bid 6h", "bid 3s", "bid 6h"]);
}

#[test]
fn the_bots_duck_in_a_low_game_and_take_in_a_high_one() {
    let hands = ["Jd 4h 2c 9c 3d", "Th 4s Ts 5d", "3h 2d 6d", "5h Kc 8d"];
    let last_to_play = |top_bid: &str, own_bid: &str| {
        let moves = [top_bid, "bid 2d", "bid Kc", own_bid, "Th", "3h", "5h"];
        let hands = [format!("{} Ah 9h", hands[0]), hands[1].into(), hands[2].into(), hands[3].into()];
        after("", hands.each_ref().map(String::as_str), &moves)
    };
    for bot in ["greedy", "expert"] {
        let card =
            |deal: &Deal<TrufSolo>| deal.view(Seat::new(0)).hand().iter().find(|&it| ask(bot, deal) == Move::Play(it));
        assert!(card(&last_to_play("bid 4s", "bid Jd")).unwrap().rank() < "Th".parse::<Card>().unwrap().rank());
        assert!(card(&last_to_play("bid Ts", "bid 3d")).unwrap().rank() > "Th".parse::<Card>().unwrap().rank());
    }
}

#[test]
fn the_coach_says_what_a_hand_is_worth_and_which_game_a_bid_makes() {
    let opening = after("", ["", "As Ks Qs 9s 5s 3s Ah Kh Th Ad Kd Ac Jc", "", ""], &[]);
    let view = opening.actor_view().unwrap();
    let [none, five, ten] = ["bid Jc", "bid 5s", "bid Th"].map(|bid| Forecast::of(&view, bid.parse().unwrap()));
    assert!(none.percent_of(false) >= 80 && ten.percent_of(true) >= 80);
    assert!(five.halves_in(true) >= 16, "{five:?}");
    let told = advise(100, &opening, None, 1).sentences(&["Ayu", "You", "Budi", "Citra"]);
    assert!(
        told[0].written().starts_with("Your hand is worth about") && told[0].written().contains("high"),
        "{told:?}"
    );
}
