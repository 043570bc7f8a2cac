//! Nothing is lost, and the terminal is given back, however the program ends.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rustix::process::Signal;

use crate::terminal::{Terminal, home, saves};
use crate::{games, run};

fn moves_saved(home: &Path) -> Vec<u64> {
    let mut moves: Vec<_> = saves(home)
        .iter()
        .map(|save| run(&format!("check --json {save:?}"), "").json()["moves"].as_u64().unwrap())
        .collect();
    moves.sort_unstable();
    moves
}

fn after_two_draws(home: &Path) -> Terminal {
    let mut terminal = Terminal::start(home, "play tripeaks --seed 1");
    terminal.expect("stock 23").send("dd").expect("stock 21");
    terminal
}

#[test]
fn quit_resume_and_undo() {
    let home = home();
    after_two_draws(home.path()).quit();
    Terminal::start(home.path(), "")
        .expect("Continue")
        .send("\r")
        .expect("stock 21")
        .send("u")
        .expect("stock 22")
        .quit();
    assert_eq!(moves_saved(home.path()), [1]);
}

#[test]
fn a_signal_loses_nothing_and_restores_the_terminal() {
    for signal in [Signal::TERM, Signal::HUP, Signal::INT] {
        let home = home();
        let mut terminal = after_two_draws(home.path());
        assert!(terminal.signal(signal).exit_status().success() && terminal.is_restored());
        assert_eq!(moves_saved(home.path()), [2]);
    }
}

#[test]
fn a_closed_terminal_saves_and_exits() {
    let home = home();
    assert!(after_two_draws(home.path()).close().exit_status().success());
    assert_eq!(moves_saved(home.path()), [2]);
}

#[test]
fn a_kill_at_any_moment_leaves_a_save_that_opens() {
    for round in 0..12 {
        let home = home();
        let mut terminal = after_two_draws(home.path());
        while moves_saved(home.path()) != [2] {
            terminal.read(Duration::from_millis(5));
        }
        terminal.send(&"du".repeat(200)).read(Duration::from_millis(round));
        terminal.signal(Signal::KILL).exit_status();
        assert!(matches!(moves_saved(home.path())[..], [2 | 3]));
    }
}

#[test]
fn ctrl_z_under_a_wrapper_gives_the_shell_its_prompt_and_fg_redraws() {
    let home = home();
    let mut shell = Terminal::start_program(
        "/bin/sh",
        home.path(),
        "-i",
        &[("PS1", "ready> "), ("PROGRAM", crate::BINARY)],
        (80, 24),
    );
    shell.expect("ready>").send("sh -c '\"$PROGRAM\" play tripeaks --seed 1; echo ended'\n").expect("stock 23");
    assert!(shell.send("\x1a").expect("Stopped").is_restored());
    shell.settle().send("fg\n").expect("stock 23").send("d").expect("stock 22").send("q").expect("\nended");
}

#[test]
fn ctrl_z_with_no_job_control_changes_nothing() {
    let home = home();
    let mut terminal = after_two_draws(home.path());
    terminal.send("\x1a").settle().send("d").expect("stock 20").quit();
}

#[test]
fn a_paste_and_ctrl_alt_make_no_move_and_ctrl_l_redraws() {
    let home = home();
    let mut terminal = after_two_draws(home.path());
    assert!(terminal.parser.screen().bracketed_paste());
    terminal.send("\x1b[200~data\r\x1b[201~").send("\x1b\x04").settle();
    terminal.parser.process(b"\x1b[2J");
    terminal.send("\x0c").expect("stock 21").quit();
    assert_eq!(moves_saved(home.path()), [2]);
}

#[test]
fn a_move_that_could_not_be_saved_is_tried_again_at_quit() {
    let home = home();
    fs::write(home.path().join("tables"), "a file, where the folder should be").unwrap();
    let mut terminal = after_two_draws(home.path());
    terminal.expect("cannot save the table").settle();
    fs::remove_file(home.path().join("tables")).unwrap();
    terminal.quit();
    assert_eq!(moves_saved(home.path()), [2]);
}

