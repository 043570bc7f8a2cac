//! Hold'em hands from any kind of file, for the commands that take them one at a time.

use anyhow::{Context, Result, ensure};

use crate::history::{self, Entry};
use crate::phh::{Hand, Source, Unit};
use crate::{Holdem, phh};
use engine::record::Head;
use engine::{Deal, Erased, Game, Match, record};
use jiff::tz::TimeZone;
use rayon::prelude::*;
use shell::{Document, Kind, Setups, TextFile, complain, note_shown};

/// So many hands are parsed at once, on every core. They are then visited in order, so no sum depends on the cores.
pub const BATCH: usize = 2048;

/// Where a hand stands in its file.
pub struct Place<'a> {
    pub file: &'a str,
    /// As people name it: a history's own number, or counted from 1.
    pub number: &'a str,
    /// What `--deal` takes: counted from 0, skipped hands too, or a log's own number.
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
pub fn each_hand(document: Document, units: Units, visit: impl FnMut(&Place<'_>, Hand) -> Result<()>) -> Result<Count> {
    each_digest(document, units, |_, hand| hand, visit)
}

/// Visits what `digest` makes of each hand. For a history, that runs on every core.
pub fn each_digest<T: Send>(
    document: Document,
    units: Units,
    digest: impl Fn(&Place<'_>, Hand) -> T + Sync,
    mut visit: impl FnMut(&Place<'_>, T) -> Result<()>,
) -> Result<Count> {
    if document.kind == Kind::History {
        let text = document.text()?;
        return each_entry(&text, &history::split(&text.text), units, digest, visit);
    }
    let file = document.name.clone();
    let mut count = Count::default();
    let mut visit_next = |index: Option<u64>, hand: Hand| {
        let index = index.unwrap_or(count.read as u64);
        count.read += 1;
        let place = Place { file: &file, number: &count.read.to_string(), index };
        visit(&place, digest(&place, hand))
    };
    if document.kind == Kind::Log {
        let mut records = document.records();
        while let Some((head, line)) = records.next_record()? {
            require_holdem(&file, &head.game)?;
            visit_next(head.deal, logged_hand(&head, &line).with_context(|| records.place())?)?;
        }
        records.warn_if_torn();
    } else {
        let text = document.table_text()?;
        require_holdem(&file, &text.game_name()?)?;
        let played = text.open_past(Erased::<Holdem>::GAME)?;
        let players: Vec<String> = played.seats.iter().map(|seat| seat.player.to_string()).collect();
        for (deal, number) in played.so_far().zip(0..) {
            let mut hand = Hand::dealt(number, names_at(&played), &players, deal.of().clone());
            let stamp = played.provenance.own_stamp(number as usize);
            hand.source.time = stamp.map(|stamp| TimeZone::system().to_datetime(stamp.at));
            hand.source.hero = played.locals().first().filter(|_| !played.locals().has_several());
            visit_next(None, hand)?;
        }
    }
    Ok(count)
}

fn names_at(played: &Match) -> Vec<String> {
    played.seats.iter().map(|seat| seat.name.clone()).collect()
}

/// Only a record from a history has a `unit`.
pub fn logged_hand(head: &Head, line: &str) -> Result<Hand> {
    let played = record::read::<Holdem>(line)?;
    let (names, deal) = (names_at(&played), played.now().of().clone());
    if head.unit.is_some() {
        return Ok(Hand { id: head.hand_id.clone(), names, deal, collected: None, source: Source::default() });
    }
    Ok(Hand::dealt(head.deal.unwrap_or(0), names, &head.seats, deal))
}

/// The same for a history that is already split.
pub fn each_entry<T: Send>(
    history: &TextFile,
    entries: &[Entry],
    units: Units,
    digest: impl Fn(&Place<'_>, Hand) -> T + Sync,
    mut visit: impl FnMut(&Place<'_>, T) -> Result<()>,
) -> Result<Count> {
    let TextFile { name: file, text, .. } = history;
    ensure!(!entries.is_empty(), "{file}: it has no hands");
    let unit = if units == Units::Shared { history::unit_of(text, entries) } else { Unit::WHOLE };
    let mut count = Count::default();
    let place = |index: usize| Place { file, number: entries[index].number(), index: index as u64 };
    let read = |index: usize| entries[index].read(text, unit).map(|hand| digest(&place(index), hand));
    for start in (0..entries.len()).step_by(BATCH) {
        let batch = start..entries.len().min(start + BATCH);
        let digests: Vec<_> = batch.clone().into_par_iter().map(read).collect();
        for (index, digest) in batch.zip(digests) {
            match digest {
                Ok(digest) => {
                    visit(&place(index), digest)?;
                    count.read += 1;
                }
                Err(reason) => count.skip(file, &entries[index], &reason),
            }
        }
    }
    Ok(count)
}

pub fn require_holdem(file: &str, game: &str) -> Result<()> {
    ensure!(Holdem::INFO.answers_to(game), "{file}: this needs hold'em, and the file is of {game}");
    Ok(())
}

impl Count {
    fn skip(&mut self, file: &str, entry: &Entry, reason: &phh::Skip) {
        complain(&format!("{file}: hand {} is skipped: {reason}", entry.number()));
        self.skipped += 1;
    }

    /// A run that could read nothing has failed.
    pub fn require_some(self, what: &str) -> Result<Self> {
        ensure!(self.read > 0, "{what}: no hand could be read");
        Ok(self)
    }
}

/// The deal with this number, or else the last, and its seats' names.
pub fn deal_in(file: &std::path::Path, wanted: Option<u64>, setups: &Setups) -> Result<(Deal<Holdem>, Vec<String>)> {
    let (game, document) = (Erased::<Holdem>::GAME, setups.open(file)?);
    let name = document.name.clone();
    let mut found = None;
    if matches!(document.kind, Kind::History | Kind::Log) {
        let count = each_hand(document, Units::Own, |place, hand| {
            if wanted.is_none_or(|wanted| wanted == place.index) {
                found = Some((hand.deal, hand.names));
            }
            Ok(())
        })?;
        count.require_some(&name)?;
    } else {
        let text = document.table_text()?;
        text.require(game)?;
        let opened = text.open(game)?;
        let number = wanted.map_or(opened.cursor().deal, |deal| deal as usize);
        found = opened
            .so_far()
            .nth(number)
            .map(|deal| (deal.of().clone(), opened.seats.iter().map(|seat| seat.name.clone()).collect()));
        note_shown(game, &text, found.iter().map(|_| number))?;
    }
    found.with_context(|| format!("{name}: it has no such deal that can be read; --deal counts from 0"))
}
