//! Greedy's steps on the cards: points counted up to a ceiling, and maxims tried until one lights.

use super::Scene;
use crate::bots::points;
use crate::bots::working::{GreedyWorking, Maxim, Step, card_points};
use crate::{Bid, CARDS_DEALT, Move, partner};
use engine::cards::{Card, Suit};
use engine::text;
use felt::parts::{card_row, short_name, table_in};
use felt::{Art, CardLook, CardSize, Diagram, Felt, Ink, Line, Margin, Paint, Rect, Room, Section, SpriteKey, centred};

const MOST_POINTS_IN_A_SUIT: f32 = 10.0;
const MAXIMS_WIDTH: u16 = 60;

impl GreedyWorking {
    fn answer(&self, maxim: Maxim, step: usize) -> Option<bool> {
        self.steps[..=step].iter().find_map(|step| match *step {
            Step::Asked(asked, answer) if asked == maxim => Some(answer),
            _ => None,
        })
    }

    fn is_counted(&self, suit: Suit, step: usize) -> bool {
        self.steps[..=step].contains(&Step::Counted(suit))
    }

    fn points_in(&self, suit: Suit) -> usize {
        points(self.hand.in_suit(suit))
    }

    /// The suit that this step is about.
    fn focus(&self, step: usize) -> Option<Suit> {
        match self.steps[step] {
            Step::Counted(suit) | Step::Ranked { strongest: suit, .. } => Some(suit),
            Step::Limited(ceiling) | Step::Compared(_, ceiling) => Some(ceiling.suit),
            Step::Chose(Move::Bid(bid), _) => bid.trumps(),
            _ => None,
        }
    }

    fn played(&self, step: usize) -> Option<Card> {
        if let Step::Chose(choice, _) = self.steps[step] { choice.card() } else { None }
    }

    fn place_hand(&self, felt: &mut Felt, step: usize, area: Rect, size: CardSize) {
        let by_suit = Suit::ALL.into_iter().flat_map(|suit| self.hand.in_suit(suit).iter().rev());
        let cards: Vec<Card> = by_suit.filter(|&card| self.played(step) != Some(card)).collect();
        let looks = cards.iter().map(|&card| (card, CardLook::lit_if(self.focus(step) == Some(card.suit()))));
        for (place, &card) in card_row(felt, area, size, looks).into_iter().zip(&cards) {
            if self.is_counted(card.suit(), step) && card_points(card) > 0 {
                let under = Rect { y: place.bottom(), height: 1, ..place };
                felt.caption(under, Line::heading(format!("+{}", card_points(card))));
            }
        }
    }

    fn place_maxims(&self, felt: &mut Felt, step: usize, area: Rect) {
        let spacing = if area.height > 2 * self.maxims.len() as u16 { 2 } else { 1 };
        let list = centred(area, MAXIMS_WIDTH.min(area.width), spacing * (self.maxims.len() as u16 - 1) + 1);
        felt.add(centred(area, list.width, list.height + 2 * (spacing - 1)), Art::Box(Paint::Panel));
        for (index, &maxim) in self.maxims.iter().enumerate() {
            let (ink, answer) = match self.answer(maxim, step) {
                Some(true) => (Ink::Accent, "yes ▸"),
                Some(false) => (Ink::Faint, "no"),
                None => (Ink::Plain, "…"),
            };
            let row = Rect { y: list.y + spacing * index as u16, height: 1, ..list }.inner(Margin::new(1, 0));
            let line = Line::new(ink, format!("{answer:<6}{}", maxim.case));
            let has_room = line.width() + felt::width(maxim.deed) < row.width;
            felt.add(row, Art::Line(if has_room { line.right(maxim.deed) } else { line }));
        }
    }

