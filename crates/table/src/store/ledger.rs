//! The deals that were played with guests, and the standings that they give.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::Serialize;

use super::{Change, Entries, Entry, EntrySeat, Home, Settings, entries_of};
use engine::text::{are_alike, count, name_key, signed};
use engine::{Match, MatchId, Player, Seating};

/// What is played before this hour belongs to the evening before.
const END_OF_AN_EVENING: SignedDuration = SignedDuration::from_hours(6);

/// The part of the record that guests have a share in.
#[derive(Default)]
pub struct Ledger {
    /// Each with its game's key.
    matches: HashMap<MatchId, (String, Entries)>,
    /// The keys of the names that were played under at the host's own keyboard.
    local_names: BTreeSet<String>,
    settings: Settings,
}

/// One game's, among the people who have played it together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Standings {
    pub latest_evening: Date,
    pub evenings: usize,
    /// Of the latest evening.
    pub evening: Vec<Placing>,
    pub running: Vec<Placing>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Placing {
    /// By matches won, and then by points.
    pub place: usize,
    pub player: String,
    /// Those that were played to their end.
    pub matches: usize,
    pub matches_won: usize,
    pub deals: usize,
    pub deals_won: usize,
    pub points: i64,
}

impl Placing {
    pub fn in_words(&self) -> String {
        let matches = if self.matches == 1 { "match" } else { "matches" };
        format!(
            "In place {}, {} won {} of {} {matches} and {} of {}, with {} in all.",
            self.place,
            self.player,
            self.matches_won,
            self.matches,
            self.deals_won,
            count(self.deals, "deal"),
            signed(self.points)
        )
    }
}

impl Standings {
    /// The evening's table and the running one, each with its title.
    pub fn tables(&self) -> [(String, &[Placing]); 2] {
        let evening = format!("Evening of {}", self.latest_evening.strftime("%-d %b"));
        [(evening, &self.evening), (format!("In all, {}", count(self.evenings, "evening")), &self.running)]
    }

    pub fn in_words(&self) -> Vec<String> {
        let told = |(title, table): (String, &[Placing])| {
            Vec::from_iter([format!("{title}.")].into_iter().chain(table.iter().map(Placing::in_words)))
        };
        self.tables().map(told).concat()
    }
}

fn has_guest(entry: &Entry) -> bool {
    entry.seats.iter().any(EntrySeat::is_guest)
}

impl Ledger {
    /// Whatever cannot be read is told of in `faults`.
    pub fn read(home: &Home, settings: Settings, faults: &mut Vec<String>) -> Self {
        let mut ledger = Self { settings, ..Self::default() };
        for change in Change::read_all(home, |change| change, faults) {
            let seats = change.deals.values().flatten().flat_map(|entry| &entry.seats);
            ledger.local_names.extend(seats.filter(|seat| seat.is_human()).map(|seat| name_key(&seat.name)));
            if ledger.matches.contains_key(&change.id) || change.deals.values().flatten().any(has_guest) {
                let known = ledger.matches.entry(change.id.clone()).or_insert((change.game.clone(), Entries::new()));
                change.apply_to(&mut known.1);
            }
        }
        ledger
    }

    /// Takes in a match as it stands now, which the disk may not know yet.
    pub fn enter(&mut self, played: &Match) {
        self.matches.insert(played.provenance.id.clone(), (played.game().info().key.into(), entries_of(played, 0)));
    }

    fn person<'a>(&'a self, name: &'a str) -> &'a str {
        let own = Some(self.settings.name.trim()).filter(|own| !own.is_empty()).unwrap_or(Seating::HOST);
        self.settings.record_name(if name == Seating::YOU { own } else { name })
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.matches.values().flat_map(|(_, entries)| entries.values())
    }

    /// Whether deals played under this name would join somebody's record.
    pub fn has_record(&self, name: &str) -> bool {
        let key = name_key(self.person(name));
        let guests = self.entries().flat_map(|entry| &entry.seats).filter(|seat| seat.is_guest());
        let own = self.settings.former_names.iter().chain(&self.local_names).map(String::as_str).chain([Seating::YOU]);
        guests.map(|seat| seat.name.as_str()).chain(own).any(|known| name_key(self.person(known)) == key)
    }

    /// Whether a guest has played under this name in any other match.
    pub fn has_record_outside(&self, played: &Match, name: &str) -> bool {
        let others = self.matches.iter().filter(|(id, _)| **id != played.provenance.id);
        let mut seats = others.flat_map(|(_, (_, entries))| entries.values()).flat_map(|entry| &entry.seats);
        seats.any(|seat| seat.is_guest() && are_alike(self.person(&seat.name), self.person(name)))
    }

    /// Those of the latest deal that had any, in the order of their seats.
    pub fn last_guests(&self) -> Vec<String> {
        let latest = self.matches.values().filter_map(|(_, entries)| {
            let time = entries.values().filter(|entry| has_guest(entry)).map(|entry| entry.at).max()?;
            // At hold'em the last deal may lack a guest who was out of chips.
            let guests = |entry: &&Entry| entry.seats.iter().filter(|seat| seat.is_guest()).count();
            Some((time, entries.values().max_by_key(guests)?))
        });
        let seats = latest.max_by_key(|&(time, _)| time).into_iter().flat_map(|(_, entry)| &entry.seats);
        seats.filter(|seat| seat.is_guest()).map(|seat| self.person(&seat.name).to_owned()).collect()
    }

