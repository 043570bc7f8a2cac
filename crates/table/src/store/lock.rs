//! Lock files, by which copies of the program keep off each other. The system frees a lock however a copy ends.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::{fs, io};

use same_file::Handle;

use super::private;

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
            if !claim(&file)? {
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
    if !claim(&file)? {
        file.lock()?;
    }
    Ok(file)
}

/// Marks an open file as in use until it is closed. False if another copy has marked it.
pub fn claim(file: &File) -> io::Result<bool> {
    is_granted(file.try_lock())
}

/// Windows locks no file that is open only to append.
fn open(path: &Path) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        private::create_private_folder(folder)?;
    }
    private::private_file().read(true).write(true).create(true).truncate(false).open(path)
}

fn is_granted(attempt: Result<(), TryLockError>) -> io::Result<bool> {
    match attempt {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        // On a file system that has no locks, it is better to save unguarded than not at all.
        Err(TryLockError::Error(cause)) if cause.kind() == io::ErrorKind::Unsupported => Ok(true),
        Err(TryLockError::Error(cause)) => Err(io::Error::new(cause.kind(), format!("it cannot be locked: {cause}"))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_file_system_without_locks_goes_unguarded() {
        let failing = |kind: io::ErrorKind| is_granted(Err(TryLockError::Error(kind.into())));
        assert!(failing(io::ErrorKind::Unsupported).unwrap());
        assert!(failing(io::ErrorKind::PermissionDenied).is_err());
        assert!(!is_granted(Err(TryLockError::WouldBlock)).unwrap());
    }
}
