//! Judges a card by what lies behind it, by the rest of the hand, and by who is close to going out.

use crate::state::State;
use crate::{Move, View, moves, pips, tree};
use engine::cards::{Card, CardSet, Rank, Suit};
use engine::expert::{Playout, Policy, Sink, features};
use engine::{Eye, PerSeat, Seat};

features! {
    SEATS[6] "The situation: by the seats, from 3.";
    HAND_SIZE[14] "By my cards.";
    RACE[27] "For the next seat, the last, and the shortest other hand: by its cards less mine, from -4 to 4.";
    OPEN[9] "By the cards that the others could lay.";
    WAITS[13] "By the others' cards that must be laid before I can go out.";
    CHAIN[56] "For each side of a suit in which I hold a card: by down or up; by the others' cards before my furthest, 0 to 6; by whether I can lay there; by whether I hold its last card.";
    HELD_UP[7] "For each pip of my cards, by the others' cards before it, 0 to 6.";
    HOLDING_UP[2] "For each pip of the others' cards behind one that I can lay, by whether I hold another there.";
    ABOVE[128] "A card: by which cards further up the suit are mine, as a 1 and then a bit for each from the king down.";
    BELOW[128] "The same for the cards further down the suit, from the ace up.";
    PIPS[4] "For each pip of the card, by stage. The stages are set by the fewest cards that another seat holds: 1, 2 or 3, up to 6, more.";
    PIPS_BEHIND[4] "For each pip of my cards behind it, by stage.";
    PIPS_FREED[4] "For each pip of the others' cards that it opens before my next, by stage.";
    OPENS_MINE[4] "The next card is mine, by stage.";
    GAPS[24] "By stage, and then by how many of the others' cards lie before my furthest, from 0 to 5.";
    MOVES_IN_HAND[10] "By whether it opens the way to a card of mine, and then by how many other cards I can lay, from 0 to 4.";
}

/// The cards of one side of a suit as seven bits, the seven lowest.
fn chain(cards: CardSet, suit: Suit, is_up: bool) -> usize {
    let ranks = usize::from(cards.in_suit(suit).ranks());
    if is_up { ranks >> 5 & 0x7f } else { usize::from(CHAINS[ranks & 0x3f].mirrored) | ranks >> 12 << 6 }
}

#[derive(Clone, Copy)]
struct Chain {
    cards: u8,
    /// Its six low bits in the opposite order.
    mirrored: u8,
    /// Down and up. In tens, so that the amounts are near 1.
    pips: [f32; 2],
}

/// Working these out took half of a play-out's time.
static CHAINS: [Chain; 128] = {
    let (mut chains, mut bits) = ([Chain { cards: 0, mirrored: 0, pips: [0.0; 2] }; 128], 0_u8);
    while bits < 128 {
        let cards = bits.count_ones();
        let steps = (bits & 0x2a).count_ones() + 2 * (bits & 0x4c).count_ones() + 4 * (bits & 0x70).count_ones();
        let pips = [(7 * cards - steps) as f32 / 10.0, (7 * cards + steps) as f32 / 10.0];
        chains[bits as usize] = Chain { cards: cards as u8, mirrored: bits.reverse_bits() >> 2, pips };
        bits += 1;
    }
    chains
};

fn chain_pips(chain: usize, is_up: bool) -> f32 {
    CHAINS[chain].pips[usize::from(is_up)]
}

/// What a seat that can lay a card knows.
#[derive(Clone, Copy)]
pub struct PolicyInput {
    pub seat: Seat,
    pub hand: CardSet,
    pub laid: CardSet,
    /// The cards that anybody could lay.
    pub open: CardSet,
    pub sizes: PerSeat<u8>,
}

