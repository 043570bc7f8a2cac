//! A table and one client of it, as a page.

use std::time::Instant;

use super::client::Client;
use super::{Context, Nav, Page};
use crate::ScreenGame;
use crate::ui::{Canvas, Frame, Input};
use table::{ClientId, SharedTable, Table, Wording};

pub struct TablePage {
    table: SharedTable,
    id: ClientId,
    client: Client,
}

impl TablePage {
    /// A local game, whose only client this is.
    pub fn new(game: &'static dyn ScreenGame, mut table: Table, context: &mut Context) -> Self {
        let id = table.join_all(Wording::Symbols, context.preferences.pace(), context.now);
        Self::at(game, SharedTable::new(table), id, context)
    }

    /// For a client that has joined already.
    pub fn at(game: &'static dyn ScreenGame, table: SharedTable, id: ClientId, context: &mut Context) -> Self {
        let client = Client::new(game, &mut table.lock().link(id, context.now), context);
        Self { table, id, client }
    }

    /// Whether the next letter is spoken for, by something that lies over the table or by words being typed.
    pub fn is_busy(&self) -> bool {
        self.client.overlay.is_some() || self.client.is_amid_words(Instant::now())
    }
}

impl Page for TablePage {
    fn input(&mut self, input: Input, context: &mut Context) -> Nav {
        self.client.input(input, &mut self.table.lock().link(self.id, context.now), context)
    }

    fn tick(&mut self, context: &mut Context) {
        let mut table = self.table.lock();
        self.client.keep_time(&mut table.link(self.id, context.now), context);
        // A hosted table keeps its own time.
        if !table.is_hosted() {
            table.tick(context.now);
        }
        self.client.tick(&mut table.link(self.id, context.now), context);
        context.lines_to_share.extend(table.scene(self.id).line_to_share());
    }

    fn deadline(&self) -> Option<Instant> {
        let table = self.table.lock();
        let own = match table.is_hosted() {
            true => super::people::countdown(&table.scene(self.id), Instant::now()).map(|(_, next)| next),
            false => table.deadline(),
        };
        own.into_iter().chain(self.client.deadline()).min()
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        self.client.draw(&self.table.lock().scene(self.id), canvas, frame, context);
    }
}
