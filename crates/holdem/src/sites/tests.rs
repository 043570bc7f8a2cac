use super::figures::amount;
use super::*;
use crate::figures::Figures;
use crate::phh::{self, Money};
use crate::totals::Stake;
use engine::Seat;
use engine::cards::Dice;

const STARS: &str = include_str!("../../../../examples/hands.txt");

const STARS_TOURNAMENT: &str = "\
PokerStars Hand #7: Tournament #9, $1+$0.10 USD Hold'em No Limit - Level V (50/100) - 2026/01/10 20:00:00 ET
Table '9 1' 9-max Seat #1 is the button
Seat 1: Al (1) (3,000 in chips, $0.50 bounty)
Seat 2: Al: folds (900 in chips)
Seat 3: [Cy] (70 in chips)
Seat 4: Di (500 in chips) out of hand (moved from another table into small blind)
Al (1): posts the ante 10
Al: folds: posts the ante 10
[Cy]: posts the ante 10
Al: folds: posts small blind 50
[Cy]: posts big blind 60 and is all-in
*** HOLE CARDS ***
Dealt to [Cy] [2c 7d]
Di said, \"Al (1): bets 500\"
Al (1): calls 100
Al: folds: folds
Uncalled bet (40) returned to Al (1)
*** FLOP *** [Ks Qd 9h]
*** TURN *** [Ks Qd 9h] [4s]
*** RIVER *** [Ks Qd 9h 4s] [3c]
Al (1): shows [Ah Kh] (a pair of Kings)
Al (1) collected 200 from pot
Al (1) wins $0.50 for eliminating [Cy]
*** SUMMARY ***
Total pot 200 | Rake 0
";

const GG_TWICE: &str = "\
Poker Hand #HD5: Hold'em No Limit ($0.5/$1) - 2026/01/10 22:00:00
Table 'One' 6-max Seat #1 is the button
Seat 1: Hero ($20 in chips)
Seat 2: b2 ($30 in chips)
Seat 3: c3 ($30 in chips)
Seat 4: d4 ($30 in chips)
b2: posts small blind $0.5
c3: posts big blind $1
d4: straddle $2
*** HOLE CARDS ***
Dealt to Hero [Ad Ac]
Dealt to b2
Hero: raises $18 to $20 and is all-in
b2: folds
c3: folds
d4: calls $18
d4: shows [Ks Kc]
*** FIRST FLOP *** [2d 3c 8s]
*** FIRST TURN *** [2d 3c 8s] [Jh]
*** FIRST RIVER *** [2d 3c 8s Jh] [9d]
*** SECOND FLOP *** [Kd 4s 5h]
*** SECOND TURN *** [Kd 4s 5h] [9s]
*** SECOND RIVER *** [Kd 4s 5h 9s] [Ts]
Hero collected $20 from pot
d4 collected $20 from pot
*** SUMMARY ***
Total pot $41.5 | Rake $1 | Jackpot $0.5 | Bingo $0
";

const EIGHT: &str = "\
#Game No : 31
***** 888poker Hand History for Game 31 *****
1 $/2 $ Blinds No Limit Holdem - *** 10 01 2026 22:00:00
Table One 6 Max (Real Money)
Seat 1 is the button
Seat 1: Al ( 1 200,50 $ )
Seat 2: Bo ( 100 $ )
Seat 4: Cy ( 100 $ )
Seat 6: Di ( 100 $ )
Bo posts small blind [1 $]
Cy posts big blind [2 $]
Di posts dead blind [1 $ + 2 $]
** Dealing down cards **
Di checks
Al raises [8 $]
Bo folds
Cy raises [18,50 $]
Di folds
Al folds
** Summary **
Cy collected [ 20 $ ]
";

