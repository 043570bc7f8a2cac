//! The user's own files: nothing in them is lost, misread or shown to others.

use std::fs;
use std::path::PathBuf;

use crate::{Ran, run_in};

/// A folder to work in, with the data folder inside it.
struct User(tempfile::TempDir);

impl User {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("home").join(name)
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn run(&self, line: &str, input: &str) -> Ran {
        run_in(self.0.path(), line, input)
    }

    /// Sits down at two deals that `WIN` wins. The table is saved as `tripeaks-1`, or under the next number.
    fn play(&self, moves: &str) -> Ran {
        let setup = r#"(game: "tripeaks", rules: (peaks: 1, rows: 2, rounds: 2),
            deals: [(layout: "3 2 A K 8 8"), (layout: "3 2 A K 8 8")])"#;
        fs::write(self.0.path().join("two.ron"), setup).unwrap();
        self.run("play two.ron --lines", moves)
    }

    /// Played, won, and won with help.
    fn tally(&self) -> [u64; 3] {
        let record = self.run("stats tripeaks --json", "").json();
        ["played", "won", "won_with_help"].map(|figure| record[figure].as_u64().unwrap())
    }

    fn count_in(&self, folder: &str) -> usize {
        fs::read_dir(self.path(folder)).map_or(0, Iterator::count)
    }
}

const WIN: &str = "take 2\ntake 1\ntake 0\n";

#[test]
fn a_setting_that_was_never_chosen_is_not_written() {
    let user = User::new();
    user.run("play sevens --lines", "quit\n").ok();
    assert_eq!(user.read("settings.ron"), "(\n    introduced: [\"sevens\"],\n)\n");
}

#[cfg(feature = "host")]
#[test]
fn nothing_is_hosted_on_settings_that_cannot_be_read() {
    for (fault, cause) in [
        ("Listen: \"127.0.0.1:0\"", "unknown field \"Listen\": did you mean \"listen\"?"),
        ("pace: 3 motion: true", "settings.ron: line 1, column"),
        ("pace: 99", "pace is from 1 to 7, not 99"),
        ("forms: {\"sevens\": (player: [])}", "did you mean \"players\"?"),
    ] {
        let user = User::new();
        let settings = format!("(listen: \"127.0.0.1:0\", {fault})");
        user.write("settings.ron", &settings);
        user.run("host sevens --lines --listen 127.0.0.1:0", "").fails_with(cause);
        let lobby = user.run("--lines", "host sevens\nquit\n").ok().replace('\n', " ");
        assert!(lobby.to_lowercase().contains("nothing is hosted") && !lobby.contains("ssh "), "{lobby}");
        assert_eq!(user.read("settings.ron"), settings);
    }
}

#[test]
fn an_older_copy_of_a_save_takes_no_deal_off_the_record() {
    let user = User::new();
    user.play(WIN).ok();
    let older = user.read("tables/tripeaks-1.ron");
    user.run("play tripeaks-1 --lines", &format!("next deal\n{WIN}")).ok();
    assert_eq!(user.tally(), [2, 2, 0]);
    for moves in ["quit\n".to_owned(), "next deal\ndraw\nundo\n".to_owned(), format!("next deal\n{WIN}")] {
        user.write("tables/tripeaks-1.ron", &older);
        user.run("play tripeaks-1 --lines", &moves).ok();
        assert_eq!(user.tally(), [2, 2, 0], "{moves}");
    }
}

#[test]
fn a_damaged_journal_is_left_as_it_is_and_no_deal_is_lost_meanwhile() {
    type Damage = fn(&str) -> Vec<u8>;
    let damages: [(Damage, &str); 4] = [
        (|text| text.replace('\n', "\r").into(), "its lines end in CR alone"),
        (|text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(), "as UTF-8"),
        (|text| format!("{text}my own note").into(), "line 3 cannot be read"),
        (|text| text.replace('\n', "").into(), "line 1 cannot be read"),
    ];
    for (damage, cause) in damages {
        let user = User::new();
        user.play(WIN).ok();
        user.play(WIN).ok();
        assert_eq!(user.tally(), [2, 2, 0]);
        let sound = ["record.jsonl", "grades.jsonl"].map(|name| (name, user.read(name)));
        for (name, text) in &sound {
            user.write(name, damage(text));
        }
        user.play(WIN).ok();
        let complaints = user.run("stats", "").err;
        for (name, text) in &sound {
            assert!(complaints.lines().any(|line| line.contains(name) && line.contains(cause)), "{complaints}");
            assert_eq!(fs::read(user.path(name)).unwrap(), damage(text));
            user.write(name, text);
        }
        assert_eq!(user.tally(), [3, 3, 0]);
        user.play(WIN).ok();
        assert_eq!((user.tally(), user.read("grades.jsonl").lines().count()), ([4, 4, 0], 4));
        assert!(!user.path("record-waiting.jsonl").exists());
    }
}

