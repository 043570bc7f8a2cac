//! The felt of a greedy working: the trick so far, the maxims, and the hand.

use crate::{CARDS_DEALT, Maxim};
use engine::Seat;
use engine::cards::{Card, CardSet, Suit};
use felt::parts::{card_row, table_in};
use felt::{Art, CardLook, CardSize, Felt, Ink, Line, Margin, Paint, Rect, SpriteKey, centred};

const MAXIMS_WIDTH: u16 = 60;

pub struct MaximFelt {
    pub felt: Felt,
    /// For the trick, or for what is counted before a bid.
    pub top: Rect,
    hand: Rect,
    size: CardSize,
}

impl MaximFelt {
    pub fn new(area: Rect) -> Self {
        let inner = area.inner(if area.height >= 30 { Margin::new(3, 2) } else { Margin::new(1, 1) });
        let size =
            CardSize::largest(|size| size.least_width(CARDS_DEALT) <= inner.width && 4 * size.height < inner.height);
        Self {
            felt: table_in(area),
            top: Rect { y: inner.y + u16::from(inner.height > 24), height: size.height.max(3) + 1, ..inner },
            hand: Rect { y: inner.bottom() - size.height - 1, height: size.height + 1, ..inner },
            size,
        }
    }

    /// With one suit lit, and a note under some cards.
    pub fn place_hand(&mut self, hand: CardSet, lit: Option<Suit>, note: impl Fn(Card) -> Option<String>) {
        let cards = Vec::from_iter(Suit::ALL.into_iter().flat_map(|suit| hand.in_suit(suit).iter().rev()));
        let looks = cards.iter().map(|&card| (card, CardLook::lit_if(lit == Some(card.suit()))));
        for (place, &card) in card_row(&mut self.felt, self.hand, self.size, looks).into_iter().zip(&cards) {
            if let Some(note) = note(card) {
                self.felt.caption(Rect { y: place.bottom(), height: 1, ..place }, Line::heading(note));
            }
        }
    }

    /// `answer` is `None` for a maxim that has not been asked yet.
    pub fn place_maxims(&mut self, maxims: &[Maxim], answer: impl Fn(Maxim) -> Option<bool>) {
        let area = Rect { y: self.top.bottom(), height: self.hand.y - self.top.bottom(), ..self.top };
        let spacing = if area.height > 2 * maxims.len() as u16 { 2 } else { 1 };
        let list = centred(area, MAXIMS_WIDTH.min(area.width), spacing * (maxims.len() as u16 - 1) + 1);
        self.felt.add(centred(area, list.width, list.height + 2 * (spacing - 1)), Art::Box(Paint::Panel));
        for (index, &maxim) in maxims.iter().enumerate() {
            let (ink, answer) = match answer(maxim) {
                Some(true) => (Ink::Accent, "yes ▸"),
                Some(false) => (Ink::Faint, "no"),
                None => (Ink::Plain, "…"),
            };
            let row = Rect { y: list.y + spacing * index as u16, height: 1, ..list }.inner(Margin::new(1, 0));
            let line = Line::new(ink, format!("{answer:<6}{}", maxim.case));
            let has_room = line.width() + felt::width(maxim.deed) < row.width;
            self.felt.add(row, Art::Line(if has_room { line.right(maxim.deed) } else { line }));
        }
    }

    /// The cards so far, and then the bot's own once it is chosen. `name` labels a seat in so many columns.
    pub fn place_trick(
        &mut self,
        trick: &[(Seat, Option<Card>)],
        (own_seat, chosen): (Seat, Option<Card>),
        name: impl Fn(Seat, u16) -> String,
    ) {
        let across = (self.size.width + 1).max(10).min(self.top.width / 4);
        for (index, place) in self.size.row(self.top, trick.len() + 1, across).into_iter().enumerate() {
            match (trick.get(index), chosen) {
                (Some(&(_, face)), _) => self.felt.card_at(SpriteKey::Place(index), place, face, CardLook::Plain),
                (None, Some(card)) => self.felt.card(place, card, CardLook::Lit),
                (None, None) => self.felt.add(place, Art::Slot(Line::plain("?"))),
            };
            let seat = trick.get(index).map_or(own_seat, |&(seat, _)| seat);
            let x = (place.x + place.width / 2).saturating_sub((across - 1) / 2);
            self.felt.caption(Rect::new(x, place.bottom(), across - 1, 1), Line::plain(name(seat, across - 1)));
        }
    }
}
