//! What keeps a hosted table fair and going: hidden cards, fresh deals, lasting codes and bounded waits.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::hosting::{Guest, guests, play};
use crate::server::{SSH_OPTIONS, Server};
use crate::terminal::{Terminal, home, saves};
use crate::{BINARY, Ran};

const ONE_GUEST: &str = "sevens --seats guest,greedy,greedy";

fn run_at(home: &Path, line: &str, input: &str) -> Ran {
    let mut command = assert_cmd::Command::new(BINARY);
    command.args(shell_words::split(line).unwrap()).env("CARDTABLE_HOME", home).timeout(Duration::from_secs(60));
    let output = command.write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

#[track_caller]
fn wait_until(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60));
        thread::sleep(Duration::from_millis(10));
    }
}

fn save_text(home: &Path, name: &str) -> String {
    fs::read_to_string(home.join(format!("tables/{name}.ron"))).unwrap_or_default()
}

/// The line that gives each deal's hands.
fn hands_in(save: &str) -> Vec<&str> {
    save.lines().map(str::trim).filter(|line| line.contains("hands: [")).collect()
}

fn lists(home: &Path) -> Vec<String> {
    let files = fs::read_dir(home.join("hosted")).unwrap();
    files.map(|file| file.unwrap().file_name().into_string().unwrap()).filter(|name| !name.starts_with('.')).collect()
}

fn signal(server: &Server, signal: Signal) {
    kill_process(Pid::from_child(&server.child), signal).unwrap();
}

fn stop(mut server: Server) -> Value {
    signal(&server, Signal::TERM);
    assert!(server.child.wait().unwrap().success());
    server.invitations.clone()
}

fn is_refused(server: &Server, code: &str) -> bool {
    let arguments = shell_words::split(&server.way_in("-T", code)).unwrap();
    let ran = Command::new("ssh").args(arguments).stdin(Stdio::null()).output().unwrap();
    String::from_utf8_lossy(&ran.stderr).contains("Permission denied")
}

/// Plays the first deal, and stops at the guest's first turn in the second.
fn into_second_deal(server: &Server) -> Guest {
    let mut players = guests(server, 1);
    assert!(play(&mut players, usize::MAX));
    players[0].say("").expect("Your turn");
    players.remove(0)
}

#[test]
#[ignore = "needs ssh"]
fn no_key_or_command_shows_an_unfinished_hosted_deal() {
    let home = home();
    let server = Server::start(home.path(), &format!("{ONE_GUEST} --seed 3"));
    let mut players = guests(&server, 1);
    wait_until(|| lists(home.path()).iter().any(|name| !name.starts_with("waiting")) && !saves(home.path()).is_empty());
    for command in ["replay --lines", "review"] {
        run_at(home.path(), &format!("{command} sevens-1"), "").fails_with("no deal of this hosted match is finished");
    }
    assert!(play(&mut players, usize::MAX));
    players[0].say("").expect("Your turn");
    wait_until(|| hands_in(&save_text(home.path(), "sevens-1")).len() == 2);
    let copy = home.path().join("copy.ron");
    fs::write(&copy, save_text(home.path(), "sevens-1").split_once('\n').unwrap().1).unwrap();

    for file in ["sevens-1".to_owned(), format!("{copy:?}")] {
        for command in ["watch --lines", "hint", "play --lines --seats human,greedy,greedy"] {
            run_at(home.path(), &format!("{command} {file}"), "").fails_with("its cards stay hidden");
        }
        run_at(home.path(), &format!("replay --lines --deal 1 {file}"), "").fails_with("its deals are 0 to 0");
        run_at(home.path(), &format!("review --deal 1 {file}"), "").fails_with("it has no deal");
        run_at(home.path(), &format!("host {file} --json"), "").fails_with("being hosted by another copy");
        assert_eq!(run_at(home.path(), &format!("export {file}"), "").ok().lines().count(), 1);
        assert_eq!(run_at(home.path(), &format!("check --json {file}"), "").json()["over"], false);
    }
    assert!(run_at(home.path(), "--lines", "watch sevens-1\n").ok().contains("its cards stay hidden"));
    Terminal::start(home.path(), "").expect("Continue").send("w").expect("cards stay hidden").quit();

    // With other seats the second deal is another, though the seed was chosen.
    let live = players[0].say("hand").expect("Your hand");
    let other = Server::start(home.path(), &format!("{copy:?} --seats guest,bfs,bfs"));
    let mut peeker = Guest::join(&other, other.code(0));
    peeker.expect("Enter for the next deal");
    peeker.say("").expect("Your turn");
    assert_ne!(peeker.say("hand").expect("Your hand"), live);
}

