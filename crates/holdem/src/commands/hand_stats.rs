//! `stats FILE…`: each player's figures over hand histories, hold'em saves and logs.

mod players;
mod printing;

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::hands::{BATCH, Count, Place, Units, each_digest, logged_hand, require_holdem};
use crate::phh::Hand;
use engine::record::Head;
use players::{Counted, Players};
use shell::{Document, Files, Kind, Out, Records};

pub fn run(files: Files<'_>, player: Option<&str>, json: bool, out: &mut Out) -> Result<()> {
    let mut all = Players::default();
    // A file that fails half way adds nothing.
    let tally = files.each_once().visit(out, |_, document, _| {
        let document = document?;
        let name = document.name.clone();
        let (more, count) = read(document, &all)?;
        all.merge(more);
        count.require_some(&name).map(drop)
    })?;
    if let Some(name) = player {
        all.keep_only(name)?;
    }
    if json {
        printing::print_json(&all, out)?;
    } else if all.hands + all.unfinished > 0 {
        printing::print(&all, out)?;
    }
    tally.require_all()
}

fn read(document: Document, earlier: &Players) -> Result<(Players, Count)> {
    let mut players = Players::default();
    let counted: fn(Hand) -> Counted = if document.kind == Kind::History { Counted::of } else { Counted::at_a_table };
    let count = if document.kind == Kind::Log {
        read_log(document.records(), &mut players, earlier)?
    } else {
        let add = |_: &Place<'_>, hand| {
            players.add(hand, earlier);
            Ok(())
        };
        each_digest(document, Units::Own, |_, hand| counted(hand), add)?
    };
    players.skipped = count.skipped;
    Ok((players, count))
}

fn read_log(mut records: Records, players: &mut Players, earlier: &Players) -> Result<Count> {
    let mut count = Count::default();
    loop {
        let mut batch = Vec::new();
        while batch.len() < BATCH
            && let Some((head, line)) = records.next_record()?
        {
            require_holdem(&records.name, &head.game)?;
            batch.push((head, line, records.place()));
        }
        let counted = |(head, line, place): &(Head, String, String)| logged(head, line).with_context(|| place.clone());
        for hand in batch.par_iter().map(counted).collect::<Vec<_>>() {
            players.add(hand?, earlier);
            count.read += 1;
        }
        if batch.len() < BATCH {
            records.warn_if_torn();
            return Ok(count);
        }
    }
}

/// The arena's bots go round the seats, so there a player is a bot. Only its records have a `seed`.
fn logged(head: &Head, line: &str) -> Result<Counted> {
    let mut hand = logged_hand(head, line)?;
    if head.seed.is_some() {
        hand.names.clone_from(&head.seats);
    }
    Ok(Counted::of(hand))
}
