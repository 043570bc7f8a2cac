//! Bytes that were not meant as moves, from the local terminal and from a guest's; and what terminals and lines are told.

use std::time::Duration;
use std::{fs, thread};

use crate::run_in;
use crate::terminal::{Terminal, home};

/// Longer than the silence after which an Esc is told.
const GAP: Duration = Duration::from_millis(120);
/// The first seat is to act, with 10 to call.
const HEADS_UP: &str = r#"(game: "holdem", seats: ["PLAYER", "greedy"], seed: 1, deals: [(dealer: 0)])"#;

struct Player {
    terminal: Terminal,
    #[cfg(feature = "host")]
    _server: Option<crate::server::Server>,
    _home: tempfile::TempDir,
}

fn table_file(home: &tempfile::TempDir, text: &str) -> String {
    let path = home.path().join("table.ron");
    fs::write(&path, text).unwrap();
    format!("{path:?}")
}

impl Player {
    fn local(options: &str, environment: &[(&str, &str)]) -> Self {
        let home = home();
        let line = format!("play {} {options}", table_file(&home, &HEADS_UP.replace("PLAYER", "human")));
        Self {
            terminal: Terminal::start_with(home.path(), &line, environment),
            #[cfg(feature = "host")]
            _server: None,
            _home: home,
        }
        .at_its_turn()
    }

    #[cfg(feature = "host")]
    fn guest() -> Self {
        let home = home();
        let server =
            crate::server::Server::start(home.path(), &table_file(&home, &HEADS_UP.replace("PLAYER", "guest")));
        let mut terminal = server.screen(server.code(0), (80, 24));
        terminal.expect("Goal").send(" ");
        Self { terminal, _server: Some(server), _home: home }.at_its_turn()
    }

    fn at_its_turn(mut self) -> Self {
        self.terminal.expect("10 to call");
        self.send_apart(&["", "", ""]);
        self
    }

    fn send_apart(&mut self, parts: &[&str]) -> &mut Terminal {
        for part in parts {
            self.terminal.send(part);
            thread::sleep(GAP);
            self.terminal.settle();
        }
        &mut self.terminal
    }

    /// Only a table at which nobody has moved refuses this in these words.
    #[track_caller]
    fn has_not_moved(&mut self) {
        self.terminal.send(":call 7\r").expect("A call is 10 here");
        assert!(self.terminal.text().contains("hand 1"), "{}", self.terminal.text());
    }
}

fn cut_sequences_make_no_move(mut player: Player) {
    player.terminal.send("r").expect("Raise to 40?");
    player.send_apart(&["\x1b", "[C"]).expect("Raise to 60?");
    player.send_apart(&["\x1b", "O", "C"]).expect("Raise to 80?");
    player.send_apart(&["\x1b[1;", "5C"]).expect("Raise to 100?");
    player.send_apart(&["\x1b[", "F", "\x1b", "[?62;4", "c", "\x1bf", "\x1b[[", "C", "\x1b[M ", "cf"]);
    player.send_apart(&["\x1b[200~ab", "cf\r\x1b[2", "01~"]);
    player.send_apart(&["r"]).expect("Raise to 40?").send("\x1b").expect("10 to call");
    player.send_apart(&[":of", "\x1b", "[F", "f\x1b[200~ c", "f\x1b[201~"]).expect("Move: off cf");
    player.send_apart(&["\x1b"]);
    player.has_not_moved();
    player.send_apart(&["\x1b[200~never ended"]);
    assert!(player.terminal.send("\x03").exit_status().success());
}

fn words_and_odd_amounts_make_no_move(mut player: Player) {
    for words in ["hi all\r", "all in?\r", "a?\r", "a \r", "good luck\r", "really\r", "-50\r"] {
        player.terminal.send(words).expect("nothing was played");
        player.has_not_moved();
    }
    for amount in ["70.5", "70,5", "1e3", "-50", "200k", "1/2", "50c"] {
        player.terminal.send("r").send(amount).send("\r").expect(&format!("\"{amount}\" is no amount"));
        player.send_apart(&["\x1b"]);
    }
    player.terminal.send(":raise 70.5\r\n").expect("whole number of chips");
    player.has_not_moved();
    player.terminal.send("1,000").expect("Raise to 1,000?").send("\x7f\x7f\x7f\x7f00").expect("Raise to 100?");
    player.terminal.send("\r").expect_any(&["raise to 100", "1,900", "hand 2"]);
}

fn a_shrink_and_a_growth_are_redrawn(mut player: Player) {
    use rustix::process::Signal;
    // While it is stopped, the program can see neither size.
    player.terminal.signal(Signal::STOP).resize(20, 5).resize(80, 24).signal(Signal::CONT).expect("10 to call");
}

#[test]
fn cut_sequences_make_no_move_locally() {
    cut_sequences_make_no_move(Player::local("", &[]));
}

#[test]
fn words_and_odd_amounts_make_no_move_locally() {
    words_and_odd_amounts_make_no_move(Player::local("", &[]));
}

#[test]
fn a_shrink_and_a_growth_are_redrawn_locally() {
    a_shrink_and_a_growth_are_redrawn(Player::local("", &[]));
}

#[cfg(feature = "host")]
mod hosting {
    use super::*;

    #[test]
    #[ignore = "needs ssh"]
    fn cut_sequences_make_no_move_for_a_guest() {
        cut_sequences_make_no_move(Player::guest());
    }

