use std::fmt;

use super::{Move, SEATS, side};
use engine::cards::{CardSet, Suit};
use engine::text::Text;
use engine::{Refusal, Seat, refuse};

/// A promise of tricks, with a trump suit or none. Bids compare as they rank in the auction.
///
/// ```
/// # use cardtable_truf::Bid;
/// assert_eq!(Bid::new(7, None).map(Bid::tricks), Some(7));
/// assert_eq!(Bid::new(14, None), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bid(u8);

impl Bid {
    /// From low to high, where `None` is no trump.
    pub(crate) const STRAINS: [Option<Suit>; 5] =
        [Some(Suit::Clubs), Some(Suit::Diamonds), Some(Suit::Hearts), Some(Suit::Spades), None];

    /// The bid of so many tricks, if they are from 7 to 13.
    pub fn new(tricks: usize, trumps: Option<Suit>) -> Option<Self> {
        (7..=13).contains(&tricks).then(|| Self((5 * (tricks - 7) + strain_index(trumps)) as u8))
    }

    /// The tricks promised.
    pub fn tricks(self) -> usize {
        7 + usize::from(self.0 / 5)
    }

    /// The trump suit, or `None` for no trump.
    pub fn trumps(self) -> Option<Suit> {
        Self::STRAINS[usize::from(self.0 % 5)]
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..35).map(Self)
    }

    /// `7♥`, `8NT`.
    pub(crate) fn face(self) -> Text {
        Text::bid(self.tricks(), self.trumps())
    }
}

/// Its place in [`Bid::STRAINS`].
pub fn strain_index(trumps: Option<Suit>) -> usize {
    trumps.map_or(Suit::ALL.len(), Suit::index)
}

/// As a move writes it: `8 h`, `7 nt`.
impl fmt::Display for Bid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.trumps() {
            Some(suit) => write!(out, "{} {}", self.tricks(), suit.letter()),
            None => write!(out, "{} nt", self.tricks()),
        }
    }
}

/// The last bid, and what has been done to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contract {
    /// The bid.
    pub bid: Bid,
    /// The seat that made it.
    pub declarer: Seat,
    /// 1, or 2 if it is doubled, or 4 if it is redoubled.
    pub stake: i64,
}

impl Contract {
    /// The tricks that a seat's side must take to win the deal.
    pub fn needs(&self, seat: Seat) -> usize {
        if side(seat) == side(self.declarer) { self.bid.tricks() } else { 14 - self.bid.tricks() }
    }

    /// A seat's score, if its side ends with so many tricks.
    pub(crate) fn score(&self, seat: Seat, tricks: usize) -> i64 {
        self.stake * if tricks >= self.needs(seat) { tricks as i64 } else { tricks as i64 - 13 }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Auction {
    pub turn: Seat,
    pub contract: Option<Contract>,
    pub passes: u8,
}

impl Auction {
    pub fn new(dealer: Seat) -> Self {
        Self { turn: dealer, contract: None, passes: 0 }
    }

    pub fn is_over(&self) -> bool {
        self.passes == 3
    }

    /// The lowest bid in a strain that may be made now.
    pub fn cheapest(&self, trumps: Option<Suit>) -> Option<Bid> {
        let last = self.contract.map(|contract| contract.bid);
        let level = last.map_or(7, Bid::tricks);
        Bid::new(level, trumps).filter(|&bid| Some(bid) > last).or(Bid::new(level + 1, trumps))
    }

    pub fn calls(&self) -> impl Iterator<Item = Move> {
        Bid::all()
            .map(Move::Bid)
            .chain([Move::Pass, Move::Double, Move::Redouble])
            .filter(|&call| self.objection(call).is_none())
    }

    fn objection(&self, call: Move) -> Option<&'static str> {
        let Some(contract) = self.contract else {
            return (!matches!(call, Move::Bid(bid) if bid.tricks() == 7))
                .then_some("the dealer must open, with a bid of 7");
        };
        let is_ours = side(contract.declarer) == side(self.turn);
        match call {
            Move::Bid(bid) if bid <= contract.bid => Some("a bid must be higher than the last"),
            Move::Double if is_ours => Some("only the other side's bid can be doubled"),
            Move::Double if contract.stake > 1 => Some("the bid is already doubled"),
            Move::Redouble if !is_ours || contract.stake != 2 => {
                Some("only your own side's doubled bid can be redoubled, once")
            }
            Move::Play(_) => Some("no card is played until the auction is over"),
            Move::Bid(_) | Move::Pass | Move::Double | Move::Redouble => None,
        }
    }

    pub fn judge(&self, call: Move) -> Result<(), Refusal> {
        self.objection(call).map_or(Ok(()), |reason| refuse!("{reason}"))
    }

    pub fn call(&mut self, call: Move) {
        self.passes = if call == Move::Pass { self.passes + 1 } else { 0 };
        match (call, &mut self.contract) {
            (Move::Bid(bid), contract) => *contract = Some(Contract { bid, declarer: self.turn, stake: 1 }),
            (Move::Double | Move::Redouble, Some(contract)) => contract.stake *= 2,
            _ => {}
        }
        self.turn = self.turn.left(SEATS);
    }
}

impl Contract {
    /// The play under this contract, before its first lead.
    pub(crate) fn open_play(&self, lead: crate::rules::Lead, hands: [CardSet; SEATS]) -> tricks::Tricks {
        let leader = if lead == crate::rules::Lead::Left { self.declarer.left(SEATS) } else { self.declarer };
        tricks::Tricks::new(hands, self.bid.trumps(), leader)
    }
}
