//! The expert at Truf Pass calls as a partner would expect, whoever sits opposite.

use crate::{Bid, Move, Truf, View};
use engine::cards::{CardSet, Dice, Rank, Seed, Suit};
use engine::testing::{open, random_move};
use engine::{Deal, Detail, Seat};

const HOUSE_RULES: [&str; 4] =
    ["", "face_down: false", r#"lead: "declarer""#, r#"face_down: false, lead: "declarer", rounds: 4"#];

fn decide(bot: &str, deal: &Deal<Truf>, seed: u64) -> Move {
    engine::testing::decide(bot, deal, seed, Detail::Silent).choice.get()
}

fn dealt(seed: u64, deal: &str) -> Deal<Truf> {
    let rules = HOUSE_RULES[seed as usize % HOUSE_RULES.len()];
    let text = format!("(seats: {:?}, seed: {seed}, rules: ({rules}), deals: [({deal})])", ["random"; 4]);
    open::<Truf>(&text).now().clone()
}

fn points(hand: CardSet) -> usize {
    hand.between(Rank::JACK, Rank::ACE).iter().map(|card| card.rank().index() + 1 - Rank::JACK.index()).sum()
}

fn has_bid(view: &View<'_>, seat: Seat, suit: Suit) -> bool {
    let names_it = |call| matches!(call, Move::Bid(bid) if bid.trumps() == Some(suit));
    view.calls().iter().any(|call| call.seat == seat && names_it(call.choice))
}

/// What would make a partner frown at this bid.
fn complaint(view: &View<'_>, bid: Bid) -> Option<&'static str> {
    let (hand, partner) = (view.hand(), Seat::new(view.seat().index() ^ 2));
    let length = |suit| hand.in_suit(suit).len();
    let lengths = Suit::ALL.map(length);
    if let Some(contract) = view.contract() {
        let has_fit = contract.bid.trumps().is_some_and(|suit| length(suit) >= 3);
        if contract.stake > 1 {
            return Some("it bids over a double");
        }
        if contract.declarer == partner && (has_fit || bid.tricks() > contract.bid.tricks().max(8)) {
            return Some("it takes out partner's bid without cause");
        }
    }
    match bid.trumps() {
        None if lengths.iter().any(|cards| !(2..=4).contains(cards)) => Some("no trump, unbalanced"),
        None if points(hand) < 12 => Some("no trump, weak"),
        None => None,
        Some(suit) if length(suit) < 3 => Some("a suit of fewer than three cards"),
        Some(suit) if has_bid(view, partner, suit) => None,
        Some(suit) if length(suit) < 4 => Some("a suit of its own of three cards"),
        Some(suit) if view.contract().is_none() => {
            lengths.iter().any(|&cards| cards > length(suit)).then_some("it opens a shorter suit")
        }
        Some(suit) => (points(hand) < 4 && length(suit) < 6).then_some("a bid on nothing"),
    }
}

/// Bids by the textbook, but now and then doubles, redoubles, or bids whatever comes next.
fn person(deal: &Deal<Truf>, dice: &mut Dice) -> Move {
    let auction = *deal.actor_view().unwrap().auction();
    let whim = match dice.below(6) {
        0 | 1 => auction.calls().find(|call| matches!(call, Move::Double | Move::Redouble)),
        2 => auction.calls().take(7).nth(dice.below(7) as usize),
        _ => None,
    };
    whim.unwrap_or_else(|| decide("greedy", deal, 0))
}

/// Checks every bid of the experts, and counts their turns under a double.
fn check_auctions(seats: [&str; 4], seeds: std::ops::Range<u64>) -> usize {
    let mut under_a_double = 0;
    for seed in seeds {
        let (mut deal, dice) = (dealt(seed, ""), &mut Seed(seed).for_cards(1));
        while let Some(view) = deal.actor_view().filter(View::is_bidding) {
            let player = seats[view.seat().index()];
            let call = match player {
                "person" => person(&deal, dice),
                "random" => random_move(&deal, dice).unwrap(),
                bot => decide(bot, &deal, seed),
            };
            if player.starts_with("expert") {
                under_a_double += usize::from(view.contract().is_some_and(|contract| contract.stake > 1));
                if let Move::Bid(bid) = call {
                    assert_eq!(complaint(&view, bid), None, "seed {seed}: {call} after {:?}", view.calls());
                }
            }
            deal.play(call).unwrap();
        }
    }
    under_a_double
}

#[test]
fn four_experts_make_no_bid_that_a_partner_would_frown_at() {
    assert!(check_auctions(["expert:1"; 4], 0..48) > 0);
}

#[test]
fn nor_do_they_beside_people_who_double_and_jump() {
    assert!(check_auctions(["person", "expert:1", "expert:1", "expert:1"], 100..124) > 0);
    assert!(check_auctions(["person", "person", "expert:1", "person"], 200..280) > 20);
    assert!(check_auctions(["random", "greedy", "expert:1", "person"], 300..320) > 0);
}

#[test]
fn it_neither_runs_away_nor_hides_its_suit() {
    let runs_away = open::<Truf>(include_str!("../../../tests/faults/truf-runs-away.ron"));
    let hides_its_suit = open::<Truf>(include_str!("../../../tests/faults/truf-hides-its-suit.ron"));
    for seed in 0..8 {
        assert_eq!(decide("expert:10", runs_away.now(), seed), Move::Pass);
        assert_eq!(decide("expert:10", hides_its_suit.now(), seed).to_string(), "bid 7 h");
    }
}

#[test]
fn it_makes_the_plain_call() {
    let strong_hearts = "Ah Kh Qh 9h 4h 2h As 7s 3s Kd 5d 8c 2c";
    let spots = [
        // The stronger of two long suits, and a long suit before a short strong one.
        ("Ad Kd Qd 7d 3d 8s 6s 5s 3s 2s Kc 4c 9h", &[][..], "bid 7 d"),
        ("9c 8c 6c 5c 3c 2c As Ks Qs 7h 4h 8d 2d", &[], "bid 7 c"),
        (strong_hearts, &["bid 7 s"], "bid 8 h"),
        // Support, but only where the other side has bid.
        ("Kh Qh 8h 3h Ad 9d 6d 4d Kc 7c 5c 2c 4s", &["bid 7 h", "bid 7 s"], "bid 8 h"),
        ("Kh Qh 8h 3h Ad 9d 6d 4d Kc 7c 5c 2c 4s", &["bid 7 h", "pass"], "pass"),
        ("Ks Qs 4s Th Kd Qd 7d 3d Tc 9c 6c 2c 2h", &["bid 7 s", "bid 8 h"], "bid 8 s"),
        ("Jh 8h 3h 9d 6d 4d 2d 7c 5c 2c 8s 4s 3s", &["bid 7 c"], "pass"),
        (strong_hearts, &["bid 7 c", "bid 10 h"], "double"),
        (strong_hearts, &["bid 7 c", "bid 9 s", "double", "pass"], "pass"),
    ];
    for (hand, calls, expected) in spots {
        let mut hands = [""; 4];
        hands[calls.len() % 4] = hand;
        for seed in 0..4 {
            let deal = dealt(seed, &format!("dealer: 0, hands: {hands:?}, moves: {calls:?}"));
            assert_eq!(decide("expert:10", &deal, seed).to_string(), expected, "{hand} after {calls:?}");
        }
    }
}
