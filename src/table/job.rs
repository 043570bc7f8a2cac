use std::{
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use crate::engine::{Cancel, THINKING_STACK};

/// Wakes the event loop from another thread.
#[derive(Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(wake))
    }

    pub fn wake(&self) {
        (self.0)();
    }

    /// Whether a job still holds it, besides the desk and the store.
    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.0) > 2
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
        let (cancel, waker) = (job.cancel.clone(), waker.clone());
        // If the system has no thread to give, the job stays pending and the table can still be left.
        let _ = thread::Builder::new().stack_size(THINKING_STACK).spawn(move || {
            if done.send(work(&cancel)).is_ok() {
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
