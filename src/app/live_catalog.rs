//! The catalog as a page has it: read on another thread, so that no frame waits for the disk.

use std::time::Duration;

use crate::catalog::Catalog;
use table::{Job, Services};

/// How long a frame waits for the files, so that they are usually there from the start.
const PATIENCE: Duration = Duration::from_millis(10);
/// How long a key waits to learn which table is the latest.
const KEY_PATIENCE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct LiveCatalog {
    pub catalog: Catalog,
    reading: Option<Job<Catalog>>,
    /// Whether the job brings news of the latest table. The first reading of the older ones does not.
    awaits_latest: bool,
    has_been_read: bool,
}

impl LiveCatalog {
    /// For another page, which starts from what this one knows.
    pub fn fork(&self, services: &Services) -> Self {
        let mut fork = Self { catalog: self.catalog.clone(), has_been_read: true, ..Self::default() };
        fork.refresh(services);
        fork
    }

    pub fn refresh(&mut self, services: &Services) {
        self.awaits_latest = true;
        if self.has_been_read {
            self.read_all(services);
        } else {
            let store = services.store.clone();
            self.reading = Some(Job::spawn(&services.waker, move |_| Catalog::latest(&store)));
        }
        self.wait(PATIENCE, services);
    }

    fn read_all(&mut self, services: &Services) {
        let (known, store) = (self.catalog.clone(), services.store.clone());
        self.reading = Some(Job::spawn(&services.waker, move |_| known.refreshed(&store)));
    }

    fn wait(&mut self, at_most: Duration, services: &Services) {
        let Some(catalog) = self.reading.as_ref().and_then(|job| job.wait(at_most)) else { return };
        self.catalog = catalog;
        self.reading = None;
        self.awaits_latest = false;
        if !self.has_been_read {
            self.has_been_read = true;
            self.read_all(services);
        }
    }

    pub fn poll(&mut self, services: &Services) {
        self.wait(Duration::ZERO, services);
    }

    /// So that a key typed ahead opens the table that it would have opened a moment later.
    pub fn wait_for_latest(&mut self, services: &Services) {
        if self.awaits_latest {
            self.wait(KEY_PATIENCE, services);
        }
    }

    /// Only the first reading is worth a word. Later ones read what has changed.
    pub fn is_first_reading(&self) -> bool {
        self.reading.is_some() && self.catalog.setups.is_empty()
    }

    pub fn knows_latest(&self) -> bool {
        self.has_been_read
    }
}
