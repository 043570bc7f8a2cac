//! Spots at hold'em with one plain answer. The expert mixes its moves, so each is tried on many seeds.

use serde::Deserialize;

use crate::bots::History;
use crate::{Holdem, Move};
use engine::cards::Seed;
use engine::testing::{advise, deal, decide, open};
use engine::{Bots, Cancel, Deal, Detail, Mind, SeatSet, expert, file};

const SEEDS: u64 = 40;

/// A row of `tests/cases/holdem-spots.ron`, whose first lines name the fields.
#[derive(Deserialize)]
struct Spot(String, usize, String, String, String, String, String);

/// The move of an expert that is seated at the table.
fn seated(hand: &Deal<Holdem>, seed: u64) -> Move {
    moved_by("expert", hand, seed)
}

fn moved_by(bot: &str, hand: &Deal<Holdem>, seed: u64) -> Move {
    decide(bot, hand, seed, Detail::Silent).choice.get()
}

fn spelled_out(short: &str) -> String {
    match short.split_at(1) {
        ("f", "") => "fold".to_owned(),
        ("x", "") => "check".to_owned(),
        ("c", "") => "call".to_owned(),
        ("b", total) => format!("bet {total}"),
        ("r", total) => format!("raise {total}"),
        _ => panic!("{short} is no move"),
    }
}

/// The position after the moves, with these cards in the seat that is to act.
fn position(seats: usize, rules: &str, board: &str, moves: &str, cards: &str) -> Deal<Holdem> {
    let moves: Vec<String> = moves.split_whitespace().filter(|&word| word != "/").map(spelled_out).collect();
    let actor = deal::<Holdem>(seats, rules, &format!("moves: {moves:?}")).turn().unwrap();
    let mut hands = vec![""; seats];
    hands[actor.index()] = cards;
    let hand = deal::<Holdem>(seats, rules, &format!("hands: {hands:?}, board: {board:?}, moves: {moves:?}"));
    assert_eq!(hand.actor_view().unwrap().board().len(), board.split_whitespace().count(), "{moves:?}");
    assert!(hand.forced().is_none(), "with one legal move the test could not fail: {moves:?}");
    hand
}

/// Whether the move puts the seat all in, or else the next seat if it calls.
fn is_shove(hand: &Deal<Holdem>, choice: Move) -> bool {
    if !matches!(choice, Move::Bet(_) | Move::Raise(_)) {
        return false;
    }
    let actor = hand.turn().unwrap();
    let mut after = hand.clone();
    after.play(choice).unwrap();
    let answering = after.actor_view().unwrap();
    let left = answering.stacks()[answering.seat().index()];
    answering.stacks()[actor.index()] == 0 || answering.to_call() >= left
}

/// Says what went wrong, if any seed gives a move that is not of an allowed kind.
fn fault(hand: &Deal<Holdem>, allowed: &str) -> Option<String> {
    let is_allowed = |choice: Move| {
        allowed.split(' ').any(|kind| match kind {
            "shove" => is_shove(hand, choice),
            _ => choice.to_string().split(' ').next() == Some(kind),
        })
    };
    let wrong: Vec<Move> = (0..SEEDS).map(|seed| seated(hand, seed)).filter(|&choice| !is_allowed(choice)).collect();
    wrong.first().map(|first| format!("{} of {SEEDS} moves are not among \"{allowed}\", such as {first}", wrong.len()))
}

fn last_deal(table_file: &str) -> Deal<Holdem> {
    open::<Holdem>(table_file).now().clone()
}

/// How a review judges this move, if it is made next.
fn judged(mut hand: Deal<Holdem>, choice: Move) -> expert::Judgement {
    let actor = hand.turn().unwrap();
    let everybody = SeatSet::all(hand.actor_view().unwrap().stacks().len());
    hand.play(choice).unwrap();
    let judgement = expert::review(&hand, everybody, &Cancel::default()).pop().unwrap();
    assert_eq!((judgement.played.seat, judgement.played.choice.get()), (actor, choice));
    judgement
}