#[test]
#[ignore = "needs ssh"]
fn only_a_chosen_seed_foretells_a_hosted_deal_and_guests_are_told_of_a_resumed_one() {
    for (seed, comes_again) in [("", false), ("--seed 4", true)] {
        let home = home();
        let first = Server::start(home.path(), &format!("{ONE_GUEST} {seed}"));
        let mut players = guests(&first, 1);
        players[0].expect("Your turn");
        assert!(!players[0].heard.iter().any(|line| line.contains("resumed")));
        stop(first);
        let older = save_text(home.path(), "sevens-1");
        assert!(!older.contains("later"));

        let seed_in_save = older.split("seed: ").nth(1).unwrap().split(',').next().unwrap();
        let from_seed = format!("play sevens --lines --seats human,greedy,greedy --seed {seed_in_save}");
        let elsewhere = crate::terminal::home();
        run_at(elsewhere.path(), &from_seed, "save foretold\n").ok();
        assert_eq!(hands_in(&save_text(elsewhere.path(), "foretold")) == hands_in(&older), comes_again);

        let second_deals = [(); 2].map(|()| {
            fs::write(home.path().join("tables/sevens-1.ron"), &older).unwrap();
            let server = Server::start(home.path(), "sevens-1");
            let guest = into_second_deal(&server);
            assert!(guest.heard.iter().any(|line| line.contains("resumed at deal 1 from the host's disk")));
            stop(server);
            let newest = saves(home.path()).into_iter().max_by_key(|save| save.metadata().unwrap().modified().unwrap());
            hands_in(&fs::read_to_string(newest.unwrap()).unwrap())[1].to_owned()
        });
        assert_eq!(second_deals[0] == second_deals[1], comes_again);
    }
}

#[test]
fn the_lobby_says_who_can_reach_a_table_before_it_opens_a_port() {
    let home = home();
    let mut lobby = Terminal::start(home.path(), "");
    lobby.expect("Setups").send("\x1b[A\r").expect("Built in").send("f");
    lobby.expect("Only people on this machine will be able to reach the table").expect("No port is open yet");
    assert!(!home.path().join("hosted").exists());
    lobby.send("\r").expect("Listening on 127.0.0.1:").quit();
}

#[test]
#[ignore = "needs ssh"]
fn a_guest_may_take_long_over_the_fingerprint_among_idle_connections() {
    let home = home();
    let server = Server::start(home.path(), ONE_GUEST);
    let (port, known) = (&server.invitations["port"], home.path().join("known"));
    let way_in = format!("-F /dev/null -o UserKnownHostsFile={known:?} -p {port} {}@127.0.0.1", server.code(0));
    let mut guest = Terminal::start_program("ssh", home.path(), &way_in, &[], (80, 24));
    guest.expect("Are you sure");
    let mut idle = Vec::new();
    for _ in 0..8 * 26 {
        idle.push(TcpStream::connect(format!("127.0.0.1:{port}")).unwrap());
        thread::sleep(Duration::from_millis(125));
    }
    guest.send("yes\r").expect("deal 1");
}

#[test]
#[ignore = "needs ssh"]
fn a_dead_link_is_noticed_and_a_quiet_one_is_kept() {
    let home = home();
    let server = Server::start(home.path(), "sevens --seats guest,guest,greedy");
    let mut players = guests(&server, 2);
    kill_process(Pid::from_child(&players[1].ssh), Signal::STOP).unwrap();
    players[0].expect("has left or lost the link");
    players[0].say("who").expect("You (here)");
}

#[test]
#[ignore = "needs ssh"]
fn aes_is_offered_in_gcm_and_ctr() {
    let home = home();
    let server = Server::start(home.path(), ONE_GUEST);
    for cipher in ["aes256-gcm@openssh.com", "aes128-gcm@openssh.com", "aes256-ctr", "aes192-ctr", "aes128-ctr"] {
        Guest::join_with(&server, &format!("-T -o Ciphers={cipher}"), server.code(0)).expect("Your hand");
    }
}

#[test]
#[ignore = "needs ssh"]
fn under_nohup_the_table_outlives_the_login() {
    let home = home();
    let mut command = Command::new("nohup");
    command.arg(BINARY).args(format!("host {ONE_GUEST} --json").split(' ')).env("CARDTABLE_HOME", home.path());
    let mut child = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let server = Server { child, invitations: line.parse().unwrap() };
    signal(&server, Signal::HUP);
    assert!(play(&mut guests(&server, 1), usize::MAX));
    stop(server);
}

#[test]
#[ignore = "needs ssh"]
fn the_clock_ends_the_wait_for_a_guest_who_never_comes_or_leaves_before_a_rematch() {
    let home = home();
    let server = Server::start(home.path(), "bigtwo --seats guest,guest --rule rounds=1 --clock 2");
    let mut players = guests(&server, 1);
    players[0].expect("Your hand");
    players.push(Guest::join(&server, server.code(1)));
    assert!(play(&mut players, usize::MAX));
    players.truncate(1);
    players[0].say("rematch").expect("Your hand");
    assert!(players[0].say("who").expect("At the table").contains("(bot)"));
}

