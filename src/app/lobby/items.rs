//! What can be chosen on the front page, and moving among it.

use super::{Lobby, Offer};
use crate::app::list::Listed;
use crate::catalog::Entry;
use crate::games;
use crate::games::GameId;
use crate::stats::words::today;
use engine::lists::step_round;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Continue,
    List(Listed),
    OpenFile,
    Settings,
    Game(GameId),
    Offer(GameId, Offer),
    /// One of the latest tables, by its place among them.
    Latest(usize),
}

/// Of tiles.
pub const NARROW_COLUMNS: usize = 2;

/// The buttons at the foot of the page, each with its label and what the prompt says of it.
pub const BUTTONS: [(Item, &str, &str); 5] = [
    (Item::List(Listed::Setups), "Setups", "Ready-made tables, and your own."),
    (
        Item::List(Listed::Examples),
        "How the bots think",
        "Greedy, breadth-first search, branch and bound and the tracker, step by step.",
    ),
    (Item::List(Listed::Tables), "Your tables", "Tables to go on with, and finished matches to replay."),
    (
        Item::OpenFile,
        "Open a file",
        "A table file, an arena log, a poker hand history or a folder of them, by its path.",
    ),
    (Item::Settings, "Settings", "Your name, the theme, motion, the pace and more."),
];

impl Lobby {
    /// As they lie on the page, from the top.
    fn rows(&self) -> Vec<Vec<Item>> {
        let game = self.game_on_offer();
        let tiles = Vec::from_iter(games::all().into_iter().map(Item::Game));
        let mut rows = Vec::from_iter(self.entry(Item::Continue).map(|_| vec![Item::Continue]));
        if self.is_narrow {
            rows.extend(tiles.chunks(NARROW_COLUMNS).map(<[Item]>::to_vec));
        } else {
            rows.extend([tiles, Offer::of(game).into_iter().map(|offer| Item::Offer(game, offer)).collect()]);
        }
        rows.extend((0..self.latest_shown.min(self.files.catalog.tables.len())).map(|place| vec![Item::Latest(place)]));
        rows.push(BUTTONS.map(|(item, ..)| item).into());
        rows
    }

    /// The game that the buttons under the tiles are for.
    pub(super) fn game_on_offer(&self) -> GameId {
        match self.moved_to {
            Some(Item::Game(game) | Item::Offer(game, _)) => game,
            _ => self.game_of(Item::Continue).unwrap_or_else(|| self.own_game()),
        }
    }

    fn game_of(&self, table: Item) -> Option<GameId> {
        Some(self.entry(table)?.summary.as_ref().ok()?.game)
    }

    /// The one that was played last.
    fn own_game(&self) -> GameId {
        self.game_of(Item::Latest(0)).unwrap_or(games::all()[0])
    }

    pub(super) fn is_daily_done(&self, game: GameId) -> bool {
        self.files.catalog.dailies(game).get(&today()).is_some_and(Option::is_some)
    }

    pub(super) fn items(&self) -> Vec<Item> {
        self.rows().concat()
    }

    pub(super) fn cursor(&self) -> Item {
        match self.moved_to {
            Some(item) if self.items().contains(&item) => item,
            _ if self.entry(Item::Continue).is_some() => Item::Continue,
            _ => Item::Game(self.own_game()),
        }
    }

    pub(super) fn entry(&self, item: Item) -> Option<&Entry> {
        match item {
            Item::Continue => self.files.catalog.latest_unfinished(),
            Item::Latest(place) => self.files.catalog.tables.get(place).map(AsRef::as_ref),
            _ => None,
        }
    }

    pub(super) fn step(&mut self, steps: isize) {
        let items = self.items();
        let at = items.iter().position(|&item| item == self.cursor()).unwrap_or(0);
        self.moved_to = Some(items[at.saturating_add_signed(steps).min(items.len() - 1)]);
    }

    /// Round the ends, so that the foot of the page is one step from the top.
    pub(super) fn step_row(&mut self, steps: isize) {
        let (rows, cursor) = (self.rows(), self.cursor());
        for (number, row) in rows.iter().enumerate() {
            if let Some(column) = row.iter().position(|&item| item == cursor) {
                let next = &rows[step_round(number, steps, rows.len())];
                self.moved_to = Some(match (cursor, next[column.min(next.len() - 1)]) {
                    (Item::Offer(..) | Item::Continue, Item::Game(_)) => Item::Game(self.game_on_offer()),
                    (Item::Game(_), Item::Offer(..)) => next[0],
                    (_, item) => item,
                });
            }
        }
    }
}
