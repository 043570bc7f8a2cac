//! The trick: a cross in the middle while it is played, and a row by its winner afterwards.

use engine::Seat;
use engine::cards::Card;
use felt::Art;
use felt::CardLook;
use felt::CardSize;
use felt::Felt;
use felt::Ink;
use felt::Line;
use felt::Rect;
use felt::SpriteKey;
use felt::centred;
use felt::parts::Ring;
use felt::parts::short_name;

use super::Scene;
use crate::SEATS;

/// What the middle of the table shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    InPlay,
    /// The last trick, with its trumps still face down.
    Complete,
    TurnedUp,
    /// The last trick, by its winner.
    Gathered,
    /// The last trick as it was played, which the viewer has asked for.
    Recalled,
}

impl Moment {
    /// Whether it is only seen on the way to the still picture.
    pub fn is_passing(self) -> bool {
        matches!(self, Self::Complete | Self::TurnedUp)
    }
}

/// The last finished trick, from its lead.
pub fn last(scene: &Scene<'_>) -> Vec<(Seat, Card)> {
    let trick = scene.view.finished_tricks().next_back().into_iter().flatten();
    trick.filter_map(|played| Some((played.seat, played.choice.card()?))).collect()
}

pub fn is_played_face_down(scene: &Scene<'_>, card: Card) -> bool {
    scene.rules.face_down && Some(card.suit()) == scene.view.trumps()
}

/// A card from a hand in sight flies from its place there. Any other is known only by its seat and its trick.
fn key(scene: &Scene<'_>, seat: Seat, card: Option<Card>, moment: Moment) -> SpriteKey {
    let trick = scene.view.finished_tricks().len() + usize::from(moment == Moment::InPlay);
    card.filter(|_| scene.eye.sees(seat)).map_or(SpriteKey::Played(seat, trick), SpriteKey::Card)
}

/// A gathered trick leaves for the pile when the next is led.
pub fn place(felt: &mut Felt, scene: &Scene<'_>, ring: &Ring, moment: Moment, pile: Rect) {
    // The viewer's card may lie in the row of the buttons, since the play has none.
    let area = Rect { height: ring.buttons.bottom() - ring.centre.y, ..ring.centre };
    let size = CardSize::largest(|size| 2 * size.height <= area.height && 3 * size.width + 4 <= area.width);
    match scene.view.last_taker() {
        Some(taker) if moment == Moment::Gathered => place_gathered(felt, scene, ring.centre, size, taker, pile),
        _ => place_cross(felt, scene, ring, cross(area, size), moment),
    }
}

/// The places, clockwise from the viewer's.
fn cross(area: Rect, size: CardSize) -> [Rect; SEATS] {
    let gap = (area.height - 2 * size.height).saturating_sub(1).min(1);
    let column = centred(area, size.width, 2 * size.height + gap);
    let reach = size.width + if area.width >= 3 * size.width + 10 { 3 } else { 2 };
    let level = column.y + (size.height + gap) / 2;
    [
        size.at(column.x, column.bottom() - size.height),
        size.at(column.x - reach, level),
        size.at(column.x, column.y),
        size.at(column.x + reach, level),
    ]
}

fn place_cross(felt: &mut Felt, scene: &Scene<'_>, ring: &Ring, places: [Rect; SEATS], moment: Moment) {
    for place in places {
        felt.add(place, Art::Slot(Line::default()));
    }
    let cards: Vec<(Seat, Option<Card>)> = match moment {
        Moment::InPlay => scene.view.trick().map(|(seat, seen)| (seat, seen.card())).collect(),
        _ => last(scene).into_iter().map(|(seat, card)| (seat, Some(card))).collect(),
    };
    let is_decided = matches!(moment, Moment::TurnedUp | Moment::Recalled);
    for (seat, card) in cards {
        let place = places[scene.viewer().steps_to(seat, SEATS)];
        let face = card.filter(|&card| is_decided || !is_played_face_down(scene, card));
        let has_won = is_decided && scene.view.last_taker() == Some(seat);
        felt.card_at(key(scene, seat, card, moment), place, face, CardLook::lit_if(has_won))
            .comes_from(ring.reach(seat));
        if has_won {
            let outer_side = if place == places[1] { place.x - 1 } else { place.right() };
            felt.caption(Rect::new(outer_side, place.y + place.height / 2, 1, 1), Line::heading("★"));
        }
        // Whoever may know a face-down trump sees it small on its back.
        if face.is_none() && card.is_some() && scene.eye.sees(seat) {
            let size = CardSize::largest(|size| size.height + 4 <= place.height);
            let label = centred(place, size.width.max(5), size.height);
            felt.card_at(SpriteKey::Place(seat.index()), label, card, CardLook::Dim).comes_from(ring.reach(seat));
        }
    }
    if moment == Moment::Recalled {
        let top = places[2];
        let corner = Rect::new(ring.centre.x, top.y, top.x - ring.centre.x, 1);
        felt.caption(corner, Line::heading("Last trick"));
    }
}

/// In the order played, on the winner's side of the middle.
fn place_gathered(felt: &mut Felt, scene: &Scene<'_>, centre: Rect, played_size: CardSize, taker: Seat, pile: Rect) {
    let size = played_size.smaller().max(CardSize::SMALL);
    let across = (SEATS as u16 * size.width).min(centre.width * 3 / 4).max(size.least_width(SEATS));
    let middle = centred(centre, across, size.height + 2);
    let area = match scene.viewer().steps_to(taker, SEATS) {
        0 => Rect { y: centre.bottom() - middle.height, ..middle },
        1 => Rect { x: centre.x + 1, ..middle },
        2 => Rect { y: centre.y + 1, ..middle },
        _ => Rect { x: centre.right() - middle.width - 1, ..middle },
    };
    let places = size.row(area, SEATS, size.width);
    for (index, (seat, card)) in last(scene).into_iter().enumerate() {
        let place = places[index];
        let in_sight = places.get(index + 1).map_or(size.width, |next| next.x - place.x);
        felt.card_at(
            key(scene, seat, Some(card), Moment::Gathered),
            place,
            Some(card),
            CardLook::lit_if(seat == taker),
        )
        .overlapped(in_sight)
        .leaves_for(pile);
        let label =
            if seat == taker { Line::heading("★") } else { Line::faint(short_name(scene, seat, in_sight - 1)) };
        felt.caption(Rect::new(place.x, place.bottom(), in_sight, 1), label);
    }
    let verb = if scene.is_you(taker) { " take it" } else { " takes it" };
    let name = short_name(scene, taker, area.width.saturating_sub(verb.len() as u16));
    felt.caption(Rect { y: area.bottom() - 1, height: 1, ..area }, Line::new(Ink::Strong, name).then(Ink::Plain, verb));
}
