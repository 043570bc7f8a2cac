//! One table's file, and writing it in step with the record.

use std::{fs, io};

use super::{
    Home, Name, SlotError,
    journal::{self, Change, Journal},
    label::{Label, read_save, without_label},
    seen,
    slot::{Slot, is_taken},
    tally::{Entries, entries_of},
    write_whole,
    writer::WriteError,
};
use crate::engine::{
    Game, Match, MatchId, Provenance,
    file::{self, TableFile, save_text},
};

#[derive(Default)]
pub struct SavedTable {
    /// Claimed at the first write, and tried again at the next if that fails.
    slot: Option<Slot>,
    is_name_chosen: bool,
    was_kept: bool,
    /// For a copy of a match that goes on elsewhere: what it is saved as, so that neither alters the other's record.
    new_identity: Option<Provenance>,
    /// What the record holds of the match, once that has been read.
    recorded: Option<(MatchId, Entries)>,
}

impl SavedTable {
    /// For a file that holds this save. `None` if it cannot be read.
    pub fn resumed(slot: Slot, save: &str) -> Option<Self> {
        if let Some(label) = Label::of(save).filter(|label| label.names(&slot.name)) {
            return Some(Self { slot: Some(slot), is_name_chosen: label.chosen, ..Self::default() });
        }
        // A copy, or a save of the first release. Who named it is not known, so the name is kept.
        let deals = file::parse::<TableFile>(save).ok()?.deals;
        let inherited = deals.iter().rposition(|deal| deal.played.is_some()).map_or(0, |last| last + 1);
        let new_identity = Some(Provenance::fresh(inherited));
        Some(Self { slot: Some(slot), is_name_chosen: true, new_identity, ..Self::default() })
    }

    pub fn is_copy(&self) -> bool {
        self.new_identity.is_some()
    }

    /// The save is written even if the record cannot be. The record then catches up at a later write.
    pub fn write<G: Game>(&mut self, home: &Home, current_match: &Match<G>) -> Result<(), WriteError> {
        self.was_kept = true;
        let mut saved = current_match.clone();
        if let Some(identity) = &self.new_identity {
            saved.provenance.id = identity.id.clone();
            saved.provenance.inherited = saved.provenance.inherited.max(identity.inherited);
        }
        let slot = match self.slot.take() {
            Some(slot) => slot,
            None => Slot::fresh(home, G::INFO.key).map_err(|cause| WriteError::Table(io::Error::other(cause)))?,
        };
        let label = Label::new(&slot.name, self.is_name_chosen);
        let path = self.slot.insert(slot).path.clone();

        let id = &saved.provenance.id;
        let recorded = self.take_recorded(home, id);
        for deal in seen::deals(home, &current_match.provenance.id) {
            // A deal that was finished before an old copy showed it had no help from that.
            let was_unhelped = |recorded: &Entries| recorded.get(&deal).is_some_and(|entry| !entry.helped);
            if !recorded.as_ref().is_ok_and(was_unhelped) {
                saved.helped.insert(deal);
            }
        }
        let entries = entries_of(&saved);
        let announced = recorded.and_then(|recorded| {
            let Some(change) = Change::between(G::INFO.key, id, &recorded, &entries) else { return Ok(None) };
            let journal = Journal::open(home)?;
            journal.announce(&label, &change)?;
            Ok(Some(journal))
        });
        write_whole(&path, &label.put_on(&save_text(&saved))).map_err(WriteError::Table)?;
        if let Some(journal) = announced.map_err(WriteError::Record)? {
            journal.settle().map_err(WriteError::Record)?;
        }
        self.recorded = Some((id.clone(), entries));
        Ok(())
    }

    /// Writes under a chosen name. The old file goes, unless its name was chosen too.
    pub fn write_as<G: Game>(
        &mut self,
        home: &Home,
        current_match: &Match<G>,
        name: Name,
        overwrite: bool,
    ) -> Result<(), SlotError> {
        let mut moved = Self { is_name_chosen: true, new_identity: self.new_identity.clone(), ..Self::default() };
        if self.slot.is_none() && !self.was_kept {
            // Nobody has played here, so the deals belong to the table that is being watched.
            moved.new_identity = Some(Provenance::fresh(current_match.deals_ended()));
        }
        if self.slot.as_ref().is_some_and(|slot| slot.name == name) {
            self.is_name_chosen = true;
            return table_error(self.write(home, current_match));
        }
        let slot = Slot::claim(home, name)?;
        if is_taken(&slot.path) && !overwrite {
            return Err(SlotError::Taken);
        }
        moved.slot = Some(slot);
        journal::recover(home)?;
        // The old file becomes a copy first, so that at no moment do two files answer for the same deals.
        if let Some(old) = &self.slot
            && let Ok(save) = read_save(&old.path)
        {
            write_whole(&old.path, &without_label(&save))?;
        }
        table_error(moved.write(home, current_match))?;
        let old = std::mem::replace(self, moved);
        if let Some(slot) = old.slot.filter(|_| !old.is_name_chosen) {
            // If it stays, the lobby lists one table too many and nothing is lost.
            let _ = fs::remove_file(&slot.path);
        }
        Ok(())
    }

    /// It is taken, so that after any failure it is read afresh.
    fn take_recorded(&mut self, home: &Home, id: &MatchId) -> io::Result<Entries> {
        match self.recorded.take() {
            Some((known, entries)) if known == *id => Ok(entries),
            _ => journal::entries_of_match(home, id),
        }
    }
}

/// Only a failure of the save itself. The record catches up later.
fn table_error(written: Result<(), WriteError>) -> Result<(), SlotError> {
    match written {
        Err(WriteError::Table(cause)) => Err(cause.into()),
        _ => Ok(()),
    }
}
