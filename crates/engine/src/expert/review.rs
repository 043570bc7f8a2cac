//! Comparing the moves that were made with the expert's, on what each seat could see at the time.

use super::{Advice, Grade, figure};
use crate::cards::Seed;
use crate::{AnyDeal, AnyMove, Cancel, Detail, Mind, Played, Player, Question, SeatSet};

#[derive(Clone, Debug)]
pub struct Judgement {
    /// Among the deal's moves, from 0.
    pub index: usize,
    pub played: Played<AnyMove>,
    pub best: AnyMove,
    /// The expected points lost, and never below zero.
    pub cost: f64,
    /// A cost no greater than this could come from the sampling alone.
    pub noise: f64,
    pub grade: Grade,
    /// Its reasons set the best move against the one that was made, or else against the next best.
    pub advice: Advice,
}

impl Judgement {
    pub fn is_mistake(&self) -> bool {
        self.grade == Grade::Mistake
    }

    pub fn cost_in_words(&self) -> String {
        let made = self.advice.valued(&self.played.choice).and_then(|made| made.chance);
        match self.advice.best().chance.zip(made).filter(|_| self.advice.is_for_the_win) {
            Some((best, made)) => format!("It left a chance of {:.0}%, for {:.0}%.", 100.0 * made, 100.0 * best),
            None => {
                let cost = figure::size(self.cost, usize::from(self.cost < 100.0));
                format!("It cost about {cost} {}.", self.advice.unit_word())
            }
        }
    }
}

/// Whether the seat to act has a choice, and its cards are known.
pub fn is_decision(before: &dyn AnyDeal) -> bool {
    before.turn().is_some_and(|seat| !before.has_unknown_cards(seat)) && before.forced().is_none()
}

/// One move, in deal `number` of a match with this seed. The expert has the dice that a hint had there.
pub fn judge(before: &dyn AnyDeal, choice: AnyMove, seed: Seed, number: u64, cancel: &Cancel) -> Option<Judgement> {
    let (seat, index) = (before.turn()?, before.moves_made());
    let mind = Mind::new(seed.for_move(number, index), cancel, Detail::Silent);
    let question =
        Question { is_for_advice: true, asked: Some(choice.clone()), ..Question::to(Player::bot(super::NAME)) };
    let advice = before.decide(&question, mind).ok()?.advice?;
    let made = advice.valued(&choice)?;
    Some(Judgement {
        index,
        played: Played { seat, choice },
        best: advice.best().choice.clone(),
        cost: advice.cost(made),
        noise: made.noise,
        grade: advice.grade(made),
        advice,
    })
}

/// Each decision that these seats made.
pub fn review(deal: &dyn AnyDeal, seats: SeatSet, seed: Seed, number: u64, cancel: &Cancel) -> Vec<Judgement> {
    let mut judgements = Vec::new();
    deal.retrace(|before, played| {
        if seats.contains(played.seat) && is_decision(before) {
            judgements.extend(judge(before, played.choice, seed, number, cancel));
        }
    });
    judgements
}
