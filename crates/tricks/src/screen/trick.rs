//! The trick: a cross in the middle while it is played, and a row by its winner afterwards.

use crate::{CardMove, SEATS, TrickView};
use engine::cards::Card;
use engine::{Seat, text};
use felt::parts::{Ring, short_name};
use felt::{Art, CardLook, CardSize, Felt, Ink, Interlude, Line, Rect, SpriteKey, centred};
use table::Scene;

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
    /// The moment to draw while nothing moves.
    pub fn at_rest(view: &TrickView<'_, impl CardMove>, shows_last_trick: bool) -> Self {
        match view.last_taker() {
            Some(_) if shows_last_trick => Self::Recalled,
            Some(_) if view.suit_led().is_none() => Self::Gathered,
            _ => Self::InPlay,
        }
    }

    /// Whether it is only seen on the way to the still picture.
    pub fn is_passing(self) -> bool {
        matches!(self, Self::Complete | Self::TurnedUp)
    }
}

/// How long a whole trick lies with its trumps face down, and then face up, before it is gathered.
const FACE_DOWN_BEATS: f32 = 0.3;
const FACE_UP_BEATS: f32 = 1.0;

/// What is seen between a trick's last card and its being gathered.
pub fn interludes(
    scene: &Scene<'_>,
    view: &TrickView<'_, impl CardMove>,
    taker: Seat,
    lay_out: impl Fn(Moment) -> Felt,
) -> Vec<Interlude> {
    let interlude = |moment, beats, caption| Interlude { felt: lay_out(moment), beats, caption: Some(caption) };
    let mut interludes = Vec::new();
    if view.last_trick().iter().any(|&(_, card)| view.is_played_face_down(card)) {
        interludes.push(interlude(Moment::Complete, FACE_DOWN_BEATS, "The trumps are turned up.".into()));
    }
    interludes.push(interlude(Moment::TurnedUp, FACE_UP_BEATS, text!("{} the trick.", scene.says(taker, "take"))));
    interludes
}

/// A place for each seat's card, in the middle of the table.
pub struct Cross<'a> {
    scene: &'a Scene<'a>,
    ring: &'a Ring,
    /// Clockwise from the viewer's.
    places: [Rect; SEATS],
}

impl<'a> Cross<'a> {
    fn card_size(area: Rect) -> CardSize {
        CardSize::largest(|size| 2 * size.height <= area.height && 3 * size.width + 4 <= area.width)
    }

    /// Marks the places on the felt.
    pub fn new(felt: &mut Felt, scene: &'a Scene<'a>, ring: &'a Ring, area: Rect) -> Self {
        let size = Self::card_size(area);
        let gap = (area.height - 2 * size.height).saturating_sub(1).min(1);
        let column = centred(area, size.width, 2 * size.height + gap);
        let reach = size.width + if area.width >= 3 * size.width + 10 { 3 } else { 2 };
        let level = column.y + (size.height + gap) / 2;
        let places = [
            size.at(column.x, column.bottom() - size.height),
            size.at(column.x - reach, level),
            size.at(column.x, column.y),
            size.at(column.x + reach, level),
        ];
        for place in places {
            felt.add(place, Art::Slot(Line::default()));
        }
        Self { scene, ring, places }
    }

    fn place(&self, seat: Seat) -> Rect {
        self.places[self.scene.viewer().steps_to(seat, SEATS)]
    }

    /// Whoever may know a face-down card sees it small on its back.
    pub fn lay_face_down(&self, felt: &mut Felt, key: SpriteKey, seat: Seat, card: Option<Card>) {
        let (place, reach) = (self.place(seat), self.ring.reach(seat));
        felt.card_at(key, place, None, CardLook::Plain).comes_from(reach);
        if card.is_some() && self.scene.eye.sees(seat) {
            let size = CardSize::largest(|size| size.height + 4 <= place.height);
            let label = centred(place, size.width.max(5), size.height);
            felt.card_at(SpriteKey::Place(seat.index()), label, card, CardLook::Dim).comes_from(reach);
        }
    }

