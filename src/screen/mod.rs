//! The full-screen client of a table, and what a game gives it: its controls, its felt and its panel.

mod client;
mod keys;
mod overlay;
mod page;
mod paint;
mod panel;
mod review;
mod sheet;

pub use client::TablePage;
pub use page::{Context, Nav, Page};

use crate::{
    engine::{Game, Player, Seat},
    table::{Scene, Tabled},
    ui::{Canvas, Ink, KeyMap, Line, Plate, Rect},
};

/// How a game is drawn.
pub trait Screen: Tabled {
    type Controls: Controls<Self>;

    fn felt(controls: &Self::Controls, scene: &Scene<'_, Self>, canvas: &mut Canvas<'_>, felt: Rect);

    /// The lines are wrapped to the room's width, and cut at its height.
    fn panel(controls: &Self::Controls, scene: &Scene<'_, Self>, room: Rect) -> Panel;

    /// The rows of the side panel that it keeps when a bot's reasons need room.
    fn panel_rows(seats: u16) -> u16;
}

/// A game's own keys and clicks, and what they have readied.
pub trait Controls<G: Tabled>: Default {
    type Action: Copy;

    /// The position, or who looks at it, has changed.
    fn arrive(&mut self, scene: &Scene<'_, G>);

    /// Readies a move, so that Enter plays it.
    fn select(&mut self, scene: &Scene<'_, G>, choice: G::Move);

    fn keys(&self, scene: &Scene<'_, G>) -> KeyMap<Self::Action>;

    fn act(&mut self, scene: &Scene<'_, G>, action: Self::Action) -> Request<G>;

    /// A click on a spot that [`Screen::felt`] numbered, while the viewer is to act.
    fn click(&mut self, scene: &Scene<'_, G>, spot: usize) -> Request<G>;

    /// The second half of a double click, on the spot that the first half was on.
    fn click_again(&mut self, _scene: &Scene<'_, G>, _spot: usize) -> Request<G> {
        Request::Nothing
    }

    /// What has been readied, where that says more than the table's own status.
    fn prompt(&self, _scene: &Scene<'_, G>) -> Option<String> {
        None
    }
}

/// What a game's controls ask of the table.
pub enum Request<G: Game> {
    Nothing,
    Play(G::Move),
    /// Says why a key did nothing.
    Refuse(String),
    AskSolver,
}

pub struct Panel {
    pub title: String,
    pub lines: Vec<Line>,
}

impl<G: Game> Scene<'_, G> {
    pub fn plate(&self, seat: Seat, lines: Vec<Line>) -> Plate {
        let strategy = match self.player(seat) {
            Player::Human => String::new(),
            player if player.sees_everything::<G>() => format!("{player}, sees every card"),
            player => player.to_string(),
        };
        Plate { name: self.name(seat).to_owned(), strategy, lines, is_acting: self.turn == Some(seat), is_out: false }
    }

    /// A line for each seat's total so far.
    pub fn totals(&self, write: impl Fn(i64) -> String) -> Vec<Line> {
        let totals = self.latest_standing().totals;
        let ink = |seat| if seat == self.viewer() { Ink::Strong } else { Ink::Plain };
        self.all_seats().map(|seat| Line::new(ink(seat), self.name(seat)).right(write(totals[seat]))).collect()
    }
}
