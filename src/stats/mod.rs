//! The record as people see it: each person's figures, summed from the journal, the grades and the first release's totals.

mod figures;
mod people;
mod reading;
#[cfg(all(test, feature = "tui"))]
mod tests;
pub mod words;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::games::GameId;
use engine::Seating;
use engine::text::{UnknownName, are_alike};
pub use figures::{DealResult, Figures, Opposition, Trend};
#[cfg(feature = "tui")]
pub use people::rename;
use table::store::Standings;

static NO_FIGURES: Figures = Figures::NONE;

#[derive(Debug, Default)]
pub struct Person {
    pub name: String,
    /// Whether any of the deals was played at this keyboard, and not as a guest.
    is_local: bool,
    overall: Figures,
    games: BTreeMap<&'static str, Figures>,
}

impl Person {
    /// At one game, or at all of them together.
    pub fn at(&self, game: Option<GameId>) -> &Figures {
        game.map_or(&self.overall, |game| self.games.get(game.info().key).unwrap_or(&NO_FIGURES))
    }

    fn add(&mut self, game: GameId, add: impl Fn(&mut Figures)) {
        add(&mut self.overall);
        add(self.games.entry(game.info().key).or_default());
    }
}

#[derive(Debug)]
pub struct Stats {
    /// Never empty. The user is the first, and the only one who may have played nothing.
    people: Vec<Person>,
    /// By game.
    among_friends: BTreeMap<&'static str, Standings>,
    /// What could not be read. All the rest is counted.
    pub faults: Vec<String>,
}

impl Default for Stats {
    fn default() -> Self {
        let people = vec![Person { name: Seating::YOU.into(), ..Person::default() }];
        Self { people, among_friends: BTreeMap::new(), faults: Vec::new() }
    }
}

impl Stats {
    pub fn own(&self) -> &Person {
        &self.people[0]
    }

    /// In any letter case. "You" is always the user.
    pub fn person(&self, name: &str) -> Result<&Person, UnknownName> {
        let found = self.people.iter().find(|person| are_alike(&person.name, name));
        let found = found.or(are_alike(name, Seating::YOU).then(|| self.own()));
        found.ok_or_else(|| UnknownName::new("player", name, self.people.iter().map(|person| person.name.as_str())))
    }

    /// Everybody with their place: by wins without help, and then by the fewest deals that those took.
    /// It is empty if the user is the only one.
    pub fn standings(&self, game: Option<GameId>) -> Vec<(usize, &Person)> {
        if self.people.len() == 1 {
            return Vec::new();
        }
        let rank = |person: &Person| {
            let total = person.at(game).total;
            (Reverse(total.won), total.played == 0, total.played)
        };
        let mut ranked: Vec<&Person> = self.people.iter().collect();
        ranked.sort_by_key(|person| rank(person));
        ranked.iter().map(|&person| (1 + ranked.partition_point(|other| rank(other) < rank(person)), person)).collect()
    }

    /// Of the matches that were hosted here.
    pub fn among_friends(&self, game: GameId) -> Option<&Standings> {
        self.among_friends.get(game.info().key)
    }

    /// A sentence on what is damaged, if anything is.
    pub fn complaint(&self) -> Option<String> {
        let faults = self.faults.join("; ");
        (!faults.is_empty()).then(|| format!("The record is damaged, and is left as it is: {faults}. The rest counts."))
    }
}
