//! Hands on the felt: the viewer's own along the bottom, and the others' by their plates.

use super::ring::shows_near_rail;
use crate::screen::Room;
use crate::ui::{Art, CardLook, CardSize, FINGER, Felt, Hit, Ink, Line, Rect, SpriteKey, is_narrow};
use engine::Seat;
use engine::cards::{Card, CardSet};
use engine::lists::step_round;
use table::Scene;

/// On a narrow felt, more cards than this go in two rows.
const IN_ONE_ROW: usize = 7;

/// Cards side by side along the area's top edge, overlapped if they must be. Returns the part of each that is in sight.
pub fn card_row(
    felt: &mut Felt,
    area: Rect,
    size: CardSize,
    cards: impl ExactSizeIterator<Item = (Card, CardLook)>,
) -> Vec<Rect> {
    let places = size.row(area, cards.len(), size.width + 1);
    let mut in_sight = Vec::new();
    for (index, (&place, (card, look))) in places.iter().zip(cards).enumerate() {
        let width = places.get(index + 1).map_or(size.width, |next| size.width.min(next.x - place.x));
        felt.card(place, card, look).overlapped(width);
        in_sight.push(Rect { width, ..place });
    }
    in_sight
}

/// When a card is dealt: one to each seat in turn, from the dealer's left.
fn turn_dealt(scene: &Scene<'_>, seat: Seat, slot: usize) -> usize {
    slot * scene.seats() + scene.scoreboard.dealer.left(scene.seats()).steps_to(seat, scene.seats())
}

#[derive(Clone, Debug, Default)]
pub struct OwnHand {
    /// From the left. `None` is a card that the viewer may not see.
    pub cards: Vec<Option<Card>>,
    /// On the viewer's turn, the cards that can be played.
    pub playable: Option<CardSet>,
    /// Raised and lit.
    pub picked: CardSet,
    pub cursor: Option<Card>,
    /// Each starts a group, and stands apart from the card before it where there is room.
    pub firsts: CardSet,
}

impl OwnHand {
    /// The viewer's cards in the game's order, or so many backs.
    pub fn of(scene: &Scene<'_>, size: usize) -> Self {
        let cards = scene
            .game
            .held(scene, scene.viewer())
            .map_or_else(|| vec![None; size], |held| held.into_iter().map(Some).collect());
        Self { cards, ..Self::default() }
    }

    /// The largest in which a hand as it is dealt can be read, and which leaves most of the felt for the rest.
    pub fn card_size(felt: Rect, cards_dealt: usize) -> CardSize {
        if is_narrow(felt) {
            let fits = |size: &CardSize| 8 * size.height <= felt.height;
            return [CardSize::MEDIUM, CardSize::SMALL].into_iter().find(fits).unwrap_or(CardSize::LOW);
        }
        CardSize::largest(|size| size.least_width(cards_dealt) <= felt.width && 4 * size.height <= felt.height)
    }

    /// The rows at the bottom of the felt that it takes: one to raise cards into, the cards, and one for marks.
    /// On a narrow felt there are two rows of cards, each with its marks.
    pub fn area(felt: Rect, size: CardSize) -> Rect {
        let height = if is_narrow(felt) { 2 * (size.height + 1) } else { size.height + 2 };
        let floor = if shows_near_rail(felt) { 1 + felt.height / 40 } else { 0 };
        Rect { y: felt.bottom() - height - floor, height, ..felt }
    }

