//! The policy's cards. Those that can only waste something are not candidates at all: the higher of two equals, a
//! high card that cannot win, and a trump or an overtake when partner is sure of the trick.

use super::imagined::{Imagined, others};
use super::weights::*;
use crate::{Move, SEATS, partner, side};
use engine::Seat;
use engine::cards::{Card, CardSet, Suit};
use engine::expert::Sink;
use tricks::beats;

/// What the seat to act can see.
struct PolicyInput<'a> {
    table: &'a Imagined,
    me: Seat,
    hand: CardSet,
    /// In the other hands, or face down in this trick.
    out: CardSet,
    /// The best card that is face up in this trick, and who played it.
    best: Option<(Seat, Card)>,
    has_partner_trumped: bool,
    has_opponent_trumped: bool,
}

/// How partner stands in the trick.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
enum Partner {
    Behind,
    MayLead,
    Leads,
    /// With a card that only a trump could beat.
    Master,
    Certain,
}

/// What a card is played as, in the order of the cases of [`RANK`].
#[derive(Clone, Copy)]
enum Purpose {
    Lead,
    Follow,
    Ruff,
    Discard,
}

fn above(cards: CardSet, card: Card) -> CardSet {
    CardSet::from_bits(cards.in_suit(card.suit()).bits() & !1 << card.bit())
}

pub fn consider(table: &Imagined, sink: &mut impl Sink<Move>) {
    let outlook = PolicyInput::of(table);
    match table.tricks.trick {
        None => {
            outlook.add_situation(0, sink);
            for suit in Suit::ALL {
                outlook.add_leads(suit, sink);
            }
        }
        Some(trick) if outlook.hand.in_suit(trick.suit).is_empty() => {
            outlook.add_situation(trick.size, sink);
            outlook.add_ruffs_and_discards(trick.suit, trick.size, sink);
        }
        Some(trick) => outlook.add_follows(trick.suit, trick.size, sink),
    }
}

impl<'a> PolicyInput<'a> {
    #[inline]
    fn of(table: &'a Imagined) -> Self {
        let (me, trumps) = (table.tricks.turn, table.tricks.trumps);
        let hand = table.tricks.hands[me.index()];
        let out = CardSet::DECK - table.tricks.gone - hand;
        let mut outlook =
            Self { table, me, hand, out, best: None, has_partner_trumped: false, has_opponent_trumped: false };
        for seat in me.round(SEATS) {
            let Some(card) = table.trick[seat.index()] else { continue };
            if Some(card.suit()) == trumps && table.is_face_down {
                outlook.has_partner_trumped |= seat == partner(me);
                outlook.has_opponent_trumped |= seat != partner(me);
                continue;
            }
            outlook.out -= card;
            let is_best = match outlook.best {
                Some((_, best)) => beats(card, best, trumps),
                None => table.tricks.trick.is_some_and(|trick| trick.suit == card.suit()),
            };
            if is_best {
                outlook.best = Some((seat, card));
            }
        }
        outlook
    }

    fn higher_out(&self, card: Card) -> usize {
        above(self.out, card).len()
    }

    /// The lowest of each run of cards that nothing still out lies between.
    fn distinct(&self, cards: CardSet) -> impl Iterator<Item = Card> {
        let mut above_last = usize::MAX;
        cards.iter().filter(move |&card| {
            let above = self.higher_out(card);
            let starts_a_run = above != above_last;
            above_last = above;
            starts_a_run
        })
    }

    fn trumps_in(&self, cards: CardSet) -> CardSet {
        self.table.tricks.trumps.map_or(CardSet::EMPTY, |suit| cards.in_suit(suit))
    }

    fn may_hold_trumps(&self, seat: Seat) -> bool {
        !self.trumps_in(self.out).is_empty()
            && self.table.tricks.trumps.is_some_and(|trumps| !self.table.is_void(seat, trumps))
    }

    /// Whether the seat is known to be out of a side suit, and may have a trump.
    fn can_ruff(&self, seat: Seat, suit: Suit) -> bool {
        Some(suit) != self.table.tricks.trumps
            && (self.table.is_void(seat, suit) || self.out.in_suit(suit).is_empty())
            && self.may_hold_trumps(seat)
    }

    fn winners(&self, cards: CardSet) -> CardSet {
        let is_trumped = self.has_partner_trumped || self.has_opponent_trumped;
        let trumps = self.table.tricks.trumps;
        cards
            .iter()
            .filter(|&card| {
                (!is_trumped || Some(card.suit()) == trumps)
                    && self.best.is_none_or(|(_, best)| beats(card, best, trumps))
            })
            .collect()
    }

