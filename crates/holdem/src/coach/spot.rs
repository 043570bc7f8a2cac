//! What the seat to act can work out once, whichever two moves are compared.

use super::fact::{Amount, Fact};
use super::likely::Likely;
use super::odds::{Odds, Percent, percent};
use crate::betting::Betting;
use crate::bots::{History, Position};
use crate::recorded::MOST_RECORDED;
use crate::showdown::{Holding, Kind, best_five};
use crate::strategy::{Hole, class};
use crate::{Chips, Move, Street, View};
use engine::cards::{CardSet, Rank};
use engine::{Cancel, Seat, SeatSet};

/// A hand is worth a wager once its share is so many points above an even part of the pot.
const VALUE_MARGIN: f64 = 0.1;
/// A range is strong where at least this much of it is ahead of the hand.
const MOSTLY_AHEAD: Percent = 55;
/// Two cards that are further apart fit too few straights to speak of.
const WIDEST_GAP: usize = 3;

pub struct Spot<'a> {
    pub(super) view: View<'a>,
    pub(super) position: Position<'a>,
    pub(super) likely: Likely,
    pub odds: Odds,
    pub(super) draw: Option<Draw>,
}

impl<'a> Spot<'a> {
    /// `None` where a hand history leaves out cards that the seat itself saw.
    pub fn of(view: &View<'a>, effort: usize) -> Option<Self> {
        let position = Position::of(view)?;
        let likely = Likely::new(&*History::of(view)?.ranges(effort, &Cancel::default())?, view.hand());
        let odds = Odds::with_likely(&position, &likely)?;
        let mut spot = Self { view: *view, position, likely, odds, draw: None };
        let buys_two = view.street() == Street::Flop && spot.left_after_call() == 0;
        spot.draw = Draw::of(view.hand(), spot.position.board.iter().copied().collect(), buys_two);
        Some(spot)
    }