impl PolicyInput {
    fn add_situation(&self, fewest: u8, sink: &mut impl Sink<Move>) {
        let (seats, own) = (self.sizes.len(), self.sizes[self.seat]);
        sink.on(SEATS, seats - 3);
        sink.on(HAND_SIZE, own.into());
        let last = Seat::new((self.seat.index() + seats - 1) % seats);
        for (rival, size) in [self.sizes[self.seat.left(seats)], self.sizes[last], fewest].into_iter().enumerate() {
            sink.on(RACE, 9 * rival + usize::from((size + 4).saturating_sub(own).min(8)));
        }
        sink.on(OPEN, (self.open - self.hand).len());
        let mut waits = 0;
        for (suit, is_up) in (0..8).map(|side| (Suit::ALL[side / 2], side % 2 == 1)) {
            let (mine, theirs) =
                (chain(self.hand, suit, is_up), chain(CardSet::DECK - self.hand - self.laid, suit, is_up));
            let Some(furthest) = mine.checked_ilog2() else { continue };
            let before = |step: u32| usize::from(CHAINS[theirs & ((1 << step) - 1)].cards);
            let can_lay = before(mine.trailing_zeros()) == 0;
            sink.on(
                CHAIN,
                4 * (7 * usize::from(is_up) + before(furthest)) + 2 * usize::from(can_lay) + usize::from(furthest == 6),
            );
            sink.add(HELD_UP, before(furthest), chain_pips(mine, is_up));
            if can_lay {
                sink.add(HOLDING_UP, usize::from(!mine.is_power_of_two()), chain_pips(theirs, is_up) / 2.0);
            }
            waits += before(furthest);
        }
        sink.on(WAITS, waits);
    }

    fn add_card(&self, card: Card, stage: usize, sink: &mut impl Sink<Move>) {
        let (own_pips, spare_moves) = (card.rank().pips(), (self.hand & self.open).len() - 1);
        sink.candidate(Move::Lay(card));
        sink.add(PIPS, stage, f32::from(own_pips) / 10.0);
        for is_up in [true, false].into_iter().filter(|&is_up| card.rank() == Rank::SEVEN || is_up == (own_pips > 7)) {
            let first = u32::from(own_pips.abs_diff(7)) + 1;
            let (mine, length) = (chain(self.hand, card.suit(), is_up) >> first, 7 - first);
            let freed = (1 << length.min(mine.trailing_zeros())) - 1;
            sink.on(if is_up { ABOVE } else { BELOW }, 1 << length | mine);
            sink.add(PIPS_BEHIND, stage, chain_pips(mine << first, is_up));
            sink.add(PIPS_FREED, stage, chain_pips(freed << first, is_up));
            sink.add(OPENS_MINE, stage, (mine & 1) as f32);
            if let Some(furthest) = mine.checked_ilog2() {
                sink.on(GAPS, 6 * stage + furthest as usize + 1 - usize::from(CHAINS[mine].cards));
            }
            sink.on(MOVES_IN_HAND, 5 * usize::from(mine != 0) + spare_moves.min(4));
        }
    }
}

impl Policy for PolicyInput {
    type Move = Move;

    fn consider(&self, sink: &mut impl Sink<Move>) {
        let seats = self.sizes.len();
        let fewest = self.seat.round(seats).take(seats - 1).map(|seat| self.sizes[seat]).min().unwrap_or(0);
        let stage = [1, 3, 6].iter().filter(|&&limit| fewest > limit).count();
        self.add_situation(fewest, sink);
        for card in self.hand & self.open {
            self.add_card(card, stage, sink);
        }
    }
}

impl Policy for State {
    type Move = Move;

    fn consider(&self, sink: &mut impl Sink<Move>) {
        let view = View::new(self, &[], Eye::of(self.turn().unwrap_or_default()));
        let (seat, hand) = (view.seat(), view.hand());
        if let Some(only) = moves::forced(&view) {
            sink.candidate(only);
        } else if view.playable().is_empty() {
            // Closing a card loses it and every card of mine behind it.
            for card in hand {
                sink.candidate(Move::Close(card));
                sink.prefer(-(pips(tree::behind(card) & hand | card) as f32));
            }
        } else {
            let sizes = PerSeat::from_fn(view.seats(), |seat| view.hand_size(seat) as u8);
            PolicyInput { seat, hand, laid: view.laid(), open: view.open_cards(), sizes }.consider(sink);
        }
    }
}

impl Playout for State {
    fn turn(&self) -> Option<Seat> {
        self.turn()
    }

    fn play(&mut self, choice: Move) {
        self.apply(choice);
    }

    fn worth(&self, seat: Seat) -> f32 {
        let Some(outcome) = self.outcome() else { return 0.0 };
        let others = outcome.scores.iter().sum::<i64>() - outcome.scores[seat];
        outcome.scores[seat] as f32 - others as f32 / (outcome.scores.len() - 1) as f32
    }

    fn has_won(&self, seat: Seat) -> bool {
        self.outcome().is_some_and(|outcome| outcome.winners.contains(seat))
    }
}