    /// Where each card rests.
    fn places(&self, felt: Rect, size: CardSize) -> Vec<Rect> {
        let area = Self::area(felt, size);
        if !is_narrow(felt) {
            // It keeps clear of the rail where it can afford to.
            let margin = (area.width.saturating_sub(size.least_width(self.cards.len())) / 2).min(area.width / 16);
            let resting = Rect { x: area.x + margin, y: area.y + 1, width: area.width - 2 * margin, ..area };
            return self.row(&self.cards, resting, size, size.least_step());
        }
        let most = usize::from((area.width - size.width) / FINGER.0 + 1);
        let half = self.cards.len().div_ceil(2);
        let is_first = |&at: &usize| self.cards[at].is_some_and(|card| self.firsts.contains(card));
        let breaks = (self.cards.len().saturating_sub(most)..self.cards.len().min(most + 1)).filter(is_first);
        let nearest_break = breaks.min_by_key(|at| at.abs_diff(half));
        let upper = if self.cards.len() <= IN_ONE_ROW { 0 } else { nearest_break.unwrap_or(half) };
        let (upper, lower) = self.cards.split_at(upper);
        let lower_area = Rect { y: area.y + size.height + 1, ..area };
        [self.row(upper, area, size, FINGER.0), self.row(lower, lower_area, size, FINGER.0)].concat()
    }

    fn row(&self, cards: &[Option<Card>], area: Rect, size: CardSize, least_step: u16) -> Vec<Rect> {
        let has_gap = |slot: usize| slot > 0 && cards[slot].is_some_and(|card| self.firsts.contains(card));
        let gaps = (0..cards.len()).filter(|&slot| has_gap(slot)).count() as u16;
        let spare = area.width.saturating_sub(size.width + least_step * cards.len().saturating_sub(1) as u16);
        let gap = (spare / gaps.max(1)).min(size.width + 1 - least_step.min(size.width));
        let mut places = size.row(Rect { width: area.width - gaps * gap, ..area }, cards.len(), size.width + 1);
        for slot in (0..cards.len()).filter(|&slot| has_gap(slot)) {
            for place in &mut places[slot..] {
                place.x += gap;
            }
        }
        places
    }

    pub fn place(&self, felt: &mut Felt, scene: &Scene<'_>, room: Room<'_>, size: CardSize, on_click: fn(Card) -> Hit) {
        let places = self.places(room.area, size);
        let can_raise = !is_narrow(room.area);
        for (slot, (&place, &card)) in places.iter().zip(&self.cards).enumerate() {
            let next = places.get(slot + 1).filter(|next| next.y == place.y);
            let in_sight = next.map_or(size.width, |next| next.x - place.x);
            let under = Rect::new(place.x, place.bottom(), in_sight.min(size.width), 1);
            let turn = turn_dealt(scene, scene.viewer(), slot);
            let Some(card) = card else {
                felt.card_at(SpriteKey::Held(scene.viewer(), slot), place, None, CardLook::Plain).in_turn(turn);
                continue;
            };
            let is_picked = self.picked.contains(card);
            let is_playable = self.playable.map(|playable| playable.contains(card));
            let is_dimmed = room.settings.dim_unplayable && is_playable == Some(false);
            let look = if is_dimmed { CardLook::Dim } else { CardLook::lit_if(is_picked) };
            let place = Rect { y: place.y - u16::from(is_picked && can_raise), ..place };
            felt.card(place, card, look).overlapped(in_sight).in_turn(turn).on_click(on_click(card));

            if is_picked && !can_raise {
                felt.caption(under, Line::heading("▲▲▲"));
            } else if self.cursor == Some(card) {
                let arm = "━".repeat(usize::from(under.width * 3 / 8) * usize::from(under.width > 4));
                felt.caption(under, Line::heading(format!("{arm}▲{arm}")));
            } else if is_playable == Some(true) {
                felt.caption(under, Line::new(Ink::Good, "━".repeat(usize::from(under.width * 3 / 4))));
            }
        }
    }
}

