//! The other seats along the top, the four suits, and the viewer's hand.

use super::{Action, Scene, SevensControls, choices, seen_text};
use crate::{Move, Seen, words};
use engine::Seat;
use engine::cards::{Card, CardSet};
use engine::text::{Text, count};
use felt::parts::{Chair, OwnHand, Ring, other_hand, plate, table_in};
use felt::{
    Art, CardLook, CardSize, FINGER, Felt, Hit, Ink, Line, Margin, Paint, Plate, Rect, Room, centred, is_narrow, width,
};
use table::Stage;

/// The places of the 52 cards: a row for each suit.
pub struct Grid {
    area: Rect,
    size: CardSize,
    /// From one place to the next, across and down.
    pitch: (u16, u16),
}

impl Grid {
    /// With at least `gap` rows free under each suit.
    pub fn new(room: Rect, gap: u16) -> Self {
        let rows = |size: CardSize| size.height + gap.max(u16::from(size.height > 2));
        let fits = |size: &CardSize| {
            13 * (size.width + 1) <= room.width + 1 && 4 * rows(*size) <= room.height + u16::from(gap == 0)
        };
        let sizes = [CardSize::HUGE, CardSize::LARGE, CardSize::MEDIUM, CardSize::SMALL];
        let size = sizes.into_iter().find(fits).unwrap_or(CardSize::TILE);
        let pitch = ((room.width / 13).min(size.width + 2 + gap), rows(size));
        Self { area: centred(room, 12 * pitch.0 + size.width, 3 * pitch.1 + size.height + gap), size, pitch }
    }

    /// Three columns for each card, which is too few for a finger.
    fn narrow(room: Rect) -> Self {
        let size = if room.height >= 8 { CardSize::TINY } else { CardSize::CHIP };
        let pitch = (room.width / 13, size.height + u16::from(room.height >= 4 * size.height + 4));
        Self { area: centred(room, 12 * pitch.0 + size.width, 3 * pitch.1 + size.height), size, pitch }
    }

    /// Whether a column lies free between two places.
    pub fn has_gaps(&self) -> bool {
        self.pitch.0 > self.size.width
    }

    pub fn place(&self, card: Card) -> Rect {
        let row = words::SUITS.iter().take_while(|&&suit| suit != card.suit()).count() as u16;
        let column = u16::from(card.rank().pips() - 1);
        self.size.at(self.area.x + column * self.pitch.0, self.area.y + row * self.pitch.1)
    }
}

/// Where the seats sit, and what is left between them.
struct Seating {
    /// By seat.
    chairs: Vec<Chair>,
    hand_size: CardSize,
    grid: Grid,
    banner: Rect,
}

impl Seating {
    fn narrow(scene: &Scene<'_>, area: Rect) -> Self {
        let ring = Ring::new(scene, area, 52_usize.div_ceil(scene.seats()));
        Self {
            chairs: scene.all_seats().map(|seat| ring.chair(seat)).collect(),
            hand_size: ring.hand_size,
            grid: Grid::narrow(ring.centre),
            banner: ring.banner(scene.view.hand_size(scene.viewer())),
        }
    }

    fn wide(scene: &Scene<'_>, area: Rect) -> Self {
        let is_roomy = area.height >= 30;
        let inner = area.inner(Margin::new(if is_roomy { 3 } else { 0 }, 0));
        let plate_rows = if is_roomy || scene.seats() > 5 { 3 } else { 2 };
        let seats =
            Rect { height: plate_rows + if area.height >= 52 { 5 } else { 2 + u16::from(area.height >= 36) }, ..inner };
        let hand_size = OwnHand::card_size(area, 52_usize.div_ceil(scene.seats()));
        let own_hand = OwnHand::area(area, hand_size);
        let own_rows = if area.height >= 46 { 3 } else { 1 };
        let own_plate = Rect::new(inner.x, own_hand.y - own_rows, (area.width / 4).clamp(18, 24), own_rows);
        let chair = |seat: Seat| match scene.viewer().steps_to(seat, scene.seats()) {
            0 => Chair { plate: own_plate, hand: own_hand },
            steps => {
                let others = scene.seats() as u16 - 1;
                let x = seats.x + (steps as u16 - 1) * seats.width / others;
                let slot = Rect::new(x, seats.y + plate_rows, seats.width / others, seats.height - plate_rows);
                let plate = centred(slot, (slot.width - u16::from(slot.width > 8)).min(24), 1);
                Chair {
                    plate: Rect { y: seats.y, height: plate_rows, ..plate },
                    hand: Rect { width: slot.width - 1, ..slot },
                }
            }
        };
        let end = if scene.view.hand_size(scene.viewer()) == 0 { own_hand.bottom() } else { own_hand.y + 1 };
        let start = own_plate.right() + 1;
        let across = if is_roomy { inner.width - 2 * (start - inner.x) } else { inner.right() - start };
        Self {
            chairs: scene.all_seats().map(chair).collect(),
            hand_size,
            grid: Grid::new(Rect { y: seats.bottom(), height: own_plate.y - seats.bottom(), ..inner }, 0),
            banner: Rect::new(start, own_plate.y, across, end - own_plate.y),
        }
    }

