//! Moving through what is recorded: the moves and deals of a match, and the deals of a log or a hand history.

use super::{ClientId, Denial, Event, Mode, News, Table};
use crate::Kind;
use crate::turns::Hurry;
use engine::{Cursor, Match};

/// What to play on from when a seat is taken over.
pub enum Takeover {
    AsShown,
    /// The same moves in a match that a table file can hold.
    As(Box<Match>),
    Impossible,
}

pub struct Recording {
    pub shown: Match,
    pub takeover: Takeover,
}

/// Recordings are opened one at a time, so that a large file costs no more than a small one.
pub struct Playlist {
    pub len: usize,
    /// The one that is open.
    pub at: usize,
    pub open: Box<dyn Fn(usize) -> Result<Recording, String> + Send>,
}

impl Table {
    pub(super) fn step_forward(&mut self) {
        self.clock.is_paused = true;
        self.hurry(Hurry::OneStep);
    }

    pub(super) fn step_back(&mut self) -> Result<(), Denial> {
        self.clock.is_paused = true;
        self.clock.hurry = Hurry::No;
        if !self.current_match.step_back() {
            return Err(Denial::AtTheStart);
        }
        self.jump();
        Ok(())
    }

    pub(super) fn jump_deals(&mut self, direction: isize) -> Result<(), Denial> {
        let Cursor { deal, moves } = self.current_match.cursor();
        let target = if direction < 0 && moves > 0 { Some(deal) } else { deal.checked_add_signed(direction) };
        match target {
            Some(deal) if deal <= self.current_match.end().deal => {
                self.current_match.seek(Cursor { deal, moves: 0 });
                self.jump();
            }
            Some(_) if self.mode() == Mode::Watch && self.current_match.champions().is_none() => {
                self.hurry(Hurry::ToNextDeal);
            }
            Some(_) if self.mode() == Mode::Watch => self.rematch()?,
            _ => self.open_neighbour(direction),
        }
        Ok(())
    }

    /// Opens the next recording in that direction, passing over any that cannot be shown.
    pub(super) fn open_neighbour(&mut self, direction: isize) {
        let mut skipped = None;
        while let Kind::Excerpt(playlist, takeover) = &mut self.kind
            && let Some(next) = playlist.at.checked_add_signed(direction).filter(|&next| next < playlist.len)
        {
            playlist.at = next;
            match (playlist.open)(next) {
                Ok(recording) => {
                    self.current_match = recording.shown;
                    *takeover = recording.takeover;
                    self.start_over();
                    if let Some(cause) = skipped {
                        self.tell(ClientId::OWNER, Event::News(News::Skipped(cause)));
                    }
                    return;
                }
                Err(cause) => skipped = Some(cause),
            }
        }
        self.clock.is_paused = true;
        self.clock.hurry = Hurry::No;
        self.tell(ClientId::OWNER, Event::News(if direction < 0 { News::FirstDeal } else { News::NothingMore }));
    }
}
