//! The real binary, through pipes and through a pseudo-terminal.

mod advice;
mod arena;
mod data_folder;
#[cfg(unix)]
mod engines;
mod env;
mod fairness;
mod files;
mod frozen;
#[cfg(all(unix, feature = "host"))]
mod guests;
mod histories;
mod history_files;
#[cfg(all(unix, feature = "host"))]
mod hosting;
#[cfg(all(unix, feature = "tui"))]
mod keys;
mod lines;
mod manual;
mod own_hands;
#[cfg(unix)]
mod playing;
mod poker_solver;
mod rules;
#[cfg(unix)]
mod safety;
#[cfg(all(unix, feature = "host"))]
mod server;
mod several_files;
mod solving;
#[cfg(unix)]
mod terminal;
mod textbook;

use std::path::Path;

pub const BINARY: &str = env!("CARGO_BIN_EXE_cardtable");
pub fn games() -> Vec<&'static str> {
    cardtable::games::keys().into_iter().map(|(key, _)| key).collect()
}

/// Those of which a release has frozen files.
pub const RELEASED_GAMES: [&str; 5] = ["holdem", "bigtwo", "truf", "sevens", "tripeaks"];

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{self:?}");
        self.out
    }

    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    #[track_caller]
    pub fn fails_with(&self, message: &str) {
        assert!(self.status == 1 && self.err.contains(message), "expected {message:?} from {self:?}");
    }
}

/// Runs a command line, split as a shell would, in the project's folder.
pub fn run(line: &str, input: impl Into<Vec<u8>>) -> Ran {
    run_in(Path::new(env!("CARGO_MANIFEST_DIR")), line, input)
}

pub fn run_in(folder: &Path, line: &str, input: impl Into<Vec<u8>>) -> Ran {
    let output = assert_cmd::Command::new(BINARY)
        .args(shell_words::split(line).unwrap())
        .current_dir(folder)
        .env("CARDTABLE_HOME", folder.join("home"))
        .env("TERM", "xterm-256color")
        .write_stdin(input)
        .output()
        .unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn setups() -> Vec<String> {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/saves")).unwrap();
    files.map(|file| format!("saves/{}", file.unwrap().file_name().to_string_lossy())).collect()
}

pub fn has_coach(game: &str) -> bool {
    !run_in(tempfile::tempdir().unwrap().path(), &format!("play {game} --seed 1 --lines"), "hint\n")
        .ok()
        .contains("no coach")
}
