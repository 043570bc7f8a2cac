//! The policy: the sensible moves at a turn, and the features by which it scores them.

use crate::Move;
use crate::bids::worth;
use crate::bots::count::halves;
use crate::rules::Scoring;
use crate::turn::{Aim, Turn};
use engine::cards::{Card, CardSet, Rank, Suit};
use engine::expert::{Policy, Sink, features};

pub const WIDTH: usize = 32;

features! {
    <WIDTH>
    COUNT[16] "The half tricks that the hand counts.";
    HIGH_CARDS[15] "How many aces, kings, and queens with jacks it holds.";
    LOW_CARDS[9] "How many cards under a 6 it holds.";
    SHAPE[8] "A suit of this length.";
    BARE_SUIT[1] "A suit with no card under an 8.";
    BID[22] "By the scoring: the bid.";
    BID_GAP[34] "By the scoring: the bid less the count, in half tricks from −8.";
    BID_LENGTH[21] "For a low, a middle and a high bid: the length of its suit.";
    BID_HONOURS[24] "For a low, a middle and a high bid: which of the ace, king and queen of its suit are held.";
    BID_SUIT[4] "Its suit, which breaks a tie.";
    UP[2] "By the scoring: up, and not down.";
    UP_GAP[34] "By the scoring: up, with the bid less the count, in half tricks from −8.";
    UP_TRUMPS[16] "By the scoring: up, with so many trumps.";
    UP_HONOURS[8] "Up, with these of the ace, king and queen of trumps.";

    AIM[12] "Take, duck, or reach an exact bid with 1, 2, 3 or more tricks; each in a low and a high game.";
    PLACE[12] "By the aim: the cards already in the trick.";
    TRICKS_LEFT[13] "The tricks left, less one.";
    SURPLUS[7] "With an exact bid to reach: the likely winners less the tricks needed, from −3.";
    MY_TRUMPS[14] "Whether it has the best trump left, and how many trumps.";
    TRUMPS_OUT[10] "The unseen trumps.";

    PART[30] "By the aim: a lead, a follow that loses or may win, a discard, or a trump; plain or in trumps.";
    ABOVE[75] "By the aim and the part: the unseen cards of the suit above it.";
    BELOW[105] "By the aim and the part: the unseen cards of the suit below it.";
    LENGTH[90] "By the aim and the part: the suit's length, less one.";
    ORDER[60] "By the aim and the part: whether it is the lowest held of its suit, and the highest.";
    HOPE[24] "By the aim, for a card that may win: whether it is sure to, and the seats to come.";
    VOIDS[27] "By the aim, for a card that may win: the seats to come that are out of the suit, and those that can trump.";
    SUIT_TOP[48] "By the aim: which of the suit's four highest cards left are held.";
    SUIT_BOTTOM[48] "By the aim: which of its four lowest are held.";
    SUIT_OUT[30] "By the aim: the suit's unseen cards.";
}

/// What a card does, in the order of the features' cases.
#[derive(Clone, Copy)]
enum Part {
    Lead,
    Duck,
    Cover,
    Discard,
    Trump,
}

const PARTS: usize = 5;

impl Policy for Turn {
    type Move = Move;

    fn consider(&self, sink: &mut impl Sink<Move>) {
        match self.contract {
            None => add_bids(self, sink),
            Some(contract) if contract.is_level() => add_up_and_down(self, contract.trumps, sink),
            Some(_) => add_cards(self, sink),
        }
    }
}

/// Returns its count.
fn add_hand(hand: CardSet, sink: &mut impl Sink<Move>) -> usize {
    let count = halves(hand);
    sink.on(COUNT, count);
    for (index, (low, high)) in
        [(Rank::ACE, Rank::ACE), (Rank::KING, Rank::KING), (Rank::JACK, Rank::QUEEN)].into_iter().enumerate()
    {
        sink.on(HIGH_CARDS, 5 * index + hand.between(low, high).len().min(4));
    }
    sink.on(LOW_CARDS, hand.iter().filter(|card| card.rank().index() < 4).count());
    for cards in Suit::ALL.map(|suit| hand.in_suit(suit)) {
        sink.on(SHAPE, cards.len());
        sink.add(BARE_SUIT, 0, f32::from(cards.lowest().is_some_and(|card| card.rank().index() >= 6)));
    }
    count
}

/// A bit each for the ace, the king and the queen.
fn honours(cards: CardSet) -> usize {
    usize::from(cards.ranks() >> Rank::QUEEN.index())
}

fn gap(bid: i64, count: usize) -> usize {
    (2 * bid - count as i64 + 8).clamp(0, 16) as usize
}

fn add_bids(turn: &Turn, sink: &mut impl Sink<Move>) {
    let (count, exact) = (add_hand(turn.hand, sink), usize::from(turn.scoring == Scoring::Exact));
    for cards in Suit::ALL.map(|suit| turn.hand.in_suit(suit)) {
        // Any picture bids none, and the lowest gives least away.
        let pictures = cards.between(Rank::JACK, Rank::KING);
        for card in (cards - pictures).iter().chain(pictures.lowest()) {
            let bid = worth(card) as usize;
            let height = usize::from(bid >= 3) + usize::from(bid >= 5);
            sink.candidate(Move::Bid(card));
            sink.on(BID, 11 * exact + bid);
            sink.on(BID_GAP, 17 * exact + gap(worth(card), count));
            sink.on(BID_LENGTH, 7 * height + cards.len().min(7) - 1);
            sink.on(BID_HONOURS, 8 * height + honours(cards));
            sink.on(BID_SUIT, card.suit().index());
        }
    }
}