    /// Where a seat's cards come from.
    fn reach(&self, seat: Seat) -> Rect {
        let Chair { plate, hand } = self.chairs[seat.index()];
        centred(if hand.is_empty() { plate } else { hand }, CardSize::SMALL.width, CardSize::SMALL.height)
    }
}

pub fn lay_out(controls: &SevensControls, scene: &Scene<'_>, room: Room<'_>) -> Felt {
    let seating =
        if is_narrow(room.area) { Seating::narrow(scene, room.area) } else { Seating::wide(scene, room.area) };
    let mut felt = Felt { dealer: seating.reach(scene.standing.dealer), banner: seating.banner, ..table_in(room.area) };
    place_suits(&mut felt, scene, &seating.grid, |seat| seating.reach(seat));
    for (seat, chair) in scene.all_seats().zip(&seating.chairs) {
        felt.add(chair.plate, plate(scene, seat, chair.plate, plate_lines(scene, seat, chair.plate)).into());
        if seat != scene.viewer() {
            other_hand(&mut felt, scene, seat, scene.view.hand_size(seat), chair.hand);
        }
    }
    let mut hand = OwnHand::of(scene, scene.view.hand_size(scene.viewer()));
    if scene.is_acting() {
        let cursor = controls.cursor.card();
        hand = OwnHand { playable: Some(choices(&scene.view)), picked: cursor.into_iter().collect(), cursor, ..hand };
    }
    hand.place(&mut felt, scene, room, seating.hand_size, |card| Hit::of(Action::Card(card)));
    felt
}

fn plate_lines(scene: &Scene<'_>, seat: Seat, area: Rect) -> Vec<Line> {
    let view = &scene.view;
    let (held, closed, room) = (view.hand_size(seat), view.closed_count(seat), Plate::room(area.width));
    // Beside a seat that is to act, its last move would read as the one to make.
    let last_move = view.moves().rev().find(|&(mover, _)| mover == seat && scene.turn != Some(seat));
    let is_newest = last_move.is_some() && last_move == view.moves().next_back();
    let (ink, status) = match scene.outcome().filter(|_| scene.stage == Stage::Sheet) {
        Some(outcome) => (
            if outcome.winners.contains(seat) { Ink::Good } else { Ink::Bad },
            words::points(scene, outcome.scores[seat]).into(),
        ),
        None => (
            if is_newest { Ink::Accent } else { Ink::Faint },
            match last_move {
                Some((_, Seen::Move(Move::Close(_)))) if area.height == 2 || room < 10 => seen_text(Seen::Closed),
                _ => last_move.map_or(Text::default(), |(_, seen)| seen_text(seen)),
            },
        ),
    };
    let mut wordings = match (held, closed) {
        (_, 0) => vec![count(held, "card")],
        (0, _) => vec![format!("{closed} closed")],
        _ => vec![
            format!("{}, {closed} closed", count(held, "card")),
            format!("{held} + {closed} closed"),
            count(held, "card"),
        ],
    };
    wordings.push(format!("{held} left"));
    let room = room.saturating_sub(if area.height == 2 && !status.is_empty() { width(&status) + 1 } else { 0 });
    let cards = wordings.into_iter().find(|words| width(words) <= room).unwrap_or_else(|| held.to_string());
    let cards = Line::new(if held == 1 { Ink::Bad } else { Ink::Plain }, cards);
    match area.height {
        1 if status.is_empty() && closed > 0 => vec![Line::plain(format!("{closed} closed"))],
        1 => vec![Line::new(ink, status)],
        2 => vec![cards.right_in(ink, status)],
        _ => vec![cards, Line::new(ink, status)],
    }
}

fn place_suits(felt: &mut Felt, scene: &Scene<'_>, grid: &Grid, reach: impl Fn(Seat) -> Rect) {
    let view = &scene.view;
    for card in CardSet::DECK - view.laid() {
        let place = grid.place(card);
        if !view.open_cards().contains(card) {
            felt.caption(centred(place, place.width, 1), Line::new(Ink::Rule, "·"));
            continue;
        }
        let is_ours = scene.is_acting() && view.playable().contains(card);
        let label = Line::new(Ink::Paint(if is_ours { Paint::ClothAccent } else { Paint::ClothFaint }), card.face());
        if place.width < FINGER.0 {
            felt.caption(Rect { height: 1, ..place }, label);
        } else {
            felt.add(place, Art::Slot(label)).on_click(Hit::of(Action::Place(card)));
        }
    }
    let laid: Vec<(Seat, Card)> = view
        .moves()
        .filter_map(|(seat, seen)| if let Seen::Move(Move::Lay(card)) = seen { Some((seat, card)) } else { None })
        .collect();
    for (index, &(seat, card)) in laid.iter().enumerate() {
        felt.card(grid.place(card), card, CardLook::lit_if(index + 1 == laid.len())).comes_from(reach(seat));
    }
}