    /// With some guests named, only of them and of those whom they have played with. `None` if there is nobody.
    pub fn standings(&self, game: &str, guests: Option<&[&str]>, zone: &TimeZone) -> Option<Standings> {
        let evening = |at: Timestamp| zone.to_datetime(at.checked_sub(END_OF_AN_EVENING).unwrap_or(at)).date();
        let key = |seat: &EntrySeat| name_key(self.person(&seat.name));
        let matches = Vec::from_iter(self.matches.values().filter(|(of, _)| of == game).map(|(_, entries)| entries));
        let is_named = |seat: &EntrySeat| {
            seat.is_guest() && guests.is_none_or(|all| all.iter().any(|name| name_key(self.person(name)) == key(seat)))
        };
        let deals = || matches.iter().flat_map(|entries| entries.values());
        let shared = || deals().filter(|entry| entry.seats.iter().any(is_named));
        let group = BTreeSet::from_iter(shared().flat_map(|entry| &entry.seats).filter(|it| it.is_person()).map(key));
        let has_member = |entry: &&Entry| entry.seats.iter().any(|seat| seat.is_guest() && group.contains(&key(seat)));
        let evenings = BTreeSet::from_iter(deals().filter(has_member).map(|entry| evening(entry.at)));
        let latest_evening = *evenings.last()?;
        let table = |counts: &dyn Fn(&Entry) -> bool| {
            let of_each = matches
                .iter()
                .map(|entries| Vec::from_iter(entries.values().filter(has_member).filter(|it| counts(it))));
            self.table(of_each, &group)
        };
        Some(Standings {
            latest_evening,
            evenings: evenings.len(),
            evening: table(&|entry| evening(entry.at) == latest_evening),
            running: table(&|_| true),
        })
    }

    /// Sums the deals of each match, for the people of the group.
    fn table<'a>(&self, matches: impl Iterator<Item = Vec<&'a Entry>>, group: &BTreeSet<String>) -> Vec<Placing> {
        let mut rows: BTreeMap<String, Placing> = BTreeMap::new();
        for deals in matches {
            let seats = || deals.iter().flat_map(|entry| &entry.seats);
            let (is_finished, mut counted) = (seats().any(|seat| seat.won_match), BTreeSet::new());
            for seat in seats().filter(|seat| seat.is_person()) {
                let name = self.person(&seat.name);
                let row = rows.entry(name_key(name)).or_default();
                // The matches come in no order, so the spelling must not depend on it.
                if row.player.is_empty() || name < row.player.as_str() {
                    name.clone_into(&mut row.player);
                }
                row.matches += usize::from(is_finished && counted.insert(name_key(name)));
                row.matches_won += usize::from(seat.won_match);
                row.deals += 1;
                row.deals_won += usize::from(seat.won);
                row.points = row.points.saturating_add(seat.points.unwrap_or(0));
            }
        }
        let mut table = Vec::from_iter(rows.into_iter().filter(|(key, _)| group.contains(key)).map(|(_, row)| row));
        let rank = |row: &Placing| Reverse((row.matches_won, row.points));
        table.sort_by_key(rank);
        for at in 0..table.len() {
            table[at].place = 1 + table.partition_point(|other| rank(other) < rank(&table[at]));
        }
        table
    }

    /// Gives the guests' seats that nobody has named to the last guests, in their order. A seat that is left over gets
    /// a name that has no record.
    pub fn welcome_back(&self, seats: &mut Vec<Seating>, chosen: &[String]) {
        let is_open = |seat: &Seating| seat.player == Player::Guest && !chosen.contains(&seat.name);
        let open = Vec::from_iter((0..seats.len()).filter(|&at| is_open(&seats[at])));
        let kept = seats.iter().filter(|seat| chosen.contains(&seat.name) || seat.player == Player::Human);
        let mut taken = BTreeSet::from_iter(kept.map(|seat| name_key(&seat.name)));
        let mut returning = self.last_guests().into_iter();
        for at in open {
            let usual = (at..at + engine::MAX_SEATS).map(|seat| Seating::usual_name(seat).to_owned());
            let fresh = [seats[at].name.clone()].into_iter().chain(usual).chain((1..).map(|it| format!("Guest {it}")));
            let mut names = returning.by_ref().chain(fresh.filter(|name| !self.has_record(name)));
            if let Some(name) = names.find(|name| taken.insert(name_key(name))) {
                seats[at].name = name;
            }
        }
        let is_namesake = |seat: &&mut Seating| !chosen.contains(&seat.name) && taken.contains(&name_key(&seat.name));
        for bot in seats.iter_mut().filter(|seat| !seat.player.is_person()).filter(is_namesake) {
            bot.name.clear();
        }
        *seats = Seating::named(std::mem::take(seats));
    }
}
