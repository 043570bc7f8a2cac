//! One table's file, and writing it in step with the record.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, io};

use jiff::Timestamp;

use super::journal::{Change, Journal};
use super::slot::{Label, Slot, is_taken, read_save, without_label};
use super::tally::{Entries, Entry, entries_of};
use super::writer::WriteError;
use super::written::{PlannedWrite, Written};
use super::{Home, Name, SlotError, journal, seen, write_whole};
use engine::file::TableFile;
use engine::{Match, MatchId, Provenance, file};

#[derive(Default)]
pub struct SavedTable {
    /// Claimed at the first write, and tried again at the next if that fails.
    slot: Option<Slot>,
    /// `None` before the first write, and after one that failed.
    written: Option<Written>,
    is_name_chosen: bool,
    was_kept: bool,
    /// For a copy of a match that goes on elsewhere: what it is saved as, so that neither alters the other's record.
    new_identity: Option<Provenance>,
    /// What the record holds of the match, once that has been read.
    recorded: Option<(MatchId, Entries)>,
    other_playings: OtherPlayings,
    /// The deals of a match that were shown elsewhere. Their notes go once the record holds them.
    shown: Option<(MatchId, BTreeSet<usize>)>,
}

/// The deals that the record holds from a later state of the save than the one that was opened, as when an older copy
/// is put back. They count as they were first played, and nothing at this table changes them.
#[derive(Clone, Default)]
enum OtherPlayings {
    #[default]
    None,
    /// The record has not been read yet. These are the times at which the save's own deals ended.
    Unknown(BTreeMap<usize, Timestamp>),
    Known(MatchId, BTreeSet<usize>),
}

impl OtherPlayings {
    /// Makes `entries` what the record is to hold.
    fn keep_in(&mut self, entries: &mut Entries, id: &MatchId, recorded: &Entries) {
        if let Self::Unknown(opened) = self {
            let is_other = |(number, entry): &(&usize, &Entry)| {
                let differs = |own: &Entry| own.at == entry.at && !own.has_result_of(entry);
                opened.get(number) != Some(&entry.at) || entries.get(number).is_some_and(differs)
            };
            *self = Self::Known(id.clone(), recorded.iter().filter(is_other).map(|(&number, _)| number).collect());
        }
        for (number, entry) in recorded {
            if matches!(self, Self::Known(known, others) if known == id && others.contains(number)) {
                entries.insert(*number, entry.clone());
            } else if let Some(own) = entries.get_mut(number) {
                // An older copy does not know of help that was taken since.
                own.helped |= entry.helped;
            }
        }
    }
}

impl SavedTable {
    /// For a file that holds this save. `None` if it cannot be read.
    pub fn resumed(slot: Slot, save: &str) -> Option<Self> {
        let mut table_file: TableFile = file::parse(save).ok()?;
        table_file.apply_additions(save).ok()?;
        let deals = table_file.deals;
        if let Some(label) = Label::of(save).filter(|label| label.names(&slot.name)) {
            let ended = deals.iter().enumerate().filter_map(|(number, deal)| Some((number, deal.played.as_ref()?.at)));
            let other_playings = OtherPlayings::Unknown(ended.collect());
            return Some(Self { slot: Some(slot), is_name_chosen: label.chosen, other_playings, ..Self::default() });
        }
        // A copy, or a save of the first release. Who named it is not known, so the name is kept.
        let inherited = deals.iter().rposition(|deal| deal.played.is_some()).map_or(0, |last| last + 1);
        let new_identity = Some(Provenance::fresh(inherited));
        Some(Self { slot: Some(slot), is_name_chosen: true, new_identity, ..Self::default() })
    }

    pub fn is_copy(&self) -> bool {
        self.new_identity.is_some()
    }

