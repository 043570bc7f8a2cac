//! The figures by which poker players are compared, counted as trackers count them.

use std::ops::AddAssign;

use serde::Serialize;

use crate::betting::Betting;
use crate::ending::LEAST_WIN;
use crate::phh::Hand;
use crate::position::Position;
use crate::pots::staked;
use crate::words::stack;
use crate::{Chips, Holdem, Move, Street, View};
use engine::{Eye, PerSeat, Seat, SeatSet};
use table::SceneOf;

/// How often something was done, out of the chances to do it.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Rate {
    pub times: u64,
    pub chances: u64,
}

impl Rate {
    fn once(is_done: bool) -> Self {
        Self { times: is_done.into(), chances: 1 }
    }

    /// `None` where there was never a chance.
    pub fn share(self) -> Option<f64> {
        (self.chances > 0).then(|| self.times as f64 / self.chances as f64)
    }
}

impl AddAssign for Rate {
    fn add_assign(&mut self, more: Self) {
        self.times += more.times;
        self.chances += more.chances;
    }
}

/// One player's, for one hand or for many.
#[derive(Clone, Copy, Debug, Default)]
pub struct Figures {
    pub hands: u64,
    pub vpip: Rate,
    pub pfr: Rate,
    pub three_bet: Rate,
    /// A first bet on the flop, by the last to raise before it.
    pub c_bet: Rate,
    pub fold_to_c_bet: Rate,
    /// A raise by the first to come in, from the cutoff, the button or the small blind.
    pub steal: Rate,
    pub fold_to_steal: Rate,
    /// After the flop, bets and raises.
    pub wagers: u64,
    pub calls: u64,
    pub went_to_showdown: Rate,
    pub won_at_showdown: Rate,
    pub big_blinds_won: f64,
    /// The hands that `big_blinds_won` counts: all but the showdowns whose result is not known.
    pub settled: u64,
}

impl Figures {
    /// Each seat's. One that was not dealt in has no hand. `None` for a hand whose betting is not over.
    pub fn of(hand: &Hand) -> Option<PerSeat<Self>> {
        if hand.deal.turn().is_some() {
            return None;
        }
        // Only the betting and the result are read, and those are the same from every seat.
        let view = hand.deal.view(Eye::of(Seat::new(0)));
        let stacks = view.setup().stacks;
        let mut seats =
            PerSeat::from_fn(stacks.len(), |seat| Self { hands: (stacks[seat] > 0).into(), ..Self::default() });
        let saw_flop = count_moves(&view, &mut seats);
        let showed_down = if view.is_showdown() { view.betting().live } else { SeatSet::EMPTY };
        for seat in saw_flop.iter() {
            seats[seat].went_to_showdown = Rate::once(showed_down.contains(seat));
        }

        let by_the_cards = || view.payout().map(|it| PerSeat::from_fn(stacks.len(), |seat| it.won[seat] as f64));
        let collected = hand.collected.or_else(by_the_cards);
        let (staked, big_blind) = (staked(view.setup(), view.betting()), big_blind(hand));
        for seat in view.setup().dealt_in().iter() {
            let collected = match collected {
                Some(collected) => collected[seat],
                None if showed_down.contains(seat) => continue,
                None => 0.0,
            };
            seats[seat].settled = 1;
            let cashed_out = hand.source.cash_outs.map_or(0.0, |paid| paid[seat]);
            seats[seat].big_blinds_won = (collected + cashed_out - staked[seat] as f64) / big_blind as f64;
            if showed_down.contains(seat) {
                seats[seat].won_at_showdown = Rate::once(collected > LEAST_WIN);
            }
        }
        Some(seats)
    }

    /// Bets and raises for each call, after the flop.
    pub fn aggression_factor(&self) -> Option<f64> {
        (self.calls > 0).then(|| self.wagers as f64 / self.calls as f64)
    }

    pub fn bb_per_100(&self) -> Option<f64> {
        (self.settled > 0).then(|| 100.0 * self.big_blinds_won / self.settled as f64)
    }
}

impl AddAssign for Figures {
    fn add_assign(&mut self, more: Self) {
        self.hands += more.hands;
        self.vpip += more.vpip;
        self.pfr += more.pfr;
        self.three_bet += more.three_bet;
        self.c_bet += more.c_bet;
        self.fold_to_c_bet += more.fold_to_c_bet;
        self.steal += more.steal;
        self.fold_to_steal += more.fold_to_steal;
        self.wagers += more.wagers;
        self.calls += more.calls;
        self.went_to_showdown += more.went_to_showdown;
        self.won_at_showdown += more.won_at_showdown;
        self.big_blinds_won += more.big_blinds_won;
        self.settled += more.settled;
    }
}

