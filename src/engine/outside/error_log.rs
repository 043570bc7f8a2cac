//! Where an engine's standard error is kept.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::atomic::{AtomicUsize, Ordering},
};

/// In bytes, for all of an engine's processes together.
const MOST_LOGGED: usize = 8 << 20;

/// It is locked for as long as the run lasts, so a second run takes another file.
#[derive(Debug)]
pub struct ErrorLog {
    pub path: PathBuf,
    file: File,
    written: AtomicUsize,
}

impl ErrorLog {
    /// Empties the first that is free of `NAME.log`, `NAME.2.log` and so on.
    pub fn claim(folder: &Path, name: &str) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let (mut path, mut copy) = (folder.join(format!("{name}.log")), 1);
        loop {
            let file = File::options().write(true).create(true).truncate(false).open(&path)?;
            match file.try_lock() {
                Ok(()) => return file.set_len(0).map(|()| Self { path, file, written: AtomicUsize::new(0) }),
                Err(TryLockError::Error(cause)) => return Err(cause),
                Err(TryLockError::WouldBlock) => copy += 1,
            }
            path = folder.join(format!("{name}.{copy}.log"));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.written.load(Ordering::Relaxed) == 0
    }

    /// A full disk must not stop the engine, and the end of its words is quoted from memory in any case.
    pub fn add(&self, bytes: &[u8]) {
        if self.written.fetch_add(bytes.len(), Ordering::Relaxed) < MOST_LOGGED {
            let _ = (&self.file).write_all(bytes);
        }
    }
}
