//! A table that clients on several threads take turns at.

use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Table;

#[derive(Clone)]
pub struct SharedTable(Arc<Mutex<Table>>);

impl SharedTable {
    pub fn new(table: Table) -> Self {
        Self(Arc::new(Mutex::new(table)))
    }

    /// A panic in one guest's client costs the others nothing.
    pub fn lock(&self) -> MutexGuard<'_, Table> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn hold(&self) -> HeldTable<'_> {
        HeldTable { shared: self, guard: Some(self.lock()) }
    }
}

/// The table, for a client that keeps it except while it waits.
pub struct HeldTable<'a> {
    shared: &'a SharedTable,
    guard: Option<MutexGuard<'a, Table>>,
}

impl HeldTable<'_> {
    pub fn let_go_while<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        self.guard = None;
        let result = wait();
        self.guard = Some(self.shared.lock());
        result
    }
}

impl Deref for HeldTable<'_> {
    type Target = Table;

    fn deref(&self) -> &Table {
        self.guard.as_deref().expect("it is let go only while it is borrowed")
    }
}

impl DerefMut for HeldTable<'_> {
    fn deref_mut(&mut self) -> &mut Table {
        self.guard.as_deref_mut().expect("it is let go only while it is borrowed")
    }
}
