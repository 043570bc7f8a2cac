//! When a table is saved, and which of its deals count as helped.

use std::path::PathBuf;

use super::{ClientId, Mode, Table, Tabled};
use crate::{
    engine::{Game, Match},
    store::{Autosave, Name, SlotError, Store},
};

/// The save behind a table that is being watched, which must learn whose cards have been seen.
pub struct Origin<G: Game> {
    /// `None` if it is in use, or is a copy that is kept elsewhere.
    pub autosave: Option<Autosave>,
    pub saved: Match<G>,
}

pub(super) enum Saving<G: Game> {
    /// No human has moved yet, so there is nothing to lose.
    NotBegun,
    EveryMove(Autosave),
    /// It is an exercise.
    Never,
    /// It is saved only when asked.
    Watched(Option<Box<Origin<G>>>),
}

impl<G: Game> Saving<G> {
    pub fn keep(&self, current_match: &Match<G>) {
        if let Self::EveryMove(autosave) = self {
            autosave.keep(current_match);
        }
    }

    pub fn save_as(
        &mut self,
        current_match: &Match<G>,
        name: Name,
        overwrite: bool,
        store: &Store,
    ) -> Result<PathBuf, SlotError> {
        if let Self::EveryMove(autosave) = self {
            return autosave.save_as(current_match, name, overwrite);
        }
        let autosave = Autosave::new(store);
        let path = autosave.save_as(current_match, name, overwrite)?;
        if matches!(self, Self::NotBegun) {
            *self = Self::EveryMove(autosave);
        }
        Ok(path)
    }

    /// The humans have left this match, to watch bots play on from it.
    pub fn leave(&mut self, saved: Match<G>) {
        if let Self::EveryMove(autosave) = std::mem::replace(self, Self::Watched(None)) {
            *self = Self::Watched(Some(Box::new(Origin { autosave: Some(autosave), saved })));
        }
    }
}

impl<G: Tabled> Table<G> {
    /// A human has moved, so there is something to lose.
    pub(super) fn begin_saving(&mut self) {
        if matches!(self.saving, Saving::NotBegun) {
            let autosave = Autosave::new(&self.services.store);
            if let Some(name) = self.daily_save_name() {
                // If the name is taken, the table gets one as any other does, and a failed write is warned of then.
                let _ = autosave.save_as(&self.current_match, name, false);
            }
            self.saving = Saving::EveryMove(autosave);
        }
    }

    /// Deals won with help are counted apart.
    pub(super) fn mark_helped(&mut self, deal: usize) {
        self.own_moves.note_other_help();
        if self.current_match.helped.insert(deal) {
            self.saving.keep(&self.current_match);
        }
    }

    /// A hint makes the deal a helped one, but the other moves are still the player's own.
    pub(super) fn mark_hinted(&mut self) {
        let at = self.current_match.cursor();
        let is_first_help = self.current_match.helped.insert(at.deal);
        self.own_moves.note_hint(at, is_first_help);
        if is_first_help {
            self.saving.keep(&self.current_match);
        }
    }

    /// Marks this deal in the save behind the table, if it is still to be played there and is now given away.
    pub(super) fn mark_what_is_shown(&mut self) {
        // Bots that play on show what is to come even with their hands hidden.
        let is_given_away = self.mode == Mode::Watch || self.eye(ClientId::OWNER).is_open();
        let deal = self.current_match.cursor().deal;
        let Saving::Watched(Some(origin)) = &mut self.saving else { return };
        let Origin { autosave, saved } = origin.as_mut();
        let first_unfinished = saved.cursor().deal + usize::from(saved.now().turn().is_none());
        if is_given_away && deal >= first_unfinished && saved.champions().is_none() && saved.helped.insert(deal) {
            self.services.store.note_seen(&saved.provenance.id, deal);
            if let Some(autosave) = autosave {
                autosave.keep(saved);
            }
        }
    }
}