#[test]
#[ignore = "slow"]
fn it_gives_the_plain_answer_in_every_spot() {
    let spots: Vec<Spot> = file::parse(include_str!("../../../tests/cases/holdem-spots.ron")).unwrap();
    assert!(spots.len() >= 45);
    let mut faults = Vec::new();
    for Spot(what, seats, rules, board, moves, hands, allowed) in spots {
        for cards in hands.split(", ") {
            if let Some(fault) = fault(&position(seats, &rules, &board, &moves, cards), &allowed) {
                faults.push(format!("{what}, with {cards}: {fault}"));
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn it_raises_aces_first_in_from_every_seat() {
    for seats in 2..=10 {
        for folds in 0..seats - 2 {
            let hand = position(seats, "", "", &"f ".repeat(folds), "As Ah");
            assert_eq!(fault(&hand, "raise"), None, "{seats} seats, after {folds} folds");
        }
        // Good players limp aces from the small blind now and then, to guard their other limps.
        let small_blind = position(seats, "", "", &"f ".repeat(seats - 2), "As Ah");
        assert_eq!(fault(&small_blind, "call raise"), None, "{seats} seats");
        let raises = (0..SEEDS).filter(|&seed| matches!(seated(&small_blind, seed), Move::Raise(_))).count() as u64;
        assert!(2 * raises > SEEDS, "{seats} seats: the small blind raises {raises} times in {SEEDS}");
    }
}

#[test]
fn it_calls_with_a_royal_flush_on_the_board_and_counts_a_fold_exactly() {
    let hand = last_deal(include_str!("../../../tests/faults/folds-a-royal.ron"));
    assert_eq!(fault(&hand, "call"), None);
    let fold = judged(hand, Move::Fold);
    assert!(fold.best.get::<Move>() == Move::Call && fold.is_mistake() && (fold.cost - 50.0).abs() < 0.01, "{fold:?}");
}

#[test]
fn it_bets_the_nuts_when_last_on_the_river() {
    let hand = last_deal(include_str!("../../../tests/faults/checks-the-nuts.ron"));
    assert_eq!(fault(&hand, "bet"), None);
    assert!(matches!(judged(hand, Move::Check).best.get(), Move::Bet(_)));
}

#[test]
fn it_raises_aces_and_a_review_agrees() {
    let hand = last_deal(include_str!("../../../tests/faults/limps-aces.ron"));
    assert_eq!(fault(&hand, "raise"), None);
    let raise = judged(hand, Move::Raise(50));
    assert!(matches!(raise.best.get(), Move::Raise(_)) && !raise.is_mistake(), "{raise:?}");
}

#[test]
fn a_fold_is_worth_nothing() {
    let hand = last_deal(include_str!("../../../tests/faults/limps-aces.ron"));
    let cancel = Cancel::default();
    let mut mind = Mind::new(Seed(1).for_move(0, 0), &cancel, Detail::Silent);
    let appraise = <Holdem as Bots<Holdem>>::EXPERT.unwrap();
    let appraisal = appraise(&hand.actor_view().unwrap(), Some(Move::Fold), &mut mind).unwrap();
    assert_eq!(appraisal.candidates.iter().find(|it| it.choice == Move::Fold).unwrap().value, 0.0);
}

#[test]
fn it_calls_a_shove_of_ten_blinds_with_about_37_percent_of_hands() {
    assert_eq!(fault(&last_deal(include_str!("../../../tests/faults/folds-to-a-short-shove.ron")), "call"), None);

    let tries = 8;
    let ranks: Vec<char> = "23456789TJQKA".chars().collect();
    let mut calls = 0;
    let mut tried = 0;
    // The usual grid: pairs on the diagonal, suited hands on one side of it, and the rest on the other.
    for (row, first) in ranks.iter().enumerate() {
        for (column, second) in ranks.iter().enumerate() {
            let (suit, ways) = match row.cmp(&column) {
                std::cmp::Ordering::Equal => ('h', 6),
                std::cmp::Ordering::Less => ('s', 4),
                std::cmp::Ordering::Greater => ('h', 12),
            };
            let hand = position(2, "stacks: 200", "", "r200", &format!("{first}s {second}{suit}"));
            for _ in 0..tries {
                tried += ways;
                if seated(&hand, tried) == Move::Call {
                    calls += ways;
                }
            }
        }
    }
    let percent = 100.0 * calls as f64 / tried as f64;
    assert!((33.0..=41.0).contains(&percent), "it calls with {percent:.1}%");
}

#[test]
fn it_plays_by_the_smaller_stack() {
    assert_eq!(fault(&last_deal(include_str!("../../../tests/faults/covers-a-short-stack.ron")), "shove"), None);

    // Chips that nobody can call change nothing.
    let played = |stacks: &str, cards: &str, seed: u64| {
        let choice = seated(&position(2, stacks, "", "", cards), seed);
        if let Move::Raise(total) = choice { Move::Raise(total.min(200)) } else { choice }
    };
    for cards in ["As 2h", "Ks Kh", "Qd 7c", "7s 6s", "8d 3c"] {
        for seed in 0..SEEDS {
            assert_eq!(played("stacks: [2800, 200]", cards, seed), played("stacks: 200", cards, seed), "{cards}");
        }
    }
}

/// Of fifty hands at a table for six, in how many the first seat puts in chips by choice before the flop, and raises.
fn habits(bot: &str, seed: u64) -> (usize, usize) {
    let (mut plays, mut raises) = (0, 0);
    for number in 0..50 {
        let seats = vec!["random"; 6];
        let file = format!("(seats: {seats:?}, seed: {}, deals: [(dealer: {})])", 50 * seed + number, number % 6);
        let mut hand = last_deal(&file);
        let mut own = Vec::new();
        while let Some(view) = hand.actor_view().filter(|view| view.board().is_empty()) {
            let is_own = view.seat().index() == 0;
            let choice = moved_by(if is_own { bot } else { "expert" }, &hand, 50 * seed + number);
            own.extend(is_own.then_some(choice));
            hand.play(choice).unwrap();
        }
        plays += usize::from(own.iter().any(|choice| matches!(choice, Move::Call | Move::Raise(_))));
        raises += usize::from(own.iter().any(|choice| matches!(choice, Move::Raise(_))));
    }
    (plays, raises)
}

#[test]
#[ignore = "slow"]
fn the_styles_show_their_habits_within_fifty_hands() {
    for seed in 0..4 {
        let [tight, loose, wild] = ["tight", "loose", "wild"].map(|bot| habits(bot, seed));
        assert!(tight.0 <= 10, "tight: {tight:?}");
        assert!(loose.0 >= 22 && 2 * loose.1 < loose.0, "loose: {loose:?}");
        assert!(wild.1 >= 20, "wild: {wild:?}");
    }
}

#[test]
fn no_level_or_style_folds_a_hand_that_cannot_lose() {
    let facing_a_shove = [
        position(2, "", "", "r2000", "As Ah"),
        position(2, "", "Kh 8h 2c 4d 7h", "r50 c / x x / x x / b1950", "Ah 3h"),
        last_deal(include_str!("../../../tests/faults/folds-a-royal.ron")),
    ];
    for bot in ["novice", "casual", "club", "tight", "loose", "wild"] {
        for hand in &facing_a_shove {
            assert!((0..SEEDS).all(|seed| moved_by(bot, hand, seed) == Move::Call), "{bot}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn seated_it_mixes_and_a_hint_gives_its_likeliest_move() {
    let mut mixed = 0;
    for cards in ["Ah 9c", "Qc Jd", "8c 7c", "Kd 5d", "6s 5s", "As Ks", "Jc Tc", "Qd 4c"] {
        let hand = position(2, "", "Kh 8s 3d", "r50 c / x", cards);
        let moves: Vec<Move> = (0..5 * SEEDS).map(|seed| seated(&hand, seed)).collect();
        let times = |choice: Move| moves.iter().filter(|&&made| made == choice).count();

        let hint = |seed| advise(100, &hand, None, seed).best().choice.get::<Move>();
        assert!((1..SEEDS).all(|seed| hint(seed) == hint(0)));
        // Two shares can be equal, and then the counts differ by chance.
        assert!(moves.iter().all(|&other| times(other) <= times(hint(0)) + 30), "{cards}");
        mixed += usize::from(times(hint(0)) < moves.len());
    }
    assert!(mixed > 0);
}

#[test]
fn a_call_that_ends_the_betting_among_three_is_counted() {
    // The board plays for all, so a call takes a third of the pot.
    let hand = position(3, "", "As Ks Qs Js Ts", "c c x / x x x / x x x / b1980 c", "3d 2h");
    let advice = advise(100, &hand, None, 1);
    assert!(
        advice.best().choice.get::<Move>() == Move::Call && (advice.best().value - 20.0).abs() < 0.01,
        "{advice:?}"
    );
}

#[test]
fn it_opens_about_as_often_as_strong_players_do() {
    for (seats, folds, least, most) in
        [(6, 0, 14.0, 22.0), (6, 1, 17.0, 25.0), (6, 2, 24.0, 32.0), (6, 3, 42.0, 50.0), (9, 0, 9.0, 13.0)]
    {
        let hand = position(seats, "", "", &"f ".repeat(folds), "As Ah");
        let (history, cancel) = (History::of(&hand.actor_view().unwrap()).unwrap(), Cancel::default());
        let ranges = history.ranges(100, &cancel).unwrap();
        let opens = 100.0 - 100.0 * ranges.plan(&cancel).unwrap().frequencies(ranges.weights(ranges.seat()))[0];
        assert!((least..=most).contains(&opens), "{seats} seats, after {folds} folds: {opens}");
    }
}

#[test]
fn a_long_war_of_least_raises_is_answered() {
    let raises: String = (2..60).map(|times| format!(" r{}", 20 * times)).collect();
    let hand = position(2, "", "Kd 8c 3h", &format!("c x / b20{raises}"), "Ks Kh");
    assert_ne!(moved_by("expert:5", &hand, 1), Move::Fold);
}
