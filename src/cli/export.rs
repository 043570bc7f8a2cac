use std::{io::Write, path::PathBuf};

use anyhow::Result;

use super::{
    Out,
    hands::{Units, each_hand},
};
use crate::{
    document::{Document, Kind},
    engine::{
        Game, Match,
        record::{self, Heading},
        rules::HouseRules,
    },
    games::{holdem::phh, with_game},
};

#[derive(clap::Args)]
pub struct Args {
    /// A table file or a hand history; with --phh, an arena log too
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print hold'em hands as PHH: one hand as a .phh file, and several as a .phhs
    #[arg(long, conflicts_with = "json")]
    phh: bool,
    /// Print log records, as it does anyway
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Out) -> Result<()> {
    let document = Document::open(&args.file)?;
    let name = document.name.clone();
    match document.kind {
        _ if args.phh => histories(document, out),
        Kind::History => each_hand(document, Units::Shared, |place, hand| records(&hand.to_match(), place.index, out))?
            .require_some(&name)
            .map(drop),
        _ => {
            let text = document.table_text()?;
            with_game!(text.game()?, G => records::<G>(&text.open()?, 0, out))
        }
    }
}

fn records<G: Game>(game: &Match<G>, first: u64, out: &mut Out) -> Result<()> {
    let players: Vec<String> = game.seats.iter().map(|seat| seat.player.to_string()).collect();
    let rules = game.rules().to_json();
    for (deal, number) in game.so_far().zip(first..).filter(|(deal, _)| deal.turn().is_none()) {
        record::write(out, &Heading { deal: number, seed: None, players: &players, rules: &rules }, deal)?;
    }
    Ok(())
}

/// The first hand is held back until it is known whether it needs a header.
fn histories(document: Document, out: &mut Out) -> Result<()> {
    let (name, mut first, mut written) = (document.name.clone(), None, 0);
    let count = each_hand(document, Units::Own, |_, hand| {
        if hand.deal.turn().is_some() {
            return Ok(());
        }
        written += 1;
        let text = phh::hand_text(&hand.deal, &hand.names);
        if written == 1 {
            first = Some(text);
            return Ok(());
        }
        first.take().iter().try_for_each(|first| write!(out, "[1]\n{first}"))?;
        Ok(write!(out, "\n[{written}]\n{text}")?)
    })?;
    count.require_some(&name)?;
    Ok(out.write_all(first.unwrap_or_default().as_bytes())?)
}
