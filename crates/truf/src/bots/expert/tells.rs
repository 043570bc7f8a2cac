//! What a card says of the hand that it came from. A queen dropped under an ace was the last of its suit, and a seat
//! that lets a trick go could not have taken it. People do not always play so, and a tell only makes a card less likely.

use crate::{SEATS, Seen, View, partner};
use engine::Seat;
use engine::cards::{Card, CardSet, Suit};

/// How often a seat plays against a tell. They are round guesses, which placed the cards of arena deals better than none.
const SELDOM: f32 = 0.1;
const AT_TIMES: f32 = 0.3;
const OFTEN: f32 = 0.6;

/// Cards that a seat would have played instead, had it held any.
#[derive(Clone, Copy)]
struct Tell {
    cards: CardSet,
    odds: f32,
}

/// By seat.
#[derive(Default)]
pub struct Tells([Vec<Tell>; SEATS]);

/// A card, and what its player could see.
struct Moment<'a> {
    seat: Seat,
    card: Card,
    /// The trick up to this card.
    earlier: &'a [(Seat, Seen)],
    /// The cards that nobody had played yet, with this one.
    unplayed: CardSet,
    trumps: Option<Suit>,
}

impl Tells {
    pub fn of(view: &View<'_>) -> Self {
        let plays: Vec<_> = view.plays().collect();
        let mut tells = Self::default();
        let mut unplayed = CardSet::DECK;
        for (index, &(seat, seen)) in plays.iter().enumerate() {
            let Some(card) = seen.card() else { continue };
            let earlier = &plays[index - index % SEATS..index];
            let own = &mut tells.0[seat.index()];
            // A tell that has turned out wrong says nothing of its other cards.
            own.retain(|tell| !tell.cards.contains(card));
            own.extend(Moment { seat, card, earlier, unplayed, trumps: view.trumps() }.tells());
            unplayed -= card;
        }
        tells
    }

    /// How likely the seat's cards so far are, if it has these left. Only ratios count.
    pub fn likelihood(&self, seat: Seat, left: CardSet) -> f32 {
        self.0[seat.index()].iter().filter(|tell| !(tell.cards & left).is_empty()).map(|tell| tell.odds).product()
    }
}

impl Moment<'_> {
    fn tells(&self) -> Vec<Tell> {
        let suit = self.card.suit();
        let is_trump = Some(suit) == self.trumps;
        let Some(led) = self.earlier.first().and_then(|(_, seen)| seen.suit()) else { return self.of_a_lead() };
        if is_trump {
            return self.lowest_or_master();
        }
        let is_trumped = self.earlier.iter().any(|(_, seen)| seen.suit() == self.trumps);
        let face_up = self.earlier.iter().filter_map(|&(seat, seen)| Some((seat, seen.card()?)));
        let best = face_up.filter(|(_, card)| card.suit() == led).max_by_key(|(_, card)| card.rank());
        match best {
            Some((holder, best)) if !is_trumped => self.of_a_follow(best, holder == partner(self.seat)),
            _ => vec![self.was_lowest(SELDOM)],
        }
    }

    /// A seat that leads low is not sitting on a master, least of all in that suit.
    fn of_a_lead(&self) -> Vec<Tell> {
        if self.is_master() {
            return Vec::new();
        }
        let tell =
            |suit| Tell { cards: self.master(suit), odds: if suit == self.card.suit() { AT_TIMES } else { OFTEN } };
        Suit::ALL.into_iter().filter(|&suit| Some(suit) != self.trumps).map(tell).collect()
    }

    /// In a trick without trumps, which `best` holds so far.
    fn of_a_follow(&self, best: Card, is_partners: bool) -> Vec<Tell> {
        let follows = self.card.suit() == best.suit();
        let (is_second, is_last) = (self.earlier.len() == 1, self.earlier.len() == SEATS - 1);
        if follows && self.card.rank() > best.rank() {
            return match (is_last, is_partners) {
                _ if is_second => self.lowest_or_master(),
                (true, true) => vec![self.was_lowest(SELDOM)],
                (true, false) => vec![Tell { cards: self.above(best) & self.below(self.card), odds: SELDOM }],
                (false, _) => vec![Tell { cards: self.above(self.card), odds: OFTEN }],
            };
        }
        let winners = match self.trumps {
            _ if is_partners => CardSet::EMPTY,
            _ if follows && is_second => self.above(best) & self.master(best.suit()),
            _ if follows => self.above(best),
            Some(trumps) => self.unplayed.in_suit(trumps),
            None => CardSet::EMPTY,
        };
        vec![self.was_lowest(SELDOM), Tell { cards: winners, odds: if is_last { SELDOM } else { AT_TIMES } }]
    }

    /// A seat that cannot tell what will win plays a master, or else tends to play low.
    fn lowest_or_master(&self) -> Vec<Tell> {
        if self.is_master() { Vec::new() } else { vec![self.was_lowest(OFTEN)] }
    }

    fn was_lowest(&self, odds: f32) -> Tell {
        Tell { cards: self.below(self.card), odds }
    }

    fn is_master(&self) -> bool {
        self.above(self.card).is_empty()
    }

    fn below(&self, card: Card) -> CardSet {
        self.unplayed.in_suit(card.suit()).iter().filter(|other| other.rank() < card.rank()).collect()
    }

    fn above(&self, card: Card) -> CardSet {
        self.unplayed.in_suit(card.suit()).iter().filter(|other| other.rank() > card.rank()).collect()
    }

    /// The highest card left in the suit, if there is one.
    fn master(&self, suit: Suit) -> CardSet {
        self.unplayed.in_suit(suit).highest().into_iter().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The cards that this one speaks against, early in a deal with hearts as trumps.
    fn denied(earlier: &[&str], card: &str) -> Vec<String> {
        let seen = |(seat, card): (usize, &&str)| (Seat::new(seat), Seen::Move(card.parse().unwrap()));
        let earlier: Vec<_> = earlier.iter().enumerate().map(seen).collect();
        let moment = Moment {
            seat: Seat::new(earlier.len()),
            card: card.parse().unwrap(),
            earlier: &earlier,
            unplayed: CardSet::DECK - earlier.iter().filter_map(|(_, seen)| seen.card()).collect::<CardSet>(),
            trumps: Some(Suit::Hearts),
        };
        let cards: CardSet = moment.tells().iter().map(|tell| tell.cards).collect();
        cards.iter().map(|card| card.to_string()).collect()
    }

    #[test]
    fn a_card_speaks_against_those_that_would_have_served_better() {
        assert_eq!(denied(&["As"], "4s"), ["2s", "3s"]);
        assert_eq!(denied(&["Qs", "3s", "5s"], "2s"), ["Ks", "As"]);
        assert_eq!(denied(&["Js", "3s", "5s"], "As"), ["Qs", "Ks"]);
        assert_eq!(denied(&["Js", "3s", "5s"], "2c").len(), 13, "every trump");
    }

    #[test]
    fn leaving_a_trick_to_partner_denies_no_winner() {
        assert!(denied(&["3s", "Qs", "5s"], "2s").is_empty());
        assert!(denied(&["3s", "Qs", "5s"], "2c").is_empty());
    }
}
