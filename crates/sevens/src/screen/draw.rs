//! The other seats along the top, the four suits, and the viewer's hand.

use super::{Action, Scene, SevensControls, choices, seen_text};
use crate::{Move, Seen, words};
use engine::Seat;
use engine::cards::{Card, CardSet};
use engine::text::{Text, count};
use felt::parts::{OwnHand, other_hand, plate, table_in};
use felt::{Art, CardLook, CardSize, Felt, Hit, Ink, Line, Margin, Paint, Plate, Rect, Room, centred, width};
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

pub fn lay_out(controls: &SevensControls, scene: &Scene<'_>, room: Room<'_>) -> Felt {
    let area = room.area;
    let is_roomy = area.height >= 30;
    let inner = area.inner(Margin::new(if is_roomy { 3 } else { 0 }, 0));
    let mut felt = table_in(area);

    let plate_rows = if is_roomy || scene.seats() > 5 { 3 } else { 2 };
    let seats =
        Rect { height: plate_rows + if area.height >= 52 { 5 } else { 2 + u16::from(area.height >= 36) }, ..inner };
    let hand_size = OwnHand::card_size(area, 52_usize.div_ceil(scene.seats()));
    let own_hand = OwnHand::area(area, hand_size);
    let own_rows = if area.height >= 46 { 3 } else { 1 };
    let own_plate = Rect::new(inner.x, own_hand.y - own_rows, (area.width / 4).clamp(18, 24), own_rows);
    let hand_of = |seat: Seat| match scene.viewer().steps_to(seat, scene.seats()) {
        0 => own_hand,
        steps => {
            let others = scene.seats() as u16 - 1;
            let x = seats.x + (steps as u16 - 1) * seats.width / others;
            Rect::new(x, seats.y + plate_rows, seats.width / others, seats.height - plate_rows)
        }
    };
    let reach = |seat| centred(hand_of(seat), CardSize::SMALL.width, CardSize::SMALL.height);
    felt = Felt { dealer: reach(scene.standing.dealer), ..felt };

    let between = Rect { y: seats.bottom(), height: own_plate.y - seats.bottom(), ..inner };
    place_suits(&mut felt, scene, &Grid::new(between, 0), reach);
    for seat in scene.others() {
        let hand = hand_of(seat);
        let plate_area = Rect {
            y: seats.y,
            height: plate_rows,
            ..centred(hand, (hand.width - u16::from(hand.width > 8)).min(24), 1)
        };
        felt.add(plate_area, plate(scene, seat, plate_area, plate_lines(scene, seat, plate_area)).into());
        other_hand(&mut felt, scene, seat, scene.view.hand_size(seat), Rect { width: hand.width - 1, ..hand });
    }
    felt.add(own_plate, plate(scene, scene.viewer(), own_plate, plate_lines(scene, scene.viewer(), own_plate)).into());

    let mut hand = OwnHand::of(scene, scene.view.hand_size(scene.viewer()));
    if scene.is_acting() {
        let cursor = controls.cursor.card();
        hand = OwnHand { playable: Some(choices(&scene.view)), picked: cursor.into_iter().collect(), cursor, ..hand };
    }
    hand.place(&mut felt, scene, room, hand_size, |card| Hit::of(Action::Card(card)));
    let banner_end = if scene.view.hand_size(scene.viewer()) == 0 { own_hand.bottom() } else { own_hand.y + 1 };
    let banner_start = own_plate.right() + 1;
    let banner_width = if is_roomy { inner.width - 2 * (banner_start - inner.x) } else { inner.right() - banner_start };
    felt.banner = Rect::new(banner_start, own_plate.y, banner_width, banner_end - own_plate.y);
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
        felt.add(place, Art::Slot(label)).on_click(Hit::of(Action::Place(card)));
    }
    let laid: Vec<(Seat, Card)> = view
        .moves()
        .filter_map(|(seat, seen)| if let Seen::Move(Move::Lay(card)) = seen { Some((seat, card)) } else { None })
        .collect();
    for (index, &(seat, card)) in laid.iter().enumerate() {
        felt.card(grid.place(card), card, CardLook::lit_if(index + 1 == laid.len())).comes_from(reach(seat));
    }
}
