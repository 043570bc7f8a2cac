//! From a file to the table that replays it. The file is read first, so that its errors come before any screen.

use std::collections::VecDeque;

use anyhow::{Context, Result, bail, ensure};

use super::{Opener, origin};
use crate::{
    document::{Document, Kind, Records, Text},
    engine::{Carry, Cursor, Game, record},
    games::{
        Complete, GameId,
        holdem::phh::{self, Unit},
        with_game,
    },
    table::{Playlist, Recording, Table, Takeover},
};

/// How many games of a log are kept to each side of the one asked for.
const NEIGHBOURS: usize = 5000;

pub fn replay(document: Document, deal: Option<u64>) -> Result<Opener> {
    match document.kind {
        Kind::Log => log(document.records(), deal),
        Kind::History => history(document.text()?, deal),
        Kind::Table | Kind::Plain | Kind::Empty => {
            let text = document.table_text()?;
            with_game!(text.game()?, G => table_file::<G>(text, deal.unwrap_or(0)))
        }
    }
}

fn table_file<G: Complete>(text: Text, deal: u64) -> Result<Opener> {
    let opened = text.open_past::<G>()?;
    let last = opened.end().deal;
    ensure!(deal <= last as u64, "{}: there is no deal {deal}: its deals are 0 to {last}", text.name);
    Ok(Box::new(move |services| Box::new(Table::replay(opened, deal as usize, origin(&text, services), services))))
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
    with_game!(game, G => opener(Playlist { len: lines.len(), at: page, open: Box::new(move |page| log_page::<G>(&lines[page])) }).context(place))
}

fn log_page<G: Game>(line: &str) -> Result<Recording<G>, String> {
    let mut shown = record::read::<G>(line).map_err(|cause| format!("a record: {cause}"))?;
    shown.seek(Cursor::default());
    // A table file can start only where a match does.
    let is_fresh = shown.now().standing.carry == G::Carry::fresh(shown.rules(), shown.seats.len());
    Ok(Recording { shown, takeover: if is_fresh { Takeover::AsShown } else { Takeover::Impossible } })
}

/// With no deal asked for, it starts at the first hand that can be read.
fn history(Text { name, text, .. }: Text, deal: Option<u64>) -> Result<Opener> {
    let entries = phh::split(&text);
    let pages = entries.len();
    ensure!(pages > 0, "{name}: it has no hands");
    ensure!(
        deal.is_none_or(|deal| deal < pages as u64),
        "{name}: there is no such deal: its hands are 0 to {}",
        pages - 1
    );
    let open = move |page: usize| {
        let mut hand = entries[page]
            .read(&text, Unit::WHOLE)
            .map_err(|reason| format!("hand {}: {reason}", entries[page].number))?;
        let takeover = hand.at_a_table().map_or(Takeover::Impossible, |game| Takeover::As(Box::new(game)));
        hand.deal.standing.deals_played = page;
        let mut shown = hand.to_match();
        shown.seek(Cursor::default());
        Ok(Recording { shown, takeover })
    };
    let page = deal.map(|deal| deal as usize).or_else(|| (0..pages).find(|&page| open(page).is_ok()));
    opener(Playlist { len: pages, at: page.unwrap_or(0), open: Box::new(open) }).context(name)
}

fn opener<G: Complete>(playlist: Playlist<G>) -> Result<Opener> {
    let first = (playlist.open)(playlist.at).map_err(anyhow::Error::msg)?;
    Ok(Box::new(move |services| Box::new(Table::replay_each(playlist, first, services))))
}
