//! What the table does when it is told to: undo, hints, saving, moving through a recording, changing seats.

use super::{Autosave, Desk, Mode, Overlay, Stage, Table, Tabled, Thought, album::Playable, seat_bots_for_humans};
use crate::{
    engine::{Bots, Cursor, Detail, Player, Seating},
    store::{Name, SlotError},
    ui::{Ink, Line},
};

impl<G: Tabled> Table<G> {
    pub(super) fn tell(&mut self, news: impl Into<String>) {
        self.notice = Some(Line::new(Ink::Strong, news));
    }

    /// Deals won with help are counted apart.
    pub(super) fn note_help(&mut self, desk: &Desk) {
        if self.game.helped.insert(self.game.cursor().deal) {
            self.keep(desk);
        }
    }

    pub(super) fn keep(&self, _desk: &Desk) {
        self.autosave.iter().for_each(|autosave| autosave.keep(&self.game));
    }

    pub(super) fn hint(&mut self, desk: &Desk) {
        self.note_help(desk);
        // Asking again must not start the thinking over, or a held key would never get an answer.
        if !matches!(self.thought, Thought::Pending(_)) {
            self.think(&Player::adviser::<G>(), Detail::Working, desk);
        }
    }

    pub(super) fn undo(&mut self, desk: &Desk) {
        let Some(decision) = self.game.last_human_decision() else { return self.tell("There is nothing to undo.") };
        self.jump(decision, desk);
    }

    pub(super) fn jump(&mut self, to: Cursor, desk: &Desk) {
        self.game.seek(to);
        self.note_help(desk);
        self.is_viewer_present = !self.game.humans().has_several();
        self.arrive(desk);
    }

    /// Forward to the next decision that was undone, or to where play had got.
    pub(super) fn redo(&mut self, desk: &Desk) {
        if !self.game.step_forward() {
            return self.tell("There is nothing to redo.");
        }
        let humans = self.game.humans();
        while !(self.game.now().turn().is_some_and(|seat| humans.contains(seat))
            && self.game.now().forced_pass().is_none())
            && self.game.step_forward()
        {}
        self.arrive(desk);
    }

    pub(super) fn save_as(&mut self, name: Name, overwrite: bool, desk: &Desk) -> Result<(), SlotError> {
        let unsaved = Autosave::new(&desk.store);
        match self.autosave.as_ref().unwrap_or(&unsaved).save_as(&self.game, name.clone(), overwrite) {
            Err(SlotError::Taken) => self.overlay = Some(Overlay::ConfirmOverwrite(name)),
            Err(fault) => return Err(fault),
            Ok(_) => self.tell(format!("Saved as \"{name}\".")),
        }
        Ok(())
    }

    pub(super) fn rematch(&mut self, desk: &mut Desk) {
        match self.game.rematch() {
            Ok(game) => {
                desk.store.flush();
                *self = Self::play(game, None, desk);
            }
            Err(cause) => self.refuse(&cause.to_string()),
        }
    }

    /// Lets bots play on in the humans' seats. The saved table stays where it was.
    pub(super) fn stand_up(&mut self, desk: &mut Desk) {
        let mut game = self.game.clone();
        seat_bots_for_humans(&mut game, G::Bots::WATCHED);
        *self = Self { viewer: self.viewer, ..Self::new(game, Mode::Watch) }.opened(desk);
    }

    pub(super) fn reseat(&mut self, bot: Option<&'static str>, desk: &Desk) {
        if let Some((seat, bot)) = self.game.now().turn().zip(bot) {
            self.game.seats[seat.index()].player = Player::bot(bot);
        }
        self.arrive(desk);
    }

    pub(super) fn can_take_over(&self) -> bool {
        matches!(self.stage(), Stage::Automatic(_)) && !matches!(self.playable, Playable::No)
    }

    /// The seat to act becomes the human's, and play goes on from here in a new save.
    pub(super) fn take_over(&mut self, desk: &mut Desk) {
        let Some(seat) = self.game.now().turn() else { return };
        let mut game = if let Playable::As(game) = &self.playable { (**game).clone() } else { self.game.clone() };
        game.seek(self.game.cursor());
        game.cut();
        if !game.humans().contains(seat) {
            seat_bots_for_humans(&mut game, G::Bots::OPPONENT);
            game.seats[seat.index()].player = Player::Human;
            game.seats = Seating::named(std::mem::take(&mut game.seats));
        }
        // The other hands have been on show.
        game.helped.insert(game.cursor().deal);
        desk.store.flush();
        *self = Self { autosave: Some(Autosave::new(&desk.store)), ..Self::new(game.fork(), Mode::Play) }.opened(desk);
    }

    pub(super) fn step_forward(&mut self, desk: &Desk) {
        self.is_paused = true;
        (self.wants_step, self.due) = (true, Some(desk.now));
        self.shows_sheet = self.game.now().turn().is_none();
    }

    pub(super) fn step_back(&mut self, desk: &Desk) {
        self.is_paused = true;
        if self.game.step_back() { self.arrive(desk) } else { self.tell("This is the start.") }
    }

    pub(super) fn jump_deals(&mut self, direction: isize, desk: &Desk) {
        let Cursor { deal, moves } = self.game.cursor();
        let target = if direction < 0 && moves > 0 { Some(deal) } else { deal.checked_add_signed(direction) };
        match target.filter(|&deal| deal <= self.game.end().deal) {
            Some(deal) => {
                self.game.seek(Cursor { deal, moves: 0 });
                self.arrive(desk);
            }
            None => self.turn_page(direction, desk),
        }
    }

    /// Opens the next recording in that direction, passing over any that cannot be shown.
    pub(super) fn turn_page(&mut self, direction: isize, desk: &Desk) {
        let mut passed_over = None;
        while let Some((album, page)) = &mut self.album
            && let Some(next) = page.checked_add_signed(direction).filter(|&next| next < album.pages)
        {
            *page = next;
            match (album.open)(next) {
                Ok(recording) => {
                    (self.game, self.playable, self.screen) =
                        (recording.shown, recording.playable, G::Screen::default());
                    self.viewer = self.game.humans().first().unwrap_or_default();
                    self.arrive(desk);
                    return passed_over.into_iter().for_each(|cause| self.tell(format!("Skipped {cause}.")));
                }
                Err(cause) => passed_over = Some(cause),
            }
        }
        (self.is_paused, self.wants_step) = (true, false);
        self.tell(if direction < 0 { "This is the first deal." } else { "Nothing more is recorded." });
    }

    pub(super) fn has_working(&self) -> bool {
        matches!(&self.thought, Thought::Ready(_)) && (self.mode != Mode::Play || self.stage() == Stage::Human)
    }
}
