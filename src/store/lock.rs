//! Lock files, by which copies of the program keep off each other. The system frees a lock however a copy ends.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use same_file::Handle;

/// Its file is removed when it is dropped.
#[derive(Debug)]
pub struct Lock {
    path: PathBuf,
    _file: File,
}

impl Lock {
    /// `None` if somebody else holds it.
    pub fn try_take(path: PathBuf) -> io::Result<Option<Self>> {
        loop {
            let file = open(&path)?;
            if is_held_by_another(&file.try_lock()) {
                return Ok(None);
            }
            // The last holder may have removed the file since it was opened, and a lock on that would guard nothing.
            match Handle::from_path(&path) {
                Ok(there) if there == Handle::from_file(file.try_clone()?)? => {
                    return Ok(Some(Self { path, _file: file }));
                }
                Err(cause) if cause.kind() != io::ErrorKind::NotFound => return Err(cause),
                _ => {}
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // If it stays, the next start clears it away.
        let _ = fs::remove_file(&self.path);
    }
}

/// Waits for a lock whose file stays. It is held until the returned file is dropped.
pub fn wait_for(path: &Path) -> io::Result<File> {
    let file = open(path)?;
    if is_held_by_another(&file.try_lock()) {
        file.lock()?;
    }
    Ok(file)
}

/// Marks an open file as in use until it is closed. False if another copy has marked it.
pub fn claim(file: &File) -> bool {
    !is_held_by_another(&file.try_lock())
}

fn open(path: &Path) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    File::options().append(true).create(true).open(path)
}

/// Any other failure means that the file system has no locks, and there it is better to save unguarded than not at all.
fn is_held_by_another(attempt: &Result<(), TryLockError>) -> bool {
    matches!(attempt, Err(TryLockError::WouldBlock))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_system_without_locks_holds_nobody_up() {
        assert!(!is_held_by_another(&Err(TryLockError::Error(io::ErrorKind::Unsupported.into()))));
        assert!(is_held_by_another(&Err(TryLockError::WouldBlock)));
    }
}
