//! Input that was not meant as it falls: pastes, double clicks, the wheel and Caps Lock; and what the screen then says.

use std::fs;

use super::screens::{match_until, seated};
use super::{Harness, open};
use crate::games::bigtwo::BigTwo;
use crate::games::holdem::Holdem;
use crate::games::sevens::Sevens;
use crate::games::truf::Truf;
use felt::{Display, Input, Key};

fn heads_up() -> Harness {
    Harness::playing(open::<Holdem>(include_str!("../../tests/faults/paste.ron")))
}

#[test]
fn a_paste_is_text_for_a_field_and_otherwise_nothing() {
    let mut table = heads_up();
    let before = table.text();
    assert_eq!(table.input(Input::Paste("data\n".into())).text(), before);
    assert!(table.press(":").input(Input::Paste("raise 60\r\n".into())).text().contains("Move: raise 60"));
}

#[test]
fn a_double_click_presses_no_button_that_has_just_appeared() {
    for label in ["All in", "Raise", "Call"] {
        for across in 0..label.len() as u16 {
            let [mut once, mut twice] = [heads_up(), heads_up()];
            let (x, y) = once.find(label);
            once.click((x + across, y)).wait(150);
            twice.click((x + across, y)).wait(150).click((x + across, y));
            assert_eq!(twice.text(), once.text(), "{label}");
        }
    }
}

#[test]
fn the_wheel_changes_no_move_and_caps_lock_no_key() {
    let mut table = heads_up();
    let before = table.text();
    assert_eq!(table.input(Input::Wheel(-1)).input(Input::Wheel(1)).text(), before);
    assert_eq!(table.press("C").text(), heads_up().press("c").text());
    assert!(!table.app.input(Input::Key('Q'.into())));
}

#[test]
fn a_notice_passes() {
    let mut table = heads_up();
    assert!(table.press("+").text().contains("Pace 4 of 7"));
    assert!(table.until("Your turn").app.deadline().is_none());
}

#[test]
fn a_field_is_edited_as_in_a_shell() {
    let mut table = heads_up();
    table.press(":junk").key(Key::Control('u')).press("raise 9 more").key(Key::Control('w')).key(Key::Backspace);
    table.key(Key::Left).key(Key::Delete).press("30").key(Key::Enter).until("The least raise is to 40");
}

#[test]
fn the_forms_arrows_go_both_ways_and_lose_no_rules() {
    let mut form = Harness::lobby();
    let arrow = form.key(Key::Enter).find("‹ 6 ›");
    assert!(form.click(arrow).text().contains("‹ 5 ›"));
    for _ in 0..8 {
        form.key(Key::Down);
    }
    let own = form.press("t7").key(Key::Enter).key(Key::Up).until("‹ your own ›").text();
    assert_ne!(form.key(Key::Right).text(), own);
    assert_eq!(form.key(Key::Left).text(), own);
}

#[test]
fn the_last_sheets_star_is_on_the_winner_of_the_match() {
    let played = (0..).find_map(|seed| {
        let mut played = open::<Sevens>(&format!("(seed: {seed}, rules: (rounds: 2))"));
        while played.now().turn().is_some() || played.next_deal().unwrap() {
            played.play(super::ask("bfs", played.now())).unwrap();
        }
        (played.champions() != played.now().outcome().map(|outcome| outcome.winners)).then_some(played)
    });
    let played = played.unwrap();
    let champion = played.seats[played.champions().unwrap().first().unwrap().index()].name.clone();
    let text = Harness::playing(played).until("Enter rematch").text();
    // One is on the champion's plate, and one in the sheet.
    assert_eq!([text.matches('★').count(), text.matches(&format!("★ {champion}")).count()], [2, 2], "{text}");
}

fn shows_rank_over_suit(text: &str, card: engine::cards::Card) -> bool {
    let mut above_and_below =
        text.lines().zip(text.lines().skip(1)).flat_map(|(above, below)| above.chars().zip(below.chars()));
    above_and_below.any(|pair| pair == (card.rank().letter(), card.suit().symbol()))
}

#[test]
fn hidden_hands_are_hidden_in_the_panel_and_the_prompt() {
    let opened = match_until::<BigTwo>("", |played| played.now().turn().is_some_and(|seat| seat.index() == 1));
    let held = opened.now().cards.hands()[opened.now().turn().unwrap()];
    let moves = opened.cursor().moves;
    let mut table = Harness::watching(&opened);
    for _ in 0..moves {
        table.key(Key::Right).until_thought();
    }
    let played: engine::cards::CardSet = opened.now().view(engine::Eye::of(engine::Seat::new(0))).played();
    let names_a_card = |table: &mut Harness| {
        let text = table.text();
        (held - played).iter().any(|card| text.contains(card.face().written()) || shows_rank_over_suit(&text, card))
    };
    assert!(names_a_card(table.until_thought()));
    assert!(!names_a_card(table.press("v")) && !names_a_card(table.press("x")));
}

#[test]
fn a_name_is_not_searched_for_you() {
    let seats = r#"seats: [(name: "Youssef", player: "human"), "greedy", "greedy", "greedy"],
        deals: [(dealer: 0, moves: ["bid 7 s", "pass", "pass", "pass"])]"#;
    assert!(seated::<Truf>(seats, 0).text().contains("by Youssef"));
}

#[test]
fn a_terminal_that_measures_names_otherwise_is_left_with_no_stale_marks() {
    let mut table = Harness::playing(open::<Sevens>(include_str!("../../tests/faults/names.ron")));
    let (mut display, mut terminal) = (Display::default(), vt100::Parser::default());
    for _ in 0..12 {
        table.until_thought().key(Key::Enter).wait(3000);
        terminal.process(display.frame((80, 24), |buffer| table.app.render(buffer)).as_bytes());
        let mut fresh = vt100::Parser::default();
        fresh.process(Display::default().frame((80, 24), |buffer| table.app.render(buffer)).as_bytes());
        assert_eq!(terminal.screen().contents(), fresh.screen().contents());
    }
}

#[test]
fn a_warning_does_not_hide_that_all_cards_are_shown() {
    let mut table = Harness::watching(&match_until::<Sevens>("", |_| true));
    fs::write(table.store().home.0.join("settings.ron"), "{ torn").unwrap();
    table.press("+").store().flush();
    assert!(table.text().contains("Warning") && table.text().contains("all cards shown"));
}

#[test]
fn the_lobby_says_that_the_record_is_damaged() {
    let mut table = heads_up();
    fs::write(table.store().home.0.join("record.ron"), "{ torn").unwrap();
    table.key(Key::Esc).until("The record is damaged");
}

#[test]
fn only_the_saves_that_have_changed_are_read_again() {
    let mut table = heads_up();
    table.press("c");
    let first = crate::catalog::Catalog::default().refreshed(table.store());
    assert!(std::sync::Arc::ptr_eq(&first.tables[0], &first.refreshed(table.store()).tables[0]));
}
