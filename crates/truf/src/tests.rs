//! The rules and the bots, in positions whose answers are known.

use super::*;
use engine::cards::CardSet;
use engine::testing::*;
use engine::{Deal, Erased};

#[test]
fn truf_leads_trumps_and_points() {
    let auction = r#"hands: ["Ah", "Kh"], moves: ["bid 7 h", "double", "redouble", "pass", "pass", "pass""#;
    let seen_by_partner = |rules, card| {
        let trick = deal::<Truf>(4, rules, &format!("{auction}, {card:?}]"));
        trick.view(Eye::of(Seat::new(2))).trick().map(|(seat, seen)| format!("{seat} {seen}")).collect::<String>()
    };
    assert_eq!(seen_by_partner("", "Kh"), "1 ?h");
    assert_eq!(seen_by_partner(r#"face_down: false, lead: "declarer""#, "Ah"), "0 Ah");
    let redoubled = played_out(deal::<Truf>(4, "", &format!("{auction}]")), "greedy");
    let tricks = redoubled.view(Eye::of(Seat::new(0))).tricks_won(Seat::new(0)) as i64;
    assert_eq!(scores(&redoubled)[0], 4 * if tricks >= 7 { tricks } else { tricks - 13 });

    let opened = open::<Truf>("(rules: (big_points: 2, rounds: 9))");
    let mut standing = opened.now().standing.clone();
    let after = [8, -9, -28, -7].map(|score| {
        standing.carry.add(opened.rules(), score);
        (standing.carry.big, standing.carry.small)
    });
    assert_eq!(after, [([0, 0], [8, 0]), ([0, 0], [0, 1]), ([0, 0], [0, 29]), ([0, 1], [0, 0])]);
    assert_eq!(
        [8, 9].map(|deals| standing.carry.champions(opened.rules(), deals).and_then(|side| side.first())),
        [None, Some(Seat::new(1))]
    );
}

#[test]
fn truf_deals_again_only_what_was_left_out_and_the_winners_deal_next() {
    let blank_hand = "2c 3c 4c 5c 6c 7c 8c 9c Tc 2d 3d 4d";
    for seed in 0..20 {
        let mut opened = open::<Truf>(&format!("(seed: {seed}, deals: [(hands: [{blank_hand:?}])])"));
        let dealt = opened.now().cards.hands()[Seat::new(0)] - blank_hand.parse::<CardSet>().unwrap();
        assert!(dealt.single().unwrap().rank() >= engine::cards::Rank::JACK);
        finish_deal(&mut opened);
        let first_won = scores(opened.now())[0] > 0;
        opened.next_deal().unwrap();
        assert_eq!(opened.now().standing.dealer.index(), if first_won { 2 } else { 1 });
    }
    let never =
        engine::file::parse::<engine::file::TableFile>(&format!("(deals: [(hands: [\"{blank_hand} 5d\"])])")).unwrap();
    assert!(never.open(Erased::<Truf>::GAME).unwrap_err().to_string().contains("1,000 tries"));
}

#[test]
fn moves_are_read_as_people_write_them() {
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
    assert_eq!(highest.played().last().unwrap().choice.to_string(), "7h");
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

fn is_last_to_an_open_trick(deal: &Deal<Truf>) -> bool {
    let view = deal.actor_view().unwrap();
    view.trick().len() == 3 && view.trick().all(|(_, seen)| matches!(seen, Seen::Move(_)))
}

fn wins_the_trick(deal: &Deal<Truf>, choice: <Truf as Game>::Move) -> bool {
    let seat = deal.turn().unwrap();
    let won = |deal: &Deal<Truf>| deal.view(Eye::of(seat)).tricks_won(seat);
    won(&after(deal, choice)) > won(deal)
}

#[test]
fn at_truf_each_takes_the_last_trick_that_it_needs() {
    let needs_one = |deal: &Deal<Truf>| {
        let view = deal.actor_view().unwrap();
        view.contract().unwrap().needs(view.seat()) == view.tricks_won(view.seat()) + 1
    };
    never_errs::<Truf>("random", "", 300, |deal| is_last_to_an_open_trick(deal) && needs_one(deal), wins_the_trick);
}

#[test]
fn at_truf_none_trumps_partners_sure_trick() {
    let is_partners = |deal: &Deal<Truf>| {
        Truf::legal(&deal.actor_view().unwrap()).into_iter().all(|choice| wins_the_trick(deal, choice))
    };
    never_errs::<Truf>(
        "greedy",
        "face_down: false",
        400,
        |deal| is_last_to_an_open_trick(deal) && is_partners(deal),
        |deal, choice| {
            let trumps = deal.actor_view().unwrap().trumps();
            !matches!(choice, crate::Move::Play(card) if Some(card.suit()) == trumps)
        },
    );
}

#[test]
fn trufs_maxims_are_tried_in_the_order_shown_until_one_applies() {
    use crate::bots::working::{GreedyWorking, Step, card_points};
    each_working::<crate::Truf, GreedyWorking>("greedy", |choice, thought| {
        assert!(matches!(thought.steps.last(), Some(&Step::Chose(last, _)) if last == choice));
        let mut asked = Vec::new();
        for step in &thought.steps {
            match *step {
                Step::Asked(maxim, answer) => asked.push((maxim, answer)),
                Step::Limited(ceiling) => {
                    assert_eq!(ceiling.points, thought.hand.iter().map(card_points).sum::<usize>());
                    assert_eq!(ceiling.length, thought.hand.in_suit(ceiling.suit).len());
                }
                Step::Compared(cheapest, ceiling) => {
                    let within = cheapest.filter(|bid| bid.tricks() <= ceiling.tricks());
                    assert_eq!(choice, within.map_or(crate::Move::Pass, crate::Move::Bid));
                }
                _ => {}
            }
        }
        let expected = thought.maxims.iter().enumerate().map(|(index, &maxim)| (maxim, index + 1 == asked.len()));
        assert_eq!(asked, expected.take(asked.len().max(1)).collect::<Vec<_>>());
    });
}
