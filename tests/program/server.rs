//! A hosted table on 127.0.0.1, and the way to it for OpenSSH's client.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use super::terminal::Terminal;

/// None of the user's own settings or keys, and no question.
pub const SSH_OPTIONS: &str =
    "-F /dev/null -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o LogLevel=ERROR -o BatchMode=yes";

pub struct Server {
    pub child: Child,
    pub invitations: serde_json::Value,
}

impl Server {
    pub fn start(home: &Path, options: &str) -> Self {
        let mut child = Command::new(env!("CARGO_BIN_EXE_cardtable"))
            .args(shell_words::split(&format!("host {options} --listen 127.0.0.1:0 --json")).unwrap())
            .env("CARDTABLE_HOME", home)
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().expect("it hosts").unwrap();
        Self { child, invitations: line.parse().unwrap() }
    }

    pub fn code(&self, seat: usize) -> &str {
        self.invitations["codes"][seat].as_str().unwrap()
    }

    /// The arguments of `ssh`, up to the command.
    pub fn way_in(&self, options: &str, code: &str) -> String {
        format!("{SSH_OPTIONS} {options} -p {} {code}@127.0.0.1", self.invitations["port"])
    }

    pub fn screen(&self, code: &str, size: (u16, u16)) -> Terminal {
        Terminal::start_program("ssh", Path::new(""), &self.way_in("", code), &[], size)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