const PARTY: &str = "\
***** Hand History for Game 41 *****
$1/$2 USD NL Texas Hold'em - Saturday, January 10, 13:57:03 EST 2026
Table One (Real Money)
Seat 5 is the button
Seat 5: Al ( $50 USD )
Seat 1: Bo ( $10 USD )
Seat 2: Cy ( $50 USD )
Seat 3: Idle ( $50 USD )
Bo posts small blind [$1 USD].
Cy posts big blind [$2 USD].
** Dealing down cards **
Al raises [$20 USD]
Cy: folds
Bo is all-In  [$9 USD]
Cy has left the table.
** Dealing Flop ** [ 8s, 5c, 6h ]
** Dealing Turn ** [ Ac ]
** Dealing River ** [ Tc ]
Bo shows [ 8c, 8d ]three of a kind, Eights.
Al doesn't show [ Jc, Jd ]a pair of Jacks.
Al wins $10 USD from the side pot 1 with a pair of Jacks.
Bo wins $21 USD from the main pot with three of a kind, Eights.
";

const WINAMAX: &str = "\
Winamax Poker - CashGame - HandId: #5-6-7 - Holdem no limit (0.25€/0.50€) - 2026/01/10 03:53:58 UTC
Table: 'One' 5-max (real money) Seat #2 is the button
Seat 1: Zoé (20€)
Seat 2: Bo (20€)
*** ANTE/BLINDS ***
Bo posts small blind 0.25€
Zoé posts big blind 0.50€
Dealt to Zoé [4c 5s]
*** PRE-FLOP ***
Bo raises 1€ to 1.50€
Zoé calls 1€
*** FLOP *** [4d Kc 9c]
Zoé bets 2€
Bo folds
Zoé collected 4.85€ from pot
*** SUMMARY ***
Total pot 4.85€ | Rake 0.15€
";

const POKER_NOW: &str = r#"entry,at,order
"""A @ l @ x1"" collected 80 from pot with Pair, A's",2026-01-10T20:00:09.000Z,12
"River: 3♦, 4♥, 8♠, 10♠ [A♣]",2026-01-10T20:00:09.000Z,11
"Turn: 3♦, 4♥, 8♠ [10♠]",2026-01-10T20:00:09.000Z,10
"Flop:  [3♦, 4♥, 8♠]",2026-01-10T20:00:09.000Z,9
"""A @ l @ x1"" shows a A♦, Q♣.",2026-01-10T20:00:09.000Z,8
"""Bo @ x2"" calls 40 and go all in",2026-01-10T20:00:08.000Z,7
"""A @ l @ x1"" raises to 40",2026-01-10T20:00:04.000Z,6
"""Bo @ x2"" posts a big blind of 20",2026-01-10T20:00:00.000Z,5
"""A @ l @ x1"" posts a small blind of 10",2026-01-10T20:00:00.000Z,4
"Your hand is Q♣, A♦",2026-01-10T20:00:00.000Z,3
"Player stacks: #1 ""A @ l @ x1"" (1000) | #2 ""Bo @ x2"" (40)",2026-01-10T20:00:00.000Z,2
"-- starting hand #1 (id: k) (No Limit Texas Hold'em) (dealer: ""A @ l @ x1"") --",2026-01-10T20:00:00.000Z,1
"#;

fn first(text: &str) -> Result<Hand, Skip> {
    split(text)[0].read(text, Unit::WHOLE)
}

fn nets(hand: &Hand) -> String {
    let (figures, big_blind) = (Figures::of(hand).unwrap(), Stake::of(hand).big_blind);
    let net = |(name, figures): (&String, &Figures)| format!("{name} {:.2}", figures.big_blinds_won * big_blind);
    hand.names.iter().zip(figures.iter()).map(net).collect::<Vec<_>>().join(", ")
}

fn all_in_on_the_flop() -> &'static str {
    STARS.split("\n\n").nth(1).unwrap()
}

