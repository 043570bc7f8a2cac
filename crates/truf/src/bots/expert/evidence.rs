//! What the calls and the cards so far say of the other hands.

use super::imagined::Imagined;
use super::tells::Tells;
use super::weights::WEIGHTS;
use crate::{CARDS_DEALT, Move, SEATS, Seen, View};
use engine::Seat;
use engine::cards::{CardSet, Rank};
use engine::expert::Policy;

/// How many of each seat's first calls are read for its hand.
const CALLS_READ: usize = 4;
/// A hand with no jack or better is dealt again, but a file may give one.
const REDEALT_LIKELIHOOD: f32 = 1e-3;

pub struct Evidence {
    played: [CardSet; SEATS],
    /// Who laid each trump that lies face down.
    pub face_down: Vec<Seat>,
    tells: Tells,
    /// Each call, with the table as it stood before it.
    calls: Vec<(Imagined, Move)>,
}

impl Evidence {
    pub fn of(view: &View<'_>) -> Self {
        let mut evidence =
            Self { played: Default::default(), face_down: Vec::new(), tells: Tells::of(view), calls: Vec::new() };
        let mut table = Imagined::new(view.rules(), view.dealer(), Default::default());
        for call in view.calls() {
            evidence.calls.push((table, call.choice));
            table.apply(call.choice);
        }
        for (seat, seen) in view.plays() {
            match seen.card() {
                Some(card) => evidence.played[seat.index()] |= card,
                None => evidence.face_down.push(seat),
            }
        }
        evidence
    }

    pub fn likelihood(&self, seat: Seat, left: CardSet, random_share: f32) -> f32 {
        let hand = left | self.played[seat.index()];
        let chance = |&(mut table, call): &(Imagined, Move)| {
            table.tricks.hands[seat.index()] = hand;
            table.chance_of(&WEIGHTS, |other| counts_as(call, other), random_share)
        };
        let own_calls = self.calls.iter().filter(|(table, _)| table.auction.turn == seat);
        let by_calls: f32 = own_calls.take(CALLS_READ).map(chance).product();
        let would_be_redealt = hand.len() == CARDS_DEALT && hand.between(Rank::JACK, Rank::ACE).is_empty();
        by_calls * self.tells.likelihood(seat, left) * if would_be_redealt { REDEALT_LIKELIHOOD } else { 1.0 }
    }

    /// The deal played up to now, if the places hold these cards: the seats' hands, then the face-down trumps.
    pub fn imagine(&self, view: &View<'_>, held: &[CardSet]) -> Imagined {
        let mut hands: [CardSet; SEATS] = std::array::from_fn(|seat| held[seat] | self.played[seat]);
        hands[view.seat().index()] |= view.hand();
        for (seat, &trump) in self.face_down.iter().zip(&held[SEATS..]) {
            hands[seat.index()] |= trump;
        }
        let mut table = Imagined::new(view.rules(), view.dealer(), hands);
        let mut trumps = held[SEATS..].iter().flat_map(|trump| trump.iter());
        for (_, seen) in view.moves() {
            table.apply(match seen {
                Seen::Move(choice) => choice,
                Seen::FaceDown(_) => Move::Play(trumps.next().expect("each face-down trump has a place of its own")),
            });
        }
        table
    }
}

/// A jump is taken as the cheapest bid in its strain.
fn counts_as(made: Move, candidate: Move) -> bool {
    match (made, candidate) {
        (Move::Bid(made), Move::Bid(candidate)) => made.trumps() == candidate.trumps(),
        _ => made == candidate,
    }
}
