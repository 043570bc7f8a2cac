//! What a game gives the table, and what it is given.

use super::{Afterword, Question, Sheet, SheetRow};
use crate::{
    cards::{Card, CardSet},
    engine::{Cursor, Eye, Game, Match, Outcome, Player, Seat, SeatSet, Seating, Standing},
    text::{list, signed},
    ui::{Canvas, Ink, KeyMap, Line, Plate, Rect},
};

/// A game with a screen.
pub trait Tabled: Game {
    type Screen: Screen<Self>;
}

pub trait Screen<G: Game>: Default {
    type Action: Copy;

    /// The rules in words. Its first six lines are the introduction; see the `guide` module for the rest.
    const GUIDE: &'static str;
    /// What a look at every card adds to the score sheet, where the game has a solver.
    const AFTERWORD: Option<Afterword<G>>;

    /// The position, or who looks at it, has changed.
    fn arrive(&mut self, scene: &Scene<'_, G>);
    /// Readies a move, so that Enter plays it.
    fn select(&mut self, scene: &Scene<'_, G>, choice: G::Move);
    fn keys(&self, scene: &Scene<'_, G>) -> KeyMap<Self::Action>;
    fn act(&mut self, scene: &Scene<'_, G>, action: Self::Action) -> Request<G>;
    /// A click on a spot that [`Screen::felt`] numbered, while the viewer is to act.
    fn click(&mut self, scene: &Scene<'_, G>, spot: usize) -> Request<G>;

    /// What follows the game's name in the title line.
    fn title(scene: &Scene<'_, G>) -> String;
    /// What the viewer can do, on its turn.
    fn prompt(&self, scene: &Scene<'_, G>) -> String;
    /// Completes "Ayu will …" for the seat to act.
    fn phrase(scene: &Scene<'_, G>, choice: G::Move) -> String;
    fn felt(&self, scene: &Scene<'_, G>, canvas: &mut Canvas<'_>, felt: Rect);
    /// The lines are wrapped to the room's width, and cut at its height.
    fn panel(&self, scene: &Scene<'_, G>, room: Rect) -> Panel;
    /// The rows of the side panel that it keeps when a bot's reasons need room.
    fn panel_rows(seats: u16) -> u16;
    /// How many beats of the bots' pace this position takes to read.
    fn beats(scene: &Scene<'_, G>) -> u32;
    fn ending(scene: &Scene<'_, G>, outcome: &Outcome) -> Ending;
}

/// What a screen asks of the table.
pub enum Request<G: Game> {
    Nothing,
    Play(G::Move),
    /// Says why a key did nothing.
    Refuse(String),
    /// Has a question about the whole deal answered, off the event loop.
    Ask(Question<G>),
}

pub struct Panel {
    pub title: String,
    pub lines: Vec<Line>,
}

/// How a finished deal is shown.
pub struct Ending {
    /// The result in a sentence, for the prompt.
    pub summary: String,
    /// Without one, the felt itself shows the result. The last deal of a match always has one.
    pub sheet: Option<Sheet>,
    /// Whether the next deal follows without a key.
    pub moves_on: bool,
    /// Whether a human still has a part in the match. If none has, the table does not wait for a key.
    pub is_attended: bool,
}

impl Ending {
    pub fn on_sheet(summary: String, sheet: Sheet) -> Self {
        Self { summary, sheet: Some(sheet), moves_on: false, is_attended: true }
    }
}

/// All that a screen may see: a view, and what the whole table knows.
pub struct Scene<'a, G: Game> {
    pub view: G::View<'a>,
    pub eye: Eye,
    pub rules: &'a G::Rules,
    /// Before this deal.
    pub standing: &'a Standing<G>,
    pub turn: Option<Seat>,
    /// Whether the viewer is a human who may move now.
    pub is_acting: bool,
    /// Whether humans are playing, and not watching or replaying.
    pub is_seated: bool,
    /// The move about to be made, for somebody who is watching.
    pub intent: Option<G::Move>,
    game: &'a Match<G>,
}

impl<'a, G: Game> Scene<'a, G> {
    pub(super) fn new(game: &'a Match<G>, eye: Eye, is_seated: bool, is_acting: bool, intent: Option<G::Move>) -> Self {
        let deal = game.now();
        Self {
            view: deal.view(eye),
            eye,
            rules: &deal.rules,
            standing: &deal.standing,
            turn: deal.turn(),
            is_acting,
            is_seated,
            intent,
            game,
        }
    }

    pub fn viewer(&self) -> Seat {
        self.eye.seat
    }

    pub fn seats(&self) -> usize {
        self.game.seats.len()
    }

    /// The other seats, clockwise from the viewer's left.
    pub fn others(&self) -> impl Iterator<Item = Seat> + use<G> {
        self.viewer().round(self.seats()).take(self.seats() - 1)
    }

    pub fn cursor(&self) -> Cursor {
        self.game.cursor()
    }

    pub fn humans(&self) -> SeatSet {
        self.game.humans()
    }

    pub fn is_match_over(&self) -> bool {
        self.game.champions().is_some()
    }

    /// With this deal counted, if it is over.
    pub fn latest_standing(&self) -> Standing<G> {
        self.game.now().standing_after().unwrap_or_else(|| self.standing.clone())
    }

    /// A deal of this match as far as it has been played, through the same eye.
    pub fn view_of(&self, deal: usize) -> G::View<'a> {
        if deal < self.cursor().deal { self.game.deals()[deal].view(self.eye) } else { self.game.now().view(self.eye) }
    }

    pub fn name(&self, seat: Seat) -> &'a str {
        &self.game.seats[seat.index()].name
    }

    pub fn player(&self, seat: Seat) -> &'a Player {
        self.game.player(seat)
    }

    /// `Ayu wins`, `You win`, `Ayu and Budi win`.
    pub fn they(&self, seats: SeatSet, verb: &str) -> String {
        let names = list(seats.iter().map(|seat| self.name(seat)), "and");
        format!("{names} {verb}{}", if seats.has_several() || names == Seating::YOU { "" } else { "s" })
    }

    pub fn says(&self, seat: Seat, verb: &str) -> String {
        self.they(SeatSet::of(seat), verb)
    }

    /// `Your turn`, or with several humans, `Ayu's turn`.
    pub fn your_turn(&self) -> String {
        if self.humans().has_several() { format!("{}'s turn", self.name(self.viewer())) } else { "Your turn".into() }
    }

    /// `deal 2 of 4`.
    pub fn deal_of(&self, rounds: u64) -> String {
        let deal = self.standing.deals_played + 1;
        if rounds > 1 { format!("deal {deal} of {rounds}") } else { format!("deal {deal}") }
    }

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
        Seat::all(self.seats()).map(|seat| Line::new(ink(seat), self.name(seat)).right(write(totals[seat]))).collect()
    }

    /// A row for each seat, with its score for the deal and its total.
    pub fn sheet(&self, outcome: &Outcome, cards_left: impl Fn(Seat) -> Vec<Card>) -> Sheet {
        let totals = self.latest_standing().totals;
        let row = |seat| SheetRow {
            name: self.name(seat).to_owned(),
            cards: cards_left(seat),
            figures: [signed(outcome.scores[seat]), signed(totals[seat])],
            has_won: outcome.winners.contains(seat),
        };
        Sheet { columns: ["deal", "total"], rows: Seat::all(self.seats()).map(row).collect(), notes: Vec::new() }
    }

    /// The cards of the move about to be made, if this seat is the one to make it.
    pub fn intended_by(&self, seat: Seat, cards: impl Fn(G::Move) -> CardSet) -> CardSet {
        self.intent.filter(|_| self.turn == Some(seat)).map(cards).unwrap_or_default()
    }
}