#[test]
fn each_site_gives_its_own_result_and_keeps_it_as_phh() {
    let sold =
        all_in_on_the_flop().replace("Citra collected $19 from pot", "Citra cashed out the hand for $11 | Fee $0.11");
    let insured = all_in_on_the_flop().replace("*** SHOW DOWN ***", "Budi: Receives Cashout ($8)");
    let (blinds, _) = EIGHT.split_once("Di posts").unwrap();
    let walk = format!("{blinds}Di folds\nAl folds\nBo folds\n** Summary **\nCy collected [ 3 $ ]");
    let late_blind = PARTY.replace("** Dealing down cards **", "Idle posts small blind [$1 USD].\nIdle calls [$1 USD]");
    let late_blind = late_blind.replace("left the table.", "left the table.\nIdle folds").replace("$21", "$23");
    for (text, results) in [
        (STARS, "Budi -0.05, Citra -0.10, Ayu 0.15"),
        (all_in_on_the_flop(), "Citra 9.10, Ayu -0.10, Budi -9.90"),
        (&sold, "Citra 1.10, Ayu -0.10, Budi -9.90"),
        (&insured, "Citra 9.10, Ayu -0.10, Budi -1.90"),
        (STARS_TOURNAMENT, "Al: folds -60.00, [Cy] -70.00, Al (1) 130.00"),
        (GG_TWICE, "b2 -0.50, c3 -1.00, d4 0.00, Hero 0.00"),
        (EIGHT, "Bo -1.00, Cy 12.00, Di -3.00, Al -8.00"),
        (&EIGHT.replace("[ 20 $ ]", "[ 32,50 $ ]"), "Bo -1.00, Cy 12.00, Di -3.00, Al -8.00"),
        (
            &POKER_NOW.replace(",2026", ";2026").replace("Z,", "Z;").replace("entry,at,", "Log\nEntry;At;"),
            "Bo -40.00, A @ l 40.00",
        ),
        (PARTY, "Bo 11.00, Cy -2.00, Al -10.00"),
        (&walk, "Bo -1.00, Cy 1.00, Di 0.00, Al 0.00"),
        (&late_blind, "Bo 13.00, Cy -2.00, Idle -2.00, Al -10.00"),
        (WINAMAX, "Zoé 1.35, Bo -1.50"),
        (POKER_NOW, "Bo -40.00, A @ l 40.00"),
    ] {
        assert!(shell::is_a_sites_text(text), "{text}");
        let hand = first(text).unwrap();
        assert_eq!(nets(&hand), results);
        let exported = phh::hand_text(&hand);
        let again = phh::split(&exported)[0].read(&exported, Unit::WHOLE).unwrap();
        assert_eq!(nets(&again), results, "{exported}");
        assert_eq!((again.id, again.source.money, again.source.hero), (hand.id, hand.source.money, hand.source.hero));
    }
}

#[test]
fn a_hand_says_whose_it_is_and_when_and_for_what_it_was_played() {
    for (text, hero, money) in [
        (STARS_TOURNAMENT, Some(1), Money::Tournament),
        (EIGHT, None, Money::Cash("USD".into())),
        (PARTY, None, Money::Cash("USD".into())),
        (WINAMAX, Some(0), Money::Cash("EUR".into())),
        (POKER_NOW, Some(1), Money::Chips),
    ] {
        let source = first(text).unwrap().source;
        assert_eq!((source.hero, source.money), (hero.map(Seat::new), money));
        assert_eq!(source.time.unwrap().date().to_string(), "2026-01-10");
    }
}

