//! What the commands of cardtable share, a game's own among them: the files that they name, their options and their
//! output.

#![cfg_attr(not(test), warn(clippy::unwrap_used))]

mod commands;
mod document;
mod files;
mod options;

use std::io;
use std::io::{BufWriter, Write};

pub use commands::{Commands, GameCommand, Histories, Next, PastDeal, SolveOptions, note_shown};
pub use document::{Document, Kind, Records, Setups, TextFile, is_a_sites_text, log_columns, log_heading};
use engine::text::{ascii_line, printable};
pub use files::{Files, deal_name, is_a_word, typed_path};
pub use options::{TableOptions, Threads, assignment};

/// Standard output, buffered.
pub struct Out {
    writer: BufWriter<io::Stdout>,
    is_ascii: bool,
}

impl Out {
    pub fn new(is_ascii: bool) -> Self {
        Self { writer: BufWriter::with_capacity(1 << 16, io::stdout()), is_ascii }
    }

    pub fn is_ascii(&self) -> bool {
        self.is_ascii
    }
}

impl Write for Out {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// Writes to standard error, which may be closed, with nothing in the text that a terminal would obey.
pub fn complain(message: &str) {
    let lines: Vec<String> = message.lines().map(printable).collect();
    let _ = writeln!(io::stderr(), "cardtable: {}", lines.join("\n"));
}

/// Writes a line that may hold a user's text.
pub fn say(out: &mut Out, line: impl AsRef<str>) -> io::Result<()> {
    let line = printable(line.as_ref());
    let line = if out.is_ascii { ascii_line(&line) } else { line };
    writeln!(out, "{line}")
}

/// How a command prints its result.
#[derive(clap::Args)]
pub struct Format {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Print CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

/// Writes a line of JSON. serde_json escapes only the control codes that JSON forbids, so the rest are escaped here.
pub fn say_json(out: &mut Out, value: &serde_json::Value) -> io::Result<()> {
    writeln!(out, "{}", engine::text::escaped(value.to_string()))
}
