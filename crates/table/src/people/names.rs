//! What the people at a hosted table are called. A name carries a record, so a guest cannot take just any.

use super::{PeopleEvent, fitted};
use crate::{ClientId, Denial, Table};
use engine::text::are_alike;
use engine::{Player, Seat, Seating};

/// In characters.
const LONGEST_NAME: usize = 20;

impl Table {
    pub(crate) fn rename(&mut self, client: ClientId, typed: &str) -> Result<(), Denial> {
        let seat = self.viewpoint(client).seat;
        let name = self.free_name(seat, typed)?;
        let people = self.kind.people().ok_or(Denial::NotNow)?;
        let earlier = people.former_names.iter().filter(|(holder, _)| *holder == seat).map(|(_, name)| name);
        let own_names = Vec::from_iter(earlier.chain([&self.current_match.seats[seat.index()].name]));
        let is_own = own_names.iter().any(|own| are_alike(own, &name));
        if client != ClientId::OWNER && !is_own && people.ledger.has_record(&name) {
            return Err(Denial::NameHasRecord);
        }
        // A guest with earlier matches could otherwise shed a lost one.
        let has_past = |name: &String| people.ledger.has_record_outside(&self.current_match, name);
        let is_new = !own_names.into_iter().any(has_past);
        self.speaker(client)?;
        if is_new {
            self.current_match.provenance.rename_guest(seat, &name);
        }
        let old = self.set_name(seat, name);
        if let Some(people) = self.kind.people_mut().filter(|people| people.ledger.has_record(&old)) {
            people.former_names.push((seat, old));
        }
        Ok(())
    }

    /// The host says who has a guest's seat, and so whose record this match is in.
    pub(crate) fn name_guest(&mut self, seat: Seat, typed: &str) -> Result<(), Denial> {
        self.current_match.seats.get(seat.index()).filter(|it| it.player == Player::Guest).ok_or(Denial::NotNow)?;
        let name = self.free_name(seat, typed)?;
        if let Some(people) = self.kind.people_mut() {
            people.former_names.retain(|(holder, former)| *holder != seat && !are_alike(former, &name));
        }
        self.current_match.provenance.rename_guest(seat, &name);
        self.set_name(seat, name);
        Ok(())
    }

    fn free_name(&self, own: Seat, typed: &str) -> Result<String, Denial> {
        let name = fitted(typed, LONGEST_NAME)?;
        let others = self.current_match.seats.iter().enumerate().filter(|&(seat, _)| seat != own.index());
        let mut taken = others.map(|(_, seat)| seat.public_name()).chain([Seating::YOU]);
        if taken.any(|taken| are_alike(taken, &name)) { Err(Denial::NameTaken) } else { Ok(name) }
    }

    /// Returns the old one.
    fn set_name(&mut self, seat: Seat, name: String) -> String {
        let seating = &mut self.current_match.seats[seat.index()];
        let old = seating.public_name().to_owned();
        seating.name = name;
        self.save();
        self.renew_standings();
        self.announce(PeopleEvent::Renamed(seat, old.clone()));
        old
    }
}
