//! The page of the expert's ranges: what it does here with every hand, and what it takes each other seat to hold.

use super::arrows;
use super::draw::{bands, paint_kinds, take};
use super::grid::{self, Cell, paint_of};
use crate::solving::grids::Grids;
use crate::solving::reading::{Reading, Summary, hand_text, likeliest, percent};
use engine::cards::faces;
use engine::{Seat, Seating, text};
use felt::help::HelpPage;
use felt::{
    Canvas, Context, Frame, HELP_AND_BACK, Hit, Ink, Input, Key, KeyMap, Line, Margin, Nav, Page, Paint, Rect, Surface,
    centred, wrapped,
};
use solver::{Class, Hand, Position};

/// The colours of the moves, and a gap under them.
const KEY_ROWS: u16 = 3;
const NOTES: [&str; 3] = [
    "For the seat to act, a cell's colours are the expert's moves. Without colour, 2:7 is move 2, seven times in ten.",
    "For another seat, a fuller cell is likelier, or without colour has a figure up to 100. An empty cell is seldom held.",
    "It is all read from the betting. Nobody's cards are used.",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    Cursor(isize, isize),
    /// By its place among those still in.
    Seat(usize),
    NextHand,
    Help,
    Leave,
    Quit,
}

pub struct RangesPage {
    grids: Grids,
    /// The seats still in, starting with the one to act.
    seats: Vec<(Seat, Position)>,
    shown: usize,
    cursor: Class,
    /// The hand that was picked in the cursor's cell, if any.
    hand: Option<Hand>,
}

impl RangesPage {
    pub fn new(grids: Grids) -> Self {
        let seats = grids.seats().into_iter().map(|seat| (seat, grids.position(seat))).collect();
        Self { seats, shown: 0, cursor: grids.own.map(Hand::class).unwrap_or_default(), hand: grids.own, grids }
    }

    /// The hands in the cursor's cell that share no card with the board.
    fn hands(&self) -> Vec<Hand> {
        let board = self.grids.ranges.board.iter().copied().collect();
        self.cursor.hands().filter(|hand| !hand.meets(board)).collect()
    }

    fn chosen_hand(&self) -> Option<Hand> {
        self.hand.filter(|hand| hand.class() == self.cursor).or(self.hands().first().copied())
    }

