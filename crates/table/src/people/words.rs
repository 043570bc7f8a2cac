//! What is said of the people at a table.

use super::Presence;
use crate::{Scene, Stage};
use engine::text::{count, list};
use engine::{Player, Seat, SeatSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PeopleEvent {
    Came(Seat),
    /// On purpose, or because the link dropped.
    Left(Seat),
    StoodIn(Seat),
    Awaited(Seat),
    /// With the name that it had.
    Renamed(Seat, String),
    Said(Seat, String),
    Hints(bool),
    TimedOut(Seat),
    Undone(Seat),
    UndoRefused(Option<Seat>),
}

impl Presence {
    pub fn word(self) -> &'static str {
        match self {
            Self::Invited => "invited",
            Self::Here => "here",
            Self::Away => "away",
            Self::StoodIn => "bot",
        }
    }
}

impl Scene<'_> {
    pub fn tell_of(&self, change: &PeopleEvent) -> String {
        match *change {
            PeopleEvent::Came(seat) if self.is_you(seat) => {
                let resumed = self.resumption().map(|words| format!(" {words}")).unwrap_or_default();
                format!("Welcome. You are {}.{resumed}", self.given_name(seat))
            }
            PeopleEvent::Came(seat) => format!("{} is here.", self.name(seat)),
            PeopleEvent::Left(seat) => format!("{} has left or lost the link, and may come back.", self.name(seat)),
            PeopleEvent::StoodIn(seat) => format!("A bot plays for {}, who may still come.", self.name(seat)),
            PeopleEvent::Awaited(seat) => format!("The table waits for {}.", self.name(seat)),
            PeopleEvent::Renamed(seat, ref old) if self.is_you(seat) => {
                let stays = self
                    .hosted
                    .as_ref()
                    .is_some_and(|hosted| hosted.people.former_names.contains(&(seat, old.clone())));
                let record = if stays { format!(" The deals played so far stay with {old}.") } else { String::new() };
                format!("You are now {}.{record}", self.given_name(seat))
            }
            PeopleEvent::Renamed(seat, ref old) => format!("{old} is now {}.", self.name(seat)),
            PeopleEvent::Said(seat, ref text) => format!("{}: {text}", self.says(seat, "say")),
            PeopleEvent::Hints(true) => "Hints are now allowed, for everybody.".into(),
            PeopleEvent::Hints(false) => "Hints are now off, for everybody.".into(),
            PeopleEvent::TimedOut(seat) => format!("{} out of time.", self.says(seat, "run")),
            PeopleEvent::Undone(seat) => format!("All agree, and {} last move is undone.", self.whose(seat)),
            PeopleEvent::UndoRefused(Some(seat)) => format!("{} no to the undo.", self.says(seat, "say")),
            PeopleEvent::UndoRefused(None) => "Not everybody answered, so nothing is undone.".into(),
        }
    }

    /// Of a seat that a person plays, at a hosted table.
    pub fn presence(&self, seat: Seat) -> Option<Presence> {
        Some(self.hosted.as_ref().filter(|_| self.humans().contains(seat))?.presence(seat))
    }

    pub fn guests(&self) -> impl Iterator<Item = Seat> {
        self.all_seats().filter(|&seat| *self.player(seat) == Player::Guest)
    }

    pub fn guest_called(&self, name: &str) -> Option<Seat> {
        self.guests().find(|&seat| self.given_name(seat).to_lowercase() == name.trim().to_lowercase())
    }

    pub fn standings(&self) -> Option<&crate::store::Standings> {
        self.hosted.as_ref()?.people.standings.as_ref()
    }

    pub fn standings_in_words(&self) -> Vec<String> {
        self.standings().map_or_else(|| vec!["There are no standings until a deal is over.".into()], |it| it.in_words())
    }

    pub fn is_host(&self) -> bool {
        self.hosted.as_ref().is_some_and(|hosted| hosted.is_host)
    }

    pub fn has_begun(&self) -> bool {
        self.hosted.as_ref().is_none_or(|hosted| hosted.people.has_begun)
    }

    pub fn allows_hints(&self) -> bool {
        self.hosted.as_ref().is_none_or(|hosted| hosted.people.terms.allows_hints)
    }

    /// Whether the next deal waits for a word from this client.
    pub fn is_awaited_on_sheet(&self) -> bool {
        self.hosted.as_ref().is_none_or(|hosted| self.own_seats.iter().any(|seat| hosted.unready.contains(seat)))
    }

    /// Whether a seat has asked for the next deal, while the table waits for that.
    pub fn is_ready(&self, seat: Seat) -> Option<bool> {
        let hosted = self.hosted.as_ref()?;
        let is_ready = hosted.ready?.contains(seat);
        (is_ready || hosted.unready.contains(seat)).then_some(is_ready)
    }

    /// `Ayu and Budi are ready.`, for somebody who is not.
    pub fn who_is_ready(&self) -> Option<String> {
        let ready = self.hosted.as_ref()?.ready.filter(|ready| !ready.is_empty() && self.is_awaited_on_sheet())?;
        Some(format!("{} ready.", self.they(ready, "are")))
    }

    /// Whether this client is asked to agree to an undo.
    pub fn is_asked_to_agree(&self) -> bool {
        let asked = self.hosted.as_ref().and_then(|hosted| hosted.people.undo_asked());
        asked.is_some_and(|(_, awaited)| self.own_seats.iter().any(|seat| awaited.contains(seat)))
    }

    fn waiting_for_people(&self, seats: SeatSet) -> String {
        let told = |seat| match self.presence(seat) {
            Some(Presence::Away) => format!("{} (away)", self.name(seat)),
            _ => self.whom(seat).to_owned(),
        };
        format!("Waiting for {}.", list(seats.iter().map(told), "and"))
    }

    /// Whom a hosted table is waiting for, where that is somebody else or an answer.
    pub fn people_status(&self) -> Option<String> {
        let hosted = self.hosted.as_ref()?;
        if !hosted.people.has_begun {
            let missing: SeatSet = self.guests().filter(|&seat| hosted.presence(seat) != Presence::Here).collect();
            let all_here = "Everybody is here. Waiting for the host to deal.";
            return Some(if missing.is_empty() { all_here.into() } else { self.waiting_for_people(missing) });
        }
        if let Some((asker, awaited)) = hosted.people.undo_asked() {
            return Some(if self.is_asked_to_agree() {
                format!("{} asks to undo their last move. Do you agree?", self.name(asker))
            } else {
                format!("{} to undo. {}", self.says(asker, "ask"), self.waiting_for_people(awaited))
            });
        }
        match self.stage {
            Stage::Waiting(seat) if self.presence(seat).is_some_and(|presence| presence != Presence::StoodIn) => {
                Some(self.waiting_for_people(SeatSet::of(seat)))
            }
            Stage::Sheet if !self.is_awaited_on_sheet() && !hosted.unready.is_empty() => {
                Some(self.waiting_for_people(hosted.unready))
            }
            _ => None,
        }
    }

    /// What everybody at a hosted table should know of it.
    pub fn terms_in_words(&self) -> Vec<String> {
        let Some(terms) = self.hosted.as_ref().map(|hosted| hosted.people.terms) else { return Vec::new() };
        let prepared = "The host chose the seed or the cards, and so could know every hand.";
        let hints =
            if terms.allows_hints { "Hints are allowed, for everybody." } else { "Hints are off, for everybody." };
        let clock = terms.clock.map(|seconds| format!("You have {} for a move.", count(seconds as usize, "second")));
        let prepared = terms.is_prepared.then(|| prepared.to_owned());
        [prepared, self.resumption(), Some(hints.to_owned()), clock].into_iter().flatten().collect()
    }

    fn resumption(&self) -> Option<String> {
        let (word, number) = (self.game.deal_word(), self.hosted.as_ref()?.people.terms.resumed_at? + 1);
        Some(format!("The match was resumed at {word} {number} from the host's disk, where it can be read or changed."))
    }

    /// For the title: why the host could know this deal's cards.
    pub fn doubt_about_the_cards(&self) -> Option<&'static str> {
        let terms = self.hosted.as_ref()?.people.terms;
        let is_resumed = terms.resumed_at.is_some_and(|deal| self.cursor().deal <= deal);
        match (terms.is_prepared, is_resumed) {
            (true, true) => Some("the host chose the cards · resumed from disk"),
            (true, false) => Some("the host chose the cards"),
            (false, true) => Some("resumed from the host's disk"),
            (false, false) => None,
        }
    }
}
