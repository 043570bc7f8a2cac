//! Greedy's steps on the cards: tricks counted for a bid, and maxims tried until one lights.

use crate::Move;
use crate::bots::count::{halves_in, halves_of, halves_text, tricks_text};
use crate::bots::working::{GreedyWorking, Step};
use engine::cards::{Card, Suit};
use engine::text;
use felt::parts::short_name;
use felt::{Diagram, Felt, Ink, Line, Rect, Room, Section, centred};
use table::Scene;
use tricks::screen::MaximFelt;

impl GreedyWorking {
    fn is_counted(&self, suit: Suit, step: usize) -> bool {
        self.steps[..=step].contains(&Step::Counted(suit))
    }

    fn chosen(&self, step: usize) -> Option<Card> {
        if let Step::Chose(Move::Bid(card) | Move::Play(card)) = self.steps[step] { Some(card) } else { None }
    }
}

impl Diagram for GreedyWorking {
    fn felt(&self, step: usize, scene: &Scene<'_>, room: Room<'_>) -> Felt {
        let (mut page, hand, chosen) = (MaximFelt::new(room.area), self.turn.hand, self.chosen(step));
        let answer =
            |maxim| [true, false].into_iter().find(|&it| self.steps[..=step].contains(&Step::Asked(maxim, it)));
        page.place_maxims(&self.maxims, answer);
        if self.is_bidding && chosen.is_none() {
            let counted = Suit::ALL.into_iter().filter(|&suit| self.is_counted(suit, step));
            let total = tricks_text(counted.map(|suit| halves_in(suit, hand)).sum());
            page.felt.caption(centred(page.top, page.top.width, 1), Line::heading(format!("Counted: {total}")));
        } else {
            page.place_trick(&self.trick, (self.turn.seat, chosen), |seat, room| short_name(scene, seat, room));
        }
        let focus = if let Step::Counted(suit) = self.steps[step] { Some(suit) } else { None };
        page.place_hand(chosen.map_or(hand, |card| hand - card), focus, |card| {
            let halves = halves_of(card, hand);
            (self.is_counted(card.suit(), step) && halves > 0).then(|| format!("+{}", halves_text(halves)))
        });
        page.felt
    }

    fn panel(&self, step: usize, _: &Scene<'_>, _: Rect) -> Vec<Section> {
        let idea = "It obeys the first maxim that applies, and never looks ahead.";
        let line = |suit: Suit| {
            let tricks =
                if self.is_counted(suit, step) { halves_text(halves_in(suit, self.turn.hand)) } else { "…".into() };
            Line::plain(text!("{suit} {:>2}", self.turn.hand.in_suit(suit).len())).right_in(Ink::Strong, tricks)
        };
        let facts = match self.turn.trumps().filter(|_| !self.is_bidding) {
            None => {
                Section::new("The count", [Line::faint("cards").right("tricks")].into_iter().chain(Suit::ALL.map(line)))
            }
            Some(trumps) => {
                Section::new("To know", [Line::plain(format!("It {}. Trumps are {}.", self.aim(), trumps.name()))])
            }
        };
        vec![Section::new("Greedy", [Line::plain(idea)]), facts]
    }
}
