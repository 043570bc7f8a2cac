//! What lies between the network's thread and one guest's. Neither way can grow without bound.

use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tokio::sync::mpsc;

use table::Waker;

/// In bytes. What comes on top of so much unread input is dropped.
const MOST_UNREAD: usize = 1 << 16;

#[derive(Default)]
pub struct Inbox {
    pub bytes: VecDeque<u8>,
    /// As the client gave it, in columns and rows.
    pub size: (u32, u32),
    /// The size has been given since the last frame.
    pub is_resized: bool,
    /// No more input will come.
    pub has_ended: bool,
    /// The guest is to go at once. The words are for it, and are empty if its link is gone.
    pub farewell: Option<&'static str>,
    is_woken: bool,
    on_farewell: Option<Waker>,
}

pub struct Wire {
    inbox: Mutex<Inbox>,
    news: Condvar,
    outbox: Mutex<Option<mpsc::Sender<Vec<u8>>>>,
}

impl Wire {
    /// With what is written to it. That holds one write, so a writer goes no faster than the link.
    pub fn new() -> (Arc<Self>, mpsc::Receiver<Vec<u8>>) {
        let (outbox, written) = mpsc::channel(1);
        (Arc::new(Self { inbox: Mutex::default(), news: Condvar::new(), outbox: Mutex::new(Some(outbox)) }), written)
    }

    pub fn inbox(&self) -> MutexGuard<'_, Inbox> {
        self.inbox.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn tell(&self, change: impl FnOnce(&mut Inbox)) {
        let mut inbox = self.inbox();
        change(&mut inbox);
        inbox.is_woken = true;
        self.news.notify_all();
    }

    pub fn wake(&self) {
        self.tell(|_| {});
    }

    /// False if there was no room for them.
    pub fn receive(&self, bytes: &[u8]) -> bool {
        let has_room = self.inbox().bytes.len() + bytes.len() <= MOST_UNREAD;
        if has_room {
            self.tell(|inbox| inbox.bytes.extend(bytes));
        }
        has_room
    }

    pub fn resize(&self, columns: u32, rows: u32) {
        self.tell(|inbox| (inbox.size, inbox.is_resized) = ((columns, rows), true));
    }

    pub fn end_input(&self) {
        self.tell(|inbox| inbox.has_ended = true);
    }

    pub fn send_away(&self, farewell: &'static str) {
        self.tell(|inbox| {
            inbox.farewell.get_or_insert(farewell);
            if let Some(waker) = &inbox.on_farewell {
                waker.wake();
            }
        });
    }

    /// For a guest whose thread waits elsewhere than on this wire.
    pub fn on_farewell(&self, waker: Waker) {
        self.inbox().on_farewell = Some(waker);
    }

    /// Until there is input or other news, or the deadline.
    pub fn wait(&self, deadline: Option<Instant>) -> MutexGuard<'_, Inbox> {
        let is_quiet = |inbox: &mut Inbox| {
            !inbox.is_woken && inbox.bytes.is_empty() && !inbox.has_ended && inbox.farewell.is_none()
        };
        let mut inbox = match deadline.map(|deadline| deadline.saturating_duration_since(Instant::now())) {
            Some(time) => {
                self.news.wait_timeout_while(self.inbox(), time, is_quiet).unwrap_or_else(PoisonError::into_inner).0
            }
            None => self.news.wait_while(self.inbox(), is_quiet).unwrap_or_else(PoisonError::into_inner),
        };
        inbox.is_woken = false;
        inbox
    }

    /// It waits while the last write has not gone, and fails once the link has.
    pub fn write(&self, bytes: impl Into<Vec<u8>>) -> io::Result<()> {
        let outbox = self.outbox.lock().unwrap_or_else(PoisonError::into_inner).clone();
        outbox.and_then(|outbox| outbox.blocking_send(bytes.into()).ok()).ok_or(io::ErrorKind::BrokenPipe.into())
    }

    /// Nothing more will be written or read.
    pub fn finish(&self) {
        self.outbox.lock().unwrap_or_else(PoisonError::into_inner).take();
        self.send_away("");
    }
}
