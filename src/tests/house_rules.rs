//! Each house rule does what it says.

use super::{
    ask,
    mistakes::{deal, legal, scores},
    open,
};
use crate::{
    cards::CardSet,
    engine::{Deal, Eye, Game, Match, Seat, Standing},
    games::{
        bigtwo::{BigTwo, Leader},
        sevens::Sevens,
        tripeaks::TriPeaks,
        truf::Truf,
    },
};

/// Whether one Big Two play may be made on another, which seat 0 leads.
pub fn answers(rules: &str, play: &str, last: &str) -> bool {
    let dealt = deal::<BigTwo>(2, rules, &format!("hands: [{last:?}, {play:?}]"));
    let mut round =
        Deal::<BigTwo>::new(dealt.rules, Standing { carry: Leader(Some(Seat::new(0))), ..dealt.standing }, dealt.cards);
    round.play(last.parse().unwrap()).is_ok() && round.play(play.parse().unwrap()).is_ok()
}

fn played_out<G: Game>(mut deal: Deal<G>, bot: &str) -> Deal<G> {
    while deal.turn().is_some() {
        deal.play(ask(bot, &deal)).unwrap();
    }
    deal
}

fn finish_deal<G: Game>(opened: &mut Match<G>) {
    while opened.now().turn().is_some() {
        opened.play(ask("greedy", opened.now())).unwrap();
    }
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
    assert_eq!(round.moves().len(), 6);
}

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
        assert!(dealt.single().unwrap().rank() >= crate::cards::Rank::JACK);
        finish_deal(&mut opened);
        let first_won = scores(opened.now())[0] > 0;
        opened.next_deal().unwrap();
        assert_eq!(opened.now().standing.dealer.index(), if first_won { 2 } else { 1 });
    }
    let never = crate::engine::file::parse::<crate::engine::file::TableFile>(&format!(
        "(deals: [(hands: [\"{blank_hand} 5d\"])])"
    ))
    .unwrap();
    assert!(never.open::<Truf>().unwrap_err().to_string().contains("1,000 tries"));
}

#[test]
fn sevens_openers_chips_and_closed_cards() {
    assert_eq!(legal(&deal::<Sevens>(4, r#"opener: "7h""#, "")), ["7h"]);
    assert_eq!(legal(&deal::<Sevens>(4, r#"opener: "any""#, r#"hands: ["7s 7h", "7d 7c"]"#)), ["7c", "7d"]);

    let [cards, chips] =
        ["cards", "chips"].map(|scoring| played_out(deal::<Sevens>(4, &format!("scoring: {scoring:?}"), ""), "bfs"));
    let passes = |seat: usize| {
        chips.moves().iter().filter(|played| played.seat.index() == seat && played.choice.to_string() == "pass").count()
            as i64
    };
    for (seat, left) in scores(&cards).into_iter().enumerate().filter(|&(_, left)| left < 0) {
        assert_eq!(scores(&chips)[seat], left - 1 - passes(seat));
    }

    let closing =
        played_out(deal::<Sevens>(4, r#"stuck: "close", opener: "any""#, r#"hands: ["7s 7h 7d 7c", "Ac"]"#), "greedy");
    assert_eq!((closing.moves().len(), closing.moves()[0].choice.to_string()), (52, "close Ac".to_owned()));
    assert_eq!(closing.rewound(1).view(Eye::of(Seat::new(0))).moves().next().unwrap().1.to_string(), "close ??");
}

#[test]
fn tripeaks_shapes_wrap_and_scoring() {
    let tiny = |rules: &str, moves: &str| {
        deal::<TriPeaks>(1, &format!("peaks: 1, rows: 2, {rules}"), &format!(r#"layout: "3 2 A K", moves: [{moves}]"#))
    };
    assert_eq!(
        (legal(&tiny("", "")), legal(&tiny("wrap: false", ""))),
        (vec!["take 2".to_owned(), "draw".to_owned()], vec!["draw".to_owned()])
    );
    let all = r#""take 2", "take 1", "take 0""#;
    assert_eq!((scores(&tiny("", all)), scores(&tiny(r#"scoring: "arcade""#, all))), (vec![6 + 30], vec![900 + 5000]));
    assert_eq!(
        [tiny("", ""), tiny("open: true", "")].map(|deal| deal.actor_view().unwrap().card(0).is_some()),
        [false, true]
    );
    for seed in 0..10 {
        let opened =
            open::<TriPeaks>(&format!("(seed: {seed}, rules: (winnable: true, wrap: false, peaks: 2, rows: 5))"));
        assert!(!played_out(opened.now().clone(), "branch-and-bound").outcome().unwrap().winners.is_empty());
    }
}

#[test]
fn greedy_loses_the_shipped_deal_that_branch_and_bound_wins() {
    let opened = open::<TriPeaks>(include_str!("../../saves/tripeaks-greedy-loses.ron"));
    assert_eq!(
        ["greedy", "branch-and-bound"].map(|bot| played_out(opened.now().clone(), bot)
            .outcome()
            .unwrap()
            .winners
            .len()),
        [0, 1]
    );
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
