//! Each fact, checked against the position by counting chips, seats and cards. A share rests on the ranges that the
//! expert reads, so here it is only held to say the same in every fact, and is checked where the cards decide it.

use super::odds::Percent;
use super::spot::Draw;
use super::{Fact, Odds, Spot};
use crate::showdown::{Holding, Kind};
use crate::{Chips, Holdem, Move, Street, View};
use engine::cards::{CardSet, Rank};
use engine::testing::check_every_fact;
use engine::{Contrast, Deal, Seat};

fn is_about(told: Percent, part: Chips, whole: Chips) -> bool {
    (f64::from(told) - (100.0 * part as f64 / whole as f64).clamp(1.0, 99.0)).abs() <= 0.5001
}

struct Position<'a> {
    deal: &'a Deal<Holdem>,
    view: View<'a>,
    contrast: Contrast<Move>,
    odds: Odds,
}

impl Position<'_> {
    fn opponents(&self) -> Vec<Seat> {
        Seat::all(self.view.stacks().len())
            .filter(|&seat| seat != self.view.seat() && self.view.is_in_hand(seat))
            .collect()
    }

    /// Where nobody is all in and there is no ante, a price needs no side pot.
    fn has_one_pot(&self) -> bool {
        let is_deep = |seat: Seat| self.view.stacks()[seat.index()] > 0;
        self.deal.rules.ante.0 == 0
            && self.opponents().into_iter().all(is_deep)
            && self.view.to_call() < self.view.stacks()[self.view.seat().index()]
    }

    fn is_price(&self, needs: Percent) -> bool {
        let call = self.view.to_call();
        Some(needs) == self.odds.price && (!self.has_one_pot() || is_about(needs, call, self.view.pot() + call))
    }

    fn board(&self) -> CardSet {
        self.view.board().iter().copied().collect()
    }

    fn is_draw(&self, draw: Draw) -> bool {
        let seen = self.view.hand() | self.board();
        let is_out = |&card: &_| {
            let made = Holding::of(seen | card);
            matches!(made.kind(), Kind::Straight | Kind::Flush | Kind::StraightFlush | Kind::RoyalFlush)
                && made.strength() > Holding::of(self.board() | card).strength()
        };
        let outs: CardSet = (CardSet::DECK - seen).iter().filter(is_out).collect();
        let (unseen, blanks) = (52 - seen.len() as Chips, 52 - (seen | outs).len() as Chips);
        let (all, misses) =
            if draw.buys_two { (unseen * (unseen - 1), blanks * (blanks - 1)) } else { (unseen, blanks) };
        draw.outs == outs && is_about(draw.chance, all - misses, all) && (!draw.buys_two || self.board().len() == 3)
    }

    fn is_unbeaten(&self) -> bool {
        let (own, unseen) =
            (Holding::of(self.board() | self.view.hand()).strength(), CardSet::DECK - self.board() - self.view.hand());
        unseen
            .iter()
            .all(|one| (unseen - one).iter().all(|other| Holding::of(self.board() | one | other).strength() <= own))
    }

    /// The opponents who get a turn if the viewer and everybody else only check or call.
    fn behind(&self) -> Vec<Seat> {
        let (mut deal, mut seats) = (self.deal.clone(), Vec::new());
        while let Some(view) = deal.actor_view().filter(|view| view.street() == self.view.street()) {
            seats.push(view.seat());
            deal.play(if view.to_call() == 0 { Move::Check } else { Move::Call }).unwrap();
        }
        seats.split_off(1)
    }

    /// On the streets after the flop.
    fn acts_later(&self, other: Seat) -> bool {
        let seats = self.view.stacks().len();
        let place = |seat: Seat| (seat.index() + seats - 1 - self.view.dealer().index()) % seats;
        place(other) > place(self.view.seat()) && self.view.stacks()[other.index()] > 0
    }

    fn times(&self, seat: Seat, test: impl Fn(Move) -> bool) -> usize {
        self.deal.played().iter().filter(|played| played.seat == seat && test(played.choice)).count()
    }

    fn is_true(&self, fact: Fact) -> bool {
        let (own, stack, call) = (self.view.hand(), self.view.stacks()[self.view.seat().index()], self.view.to_call());
        let is_share = |share: Percent| share == self.odds.share;
        let even = 100 / (self.odds.against.len() as Percent + 1);
        let totals_of = [self.contrast.better, self.contrast.worse].map(Move::amount);
        let are_totals = |totals: [super::fact::Amount; 2]| totals.map(|it| Some(it.chips)) == totals_of;
        let is_preflop = self.view.street() == Street::Preflop;
        match fact {
            Fact::GoodPrice { needs, share } | Fact::JustACall { needs, share } => {
                self.is_price(needs) && is_share(share) && share >= needs
            }
            Fact::BadPrice { needs, share } | Fact::NotEvenACall { needs, share } => {
                self.is_price(needs) && is_share(share) && share < needs
            }
            Fact::ClosePrice { needs, share } => self.is_price(needs) && is_share(share) && share.abs_diff(needs) <= 2,
            Fact::Outs(draw) | Fact::OutsIfCalled(draw) => self.is_draw(draw),
            Fact::FewOuts { draw, needs } => self.is_draw(draw) && self.is_price(needs) && draw.chance < needs,
            Fact::NoOuts { hand } => {
                hand == own && Holding::of(self.board() | own).kind() == Holding::of(self.board()).kind()
            }
            Fact::ActsLast => !self.opponents().into_iter().any(|other| self.acts_later(other)),
            Fact::ActsBefore { other } => self.opponents().contains(&other) && self.acts_later(other),
            Fact::ManyBehind { seats, .. } | Fact::FewBehind { seats } | Fact::MayCallToo { seats } => {
                seats == self.behind().len()
            }
            Fact::RaiserBehind { other } => {
                self.behind().contains(&other) && self.times(other, |it| it.amount().is_some()) > 0
            }
            Fact::ShortStack { left, pot } => {
                left.chips <= stack && pot.chips <= self.view.pot() && left.chips <= 2 * pot.chips
            }
            Fact::FewBlinds { blinds } => {
                is_preflop && (blinds - 1) * self.deal.rules.big_blind.0 <= self.deal.rules.stacks.of(self.view.seat())
            }
            Fact::MoreToWin { left, call: told } => {
                told.chips == call && left.chips <= stack - call && left.chips > call
            }
            Fact::MoreToPay { left } => left.chips <= stack - call && left.chips >= self.view.pot(),
            Fact::StrongLine { other, wagers, ahead } => {
                wagers == self.times(other, |it| it.amount().is_some()) && ahead > 50
            }
            Fact::WeakLine { other, checks, ahead } => {
                (1..=self.times(other, |it| it == Move::Check)).contains(&checks) && ahead < 50
            }
            Fact::Value { share, rivals, .. } => is_share(share) && rivals == self.odds.against.len() && share > even,
            Fact::TooWeak { share, .. } => is_share(share) && share <= even,
            Fact::Nuts { is_final, .. } => {
                self.is_unbeaten() && is_final == (self.board().len() == 5) && (!is_final || self.odds.share >= even)
            }
            Fact::Trap { share, is_call, .. } => is_share(share) && share > 50 && is_call == (call > 0),
            Fact::GoodBluff { needs, missed } => !is_preflop && missed > needs,
            Fact::BadBluff { needs, missed } => !is_preflop && missed < needs,
            Fact::Steal { risk, pot, needs } | Fact::DearSteal { risk, pot, needs } => {
                risk.chips <= stack
                    && (!self.has_one_pot() || pot.chips == self.view.pot())
                    && is_about(needs, risk.chips, risk.chips + pot.chips)
            }
            Fact::TwoWays { pot, share } => is_share(share) && pot.chips <= self.view.pot(),
            Fact::NobodyFolds { other } => self.opponents().contains(&other) && self.view.stacks()[other.index()] == 0,
            Fact::Blocker { ace } => own.of_rank(Rank::ACE).contains(ace),
            Fact::GoodStart { hand, top } => is_preflop && hand == own && top < 50,
            Fact::PoorStart { hand, .. } | Fact::FairStart { hand, .. } => {
                is_preflop && hand == own && own.of_rank(Rank::ACE).len() < 2
            }
            Fact::Suited { hand } => hand == own && own.iter().all(|card| own.in_suit(card.suit()) == own),
            Fact::FreeCard { street } => call == 0 && self.behind().is_empty() && street > self.view.street(),
            Fact::NoFreeCard { share, .. } | Fact::SmallPot { share, .. } => {
                is_share(share) && self.odds.price.is_none()
            }
            Fact::FreeCheck => call == 0,
            Fact::FreeShowdown { share, .. } => {
                is_share(share) && call == 0 && self.behind().is_empty() && self.board().len() == 5
            }
            Fact::BetterHandsStay { other, .. } => {
                self.opponents().contains(&other) && (is_preflop || !self.is_unbeaten())
            }
            Fact::CheaperBluff { totals, needs } => {
                are_totals(totals) && totals_of[0] < totals_of[1] && needs[0] < needs[1]
            }
            Fact::EasierCall { totals, share } => are_totals(totals) && totals_of[0] < totals_of[1] && is_share(share),
            Fact::HarderCall { totals, asks } => are_totals(totals) && totals_of[0] > totals_of[1] && asks[0] > asks[1],
            Fact::BiggerPot { share, extra } => {
                is_share(share) && extra.chips <= totals_of[0].unwrap() - totals_of[1].unwrap()
            }
            Fact::Overbet { risk, pot } => {
                pot.chips == self.view.pot() && (4 * pot.chips..=stack).contains(&risk.chips)
            }
            Fact::SameSize { most } => totals_of.iter().all(|&total| total >= Some(most.chips)),
        }
    }
}

#[test]
#[ignore = "slow"]
fn every_fact_is_true() {
    check_every_fact::<Holdem>(10, |deal, contrast| {
        let view = deal.actor_view().unwrap();
        let spot = Spot::of(&view, 1).unwrap();
        let position = Position { deal, view, contrast, odds: spot.odds };
        spot.facts(contrast).into_iter().map(|fact| (format!("{fact:?}"), position.is_true(fact))).collect()
    });
}
