//! Guests at a hosted table, through OpenSSH's client. `cargo test -- --ignored hosting` runs those that need it.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{
    Receiver, {self},
};
use std::time::{Duration, Instant};
use std::{fs, thread};

use rustix::process::Signal;

use crate::run_in;
use crate::server::Server;
use crate::terminal::{Terminal, home, saves};

const PATIENCE: Duration = Duration::from_secs(60);

/// A guest in the line mode.
pub struct Guest {
    pub ssh: Child,
    lines: Receiver<String>,
    pub heard: Vec<String>,
}

impl Guest {
    pub fn join(server: &Server, code: &str) -> Self {
        Self::join_with(server, "-T", code)
    }

    pub fn join_with(server: &Server, options: &str, code: &str) -> Self {
        let arguments = shell_words::split(&server.way_in(options, code)).unwrap();
        let mut ssh = Command::new("ssh").args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (output, (sender, lines)) = (BufReader::new(ssh.stdout.take().unwrap()), mpsc::channel());
        thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        let mut guest = Self { ssh, lines, heard: Vec::new() };
        guest.expect("Type help");
        guest
    }

    pub fn say(&mut self, line: &str) -> &mut Self {
        writeln!(self.ssh.stdin.as_mut().unwrap(), "{line}").unwrap();
        self
    }

    fn next_line(&mut self, wait: Duration) -> Option<String> {
        Some(self.heard.push_mut(self.lines.recv_timeout(wait).ok()?).clone())
    }

    #[track_caller]
    pub fn expect(&mut self, wanted: &str) -> String {
        while let Some(line) = self.next_line(PATIENCE) {
            if line.contains(wanted) {
                return line;
            }
        }
        panic!("{wanted:?} never came:\n{}", self.heard.join("\n"));
    }

    fn make_a_move(&mut self) {
        let offer = self.say("moves").expect("You can: ");
        let mut moves = offer["You can: ".len()..].trim_end_matches('.').split("; ");
        let choice = moves.find(|&choice| choice != "fold").unwrap().to_owned();
        self.say(&choice);
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        let _ = self.ssh.kill();
        let _ = self.ssh.wait();
    }
}

pub fn guests(server: &Server, seats: usize) -> Vec<Guest> {
    (0..seats).map(|seat| Guest::join(server, server.code(seat))).collect()
}

/// Plays so many of the guests' moves, or to the end of the deal. Says whether that has come.
pub fn play(guests: &mut [Guest], mut moves: usize) -> bool {
    let start = Instant::now();
    while moves > 0 {
        for guest in guests.iter_mut() {
            match guest.next_line(Duration::from_millis(1)) {
                Some(line) if line.starts_with("Your turn") && moves > 0 => {
                    guest.make_a_move();
                    moves -= 1;
                }
                Some(line) if line.contains("Enter for the next deal") || line.contains("is over") => return true,
                _ => assert!(start.elapsed() < 3 * PATIENCE, "{}", guest.heard.join("\n")),
            }
        }
    }
    false
}

#[test]
#[ignore = "needs ssh"]
fn a_deal_of_each_game_is_played_through_a_drop_and_a_return() {
    for table in [
        "holdem --seats guest,guest,guest",
        "bigtwo --seats guest,guest,greedy,greedy",
        "truf --seats guest,guest,greedy,greedy",
        "sevens --seats guest,guest,bfs",
    ] {
        let home = home();
        let server = Server::start(home.path(), &format!("{table} --seed 5"));
        let mut guests = guests(&server, table.matches("guest").count());
        assert!(!play(&mut guests, 3), "{table}");
        let mut watcher = Guest::join(&server, server.invitations["spectator"].as_str().unwrap());
        guests[1].ssh.kill().unwrap();
        watcher.expect("has left");
        guests[1] = Guest::join(&server, server.code(1));
        assert!(play(&mut guests, usize::MAX), "{table}");
        assert!(guests[1].heard.iter().any(|line| line.starts_with("Your hand")), "{table}");
        assert!(!watcher.heard.iter().any(|line| line.contains("hand: ")), "{table}");
    }
}

#[test]
#[ignore = "needs ssh"]
fn after_a_kill_the_same_lines_lead_back_to_the_same_hands() {
    let home = home();
    let first = Server::start(home.path(), "sevens --seats guest,guest,guest");
    let mut players = guests(&first, 3);
    play(&mut players, 4);
    players[0].say("name Mira").expect("You are now Mira");
    let hand = players[1].say("hand").expect("Your hand");
    let saved =
        || saves(home.path()).into_iter().find(|save| fs::read_to_string(save).is_ok_and(|it| it.contains("Mira")));
    let start = Instant::now();
    while saved().is_none() && start.elapsed() < PATIENCE {
        thread::sleep(Duration::from_millis(10));
    }
    let invitations = first.invitations.clone();
    drop(first);

    let save = saved().unwrap();
    assert!(!fs::read_to_string(&save).unwrap().contains(invitations["codes"][0].as_str().unwrap()));
    let second = Server::start(home.path(), &format!("{save:?}"));
    assert!(["codes", "spectator", "fingerprint"].iter().all(|field| second.invitations[field] == invitations[field]));
    let mut back = Guest::join(&second, second.code(1));
    assert!(back.heard.iter().any(|line| line.contains("Mira (away)")));
    // A move that was on its way at the first look may have been made since.
    let now = back.expect("Your hand");
    assert!(
        now["Your hand: ".len()..].trim_end_matches('.').split([',']).take(5).all(|card| hand.contains(card.trim())),
        "{now}"
    );
    assert_eq!(saves(home.path()).len(), 1);
}

