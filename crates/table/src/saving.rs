//! When a table is saved, and which of its deals count as helped.

use std::path::PathBuf;

use super::{ClientId, Mode, Table};
use crate::store::{Autosave, Name, SlotError};
use crate::{Daily, Kind};
use engine::Match;

/// The save behind a table that is being watched, which must learn whose cards have been seen.
pub struct Origin {
    /// `None` if it is in use, or is a copy that is kept elsewhere.
    pub autosave: Option<Autosave>,
    pub saved: Match,
}

impl Table {
    pub(super) fn save(&self) {
        if let Some(autosave) = self.kind.autosave() {
            autosave.keep(&self.current_match);
        }
    }

    /// A table that is played goes on being saved there. One that is watched is saved only when asked.
    pub(super) fn save_as(&mut self, name: Name, overwrite: bool) -> Result<PathBuf, SlotError> {
        if let Some(autosave) = self.kind.autosave() {
            return autosave.save_as(&self.current_match, name, overwrite);
        }
        let new = Autosave::new(&self.services.store);
        let path = new.save_as(&self.current_match, name, overwrite)?;
        if let Kind::Local { autosave, .. } | Kind::Hosted { autosave, .. } = &mut self.kind {
            *autosave = Some(new);
        }
        Ok(path)
    }

    /// A human has moved, so there is something to lose.
    pub(super) fn begin_saving(&mut self) {
        let daily_name = self.kind.daily().and_then(|daily| Daily::save_name(self.game, daily.date));
        if let Kind::Local { autosave: autosave @ None, .. } | Kind::Hosted { autosave: autosave @ None, .. } =
            &mut self.kind
        {
            let autosave = autosave.insert(Autosave::new(&self.services.store));
            if let Some(name) = daily_name {
                // If the name is taken, the table gets one as any other does, and a failed write is warned of then.
                let _ = autosave.save_as(&self.current_match, name, false);
            }
        }
    }

    /// Deals won with help are counted apart.
    pub(super) fn mark_helped(&mut self, deal: usize) {
        self.own_moves.note_other_help();
        if self.current_match.helped.insert(deal) {
            self.save();
        }
    }

    /// A hint makes the deal a helped one, but the other moves are still the player's own.
    pub(super) fn mark_hinted(&mut self) {
        let at = self.current_match.cursor();
        let is_first_help = self.current_match.helped.insert(at.deal);
        self.own_moves.note_hint(at, is_first_help);
        if is_first_help {
            self.save();
        }
    }

    /// Marks this deal in the save behind the table, if it is still to be played there and is now given away.
    pub(super) fn mark_what_is_shown(&mut self) {
        // Bots that play on show what is to come even with their hands hidden.
        let is_given_away = self.mode() == Mode::Watch || self.eye(ClientId::OWNER).is_open();
        let deal = self.current_match.cursor().deal;
        let (Kind::Watch(Some(origin)) | Kind::Replay(Some(origin))) = &mut self.kind else { return };
        let Origin { autosave, saved } = origin;
        let first_unfinished = saved.cursor().deal + usize::from(saved.now().turn().is_none());
        if is_given_away && deal >= first_unfinished && saved.champions().is_none() && saved.helped.insert(deal) {
            self.services.store.note_seen(&saved.provenance.id, deal);
            if let Some(autosave) = autosave {
                autosave.keep(saved);
            }
        }
    }
}