#[test]
fn a_path_in_the_lobby_may_start_at_the_home_folder() {
    let home = home();
    fs::write(home.path().join("mine.ron"), r#"(game: "tripeaks")"#).unwrap();
    let mut terminal = Terminal::start_with(home.path(), "--lines", &[("HOME", home.path().to_str().unwrap())]);
    terminal.send("play ~/mine.ron\n").expect("Your turn").quit();
}

#[test]
fn a_tiny_terminal_makes_the_game_wait() {
    let home = home();
    let mut terminal = after_two_draws(home.path());
    terminal
        .resize(39, 10)
        .expect("Needs 40x24")
        .send("d")
        .settle()
        .resize(1, 1)
        .settle()
        .resize(80, 24)
        .expect("stock 21")
        .quit();
}

#[test]
fn an_idle_table_draws_nothing() {
    let home = home();
    let mut terminal = after_two_draws(home.path());
    terminal.expect("u undo");
    while terminal.read(Duration::from_millis(500)) {}
    let used = terminal.processor_time();
    assert!(terminal.read_frame(Duration::from_millis(600)).is_none());
    assert_eq!(terminal.processor_time(), used);
}

#[test]
fn a_folder_that_cannot_be_written_shows_a_warning_and_play_goes_on() {
    let home = home();
    fs::write(home.path().join("tables"), "a file, where the folder should be").unwrap();
    let mut terminal = after_two_draws(home.path());
    terminal.expect("cannot save the table").send("d").expect("stock 20");
    fs::remove_file(home.path().join("tables")).unwrap();
    terminal.send("d").expect("stock 19").quit();
    assert_eq!(moves_saved(home.path()), [4]);
}

#[test]
fn a_damaged_save_is_reported_and_left_as_it_is() {
    let home = home();
    after_two_draws(home.path()).quit();
    let save = &saves(home.path())[0];
    let torn = fs::read(save).unwrap()[..200].to_vec();
    fs::write(save, &torn).unwrap();
    Terminal::start(home.path(), "").expect("tripeaks-1 is damaged").quit();
    after_two_draws(home.path()).quit();
    assert_eq!((fs::read(save).unwrap(), saves(home.path()).len()), (torn, 2));
}

#[test]
fn two_copies_do_not_overwrite_each_other() {
    let home = home();
    after_two_draws(home.path()).quit();
    let mut copies = [0, 1].map(|_| Terminal::start(home.path(), &format!("play {:?}", saves(home.path())[0])));
    // Both must have read the save before either writes.
    for copy in &mut copies {
        copy.expect("stock 21");
    }
    copies[0].send("d").expect("stock 20");
    copies[1].send("dd").expect("stock 19");
    copies.iter_mut().for_each(Terminal::quit);
    assert_eq!(moves_saved(home.path()), [3, 4]);
}

#[test]
fn a_file_that_the_user_wrote_is_never_written_to() {
    let home = home();
    let own = home.path().join("tables/own.ron");
    fs::create_dir(home.path().join("tables")).and_then(|()| fs::write(&own, "(game: \"tripeaks\")")).unwrap();
    Terminal::start(home.path(), &format!("play {own:?}")).expect("stock 23").send("d").expect("stock 22").quit();
    assert_eq!(
        (fs::read_to_string(own).unwrap().as_str(), moves_saved(home.path())),
        ("(game: \"tripeaks\")", vec![0, 1])
    );
}

#[test]
fn no_color_and_ascii_are_obeyed_and_the_pace_is_remembered() {
    let home = home();
    let mut terminal = Terminal::start_with(home.path(), "play tripeaks --ascii", &[("NO_COLOR", "1")]);
    terminal.expect("stock 23").send("-").expect("Pace 6");
    let cells = (0..24)
        .flat_map(|row| (0..80).map(move |column| (row, column)))
        .filter_map(|(row, column)| terminal.parser.screen().cell(row, column));
    assert!(terminal.text().is_ascii() && cells.into_iter().all(|cell| cell.bgcolor() == vt100::Color::Default));
    terminal.quit();
    Terminal::start(home.path(), "play tripeaks").expect("stock 23").send("-").expect("Pace 5").quit();
}

#[test]
#[ignore = "slow"]
fn a_storm_of_keys_and_clicks_breaks_nothing() {
    let keys = [
        "\r", "\r", "\r", " ", "\t", "\x7f", "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b[5~", "\x1b[6~", "\x1b[Z",
        "é", "日",
    ];
    let letters = "huUnxvtodpfcraRwy[]?:/+159";
    let mut seed = 2026_u64;
    let mut below = |bound: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % bound
    };
    for command in games()
        .iter()
        .flat_map(|game| [format!("play {game} --seed 9"), format!("watch {game} --seed 9")])
        .chain([String::new()])
    {
        let home = home();
        let mut terminal = Terminal::start(home.path(), &command);
        terminal.expect("? help");
        for _ in 0..600 {
            match below(10) {
                // Clear of the key line, where a click could quit.
                0..3 => terminal.click(below(80) as u16, below(23) as u16),
                3..6 => terminal.send(keys[below(keys.len())]),
                _ => terminal.send(&letters[below(letters.len())..][..1]),
            };
            terminal.read(Duration::from_millis(1));
        }
        terminal.quit();
        moves_saved(home.path());
    }
}
