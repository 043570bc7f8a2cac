//! Each fact, checked by making the moves that it speaks of.

use super::Fact;
use crate::shape::each;
use crate::solver::shortest;
use crate::{Move, TriPeaks, View};
use engine::cards::{Card, CardSet};
use engine::testing::check_every_fact;
use engine::{Contrast, Deal, Eye, Game, Seat};

fn view(deal: &Deal<TriPeaks>) -> View<'_> {
    deal.view(Eye::of(Seat::new(0)))
}

fn after(deal: &Deal<TriPeaks>, choice: Move) -> Deal<TriPeaks> {
    let mut after = deal.clone();
    after.play(choice).unwrap();
    after
}

struct Position<'a> {
    deal: &'a Deal<TriPeaks>,
    view: View<'a>,
}

impl Position<'_> {
    fn place(&self, card: Card) -> usize {
        (0..self.view.places()).find(|&place| self.view.card(place) == Some(card)).unwrap()
    }

    fn played(&self, run: &[Card]) -> Deal<TriPeaks> {
        run.iter().fold(self.deal.clone(), |deal, &card| after(&deal, Move::Take(self.place(card))))
    }

    /// The places that have been uncovered since this position, taken or not.
    fn uncovered_in(&self, later: &Deal<TriPeaks>) -> usize {
        let is_free =
            |place: &usize| view(later).is_taken(*place) || each(view(later).uncovered()).any(|it| it == *place);
        each(self.view.left() & !self.view.uncovered()).filter(is_free).count()
    }

    /// The best of `merit` over every run from here of the cards that can be seen now.
    fn best(&self, deal: &Deal<TriPeaks>, merit: &impl Fn(&Deal<TriPeaks>) -> usize) -> usize {
        let is_seen = |choice: &Move| matches!(*choice, Move::Take(place) if self.view.card(place).is_some());
        let takes = deal.actor_view().map_or_else(Vec::new, |view| TriPeaks::legal(&view)).into_iter().filter(is_seen);
        takes.map(|choice| self.best(&after(deal, choice), merit)).fold(merit(deal), usize::max)
    }

    fn longest(&self, card: Card) -> usize {
        self.best(&self.played(&[card]), &|later| later.played().len() - self.deal.played().len())
    }

    fn most_uncovered(&self, card: Card) -> usize {
        self.best(&self.played(&[card]), &|later| self.uncovered_in(later))
    }

    fn in_sight(&self) -> CardSet {
        each(self.view.uncovered()).filter_map(|place| self.view.card(place)).collect()
    }

    fn neighbours(&self, card: Card, among: CardSet) -> usize {
        let gap = |other: &Card| other.rank().pips().abs_diff(card.rank().pips());
        among.iter().filter(|other| gap(other) == 1 || gap(other) == 12 && self.deal.rules.wrap).count()
    }

    fn ways(&self, card: Card) -> usize {
        self.neighbours(card, CardSet::DECK - self.view.discarded() - self.in_sight())
    }

    fn waits_for(&self, place: usize, lower: usize) -> bool {
        each(self.view.shape().places[place].covered_by).any(|under| under == lower || self.waits_for(under, lower))
    }

    fn held_up(&self, card: Card) -> usize {
        (0..self.view.places()).filter(|&place| self.waits_for(place, self.place(card))).count()
    }

    fn gain(&self, choice: Move) -> i32 {
        view(&after(self.deal, choice)).position().score - self.view.position().score
    }

    /// The cards left and the draws made, at best, after this move.
    fn at_best(&self, card: Option<Card>) -> (usize, usize) {
        let mut deal = after(self.deal, card.map_or(Move::Draw, |card| Move::Take(self.place(card))));
        for choice in shortest(self.view.layout().unwrap(), view(&deal).position()) {
            deal.play(choice).unwrap();
        }
        (each(view(&deal).left()).count(), self.view.stock_size() - view(&deal).stock_size())
    }

    fn is_true(&self, fact: &Fact) -> bool {
        let (stock, left_now) = (self.view.stock_size(), each(self.view.left()).count());
        let take = |card| Move::Take(self.place(card));
        match *fact {
            Fact::Clears { ref run } => view(&self.played(run)).left() == 0,
            Fact::Run { ref run, other, other_length } => {
                self.played(run).played().len() > other_length
                    && run.len() == self.longest(run[0])
                    && other_length == other.map_or(0, |it| self.longest(it))
            }
            Fact::Uncovers { ref run, uncovers, other, other_uncovers } => {
                let by = |card| {
                    if run.len() > 1 { self.most_uncovered(card) } else { self.uncovered_in(&self.played(&[card])) }
                };
                uncovers == self.uncovered_in(&self.played(run))
                    && other_uncovers == other.map_or(0, by)
                    && uncovers > other_uncovers
            }
            Fact::Loosens { card, alone } => alone.iter().all(|fellow| {
                let both = 1 << self.place(card) | 1 << self.place(fellow);
                self.view.shape().places.iter().any(|place| place.covered_by == both)
            }),
            Fact::HoldsUp { card, held, other, other_held } => {
                held == self.held_up(card) && other_held == self.held_up(other) && held > other_held
            }
            Fact::Peak { card, points } => {
                points == self.gain(take(card)) - self.deal.rules.scoring.take(self.view.position().streak + 1)
            }
            Fact::LastChance { card } => self.neighbours(card, CardSet::DECK - self.view.discarded()) == 0,
            Fact::HardToTake { card, ways, other, other_ways }
            | Fact::LikelyToGoOn { card, ways, other, other_ways } => {
                ways == self.ways(card)
                    && other_ways == self.ways(other)
                    && (ways < other_ways) == matches!(fact, Fact::HardToTake { .. })
            }
            Fact::Twin { card, twin, kept } => {
                (self.in_sight().of_rank(card.rank()) - card).contains(twin)
                    && self.in_sight().of_rank(kept.rank()).len() == 1
            }
            Fact::WillKeep { ref run, ways } => {
                ways == self.ways(run[0]) && run.len() == self.longest(run[0]) && stock > 0
            }
            Fact::Link { from, kept, to } => self.neighbours(kept, CardSet::from(from) | to) == 2,
            Fact::DeadEnd { other } => stock == 0 && self.most_uncovered(other) == 0 && self.longest(other) < left_now,
            Fact::StockIsLow { stock: told, left } => told == stock && left == left_now,
            Fact::SavesDraw { card } => view(&self.played(&[card])).stock_size() == stock,
            Fact::Streak { streak, card, points, cost } => {
                let taken = self.view.moves().rev().take_while(|&choice| choice != Move::Draw).count();
                streak == taken as i32 && points == self.gain(take(card)) && cost == -self.gain(Move::Draw)
            }
            Fact::LeavesFewer { card, left, other, other_left } => {
                left < other_left && left == self.at_best(card).0 && other_left == self.at_best(other).0
            }
            Fact::FewerDraws { card, draws, other, other_draws } => {
                let (left, fewest) = self.at_best(card);
                draws < other_draws && draws == fewest && (left, other_draws) == self.at_best(other)
            }
        }
    }
}

#[test]
fn every_fact_is_true() {
    check_every_fact::<TriPeaks>(60, |deal, Contrast { better, worse }| {
        let position = Position { deal, view: view(deal) };
        super::facts(&position.view, better, worse)
            .iter()
            .map(|fact| (format!("{fact:?}"), position.is_true(fact)))
            .collect()
    });
}
