//! Every save that is written opens, and gives the same match.

use std::time::{Duration, SystemTime};

use super::{open, random_move, tables};
use crate::games::each_game;
use crate::games::holdem::Holdem;
use crate::tests::id;
use engine::cards::Dice;
use engine::file::{TableFile, save_text};
use engine::testing::MatchOf;
use engine::{Cursor, Game, Player, Seat, Seating, file};

const COMMANDS: u64 = 12;

fn hold_em_error(text: &str) -> String {
    let parsed: TableFile = file::parse(text).unwrap();
    parsed.open(id::<Holdem>()).unwrap_err().to_string()
}

fn dealers(played: &MatchOf<Holdem>) -> Vec<usize> {
    played.so_far().map(|deal| deal.standing.dealer.index()).collect()
}

fn play(played: &mut MatchOf<Holdem>, moves: &[&str]) {
    for text in moves {
        played.play(text.parse().unwrap()).unwrap();
    }
}

fn random_command<G: Game>(current: &mut MatchOf<G>, dice: &mut Dice) {
    let deal = dice.below(current.end().deal as u64 + 1) as usize;
    match dice.below(10) {
        0 | 1 => current.seek(Cursor { deal, moves: dice.below(4) as usize }),
        2 => while dice.below(9) > 0 && current.step_forward() {},
        3 => {
            let seat = dice.below(current.seats.len() as u64) as usize;
            current.seats[seat].player = Player::Human;
            current.seats = Seating::named(current.seats.clone());
            *current = current.fork().into();
        }
        4 => _ = current.helped.insert(deal + dice.below(3) as usize),
        _ => {
            for _ in 0..dice.below(70) {
                match random_move(current.now(), dice) {
                    Some(choice) => current.play(choice).unwrap(),
                    None => _ = current.next_deal().unwrap(),
                }
                current.note_played(SystemTime::UNIX_EPOCH + Duration::from_secs(dice.below(1 << 31)));
            }
        }
    }
}

fn every_save_gives_the_same_match<G: Game>() {
    for mut current in tables::<G>(3) {
        let dice = &mut current.seed.for_move(0, 0);
        for _ in 0..COMMANDS {
            random_command(&mut current, dice);
            let saved = save_text(&current);
            let reopened = open::<G>(&saved);
            assert_eq!((reopened.cursor(), &reopened.helped), (current.cursor(), &current.helped));
            assert_eq!(format!("{:?}", reopened.now()), format!("{:?}", current.now()));
            assert_eq!(save_text(&reopened), saved);
            // Quitting and continuing makes every deal a prepared one, which an undo then leaves ahead.
            if dice.below(2) == 0 {
                current = reopened;
            }
        }
    }
}

#[test]
fn a_save_after_any_command_gives_the_same_match() {
    each_game!(G => every_save_gives_the_same_match::<G>());
}

#[test]
fn later_deals_of_a_released_save_leave_out_the_seats_that_are_out() {
    let mut opened = open::<Holdem>(include_str!("../../tests/faults/saved-after-undo.ron"));
    let hand_sizes =
        |opened: &MatchOf<Holdem>| opened.now().cards.hands().iter().map(|hand| hand.len()).collect::<Vec<_>>();
    assert_eq!((dealers(&opened), hand_sizes(&opened)), (vec![0, 3], vec![2, 0, 0, 2]));
    play(&mut opened, &["fold"]);
    assert!(opened.next_deal().unwrap());
    assert_eq!((dealers(&opened), hand_sizes(&opened)), (vec![0, 3, 0], vec![2, 0, 0, 2]));
    assert_eq!(opened.now().cards.hand_slots(Seat::new(0))[0], "2s".parse().ok());
}

#[test]
fn a_prepared_dealer_that_is_out_gives_way() {
    let mut played = open::<Holdem>(include_str!("../../tests/faults/bust-dealer.ron"));
    play(&mut played, &["raise 100", "fold"]);
    assert!(played.next_deal().unwrap());
    assert_eq!(dealers(&played), [0, 2]);
    assert_eq!(dealers(&open(&save_text(&played))), [0, 2]);
}

const BUST: &str = r#"(game: "holdem", seats: ["human", "greedy", "greedy"], rules: (stacks: [2000, 10, 2000]), deals: [
    (dealer: 0, hands: ["As Ah", "7c 2d", "8c 3d"], board: "Ks Qd 9h 4c Jd", moves: ["raise 100", "fold"]), NEXT])"#;

