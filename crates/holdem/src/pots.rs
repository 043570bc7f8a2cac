//! Who gets which chips once the betting is over.

use arrayvec::ArrayVec;

use super::Chips;
use super::betting::{Betting, Setup};
use engine::{MAX_SEATS, PerSeat, Seat, SeatSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pot {
    pub chips: Chips,
    pub contenders: SeatSet,
    pub winners: SeatSet,
}

#[derive(Clone, Debug)]
pub struct Payout {
    /// The main pot, then the side pots.
    pub pots: ArrayVec<Pot, MAX_SEATS>,
    /// Chips that nobody matched.
    pub returned: Option<(Seat, Chips)>,
    pub won: PerSeat<Chips>,
}

impl Payout {
    /// `best_of` names the winners among a pot's several contenders, if it can.
    pub fn new(betting: &Betting, best_of: impl Fn(SeatSet) -> Option<SeatSet>) -> Option<Self> {
        let mut paid = betting.paid;
        let seats = paid.len();
        let top = paid.best().first()?;
        let matched = Seat::all(seats).filter(|&seat| seat != top).map(|seat| paid[seat]).max()?;
        let returned = (paid[top] > matched).then(|| (top, paid[top] - matched));
        paid[top] = matched;

        let mut payout = Self { pots: ArrayVec::new(), returned, won: PerSeat::filled(seats, 0) };
        let (mut contenders, mut dead) = (betting.live, betting.dead);
        while let Some(level) = contenders.iter().map(|seat| paid[seat]).min() {
            let richer: SeatSet = contenders.iter().filter(|&seat| paid[seat] > level).collect();
            let mut chips = std::mem::take(&mut dead);
            for paid in paid.iter_mut() {
                let share = if richer.is_empty() { *paid } else { level.min(*paid) };
                *paid -= share;
                chips += share;
            }
            let winners = if contenders.has_several() { best_of(contenders)? } else { contenders };
            payout.award(Pot { chips, contenders, winners }, betting.dealer);
            contenders = richer;
        }
        Some(payout)
    }

    /// Odd chips go one each to the winners from the dealer's left.
    fn award(&mut self, pot: Pot, dealer: Seat) {
        let ways = pot.winners.len() as Chips;
        let winners = dealer.round(self.won.len()).filter(|&seat| pot.winners.contains(seat));
        for (seat, order) in winners.zip(0..) {
            self.won[seat] += pot.chips / ways + Chips::from(order < pot.chips % ways);
        }
        self.pots.push(pot);
    }

    pub fn returned_to(&self, seat: Seat) -> Chips {
        self.returned.filter(|&(owner, _)| owner == seat).map_or(0, |(_, chips)| chips)
    }

    /// The stacks with the pots paid and the unmatched chips returned.
    pub fn stacks(&self, betting: &Betting) -> PerSeat<Chips> {
        PerSeat::from_fn(self.won.len(), |seat| betting.stacks[seat] + self.won[seat] + self.returned_to(seat))
    }
}

/// How the hand would end if the seat to act checked or called, those who have yet to match the bet folded, and no
/// more were bet.
pub struct Showdown {
    /// The opponents who have matched the bet or are all in.
    pub against: SeatSet,
    /// The pots that the seat could win.
    pub pots: ArrayVec<Pot, MAX_SEATS>,
    pub cost: Chips,
}

impl Showdown {
    pub fn after_a_call(betting: &Betting, seat: Seat) -> Option<Self> {
        let (mut called, others) = (*betting, betting.live.without(seat));
        let paid_up: SeatSet = others.iter().filter(|&other| betting.call_cost(other) == 0).collect();
        let against = if paid_up.is_empty() { others } else { paid_up };
        called.act(called.check_or_call(seat));
        called.live = against.with(seat);
        let payout = Payout::new(&called, Some)?;
        let cost = betting.call_cost(seat).saturating_sub(payout.returned_to(seat));
        Some(Self {
            against,
            cost,
            pots: payout.pots.into_iter().filter(|pot| pot.contenders.contains(seat)).collect(),
        })
    }
}

/// What each seat has put into the pots, antes too, without the chips that nobody matched.
pub fn staked(setup: &Setup, betting: &Betting) -> PerSeat<Chips> {
    let mut staked = PerSeat::from_fn(setup.seats(), |seat| setup.stacks[seat] - betting.stacks[seat]);
    if let Some((seat, unmatched)) = Payout::new(betting, Some).and_then(|payout| payout.returned) {
        staked[seat] -= unmatched;
    }
    staked
}

/// The pot without the chips that lie beyond the seat's own stack, which a call cannot win.
pub fn winnable_pot(betting: &Betting, seat: Seat) -> Chips {
    let paid_after_call = betting.paid[seat] + betting.call_cost(seat);
    betting.dead + betting.paid.iter().map(|&paid| paid.min(paid_after_call)).sum::<Chips>()
}
