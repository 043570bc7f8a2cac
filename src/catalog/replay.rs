//! From a file to the table that replays it. The file is read first, so that its errors come before any screen.

use std::collections::VecDeque;

use anyhow::{Context, Result, bail, ensure};

use super::{Opener, origin};
use crate::games;
use crate::games::GameId;
use engine::Cursor;
use shell::{Document, Kind, Records, TextFile};
use table::{Playlist, Recording, Table, Takeover};

/// How many games of a log are kept to each side of the one asked for.
const NEIGHBOURS: usize = 5000;

pub fn replay(document: Document, deal: Option<u64>) -> Result<Opener> {
    match document.kind {
        Kind::Log => log(document.records(), deal),
        Kind::History => {
            let (histories, name) = (games::histories()?, document.name.clone());
            opener(games::whole(histories.game()), histories.playlist(document.text()?, deal)?).context(name)
        }
        Kind::Plain => {
            let histories = games::histories()?;
            opener(games::whole(histories.game()), histories.call(&document.text()?)?)
        }
        Kind::Table | Kind::Empty => {
            let text = document.table_text()?;
            let game = games::of_file(&text)?;
            table_file(game, text, deal.unwrap_or(0))
        }
    }
}

fn table_file(game: GameId, text: TextFile, deal: u64) -> Result<Opener> {
    let opened = text.open_past(game)?;
    let last = opened.end().deal;
    ensure!(deal <= last as u64, "{}: there is no deal {deal}: its deals are 0 to {last}", text.name);
    Ok(Box::new(move |services| {
        Table::replay(game, opened, deal as usize, origin(game, &text, services), services).into()
    }))
}

fn log(mut records: Records, deal: Option<u64>) -> Result<Opener> {
    let (mut lines, mut position) = (VecDeque::new(), 0);
    let game = loop {
        let Some((head, line)) = records.next_record()? else {
            bail!(
                "{}: {}",
                records.name,
                deal.map_or("it has no records".into(), |deal| format!("it has no deal {deal}"))
            );
        };
        lines.push_back(line);
        if deal.is_none_or(|deal| head.deal.unwrap_or(position) == deal) {
            break games::named(&head.game).context(records.place())?;
        }
        position += 1;
        lines.drain(..lines.len().saturating_sub(NEIGHBOURS));
    };
    let (page, place) = (lines.len() - 1, records.place());
    lines.extend(std::iter::from_fn(|| records.next_record().ok()?.map(|(_, line)| line)).take(NEIGHBOURS));
    opener(game, Playlist { len: lines.len(), at: page, open: Box::new(move |page| log_page(game, &lines[page])) })
        .context(place)
}

fn log_page(game: GameId, line: &str) -> Result<Recording, String> {
    let mut shown = game.read_record(line).map_err(|cause| format!("a record: {cause}"))?;
    shown.seek(Cursor::default());
    // A table file can start only where a match does.
    let is_fresh = shown.now().starts_afresh();
    Ok(Recording { shown, takeover: if is_fresh { Takeover::AsShown } else { Takeover::Impossible } })
}

fn opener(game: GameId, playlist: Playlist) -> Result<Opener> {
    let first = (playlist.open)(playlist.at).map_err(anyhow::Error::msg)?;
    Ok(Box::new(move |services| Table::replay_each(game, playlist, first, services).into()))
}