#[test]
fn a_deal_that_the_first_release_played_with_a_dealer_that_was_out_stands() {
    let saved = r#"(dealer: 1, hands: ["Qh Td", "", "6h Ad"], board: "3h 2c Jh Kh Ts", moves: ["fold"])"#;
    let opened = open::<Holdem>(&BUST.replace("NEXT", saved));
    assert_eq!((dealers(&opened), opened.now().played()[0].seat), (vec![0, 1], Seat::new(2)));
}

#[test]
fn a_real_mistake_in_a_later_deal_still_gets_its_error() {
    for (next, message) in [
        (
            r#"(dealer: 1, moves: ["fold"])"#,
            "deal 2: dealer 1 is dealt no cards, so cannot deal (deals[1] in the file)",
        ),
        (r#"(hands: ["", "Qh Td"], moves: ["fold"])"#, "hands[1] has 2 cards, but that seat is dealt 0"),
        (r#"(hands: ["Qh", "Qh Td"])"#, "deal 2: Qh is dealt twice"),
        (r#"(), (hands: ["", "Qh Td 2c"])"#, "deal 3: hands[1] has 3 cards"),
        (r#"(hands: ["", "", "", ""])"#, "there are 4 hands for 3 seats"),
        (r#"], later: [(moves: ["fold"])"#, "later[0]: it is not dealt yet"),
    ] {
        let error = hold_em_error(&BUST.replace("NEXT", next));
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_match_that_ends_early_keeps_its_prepared_deals() {
    let text = r#"(game: "holdem", seats: ["human", "greedy"], deals: [
        (hands: ["As Ah", "7c 2d"], board: "Ks Qd 9h 4c Jd", moves: ["raise 2000", "call"]), (hands: ["2s 2h"])])"#;
    let mut reopened = open::<Holdem>(&save_text(&open::<Holdem>(text)));
    assert!(reopened.champions().is_some());
    reopened.seek(Cursor::default());
    play(&mut reopened, &["fold"]);
    assert!(reopened.next_deal().unwrap());
    assert_eq!(reopened.now().cards.hand_slots(Seat::new(0))[0], "2s".parse().ok());
    assert!(hold_em_error(&text.replace("(hands: [\"2s 2h\"])", "(moves: [\"fold\"])")).contains("the match is over"));
}

#[test]
fn nobody_has_the_big_blind_twice_on_going_heads_up() {
    // Seat 2 has the big blind in the first hand, so it deals the second.
    let mut played = open::<Holdem>(include_str!("../../tests/faults/bb-twice.ron"));
    assert!(played.next_deal().unwrap());
    assert_eq!(dealers(&played), [0, 2, 1]);
}

#[test]
fn a_released_save_keeps_its_dealers() {
    assert_eq!(dealers(&open(include_str!("../../tests/frozen/1/home/tables/holdem-2.ron"))), [0, 1]);
}

#[test]
fn after_an_undo_a_saved_deal_takes_the_dealer_that_the_rules_now_name() {
    let mut played = open::<Holdem>(
        r#"(game: "holdem", seats: ["human", "human", "human"], rules: (stacks: [100, 1000, 1000]), deals: [
            (dealer: 0, hands: ["7c 2d", "As Ad", "9h 4c"], board: "Kd Qs 8h 3c Jd", moves: ["fold", "fold"]), ()])"#,
    );
    played = open(&save_text(&played));
    assert_eq!(dealers(&played), [0, 1]);
    played.seek(Cursor::default());
    play(&mut played, &["raise 100", "call", "fold"]);
    assert!(played.next_deal().unwrap());
    assert_eq!(dealers(&played), [0, 2]);
}

#[test]
fn a_save_says_when_and_by_whom_a_deal_was_played() {
    let mut played = open::<Holdem>(r#"(game: "holdem", seats: [(name: "Rika", player: "human"), "greedy"])"#);
    play(&mut played, &["fold"]);
    played.note_played(SystemTime::UNIX_EPOCH + Duration::from_millis(1_800_000_000_250));
    played.seats[1].player = Player::bot("random");
    let stamp = r#"played: (at: "2027-01-15T08:00:00Z", by: [("Rika", "human"), ("Ayu", "greedy")])"#;
    assert!(save_text(&played).contains(stamp));
    assert_eq!(open::<Holdem>(&save_text(&played)).provenance, played.provenance);
    assert_ne!(played.fork().provenance.id, played.provenance.id);
    assert_ne!(played.rematch().unwrap().provenance.id, played.provenance.id);
}
