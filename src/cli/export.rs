use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::{SETUPS, games};
use engine::record::Heading;
use engine::{Player, record};
use shell::{Document, Kind, Out, TextFile};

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
    let document = SETUPS.open(&args.file)?;
    match document.kind {
        _ if args.phh => games::histories()?.export(document, out),
        Kind::History => history_as_records(document, out),
        _ => table_as_records(&document.table_text()?, out),
    }
}

fn table_as_records(text: &TextFile, out: &mut Out) -> Result<()> {
    let game = games::of_file(text)?;
    let file = text.table_file(game)?;
    let saved = file.open_whole(game).context(text.name.clone())?;
    let players: Vec<String> = saved.seats.iter().map(|seat| seat.player.to_string()).collect();
    for (deal, number) in saved.so_far().zip(0..).filter(|(deal, _)| deal.turn().is_none()) {
        let heading = Heading {
            deal: number,
            players: &players,
            seated: &saved.seats,
            table_seed: file.seed,
            ..Heading::default()
        };
        out.write_all(record::line(&heading, deal)?.as_bytes())?;
    }
    Ok(())
}

fn history_as_records(document: Document, out: &mut Out) -> Result<()> {
    games::histories()?.each_deal(document, true, &mut |past| {
        if past.deal.turn().is_none() {
            let players = vec![Player::Human.to_string(); past.names.len()];
            let (names, hand_id) = (Some(&past.names[..]), past.id.as_deref());
            let heading = Heading { deal: past.index, players: &players, names, hand_id, ..Heading::default() };
            out.write_all(record::line(&heading, &*past.deal)?.as_bytes())?;
        }
        Ok(())
    })?;
    Ok(())
}