#[test]
fn a_deal_whose_grades_were_not_kept_is_graded_at_the_next_start() {
    let usual = User::new();
    usual.play(&format!("draw\nundo\n{WIN}next deal\ntake 2\nhint\ntake 1\ntake 0\n")).ok();
    let grades = |user: &User| user.run("stats tripeaks --json", "").json()["grades"].clone();

    let user = User::new();
    fs::create_dir_all(user.path("grades.jsonl")).unwrap();
    user.play(&format!("draw\nundo\n{WIN}next deal\ntake 2\nhint\ntake 1\ntake 0\n"));
    fs::remove_dir(user.path("grades.jsonl")).unwrap();
    assert!(user.count_in("ungraded") > 0);
    assert_eq!(grades(&user), grades(&usual));
    assert_eq!((user.read("grades.jsonl").lines().count(), user.count_in("ungraded")), (1, 0));

    user.write("ungraded/1.json", "{");
    assert!(user.run("stats", "").err.contains("1.json"));
    assert_eq!(user.read("ungraded/1.json"), "{");
}

#[test]
fn advice_on_an_unfinished_save_is_help() {
    for (command, tally) in [
        ("hint tripeaks-1", [2, 1, 1]),
        ("hint", [2, 1, 1]),
        ("review tripeaks-1", [2, 1, 1]),
        ("solve tripeaks tripeaks-1", [2, 0, 2]),
        ("check tripeaks-1", [2, 2, 0]),
        ("export tripeaks-1", [2, 2, 0]),
    ] {
        let user = User::new();
        user.play("take 2\n").ok();
        user.run(command, &user.read("tables/tripeaks-1.ron")).ok();
        user.run("play tripeaks-1 --lines", &format!("take 1\ntake 0\nnext deal\n{WIN}")).ok();
        assert_eq!((user.tally(), user.count_in("seen")), (tally, 0), "{command}");
        assert_eq!(user.read("tables/tripeaks-1.ron").matches("helped: true").count() as u64, tally[2]);
    }
}

#[test]
fn a_damaged_note_names_the_way_out() {
    let user = User::new();
    user.write("record-pending.ron", "Some((label");
    let played = user.play(WIN);
    assert!(played.err.contains("record-pending.ron: line 1") && played.err.contains("Delete "), "{played:?}");
    fs::remove_file(user.path("record-pending.ron")).unwrap();
    user.run("play tripeaks-1 --lines", "quit\n").ok();
    assert_eq!(user.tally(), [1, 1, 0]);
}

#[test]
fn a_character_that_cannot_be_seen_is_named() {
    for (text, cause) in [
        ("(game: \"sevens\",\n\u{a0} seed: 1)", "line 2, column 1: U+00A0 is a no-break space"),
        ("(game:\u{a0}\"sevens\")", "line 1, column 7: U+00A0"),
        ("(game: \"sevens\", seed\u{200b}: 1)", "column 22: U+200B is an invisible character"),
        ("(game: \"sevens\", seed: 1\u{202f}000)", "column 25: U+202F"),
        ("(game: \"sevens\", rules: (rounds: \u{3000}2))", "column 34: U+3000"),
    ] {
        User::new().run("check", text).fails_with(cause);
    }
}

#[cfg(unix)]
#[test]
fn the_users_files_are_closed_to_others_and_nothing_else_is() {
    use std::os::unix::fs::PermissionsExt;
    use std::path::Path;

    fn all_in(path: &Path) -> Vec<PathBuf> {
        let inner = fs::read_dir(path).into_iter().flatten().flat_map(|entry| all_in(&entry.unwrap().path()));
        inner.chain([path.to_owned()]).collect()
    }
    let user = User::new();
    let open_ones = || {
        let mut all = all_in(&user.path(""));
        all.retain(|path| path.metadata().unwrap().permissions().mode() & 0o077 != 0);
        all
    };
    let open_all = || {
        for path in all_in(&user.path("")) {
            fs::set_permissions(&path, fs::Permissions::from_mode(if path.is_dir() { 0o755 } else { 0o644 })).unwrap();
        }
    };
    user.play(&format!("{WIN}next deal\ndraw\n")).ok();
    user.run("hint tripeaks-1", "").ok();
    assert_eq!(open_ones(), [] as [PathBuf; 0]);
    open_all();
    user.run("--lines", "quit\n").ok();
    assert_eq!(open_ones(), [] as [PathBuf; 0]);

    user.write("letter.txt", "");
    std::os::unix::fs::symlink("../../two.ron", user.path("tables/linked.ron")).unwrap();
    open_all();
    user.run("--lines", "quit\n").ok();
    let mut left = open_ones();
    left.sort();
    assert_eq!(left, ["", "letter.txt", "tables/linked.ron"].map(|name| user.path(name)));
}
