//! From a file to the page that replays it. The file is read first, so that its errors come before any screen.

use std::{collections::VecDeque, path::Path};

use anyhow::{Context, Result, bail, ensure};

use super::shelf::{Opening, Source};
use crate::{
    document::{Document, Kind, Records, Text},
    engine::{Carry, Cursor, Game, record},
    games::{GameId, with_game},
    table::{Album, Desk, Page, Playable, Recording, Table, Tabled},
};

/// How many games of a log are kept to each side of the one asked for.
const NEIGHBOURS: usize = 5000;

pub type Opener = Box<dyn FnOnce(&mut Desk) -> Box<dyn Page>>;

/// Sits down at a table file, and replays any other.
pub fn any_file(path: &Path, desk: &mut Desk) -> Result<Box<dyn Page>, String> {
    let in_words = |cause: anyhow::Error| format!("{cause:#}");
    match Document::open(&Path::new(".").join(path)).map_err(in_words)? {
        document if matches!(document.kind, Kind::Log | Kind::History) => {
            Ok(replay(document, None).map_err(in_words)?(desk))
        }
        _ => Source::File(path.to_owned()).open(Opening::Play, desk),
    }
}

pub fn replay(document: Document, deal: Option<u64>) -> Result<Opener> {
    match document.kind {
        Kind::Log => log(document.records(), deal),
        Kind::History | Kind::Table | Kind::Plain => {
            let text = document.text()?;
            with_game!(text.game()?, G => table_file::<G>(&text, deal.unwrap_or(0)))
        }
    }
}

fn table_file<G: Tabled>(text: &Text, deal: u64) -> Result<Opener> {
    let game = text.open::<G>()?;
    let last = game.end().deal;
    ensure!(deal <= last as u64, "{}: there is no deal {deal}: its deals are 0 to {last}", text.name);
    Ok(Box::new(move |desk| Box::new(Table::replay_match(game, deal as usize, desk))))
}

fn log(mut records: Records, deal: Option<u64>) -> Result<Opener> {
    let (mut lines, mut position) = (VecDeque::new(), 0);
    let game = loop {
        let Some((head, line)) = records.next()? else {
            bail!(
                "{}: {}",
                records.name,
                deal.map_or("it has no records".into(), |deal| format!("it has no deal {deal}"))
            );
        };
        lines.push_back(line);
        if deal.is_none_or(|deal| head.deal.unwrap_or(position) == deal) {
            break GameId::named(&head.game).context(records.place())?;
        }
        position += 1;
        lines.drain(..lines.len().saturating_sub(NEIGHBOURS));
    };
    let (page, place) = (lines.len() - 1, records.place());
    lines.extend(std::iter::from_fn(|| records.next().ok()?.map(|(_, line)| line)).take(NEIGHBOURS));
    with_game!(game, G => album(Album { pages: lines.len(), open: Box::new(move |page| log_page::<G>(&lines[page])) }, page).context(place))
}

fn log_page<G: Game>(line: &str) -> Result<Recording<G>, String> {
    let mut shown = record::read::<G>(line).map_err(|cause| format!("a record: {cause}"))?;
    shown.seek(Cursor::default());
    // A table file can start only where a match does.
    let is_fresh = shown.now().standing.carry == G::Carry::fresh(shown.rules(), shown.seats.len());
    Ok(Recording { shown, playable: if is_fresh { Playable::AsShown } else { Playable::No } })
}

fn album<G: Tabled>(album: Album<G>, page: usize) -> Result<Opener> {
    let recording = (album.open)(page).map_err(anyhow::Error::msg)?;
    Ok(Box::new(move |desk| Box::new(Table::replay(album, page, recording, desk))))
}
