//! Whether to go on with a hand at all.

use super::odds::{Percent, percent};
use super::{Fact, Spot};
use crate::recorded::MOST_RECORDED;
use crate::{Chips, Move, Street};

/// A share within so many points of the price decides nothing.
const CLOSE: Percent = 2;
/// Where so little is ahead of it, a starting hand is no reason to fold.
const FINE_START: Percent = 15;
/// Where more is ahead of it, a starting hand is no reason to play: in an unraised pot, and against a raise.
const PLAYABLE_START: [Percent; 2] = [45, 25];
/// A hand that has yet to hit is worth more than its share where the stacks hold so many calls.
const CALLS_TO_WIN: Chips = 8;

impl Spot<'_> {
    pub(super) fn for_fold(&self, worse: Move) -> Vec<Option<Fact>> {
        let Some(needs) = self.odds.price else { return Vec::new() };
        let share = self.odds.share;
        let wager = worse.amount();
        let overbet = wager.and_then(|total| self.overbet(total));
        if self.is_unraised() {
            let (start, behind) = (self.poor_start(), self.many_behind());
            // What is wrong with a fair hand is its seat.
            let [first, second] = if self.good_start().is_some() { [behind, start] } else { [start, behind] };
            return vec![first, second, overbet, self.acts_before()];
        }
        let bluff = wager.and_then(|total| self.bad_bluff(total));
        if share < needs {
            let few_outs = self.draw.filter(|_| wager.is_none() && !self.has_paired(self.position.hole));
            let few_outs = few_outs.filter(|draw| draw.chance < needs).map(|draw| Fact::FewOuts { draw, needs });
            let cards = self.no_outs().or(few_outs).or(self.poor_start());
            return match wager {
                Some(_) => {
                    vec![Some(Fact::NotEvenACall { needs, share }), overbet.or(bluff), self.strong_line(), cards]
                }
                None => vec![Some(Fact::BadPrice { needs, share }), cards, self.strong_line()],
            };
        }
        if wager.is_some() && !self.has_value() {
            return vec![self.strong_line(), bluff, self.no_outs().or(self.poor_start()), overbet];
        }
        let close = (share - needs <= CLOSE && wager.is_none()).then_some(Fact::ClosePrice { needs, share });
        // The share would pay for the call, so only the betting to come can speak against it.
        if !self.has_streets_to_bet() {
            let seats = self.behind().len();
            let waiting = self.many_behind().or((seats > 0).then_some(Fact::MayCallToo { seats }));
            return vec![waiting.or(close), self.strong_line()];
        }
        let cards = self.no_outs().or(self.poor_start());
        vec![cards, self.strong_line(), self.many_behind(), self.acts_before(), self.more_to_pay()]
    }

    /// For a check or a call.
    pub(super) fn against_fold(&self) -> Vec<Option<Fact>> {
        if self.view.to_call() == 0 {
            return vec![Some(Fact::FreeCheck)];
        }
        let close = self.odds.price.filter(|&needs| (1..=CLOSE).contains(&needs.saturating_sub(self.odds.share)));
        let close = close.map(|needs| Fact::ClosePrice { needs, share: self.odds.share });
        let (price, outs) = (self.good_price(), self.draw.map(Fact::Outs));
        if price.is_none() && !self.has_streets_to_bet() {
            return vec![close];
        }
        vec![self.nuts(), price, outs, self.good_start(), self.more_to_win(), self.acts_last(), self.suited(), close]
    }

    /// With many seats to come in an unraised pot, the share against the blind alone would flatter the hand.
    pub(super) fn good_price(&self) -> Option<Fact> {
        let (needs, share) = (self.odds.price?, self.odds.share);
        let is_flattered = self.is_unraised() && self.behind().has_several();
        (share >= needs && !is_flattered).then_some(Fact::GoodPrice { needs, share })
    }

    pub(super) fn good_start(&self) -> Option<Fact> {
        let (hand, top) = (self.view.hand(), self.top());
        let most = PLAYABLE_START[usize::from(!self.is_unraised())];
        (self.is_preflop() && top <= most).then_some(Fact::GoodStart { hand, top })
    }

    fn poor_start(&self) -> Option<Fact> {
        let (hand, top) = (self.view.hand(), self.top());
        (self.is_preflop() && top > FINE_START).then_some(Fact::PoorStart { hand, top })
    }

    fn many_behind(&self) -> Option<Fact> {
        let seats = self.behind().len();
        let none_better = (0..seats).fold(1.0, |chance, _| chance * (1.0 - f64::from(self.top()) / 100.0));
        let better = percent(1.0 - none_better);
        (self.is_preflop() && seats > 1 && better > 50).then_some(Fact::ManyBehind { seats, better })
    }

    fn acts_before(&self) -> Option<Fact> {
        let later = self.later_seats();
        let other = self.main_opponent().filter(|&other| later.contains(other))?;
        self.has_streets_to_bet().then_some(Fact::ActsBefore { other })
    }

    fn more_to_pay(&self) -> Option<Fact> {
        let left = self.left_after_call();
        let is_much = (self.view.pot()..=MOST_RECORDED).contains(&left);
        (is_much && !self.is_preflop()).then(|| Fact::MoreToPay { left: self.amount(left) })
    }

    /// For a draw, and for a pair or suited cards before the flop.
    pub(super) fn more_to_win(&self) -> Option<Fact> {
        let [one, other] = self.position.hole;
        let can_hit = match self.view.street() {
            Street::Preflop => one.rank() == other.rank() || one.suit() == other.suit(),
            // What one card makes with the board is too plain to be paid, and often second best.
            _ => self.draw.is_some_and(|draw| draw.with.contains(one) && draw.with.contains(other)),
        };
        let (left, call) = (self.left_after_call(), self.view.to_call());
        let is_deep = left / CALLS_TO_WIN >= call && left <= MOST_RECORDED;
        (can_hit && is_deep && !self.has_value())
            .then(|| Fact::MoreToWin { left: self.amount(left), call: self.amount(call) })
    }
}
