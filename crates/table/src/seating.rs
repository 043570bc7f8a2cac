//! Changing who plays: standing up, taking a seat over, replacing an engine, and a rematch.

use super::{ClientId, Denial, Mode, OwnMoves, Table, Takeover};
use crate::store::{Bests, entries_of};
use crate::{Kind, Origin};
use engine::{Match, Player, Seat, Seating};

/// A match of its own, so that what the bots do counts for nobody.
pub(super) fn with_bots_for_humans(original: &Match) -> Match {
    let mut copy = original.fork();
    for seat in copy.humans().iter() {
        copy.seats[seat.index()].player = original.game().watched();
    }
    copy.seats = Seating::named(std::mem::take(&mut copy.seats));
    copy
}

/// The same match with a human in this seat and no other.
pub(super) fn with_one_human(original: &Match, seat: Seat) -> Match {
    let mut copy = original.fork();
    for other in copy.humans().iter() {
        copy.seats[other.index()].player = original.game().opponent();
    }
    copy.seats[seat.index()].player = Player::Human;
    copy.seats = Seating::named(std::mem::take(&mut copy.seats));
    copy
}

impl Table {
    /// The saved table stays where it was.
    pub(super) fn stand_up(&mut self) {
        let watched = with_bots_for_humans(&self.current_match);
        let saved = std::mem::replace(&mut self.current_match, watched);
        if let Kind::Local { autosave: autosave @ Some(_), .. } = std::mem::replace(&mut self.kind, Kind::Watch(None)) {
            self.kind = Kind::Watch(Some(Origin { autosave, saved }));
        }
        self.viewpoint_mut(ClientId::OWNER).sees_all = self.starts_with_cards_shown();
        self.start_over();
    }

    pub(super) fn reseat(&mut self, bot: Option<&'static str>) {
        if let (Some(seat), Some(bot)) = (self.current_match.now().turn(), bot) {
            self.current_match.seats[seat.index()].player = Player::bot(bot);
        }
        self.jump();
    }

    pub(super) fn can_take_over(&self) -> bool {
        self.mode() == Mode::Replay
            && self.current_match.now().turn().is_some()
            && !matches!(self.kind, Kind::Excerpt(_, Takeover::Impossible))
    }

    /// The seat to act becomes the human's, and play goes on from here in a new save.
    pub(super) fn take_over(&mut self) {
        let Some(seat) = self.current_match.now().turn() else { return };
        let cursor = self.current_match.cursor();
        let mut played = match &self.kind {
            Kind::Excerpt(_, Takeover::As(playable)) => Match::clone(playable),
            _ => self.current_match.clone(),
        };
        // The recording has been on show, and later deals come again with the same cards.
        played.helped.extend(cursor.deal..=played.end().deal);
        played.seek(cursor);
        played.cut();
        if played.has_guests() || !played.humans().contains(seat) {
            played = with_one_human(&played, seat);
        }
        self.current_match = played.fork();
        self.kind = Kind::Local { autosave: None, daily: None };
        self.clock.is_paused = false;
        self.start_over();
    }

    pub(super) fn rematch(&mut self) -> Result<(), Denial> {
        let entries = entries_of(&self.current_match, 0);
        self.earlier_bests = Bests::among(entries.values().filter_map(Bests::of).chain(self.earlier_bests));
        self.current_match = self.current_match.rematch()?;
        self.kind =
            if self.mode() == Mode::Play { Kind::Local { autosave: None, daily: None } } else { Kind::Watch(None) };
        self.start_over();
        Ok(())
    }

    /// Takes in another match. The owner gets the human seats that no other client has.
    pub(super) fn start_over(&mut self) {
        let is_taken = |seat: &Seat| self.viewpoints.iter().skip(1).any(|other| other.seats.contains(*seat));
        let seats = self.current_match.locals().iter().filter(|seat| !is_taken(seat)).collect();
        self.viewpoint_mut(ClientId::OWNER).sit_at(seats);
        for viewpoint in &mut self.viewpoints {
            if viewpoint.seat.index() >= self.current_match.seats.len() {
                viewpoint.seat = Seat::new(0);
            }
        }
        self.own_moves = OwnMoves::default();
        self.tell_all(&super::Event::NewMatch);
        self.begin_deal();
    }
}
