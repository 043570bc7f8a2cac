//! A table that clients on several threads take turns at.

use std::{
    ops::{Deref, DerefMut},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::{Table, Tabled};

#[derive(Clone)]
pub struct SharedTable<G: Tabled>(Arc<Mutex<Table<G>>>);

impl<G: Tabled> SharedTable<G> {
    pub fn new(table: Table<G>) -> Self {
        Self(Arc::new(Mutex::new(table)))
    }

    /// A panic in one guest's client costs the others nothing.
    pub fn lock(&self) -> MutexGuard<'_, Table<G>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn hold(&self) -> HeldTable<'_, G> {
        HeldTable { shared: self, guard: Some(self.lock()) }
    }
}

/// The table, for a client that keeps it except while it waits.
pub struct HeldTable<'a, G: Tabled> {
    shared: &'a SharedTable<G>,
    guard: Option<MutexGuard<'a, Table<G>>>,
}

impl<G: Tabled> HeldTable<'_, G> {
    pub fn let_go_while<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        self.guard = None;
        let result = wait();
        self.guard = Some(self.shared.lock());
        result
    }
}

impl<G: Tabled> Deref for HeldTable<'_, G> {
    type Target = Table<G>;

    fn deref(&self) -> &Table<G> {
        self.guard.as_deref().expect("it is let go only while it is borrowed")
    }
}

impl<G: Tabled> DerefMut for HeldTable<'_, G> {
    fn deref_mut(&mut self) -> &mut Table<G> {
        self.guard.as_deref_mut().expect("it is let go only while it is borrowed")
    }
}
