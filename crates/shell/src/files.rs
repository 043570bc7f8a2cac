//! The files that a command names: by path, by a table's name, or as folders. A command goes on past a bad one.

use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Error, Result, anyhow, bail};

use super::{Out, complain};
use crate::{Document, Kind, Setups};
use engine::text::count;

pub struct Files<'a> {
    setups: &'a Setups,
    /// A folder that gave no files stands here with its fault.
    listed: Vec<(PathBuf, Option<Error>)>,
    /// Whether the command named one file, and no folder.
    pub is_single: bool,
}

/// How many files there were, and how many of them failed.
#[must_use]
pub struct Tally {
    files: usize,
    pub failed: usize,
}

impl<'a> Files<'a> {
    pub fn named(paths: &[PathBuf], setups: &'a Setups) -> Self {
        let mut files = Self { setups, listed: Vec::new(), is_single: paths.len() == 1 };
        for path in paths {
            if path == Path::new("-") || !path.is_dir() {
                files.listed.push((setups.find(path), None));
                continue;
            }
            files.is_single = false;
            let known = files.listed.len();
            files.add_folder(path);
            if files.listed.len() == known {
                let fault = anyhow!(
                    "{}: the folder has no .ron, .jsonl, .phh or .phhs file, and no poker site's hands",
                    path.display()
                );
                files.listed.push((path.clone(), Some(fault)));
            }
        }
        files
    }

    /// Leaves out a file that was reached before, by any path.
    pub fn each_once(mut self) -> Self {
        let mut reached = HashSet::new();
        self.listed.retain(|(path, _)| reached.insert(path.canonicalize().unwrap_or_else(|_| path.clone())));
        self
    }

    /// Hidden files are left out, and so are links to folders, which could lead in a circle.
    fn add_folder(&mut self, folder: &Path) {
        let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        let mut entries = match entries.with_context(|| format!("{} cannot be read", folder.display())) {
            Ok(entries) => entries,
            Err(fault) => return self.listed.push((folder.to_owned(), Some(fault))),
        };
        entries.retain(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        entries.sort_by_key(fs::DirEntry::file_name);
        for path in entries.iter().map(fs::DirEntry::path) {
            if path.is_dir() && !path.is_symlink() {
                self.add_folder(&path);
            } else if Kind::by_ending(&path).is_some() || self.may_hold_sites_hands(&path) {
                self.listed.push((path, None));
            }
        }
    }

    /// One that cannot be opened is listed, so that its fault is told.
    fn may_hold_sites_hands(&self, path: &Path) -> bool {
        let ending = path.extension().unwrap_or_default();
        let is_text = path.is_file() && ["txt", "csv", "log"].iter().any(|known| ending.eq_ignore_ascii_case(known));
        is_text && Document::open(path, self.setups).map_or(true, |document| document.has_sites_hands)
    }

    /// Each file, open or with the reason why not.
    pub fn documents(self) -> impl Iterator<Item = (PathBuf, Result<Document>)> {
        self.listed.into_iter().map(|(path, fault)| {
            let document = fault.map_or_else(|| Document::open(&path, self.setups), Err);
            (path, document)
        })
    }

    /// Visits each file, open or with the reason why not. A fault is reported, and stops only a single file's run.
    pub fn visit(
        self,
        out: &mut Out,
        mut visit: impl FnMut(&Path, Result<Document>, &mut Out) -> Result<()>,
    ) -> Result<Tally> {
        let mut tally = Tally { files: self.listed.len(), failed: 0 };
        let is_single = self.is_single;
        for (path, document) in self.documents() {
            let Err(fault) = visit(&path, document, out) else { continue };
            if is_single || is_closed_output(&fault) {
                return Err(fault);
            }
            out.flush()?;
            complain(&format!("{fault:#}"));
            tally.failed += 1;
        }
        Ok(tally)
    }
}

fn is_closed_output(fault: &Error) -> bool {
    fault.downcast_ref::<io::Error>().is_some_and(|fault| fault.kind() == io::ErrorKind::BrokenPipe)
}

impl Tally {
    pub fn require_all(&self) -> Result<()> {
        if self.failed > 0 {
            bail!("{} of {} did not pass", self.failed, count(self.files, "file"));
        }
        Ok(())
    }
}

/// Whether it looks like a name, and not like a path.
pub fn is_a_word(path: &Path) -> bool {
    path.extension().is_none() && path.components().count() == 1 && path != Path::new("-")
}

/// A deal's number as the screen counts, and as the option does.
pub fn deal_name(index: u64) -> String {
    format!("deal {} (--deal {index})", u128::from(index) + 1)
}

/// A path that was typed on the screen. No shell has seen it, so its quotes and its `~` are still there.
pub fn typed_path(typed: &str) -> Result<PathBuf> {
    let path = Path::new(typed.trim().trim_matches(['"', '\'']));
    match path.strip_prefix("~") {
        Ok(rest) => Ok(std::env::home_dir().context("~ stands for the home folder, and none is known")?.join(rest)),
        // The dot keeps a lone dash from meaning standard input.
        Err(_) if path == Path::new("-") => Ok(Path::new(".").join(path)),
        Err(_) => Ok(path.to_owned()),
    }
}
