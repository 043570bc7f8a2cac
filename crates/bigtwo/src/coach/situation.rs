//! What the seat can work out about each of two moves.

use std::ops::ControlFlow;

use super::fact::{Answers, Play};
use super::hand;
use crate::combo::{Combo, Kind};
use crate::order::{Bits, ranks_with};
use crate::plays::{all_plays, each_play};
use crate::round::Round;
use crate::rules::Rules;
use crate::{Move, View};
use engine::cards::{Card, faces};
use engine::{Contrast, Seat, SeatSet, text};

/// A single is hard to beat if no more unseen cards than this are higher: as many as the twos.
const FEW_HIGHER_CARDS: usize = 4;
/// Late in a deal those may be most of what is left, so they must also be no more than one in so many.
const ONE_IN: usize = 3;
/// A pair or a triple is hard to beat if no more ranks than this could.
const FEW_HIGHER_RANKS: u32 = 2;

pub struct Situation {
    /// `None` is a pass.
    pub play: Option<Combo>,
    pub left: Bits,
    /// What is left, in as few plays as can be.
    pub split: Vec<Combo>,
    /// The round after the move.
    pub round: Round,
}

impl Situation {
    fn of(view: &View<'_>, choice: Move) -> Self {
        let rules = view.rules();
        let cards = rules.suits.bits(choice.cards());
        let (play, left, mut round) = (Combo::of(rules, cards).ok(), view.bits() & !cards, *view.round());
        round.take_turn(rules, view.seats(), play);
        Self { play, left, split: hand::fewest_plays(rules, left), round }
    }

    pub fn cards(&self) -> Bits {
        self.play.map_or(0, |play| play.cards)
    }
}

pub struct Choice<'a> {
    pub view: &'a View<'a>,
    pub rules: &'a Rules,
    /// With fewer than four seats, some of them were not dealt.
    pub unseen: Bits,
    pub better: Situation,
    pub worse: Situation,
}

impl<'a> Choice<'a> {
    pub fn new(view: &'a View<'a>, contrast: Contrast<Move>) -> Self {
        let rules = view.rules();
        let unseen = rules.suits.bits(view.unseen());
        Self {
            view,
            rules,
            unseen,
            better: Situation::of(view, contrast.better),
            worse: Situation::of(view, contrast.worse),
        }
    }

    pub fn is_lead(&self) -> bool {
        self.view.round().last.is_none()
    }

    pub fn others(&self) -> SeatSet {
        SeatSet::all(self.view.seats()).without(self.view.seat())
    }

    /// The other seats that still get a turn at the play which stands after the move.
    pub fn answerers(&self, situation: &Situation) -> SeatSet {
        let Some((owner, _)) = situation.round.last else { return SeatSet::EMPTY };
        self.others().without(owner).iter().filter(|&seat| !situation.round.passed.contains(seat)).collect()
    }

    /// The other seat with the fewest cards, and how many.
    pub fn shortest_hand(&self) -> Option<(Seat, usize)> {
        self.others().iter().map(|seat| (seat, self.view.hand_size(seat))).min_by_key(|&(_, held)| held)
    }

    fn most_cards(&self, seats: SeatSet) -> usize {
        seats.iter().map(|seat| self.view.hand_size(seat)).max().unwrap_or(0)
    }

    /// The plays of unseen cards that beat this one, and that one of the seats has enough cards for.
    pub fn answers(&self, play: &Combo, seats: SeatSet) -> Vec<Combo> {
        let (mut answers, most) = (all_plays(self.rules, self.unseen, Some(play)), self.most_cards(seats));
        answers.retain(|answer| answer.kind.size() <= most);
        answers
    }

    /// Whether there are no such answers. It stops at the first.
    pub fn is_unbeatable(&self, play: &Combo, seats: SeatSet) -> bool {
        let most = self.most_cards(seats);
        let stop_if_held =
            |answer: Combo| if answer.kind.size() <= most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        play.kind.size() > most || each_play(self.rules, self.unseen, Some(play), stop_if_held).is_continue()
    }

    pub fn takes_lead(&self, situation: &Situation) -> bool {
        situation.play.is_some_and(|play| self.is_unbeatable(&play, self.answerers(situation)))
    }

    /// Bombs aside. It is true of a play that cannot be beaten at all.
    pub fn is_hard_to_beat(&self, play: &Combo) -> bool {
        if play.kind.size() >= 4 {
            return play.kind >= Kind::FullHouse
                || play.kind == Kind::FourAlone
                || self.is_unbeatable(play, self.others());
        }
        let alike = self.answers(play, self.others()).into_iter().filter(|answer| answer.kind == play.kind);
        let higher = alike.fold(0, |cards, answer| cards | answer.cards);
        match play.kind {
            Kind::Single => {
                let higher = higher.count_ones() as usize;
                higher <= FEW_HIGHER_CARDS && ONE_IN * higher <= self.unseen.count_ones() as usize
            }
            _ => ranks_with(higher, 1).count_ones() <= FEW_HIGHER_RANKS,
        }
    }

    /// The move and the plays after it, if nobody can beat any but the last.
    pub fn sure_finish(&self, situation: &Situation) -> Option<Vec<Play>> {
        let first = situation.play.filter(|_| situation.left == 0 || self.takes_lead(situation))?;
        let holds = |play: &Combo| self.is_unbeatable(play, self.others());
        let (safe, beatable): (Vec<Combo>, Vec<Combo>) =
            hand::fewest_failing(self.rules, situation.left, holds).into_iter().partition(holds);
        (beatable.len() <= 1)
            .then(|| [first].into_iter().chain(safe).chain(beatable).map(|it| self.named(it)).collect())
    }

    /// A play that has the name of a different one of the two moves is called by its cards.
    pub fn named(&self, play: Combo) -> Play {
        let name = play.name(self.rules);
        let mut moves = [self.better.play, self.worse.play].into_iter().flatten();
        let is_ambiguous = moves.any(|other| other != play && other.name(self.rules) == name);
        let name = if is_ambiguous || play.kind == Kind::Single {
            faces(self.in_order(play.cards))
        } else {
            text!("the {name}")
        };
        Play { cards: self.rules.suits.set(play.cards), kind: play.kind, name }
    }

    pub fn in_order(&self, cards: Bits) -> Vec<Card> {
        self.rules.suits.cards(cards).collect()
    }

    /// Some answers to a play, in short. Bombs on a smaller play are left out, and `None` means that nothing else is left.
    pub fn summed_up(&self, play: &Combo, answers: &[Combo]) -> Option<Answers> {
        let alike = answers.iter().filter(|answer| answer.kind.size() == play.kind.size());
        let weakest = alike.clone().map(|answer| answer.kind).min()?;
        let cards = self.in_order(alike.fold(0, |cards, answer| cards | answer.cards));
        Some(match play.kind {
            Kind::Single => Answers::Cards(cards),
            Kind::Pair | Kind::Triple => {
                let mut ranks: Vec<_> = cards.into_iter().map(Card::rank).collect();
                ranks.dedup();
                Answers::Ranks(ranks)
            }
            _ => Answers::From(weakest),
        })
    }
}
