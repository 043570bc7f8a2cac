use serde::Serialize;

use crate::rules::{Rules, TrumpLeads};
use crate::{Contract, Move, Seen, State, TrufSolo};
use engine::cards::{Card, CardSet, Dice};
use engine::{Deal, Eye, Played, Seat, Standing, fields, imagined, moves_json};
use tricks::{CardMove, Laid, SEATS, TrickView};

/// What one seat may know of a deal of Truf Solo.
#[derive(Clone, Copy)]
pub struct View<'a> {
    state: &'a State,
    /// The bids, and any `up` or `down`.
    calls: &'a [Played<Move>],
    eye: Eye,
    play: TrickView<'a, Move>,
}

impl<'a> std::ops::Deref for View<'a> {
    type Target = TrickView<'a, Move>;

    fn deref(&self) -> &Self::Target {
        &self.play
    }
}

fn seen(laid: Laid) -> (Seat, Seen) {
    (laid.seat, laid.card.map_or(Seen::FaceDown(laid.suit), |card| Seen::Move(Move::Play(card))))
}

impl<'a> View<'a> {
    pub(crate) fn new(state: &'a State, moves: &'a [Played<Move>], eye: Eye) -> Self {
        let (calls, plays) = moves.split_at(moves.iter().take_while(|made| made.choice.card().is_none()).count());
        Self { state, calls, eye, play: TrickView::new(&state.tricks, plays, eye, state.rules.face_down) }
    }

    /// `None` until all four bids are laid.
    pub fn contract(&self) -> Option<Contract> {
        self.state.contract
    }

    /// Whether the bids are still being laid, or wait for `up` or `down`.
    pub fn is_bidding(&self) -> bool {
        self.contract().is_none_or(|contract| contract.is_level())
    }

    /// Whether a seat has laid its bid.
    pub fn has_bid(&self, seat: Seat) -> bool {
        self.state.bid_cards[seat.index()].is_some()
    }

    /// The card that a seat bid with, if it may be seen.
    pub fn bid_card(&self, seat: Seat) -> Option<Card> {
        self.state.bid_cards[seat.index()].filter(|_| self.contract().is_some() || self.eye.sees(seat))
    }

    /// The tricks that a seat has taken.
    pub fn tricks_won(&self, seat: Seat) -> usize {
        self.taken_by(seat)
    }

    /// The seat's own cards that may be played to this trick, or bid with.
    pub fn playable(&self) -> CardSet {
        self.rules().playable(self.hand(), self.suit_led(), self.trumps(), self.gone())
    }

    pub(crate) fn rules(&self) -> &'a Rules {
        &self.state.rules
    }

    /// This deal's moves, as the seat has seen them.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (Seat, Seen)> + use<'a> {
        let view = *self;
        let call = move |&Played { seat, choice }| match view.bid_card(seat) {
            Some(_) => (seat, Seen::Move(choice)),
            None => (seat, Seen::HiddenBid),
        };
        self.calls.iter().map(call).chain(self.laid().map(seen))
    }

    pub(crate) fn describe(&self) -> impl Serialize {
        let contract = self.contract().map(|it| {
            fields! { bids: it.bids, top_bidder: it.top_bidder, trumps: it.trumps.letter(), high: (!it.is_level()).then(|| it.is_high()) }
        });
        fields! {
            hand: self.hand(),
            moves: moves_json(self.moves()),
            hand_sizes: self.hand_sizes(),
            bidding: self.is_bidding(),
            contract: contract,
            trick: moves_json(self.in_trick().map(seen)),
            tricks: Seat::all(SEATS).map(|seat| self.tricks_won(seat)).collect::<Vec<_>>(),
        }
    }

    /// For each seat, the cards that its bid and its leads leave possible.
    pub(crate) fn may_hold(&self) -> [CardSet; SEATS] {
        // A card that was shown as a bid is its bidder's.
        let shown: CardSet = Seat::all(SEATS).filter_map(|seat| self.bid_card(seat)).collect();
        let own = |seat| CardSet::from_iter(self.bid_card(Seat::new(seat)));
        let mut may_hold = std::array::from_fn(|seat| (CardSet::DECK - shown) | own(seat));
        // Whoever led the first trump had nothing else.
        let first_trump = self.laid().enumerate().find(|(_, laid)| Some(laid.suit) == self.trumps());
        if let Some((_, lead)) =
            first_trump.filter(|(index, _)| index % SEATS == 0 && self.rules().trump_leads == TrumpLeads::Broken)
        {
            may_hold[lead.seat.index()] = self.trumps_in(may_hold[lead.seat.index()]);
        }
        may_hold
    }

    pub(crate) fn imagined_deal(&self, dice: &mut Dice) -> Deal<TrufSolo> {
        let (hands, plays) = self.imagine(self.may_hold(), dice);
        let mut moves = Vec::new();
        for (seat, seen) in self.moves().take(self.calls.len()) {
            let choice = match seen {
                Seen::Move(choice) => Some(choice),
                _ => dice.pick(&Vec::from_iter(hands[seat])).map(Move::Bid),
            };
            moves.extend(choice.map(|choice| (seat, choice)));
        }
        moves.extend(plays.into_iter().map(|(seat, card)| (seat, Move::Play(card))));
        let rules = self.state.rules;
        imagined(rules, Standing { dealer: self.state.dealer, ..Standing::fresh(&rules, SEATS) }, &hands, &[], moves)
    }
}