    pub(super) fn betting(&self) -> &'a Betting {
        self.position.betting
    }

    pub(super) fn amount(&self, chips: Chips) -> Amount {
        Amount { chips, unit: self.view.unit() }
    }

    pub(super) fn is_preflop(&self) -> bool {
        self.view.street() == Street::Preflop
    }

    /// Before the flop, with no raise yet. The blinds say nothing of anybody's cards.
    pub(super) fn is_unraised(&self) -> bool {
        self.is_preflop() && self.position.story.of(Street::Preflop).raises == 0
    }

    pub(super) fn opponents(&self) -> SeatSet {
        self.betting().live.without(self.view.seat())
    }

    pub(super) fn behind(&self) -> SeatSet {
        self.betting().waiting_behind(self.view.seat())
    }

    /// The greatest total for the street that the seat can put in and have matched.
    pub(super) fn most_matched(&self) -> Chips {
        self.betting().most_at_stake(self.view.seat())
    }

    /// What a wager puts at stake. `None` where that rests on stacks that a hand history does not give.
    pub(super) fn risk(&self, total: Chips) -> Option<Chips> {
        let risk = total.min(self.most_matched()).saturating_sub(self.betting().bets[self.view.seat()]);
        Some(risk).filter(|&risk| risk <= MOST_RECORDED)
    }

    /// What can still be bet between the seat and an opponent who has matched the bet, after a check or a call.
    pub(super) fn left_after_call(&self) -> Chips {
        let deepest = self.odds.against.iter().map(|other| self.betting().stacks[other]).max().unwrap_or(0);
        deepest.min(self.betting().stacks[self.view.seat()] - self.view.to_call())
    }

    pub(super) fn has_streets_to_bet(&self) -> bool {
        self.view.street() != Street::River && self.left_after_call() > 0
    }

    /// The share that each would have, were all hands alike.
    pub(super) fn even_share(&self) -> Percent {
        percent(1.0 / (self.odds.against.len() + 1) as f64)
    }

    pub(super) fn has_value(&self) -> bool {
        self.odds.share >= self.even_share() + percent(VALUE_MARGIN)
    }

    /// The part of all starting hands that rank above the seat's.
    pub(super) fn top(&self) -> Percent {
        percent(1.0 - f64::from(class::starting_share(self.position.hole)))
    }

    /// Whether two cards make more than the board does alone.
    pub(super) fn has_paired(&self, hole: Hole) -> bool {
        let board = Holding::of(self.position.board.iter().copied());
        board.with(hole).kind() != board.kind()
    }

    /// The cards that make the hand what it is, without kickers. Where it has made nothing, the seat's own two.
    pub(super) fn made(&self) -> CardSet {
        if self.is_preflop() || !self.has_paired(self.position.hole) {
            return self.view.hand();
        }
        let five = best_five(self.position.seen());
        let matched: CardSet = five.iter().filter(|card| five.of_rank(card.rank()).len() > 1).collect();
        if matched.is_empty() { five } else { matched }
    }

    /// The part of an opponent's range that beats the hand as the cards lie.
    pub(super) fn ahead(&self, other: Seat) -> Percent {
        let own = self.position.hole;
        let board = Holding::of(self.position.board.iter().copied());
        let own = board.with(own).strength();
        percent(self.likely.share_where(other, |hole| board.with(hole).strength() > own))
    }

    /// The opponent who made the hand's last bet or raise, or else the only one.
    pub(super) fn main_opponent(&self) -> Option<Seat> {
        let mut wagers = self.view.moves().rev().filter(|(_, choice)| choice.is_wager());
        let last = wagers.find(|&(seat, _)| self.opponents().contains(seat)).map(|(seat, _)| seat);
        last.or(self.opponents().first().filter(|_| !self.opponents().has_several()))
    }

    pub(super) fn times(&self, other: Seat, test: impl Fn(Move) -> bool) -> usize {
        self.view.moves().filter(|&(seat, choice)| seat == other && test(choice)).count()
    }

    /// Of the seat whose bet is to be answered.
    pub(super) fn strong_line(&self) -> Option<Fact> {
        let other = self.position.story.of(self.view.street()).leader.filter(|&it| self.opponents().contains(it))?;
        let (wagers, ahead) = (self.times(other, Move::is_wager), self.ahead(other));
        (ahead >= MOSTLY_AHEAD).then_some(Fact::StrongLine { other, wagers, ahead })
    }

    /// A hand that mostly ties is not told as the best.
    pub(super) fn nuts(&self) -> Option<Fact> {
        let standing = self.position.field.as_ref()?.standing(self.position.hole);
        let is_final = self.view.street() == Street::River;
        let is_best = standing.loses_to == 0 && standing.beats > standing.ties && self.has_paired(self.position.hole);
        is_best.then(|| Fact::Nuts { cards: self.made(), is_final })
    }

    pub(super) fn no_outs(&self) -> Option<Fact> {
        let has_cards_to_come = matches!(self.view.street(), Street::Flop | Street::Turn);
        let is_unpaired = self.position.hole.iter().all(|card| self.position.seen().of_rank(card.rank()).len() == 1);
        let has_nothing = self.draw.is_none() && is_unpaired && !self.has_paired(self.position.hole);
        (has_cards_to_come && has_nothing).then_some(Fact::NoOuts { hand: self.view.hand() })
    }

    pub(super) fn suited(&self) -> Option<Fact> {
        let [one, other] = self.position.hole;
        let gap = one.rank().index().abs_diff(other.rank().index());
        let is_playable =
            self.is_preflop() && self.has_streets_to_bet() && one.suit() == other.suit() && gap <= WIDEST_GAP;
        is_playable.then_some(Fact::Suited { hand: self.view.hand() })
    }

    pub(super) fn aces(&self) -> CardSet {
        self.view.hand().of_rank(Rank::ACE)
    }

    /// The opponents with chips who act after the seat from the flop on.
    pub(super) fn later_seats(&self) -> SeatSet {
        let order = self.view.dealer().round(self.view.stacks().len());
        let later = order.skip_while(|&seat| seat != self.view.seat()).skip(1);
        later.filter(|&seat| self.betting().with_chips.contains(seat)).collect()
    }

    pub(super) fn acts_last(&self) -> Option<Fact> {
        (self.has_streets_to_bet() && self.later_seats().is_empty()).then_some(Fact::ActsLast)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    pub outs: CardSet,
    /// The cards in sight that the outs would go with.
    pub with: CardSet,
    pub makes_straight: bool,
    pub makes_flush: bool,
    /// Whether a check or a call leaves nothing to bet on the flop, and so buys both cards.
    pub buys_two: bool,
    /// The chance of an out among the cards that a call buys.
    pub chance: Percent,
}

impl Draw {
    /// On the flop or the turn, for a hand that is less than a straight. What the board would make alone is no out.
    pub fn of(hand: CardSet, board: CardSet, buys_two: bool) -> Option<Self> {
        let seen = hand | board;
        let is_below_a_straight =
            matches!(Holding::of(seen).kind(), Kind::HighCard | Kind::Pair | Kind::TwoPair | Kind::ThreeOfAKind);
        if !(3..=4).contains(&board.len()) || !is_below_a_straight {
            return None;
        }
        let mut draw = Self {
            outs: CardSet::EMPTY,
            with: CardSet::EMPTY,
            makes_straight: false,
            makes_flush: false,
            buys_two,
            chance: 0,
        };
        let unseen = CardSet::DECK - seen;
        for card in unseen {
            let made = Holding::of(seen | card);
            let is_flush = matches!(made.kind(), Kind::Flush | Kind::StraightFlush | Kind::RoyalFlush);
            if (is_flush || made.kind() == Kind::Straight) && made.strength() > Holding::of(board | card).strength() {
                draw.outs |= card;
                draw.with |= best_five(seen | card) - card;
                draw.makes_flush |= is_flush;
                draw.makes_straight |= !is_flush;
            }
        }
        let miss = |dealt: usize| 1.0 - draw.outs.len() as f64 / (unseen.len() - dealt) as f64;
        draw.chance = percent(1.0 - miss(0) * if buys_two { miss(1) } else { 1.0 });
        Some(draw).filter(|draw| !draw.outs.is_empty())
    }
}
