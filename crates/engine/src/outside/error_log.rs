//! Where an engine's standard error is kept.

use std::fs::{File, TryLockError};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io};

/// In bytes, for all of an engine's processes together.
const MOST_LOGGED: usize = 8 << 20;

/// It is locked for as long as the run lasts, so a second run takes another file.
#[derive(Debug)]
pub struct ErrorLog {
    pub path: PathBuf,
    file: File,
    written: AtomicUsize,
    /// Whether the words of the last run have been moved aside, once this one has any.
    is_cleared: OnceLock<bool>,
}

impl ErrorLog {
    /// Takes the first that is free of `NAME.log`, `NAME.2.log` and so on.
    pub fn claim(folder: &Path, name: &str) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let (mut path, mut copy) = (folder.join(format!("{name}.log")), 1);
        loop {
            let file = File::options().read(true).write(true).create(true).truncate(false).open(&path)?;
            match file.try_lock() {
                Ok(()) => return Ok(Self { path, file, written: AtomicUsize::new(0), is_cleared: OnceLock::new() }),
                Err(TryLockError::Error(cause)) => return Err(cause),
                Err(TryLockError::WouldBlock) => copy += 1,
            }
            path = folder.join(format!("{name}.{copy}.log"));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.is_cleared.get() != Some(&true)
    }

    /// Asking an engine again about a failure must not wipe out what it said then.
    fn clear(&self) -> io::Result<()> {
        let mut file = &self.file;
        if file.metadata()?.len() > 0 {
            io::copy(&mut file, &mut File::create(self.path.with_extension("previous.log"))?)?;
        }
        file.set_len(0)?;
        file.rewind()
    }

    /// A full disk must not stop the engine, and the end of its words is quoted from memory in any case.
    pub fn add(&self, bytes: &[u8]) {
        let is_cleared = *self.is_cleared.get_or_init(|| self.clear().is_ok());
        if is_cleared && self.written.fetch_add(bytes.len(), Ordering::Relaxed) < MOST_LOGGED {
            let _ = (&self.file).write_all(bytes);
        }
    }
}
