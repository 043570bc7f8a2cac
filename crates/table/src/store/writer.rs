//! Writes files on a thread, so that no key waits for a disk.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::{io, thread};

/// What a write keeps. Of the writes that wait for one subject, only the newest is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    /// A note that a deal was shown. It comes before the tables, whose writes read it.
    Seen(u64),
    Table(u64),
    Settings,
    Codes(u64),
    /// Something added to a file, which no later write replaces.
    Addition(u64),
}

impl Subject {
    /// One of this kind that no other write has.
    pub fn fresh(kind: fn(u64) -> Self) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        kind(MADE.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error("cannot save the table: {0}")]
    Table(io::Error),
    #[error("cannot save the record: {0}")]
    Record(io::Error),
    #[error("cannot save the settings: {0}")]
    Settings(io::Error),
    #[error("cannot save the guests' codes: {0}")]
    Codes(io::Error),
    #[error("a deal cannot be graded: {0}")]
    Ungraded(String),
}

type Task = Box<dyn Fn() -> Result<(), WriteError> + Send>;

enum Request {
    Write(Subject, Task),
    Flush(mpsc::Sender<()>),
}

#[derive(Clone)]
pub struct Writer {
    requests: mpsc::Sender<Request>,
    warning: Arc<Mutex<Option<String>>>,
}

impl Writer {
    /// `on_news` is called whenever a warning comes or goes.
    pub fn start(on_news: impl Fn() + Send + 'static) -> Self {
        let (requests, inbox) = mpsc::channel();
        let writer = Self { requests, warning: Arc::default() };
        let warning = Arc::clone(&writer.warning);
        thread::spawn(move || serve(&inbox, &warning, on_news));
        writer
    }

    pub fn write(&self, subject: Subject, task: impl Fn() -> Result<(), WriteError> + Send + 'static) {
        // The thread ends only when every sender is dropped.
        let _ = self.requests.send(Request::Write(subject, Box::new(task)));
    }

    /// Waits until all that was asked for has been tried, and all that had failed has been tried again.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        let _ = self.requests.send(Request::Flush(done));
        // It returns when the thread drops the sender.
        let _ = wait.recv();
    }

    /// It stands until the same thing is written well.
    pub fn warning(&self) -> Option<String> {
        self.warning.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

fn serve(inbox: &mpsc::Receiver<Request>, warning: &Mutex<Option<String>>, on_news: impl Fn()) {
    let mut failed: BTreeMap<Subject, (Task, WriteError)> = BTreeMap::new();
    while let Ok(first) = inbox.recv() {
        let mut due = BTreeMap::new();
        let mut flushes = Vec::new();
        for request in [first].into_iter().chain(inbox.try_iter()) {
            match request {
                Request::Write(subject, task) => {
                    failed.remove(&subject);
                    due.insert(subject, task);
                }
                Request::Flush(done) => flushes.push(done),
            }
        }
        if !flushes.is_empty() {
            for (subject, (task, _)) in std::mem::take(&mut failed) {
                due.insert(subject, task);
            }
        }
        for (subject, task) in due {
            if let Err(error) = task() {
                failed.insert(subject, (task, error));
            }
        }
        let news = failed.values().next().map(|(_, error)| format!("Warning: {error}"));
        let before = std::mem::replace(&mut *warning.lock().unwrap_or_else(PoisonError::into_inner), news.clone());
        if before != news {
            on_news();
        }
    }
}