#[test]
#[ignore = "needs ssh"]
fn codes_last_through_a_restart_before_the_first_deal_and_no_longer() {
    let home = home();
    let table = "sevens --seats guest,guest,greedy --clock 60";
    let first = Server::start(home.path(), table).invitations.clone();
    let second = Server::start(home.path(), table);
    assert!(["codes", "spectator"].iter().all(|field| second.invitations[field] == first[field]));
    assert_ne!(Server::start(home.path(), table).invitations["codes"], first["codes"]);
    guests(&second, 2)[0].expect("Your hand");
    stop(second);
    assert_ne!(Server::start(home.path(), table).invitations["codes"], first["codes"]);
}

#[test]
#[ignore = "needs ssh"]
fn ctrl_z_asks_first_and_a_host_that_stood_still_times_nobody_out() {
    let home = home();
    let mut host = Terminal::start(home.path(), "host bigtwo --seats human,guest");
    host.expect("invited").send("\x1a").expect("stands still for everybody").send("n").expect("Enter deals").quit();
    let mut host = Terminal::start(home.path(), "host bigtwo --seats human,guest --lines");
    host.expect("Type deal").send("\x1a").expect("Ctrl-Z again").send("quit\r");
    assert!(host.exit_status().success());

    let server = Server::start(home.path(), "holdem --seats guest,guest --clock 4");
    let mut players = guests(&server, 2);
    players[0].expect("Your turn");
    signal(&server, Signal::STOP);
    thread::sleep(Duration::from_secs(5));
    players[0].say("call");
    signal(&server, Signal::CONT);
    players[1].expect("calls");
    assert!(!players[1].heard.iter().any(|line| line.contains("out of time")));
}

#[test]
#[ignore = "needs ssh"]
fn a_renewed_code_opens_no_earlier_match_and_the_spectators_can_be_renewed() {
    let home = home();
    let earlier = Server::start(home.path(), "bigtwo --seats guest,greedy --rule rounds=1");
    let mut players = guests(&earlier, 1);
    assert!(play(&mut players, usize::MAX));
    players[0].say("rematch").expect("Your hand");
    let old = stop(earlier);

    // The host takes the bot's seat in the rematch, to be able to renew the codes.
    let rematch = save_text(home.path(), "bigtwo-2").replace("player: \"greedy\"", "player: \"human\"");
    fs::write(home.path().join("tables/bigtwo-2.ron"), &rematch).unwrap();
    let guest = rematch.split("name: \"").nth(1).unwrap().split('"').next().unwrap();
    let said = run_at(home.path(), "host bigtwo-2 --lines", &format!("code {guest}\ncode spectators\nquit\n")).ok();
    let renewed: Vec<&str> = said.lines().filter(|line| line.starts_with("The new line")).collect();

    let server = Server::start(home.path(), "bigtwo-1");
    assert!(
        renewed[0].contains(server.code(0)) && renewed[1].contains(server.invitations["spectator"].as_str().unwrap())
    );
    assert!([&old["codes"][0], &old["spectator"]].iter().all(|code| is_refused(&server, code.as_str().unwrap())));
}

#[test]
#[ignore = "needs ssh"]
fn the_codes_of_a_deleted_match_are_cleared_away() {
    let home = home();
    for _ in 0..2 {
        let server = Server::start(home.path(), ONE_GUEST);
        guests(&server, 1)[0].expect("Your hand");
        stop(server);
    }
    assert_eq!(lists(home.path()).len(), 2);
    fs::remove_file(home.path().join("tables/sevens-1.ron")).unwrap();
    let kept = stop(Server::start(home.path(), "sevens-2"));
    assert_eq!(lists(home.path()).len(), 1);
    assert_eq!(Server::start(home.path(), "sevens-2").invitations["codes"], kept["codes"]);
}

#[test]
#[ignore = "needs ssh"]
fn a_guest_with_a_dumb_terminal_gets_lines() {
    let home = home();
    let server = Server::start(home.path(), ONE_GUEST);
    let way_in = format!("{SSH_OPTIONS} -p {} {}@127.0.0.1", server.invitations["port"], server.code(0));
    let mut guest = Terminal::start_program("ssh", home.path(), &way_in, &[("TERM", "dumb")], (200, 60));
    guest.expect("Your turn").send("name Miré\x7fa\r\n").expect("You are now Mira.");
    assert!(guest.text().lines().any(|line| line == "name Mira") && !guest.parser.screen().alternate_screen());
    assert!(guest.send("\x04").expect("You have left").exit_status().success());
}

#[test]
#[ignore = "needs ssh"]
fn plates_say_who_is_ready_and_a_guest_who_comes_back_is_not_introduced_again() {
    let home = home();
    let server = Server::start(home.path(), "sevens --seats guest,guest,guest");
    let mut players = guests(&server, 3);
    assert!(play(&mut players, usize::MAX));
    players[1].say("");
    players[2].expect("Budi is ready.");
    let mut back = server.screen(server.code(0), (140, 40));
    back.expect("not ready").expect("✓ Budi");
    assert!(!back.settle().text().contains("New to"));
}
