//! Each way for an engine to fail, with a real child process. The engines are shell scripts, so nothing need be installed.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};

use crate::histories::records;
use crate::terminal::{Terminal, home};
use crate::{BINARY, Ran, games, run_in};

/// Defines `answer`, which answers the request in `$line` with its first legal move.
const PRELUDE: &str = r#"
echo $$ >> "$(dirname "$0")/pids"
answer() {
    id=${line#*'"id":'}; move=${line#*'"legal":["'}
    printf '{"id":%s,"move":"%s","why":["First \\u001b[2Jcome."]}\n' "${id%%,*}" "${move%%\"*}"
}
"#;
const SOUND: &str = "while read -r line; do answer; done";

fn engine(folder: &Path, script: &str) -> String {
    fs::write(folder.join("engine.sh"), format!("{PRELUDE}{script}")).unwrap();
    format!("--engine 'mine=sh {}'", folder.join("engine.sh").display())
}

fn pids(folder: &Path) -> Vec<Pid> {
    fs::read_to_string(folder.join("pids"))
        .unwrap_or_default()
        .lines()
        .filter_map(|pid| Pid::from_raw(pid.parse().ok()?))
        .collect()
}

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(30), "{what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn assert_none_is_left(folder: &Path) {
    // An orphan that has died stays a zombie where nothing reaps it, as in a container.
    let is_zombie = |pid: Pid| {
        fs::read_to_string(format!("/proc/{}/stat", pid.as_raw_nonzero())).is_ok_and(|stat| stat.contains(") Z "))
    };
    eventually("an engine outlived the program", || {
        pids(folder).into_iter().all(|pid| test_kill_process(pid).is_err() || is_zombie(pid))
    });
}

fn arena(folder: &Path, script: &str, options: &str) -> Ran {
    let ran = run_in(
        folder,
        &format!(
            "arena sevens --seats mine,bfs,bfs --deals 20 --seed 1 --log log {} {options}",
            engine(folder, script)
        ),
        "",
    );
    assert_none_is_left(folder);
    ran
}

#[test]
fn a_sound_engine_plays_every_game_even_while_it_floods_standard_error() {
    for game in games() {
        let folder = tempfile::tempdir().unwrap();
        let seats = if game == "tripeaks" { "mine" } else { "mine,random,mine,random" };
        let engine = engine(folder.path(), &format!("head -c 3000000 /dev/zero >&2; {SOUND}"));
        assert_eq!(
            run_in(folder.path(), &format!("arena {game} --seats {seats} --deals 4 --json {engine}"), "").json()["deals"],
            4
        );
        assert!(fs::metadata(folder.path().join("home/engines/mine.log")).unwrap().len() >= 3_000_000);
    }
}