    #[test]
    #[ignore = "needs ssh"]
    fn words_and_odd_amounts_make_no_move_for_a_guest() {
        words_and_odd_amounts_make_no_move(Player::guest());
    }

    #[test]
    #[ignore = "needs ssh"]
    fn a_shrink_and_a_growth_are_redrawn_for_a_guest() {
        a_shrink_and_a_growth_are_redrawn(Player::guest());
    }

    #[test]
    #[ignore = "needs ssh"]
    fn chat_outlasts_a_cut_key_and_ends_with_one_enter() {
        let mut guest = Player::guest();
        guest.send_apart(&["\"so ", "\x1b", "[F", "fancy\r", "\n"]).expect("so fancy");
        guest.terminal.send("\"again\r\n").expect("again");
        guest.has_not_moved();
    }
}

#[test]
fn cr_lf_is_one_enter_in_lines() {
    let mut player = Player::local("--lines", &[]);
    player.terminal.send("hint\r\n").expect("Press Enter to play it").send("call 7\r\n").expect("a call is 10 here");
    let home = home();
    let line = format!("play {} --lines", table_file(&home, &HEADS_UP.replace("PLAYER", "human")));
    let told = run_in(home.path(), &line, "hint\r\nraise 70.5\rraise 70,5\nraise 1e3\r\ncall 7\r").ok();
    assert!(told.matches("whole number of chips").count() == 3 && told.contains("a call is 10 here"), "{told}");
}

#[test]
fn a_terminal_of_no_size_is_drawn_on_at_the_least() {
    let mut player = Player::local("", &[]);
    player.terminal.resize(0, 0).parser.screen_mut().set_size(24.try_into().unwrap(), 80.try_into().unwrap());
    player.terminal.expect("10 to call").quit();
}

#[test]
fn a_locale_with_no_charset_has_suits_and_gnu_screen_has_256_colours() {
    let player = Player::local("", &[("LC_ALL", "en_IN"), ("TERM", "screen"), ("COLORTERM", "truecolor")]);
    assert!(player.terminal.text().contains(['♠', '♥', '♦', '♣']));
    let ground = player.terminal.parser.screen().cell(0, 0).unwrap().bgcolor();
    assert!(matches!(ground, vt100::Color::Idx(16..)), "{ground:?}");
}

#[test]
fn the_linux_console_shades_a_dimmed_card() {
    let home = home();
    fs::write(home.path().join("settings.ron"), "(dim_unplayable: true, motion: false)").unwrap();
    let [linux, xterm] = ["linux", "xterm"].map(|term| {
        let mut lesson = Terminal::start_with(home.path(), "learn sevens", &[("TERM", term)]);
        let text = lesson.expect("Now lay").settle().text();
        // The backs of the others' cards lie higher.
        text.lines().skip(12).any(|row| row.contains('░'))
    });
    assert!(linux && !xterm);
}

#[test]
fn lines_tell_what_a_card_would_turn_up() {
    for request in ["table\n", "moves\n"] {
        let [left, right] = ["left", "right"].map(|side| {
            let line = format!("play {}/tests/faults/peaks-gap-{side}.ron --lines", env!("CARGO_MANIFEST_DIR"));
            run_in(home().path(), &line, request).ok()
        });
        assert!(
            !left.contains("eight of spades turns up") && right.contains("Taking the eight of spades turns up 1 card.")
        );
    }
}

#[test]
fn a_kicker_that_decides_is_named() {
    let line = format!("play {}/tests/faults/kicker-showdown.ron --lines", env!("CARGO_MANIFEST_DIR"));
    let told = run_in(home().path(), &line, "call\n").ok();
    assert!(told.contains("with a pair of aces, queen kicker."), "{told}");
}

#[test]
fn enter_plays_what_a_lesson_asks_for() {
    let home = home();
    let mut lesson = Terminal::start(home.path(), "learn bigtwo");
    for (asked, keys) in [("Lesson 1 of", ":3d 3s\r"), ("Now play a pair of jacks", ":Jc Js\r")] {
        assert!(!lesson.expect(asked).settle().text().contains("Enter plays 3♦."));
        lesson.send(keys);
    }
    assert!(!lesson.expect("Now play 9♥").text().contains("Enter plays 8♣"));
    thread::sleep(3 * GAP);
    lesson.send("\r").expect("Now play 2♠").quit();
}

#[test]
fn the_lobby_marks_a_finished_daily_deal_and_starts_on_its_game() {
    let home = home();
    let mut lobby = Terminal::start(home.path(), "");
    lobby.expect("▸ Hold'em").send("jjjt");
    crate::playing::follow_hints(&mut lobby, &["To share"]);
    lobby.quit();
    let mut lobby = Terminal::start(home.path(), "");
    assert!(!lobby.expect("▸  Sevens").expect("Today ✓").text().contains("0+1"));
}

#[test]
fn a_hand_that_was_read_out_is_out_of_sight_when_the_keyboard_is_passed() {
    let home = home();
    let mut table = Terminal::start(home.path(), "play holdem --seats human,human --lines");
    table.expect("Pass the keyboard to Ayu").send("\r").expect("to call");
    assert!(table.text().contains("hand:"), "{}", table.text());
    assert!(!table.send("call\r").expect("Pass the keyboard to Budi").text().contains("hand:"));
}
