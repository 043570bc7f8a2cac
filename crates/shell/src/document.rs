//! Opening a file that a user names, and telling which kind it is.

mod kind;

use std::fs::File;
use std::io;
use std::io::{BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use include_dir::Dir;

use crate::complain;
use engine::file::TableFile;
use engine::record::Head;
use engine::text::ReadError;
use engine::{AnyGame, Match, file, text};
pub use kind::{Kind, is_a_sites_text, log_columns, log_heading};
use table::store::{Home, Name};

/// About a million hands.
const HISTORY_LIMIT: u64 = 512 << 20;
const LONGEST_RECORD: u64 = 16 << 20;
/// How much of a file is read to tell its kind.
const START_LENGTH: u64 = 1 << 14;
/// Files that were joined have one at the start of each.
const BYTE_ORDER_MARK: char = '\u{feff}';
const HARD_SPACE: char = '\u{a0}';

/// The table files that are built into the program.
pub struct Setups(pub Dir<'static>);

impl Setups {
    pub const NONE: Self = Self(Dir::new("", &[]));

    /// By its name, with or without `saves/` and `.ron`.
    pub fn text_of(&self, name: &str) -> Option<&'static str> {
        let stem = name.trim_start_matches("./").trim_start_matches("saves/").trim_end_matches(".ron");
        let file = self.0.entries().iter().find(|entry| entry.path() == Path::new(&format!("{stem}.ron")))?;
        file.as_file()?.contents_utf8()
    }

    /// A name that is no file here, and no built-in setup, may be one of the user's own setups or saved tables.
    pub fn find(&self, target: &Path) -> PathBuf {
        let typed = target.to_string_lossy();
        if target == Path::new("-") || target.exists() || self.text_of(&typed).is_some() {
            return target.to_owned();
        }
        let home = Home::find();
        let kept = typed
            .parse::<Name>()
            .into_iter()
            .flat_map(|name| [name.path_in(&home.setups()), name.path_in(&home.tables())]);
        kept.into_iter().find(|path| path.exists()).unwrap_or_else(|| target.to_owned())
    }

    /// The file that [`Setups::find`] gives.
    pub fn open(&self, target: &Path) -> Result<Document> {
        Document::open(&self.find(target), self)
    }
}

pub struct Document {
    /// How messages name it.
    pub name: String,
    pub path: PathBuf,
    pub kind: Kind,
    /// Whether it is a poker site's own text.
    pub is_a_sites: bool,
    pub(crate) has_sites_hands: bool,
    size: u64,
    bytes: Box<dyn Read>,
}

/// A document that has been read whole.
#[derive(Clone)]
pub struct TextFile {
    pub name: String,
    pub path: PathBuf,
    pub text: String,
}

impl Document {
    /// `-` is standard input. A path that is not there may name a built-in setup.
    pub fn open(path: &Path, setups: &Setups) -> Result<Self> {
        let is_input = path == Path::new("-");
        let name = if is_input { "standard input".into() } else { path.display().to_string() };
        let unreadable = |cause| anyhow!("{name} {}", ReadError::Io(cause));
        let (size, mut bytes) =
            if is_input { (0, Box::new(io::stdin()) as _) } else { source(path, setups).map_err(unreadable)? };
        let mut start = Vec::new();
        bytes.by_ref().take(START_LENGTH).read_to_end(&mut start).map_err(unreadable)?;
        let start_text = encoding_rs::UTF_8.decode(&start).0;
        let start_text = start_text.replace(HARD_SPACE, " ");
        let is_a_sites = is_a_sites_text(&start_text);
        let by_content = is_a_sites.then_some(Kind::History);
        let kind = by_content.or(Kind::by_ending(path)).unwrap_or_else(|| Kind::by_start(&start_text));
        let has_sites_hands = is_a_sites && kind::has_play(&start_text);
        let bytes = Box::new(Cursor::new(start).chain(bytes));
        Ok(Self { name, path: path.to_owned(), kind, is_a_sites, has_sites_hands, size, bytes })
    }

    pub fn text(self) -> Result<TextFile> {
        let limit = if self.kind == Kind::History { HISTORY_LIMIT } else { file::SIZE_LIMIT };
        let read = if self.is_a_sites { text::read_foreign } else { text::read };
        let text = if self.size > limit { Err(ReadError::TooLarge(limit)) } else { read(self.bytes, limit) };
        let mut text = text.map_err(|cause| anyhow!("{} {cause}", self.name))?;
        if self.kind == Kind::History && text.contains(BYTE_ORDER_MARK) {
            text = text.replace(&format!("\n{BYTE_ORDER_MARK}"), "\n");
        }
        if self.is_a_sites {
            // A site's file may end without a line end, and one that was copied from a page has hard spaces.
            for (odd, plain) in [(BYTE_ORDER_MARK, "\n"), (HARD_SPACE, " ")] {
                text = if text.contains(odd) { text.replace(odd, plain) } else { text };
            }
        }
        Ok(TextFile { text, name: self.name, path: self.path })
    }

    /// Refuses another kind of file by name, where a syntax error would only puzzle.
    pub fn of_kind(self, wanted: Kind) -> Result<Self> {
        if self.kind != wanted && self.kind != Kind::Empty {
            bail!("{}: this is {}, and {} is needed here", self.name, self.kind.name(), wanted.name());
        }
        Ok(self)
    }

    pub fn table_text(self) -> Result<TextFile> {
        self.of_kind(Kind::Table)?.text()
    }

    /// A log is read a line at a time, so it may be of any size.
    pub fn records(self) -> Records {
        let text =
            encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(self.bytes);
        Records { name: self.name, lines: Box::new(BufReader::with_capacity(1 << 16, text)), line: 0, is_torn: false }
    }
}

/// The bytes of a file or a built-in setup, and their number if it is known.
fn source(path: &Path, setups: &Setups) -> io::Result<(u64, Box<dyn Read>)> {
    if !path.exists()
        && let Some(text) = path.to_str().and_then(|name| setups.text_of(name))
    {
        return Ok((0, Box::new(text.as_bytes())));
    }
    Ok((path.metadata()?.len(), Box::new(File::open(path)?)))
}

impl TextFile {
    /// The game that a table file is for, as it is written there.
    pub fn game_name(&self) -> Result<String> {
        file::game_of(&self.text).context(self.name.clone())
    }

    pub fn require(&self, game: &dyn AnyGame) -> Result<()> {
        let (info, written) = (game.info(), self.game_name()?);
        anyhow::ensure!(
            info.answers_to(&written),
            "{}: this needs {}, and the file is of {written}",
            self.name,
            info.title
        );
        Ok(())
    }

    pub fn table_file(&self, game: &dyn AnyGame) -> Result<TableFile> {
        TableFile::read(game, &self.text).context(self.name.clone())
    }

    pub fn open(&self, game: &dyn AnyGame) -> Result<Match> {
        self.table_file(game)?.open(game).context(self.name.clone())
    }

    /// See [`TableFile::open_past`].
    pub fn open_past(&self, game: &dyn AnyGame) -> Result<Match> {
        self.table_file(game)?.open_past(game).context(self.name.clone())
    }

    /// See [`TableFile::open_whole`].
    pub fn open_whole(&self, game: &dyn AnyGame) -> Result<Match> {
        self.table_file(game)?.open_whole(game).context(self.name.clone())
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

    pub fn warn_if_torn(&self) {
        if self.is_torn {
            complain(&format!("warning: {}: the log ends in a torn line, which is left out", self.place()));
        }
    }

    pub fn next_record(&mut self) -> Result<Option<(Head, String)>> {
        let mut line = String::new();
        while line.trim().is_empty() {
            self.line += 1;
            line.clear();
            match self.lines.by_ref().take(LONGEST_RECORD).read_line(&mut line).with_context(|| self.place())? as u64 {
                0 => return Ok(None),
                LONGEST_RECORD => bail!("{}: it is longer than the limit of 16 MB", self.place()),
                _ => {}
            }
            let marks = line.len() - line.trim_start_matches(BYTE_ORDER_MARK).len();
            line.drain(..marks);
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
