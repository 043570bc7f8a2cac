//! Tables for a spreadsheet.

use std::fmt::Display;
use std::io;
use std::io::Write;

use crate::text::printable;

pub struct Csv<W: Write>(::csv::Writer<W>);

impl<W: Write> Csv<W> {
    pub fn new(out: W) -> Self {
        Self(::csv::Writer::from_writer(out))
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = impl AsRef<[u8]>>) -> io::Result<()> {
        // The cause is kept as it is, so that a closed pipe is still known for one.
        self.0.write_record(cells).map_err(|fault| match fault.into_kind() {
            ::csv::ErrorKind::Io(cause) => cause,
            other => io::Error::other(format!("{other:?}")),
        })
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Empty where there is no value.
pub fn cell(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// A user's text. An apostrophe keeps a spreadsheet from taking it for a formula, a number or a truth value.
pub fn text_cell(text: &str) -> String {
    let is_plain = text.starts_with(char::is_alphabetic) && text.to_lowercase().parse::<bool>().is_err();
    format!("{}{}", if is_plain { "" } else { "'" }, printable(text))
}