    pub fn lay_face_up(&self, felt: &mut Felt, key: SpriteKey, seat: Seat, card: Card, has_won: bool) {
        let place = self.place(seat);
        felt.card_at(key, place, Some(card), CardLook::lit_if(has_won)).comes_from(self.ring.reach(seat));
        if has_won {
            let outer_side = if place == self.places[1] { place.x - 1 } else { place.right() };
            felt.caption(Rect::new(outer_side, place.y + place.height / 2, 1, 1), Line::heading("★"));
        }
    }
}

/// A card from a hand in sight flies from its place there. Any other is known only by its seat and its trick.
pub fn key(scene: &Scene<'_>, seat: Seat, card: Option<Card>, trick: usize) -> SpriteKey {
    card.filter(|_| scene.eye.sees(seat)).map_or(SpriteKey::Played(seat, trick), SpriteKey::Card)
}

/// The viewer's card may lie in the row of the buttons, where there are none.
pub fn middle(ring: &Ring) -> Rect {
    Rect { height: ring.buttons.bottom() - ring.centre.y, ..ring.centre }
}

/// A gathered trick leaves for the pile when the next is led.
pub fn place_trick(
    felt: &mut Felt,
    scene: &Scene<'_>,
    view: &TrickView<'_, impl CardMove>,
    ring: &Ring,
    moment: Moment,
    pile: Rect,
) {
    if let Some(taker) = view.last_taker().filter(|_| moment == Moment::Gathered) {
        return place_gathered(felt, scene, view, ring, taker, pile);
    }
    let cross = Cross::new(felt, scene, ring, middle(ring));
    let cards: Vec<(Seat, Option<Card>)> = match moment {
        Moment::InPlay => view.in_trick().map(|laid| (laid.seat, laid.card)).collect(),
        _ => view.last_trick().into_iter().map(|(seat, card)| (seat, Some(card))).collect(),
    };
    let is_decided = matches!(moment, Moment::TurnedUp | Moment::Recalled);
    for (seat, card) in cards {
        let key = key(scene, seat, card, view.finished_tricks().len() + usize::from(moment == Moment::InPlay));
        match card.filter(|&card| is_decided || !view.is_played_face_down(card)) {
            Some(card) => cross.lay_face_up(felt, key, seat, card, is_decided && view.last_taker() == Some(seat)),
            None => cross.lay_face_down(felt, key, seat, card),
        }
    }
    if moment == Moment::Recalled {
        let top = cross.places[2];
        felt.caption(Rect::new(ring.centre.x, top.y, top.x - ring.centre.x, 1), Line::heading("Last trick"));
    }
}

/// In the order played, on the winner's side of the middle.
fn place_gathered(
    felt: &mut Felt,
    scene: &Scene<'_>,
    view: &TrickView<'_, impl CardMove>,
    ring: &Ring,
    taker: Seat,
    pile: Rect,
) {
    let centre = ring.centre;
    let size = Cross::card_size(self::middle(ring)).smaller().max(CardSize::SMALL);
    let across = (SEATS as u16 * size.width).min(centre.width * 3 / 4).max(size.least_width(SEATS));
    let middle = centred(centre, across, size.height + 2);
    let area = match scene.viewer().steps_to(taker, SEATS) {
        0 => Rect { y: centre.bottom() - middle.height, ..middle },
        1 => Rect { x: centre.x + 1, ..middle },
        2 => Rect { y: centre.y + 1, ..middle },
        _ => Rect { x: centre.right() - middle.width - 1, ..middle },
    };
    let places = size.row(area, SEATS, size.width);
    for (index, (seat, card)) in view.last_trick().into_iter().enumerate() {
        let place = places[index];
        let in_sight = places.get(index + 1).map_or(size.width, |next| next.x - place.x);
        felt.card_at(
            key(scene, seat, Some(card), view.finished_tricks().len()),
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