fn add_up_and_down(turn: &Turn, trumps: Suit, sink: &mut impl Sink<Move>) {
    let (count, exact) = (add_hand(turn.hand, sink), usize::from(turn.scoring == Scoring::Exact));
    sink.candidate(Move::Down);
    sink.candidate(Move::Up);
    sink.on(UP, exact);
    sink.on(UP_GAP, 17 * exact + gap(turn.bid(), count));
    sink.on(UP_TRUMPS, 8 * exact + turn.hand.in_suit(trumps).len().min(7));
    sink.on(UP_HONOURS, honours(turn.hand.in_suit(trumps)));
}

/// Of each suit: the lowest and the highest of the cards that lose, and of those that may win, with the lowest master.
fn sensible_cards(turn: &Turn) -> CardSet {
    let (losers, mut sensible) = (turn.losers(), CardSet::EMPTY);
    for suit in Suit::ALL {
        for cards in [losers.in_suit(suit), (turn.playable - losers).in_suit(suit)] {
            let Some((lowest, highest)) = cards.iter().next().zip(cards.iter().next_back()) else { continue };
            // Of equals the lowest stands for all.
            let top = cards.iter().find(|&card| turn.above(card) == turn.above(highest));
            sensible |= CardSet::from_iter(top) | lowest;
        }
    }
    sensible
}

fn add_cards(turn: &Turn, sink: &mut impl Sink<Move>) {
    let cards = sensible_cards(turn);
    if let Some(only) = cards.single() {
        return sink.candidate(Move::Play(only));
    }
    let (aim, need) = match turn.aim() {
        Aim::Take => (0, 0),
        Aim::Duck => (1, 1),
        Aim::Reach(needed) => {
            sink.on(SURPLUS, (turn.likely_winners().len() + 3).saturating_sub(needed));
            (2, 1 + needed.min(4))
        }
    };
    let (trumps, unseen_trumps) = (turn.trumps_in(turn.hand), turn.trumps_in(turn.unseen));
    sink.on(AIM, 2 * need + usize::from(turn.contract.is_some_and(|contract| contract.is_high())));
    sink.on(PLACE, 4 * aim + turn.trick.size);
    sink.on(TRICKS_LEFT, turn.hand.len() - 1);
    sink.on(MY_TRUMPS, 7 * usize::from(trumps.bits() > unseen_trumps.bits()) + trumps.len().min(6));
    sink.on(TRUMPS_OUT, unseen_trumps.len());
    for card in cards {
        add_card(turn, card, aim, sink);
    }
}

fn add_card(turn: &Turn, card: Card, aim: usize, sink: &mut impl Sink<Move>) {
    let (suit, loses) = (card.suit(), turn.loses(card));
    let (mine, unseen) = (turn.hand.in_suit(suit), turn.unseen.in_suit(suit));
    let part = match turn.trick.led {
        None => Part::Lead,
        Some(led) if led == suit && loses => Part::Duck,
        Some(led) if led == suit => Part::Cover,
        Some(_) if loses => Part::Discard,
        Some(_) => Part::Trump,
    };
    let case = PARTS * aim + part as usize;
    let is_end = |end: Option<Card>| usize::from(end.is_some_and(|end| turn.above(end) == turn.above(card)));
    let held = |bits: usize, card: Card| 2 * bits + usize::from(mine.contains(card));
    sink.candidate(Move::Play(card));
    sink.on(PART, 2 * case + usize::from(turn.is_trump(card)));
    sink.on(ABOVE, 5 * case + turn.above(card).len().min(4));
    sink.on(BELOW, 7 * case + turn.below(card).len().min(6));
    sink.on(LENGTH, 6 * case + mine.len().min(6) - 1);
    sink.on(ORDER, 4 * case + 2 * is_end(mine.iter().next()) + is_end(mine.iter().next_back()));
    sink.on(SUIT_TOP, 16 * aim + (mine | unseen).iter().rev().take(4).fold(0, held));
    sink.on(SUIT_BOTTOM, 16 * aim + (mine | unseen).iter().take(4).fold(0, held));
    sink.on(SUIT_OUT, 10 * aim + unseen.len().min(9));
    if !loses {
        let led = turn.trick.led.unwrap_or(suit);
        let voids = turn.later_seats().filter(|&seat| turn.is_void(seat, led)).count();
        let trumpers = turn.later_seats().filter(|&seat| turn.can_trump(seat, led)).count();
        sink.on(HOPE, 8 * aim + 4 * usize::from(turn.wins(card)) + turn.later_seats().count());
        sink.on(VOIDS, 9 * aim + 3 * voids.min(2) + trumpers.min(2));
    }
}
