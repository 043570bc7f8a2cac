//! Keeps a table, and its share of the record, on disk after every move.

use std::{
    fs, io,
    sync::{Arc, Mutex, PoisonError},
};

use super::Desk;
use crate::{
    engine::{Game, Match, file::save_text},
    store::{Home, Name, Slot, SlotError, Tally, write_whole},
};

pub struct Autosave {
    /// Claimed on the scribe's thread at the first save, and tried again at the next if that fails.
    slot: Arc<Mutex<Option<Slot>>>,
    counted: Arc<Mutex<Tally>>,
}

impl Autosave {
    /// The deals that the match already has are not added to the record.
    pub fn new<G: Game>(game: &Match<G>, slot: Option<Slot>) -> Self {
        Self { slot: Arc::new(Mutex::new(slot)), counted: Arc::new(Mutex::new(Tally::of(game))) }
    }

    pub fn save<G: Game>(&self, game: &Match<G>, desk: &Desk) {
        let game = Arc::new(game.clone());
        let (table, slot, home) = (Arc::clone(&game), Arc::clone(&self.slot), desk.home.clone());
        desk.scribe.write("table", move || {
            let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
            let slot = match &mut *slot {
                Some(slot) => slot,
                none => none.insert(Slot::fresh(&home, G::INFO.key).map_err(io::Error::other)?),
            };
            write_whole(&slot.path, &save_text(&table))
        });
        let (counted, home) = (Arc::clone(&self.counted), desk.home.clone());
        desk.scribe.write("record", move || {
            let (mut counted, now) = (counted.lock().unwrap_or_else(PoisonError::into_inner), Tally::of(&game));
            if now != *counted {
                Tally::amend(&home, G::INFO.key, *counted, now)?;
                *counted = now;
            }
            Ok(())
        });
    }
}

/// Saves under a name, where autosaves then go. A name that somebody chose earlier keeps its file.
pub fn save_as<G: Game>(
    game: &Match<G>,
    autosave: Option<&Autosave>,
    home: &Home,
    name: Name,
    overwrite: bool,
) -> Result<(), SlotError> {
    let mut current = autosave.map(|autosave| autosave.slot.lock().unwrap_or_else(PoisonError::into_inner));
    if let Some(Some(slot)) = current.as_deref()
        && slot.name == name
    {
        return Ok(write_whole(&slot.path, &save_text(game))?);
    }
    let slot = Slot::claim(home, name)?;
    if slot.path.exists() && !overwrite {
        return Err(SlotError::Taken);
    }
    write_whole(&slot.path, &save_text(game))?;
    if let Some(old) =
        current.as_mut().and_then(|current| current.replace(slot)).filter(|old| old.name.is_automatic(G::INFO.key))
    {
        // If it stays, the lobby lists one table too many and nothing is lost.
        let _ = fs::remove_file(&old.path);
    }
    Ok(())
}
