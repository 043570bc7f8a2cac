//! What people say, and what they call themselves.

use std::time::Duration;

use super::{PeopleEvent, Remark};
use crate::{ClientId, Denial, Table};
use engine::text::printable;
use engine::{Seat, Seating};

/// In characters.
const LONGEST_REMARK: usize = 120;
const LONGEST_NAME: usize = 20;
const REMARKS_KEPT: usize = 8;
/// One seat may make so many remarks or changes of name in so long.
const REMARKS_AT_ONCE: (usize, Duration) = (5, Duration::from_secs(10));

impl Table {
    /// The seat that speaks, unless it has been speaking too much.
    fn speaker(&mut self, client: ClientId) -> Result<Seat, Denial> {
        let (seats, seat, now) = (self.viewpoint(client).seats, self.viewpoint(client).seat, self.clock.now);
        let recent = &mut self.kind.people_mut().ok_or(Denial::NotNow)?.recent_remarks;
        recent.retain(|&(time, _)| now < time + REMARKS_AT_ONCE.1);
        if recent.iter().filter(|(_, speaker)| *speaker == seats).count() >= REMARKS_AT_ONCE.0 {
            return Err(Denial::TooOften);
        }
        recent.push_back((now, seats));
        Ok(seat)
    }

    pub(crate) fn say(&mut self, client: ClientId, typed: &str) -> Result<(), Denial> {
        let text = fitted(typed, LONGEST_REMARK)?;
        let seat = self.speaker(client)?;
        if let Some(people) = self.kind.people_mut() {
            let name = self.current_match.seats[seat.index()].public_name().to_owned();
            people.chat.push_back(Remark { name, text: text.clone() });
            people.chat.drain(..people.chat.len().saturating_sub(REMARKS_KEPT));
        }
        self.announce(PeopleEvent::Said(seat, text));
        Ok(())
    }

    pub(crate) fn rename(&mut self, client: ClientId, typed: &str) -> Result<(), Denial> {
        let (name, own) = (fitted(typed, LONGEST_NAME)?, self.viewpoint(client).seat);
        let others = self.current_match.seats.iter().enumerate().filter(|&(seat, _)| seat != own.index());
        let taken: Vec<&str> = others.map(|(_, seat)| seat.public_name()).chain([Seating::YOU]).collect();
        if taken.iter().any(|taken| taken.to_lowercase() == name.to_lowercase()) {
            return Err(Denial::NameTaken);
        }
        self.speaker(client)?;
        let seating = &mut self.current_match.seats[own.index()];
        let old = seating.public_name().to_owned();
        seating.name = name;
        self.save();
        self.announce(PeopleEvent::Renamed(own, old));
        Ok(())
    }
}

/// Somebody's words as one line of text, of at most so many characters.
fn fitted(typed: &str, most: usize) -> Result<String, Denial> {
    let text = printable(typed.trim());
    let is_visible = unicode_width::UnicodeWidthStr::width(text.as_str()) > 0;
    if is_visible && text.chars().count() <= most { Ok(text) } else { Err(Denial::Length(most)) }
}