    fn keys(&self) -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        arrows(&mut keys, Action::Cursor, "hand");
        keys.bind(Key::Tab, Action::Seat((self.shown + 1) % self.seats.len()), "next seat");
        if !self.grids.ranges.board.is_empty() {
            keys.bind('n', Action::NextHand, "next suits");
        }
        keys.bind('?', Action::Help, "this help").help_only();
        keys.bind(Key::Esc, Action::Leave, "go back");
        keys.unlisted('e', Action::Leave);
        keys.bind('q', Action::Quit, "quit");
        keys
    }

    fn paint_head(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let (ranges, unit, seat) = (&self.grids.ranges, self.grids.unit, self.seats[self.shown].0);
        let board =
            if ranges.board.is_empty() { "Before the flop".into() } else { faces(ranges.board.iter().copied()) };
        let mut chips = Line::faint("Pot ").then(Ink::Strong, unit.grouped(ranges.betting.pot()));
        if let owed @ 1.. = ranges.betting.call_cost(ranges.seat()) {
            chips = chips.then(Ink::Faint, "  to call ").then(Ink::Strong, unit.grouped(owed));
        }
        canvas.line(take(&mut area, 1), &Line::plain(board).beside(chips));
        let name = Seating::whom(&self.grids.names[seat.index()]);
        let what = if self.shown == 0 {
            text!("What the expert would do for {name}")
        } else {
            text!("What it takes {name} to hold")
        };
        canvas.text(area, Ink::Accent, what);
    }

    fn paint_grid(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let position = &self.seats[self.shown].1;
        let cells = Reading::new(position, 0).cells();
        let fullest = cells.iter().flatten().map(|cell| cell.fullness).fold(0.0, f32::max);
        let cell = |summary: Summary| match likeliest(&summary.mix) {
            Some((place, share)) => {
                let tenths = if share >= 0.95 { String::new() } else { format!(":{:.0}", 10.0 * share) };
                let figure = format!("{}{tenths}", place + 1);
                Cell {
                    bands: bands(position, summary.mix),
                    fullness: summary.fullness,
                    figure,
                    is_plain_in_colour: true,
                }
            }
            None => {
                let held = f64::from(summary.fullness / fullest);
                let bands = vec![(Paint::Stay, held), (Paint::Panel, 1.0 - held)];
                Cell { bands, fullness: 1.0, figure: format!("{:.0}", 100.0 * held), is_plain_in_colour: true }
            }
        };
        let cells = Vec::from_iter(cells.into_iter().map(|summary| summary.map(cell)));
        grid::draw(canvas, area, &cells, Some(self.cursor));
    }

    fn paint_key(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let Some((_, moves)) = self.seats[self.shown].1.choice().filter(|_| self.shown == 0) else {
            let width = percent(self.grids.ranges.width(self.seats[self.shown].0).max(0.01));
            canvas.text_centred(area, Ink::Plain, format!("About {width} of all hands. A fuller cell is likelier."));
            return;
        };
        let pitch = (area.width / moves.len() as u16).min(28);
        let row = centred(area, pitch * moves.len() as u16, area.height);
        for (place, (&choice, share)) in self.grids.plan().moves.iter().zip(self.grids.frequencies()).enumerate() {
            let tile = Rect { x: row.x + place as u16 * pitch, width: pitch - 1, ..row };
            let (paint, surface) = if canvas.has_colour() {
                (paint_of(moves, place), Surface::Cloth)
            } else {
                (Paint::Button, Surface::Panel)
            };
            canvas.fill_with(tile, canvas.colour(paint), surface);
            let label = if canvas.has_colour() {
                self.grids.label(choice)
            } else {
                format!("{} {}", place + 1, self.grids.label(choice))
            };
            let share = percent(share.into()) + if tile.width >= 18 { " of the range" } else { "" };
            for (row, line) in tile.rows().zip([Line::new(Ink::Strong, label), Line::plain(share)]) {
                canvas.line_centred(row, &line);
            }
        }
    }

    fn paint_panel(&self, canvas: &mut Canvas<'_>, mut side: Rect) {
        canvas.heading(take(&mut side, 1), "Ranges");
        for (place, &(seat, _)) in self.seats.iter().enumerate() {
            let (ink, mark) = if place == self.shown { (Ink::Accent, "▸") } else { (Ink::Plain, " ") };
            let width = percent(self.grids.ranges.width(seat).max(0.01));
            let line = Line::new(ink, mark).then(ink, &self.grids.names[seat.index()]).right_in(Ink::Faint, width);
            canvas.line(take(&mut side, 1), &line.on_click(Hit::of(Action::Seat(place))));
        }
        take(&mut side, 1);
        let plan = self.grids.plan();
        if let Some(hand) = self.chosen_hand().filter(|_| self.shown == 0) {
            canvas.heading(take(&mut side, 1), hand_text(hand));
            canvas.line(take(&mut side, 1), &Line::default().right_in(Ink::Faint, "how often · chips"));
            for (place, &choice) in plan.moves.iter().enumerate() {
                let (share, value) = (plan.shares(hand)[place], self.grids.value_text(plan.values(hand)[place]));
                let ink = if share > 0.0 { Ink::Plain } else { Ink::Faint };
                let line = Line::new(ink, self.grids.label(choice))
                    .right_in(ink, format!("{} {value:>6}", percent(share.into())));
                canvas.line(take(&mut side, 1), &line);
            }
            take(&mut side, 1);
        }
        let reading = Reading::new(&self.seats[self.shown].1, 0);
        if !self.grids.ranges.board.is_empty() && side.height > 3 {
            paint_kinds(canvas, &mut side, reading, reading.kinds());
        }
        let method = wrapped([Line::faint(plan.method.sentence(self.grids.ranges.betting.street))], side.width);
        if self.shown == 0 && method.len() <= side.height.into() {
            canvas.lines(side, &method);
        }
    }
}

impl Page for RangesPage {
    fn is_wide(&self) -> bool {
        true
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Nav {
        self.cursor = input.clicked().unwrap_or(self.cursor);
        match self.keys().answer(&input) {
            Some(Action::Cursor(across, down)) => self.cursor = grid::moved(self.cursor, across, down),
            Some(Action::Seat(place)) => self.shown = place,
            Some(Action::NextHand) => {
                let hands = self.hands();
                let at = hands.iter().position(|&hand| Some(hand) == self.chosen_hand());
                self.hand = at.map(|at| hands[(at + 1) % hands.len()]);
            }
            Some(Action::Help) => {
                let lines = self.keys().help().chain([Line::default()]).chain(NOTES.map(Line::plain)).collect();
                return Nav::Push(Box::new(HelpPage::for_keys(lines)));
            }
            Some(Action::Leave) => return Nav::Back,
            Some(Action::Quit) => return Nav::Quit,
            None => {}
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        let [main, side] = frame.split();
        canvas.backdrop(main);
        canvas.fill(side, Paint::Panel);
        let mut main = main.inner(Margin::new(1, 0));
        self.paint_head(canvas, take(&mut main, 3).inner(Margin::new(1, 0)));
        let key = Rect { y: main.bottom() - KEY_ROWS, height: KEY_ROWS - 1, ..main };
        self.paint_grid(canvas, Rect { height: key.y - main.y, ..main });
        self.paint_key(canvas, key);
        self.paint_panel(canvas, side.inner(Margin::new(1, u16::from(side.height >= 30))));

        frame.title(
            canvas,
            &["Hold'em".into(), "the expert's ranges".into()],
            context.warning().as_deref(),
            HELP_AND_BACK,
        );
        let prompt = match self.chosen_hand() {
            Some(hand) => self.grids.hand_sentence(self.seats[self.shown].0, hand),
            None => text!("The board leaves no {}.", self.cursor),
        };
        frame.footer(canvas, Line::heading(prompt), &self.keys());
    }
}
