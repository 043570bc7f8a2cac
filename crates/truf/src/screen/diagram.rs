//! Greedy's steps on the cards: points counted up to a ceiling, and maxims tried until one lights.

use crate::bots::points;
use crate::bots::working::{GreedyWorking, Step, card_points};
use crate::{Bid, Move, partner};
use engine::cards::{Card, Suit};
use engine::text;
use felt::parts::short_name;
use felt::{Art, CardSize, Diagram, Felt, Ink, Line, Paint, Rect, Room, Section, SpriteKey};
use tricks::Maxim;
use tricks::screen::MaximFelt;

const MOST_POINTS_IN_A_SUIT: f32 = 10.0;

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
}

impl Diagram for GreedyWorking {
    fn felt(&self, step: usize, scene: &table::Scene<'_>, room: Room<'_>) -> Felt {
        let (mut page, played) = (MaximFelt::new(room.area), self.played(step));
        page.place_maxims(self.maxims, |maxim| self.answer(maxim, step));
        if self.is_bidding {
            self.place_ladder(&mut page.felt, step, page.top);
        } else {
            page.place_trick(&self.trick, (self.seat, played), |seat, room| {
                if seat == partner(self.seat) { "partner".into() } else { short_name(scene, seat, room) }
            });
        }
        page.place_hand(played.map_or(self.hand, |card| self.hand - card), self.focus(step), |card| {
            (self.is_counted(card.suit(), step) && card_points(card) > 0).then(|| format!("+{}", card_points(card)))
        });
        page.felt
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