/// Gives the seats that saw the flop.
fn count_moves(view: &View<'_>, seats: &mut PerSeat<Figures>) -> SeatSet {
    let mut left_in = view.setup().dealt_in();
    let positions = Position::of_each(view.setup());
    let (mut raises, mut raiser, mut is_opened, mut is_steal) = (0, None, false, false);
    let (mut flop_wagers, mut is_c_bet) = (0, false);
    for (before, seat, choice) in view.history() {
        let (figures, is_wager) = (&mut seats[seat], choice.is_wager());
        if before.street == Street::Flop {
            if flop_wagers == 0 && raiser == Some(seat) {
                (figures.c_bet, is_c_bet) = (Rate::once(is_wager), is_wager);
            } else if flop_wagers == 1 && is_c_bet {
                figures.fold_to_c_bet = Rate::once(choice == Move::Fold);
            }
            flop_wagers += usize::from(is_wager);
        }
        if before.street != Street::Preflop {
            figures.wagers += u64::from(is_wager);
            figures.calls += u64::from(choice == Move::Call);
            continue;
        }
        figures.vpip = Rate::once(figures.vpip.times > 0 || is_wager || choice == Move::Call);
        figures.pfr = Rate::once(figures.pfr.times > 0 || is_wager);
        if raises == 1 && (is_wager || could_raise(&before, seat)) {
            figures.three_bet = Rate::once(is_wager);
        }
        if !is_opened && positions[seat].may_steal() && (is_wager || could_raise(&before, seat)) {
            (figures.steal, is_steal) = (Rate::once(is_wager), is_wager);
        } else if is_steal {
            if positions[seat].is_blind() {
                figures.fold_to_steal = Rate::once(choice == Move::Fold);
            }
            is_steal = choice == Move::Fold;
        }
        is_opened |= choice != Move::Fold;
        raises += usize::from(is_wager);
        raiser = is_wager.then_some(seat).or(raiser);
        if choice == Move::Fold {
            left_in = left_in.without(seat);
        }
    }
    if left_in.has_several() { left_in } else { SeatSet::EMPTY }
}

/// Some rules allow a raise that nobody could answer, which is no more than a call.
fn could_raise(betting: &Betting, seat: Seat) -> bool {
    betting.raise_range(seat).is_ok() && betting.raise_could_be_answered(seat)
}

/// In PHH it is the greater of the first two blinds, which leaves out straddles. A bomb pot has only its least bet.
pub fn big_blind(hand: &Hand) -> Chips {
    let setup = hand.deal.view(Eye::of(Seat::new(0))).setup();
    let Some(recorded) =
        hand.deal.standing.carry.recorded.as_ref().filter(|_| !setup.starts_on_flop && hand.source.site.is_none())
    else {
        return setup.least_bet;
    };
    let blinds = setup.dealer.round(setup.seats()).take(2).filter(|&seat| !recorded.posts.contains(seat));
    blinds.map(|seat| setup.blinds[seat]).filter(|&blind| blind > 0).max().unwrap_or(setup.least_bet)
}

/// How many hands the seat was dealt, and its stack before the last of them. With no rebuys, a seat that is out stays
/// out, so its last hand is found by halving.
fn lasted(scene: &SceneOf<'_, Holdem>, seat: Seat) -> (usize, Chips) {
    let stack_before = |hand: usize| scene.view_of(hand).setup().stacks[seat];
    let (mut dealt, mut not_dealt) = (0, scene.cursor().deal + 1);
    while dealt < not_dealt {
        let middle = dealt.midpoint(not_dealt);
        if stack_before(middle) > 0 {
            dealt = middle + 1;
        } else {
            not_dealt = middle;
        }
    }
    (dealt, dealt.checked_sub(1).map_or(0, stack_before))
}

/// Each seat's finishing place, which is 1 for all who still have chips. Of two that went out in one hand, the one that
/// began it with more is placed higher.
pub fn places(scene: &SceneOf<'_, Holdem>) -> PerSeat<usize> {
    let has_chips = |seat| {
        let is_still_playing = scene.turn.is_some() && scene.view.setup().stacks[seat] > 0;
        is_still_playing || stack(scene, seat) != Some(0)
    };
    let lives =
        PerSeat::from_fn(scene.seats(), |seat| if has_chips(seat) { (usize::MAX, 0) } else { lasted(scene, seat) });
    PerSeat::from_fn(scene.seats(), |seat| 1 + lives.iter().filter(|&&other| other > lives[seat]).count())
}

/// `1st` to `10th`.
pub fn ordinal(place: usize) -> String {
    let ending = match place {
        1 => "st",
        2 => "nd",
        3 => "rd",
        _ => "th",
    };
    format!("{place}{ending}")
}
