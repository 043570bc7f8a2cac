//! The felt and the panel of a trick-taking game, but for its bidding.

mod maxims;
mod trick;

use crate::{CARDS_DEALT, CardMove, SEATS, TrickView};
use engine::cards::{Card, Rank, Suit, faces};
use engine::text::Text;
use engine::{Seat, text};
use felt::parts::sections::DeckChart;
use felt::parts::{Ring, short_name};
use felt::{
    Art, CardSize, Corners, Felt, Ink, Key, KeyMap, Line, Margin, Paint, Rect, Section, SpriteKey, centred, is_narrow,
    padded,
};
pub use maxims::MaximFelt;
use table::Scene;
pub use trick::{Cross, Moment, interludes, key, middle, place_trick};

pub const DEALER_WIDTH: u16 = 3;
const WIDEST_BOARD: u16 = 30;
/// Between a board and the top plate, with room for the dealer's button.
const BOARD_GAP: u16 = 3;

/// The seats, and the boards: in the far corners, or on a narrow felt under the plates.
pub fn seat_round(scene: &Scene<'_>, area: Rect) -> (Ring, Boards) {
    let mut ring = Ring::new(scene, area, CARDS_DEALT);
    if !is_narrow(area) {
        let top_plate = ring.chair(scene.viewer().left(SEATS).left(SEATS)).plate;
        return (ring, Boards::beside(top_plate, area));
    }
    let left = Rect { width: area.width / 2, height: 2, ..ring.centre };
    ring.centre = Rect { y: left.bottom(), height: ring.centre.height - left.height, ..ring.centre };
    (ring, Boards { left, right: Rect { x: area.right() - left.width, ..left }, room: left.width - 2 })
}

/// Above a plate at the side, and else to its right. A narrow felt has no room for the button.
pub fn place_dealer(felt: &mut Felt, scene: &Scene<'_>, ring: &Ring) {
    if ring.is_narrow() {
        return;
    }
    let dealer = scene.scoreboard.dealer;
    let plate = ring.chair(dealer).plate;
    let (x, y) = match scene.viewer().steps_to(dealer, scene.seats()) {
        1 => (plate.x + 2, plate.y - 1),
        3 => (plate.right() - DEALER_WIDTH - 2, plate.y - 1),
        _ => (plate.right(), plate.y + plate.height / 2),
    };
    felt.add(Rect::new(x, y, DEALER_WIDTH, 1), Art::Dealer).keyed(SpriteKey::Named("dealer"));
}

#[derive(Clone, Copy)]
pub struct Boards {
    pub left: Rect,
    pub right: Rect,
    /// For a line on one.
    pub room: u16,
}

impl Boards {
    fn beside(top_plate: Rect, area: Rect) -> Self {
        let across = (top_plate.x - area.x).saturating_sub(BOARD_GAP).min(WIDEST_BOARD);
        let inset = (top_plate.x - area.x - across).saturating_sub(BOARD_GAP).min(area.width / 40);
        let left = Rect { x: area.x + inset, width: across, ..top_plate };
        Self { left, right: Rect { x: area.right() - inset - across, ..left }, room: across.saturating_sub(2) }
    }

    /// Where the tricks that are won go.
    pub fn pile(&self) -> Rect {
        centred(self.right, CardSize::TINY.width, CardSize::TINY.height)
    }
}

pub fn board(felt: &mut Felt, area: Rect, title: &str, lines: [Line; 2]) {
    felt.add(area, Art::Box(if felt.corners == Corners::None { Paint::Slot } else { Paint::Plate }));
    let title = (area.height > 2).then(|| Line::faint(title));
    for (row, line) in area.inner(Margin::new(1, 0)).rows().zip(title.into_iter().chain(lines)) {
        felt.add(row, Art::Line(line));
    }
}

