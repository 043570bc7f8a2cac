//! The price of a call, and the share of the pot that the hand can expect for it.

use super::likely::Likely;
use crate::bots::{History, Position, Ranges};
use crate::pots::{Pot, Showdown};
use crate::showdown::Holding;
use crate::{Chips, View};
use engine::cards::{Card, CardSet, Seed};
use engine::text::count;
use engine::{Cancel, PerSeat, SeatSet};

/// It leaves an error of about half a point.
const SHOWDOWNS: usize = 10_000;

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
    /// It may take a second. `None` out of turn, where a hand history leaves out the seat's cards, and if it was cancelled.
    pub fn of(view: &View<'_>, cancel: &Cancel) -> Option<Self> {
        Self::against(view, &*History::of(view)?.ranges(100, cancel)?)
    }

    pub fn against(view: &View<'_>, ranges: &Ranges) -> Option<Self> {
        let position = Position::of(view).filter(|it| it.betting.turn() == Some(it.seat))?;
        Self::with_likely(&position, &Likely::new(ranges, view.hand()))
    }

    pub(super) fn with_likely(position: &Position<'_>, likely: &Likely) -> Option<Self> {
        let Showdown { against, pots, cost } = Showdown::after_a_call(position.betting, position.seat)?;
        let prize = pots.iter().map(|pot| pot.chips).sum::<Chips>().max(1) as f64;
        Some(Self {
            price: (cost > 0).then(|| percent(cost as f64 / prize)),
            share: percent(mean_winnings(position, likely, against, &pots) / prize),
            against,
            are_others_to_pay: against != position.betting.live.without(position.seat),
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
fn mean_winnings(position: &Position<'_>, likely: &Likely, against: SeatSet, pots: &[Pot]) -> f64 {
    let dice = &mut Seed(0).for_cards(0);
    let (seen, shown) = (position.seen(), Holding::of(position.board.iter().copied()));
    let unseen: Vec<Card> = (CardSet::DECK - seen).iter().collect();
    let mut holes = PerSeat::filled(position.betting.stacks.len(), None);
    holes[position.seat] = Some(position.hole);
    let mut won = 0.0;
    for _ in 0..SHOWDOWNS {
        let mut taken = seen;
        for other in against.iter() {
            holes[other] = Some(likely.draw(other, &mut taken, dice));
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
