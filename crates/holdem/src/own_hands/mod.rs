//! One player's hands, gathered from any files, for the command `hands` and its page.

mod grades;
mod own_hand;
mod report;

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;

use crate::commands::hands::{Place, Units, each_hand};
use crate::phh::{Hand, Unit};
use crate::{Holdem, history};
use engine::text::{are_alike, count, grouped, quoted};
use engine::{Cancel, Game, Seat, file, text};
pub use grades::{Decision, Grades, grade};
use own_hand::Kept;
pub use own_hand::OwnHand;
pub use report::{Filter, Habit, Report, TOURNAMENT_NOTE};
use shell::{Document, Files, Kind, Setups};
use table::store::{Home, table_files};

/// Which hands are asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wanted {
    /// With none, the user's own tables.
    pub paths: Vec<PathBuf>,
    /// With none, whoever each hand was dealt to.
    pub player: Option<String>,
    pub filter: Filter,
}

#[derive(Default)]
pub struct Collection {
    /// The oldest first, where all have their time.
    pub hands: Vec<OwnHand>,
    pub files: usize,
    /// Each with its place and cause.
    pub skipped: Vec<String>,
    pub bad_files: Vec<String>,
    pub repeated: usize,
    /// How many hands are unfinished, or were played without the player.
    pub of_others: usize,
    keys: HashSet<String>,
}

impl Wanted {
    fn seat_in(&self, hand: &Hand) -> Option<Seat> {
        let Some(player) = &self.player else { return hand.source.hero };
        let exact = hand.names.iter().position(|name| name == player);
        exact.or_else(|| hand.names.iter().position(|name| are_alike(name, player))).map(Seat::new)
    }
}

/// A table that cannot be read is listed, so that its fault is told.
fn own_tables(home: &Home) -> Vec<PathBuf> {
    let game_of = |path: &PathBuf| file::game_of(&text::read_file(path, file::SIZE_LIMIT).ok()?).ok();
    let mut tables = table_files(&home.tables());
    tables.retain(|path| game_of(path).is_none_or(|game| Holdem::INFO.answers_to(&game)));
    tables
}

impl Collection {
    pub fn read(wanted: &Wanted, setups: &Setups, home: &Home, cancel: &Cancel) -> Self {
        let paths = if wanted.paths.is_empty() { own_tables(home) } else { wanted.paths.clone() };
        let mut all = Self::default();
        for (_, document) in Files::named(&paths, setups).each_once().documents().take_while(|_| !cancel.is_raised()) {
            match document.and_then(|document| all.add_file(document, wanted)) {
                Ok(()) => all.files += 1,
                Err(fault) => all.bad_files.push(format!("{fault:#}")),
            }
        }
        if all.hands.iter().all(|hand| hand.time.is_some()) {
            all.hands.sort_by_cached_key(|hand| hand.time);
        }
        all
    }

    fn add_file(&mut self, document: Document, wanted: &Wanted) -> Result<()> {
        if document.kind != Kind::History {
            let add = |_: &Place<'_>, hand: Hand| {
                let kept = || Kept::Whole(Box::new(hand.clone()));
                self.add(wanted.seat_in(&hand).and_then(|seat| OwnHand::of(&hand, seat, kept())));
                Ok(())
            };
            return each_hand(document, Units::Own, add).map(drop);
        }
        let file = Arc::new(document.text()?);
        let read = |entry: history::Entry| {
            let hand = entry.read(&file.text, Unit::WHOLE);
            let hand = hand.map_err(|cause| format!("{}: hand {} is skipped: {cause}", file.name, entry.number()))?;
            Ok(wanted.seat_in(&hand).and_then(|seat| OwnHand::of(&hand, seat, Kept::Text(Arc::clone(&file), entry))))
        };
        for hand in history::split(&file.text).into_par_iter().map(read).collect::<Vec<_>>() {
            match hand {
                Ok(hand) => self.add(hand),
                Err(cause) => self.skipped.push(cause),
            }
        }
        Ok(())
    }

    fn add(&mut self, hand: Option<OwnHand>) {
        match hand {
            None => self.of_others += 1,
            Some(hand) if hand.is_numbered && !self.keys.insert(hand.key.clone()) => self.repeated += 1,
            Some(hand) => self.hands.push(hand),
        }
    }

    /// `2 repeated, 1 skipped`, or nothing.
    pub fn left_out(&self) -> String {
        let kinds =
            [(self.repeated, "repeated"), (self.of_others, "unfinished or not yours"), (self.skipped.len(), "skipped")];
        let kinds = kinds.into_iter().filter(|&(hands, _)| hands > 0);
        kinds.map(|(hands, why)| format!("{} {why}", grouped(hands as u64))).collect::<Vec<_>>().join(", ")
    }

    /// For a collection with no hand in it.
    pub fn why_empty(&self, wanted: &Wanted) -> String {
        match &wanted.player {
            _ if wanted.paths.is_empty() && self.of_others == 0 => {
                "you have finished no hand of hold'em here yet".into()
            }
            _ if self.of_others == 0 => "no hand could be read".into(),
            Some(player) => {
                format!("nobody named {} finished any of the {}", quoted(player), count(self.of_others, "hand"))
            }
            None => "no finished hand says whose it is: name the player with --player, as `cardtable stats` lists them"
                .into(),
        }
    }
}