/// A seat's part in this trick, for its plate.
pub fn part_in_trick(scene: &Scene<'_>, view: &TrickView<'_, impl CardMove>, seat: Seat, moment: Moment) -> Line {
    if scene.turn == Some(seat) && !moment.is_passing() {
        return Line::plain(if view.suit_led().is_none() { "to lead" } else { "to play" });
    }
    let Some((order, laid)) = view.in_trick().enumerate().find(|(_, laid)| laid.seat == seat) else {
        let has_taken = view.suit_led().is_none() && view.last_taker() == Some(seat) && moment != Moment::Complete;
        return if has_taken { Line::new(Ink::Good, "took it") } else { Line::default() };
    };
    Line::plain(match order {
        _ if laid.card.is_some_and(|card| view.is_played_face_down(card)) => "face down",
        0 => "led",
        _ if Some(laid.suit) == view.suit_led() => "followed",
        _ if Some(laid.suit) == view.trumps() => "trumped",
        _ => "discarded",
    })
}

/// `t` shows the last trick, and `t` or Esc hides it again.
pub fn bind_last_trick<A: Copy + 'static>(
    keys: &mut KeyMap<A>,
    toggle: A,
    view: &TrickView<'_, impl CardMove>,
    is_shown: bool,
) {
    if is_shown {
        keys.unlisted(Key::Esc, toggle);
    }
    if view.last_taker().is_some() {
        keys.bind('t', toggle, if is_shown { "this trick" } else { "last trick" });
    }
}

pub fn last_trick(scene: &Scene<'_>, view: &TrickView<'_, impl CardMove>, room: u16) -> Section {
    let line = |(seat, card): (Seat, Card)| {
        let name = short_name(scene, seat, room.saturating_sub(6));
        let line = if view.last_taker() == Some(seat) {
            Line::new(Ink::Strong, name).marked(Ink::Accent, "★")
        } else {
            Line::plain(name).marked(Ink::Seat(seat.index()), "●")
        };
        line.right_in(Ink::Suit(card.suit()), card.face())
    };
    Section::new("Last trick", view.last_trick().into_iter().map(line))
}

/// A column for each seat, from the dealer. It has the latest of the rows that fit in so many lines.
pub fn by_seat(
    scene: &Scene<'_>,
    title: &str,
    rows: Vec<Vec<(Ink, Text)>>,
    room: u16,
    lines: usize,
) -> Option<Section> {
    let column = (room + 1) / SEATS as u16;
    let line = |cells: Vec<(Ink, Text)>| {
        let mut line = Line::default();
        for (index, (ink, text)) in cells.into_iter().enumerate() {
            line = line.then(ink, if index + 1 < SEATS { padded(&text, column) } else { text });
        }
        line
    };
    let name = |(index, seat)| {
        let name_room = if index + 1 < SEATS { column - 1 } else { room - column * index as u16 };
        (Ink::Faint, short_name(scene, seat, name_room).into())
    };
    let names = from_dealer(scene).enumerate().map(name).collect();
    let hidden = rows.len().saturating_sub(lines.saturating_sub(1));
    (lines >= 2).then(|| Section::new(title, [names].into_iter().chain(rows.into_iter().skip(hidden)).map(line)))
}

fn from_dealer(scene: &Scene<'_>) -> impl Iterator<Item = Seat> {
    let dealer = scene.scoreboard.dealer;
    [dealer].into_iter().chain(dealer.round(SEATS)).take(SEATS)
}

/// Each trick's winner leads to the next, which is how it is known.
pub fn earlier_tricks(
    scene: &Scene<'_>,
    view: &TrickView<'_, impl CardMove>,
    room: u16,
    lines: usize,
) -> Option<Section> {
    let tricks: Vec<_> = view.finished_tricks().collect();
    let mut rows = Vec::new();
    for pair in tricks.windows(2) {
        let taker = pair[1][0].seat;
        let cards = from_dealer(scene).filter_map(|seat| pair[0].iter().find(|played| played.seat == seat));
        let cells = cards.map(|played| match faces(played.choice.card()) {
            face if played.seat == taker => (Ink::Strong, text!("{face}★")),
            face => (Ink::Plain, face),
        });
        rows.push(cells.collect());
    }
    if rows.is_empty() { None } else { by_seat(scene, "Earlier tricks", rows, room, lines) }
}

pub fn cards_gone(view: &TrickView<'_, impl CardMove>, room: u16) -> Section {
    let chart = DeckChart {
        suits: [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs],
        ranks: Rank::all().rev().collect(),
        gone: view.gone(),
        hand: view.hand(),
        others: "still out",
    };
    Section::new("Cards gone", chart.lines(room))
}
