//! Writes files on a thread, so that no key waits for a disk.

use std::{
    collections::BTreeMap,
    io,
    sync::{Arc, Mutex, PoisonError, mpsc},
    thread,
};

type Task = Box<dyn FnOnce() -> io::Result<()> + Send>;

enum Errand {
    /// Named by what it keeps. Of those that wait under one name, only the newest is done.
    Write(&'static str, Task),
    Report(mpsc::Sender<()>),
}

pub struct Scribe {
    errands: mpsc::Sender<Errand>,
    failures: Arc<Mutex<BTreeMap<&'static str, String>>>,
}

impl Scribe {
    /// `on_news` is called whenever a warning comes or goes.
    pub fn start(on_news: impl Fn() + Send + 'static) -> Self {
        let (errands, inbox) = mpsc::channel();
        let scribe = Self { errands, failures: Arc::default() };
        let failures = Arc::clone(&scribe.failures);
        thread::spawn(move || {
            while let Ok(first) = inbox.recv() {
                let (mut tasks, mut waiting) = (BTreeMap::new(), Vec::new());
                for errand in [first].into_iter().chain(inbox.try_iter()) {
                    match errand {
                        Errand::Write(subject, task) => drop(tasks.insert(subject, task)),
                        Errand::Report(done) => waiting.push(done),
                    }
                }
                for (subject, task) in tasks {
                    let failure = task().err().map(|error| error.to_string());
                    let mut failures = failures.lock().unwrap_or_else(PoisonError::into_inner);
                    let before = failures.remove(subject);
                    failures.extend(failure.clone().map(|failure| (subject, failure)));
                    if before != failure {
                        on_news();
                    }
                }
            }
        });
        scribe
    }

    pub fn write(&self, subject: &'static str, task: impl FnOnce() -> io::Result<()> + Send + 'static) {
        // The thread ends only when this sender is dropped.
        let _ = self.errands.send(Errand::Write(subject, Box::new(task)));
    }

    /// Waits until all that was asked for has been tried.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        let _ = self.errands.send(Errand::Report(done));
        // It returns when the thread drops the sender.
        let _ = wait.recv();
    }

    /// It stands until the same thing is written well.
    pub fn warning(&self) -> Option<String> {
        let failures = self.failures.lock().unwrap_or_else(PoisonError::into_inner);
        failures.last_key_value().map(|(subject, cause)| format!("Warning: cannot save the {subject}: {cause}"))
    }
}