/// Another seat's hand, from the top of the area: laid out as cards where it may be seen, and else a fan of backs.
pub fn other_hand(felt: &mut Felt, scene: &Scene<'_>, seat: Seat, cards_held: usize, area: Rect) {
    if area.is_empty() {
        return;
    }
    let Some(cards) = scene.game.held(scene, seat) else {
        let size = CardSize::largest(|size| {
            size.height <= area.height.min(5) && size.width + 12 * (size.height / 2) <= area.width.max(15)
        });
        let fitting = usize::from(area.width.saturating_sub(size.width) + 1);
        let places = size.row(area, cards_held.min(fitting), size.height / 2);
        for (slot, &place) in places.iter().enumerate() {
            let back = felt.card_at(SpriteKey::Held(seat, slot), place, None, CardLook::Plain);
            back.overlapped(if places.len() > 1 { 1 } else { size.width }).in_turn(turn_dealt(scene, seat, slot));
        }
        return;
    };
    // The cards keep the size that they were dealt in, until they are shown at the end.
    let dealt = (52_usize.div_ceil(scene.seats())).min(18).max(cards.len());
    let (size, in_a_row) = open_layout(area, if scene.eye.sees(seat) { dealt } else { cards.len() });
    for (row, row_cards) in cards.chunks(in_a_row).enumerate() {
        let row_area = Rect { y: area.y + row as u16 * row_pitch(size), ..area };
        let places = size.row(row_area, row_cards.len(), size.width + 1);
        for (index, (&place, &card)) in places.iter().zip(row_cards).enumerate() {
            let slot = row * in_a_row + index;
            // A hand that is shown only at the end turns over where it lies.
            let key = if scene.eye.sees(seat) { SpriteKey::Card(card) } else { SpriteKey::Held(seat, slot) };
            let in_sight = places.get(index + 1).map_or(size.width, |next| next.x - place.x);
            let art = Art::Card(crate::ui::CardArt { face: Some(card), look: CardLook::Plain, in_sight });
            felt.add(place, art).keyed(key).in_turn(turn_dealt(scene, seat, slot));
        }
    }
}

/// Rows of cards touch only where they are too small to spare a gap.
fn row_pitch(size: CardSize) -> u16 {
    size.height + u16::from(size.height >= 3)
}

/// The largest cards that show the whole hand in the area, and how many go in a row.
fn open_layout(area: Rect, cards: usize) -> (CardSize, usize) {
    for size in [CardSize::MEDIUM, CardSize::SMALL, CardSize::TINY, CardSize::STRIP] {
        let most_rows = usize::from((area.height + row_pitch(size) - size.height) / row_pitch(size));
        let fitting = (1..=most_rows)
            .map(|rows| cards.div_ceil(rows).max(1))
            .find(|&in_a_row| size.least_width(in_a_row) <= area.width);
        if let Some(in_a_row) = fitting {
            return (size, in_a_row);
        }
    }
    (CardSize::STRIP, cards.max(1))
}

/// A cursor that skips the cards that cannot be played.
#[derive(Clone, Copy, Debug, Default)]
pub struct HandCursor {
    card: Option<Card>,
    place: usize,
}

impl HandCursor {
    pub fn card(&self) -> Option<Card> {
        self.card
    }

    /// Moves to the playable card nearest to where it was.
    pub fn settle(&mut self, hand: &[Card], playable: CardSet) {
        let nearest = (0..hand.len())
            .filter(|&place| playable.contains(hand[place]))
            .min_by_key(|place| place.abs_diff(self.place));
        *self = Self { card: nearest.map(|place| hand[place]), place: nearest.unwrap_or(self.place) };
    }

    pub fn go_to(&mut self, hand: &[Card], card: Card) {
        if let Some(place) = hand.iter().position(|&held| held == card) {
            *self = Self { card: Some(card), place };
        }
    }

    /// One playable card to the left or right, round the ends.
    pub fn step(&mut self, hand: &[Card], playable: CardSet, direction: isize) {
        let places = (1..=hand.len() as isize).map(|steps| step_round(self.place, steps * direction, hand.len()));
        if let Some(card) = places.map(|place| hand[place]).find(|&card| playable.contains(card)) {
            self.go_to(hand, card);
        }
    }
}