#[test]
fn a_hand_that_does_not_add_up_is_skipped_with_its_cause() {
    let stars = all_in_on_the_flop();
    for (text, from, to, cause) in [
        (stars, "Total pot $19.90", "Total pot $20.90", "its total pot is 20.90, and its bets come to 19.90"),
        (stars, "collected $19 ", "collected $18 ", "it pays out 18 of a pot of 19.90"),
        (stars, "Citra collected", "Budi collected", "it contradicts itself"),
        (stars, "($2.45)", "($2.50)", "it returns 2.50, and 2.45 was not matched"),
        (
            stars,
            "calls $0.75",
            "calls $0.70",
            "line 13 (\"Budi: calls $0.70\"): by the lines before it, a call costs 0.75",
        ),
        (stars, "Citra: bets", "Eko: bets", "that player has no seat"),
        (stars, "Citra: bets $1.50\n", "", "it is the turn of \"Citra\""),
        (stars, "Total pot $19.90 | Rake $0.90", "", "its total pot is missing"),
        (stars, "No Limit", "Pot Limit", "it is pot-limit hold'em"),
        (stars, "Hold'em No", "Omaha No", "it is Omaha"),
        (stars, "[Ac Qc]", "[Ac Kh]", "K"),
        (EIGHT, "[ 20 $ ]", "[ 2 $ ]", "it pays out 2 of a pot of 20"),
        (EIGHT, "Al folds\n", "", "\"Al\" is still to act"),
        (POKER_NOW, "collected 80", "collected 79", "it pays out 79 of a pot of 80"),
    ] {
        let fault = first(&text.replace(from, to)).err().unwrap().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn at_poker_now_a_short_big_blind_leaves_the_call_as_it_was() {
    let short = POKER_NOW.replace("blind of 20", "blind of 15 and go all in").replace("(40)", "(15)");
    let short = short.replace("raises to 40", "calls 20").replace("collected 80", "collected 30");
    let rows = short.lines().filter(|row| !row.contains("calls 40")).chain(POKER_NOW.lines().skip(1));
    let log = rows.collect::<Vec<_>>().join("\n");
    assert_eq!(nets(&split(&log)[1].read(&log, Unit::WHOLE).unwrap()), "Bo -15.00, A @ l 15.00");
}

#[test]
fn a_spreadsheets_line_on_its_separator_changes_nothing() {
    let saved = format!("sep=,\n{POKER_NOW}");
    assert!(shell::is_a_sites_text(&saved));
    assert_eq!(nets(&first(&saved).unwrap()), nets(&first(POKER_NOW).unwrap()));
}

#[test]
fn a_hand_whose_heading_is_lost_is_counted_apart() {
    let text = STARS.replace("PokerStars Hand #1002", "P0kerStars Hand #1002");
    let read: Vec<bool> = split(&text).iter().map(|entry| entry.read(&text, Unit::WHOLE).is_ok()).collect();
    assert_eq!(read, [true, false, true]);
}

#[test]
fn amounts_are_read_as_people_of_any_country_write_them() {
    let written = ["$1,000", "1.200", "64,60 $", "1 192,48 $", "$0.5", "€2,964.25", "[2,400].", "3 to 5", "1.234.567"];
    assert_eq!(
        written.map(amount),
        [100_000, 120_000, 6460, 119_248, 50, 296_425, 240_000, 300, 123_456_700].map(Some)
    );
    assert_eq!(["", "$", "0.125", "1,2345", "99999999999999999999"].map(amount), [None; 5]);
}

#[test]
fn mangled_text_is_read_or_skipped_and_never_makes_money() {
    let mut dice = Dice::new(1);
    let pieces = ["", "\n", "0", "99999999999", ": ", " (", "]", "é", "\"", " to ", "SECOND ", ",", "posts ante 7\n"];
    for text in [STARS, STARS_TOURNAMENT, GG_TWICE, EIGHT, PARTY, WINAMAX, POKER_NOW] {
        for _ in 0..1500 {
            let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
            for _ in 0..=dice.below(3) {
                let [one, other] = [(); 2].map(|()| dice.below(lines.len() as u64) as usize);
                let at = lines[one].floor_char_boundary(dice.below(60) as usize);
                match dice.below(4) {
                    0 => lines.swap(one, other),
                    1 => lines[one] = lines[other].clone(),
                    2 => lines[one].truncate(at),
                    _ => lines[one].insert_str(at, dice.pick(&pieces).unwrap()),
                }
            }
            let text = lines.join("\n");
            for hand in split(&text).iter().filter_map(|entry| entry.read(&text, Unit::WHOLE).ok()) {
                let won: f64 = Figures::of(&hand).unwrap().iter().map(|figures| figures.big_blinds_won).sum();
                assert!(won < 1e-6, "{text}");
                assert!(phh::hand_text(&hand).contains("finishing_stacks"));
            }
        }
    }
}
