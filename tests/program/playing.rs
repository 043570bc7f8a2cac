//! Playing by keyboard and by mouse.

use crate::terminal::{Terminal, home, saves};
use crate::{games, run, setups};

/// Plays by `h` and Enter alone until one of the texts shows. A game with no hints is played by Enter.
pub fn follow_hints(terminal: &mut Terminal, until: &[&str]) {
    let wanted = [until, &["Hint:", "h hint", "Enter next deal", "Enter next hand", "←→ move  Enter"]].concat();
    let start = std::time::Instant::now();
    loop {
        assert!(start.elapsed().as_secs() < 600, "play does not end:\n{}", terminal.text());
        let found = terminal.expect_any(&wanted);
        let Some(keys) = found.checked_sub(until.len()).map(|cue| ["\r", "h\r", "\r", "\r", "\r"][cue]) else { return };
        terminal.send(keys).settle();
    }
}

#[test]
#[ignore = "takes minutes"]
fn a_deal_of_each_game_is_finished_with_hints_alone_and_the_terminal_is_restored() {
    for game in games() {
        let home = home();
        let mut terminal = Terminal::start(home.path(), &format!("play {game} --seed 5"));
        follow_hints(
            &mut terminal,
            &["Enter next deal", "Enter next hand", "Enter rematch", "Enter play again", "hand 2", "hand 3"],
        );
        assert!(!terminal.is_restored());
        assert!(terminal.send("q").exit_status().success() && terminal.is_restored());
        assert!(!run(&format!("export {:?}", saves(home.path())[0]), "").ok().is_empty(), "{game}");
    }
}

#[test]
#[ignore = "takes minutes"]
fn every_setup_plays_to_its_end_by_keyboard() {
    std::thread::scope(|scope| {
        for setup in setups() {
            scope.spawn(move || {
                let home = home();
                let mut terminal = Terminal::start(home.path(), &format!("play {setup} --seed 3"));
                // A cash game has no end.
                follow_hints(
                    &mut terminal,
                    if setup.contains("cash") {
                        &["hand 1 ", "hand 12 ", "hand 13 ", "hand 14 "][1..]
                    } else {
                        &["The match is over", "The game is over"]
                    },
                );
                terminal.quit();
            });
        }
    });
}

#[test]
fn a_deal_is_started_and_finished_with_the_mouse_alone() {
    let home = home();
    let mut terminal = Terminal::start(home.path(), "");
    for label in ["Sevens ", "Play"] {
        let (column, row) = terminal.expect(label).settle().find(label).unwrap();
        terminal.click(column, row);
    }
    while terminal.expect_any(&["Score sheet", "Your turn"]) == 1 {
        // The card above the cursor.
        if let Some((column, row)) = terminal.settle().find("▲") {
            terminal.click(column, row - 2).settle();
        }
    }
    while let Some((column, row)) = terminal.settle().find("Next deal") {
        terminal.click(column, row);
    }
    terminal.expect("deal 2 of 4").quit();
}

#[test]
fn enter_twice_from_a_first_start_is_a_game_in_progress() {
    let home = tempfile::tempdir().unwrap();
    Terminal::start(home.path(), "")
        .expect("Choose a game")
        .send("\r\r")
        .expect("New to Hold'em?")
        .expect("Tracker")
        .send(" n")
        .expect("Your turn")
        .send("h\r")
        .expect("is thinking")
        .quit();
    Terminal::start(home.path(), "").expect("Continue").send("\r").expect("hand 1").quit();
    assert_eq!(saves(home.path()).len(), 1);
}

#[test]
fn a_setup_opens_by_its_name_and_seats_the_user_by_theirs() {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join("setups")).unwrap();
    std::fs::write(
        home.path().join("setups/friday.ron"),
        r#"(game: "sevens", seats: ["human", (name: "Oma"), "bfs"])"#,
    )
    .unwrap();
    std::fs::write(home.path().join("settings.ron"), r#"(name: "Samira", introduced: ["sevens"])"#).unwrap();
    Terminal::start(home.path(), "play friday").expect("Oma").expect("Samira").quit();
    Terminal::start(home.path(), "play sevens").expect("Samira").quit();
    Terminal::start(home.path(), "--lines").send("sevens\n").expect("Samira").quit();
}

#[test]
fn a_typed_move_is_made_or_refused_with_its_reason() {
    let home = home();
    let mut terminal = Terminal::start(home.path(), "play holdem --seats human,greedy --seed 1");
    terminal
        .expect("Your turn")
        .send(":raise 30\r")
        .expect("The least raise is to 40.")
        .send(":fold\r")
        .expect("hand 2")
        .quit();
}
