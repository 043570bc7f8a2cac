//! The price of a call, and the share of the pot that the hand can expect for it.

use arrayvec::ArrayVec;

use crate::bots::{Position, Ranges};
use crate::pots::{Payout, Pot};
use crate::showdown::Holding;
use crate::{Chips, View};
use engine::cards::{Card, CardSet, Seed};
use engine::text::count;
use engine::{MAX_SEATS, PerSeat, Seat, SeatSet};

/// It leaves an error of about a point.
const SHOWDOWNS: usize = 3000;

/// From 1 to 99, since nothing that is rounded or estimated should read as certain.
pub type Percent = u8;

pub fn percent(share: f64) -> Percent {
    (100.0 * share).round().clamp(1.0, 99.0) as Percent
}

/// Both figures suppose that the seats who have yet to match the bet fold, and that no more is bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    /// The share at which a call breaks even. `None` where staying in is free.
    pub price: Option<Percent>,
    pub share: Percent,
    /// The opponents who have matched the bet or are all in.
    pub against: SeatSet,
    are_others_to_pay: bool,
}

impl Odds {
    /// `None` out of turn, and where a hand history leaves out the seat's cards.
    pub fn of(view: &View<'_>) -> Option<Self> {
        let position = Position::of(view).filter(|it| it.betting.turn() == Some(it.seat))?;
        Self::with_ranges(&position, &Ranges::read(view, &position))
    }

    pub(super) fn with_ranges(position: &Position<'_>, ranges: &Ranges) -> Option<Self> {
        let (seat, mut called) = (position.seat, *position.betting);
        let others = called.live.without(seat);
        let has_paid = |&other: &Seat| called.call_cost(other) == 0;
        let paid_up: SeatSet = others.iter().filter(has_paid).collect();
        let against = if paid_up.is_empty() { others } else { paid_up };
        called.act(called.check_or_call(seat));
        called.live = against.with(seat);

        let payout = Payout::new(&called, Some)?;
        let cost = position.betting.call_cost(seat).saturating_sub(payout.returned_to(seat));
        let pots: ArrayVec<Pot, MAX_SEATS> =
            payout.pots.into_iter().filter(|pot| pot.contenders.contains(seat)).collect();
        let prize = pots.iter().map(|pot| pot.chips).sum::<Chips>().max(1) as f64;
        let share = percent(mean_winnings(position, ranges, against, &pots) / prize);
        Some(Self {
            price: (cost > 0).then(|| percent(cost as f64 / prize)),
            share,
            against,
            are_others_to_pay: against != others,
        })
    }

    /// The fullest first. Each says what the share is measured against.
    pub fn wordings(&self, names: &[&str]) -> impl Iterator<Item = String> {
        let (share, rivals) = (self.share, self.against.len());
        let opening = self.price.map_or("You have".into(), |needs| format!("A call needs {needs}%; you have"));
        let if_they_fold = if self.are_others_to_pay { ", if the rest fold" } else { "" };
        let (whose, range) = match self.against.first().filter(|_| rivals == 1).map(|seat| names[seat.index()]) {
            Some(name) => (format!("{name}'s"), format!("{name}'s range")),
            None => (format!("{rivals} players'"), count(rivals, "range")),
        };
        [
            format!("{opening} about {share}% against {whose} likely hands{if_they_fold}"),
            format!("{opening} {share}% against {whose} likely hands"),
            format!("{opening} {share}% against {range}"),
            format!("{opening} {share}% against {}", count(rivals, "range")),
        ]
        .into_iter()
    }
}

/// The dice are always the same, so a position has one answer.
fn mean_winnings(position: &Position<'_>, ranges: &Ranges, against: SeatSet, pots: &[Pot]) -> f64 {
    let dice = &mut Seed(0).for_cards(0);
    let (seen, shown) = (position.seen(), Holding::of(position.board.iter().copied()));
    let unseen: Vec<Card> = (CardSet::DECK - seen).iter().collect();
    let mut holes = PerSeat::filled(position.betting.stacks.len(), None);
    holes[position.seat] = Some(position.hole);
    let mut won = 0.0;
    for _ in 0..SHOWDOWNS {
        let mut taken = seen;
        for other in against.iter() {
            holes[other] = Some(ranges.draw(other, &mut taken, dice));
        }
        let (mut board, mut to_come) = (shown, 5 - position.board.len());
        while to_come > 0 {
            let card = unseen[dice.below(unseen.len() as u64) as usize];
            if !taken.contains(card) {
                taken |= card;
                board = board.with([card]);
                to_come -= 1;
            }
        }
        let strengths = PerSeat::from_fn(holes.len(), |seat| holes[seat].map(|hole| board.with(hole).strength()));
        let own = strengths[position.seat];
        for pot in pots.iter().filter(|pot| pot.contenders.iter().all(|seat| strengths[seat] <= own)) {
            won += pot.chips as f64 / pot.contenders.iter().filter(|&seat| strengths[seat] == own).count() as f64;
        }
    }
    won / SHOWDOWNS as f64
}
