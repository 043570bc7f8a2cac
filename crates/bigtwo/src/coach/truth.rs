//! Each fact, checked against the position by the rules alone.

use super::Fact;
use super::fact::{Answers, Play};
use crate::combo::Combo;
use crate::plays::all_plays;
use crate::round::penalty;
use crate::{BigTwo, Move, View};
use engine::cards::{Card, CardSet};
use engine::testing::check_every_fact;
use engine::{Contrast, Deal, Eye, Seat};

struct Position<'a> {
    deal: &'a Deal<BigTwo>,
    view: View<'a>,
    better: CardSet,
    worse: CardSet,
}

impl Position<'_> {
    fn combo(&self, cards: CardSet) -> Combo {
        Combo::of(&self.deal.rules, self.deal.rules.suits.bits(cards)).unwrap()
    }

    fn plays(&self, cards: CardSet, over: Option<CardSet>) -> Vec<CardSet> {
        let (rules, over) = (&self.deal.rules, over.map(|cards| self.combo(cards)));
        all_plays(rules, rules.suits.bits(cards), over.as_ref()).iter().map(|it| rules.suits.set(it.cards)).collect()
    }

    fn unseen(&self) -> CardSet {
        CardSet::DECK - self.view.hand() - self.view.played()
    }

    fn is_below(&self, one: Card, other: Card) -> bool {
        self.deal.rules.suits.bits(one.into()) < self.deal.rules.suits.bits(other.into())
    }

    fn unseen_above(&self, play: &Play) -> usize {
        self.unseen().iter().filter(|&other| play.cards.iter().all(|own| self.is_below(own, other))).count()
    }

    fn fewest_plays(&self, hand: CardSet) -> usize {
        let Some(card) = hand.lowest() else { return 0 };
        let with_it = self.plays(hand, None).into_iter().filter(|play| play.contains(card));
        1 + with_it.map(|play| self.fewest_plays(hand - play)).min().unwrap()
    }

    fn is_loose(&self, card: Card, hand: CardSet) -> bool {
        self.plays(hand, None).iter().all(|play| play.len() == 1 || !play.contains(card))
    }

    /// With the cards as they really lie, every other seat can only pass.
    fn holds_the_lead(&self, deal: &mut Deal<BigTwo>, play: CardSet) -> bool {
        deal.play(Move::Play(play)).unwrap();
        while let Some(pass) = deal.forced_pass().filter(|_| deal.turn() != Some(self.view.seat())) {
            deal.play(pass).unwrap();
        }
        deal.turn().is_none_or(|seat| seat == self.view.seat())
    }

    fn answers(&self, play: CardSet) -> Vec<CardSet> {
        self.plays(self.unseen(), Some(play)).into_iter().filter(|it| it.len() == play.len()).collect()
    }

    fn are_summed_up(&self, answers: &[CardSet], told: &Answers) -> bool {
        let cards: CardSet = answers.iter().copied().collect();
        match told {
            Answers::Cards(all) => all.iter().copied().collect::<CardSet>() == cards,
            Answers::Ranks(ranks) => {
                cards.iter().all(|card| ranks.contains(&card.rank()))
                    && ranks.iter().all(|&it| !cards.of_rank(it).is_empty())
            }
            Answers::From(kind) => answers.iter().map(|&it| self.combo(it).kind).min() == Some(*kind),
        }
    }

    fn has_passed_on_less(&self, seat: Seat, play: &Play) -> bool {
        let mut has_passed = false;
        self.deal.retrace(|before, played| {
            let standing = before.view(Eye::of(seat)).to_beat().map(|(_, cards)| cards);
            let is_less = |cards: CardSet| {
                cards.len() == play.cards.len() && self.plays(play.cards, Some(cards)).contains(&play.cards)
            };
            has_passed |= played.seat == seat && played.choice == Move::Pass && standing.is_some_and(is_less);
        });
        has_passed
    }

    fn is_true(&self, fact: &Fact) -> bool {
        let (hand, better, worse, held_by) =
            (self.view.hand(), self.better, self.worse, |seat| self.view.hand_size(seat));
        let (left, is_spent) = (hand - better, |cards: CardSet| !(cards & worse).is_empty());
        let is_kept = |play: &Play| self.plays(left, None).contains(&play.cards);
        match fact {
            Fact::GoesOut { play } => play.cards == hand && better == hand,
            Fact::SureFinish { plays } => {
                let mut deal = self.deal.clone();
                plays[0].cards == better
                    && plays.iter().all(|play| self.holds_the_lead(&mut deal, play.cards))
                    && deal.turn().is_none()
            }
            Fact::Blocks { seat, play, ways, rival, against } => {
                let count =
                    |play: &Play| self.answers(play.cards).iter().filter(|it| it.len() == held_by(*seat)).count();
                ways < against && *against == count(rival) && (*ways == count(play) || *ways == 0)
            }
            Fact::DeniesLead { seat, held, .. } => {
                worse.is_empty() && held_by(*seat) == *held && self.view.to_beat().is_some_and(|(by, _)| by == *seat)
            }
            Fact::Penalty { seat, held, cost, against, times, .. } => {
                let kept = (hand - worse).len();
                held_by(*seat) == *held
                    && *cost == penalty(&self.deal.rules, self.deal.rules.suits.bits(left))
                    && *against == penalty(&self.deal.rules, self.deal.rules.suits.bits(hand - worse))
                    && *against == times * kept as i64
            }
            Fact::TakesLead { play } => play.cards == better && self.holds_the_lead(&mut self.deal.clone(), better),
            Fact::HardToBeat { play, answers, .. } => {
                play.cards == better
                    && answers.as_ref().is_none_or(|told| self.are_summed_up(&self.answers(better), told))
            }
            Fact::GoesOutNext { next } => is_kept(next) && next.cards == left,
            Fact::WorthBreaking { play, group } => {
                play.cards == better && self.plays(hand, None).contains(&group.cards) && !is_kept(group)
            }
            Fact::BreaksGroup { rival, group } => rival.cards == worse && is_kept(group) && is_spent(group.cards),
            Fact::FewerPlays { plays, against, .. } => {
                plays < against && *plays == self.fewest_plays(left) && *against == self.fewest_plays(hand - worse)
            }
            Fact::Strands { stranded, five, .. } => {
                five.as_ref().is_none_or(|five| is_spent(five.cards) && self.plays(hand, None).contains(&five.cards))
                    && stranded.iter().all(|&card| self.is_loose(card, hand - worse) && !self.is_loose(card, hand))
            }
            Fact::LooseCard { play } => play.cards == better && better.iter().all(|card| self.is_loose(card, hand)),
            Fact::LeadsLow { play, lower } => {
                self.view.to_beat().is_none() && *lower == self.unseen().len() - self.unseen_above(play)
            }
            Fact::SavesTopCard { card, higher } => {
                is_kept(card) && is_spent(card.cards) && *higher == self.unseen_above(card)
            }
            Fact::SavesGroup { group } => group.cards == worse && is_kept(group),
            Fact::WastesBestCard { card, higher } => {
                *higher == self.unseen_above(card) && self.plays(hand, Some(worse)).iter().all(|play| play.len() > 1)
            }
            Fact::WinsBack { reserve, .. } => self.plays(left, Some(better)).contains(&reserve.cards),
            Fact::KeepsHigher { spent, kept } => {
                let is_higher = |(&one, &other): (&Card, &Card)| {
                    better.contains(one) && worse.contains(other) && self.is_below(one, other)
                };
                spent.len() == kept.len() && spent.iter().zip(kept).all(is_higher)
            }
            Fact::PassedBefore { play } => {
                Seat::all(self.view.seats()).all(|seat| seat == self.view.seat() || self.has_passed_on_less(seat, play))
            }
            Fact::ShedsMore { .. } => better.len() > worse.len(),
            Fact::ShutsOut { rival, answers, .. } => {
                let still = self.answers(better);
                let shut_out: Vec<CardSet> =
                    self.answers(rival.cards).into_iter().filter(|it| !still.contains(it)).collect();
                self.are_summed_up(&shut_out, answers)
            }
        }
    }
}

#[test]
fn every_fact_is_true() {
    check_every_fact::<BigTwo>(8, |deal, contrast @ Contrast { better, worse }| {
        let view = deal.actor_view().unwrap();
        let position = Position { deal, view, better: better.cards(), worse: worse.cards() };
        super::facts(&position.view, contrast)
            .iter()
            .map(|fact| (format!("{fact:?}"), position.is_true(fact)))
            .collect()
    });
}
