//! What each release saved, in tests/frozen, must open whole. Those files are never edited.

use std::fs;
use std::path::{Path, PathBuf};

use crate::manual::assert_keeps;
use crate::{RELEASED_GAMES, run, run_in};

/// `results` is what the release that wrote the files gave for each, in the same order.
fn assert_open_whole(files: &[PathBuf], results: &Path) {
    let mut now = String::new();
    for path in files {
        let text = fs::read(path).unwrap();
        now += &run("export", text.clone()).out;
        now += &run("check --json", text).ok();
    }
    assert_lines_keep(&now, results);
}

fn assert_lines_keep(now: &str, results: &Path) {
    let then = fs::read_to_string(results).unwrap();
    assert_eq!(now.lines().count(), then.lines().count());
    for (now, then) in now.lines().zip(then.lines()) {
        assert_keeps(&now.parse().unwrap(), &then.parse().unwrap());
    }
}

fn frozen(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen").join(name)
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir(to).unwrap();
    for path in files_in(from) {
        let copy = to.join(path.file_name().unwrap());
        if path.is_dir() {
            copy_folder(&path, &copy);
        } else {
            fs::copy(&path, &copy).unwrap();
        }
    }
}

/// A folder whose `home` is a copy of a frozen one.
fn thawed(name: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    copy_folder(&frozen(name), &folder.path().join("home"));
    folder
}

fn second_home() -> tempfile::TempDir {
    thawed("2/home")
}

#[test]
fn the_tables_and_setups_of_a_released_data_folder_open_whole() {
    let mut files = files_in(&frozen("1/home/tables"));
    files.push(frozen("1/home/setups/six.ron"));
    assert_open_whole(&files, &frozen("1/home.jsonl"));
    assert_open_whole(&files_in(&frozen("2/home/tables")), &frozen("2/home.jsonl"));
}

#[test]
fn the_saves_of_every_format_open_whole() {
    let third = [RELEASED_GAMES.as_slice(), &["trufsolo", "long"]].concat();
    for (format, names) in [(1, RELEASED_GAMES.as_slice()), (2, &RELEASED_GAMES), (3, &third)] {
        for name in names {
            assert_open_whole(&[frozen(&format!("{format}/{name}.ron"))], &frozen(&format!("{format}/{name}.jsonl")));
        }
    }
}

#[test]
fn the_record_the_settings_and_the_practice_of_format_2_open_whole() {
    let folder = second_home();
    assert_lines_keep(&released_stats(folder.path()), &frozen("2/stats.jsonl"));
    assert!(run_in(folder.path(), "--lines", "level\n").ok().contains("Sevens against club"));
    assert!(
        run_in(folder.path(), "play holdem --lines --seed 1 --seats human,greedy", "").ok().contains("A call needs")
    );
    assert!(run_in(folder.path(), "practice sevens --lines", "").ok().contains("Practice 1 of 2"));
}

#[test]
fn the_data_folder_of_format_3_opens_whole() {
    assert_open_whole(&files_in(&frozen("3/home/tables")), &frozen("3/home.jsonl"));
    let folder = thawed("3/home");
    let stats: String = run_in(folder.path(), "stats --json", "").ok().split_inclusive('\n').take(6).collect();
    assert_lines_keep(&stats, &frozen("3/stats.jsonl"));
    let lobby = run_in(folder.path(), "--lines", "level\ncalendar tripeaks\n").ok();
    assert!(lobby.contains("Sevens against club") && lobby.contains("you scored −115"), "{lobby}");
    assert!(run_in(folder.path(), "practice holdem --lines", "").ok().contains("Practice 1 of 2"));
}

#[cfg(all(unix, feature = "host"))]
#[test]
fn a_hosted_save_of_format_3_keeps_its_codes() {
    let folder = thawed("3/home");
    let server = crate::server::Server::start(&folder.path().join("home"), "sevens-3");
    assert_eq!([server.code(0), server.code(1)], ["m3zg1cchg1ap", "qxw8zc5dh6rd"]);
}

#[test]
fn damaged_practice_is_not_taken_for_none() {
    let folder = second_home();
    fs::write(&files_in(&folder.path().join("home/practice/bigtwo"))[0], "{").unwrap();
    run_in(folder.path(), "practice bigtwo --lines", "").fails_with("1 damaged file");
}

#[cfg(all(unix, feature = "host"))]
#[test]
fn a_hosted_save_of_format_2_keeps_its_codes() {
    let folder = second_home();
    let server = crate::server::Server::start(&folder.path().join("home"), "bigtwo-1");
    assert_eq!([server.code(1), server.code(2)], ["a8hpcvg74gxg", "91k8r4th09vm"]);
    assert_eq!(server.invitations["spectator"], "e3cegqqkc9hq");
}

#[test]
fn a_data_folder_with_a_hosted_match_opens_whole() {
    let mut files = files_in(&frozen("2-hosted/home/tables"));
    files.push(frozen("2-hosted/home/setups/friday.ron"));
    assert_open_whole(&files, &frozen("2-hosted/home.jsonl"));
    let folder = thawed("2-hosted/home");
    assert_lines_keep(&released_stats(folder.path()), &frozen("2-hosted/stats.jsonl"));
    assert!(run_in(folder.path(), "practice holdem --lines", "").ok().contains("Practice 1 of 1"));
    run_in(folder.path(), "hint bigtwo-1", "").fails_with("its cards stay hidden");
}

#[cfg(all(unix, feature = "host"))]
#[test]
fn a_listen_that_format_2_wrote_unasked_is_the_default_and_opens_no_port_unasked() {
    let said = run_in(thawed("2-hosted/home").path(), "--lines", "host truf\nno\n").ok();
    assert!(said.contains("on port 2222 of every address") && said.contains("No port was opened"), "{said}");
}

#[cfg(all(unix, feature = "host"))]
#[test]
#[ignore = "needs ssh"]
fn guests_of_format_2_come_back_to_their_seats_and_their_cards() {
    let folder = thawed("2-hosted/home");
    let server = crate::server::Server::start(&folder.path().join("home"), "bigtwo-1");
    let then: serde_json::Value = fs::read_to_string(frozen("2-hosted/invitations.json")).unwrap().parse().unwrap();
    assert!(["codes", "spectator", "fingerprint"].iter().all(|field| server.invitations[field] == then[field]));
    let mut guest = crate::hosting::Guest::join(&server, server.code(0));
    let greeting = guest.heard.join(" ");
    assert!(["resumed at deal 2", "Hints are allowed", "600 seconds"].iter().all(|term| greeting.contains(term)));
    assert!(!greeting.contains("chose"));
    assert!(guest.expect("Your hand").starts_with("Your hand: five of hearts, five of spades, six of diamonds"));
}

/// A later game adds its line after these.
fn released_stats(folder: &Path) -> String {
    run_in(folder, "stats --json", "").ok().split_inclusive('\n').take(RELEASED_GAMES.len()).collect()
}
