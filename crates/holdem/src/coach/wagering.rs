//! Whether to bet or raise.

use super::odds::{Percent, percent};
use super::{Fact, Spot};
use crate::pots::winnable_pot;
use crate::recorded::MOST_RECORDED;
use crate::showdown::{Holding, Kind};
use crate::{Chips, Move, Street};

/// A hand with this share has little to fear from another card.
const SAFE_SHARE: Percent = 70;
/// A range is weak where no more than this much of it is ahead of the hand.
const SELDOM_AHEAD: Percent = 35;
/// A hand that more of a range beats has something to lose by a wager.
const SOMETIMES_AHEAD: Percent = 10;
/// The starting hands that are raised for their own strength, even against a raise.
const PREMIUM_START: Percent = 8;
/// A bluff that must work more often than this is dear.
const DEAR_BLUFF: Percent = 50;
/// One that must work more often than this is not called a bargain.
const WILD_BLUFF: Percent = 75;
/// The two blinds and the button.
const FEW_SEATS: usize = 3;

impl Spot<'_> {
    /// `worse` is a fold, a check or a call.
    pub(super) fn for_wager(&self, total: Chips, worse: Move) -> Vec<Option<Fact>> {
        let is_fold = worse == Move::Fold;
        if is_fold && self.view.to_call() == 0 {
            return vec![self.nuts().or(self.value())];
        }
        let short = self.short_stack(total);
        let last = self.acts_last().filter(|_| is_fold && total < self.most_matched());
        if self.is_unraised() {
            let suited = self.suited().filter(|_| is_fold);
            let steal = self.steal(total).filter(|_| self.top() > PREMIUM_START);
            return vec![self.good_start(), short, self.few_behind(), last, suited, steal];
        }
        let price = self.good_price().filter(|_| is_fold);
        if self.is_preflop() {
            let start = self.good_start().filter(|_| is_fold || self.top() <= PREMIUM_START);
            if self.has_value() || self.odds.share >= self.even_share() {
                return vec![
                    start,
                    self.value(),
                    short,
                    price,
                    self.steal(total).filter(|_| !self.has_value() && self.top() > PREMIUM_START),
                ];
            }
            let blocker = self.aces().single().map(|ace| Fact::Blocker { ace });
            return vec![start, short, self.steal(total), blocker, price, last, self.suited()];
        }
        let outs = self.draw.map(Fact::OutsIfCalled);
        // Beside the best hand, a rounded share of 99% would seem to say that some hand beats it.
        if let Some(nuts) = self.nuts().filter(|_| self.has_value()) {
            return vec![Some(nuts), self.value().filter(|_| self.view.street() != Street::River), short, outs];
        }
        if self.has_value() {
            return vec![self.value(), short, self.weak_line(), outs];
        }
        let is_made = self.has_paired(self.position.hole) || self.odds.share >= self.even_share();
        if is_made {
            return vec![self.no_free_card(), outs, short, self.weak_line(), price, self.steal(total)];
        }
        vec![self.good_bluff(total).or(self.steal(total)), outs, short, price]
    }

    /// For a check or a call.
    pub(super) fn against_wager(&self, total: Chips) -> Vec<Option<Fact>> {
        let (cards, share, is_call) = (self.made(), self.odds.share, self.view.to_call() > 0);
        let overbet = self.overbet(total);
        let ends_the_round = self.behind().is_empty();
        let is_river = self.view.street() == Street::River;
        let is_free = !is_call && ends_the_round;
        let free_card = (is_free && !is_river).then(|| Fact::FreeCard { street: self.view.street().next() });
        if self.is_unraised() {
            return vec![overbet, self.fair_start(), free_card];
        }
        let modest = match self.odds.price {
            Some(needs) => (share >= needs).then_some(Fact::JustACall { needs, share }),
            None if is_free && is_river => Some(Fact::FreeShowdown { cards, share }),
            None => Some(Fact::SmallPot { cards, share }),
        };
        if self.has_value() {
            let can_be_bet_at = self.has_streets_to_bet() || !ends_the_round;
            let trap = (share >= SAFE_SHARE && can_be_bet_at).then_some(Fact::Trap { cards, share, is_call });
            let stay = self.better_hands_stay().filter(|_| trap.is_none());
            return vec![overbet, trap, modest.filter(|_| share < SAFE_SHARE), self.raiser_behind(), stay];
        }
        let outs = self.draw.filter(|_| is_free || is_call).map(Fact::Outs);
        if is_free && outs.is_some() {
            return vec![overbet, free_card, outs];
        }
        // Half of an even share is still something to show down.
        let has_showdown_value = share >= self.even_share() / 2 && (is_river || self.has_paired(self.position.hole));
        if modest.is_some() && (is_call || has_showdown_value || share >= self.even_share()) {
            return vec![overbet, modest, outs, self.strong_line(), self.raiser_behind(), free_card];
        }
        if is_call {
            return vec![overbet, outs, self.more_to_win(), self.bad_bluff(total), self.strong_line()];
        }
        let too_weak = Some(Fact::TooWeak { cards, share });
        vec![overbet, self.bad_bluff(total).or(too_weak), self.no_outs(), free_card, self.raiser_behind()]
    }

    fn value(&self) -> Option<Fact> {
        let (cards, share, rivals) = (self.made(), self.odds.share, self.odds.against.len());
        self.has_value().then_some(Fact::Value { cards, share, rivals })
    }

    fn fair_start(&self) -> Option<Fact> {
        let (hand, top) = (self.view.hand(), self.top());
        (top > PREMIUM_START).then_some(Fact::FairStart { hand, top })
    }

    fn few_behind(&self) -> Option<Fact> {
        let is_first_in = self.position.story.called.is_empty() && self.behind() == self.opponents();
        let seats = self.behind().len();
        (is_first_in && seats <= FEW_SEATS).then_some(Fact::FewBehind { seats })
    }

    fn no_free_card(&self) -> Option<Fact> {
        let can_check = self.view.to_call() == 0 && self.view.street() != Street::River;
        let (cards, share) = (self.made(), self.odds.share);
        (can_check && share >= self.even_share()).then_some(Fact::NoFreeCard { cards, share })
    }

    /// Of a lone opponent whose last move was a check.
    fn weak_line(&self) -> Option<Fact> {
        let other = self.opponents().first().filter(|_| !self.opponents().has_several())?;
        let its_moves = self.view.moves().rev().filter(|&(seat, _)| seat == other);
        let checks = its_moves.take_while(|&(_, choice)| choice == Move::Check).count();
        let ahead = self.ahead(other);
        (checks > 0 && ahead <= SELDOM_AHEAD).then_some(Fact::WeakLine { other, checks, ahead })
    }

    fn raiser_behind(&self) -> Option<Fact> {
        let before = Street::ALL.into_iter().rfind(|&street| street < self.view.street())?;
        let other = self.position.story.of(before).leader?;
        (self.view.to_call() == 0 && self.behind().contains(other)).then_some(Fact::RaiserBehind { other })
    }

    fn better_hands_stay(&self) -> Option<Fact> {
        let other = self.main_opponent()?;
        let ahead = self.ahead(other);
        (ahead >= SOMETIMES_AHEAD).then_some(Fact::BetterHandsStay { other, ahead })
    }

    /// What a wager risks, what it wins if all fold, and how often they must. `None` if somebody cannot fold.
    pub(super) fn bluff_terms(&self, total: Chips) -> Option<(Chips, Chips, Percent)> {
        let risk = self.risk(total)?;
        let pot = winnable_pot(self.betting(), self.view.seat());
        let can_all_fold = self.opponents().iter().all(|other| self.betting().with_chips.contains(other));
        can_all_fold.then(|| (risk, pot, percent(risk as f64 / (risk + pot) as f64)))
    }

    /// The chance that no opponent has more than the board gives everybody. It says nothing before the flop, or on a
    /// board that is itself a made hand.
    fn missed(&self) -> Option<Percent> {
        let board = Holding::of(self.position.board.iter().copied());
        if self.is_preflop() || !matches!(board.kind(), Kind::HighCard | Kind::Pair) {
            return None;
        }
        let has_missed = |other| self.likely.share_where(other, |hole| !self.has_paired(hole));
        Some(percent(self.opponents().iter().map(has_missed).product()))
    }

    fn steal(&self, total: Chips) -> Option<Fact> {
        let (risk, pot, needs) = self.bluff_terms(total)?;
        // The sum for a bare bluff would count the hand as nothing, and so argue against the wager.
        if needs > DEAR_BLUFF && self.odds.share >= self.even_share() * 2 / 3 {
            return Some(Fact::TwoWays { pot: self.amount(pot), share: self.odds.share });
        }
        (needs <= WILD_BLUFF).then(|| Fact::Steal { risk: self.amount(risk), pot: self.amount(pot), needs })
    }

    fn good_bluff(&self, total: Chips) -> Option<Fact> {
        let ((_, _, needs), missed) = (self.bluff_terms(total)?, self.missed()?);
        (missed > needs).then_some(Fact::GoodBluff { needs, missed })
    }

    pub(super) fn bad_bluff(&self, total: Chips) -> Option<Fact> {
        if let Some(other) = self.opponents().iter().find(|&other| self.betting().stacks[other] == 0) {
            return Some(Fact::NobodyFolds { other });
        }
        let (risk, pot, needs) = self.bluff_terms(total)?;
        if let Some(missed) = self.missed().filter(|&missed| missed < needs) {
            return Some(Fact::BadBluff { needs, missed });
        }
        (needs > DEAR_BLUFF).then(|| Fact::DearSteal { risk: self.amount(risk), pot: self.amount(pot), needs })
    }
}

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
