//! Opening a file that a user names, and telling which kind it is.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Cursor, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail};
use include_dir::{Dir, include_dir};

use crate::{
    engine::{
        Game, Match,
        file::{self, TableFile},
        record::Head,
    },
    games::GameId,
    text::{self, ReadError},
};

pub static BUILT_IN_SETUPS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/saves");

/// About a million hands.
const HISTORY_LIMIT: u64 = 512 << 20;
const LONGEST_RECORD: u64 = 16 << 20;

/// By its name, with or without `saves/` and `.ron`.
pub fn built_in_setup(name: &str) -> Option<&'static str> {
    let stem = name.trim_start_matches("./").trim_start_matches("saves/").trim_end_matches(".ron");
    BUILT_IN_SETUPS.get_file(format!("{stem}.ron"))?.contents_utf8()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Table,
    Log,
    History,
    /// Numbers or cards: a call of the tracker, or layouts for the solver.
    Plain,
    Empty,
}

impl Kind {
    /// The file's ending decides, and without a known one, how its text starts.
    fn of(path: &Path, start: &[u8]) -> Self {
        let start = encoding_rs::UTF_8.decode(start).0;
        let has_content = |line: &&str| line.contains(|letter: char| !" /\\*".contains(letter));
        let line = start.lines().map(str::trim).filter(has_content).find(|line| !line.starts_with('#')).unwrap_or("");
        let is_assignment = line.split_once('=').is_some_and(|(name, _)| {
            name.trim().chars().all(|letter| letter.is_alphanumeric() || "_\"'".contains(letter))
        });
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "ron" => Self::Table,
            "jsonl" => Self::Log,
            "phh" | "phhs" => Self::History,
            _ if start.trim().is_empty() => Self::Empty,
            _ if line.starts_with('{') => Self::Log,
            // A file with nothing but `#` comments at its start is TOML.
            _ if line.is_empty() || is_assignment || line.starts_with('[') && !line.contains(',') => Self::History,
            _ if line.starts_with(['(', '/', '*']) || line.ends_with('(') || start.contains("game:") => Self::Table,
            _ => Self::Plain,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Table => "a table file",
            Self::Log => "an arena log",
            Self::History => "a hand history",
            Self::Plain => "plain text, such as `track` and `solve tripeaks` read",
            Self::Empty => "empty",
        }
    }
}

pub struct Document {
    /// How messages name it.
    pub name: String,
    pub path: PathBuf,
    pub kind: Kind,
    size: u64,
    bytes: Box<dyn Read>,
}

/// A document that has been read whole.
pub struct Text {
    pub name: String,
    pub path: PathBuf,
    pub text: String,
}

impl Document {
    /// `-` is standard input. A path that is not there may name a built-in setup.
    pub fn open(path: &Path) -> Result<Self> {
        let is_input = path == Path::new("-");
        let name = if is_input { "standard input".into() } else { path.display().to_string() };
        let open = || -> io::Result<Self> {
            let (size, mut bytes): (u64, Box<dyn Read>) =
                match path.to_str().filter(|_| !path.exists()).and_then(built_in_setup) {
                    _ if is_input => (0, Box::new(io::stdin())),
                    Some(text) => (0, Box::new(text.as_bytes())),
                    None => (path.metadata()?.len(), Box::new(File::open(path)?)),
                };
            let mut start = Vec::new();
            bytes.by_ref().take(1 << 14).read_to_end(&mut start)?;
            Ok(Self {
                name: name.clone(),
                path: path.to_owned(),
                kind: Kind::of(path, &start),
                size,
                bytes: Box::new(Cursor::new(start).chain(bytes)),
            })
        };
        open().map_err(|cause| anyhow!("{name} {}", ReadError::Io(cause)))
    }

    pub fn text(self) -> Result<Text> {
        let limit = if self.kind == Kind::History { HISTORY_LIMIT } else { file::SIZE_LIMIT };
        let text = if self.size > limit { Err(ReadError::TooLarge(limit)) } else { text::read(self.bytes, limit) };
        Ok(Text { text: text.map_err(|cause| anyhow!("{} {cause}", self.name))?, name: self.name, path: self.path })
    }

    /// Refuses another kind of file by name, where a syntax error would only puzzle.
    pub fn of_kind(self, wanted: Kind) -> Result<Self> {
        if self.kind != wanted && self.kind != Kind::Empty {
            bail!("{}: this is {}, and {} is needed here", self.name, self.kind.name(), wanted.name());
        }
        Ok(self)
    }

    pub fn table_text(self) -> Result<Text> {
        self.of_kind(Kind::Table)?.text()
    }

    /// A log is read a line at a time, so it may be of any size.
    pub fn records(self) -> Records {
        let text =
            encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(self.bytes);
        Records { name: self.name, lines: Box::new(BufReader::with_capacity(1 << 16, text)), line: 0, is_torn: false }
    }
}

impl Text {
    pub fn game(&self) -> Result<GameId> {
        GameId::of_file(&self.text).context(self.name.clone())
    }

    pub fn table_file<G: Game>(&self) -> Result<TableFile<G::Rules>> {
        file::parse(&self.text).context(self.name.clone())
    }

    pub fn open<G: Game>(&self) -> Result<Match<G>> {
        self.table_file::<G>()?.open().context(self.name.clone())
    }
}

pub struct Records {
    pub name: String,
    lines: Box<dyn BufRead>,
    line: usize,
    /// Whether the log stopped in the middle of its last line, which is left out.
    pub is_torn: bool,
}

impl Records {
    /// The file and the line that was last read.
    pub fn place(&self) -> String {
        format!("{}: line {}", self.name, self.line)
    }

    pub fn next(&mut self) -> Result<Option<(Head, String)>> {
        let mut line = String::new();
        while line.trim().is_empty() {
            self.line += 1;
            line.clear();
            match self.lines.by_ref().take(LONGEST_RECORD).read_line(&mut line).with_context(|| self.place())? as u64 {
                0 => return Ok(None),
                LONGEST_RECORD => bail!("{}: it is longer than the limit of 16 MB", self.place()),
                _ => {}
            }
        }
        match serde_json::from_str(&line) {
            Ok(head) => Ok(Some((head, line))),
            Err(cause) if cause.is_eof() && self.lines.fill_buf()?.is_empty() => {
                self.is_torn = true;
                Ok(None)
            }
            Err(cause) => bail!(
                "{}: it is no log record: {}",
                self.place(),
                cause.to_string().chars().take(200).collect::<String>()
            ),
        }
    }
}
