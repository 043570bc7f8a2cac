//! Moves and rules as people write and say them.

use super::{mistakes::deal, random_move, tables};
use crate::{
    cards::{CardSet, Seed},
    engine::{Deal, Game, Notation},
    games::{
        bigtwo::BigTwo,
        each_game,
        holdem::Holdem,
        sevens::{self, Sevens},
        tripeaks::TriPeaks,
        truf::Truf,
    },
};

/// Each text gives this move, as files write it, or a refusal that has these words.
#[track_caller]
fn reads<G: Game>(deal: &Deal<G>, texts: &[&str], expected: Result<&str, &str>) {
    for text in texts {
        match (deal.read_move(text), expected) {
            (Ok(choice), Ok(spelled)) => assert_eq!(G::Notation::spell(&deal.rules, choice), spelled, "{text}"),
            (Err(refusal), Err(words)) => assert!(refusal.to_string().contains(words), "{text}: {refusal}"),
            (read, _) => panic!("{text} gave {read:?}"),
        }
    }
}

#[test]
fn holdem() {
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
fn sevens() {
    let first = deal::<Sevens>(3, "", "");
    reads(&first, &["queen of hearts", "Q♥", "Q ♥\u{fe0f}", "Play the Queen of Hearts", "q hearts"], Ok("Qh"));
    reads(&first, &["close five of hearts", "close the 5♥"], Ok("close 5h"));
    reads(&first, &["queen", "queen of spoons"], Err("a move is"));
    for card in CardSet::DECK {
        assert_eq!(card.name().parse(), Ok(sevens::Move::Lay(card)));
    }
}

#[test]
fn bigtwo() {
    let first = deal::<BigTwo>(2, "", r#"hands: ["3d 3s 4c 5c 6c 7h 9d 9c 9h Jd Qd Kd As"]"#);
    let pair = ["three of spades and three of diamonds", "play the 3♦, 3♠", "3d3s", "a pair of threes"];
    reads(&first, &pair, Ok("3d 3s"));
    reads(&first, &["three of spades, 3s"], Err("named twice"));
    let later = deal::<BigTwo>(2, "", r#"hands: ["3d 9d 9c 9h"], moves: ["3d", "pass"]"#);
    reads(&later, &["pair of nines"], Err("more than one pair of nines"));
}

#[test]
fn truf() {
    let auction = deal::<Truf>(4, "", "");
    reads(&auction, &["7 hearts", "7♥", "seven hearts", "bid 7h", "Bid seven hearts"], Ok("bid 7 h"));
    reads(&auction, &["bid seven no trump", "7NT", "7 no-trumps"], Ok("bid 7 nt"));
    reads(&auction, &["thirteen spades"], Ok("bid 13 s"));
    reads(&auction, &["seven of hearts"], Ok("7h"));
    reads(&auction, &["bid six hearts", "bid 70 h"], Err("7 to 13"));
    reads(&deal::<Truf>(4, "", r#"moves: ["7♥", "pass", "pass", "pass"]"#), &["7♥", "7 hearts"], Ok("7h"));
    // The last passes are forced, and may be left out.
    let highest =
        deal::<Truf>(4, "", r#"hands: ["", "", "", "7h"], moves: ["7♣", "pass", "13 nt", "double", "redouble", "7♥"]"#);
    assert_eq!(highest.moves().last().unwrap().choice.to_string(), "7h");
}

#[test]
fn tripeaks() {
    let first = deal::<TriPeaks>(1, "", &format!("layout: \"{}\"", CardSet::DECK));
    reads(&first, &["take the nine of diamonds", "9d", "take 9♦", "take 20"], Ok("take 20"));
    reads(&first, &["2c", "ace of spades"], Err("is not face up"));
}

fn labels_are_read_back<G: Game>() {
    let mut deal = tables::<G>(0)[0].now().clone();
    let dice = &mut Seed(1).for_cards(0);
    while let Some(next) = random_move(&deal, dice) {
        let view = deal.actor_view().unwrap();
        for choice in G::legal(&view) {
            assert_eq!(deal.read_move(&G::Notation::label(&view, choice)), Ok(choice));
        }
        drop(view);
        deal.play(next).unwrap();
    }
}

#[test]
fn whatever_the_screen_writes_is_read_back() {
    each_game!(G => labels_are_read_back::<G>());
}

#[test]
fn a_stuck_seat_is_told_why_its_own_card_cannot_be_laid() {
    let hands = r#"hands: ["7s", "2c 3c 4c 5c 2d 3d 4d 5d 2h 3h 4h 5h Ks"], moves: ["7s"]"#;
    let refusal = deal::<Sevens>(4, "", hands).play_written("Ks").unwrap_err();
    assert_eq!(refusal.to_string(), "K♠ cannot be laid until Q♠ is down");
}

#[test]
fn a_rule_takes_yes_and_no() {
    let rules = |text: &str| deal::<Holdem>(2, text, "").rules;
    let plain = rules("rebuy: true, min_raise: false, big_blind: 1000");
    assert_eq!(rules("rebuy: yes, min_raise: no, big_blind: 1000"), plain);
    assert_eq!(rules(r#"rebuy: "Yes", min_raise: "no", big_blind: "1,000""#), plain);
}
