//! How much to bet or raise.

use super::odds::{Percent, percent};
use super::{Fact, Spot};
use crate::Chips;
use crate::pots::winnable_pot;
use crate::recorded::MOST_RECORDED;

/// A wager of so many times the pot is out of all proportion to it.
const OVERBET_POTS: Chips = 4;
/// With no more than so many pots left, any real bet commits the rest.
const SHORT_POTS: Chips = 2;
/// With no more than so many big blinds, a hand is often played all in before the flop.
const SHORT_BLINDS: Chips = 20;

impl Spot<'_> {
    pub(super) fn for_size(&self, total: Chips, other: Chips) -> Vec<Option<Fact>> {
        let most = self.most_matched();
        if total.min(other) >= most {
            return vec![Some(Fact::SameSize { most: self.amount(most) })];
        }
        let (share, is_strong) = (self.odds.share, self.has_value());
        let totals = (total.max(other) <= MOST_RECORDED).then(|| [total, other].map(|chips| self.amount(chips)));
        if total > other {
            let extra = self.risk(total).zip(self.risk(other)).map(|(large, small)| self.amount(large - small));
            let bigger_pot = extra.filter(|_| is_strong).map(|extra| Fact::BiggerPot { share, extra });
            let asks = self.asks(total).zip(self.asks(other)).filter(|(large, small)| large > small);
            let harder = totals.zip(asks).map(|(totals, asks)| Fact::HarderCall { totals, asks: asks.into() });
            return vec![self.short_stack(total), bigger_pot.or(harder), self.nuts()];
        }
        let needs = |total| self.bluff_terms(total).map(|(_, _, needs)| needs);
        let needs = needs(total).zip(needs(other)).filter(|(small, large)| small < large);
        let cheaper = totals.zip(needs).map(|(totals, needs)| Fact::CheaperBluff { totals, needs: needs.into() });
        let easier = totals.filter(|_| share >= self.even_share()).map(|totals| Fact::EasierCall { totals, share });
        vec![self.overbet(other), easier.or(cheaper)]
    }

    /// The share that a call of this wager needs, for the opponent with chips who has the most in already.
    fn asks(&self, total: Chips) -> Option<Percent> {
        let mut betting = *self.betting();
        let callers = betting.with_chips.without(self.view.seat());
        let caller = callers.iter().max_by_key(|&other| (betting.bets[other], betting.stacks[other]))?;
        betting.act(betting.wager(total));
        let call = betting.call_cost(caller);
        Some(percent(call as f64 / (winnable_pot(&betting, caller) + call) as f64))
    }

    pub(super) fn overbet(&self, total: Chips) -> Option<Fact> {
        let (risk, pot) = (self.risk(total)?, self.view.pot());
        (risk / OVERBET_POTS >= pot).then(|| Fact::Overbet { risk: self.amount(risk), pot: self.amount(pot) })
    }

    /// For a wager of all that can be matched.
    pub(super) fn short_stack(&self, total: Chips) -> Option<Fact> {
        let most = self.most_matched();
        let left = self.risk(total).filter(|_| total >= most)?;
        let big_blind = self.view.setup().least_bet;
        let blinds = (most + big_blind / 2) / big_blind;
        if self.is_preflop() && (1..=SHORT_BLINDS).contains(&blinds) {
            return Some(Fact::FewBlinds { blinds });
        }
        let pot = winnable_pot(self.betting(), self.view.seat());
        (left <= SHORT_POTS * pot).then(|| Fact::ShortStack { left: self.amount(left), pot: self.amount(pot) })
    }
}