/// All that the first seat is sent in lines, and its screens at rest, while each seat makes one move.
fn seen_by_the_first_seat(game: &str, table: &str, moves: [&str; 2], hidden: [&str; 2]) -> (Vec<String>, Vec<String>) {
    let (home, mut screens) = (home(), Vec::new());
    let file = home.path().join("table.ron");
    fs::write(&file, format!("(game: {game:?}, seed: 1, {table})")).unwrap();
    let seats = table.matches("guest").count();

    let server = Server::start(home.path(), &format!("{file:?}"));
    let mut players = guests(&server, seats);
    for (player, choice) in players.iter_mut().zip(moves) {
        player.expect("Your turn");
        player.say(choice);
    }
    players[2].expect("Your turn");
    players[0].say("table").say("score").say("hint").expect("Hints are off at");
    // Whether a wait is told before the next guest comes or moves depends on the timing.
    let lines = players[0].heard.iter().filter(|line| !line.starts_with("Waiting for")).cloned().collect();

    let server = Server::start(home.path(), &format!("{file:?}"));
    let mut first = server.screen(server.code(0), (120, 36));
    first.expect("with friends").send("x");
    let mut others: Vec<Guest> = (1..seats).map(|seat| Guest::join(&server, server.code(seat))).collect();
    let mut rest_at = |first: &mut Terminal, wanted: &str| {
        let start = Instant::now();
        while first.read_frame(Duration::from_millis(400)).is_some() || !first.text().contains(wanted) {
            assert!(hidden.iter().all(|card| !first.text().contains(card)), "{}", first.text());
            assert!(start.elapsed() < PATIENCE, "{wanted}: {}", first.text());
        }
        // The ink of a blank cell is not seen, and depends on which frames of motion were sent.
        let cells = (0..36).flat_map(|row| (0..120).map(move |column| (row, column)));
        let cells = cells.filter_map(|(row, column)| first.parser.screen().cell(row, column));
        let seen =
            cells.map(|cell| (cell.bgcolor(), Some(cell.fgcolor()).filter(|_| !cell.contents().trim().is_empty())));
        screens.push(format!("{}{:?}", first.text(), seen.collect::<Vec<_>>()));
    };
    rest_at(&mut first, "Your turn");
    rest_at(first.send(&format!(":{}\r", moves[0])), "Waiting for Budi");
    others[0].say(moves[1]);
    rest_at(first.send("vxwa"), "Waiting for Citra");
    (lines, screens)
}