#[test]
#[ignore = "slow"]
fn each_failure_stops_the_run_with_its_cause_and_leaves_the_position() {
    let after_forty = |misdeed: &str| {
        format!("n=0; while read -r line; do n=$((n+1)); if [ $n -gt 40 ]; then {misdeed}; else answer; fi; done")
    };
    for (misdeed, cause) in [
        ("echo out of cheese >&2; exit 3", "died without answering (exit status: 3)\n  mine: out of cheese"),
        ("exec >&-; sleep 600", "died without answering (it closed its output)"),
        ("sleep 600 & echo $! >> pids; exit 4", "died without answering (exit status: 4)"),
        ("sleep 600 & echo $! >> pids; wait", "passed the timeout"),
        ("sleep 5; answer", "passed the timeout"),
        ("while :; do echo; done", "passed the timeout"),
        ("exec cat /dev/zero", "sent a line that is too long"),
        ("echo hello", "sent \"hello\", which is not JSON"),
        ("answer; answer", "answered with id 41 to the request with id 42"),
        (r#"echo '{"id":41,"move":"pass"}'"#, "made the illegal move \"pass\": a seat that can lay a card must"),
        (r#"echo '{"id":41,"move":"resign"}'"#, "made the illegal move \"resign\""),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let ran = arena(folder.path(), &after_forty(misdeed), "--threads 1 --isolate=no --timeout 2 --json");
        ran.fails_with(cause);
        let finished = serde_json::from_str::<serde_json::Value>(&ran.out).unwrap()["deals"].clone();
        ran.fails_with(&format!("engine mine, in deal {} (--deal {finished}), ", finished.as_u64().unwrap() + 1));
        assert_eq!(run_in(folder.path(), "report log --json", "").json()["deals"], finished);

        let position = format!("sevens-seed-1-deal-{finished}.ron");
        let facts = run_in(folder.path(), &format!("check --json {position}"), "").json();
        assert_eq!(facts["seats"][facts["turn"].as_u64().unwrap() as usize], "mine");
        let hint =
            run_in(folder.path(), &format!("hint {position} --bot mine --json {}", engine(folder.path(), SOUND)), "")
                .json();
        assert_eq!((&hint["move"], hint["why"][0].as_str()), (&hint["legal"][0], Some("First \u{fffd}[2Jcome.")));
        run_in(folder.path(), &format!("play {position}"), "").fails_with("needs --engine mine=COMMAND");
    }
}

#[test]
fn an_engine_that_cannot_start_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let ran = run_in(folder.path(), "arena tripeaks --seats mine --engine mine=./no-such-program", "");
    ran.fails_with("engine mine, in deal 1 (--deal 0), could not be started: ./no-such-program");
}

#[test]
fn an_engine_has_longer_to_start_than_to_move() {
    arena(tempfile::tempdir().unwrap().path(), &format!("sleep 3; {SOUND}"), "--timeout 2 --isolate=no").ok();
}

#[test]
#[ignore = "slow"]
fn ctrl_c_keeps_the_log_whole_and_no_engine_outlives_even_a_kill() {
    for signal in [Signal::INT, Signal::HUP, Signal::KILL] {
        let folder = tempfile::tempdir().unwrap();
        let script = "trap '' INT TERM HUP; n=0; while read -r line; do n=$((n+1)); [ $n -gt 200 ] && { : > stuck; sleep 600; }; answer; done";
        let line = format!(
            "arena sevens --seats mine,bfs,bfs --deals 100000 --timeout 600 --threads 1 --isolate=no --log log --json {}",
            engine(folder.path(), script)
        );
        let child = Command::new(BINARY)
            .args(shell_words::split(&line).unwrap())
            .current_dir(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        eventually("the engine never got stuck", || folder.path().join("stuck").exists());
        kill_process(Pid::from_child(&child), signal).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_none_is_left(folder.path());
        if signal != Signal::KILL {
            let (so_far, logged) = (
                serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap(),
                run_in(folder.path(), "report log --json", ""),
            );
            assert!(logged.err.is_empty() && so_far["deals"].as_u64() > Some(0));
            assert_eq!(logged.json()["deals"], so_far["deals"]);
        }
    }
}

#[test]
fn at_a_table_a_failure_pauses_play_and_offers_another_player() {
    let home = home();
    let line = format!(
        "watch sevens --seats mine,bfs,bfs --rule rounds=1 {}",
        engine(home.path(), "read -r line; answer; exit 7")
    );
    Terminal::start(home.path(), &line)
        .expect("mine died")
        .expect("1 bfs")
        .send("1")
        .expect("The match is over")
        .quit();
    assert_none_is_left(home.path());
}

#[test]
fn a_deal_of_a_log_is_replayed() {
    let home = home();
    run_in(home.path(), "arena bigtwo --seats greedy,random --deals 9 --log log", "").ok();
    let mut replay = Terminal::start(home.path(), &format!("replay {:?} --deal 7", home.path().join("log")));
    replay.resize(120, 30).expect("deal 8 (--deal 7)").send("]]").expect("deal 9 (--deal 8)").quit();
    run_in(home.path(), "replay log --deal 9", "").fails_with("it has no deal 9");
}

#[test]
fn an_engine_cannot_take_a_built_in_players_name() {
    let folder = tempfile::tempdir().unwrap();
    let called = |name: &str| engine(folder.path(), SOUND).replace("mine=", &format!("{name}="));
    for name in ["human", "Greedy", "bfs", "expert", "random", "novice", "Club", "guest"] {
        run_in(folder.path(), &format!("arena sevens {}", called(name)), "").fails_with("a built-in player");
    }
}

#[test]
fn a_save_of_the_first_release_still_means_its_engine_called_club() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.ron"), include_str!("../faults/engines-called-club.ron")).unwrap();
    let called = |name: &str| engine(folder.path(), SOUND).replace("mine=", &format!("{name}="));
    run_in(folder.path(), &format!("play old.ron --lines {}", called("tight")), "").fails_with("--engine club=COMMAND");
    let hint = run_in(folder.path(), &format!("hint old.ron --bot club --json {}", called("club")), "").json();
    assert!(hint["why"][0].as_str().unwrap().starts_with("First"), "{hint}");
}

/// The log as an earlier release wrote it where an engine had the name of one of its players.
fn as_if_by_an_engine(log: &std::path::Path) {
    let mut record: serde_json::Value = fs::read_to_string(log).unwrap().lines().next().unwrap().parse().unwrap();
    record.as_object_mut().unwrap().remove("built_in").unwrap();
    fs::write(log, format!("{record}\n")).unwrap();
}

#[test]
fn a_log_tells_the_level_from_an_engine_of_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let taken_over = || {
        run_in(folder.path(), "replay log --lines", "take over\nsave taken\n").ok();
        let save = folder.path().join("home/tables/taken.ron");
        let text = fs::read_to_string(&save).unwrap();
        fs::remove_file(save).unwrap();
        text
    };
    run_in(folder.path(), "arena sevens --seats club,club,club --deals 1 --log log", "").ok();
    assert!(taken_over().contains(r#"player: "club")"#));
    as_if_by_an_engine(&folder.path().join("log"));
    assert!(taken_over().contains(r#""club", engine: true"#));
}

#[test]
#[ignore = "slow"]
fn no_process_sees_a_deal_twice_unless_the_summary_says_so() {
    let script = r#"while read -r line; do echo "$line" >> "asked-$$"; answer; done"#;
    for (options, processes) in [("", 8), ("--isolate", 8), ("--all-orders", 24), ("--isolate=no", 1)] {
        let folder = tempfile::tempdir().unwrap();
        let mine = engine(folder.path(), script);
        let line =
            format!("arena bigtwo --seats mine,greedy,mine,random --deals 6 --threads 1 --log log {options} {mine}");
        let summary = run_in(folder.path(), &line, "").ok();
        assert_eq!(pids(folder.path()).len(), processes);
        let sees_twice = |pid: Pid| {
            let asked = fs::read_to_string(folder.path().join(format!("asked-{}", pid.as_raw_nonzero()))).unwrap();
            let mut games = HashMap::new();
            records(asked).iter().any(|request| {
                let game = format!("{} {}", request["seat"], request["players"]);
                *games.entry(request["deal"].clone()).or_insert(game.clone()) != game
            })
        };
        assert_eq!(pids(folder.path()).into_iter().any(sees_twice), processes == 1);
        for summary in [summary, run_in(folder.path(), "report log", "").ok()] {
            assert_eq!(summary.contains("not isolated"), processes == 1);
        }
    }
}

#[test]
fn a_full_table_of_engines_is_isolated_within_a_low_limit_on_open_files() {
    let folder = tempfile::tempdir().unwrap();
    let line = format!(
        "ulimit -S -n 256; exec \"$0\" arena holdem --seats {}greedy --deals 4 --threads 64 {}",
        "mine,".repeat(9),
        engine(folder.path(), SOUND)
    );
    let ran = Command::new("sh").args(["-c", &line, BINARY]).env("CARDTABLE_HOME", folder.path()).output().unwrap();
    assert!(ran.status.success(), "{ran:?}");
}

#[test]
fn another_command_for_an_engine_is_neither_resumed_nor_pooled() {
    let folder = tempfile::tempdir().unwrap();
    let mine = engine(folder.path(), SOUND);
    let other = mine.replace("engine.sh", "engine.sh --secret");
    let arena = |options: String| run_in(folder.path(), &format!("arena sevens --seats mine,bfs,bfs {options}"), "");
    arena(format!("--deals 2 --seed 1 --log a {mine}")).ok();
    arena(format!("--deals 2 --seed 2 --log b {other}")).ok();
    arena(format!("--deals 4 --log a --resume {other}")).fails_with("another command for an engine");
    arena(format!("--deals 4 --log a --resume --isolate=no {mine}")).fails_with("another choice of --isolate");
    run_in(folder.path(), "report a b", "").fails_with("command for an engine");
    assert_eq!(arena(format!("--deals 4 --log a --resume --json {mine}")).json()["deals"], 4);
    assert!(!fs::read_to_string(folder.path().join("b")).unwrap().contains("secret"));

    let club = "arena sevens --seats club,bfs,bfs --deals 1 --log c --resume";
    run_in(folder.path(), club, "").ok();
    as_if_by_an_engine(&folder.path().join("c"));
    run_in(folder.path(), club, "").fails_with("the bot of its name");
}

#[test]
fn a_log_that_is_in_use_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let mine = engine(folder.path(), &format!("while [ ! -e go ]; do sleep 0.05; done; {SOUND}"));
    let line = format!("arena tripeaks --seats mine --deals 1 --seed 1 --timeout 60 --log log {mine}");
    std::thread::scope(|scope| {
        scope.spawn(|| run_in(folder.path(), &line, "").ok());
        eventually("the engine never started", || !pids(folder.path()).is_empty());
        let others =
            ["", "--resume"].map(|option| run_in(folder.path(), &format!("arena tripeaks --log log {option}"), ""));
        fs::write(folder.path().join("go"), "").unwrap();
        for ran in others {
            ran.fails_with("in use by another run");
        }
    });
    assert_eq!(run_in(folder.path(), "report log --json", "").json()["deals"], 1);
}

#[test]
fn what_an_engine_said_outlasts_the_next_run() {
    let folder = tempfile::tempdir().unwrap();
    let said = |name: &str| fs::read_to_string(folder.path().join("home/engines").join(name)).unwrap();
    for script in ["echo first >&2", "", "echo second >&2"] {
        arena(folder.path(), script, "--threads 1").fails_with("died");
    }
    assert_eq!([said("mine.previous.log"), said("mine.log")], ["first\n", "second\n"]);
}

#[test]
#[ignore = "slow"]
fn an_engine_that_asks_is_told_each_result_and_has_time_to_save() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"sleep 1; while read -r line; do all="$all$line
"; case $line in '{"result"'*) ;; *) answer | sed 's/}$/,"results":true}/' ;; esac; done; sleep 1; printf %s "$all" > saved"#;
    let mine = engine(folder.path(), script);
    let summary = run_in(
        folder.path(),
        &format!(
            "arena truf --seats mine,greedy,mine,greedy --deals 2 --seed 7 --threads 1 --isolate=no --json {mine}"
        ),
        "",
    )
    .json();
    let saved = fs::read_to_string(folder.path().join("saved")).unwrap();
    let lines: Vec<serde_json::Value> = saved.lines().map(|line| line.parse().unwrap()).collect();
    let (results, requests): (Vec<_>, Vec<_>) = lines.iter().partition(|line| line["result"].is_object());
    assert_eq!(results.len(), 8);
    assert!(results[7]["result"]["deal"] == 1 && results[7]["result"]["view"]["moves"].as_array().unwrap().len() > 52);
    assert_eq!((&requests[0]["deal"], &requests[0]["players"][1]), (&0.into(), &"greedy".into()));
    assert!(requests[0]["seed"].is_u64() && requests[0]["seed"] != requests[1]["seed"] && requests[0]["seed"] != 7);
    assert!(summary["bots"][0]["ms_per_move"].is_number());
}

#[test]
fn two_runs_at_once_keep_their_engines_logs_apart() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"echo "run $$" >&2; while [ "$(wc -l < pids)" -lt 2 ]; do sleep 0.05; done; while read -r line; do answer; done"#;
    let command = format!(
        "arena sevens --seats mine,bfs,bfs --deals 1 --threads 1 --isolate=no {}",
        engine(folder.path(), script)
    );
    std::thread::scope(|scope| {
        scope.spawn(|| run_in(folder.path(), &command, "").ok());
        run_in(folder.path(), &command, "").ok();
    });
    let [one, other] = ["mine.log", "mine.2.log"]
        .map(|name| fs::read_to_string(folder.path().join("home/engines").join(name)).unwrap());
    assert!(one != other && one.lines().count() == 1 && other.lines().count() == 1);
}
