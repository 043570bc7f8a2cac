//! The user's own files: nothing in them is lost, misread or shown to others.

use std::{fs, path::PathBuf};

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
}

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