    fn partner(&self, led: Suit, played: usize) -> Partner {
        let (is_last, left) = (played == SEATS - 1, self.me.left(SEATS));
        match (self.has_partner_trumped, self.has_opponent_trumped, self.best) {
            (true, true, _) => Partner::MayLead,
            (true, false, _) if is_last || !self.may_hold_trumps(left) => Partner::Certain,
            (true, false, _) if Some(led) != self.table.tricks.trumps => Partner::Master,
            (true, false, _) => Partner::Leads,
            (false, false, Some((seat, card))) if seat == partner(self.me) => match self.higher_out(card) {
                _ if is_last => Partner::Certain,
                0 if !self.may_hold_trumps(left) || Some(card.suit()) == self.table.tricks.trumps => Partner::Certain,
                0 => Partner::Master,
                _ => Partner::Leads,
            },
            _ => Partner::Behind,
        }
    }

    /// A bit each for partner, my left and my right.
    fn of_the_others(&self, test: impl Fn(Seat) -> bool) -> usize {
        others(self.me).into_iter().fold(0, |case, seat| 2 * case + usize::from(test(seat)))
    }

    fn is_declaring(&self) -> bool {
        self.table.auction.contract.is_some_and(|contract| side(contract.declarer) == side(self.me))
    }

    fn add_situation(&self, played: usize, sink: &mut impl Sink<Move>) {
        let (tricks, trumps) = (&self.table.tricks, self.trumps_in(self.hand));
        sink.on(PLACE, 3 * played + tricks.trumps.map_or(2, |_| self.is_declaring().into()));
        for (index, seat) in [self.me, self.me.left(SEATS)].into_iter().enumerate() {
            let needs = self.table.auction.contract.map_or(0, |contract| contract.needs(seat));
            sink.on(NEEDS, 6 * index + needs.saturating_sub(tricks.taken_by_side(seat)).min(5));
        }
        sink.on(TRICKS_LEFT, 12 - tricks.finished());
        let has_master = trumps.bits() > self.trumps_in(self.out).bits();
        sink.on(MY_TRUMPS, 7 * usize::from(has_master) + trumps.len().min(6));
        sink.on(TRUMPS_OUT, self.trumps_in(self.out).len());
        sink.on(TRUMP_VOIDS, self.of_the_others(|seat| self.may_hold_trumps(seat)));
    }

    fn add_card(&self, card: Card, purpose: Purpose, sink: &mut impl Sink<Move>) {
        let (suit, mine, out) = (card.suit(), self.hand.in_suit(card.suit()), self.out.in_suit(card.suit()));
        let highest = (mine | out).iter().rev().zip([8, 4, 2, 1]);
        let top: usize = highest.map(|(card, bit)| bit * usize::from(mine.contains(card))).sum();
        sink.candidate(Move::Play(card));
        sink.add(RANK, purpose as usize, card.rank().index() as f32 / 6.0);
        sink.on(SUIT_TOP, 16 * usize::from(Some(suit) == self.table.tricks.trumps) + top);
        sink.on(SUIT_LENGTH, mine.len() - 1);
        sink.on(SUIT_OUT, out.len());
        sink.on(SUIT_VOIDS, self.of_the_others(|seat| self.table.is_void(seat, suit)));
    }

    fn add_leads(&self, suit: Suit, sink: &mut impl Sink<Move>) {
        let (table, mine) = (self.table, self.hand.in_suit(suit));
        let mut from_the_top = mine.iter().rev().map(|card| self.higher_out(card).min(3));
        let Some(top) = from_the_top.next() else { return };
        let second = from_the_top.next().unwrap_or(3);
        let is_trump = Some(suit) == table.tricks.trumps;
        let role = if table.tricks.trumps.is_none() {
            4
        } else {
            2 * usize::from(is_trump) + usize::from(self.is_declaring())
        };
        let [_, left, right] = others(self.me);
        let ruffs = self.of_the_others(|seat| self.can_ruff(seat, suit));
        let bidders = self.of_the_others(|seat| table.bids[seat.index()][suit.index()] > 0);
        // The lowest card, and the bottom of the top run: a card in between does the work of neither.
        let mut distinct = self.distinct(mine);
        for (card, is_lowest) in [(distinct.next(), true), (distinct.last(), false)] {
            let Some(card) = card else { continue };
            let is_master = usize::from(self.higher_out(card) == 0);
            self.add_card(card, Purpose::Lead, sink);
            sink.on(LEAD_HEIGHT, 8 * role + 4 * usize::from(is_lowest) + self.higher_out(card).min(3));
            sink.on(LEAD_LENGTH, 14 * role + 7 * usize::from(top == 0) + mine.len().min(7) - 1);
            sink.on(LEAD_OUT, 14 * role + 7 * is_master + self.out.in_suit(suit).len().min(6));
            sink.add(LEAD_GUARD, 4 * top + second, f32::from(is_lowest));
            if is_trump {
                let holders = usize::from(self.may_hold_trumps(left)) + usize::from(self.may_hold_trumps(right));
                sink.on(LEAD_DRAW, 6 * is_master + 2 * holders + usize::from(self.may_hold_trumps(partner(self.me))));
            } else {
                sink.on(LEAD_RUFFS, 8 * is_master + ruffs);
                sink.on(LEAD_AUCTION, 8 * is_master + bidders);
                sink.add(
                    LEAD_SHORT,
                    4 * (mine.len() - 1) + self.trumps_in(self.hand).len().min(3),
                    f32::from(mine.len() <= 3),
                );
            }
        }
    }

