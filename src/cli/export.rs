use std::{io::Write, path::PathBuf};

use anyhow::{Context, Result};

use super::{
    Out, complain,
    files::by_name,
    hands::{Units, each_entry, each_hand},
};
use crate::{
    document::{Document, Kind, Text},
    engine::{
        Game, Player,
        record::{self, Heading, Origin},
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
    let document = Document::open(&by_name(&args.file))?;
    match document.kind {
        Kind::History if args.phh => history_as_phh(&document.text()?, out),
        Kind::History => history_as_records(document, out),
        _ if args.phh => deals_as_phh(document, out),
        _ => {
            let text = document.table_text()?;
            with_game!(text.game()?, G => table_as_records::<G>(&text, out))
        }
    }
}

fn table_as_records<G: Game>(text: &Text, out: &mut Out) -> Result<()> {
    let file = text.table_file::<G>()?;
    let saved = file.open_whole::<G>().context(text.name.clone())?;
    let players: Vec<String> = saved.seats.iter().map(|seat| seat.player.to_string()).collect();
    let origin = Origin { table_seed: file.seed, ..Origin::default() };
    let rules = saved.rules().to_json();
    for (deal, number) in saved.so_far().zip(0..) {
        if deal.turn().is_none() {
            record::export(
                out,
                &Heading {
                    has_all_orders: false,
                    deal: number,
                    seed: None,
                    players: &players,
                    seated: &saved.seats,
                    rules: &rules,
                },
                &origin,
                deal,
            )?;
        }
    }
    Ok(())
}

fn history_as_records(document: Document, out: &mut Out) -> Result<()> {
    let name = document.name.clone();
    let count = each_hand(document, Units::Shared, |place, hand| {
        if hand.deal.turn().is_none() {
            let players = vec![Player::Human.to_string(); hand.names.len()];
            let heading = Heading {
                has_all_orders: false,
                deal: place.index,
                seed: None,
                players: &players,
                seated: &[],
                rules: &hand.deal.rules.to_json(),
            };
            let origin = Origin { names: Some(&hand.names), hand_id: hand.id.as_deref(), ..Origin::default() };
            record::export(out, &heading, &origin, &hand.deal)?;
        }
        Ok(())
    })?;
    count.require_some(&name)?;
    Ok(())
}

fn history_as_phh(history: &Text, out: &mut Out) -> Result<()> {
    let contents = phh::Contents::of(&history.text);
    let mut finished = Vec::new();
    let count = each_entry(history, &contents.hands, Units::Own, |place, entry, hand| {
        if hand.deal.turn().is_none() {
            finished.push(phh::Copied::new(entry, &hand, &history.text)?);
        } else {
            complain(&format!("{}: hand {} is left out: it is not finished", place.file, place.number));
        }
        Ok(())
    })?;
    count.require_some(&history.name)?;
    Ok(phh::write_copies(out, &history.text, &contents, &finished)?)
}

/// The first hand is held back until it is known whether it needs a header.
fn deals_as_phh(document: Document, out: &mut Out) -> Result<()> {
    let name = document.name.clone();
    let mut first = None;
    let mut written = 0;
    let count = each_hand(document, Units::Own, |_, hand| {
        if hand.deal.turn().is_some() {
            return Ok(());
        }
        written += 1;
        let text = phh::hand_text(&hand);
        if written == 1 {
            first = Some(text);
            return Ok(());
        }
        if let Some(first) = first.take() {
            write!(out, "[1]\n{first}")?;
        }
        Ok(write!(out, "\n[{written}]\n{text}")?)
    })?;
    count.require_some(&name)?;
    if let Some(only) = first {
        out.write_all(only.as_bytes())?;
    }
    Ok(())
}
