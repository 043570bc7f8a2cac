//! Summing the record from its files. It reads no save.

use std::collections::{BTreeMap, HashSet};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::people::People;
use super::{DealResult, Opposition, Stats};
use crate::games;
use crate::games::GameId;
use engine::{MatchId, Seating};
use table::store::{Bests, Change, DealGrades, Entry, Home, Ledger, Settings, Store, earlier_totals};

/// One person's part in a finished deal.
struct Part {
    name: String,
    at: Timestamp,
    opposition: Opposition,
    result: DealResult,
    is_guest: bool,
    bests: Option<Bests>,
}

/// What is needed of a line of the journal. A deal that was undone has no parts.
struct Digest {
    game: GameId,
    id: MatchId,
    deals: Vec<(usize, Vec<Part>)>,
}

fn parts(entry: &Entry, game: GameId) -> Vec<Part> {
    let people = entry.seats.iter().enumerate().filter(|(_, seat)| seat.is_person());
    let parts = people.map(|(place, seat)| Part {
        name: seat.name.clone(),
        at: entry.at,
        opposition: Opposition::facing(place, &entry.seats, game.info().partners),
        is_guest: seat.is_guest(),
        bests: Bests::of(entry),
        // The help that the record knows of is the host's.
        result: match (seat.won, entry.helped && !seat.is_guest()) {
            (true, false) => DealResult::Won,
            (true, true) => DealResult::WonWithHelp,
            (false, _) => DealResult::Lost,
        },
    });
    let mut parts: Vec<Part> = parts.collect();
    parts.shrink_to_fit();
    parts
}

/// Each deal as the last line about it has it, the oldest first.
fn standing_parts(journal: &[Option<Digest>]) -> Vec<(GameId, &Part)> {
    let mut settled = HashSet::with_capacity(journal.len());
    let mut standing = Vec::with_capacity(journal.len());
    for line in journal.iter().flatten().rev() {
        for (number, parts) in line.deals.iter().rev() {
            if settled.insert((&line.id, number)) {
                standing.extend(parts.iter().rev().map(|part| (line.game, part)));
            }
        }
    }
    standing.reverse();
    standing.sort_by_key(|(_, part)| part.at);
    standing
}

/// A deal is graded as it was first played, since whoever plays it again has seen the cards.
fn first_gradings(lines: &[DealGrades]) -> Vec<&DealGrades> {
    let mut seen = HashSet::with_capacity(lines.len());
    let mut first: Vec<_> = lines.iter().filter(|line| seen.insert((&line.id, line.deal, line.seat))).collect();
    first.sort_by_key(|line| line.at);
    first
}

impl Stats {
    /// With all that this process has played so far.
    pub fn of(store: &Store) -> Self {
        store.flush();
        // Whoever has a store has also been told of damaged settings.
        Self::read(&store.home, &Settings::load(&store.home).unwrap_or_default(), &TimeZone::system())
    }

    /// A game that this release does not have is passed over.
    pub fn read(home: &Home, settings: &Settings, zone: &TimeZone) -> Self {
        let games = games::all();
        let game_called = |key: &str| games.iter().copied().find(|game| game.info().key == key);
        let digest = |change: Change| {
            let game = game_called(&change.game)?;
            let deals = change.deals.iter();
            let deals =
                deals.map(|(&number, entry)| (number, entry.as_ref().map_or_else(Vec::new, |it| parts(it, game))));
            Some(Digest { game, deals: deals.collect(), id: change.id })
        };
        let mut faults = Vec::new();
        let journal = Change::read_all(home, digest, &mut faults);
        let gradings = DealGrades::read_all(home, &mut faults);
        let earlier = earlier_totals(home).unwrap_or_else(|cause| {
            faults.push(cause.to_string());
            BTreeMap::new()
        });

        let parts = standing_parts(&journal);
        let own_parts = parts.iter().filter(|(_, part)| !part.is_guest);
        let mut people = People::new(settings, own_parts.map(|(_, part)| part.name.as_str()));
        for (key, tally) in earlier {
            if let Some(game) = game_called(&key).filter(|_| tally.played > 0) {
                people.called(Seating::YOU).add(game, |figures| figures.add_tally(Opposition::Earlier, tally));
            }
        }
        for &(game, part) in &parts {
            let day = zone.to_datetime(part.at).date();
            let person = people.called(&part.name);
            person.is_local |= !part.is_guest;
            person.add(game, |figures| {
                figures.add_deal(day, part.opposition, part.result);
                figures.bests = Bests::among(figures.bests.into_iter().chain(part.bests));
            });
        }
        for line in first_gradings(&gradings) {
            if let Some(game) = game_called(&line.game) {
                let day = zone.to_datetime(line.at).date();
                people.called(&line.name).add(game, |figures| figures.add_grades(day, line.grades));
            }
        }
        let mut among_friends = BTreeMap::new();
        if parts.iter().any(|(_, part)| part.is_guest) {
            // Its faults are the journal's, which have been noted.
            let ledger = Ledger::read(home, settings.clone(), &mut Vec::new());
            let keys = games.iter().map(|game| game.info().key);
            among_friends.extend(keys.filter_map(|key| Some((key, ledger.standings(key, None, zone)?))));
        }
        Self { people: people.into_list(), among_friends, faults }
    }
}
