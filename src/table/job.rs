//! Work on other threads, and waking the program when it is done.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread,
    time::Duration,
};

use crate::engine::{Cancel, THINKING_STACK};

/// Wakes the event loop from another thread.
#[derive(Clone)]
pub struct Waker {
    wake: Arc<dyn Fn() + Send + Sync>,
    /// How many jobs have been started and finished, by which a test knows that all work is done.
    job_counts: Arc<[AtomicUsize; 2]>,
}

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake), job_counts: Arc::default() }
    }

    pub fn wake(&self) {
        (self.wake)();
    }

    #[cfg(test)]
    pub fn jobs_running(&self) -> usize {
        let finished = self.job_counts[1].load(Ordering::SeqCst);
        self.jobs_spawned() - finished
    }

    #[cfg(test)]
    pub fn jobs_spawned(&self) -> usize {
        self.job_counts[0].load(Ordering::SeqCst)
    }
}

/// Work on a thread of its own. Dropping it cancels the work.
pub struct Job<T> {
    result: mpsc::Receiver<T>,
    cancel: Cancel,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(&Cancel) -> T + Send + 'static) -> Self {
        let (done, result) = mpsc::channel();
        let job = Self { result, cancel: Cancel::default() };
        let cancel = job.cancel.clone();
        let waker = waker.clone();
        waker.job_counts[0].fetch_add(1, Ordering::SeqCst);
        // If the system has no thread to give, the job stays pending and the table can still be left.
        let _ = thread::Builder::new().stack_size(THINKING_STACK).spawn(move || {
            let is_awaited = done.send(work(&cancel)).is_ok();
            waker.job_counts[1].fetch_add(1, Ordering::SeqCst);
            if is_awaited {
                waker.wake();
            }
        });
        job
    }

    /// The result, once.
    pub fn poll(&self) -> Option<T> {
        self.result.try_recv().ok()
    }

    pub fn wait(&self, at_most: Duration) -> Option<T> {
        self.result.recv_timeout(at_most).ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.raise();
    }
}