    fn add_follows(&self, led: Suit, played: usize, sink: &mut impl Sink<Move>) {
        let (mine, partner) = (self.hand.in_suit(led), self.partner(led, played));
        let (lowest, winners) = (mine.iter().next(), self.winners(mine));
        let is_trumps = Some(led) == self.table.tricks.trumps;
        let is_all_in_sight = played == SEATS - 1 && !self.has_opponent_trumped;
        if partner >= Partner::Master || winners.is_empty() || is_all_in_sight || mine.single().is_some() {
            let cheapest_winner = winners.iter().next().filter(|_| partner < Partner::Master);
            if let Some(card) = cheapest_winner.or(lowest) {
                sink.candidate(Move::Play(card));
            }
            return;
        }
        let is_ruff_coming = played < SEATS - 1 && self.can_ruff(self.me.left(SEATS), led);
        self.add_situation(played, sink);
        for card in lowest.filter(|&card| !winners.contains(card)).into_iter().chain(self.distinct(winners)) {
            let is_lowest = usize::from(Some(card) == lowest);
            self.add_card(card, Purpose::Follow, sink);
            sink.on(
                FOLLOW,
                8 * (4 * (3 * usize::from(is_trumps) + played - 1) + partner as usize)
                    + 4 * is_lowest
                    + self.higher_out(card).min(3),
            );
            sink.on(FOLLOW_RUFFED, 2 * is_lowest + usize::from(is_ruff_coming));
            if let Some((_, best)) = self.best.filter(|_| winners.contains(card)) {
                sink.on(FOLLOW_COVER, 4 * (played - 1) + self.higher_out(best).min(3));
            }
        }
    }

    fn add_ruffs_and_discards(&self, led: Suit, played: usize, sink: &mut impl Sink<Move>) {
        let (trumps, partner) = (self.trumps_in(self.hand), self.partner(led, played));
        for mine in Suit::ALL.into_iter().map(|suit| (self.hand - trumps).in_suit(suit)) {
            let Some((card, top)) = mine.iter().next().zip(mine.iter().next_back()) else { continue };
            self.add_card(card, Purpose::Discard, sink);
            sink.on(DISCARD_HEIGHT, 6 * usize::from(self.table.tricks.trumps.is_none()) + self.higher_out(card).min(5));
            sink.on(
                DISCARD_LENGTH,
                24 * usize::from(!trumps.is_empty()) + 6 * self.higher_out(top).min(3) + mine.len().min(6) - 1,
            );
        }
        let useful = if partner == Partner::Certain { CardSet::EMPTY } else { self.winners(trumps) };
        let can_be_beaten = self.has_opponent_trumped || played < SEATS - 1;
        let is_ruff_coming = played < SEATS - 1 && self.can_ruff(self.me.left(SEATS), led);
        let forced = trumps.iter().next().filter(|_| useful.is_empty() && trumps == self.hand);
        for card in self.distinct(useful).take(if can_be_beaten { 13 } else { 1 }).chain(forced) {
            let height = self.higher_out(card).min(3);
            self.add_card(card, Purpose::Ruff, sink);
            sink.on(
                RUFF,
                8 * (4 * (played - 1) + (partner as usize).min(3))
                    + 4 * usize::from(Some(card) == trumps.iter().next())
                    + height,
            );
            sink.on(RUFF_RISK, 8 * usize::from(self.has_opponent_trumped) + 4 * usize::from(is_ruff_coming) + height);
        }
    }
}