    /// The save is written even if the record cannot be. The record then catches up at a later write.
    pub fn write(&mut self, home: &Home, current_match: &Match) -> Result<(), WriteError> {
        self.was_kept = true;
        let mut saved = current_match.clone();
        if let Some(identity) = &self.new_identity {
            saved.provenance.id = identity.id.clone();
            saved.provenance.inherited = saved.provenance.inherited.max(identity.inherited);
        }
        let slot = match self.slot.take() {
            Some(slot) => slot,
            None => Slot::fresh(home, current_match.game().info().key)
                .map_err(|cause| WriteError::Table(io::Error::other(cause)))?,
        };
        let label = Label::new(&slot.name, self.is_name_chosen);
        let path = self.slot.insert(slot).path.clone();

        let id = saved.provenance.id.clone();
        // Both are taken, so that after any failure the record is read afresh and the save is written whole.
        let known = self.recorded.take().filter(|(known, _)| *known == id).map(|(_, entries)| entries);
        let last = self.written.take().filter(|_| known.is_some());
        let recorded = known.map_or_else(|| journal::entries_of_match(home, &id), Ok);
        let notes = seen::deals(home, &current_match.provenance.id);
        self.mark_shown(&mut saved, &notes, recorded.as_ref().ok());

        let planned = PlannedWrite::of(saved, label, &path, last);
        let announced = recorded.and_then(|mut recorded| {
            let change = self.bring_up_to_date(&mut recorded, &planned);
            let Some(change) = change else { return Ok((recorded, None)) };
            let journal = Journal::open(home)?;
            journal.announce(planned.proof(), &change)?;
            Ok((recorded, Some((journal, change))))
        });
        self.written = Some(planned.make(&path).map_err(WriteError::Table)?);
        let (recorded, due) = announced.map_err(WriteError::Record)?;
        if let Some((journal, change)) = due {
            journal.enter(&change).map_err(WriteError::Record)?;
        }
        seen::forget(home, &id, notes.into_iter().filter(|deal| recorded.contains_key(deal)));
        self.recorded = Some((id, recorded));
        Ok(())
    }

    /// Marks as helped the deals that have been shown elsewhere.
    fn mark_shown(&mut self, saved: &mut Match, notes: &BTreeSet<usize>, recorded: Option<&Entries>) {
        let id = saved.provenance.id.clone();
        let mut shown = self.shown.take().filter(|(known, _)| *known == id).map_or_else(BTreeSet::new, |(_, it)| it);
        shown.extend(notes);
        for &deal in &shown {
            // A deal that was finished before an old copy showed it had no help from that.
            if recorded.and_then(|recorded| recorded.get(&deal)).is_none_or(|entry| entry.helped) {
                saved.helped.insert(deal);
            }
        }
        self.shown = Some((id, shown));
    }

    /// Makes `recorded` what the record is to hold after the write, and gives the difference.
    fn bring_up_to_date(&mut self, recorded: &mut Entries, planned: &PlannedWrite) -> Option<Change> {
        let (saved, before) = (planned.saved(), recorded.split_off(&planned.from));
        let mut after = entries_of(saved, planned.from);
        self.other_playings.keep_in(&mut after, &saved.provenance.id, &before);
        let change = Change::between(saved.game().info().key, &saved.provenance.id, &before, &after);
        recorded.extend(after);
        change
    }

    /// For when the table is left.
    pub fn tidy(&mut self, home: &Home) -> io::Result<()> {
        let (Some(slot), Some(written)) = (&self.slot, self.written.take()) else { return Ok(()) };
        // A note of a change to the record goes by the file's length.
        journal::recover(home)?;
        written.tidy(&slot.path)
    }

    /// Writes under a chosen name. The old file goes, unless its name was chosen too.
    pub fn write_as(
        &mut self,
        home: &Home,
        current_match: &Match,
        name: Name,
        overwrite: bool,
    ) -> Result<(), SlotError> {
        let mut moved = Self {
            is_name_chosen: true,
            new_identity: self.new_identity.clone(),
            other_playings: self.other_playings.clone(),
            shown: self.shown.clone(),
            ..Self::default()
        };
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
        journal::recover(home).map_err(SlotError::Record)?;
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
}

/// Only a failure of the save itself. The record catches up later.
fn table_error(written: Result<(), WriteError>) -> Result<(), SlotError> {
    match written {
        Err(WriteError::Table(cause)) => Err(cause.into()),
        _ => Ok(()),
    }
}