    /// The bids of a suit in a row, with those within the ceiling lit.
    fn place_ladder(&self, felt: &mut Felt, step: usize, area: Rect) {
        let (mut ceiling, mut marked) = (None, None);
        for step in &self.steps[..=step] {
            match *step {
                Step::Limited(found) => ceiling = Some(found),
                Step::Compared(cheapest, _) => marked = cheapest,
                Step::Chose(Move::Bid(bid), _) => marked = Some(bid),
                _ => {}
            }
        }
        let Some(suit) = ceiling.map(|ceiling| ceiling.suit).or(marked.and_then(Bid::trumps)) else {
            let counted = Suit::ALL.into_iter().filter(|&suit| self.is_counted(suit, step));
            let value = counted.map(|suit| self.points_in(suit) as i64).sum();
            felt.add(Rect { height: 3, ..area }, Art::Counter { value, has_sign: false })
                .keyed(SpriteKey::Named("points"));
            felt.caption(Rect { y: area.y + 3, height: 1, ..area }, Line::plain("points"));
            return;
        };
        let bids: Vec<Bid> = Bid::all().filter(|bid| bid.trumps() == Some(suit)).collect();
        let tile = CardSize { width: 6, height: 2 };
        for (place, bid) in tile.row(Rect { y: area.y + 1, ..area }, bids.len(), tile.width + 1).into_iter().zip(bids) {
            let is_within = ceiling.map_or(marked == Some(bid), |ceiling| bid.tricks() <= ceiling.tricks());
            let paint = if is_within { Paint::Paper } else { Paint::Slot };
            felt.add(place, Art::Tile { label: Line::plain(bid.face()), paint });
            if marked == Some(bid) {
                felt.caption(Rect { y: place.bottom(), height: 1, ..place }, Line::heading("▲ bid?"));
            }
        }
        if let Some(ceiling) = ceiling {
            felt.caption(Rect { height: 1, ..area }, Line::heading(format!("ceiling: {} tricks", ceiling.tricks())));
        }
    }

    fn place_trick(&self, felt: &mut Felt, step: usize, scene: &Scene<'_>, area: Rect, size: CardSize) {
        let across = (size.width + 1).max(10);
        let places = size.row(area, self.trick.len() + 1, across);
        for (index, &place) in places.iter().enumerate() {
            let seat = self.trick.get(index).map_or(self.seat, |&(seat, _)| seat);
            match (self.trick.get(index), self.played(step)) {
                (Some(&(_, face)), _) => felt.card_at(SpriteKey::Place(index), place, face, CardLook::Plain),
                (None, Some(card)) => felt.card(place, card, CardLook::Lit),
                (None, None) => felt.add(place, Art::Slot(Line::plain("?"))),
            };
            let is_partner = seat == partner(self.seat);
            let name = if is_partner { "partner".into() } else { short_name(scene, seat, across - 1) };
            let x = (place.x + place.width / 2).saturating_sub((across - 1) / 2);
            felt.caption(Rect::new(x, place.bottom(), across - 1, 1), Line::plain(name));
        }
    }
}

impl Diagram for GreedyWorking {
    fn felt(&self, step: usize, scene: &table::Scene<'_>, room: Room<'_>) -> Felt {
        let scene = &scene.of::<crate::Truf>();
        let mut felt = table_in(room.area);
        let inner = room.area.inner(if room.area.height >= 30 { Margin::new(3, 2) } else { Margin::new(1, 1) });
        let size =
            CardSize::largest(|size| size.least_width(CARDS_DEALT) <= inner.width && 4 * size.height < inner.height);
        let top = Rect { y: inner.y + u16::from(inner.height > 24), height: size.height.max(3) + 1, ..inner };
        let hand = Rect { y: inner.bottom() - size.height - 1, height: size.height + 1, ..inner };
        self.place_maxims(&mut felt, step, Rect { y: top.bottom(), height: hand.y - top.bottom(), ..inner });
        if self.is_bidding {
            self.place_ladder(&mut felt, step, top);
        } else {
            self.place_trick(&mut felt, step, scene, top, size);
        }
        self.place_hand(&mut felt, step, hand, size);
        felt
    }

    fn panel(&self, step: usize, _: &table::Scene<'_>, _: Rect) -> Vec<Section> {
        let idea = "It obeys the first maxim that applies, and never looks ahead.";
        let facts = if self.is_bidding {
            let line = |suit: Suit| {
                let ink = if self.focus(step) == Some(suit) { Ink::Accent } else { Ink::Info };
                let held = Line::plain(text!("{suit} {:>2} ", self.hand.in_suit(suit).len()));
                if self.is_counted(suit, step) {
                    let points = self.points_in(suit);
                    held.bar(points as f32 / MOST_POINTS_IN_A_SUIT, ink).right_in(Ink::Strong, format!("{points:>2}"))
                } else {
                    held.right("…")
                }
            };
            Section::new("The count", [Line::faint("cards").right("points")].into_iter().chain(Suit::ALL.map(line)))
        } else {
            let trumps =
                self.trumps.map_or("There are no trumps.".into(), |suit| format!("Trumps are {}.", suit.name()));
            let master = "A master is the highest card of a suit that has not gone in an earlier trick.";
            Section::new("To know", [Line::plain(trumps), Line::plain(master)])
        };
        vec![Section::new("Greedy", [Line::plain(idea)]), facts]
    }
}
