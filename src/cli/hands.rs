//! Hold'em hands from any kind of file, for the commands that take them one at a time.

use anyhow::{Context, Result, bail, ensure};

use super::complain;
use crate::{
    document::{Document, Kind},
    engine::{Game, Match, record},
    games::holdem::{
        Holdem,
        phh::{self, Hand, Unit},
    },
};

/// Where a hand stands in its file.
pub struct Place<'a> {
    pub file: &'a str,
    /// As people name it: a history's own number, or counted from 1.
    pub number: &'a str,
    /// Counted from 0, skipped hands too.
    pub index: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Count {
    pub read: usize,
    pub skipped: usize,
}

/// Whether every hand of a history is counted in one unit, which takes a second pass, or each in its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Units {
    Shared,
    Own,
}

/// Visits each hand. One of a history that cannot be read is reported and counted, and never stops the file.
pub fn each_hand(
    document: Document,
    units: Units,
    mut visit: impl FnMut(&Place<'_>, Hand) -> Result<()>,
) -> Result<Count> {
    let (file, mut count) = (document.name.clone(), Count::default());
    let require_holdem = |game: &str| {
        ensure!(game == Holdem::INFO.key, "{file}: this needs hold'em, and the file is of {game}");
        Ok(())
    };
    let mut visit_match = |game: &Match<Holdem>, names: Vec<String>| {
        game.so_far().try_for_each(|deal| {
            count.read += 1;
            visit(
                &Place { file: &file, number: &count.read.to_string(), index: count.read as u64 - 1 },
                Hand { names: names.clone(), deal: deal.clone() },
            )
        })
    };
    let names = |game: &Match<Holdem>| game.seats.iter().map(|seat| seat.name.clone()).collect();
    match document.kind {
        Kind::Table | Kind::Plain | Kind::Empty => {
            let text = document.table_text()?;
            require_holdem(text.game()?.info().key)?;
            let game = text.open()?;
            visit_match(&game, names(&game))?;
        }
        Kind::Log => {
            let mut records = document.records();
            while let Some((head, line)) = records.next()? {
                require_holdem(&head.game)?;
                let game = record::read(&line).with_context(|| records.place())?;
                visit_match(&game, names(&game))?;
            }
            super::report::warn_if_torn(&records);
        }
        Kind::History => {
            let text = document.text()?.text;
            let entries = phh::split(&text);
            let unit = if units == Units::Shared { phh::unit_of(&text, &entries) } else { Unit::WHOLE };
            if entries.is_empty() {
                bail!("{file}: it has no hands");
            }
            for (entry, index) in entries.iter().zip(0..) {
                match entry.read(&text, unit) {
                    Ok(hand) => {
                        visit(&Place { file: &file, number: &entry.number, index }, hand).map(|()| count.read += 1)?
                    }
                    Err(reason) => {
                        complain(&format!("{file}: hand {} is skipped: {reason}", entry.number));
                        count.skipped += 1;
                    }
                }
            }
        }
    }
    Ok(count)
}

impl Count {
    /// A run that could read nothing has failed.
    pub fn require_some(self, what: &str) -> Result<Self> {
        ensure!(self.read > 0, "{what}: no hand could be read");
        Ok(self)
    }
}