#[test]
#[ignore = "needs ssh"]
fn cards_that_a_guest_cannot_see_change_nothing_that_it_is_sent() {
    let tables = [
        ("holdem", r#"(dealer: 0, hands: ["9c 8c", "ONE 2d", "TWO 3d"])"#, 3, ["call", "call"]),
        ("bigtwo", r#"(hands: ["3d", "4d ONE 5d", "TWO 6d"])"#, 4, ["3d", "4d"]),
        ("sevens", r#"(dealer: 2, hands: ["7s", "7h ONE", "7d TWO"])"#, 3, ["7s", "7h"]),
        ("truf", r#"(dealer: 0, hands: ["2c", "ONE", "TWO", ""])"#, 4, ["bid 7c", "pass"]),
    ];
    thread::scope(|scope| {
        for (game, deal, seats, moves) in tables {
            scope.spawn(move || {
                let [one, other] = [["Qs", "Jh"], ["Jh", "Qs"]].map(|[one, two]| {
                    let deal = deal.replace("ONE", one).replace("TWO", two);
                    seen_by_the_first_seat(
                        game,
                        &format!("seats: {:?}, deals: [{deal}]", vec!["guest"; seats]),
                        moves,
                        ["Q♠", "J♥"],
                    )
                });
                assert!(one == other, "{game}: {:?} or the screens differ from {:?}", one.0, other.0);
            });
        }
    });
}

#[test]
#[ignore = "needs ssh"]
fn a_wrong_code_a_command_a_subsystem_and_forwarding_are_refused() {
    let home = home();
    let server = Server::start(home.path(), "sevens --seats guest,guest,bfs");
    let bystander = TcpListener::bind("127.0.0.1:0").unwrap();
    bystander.set_nonblocking(true).unwrap();
    let (code, target) = (server.code(0), bystander.local_addr().unwrap());
    for (arguments, complaint) in [
        (server.way_in("-T", "000000000000"), "Permission denied"),
        (server.way_in("-T", code) + " ls", "runs no command"),
        (server.way_in("-s", code) + " sftp", "subsystem request failed"),
        (server.way_in(&format!("-W {target}"), code), "forwarding failed"),
        (server.way_in(&format!("-N -o ExitOnForwardFailure=yes -R 127.0.0.1:0:{target}"), code), "forwarding failed"),
    ] {
        let ran =
            Command::new("ssh").args(shell_words::split(&arguments).unwrap()).stdin(Stdio::null()).output().unwrap();
        assert!(
            !ran.status.success() && String::from_utf8_lossy(&ran.stderr).contains(complaint),
            "{arguments}: {ran:?}"
        );
    }
    assert!(bystander.accept().is_err());
    Guest::join(&server, code).expect("Welcome");
}

#[test]
#[ignore = "needs ssh"]
fn bad_guests_do_not_stop_the_game() {
    let home = home();
    let server = Server::start(home.path(), "sevens --seats guest,guest,bfs --seed 1");
    let address = format!("127.0.0.1:{}", server.invitations["port"]);
    let _silent: Vec<TcpStream> = (0..80).map(|_| TcpStream::connect(&address).unwrap()).collect();
    let watch = |size| server.screen(server.invitations["spectator"].as_str().unwrap(), size);
    let (mut deaf, mut noisy, mut tiny) = (watch((250, 70)), watch((80, 24)), watch((80, 24)));
    deaf.expect("with friends").signal(Signal::STOP);
    noisy.expect("with friends").send(&format!("\x1b[{}", "1;".repeat(50_000))).send(&"?\r".repeat(300));
    tiny.expect("with friends").resize(30, 5).expect("Needs 40x24").resize(1, 1);
    assert!(play(&mut guests(&server, 2), usize::MAX));
    tiny.resize(100, 30).expect("watching");
}

#[test]
#[ignore = "needs ssh"]
fn a_host_deals_when_the_guest_has_come_and_a_guests_terminal_is_put_back() {
    let home = home();
    let mut host = Terminal::start(home.path(), "host bigtwo --seats human,guest --listen 127.0.0.1:0");
    let text = host.expect("invited").text();
    let line = text.split("ssh -p ").nth(1).unwrap().split_whitespace().collect::<Vec<_>>();
    let arguments = format!("{} -p {} {}", crate::server::SSH_OPTIONS, line[0], line[1]);
    let mut guest = Terminal::start_program("ssh", home.path(), &arguments, &[], (80, 24));
    guest.expect("with friends").send("xnMira\r\"\x1b[200~hello \x1b[31m\x1b[201~\r");
    host.expect("Mira: hello").expect("Everybody is here").send("\r").expect("deal 1");
    // The keys of the waiting room have left the introduction to be read.
    guest.expect("deal 1").expect("Goal").send("z").settle().send("\x1b").expect("Leave the table?").send("n");
    host.send("q").expect("for everybody?").send("y");
    assert!(host.exit_status().success());
    assert!(guest.expect("The host has closed the table").exit_status().success() && guest.is_restored());
}

#[test]
fn the_key_is_private_and_a_port_in_use_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().join("home");
    let server = Server::start(&home, "truf --seats guest,greedy,guest,greedy");
    assert!(server.invitations["codes"][1].is_null() && server.code(0) != server.code(2));
    assert_eq!(fs::metadata(home.join("host-key")).unwrap().permissions().mode() & 0o777, 0o600);
    let address = format!("127.0.0.1:{}", server.invitations["port"]);
    run_in(folder.path(), &format!("host truf --seats guest,guest,guest,guest --listen {address}"), "")
        .fails_with(&address);
    run_in(folder.path(), "play truf --seats human,guest,guest,guest --lines", "")
        .fails_with("`cardtable host` opens it");
    run_in(folder.path(), "host truf --seats greedy,greedy,greedy,greedy", "").fails_with("nobody would play");
}

#[test]
#[ignore = "needs ssh"]
fn two_evenings_with_a_restart_between_them_give_one_table_of_standings() {
    let folder = home();
    let running = || run_in(folder.path(), "stats sevens --json", "").json()["with_friends"]["running"].clone();
    for (evening, options, name) in [(1, "--guests Wulan", "Wulan"), (2, "", "Yusuf")] {
        let table = format!("sevens --seats guest,guest,bfs --rule rounds=1 {options}");
        let server = Server::start(&folder.path().join("home"), &table);
        let mut first = Guest::join(&server, server.code(0));
        first.say(&format!("name {name}"));
        let mut second = Guest::join(&server, server.code(1));
        if evening == 1 {
            second.say("name Yusuf");
        } else {
            first.expect("Another seat has that name");
        }
        let mut guests = [first, second];
        assert!(play(&mut guests, usize::MAX));
        for guest in &mut guests {
            guest.say("standings").expect("In all");
            assert!(guest.expect("In place 1").contains(&format!(" of {evening} match")), "{:?}", guest.heard);
        }
        let start = Instant::now();
        while running()[0]["matches"] != evening {
            assert!(start.elapsed() < PATIENCE, "{}", running());
        }
    }
    let mut names = [0, 1].map(|row| running()[row]["player"].as_str().unwrap().to_owned());
    names.sort();
    assert_eq!(names, ["Wulan", "Yusuf"]);
}
