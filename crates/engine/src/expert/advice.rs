//! The coach: the expert's move and its reasons, and the grade of a move that was made.

use super::{MoveValues, Valued, figure};
use crate::cards::{CardSet, Dice};
use crate::text::Text;
use crate::{AnyDeal, AnyMove, Cancel, Contrast, Detail, Game, Mind, Played, Player, Question, Reasons, SeatSet, text};

/// More would not be read.
const MOST_REASONS: usize = 3;
const MOST_FIGURES: usize = 4;
/// A deal has many decisions, and by chance some would pass the bare noise.
const NOISE_FACTOR: f64 = 1.5;
/// A cost that prints as 0.0 is none.
const LEAST_COST: f64 = 0.05;
/// With less of a chance than this, a patience is played for its points.
const LEAST_HOPE: f64 = 0.005;
/// A move that the expert itself makes this often is one of its own.
const FAIR_SHARE: f64 = 0.1;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// The expert's own move, or one that does as well.
    Best,
    Good,
    Slip,
    Mistake,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Best, Self::Good, Self::Slip, Self::Mistake];

    pub fn name(self) -> &'static str {
        ["best", "good", "slip", "mistake"][self as usize]
    }
}

/// A unit to show values in, and the points that one of it is worth.
#[derive(Clone, Copy, Debug)]
pub struct Measure {
    pub word: &'static str,
    pub worth: f64,
}

#[derive(Clone, Debug)]
pub struct Advice {
    /// The expert's move first, then the others by their value.
    pub candidates: Vec<Valued<AnyMove>>,
    /// What a value counts.
    pub unit: &'static str,
    /// A move that was made, or asked about.
    pub asked: Option<AnyMove>,
    /// The move that the reasons set it against: the one asked about, or else one that tempts, or else the next best.
    pub rival: Option<AnyMove>,
    pub reasons: Reasons,
    /// A patience is played to be won, and its values are mostly that chance over again.
    pub is_for_the_win: bool,
    /// The label of another move that is too close to the best to call.
    close: Option<Text>,
    is_forced: bool,
    /// A cost below this is small change here.
    stake: f64,
}

impl Advice {
    pub fn from_values<G: Game>(
        view: &G::View<'_>,
        values: &MoveValues<G::Move>,
        asked: Option<G::Move>,
        effort: usize,
    ) -> Self {
        let mut candidates = values.by_value();
        let is_for_the_win = *G::INFO.seats.end() == 1 && candidates[0].chance >= Some(LEAST_HOPE);
        let top_chance = candidates[0].chance.filter(|_| is_for_the_win).unwrap_or(1.0);
        for candidate in &mut candidates {
            candidate.chance = candidate.chance.map(|chance| chance.min(top_chance));
        }
        let mut advice = Self {
            candidates: candidates.iter().map(|it| it.with_choice(AnyMove::new(it.choice))).collect(),
            unit: values.unit,
            asked: asked.map(AnyMove::new),
            rival: None,
            reasons: Vec::new(),
            is_for_the_win,
            close: None,
            is_forced: G::forced(view).is_some(),
            stake: G::SMALL_CHANGE(view),
        };
        let (better, others) = (candidates[0].choice, Vec::from_iter(candidates[1..].iter().map(|other| other.choice)));
        let is_close = |choice: &G::Move| advice.valued(&AnyMove::new(*choice)).is_some_and(|it| advice.is_close(it));
        // The value of a size that the expert never bets is too rough to recommend it by.
        let is_idle_size = |it: &Valued<G::Move>| it.share == Some(0.0) && G::differ_only_in_size(it.choice, it.choice);
        let mut alternatives = candidates[1..].iter().filter(|it| !is_idle_size(it)).map(|it| &it.choice);
        let close = alternatives.find(|&&other| is_close(&other) && !G::differ_only_in_size(better, other));
        let is_other = |choice: &G::Move| *choice != better;
        let rivals: Vec<G::Move> = match asked.filter(is_other) {
            Some(asked) => vec![asked],
            // Where only one move is worth weighing, the reasons say what is wrong with another.
            None if others.is_empty() => G::tempting(view).into_iter().chain(G::legal(view)).filter(is_other).collect(),
            None => {
                let tempting =
                    G::tempting(view).filter(|choice| others.contains(choice) && !is_close(choice)).into_iter();
                // To argue against a move that is as good would teach that it is not. A mix has its own rival.
                let worse = Vec::from_iter(others.iter().copied().filter(|other| !is_close(other)));
                let clearly_worse =
                    G::rival(view, better, &worse).filter(|_| !worse.is_empty() && candidates[0].share.is_none());
                tempting.chain(clearly_worse).chain(G::rival(view, better, &others)).collect()
            }
        };
        let argued = |&worse: &G::Move| (worse, G::REASONS(view, Contrast { better, worse }, effort));
        let found = rivals.iter().map(argued).find(|(_, reasons)| !reasons.is_empty());
        let (rival, reasons) =
            found.map_or((rivals.last().copied(), Vec::new()), |(rival, reasons)| (Some(rival), reasons));
        advice.close = close.map(|&other| G::label(view, other));
        advice.rival = rival.map(AnyMove::new);
        advice.reasons = reasons.into_iter().take(MOST_REASONS).collect();
        advice
    }

    pub fn best(&self) -> &Valued<AnyMove> {
        &self.candidates[0]
    }

    /// `points` or `chips`.
    pub fn unit_word(&self) -> &'static str {
        self.unit.split([' ', ',']).next().unwrap_or(self.unit)
    }

    /// The one that is wanted, or else its own.
    pub fn measure(&self, wanted: Option<Measure>) -> Measure {
        wanted.unwrap_or(Measure { word: self.unit_word(), worth: 1.0 })
    }

    /// The reasons in words. Where there is none, it says so.
    pub fn sentences(&self, names: &[&str]) -> Vec<Text> {
        if !self.reasons.is_empty() {
            let names = crate::Seating::as_others(names);
            return self.reasons.iter().map(|reason| reason.text(&names).capitalised()).collect();
        }
        let rival = self.rival.as_ref().and_then(|rival| self.valued(rival));
        let sentence = match rival {
            _ if self.is_forced => "It is the only legal move.",
            _ if self.best().share.is_some() => "It is what the expert does most often here.",
            Some(rival) if self.is_close(rival) => "No move did clearly better in the expert's trials.",
            Some(_) => "It did best in the expert's trials.",
            None => "The expert weighs no other move here.",
        };
        vec![sentence.to_owned().into()]
    }

    /// A sentence for each of the best few moves, and for the one asked about.
    pub fn figures(&self, label: &dyn Fn(&AnyMove) -> Text) -> Vec<Text> {
        let is_told = |&(place, it): &(usize, &Valued<AnyMove>)| place < MOST_FIGURES || self.is_asked(&it.choice);
        let sentence = |(_, it): (usize, &Valued<AnyMove>)| {
            let share = it.share.map(|share| text!("the expert's move {:.0}% of the time", 100.0 * share));
            let chance = it
                .chance
                .filter(|_| self.is_for_the_win)
                .map(|chance| text!("wins {:.0}% of the time", 100.0 * chance));
            let value = (!self.is_for_the_win).then(|| text!("{} {}", figure::signed(it.value, 1), self.unit));
            let parts: Vec<Text> = share.into_iter().chain(chance).chain(value).collect();
            text!("{}: {}.", label(&it.choice).capitalised(), Text::join(parts, ", "))
        };
        self.candidates.iter().enumerate().filter(is_told).map(sentence).collect()
    }

    pub fn cards_spoken_of(&self) -> CardSet {
        self.reasons.iter().map(|reason| reason.cards()).collect()
    }

    pub fn valued(&self, choice: &AnyMove) -> Option<&Valued<AnyMove>> {
        self.candidates.iter().find(|it| it.choice == *choice)
    }

    pub fn is_asked(&self, choice: &AnyMove) -> bool {
        self.asked.as_ref() == Some(choice)
    }

    /// The candidate that was made, or asked about.
    pub fn asked_about(&self) -> Option<&Valued<AnyMove>> {
        self.valued(self.asked.as_ref()?)
    }

    /// The expected points that a candidate loses, and never below zero.
    pub fn cost(&self, candidate: &Valued<AnyMove>) -> f64 {
        (self.best().value - candidate.value).max(0.0)
    }

    /// Whether it is too close to the best move to call. An exact value needs no margin.
    pub fn is_close(&self, candidate: &Valued<AnyMove>) -> bool {
        let stake = if candidate.noise > 0.0 { self.stake } else { 0.0 };
        // Noise that is as large as small change is ignorance, and no praise.
        self.cost(candidate) <= candidate.noise.min(stake / 2.0).max(stake / 4.0).max(LEAST_COST)
    }

    /// Says so, where another move is about as good.
    pub fn closeness(&self) -> Option<Text> {
        self.close.as_ref().map(|other| text!("It is close: {other} is about as good."))
    }

    /// How a candidate stands beside the best, from 0 to 1, for the length of a bar.
    pub fn standing(&self, candidate: &Valued<AnyMove>, worst_cost: f64) -> f64 {
        let chance = candidate.chance.filter(|_| self.is_for_the_win);
        let by_cost = || 1.0 - 0.9 * self.cost(candidate) / worst_cost.max(3.0 * self.stake).max(LEAST_COST);
        candidate.share.or(chance).unwrap_or_else(by_cost)
    }

    pub fn grade(&self, candidate: &Valued<AnyMove>) -> Grade {
        let cost = self.cost(candidate);
        let is_own = match candidate.share {
            Some(share) => candidate.choice == self.best().choice || share >= FAIR_SHARE && cost <= candidate.noise,
            None => cost < LEAST_COST,
        };
        let stake = if candidate.noise > 0.0 { self.stake } else { 0.0 };
        if is_own {
            Grade::Best
        } else if self.is_close(candidate) {
            Grade::Good
        } else if cost <= (NOISE_FACTOR * candidate.noise).max(stake) {
            Grade::Slip
        } else {
            Grade::Mistake
        }
    }
}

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

    pub fn cost_in_words(&self, wanted: Option<Measure>) -> String {
        let made = self.advice.valued(&self.played.choice).and_then(|made| made.chance);
        match self.advice.best().chance.zip(made).filter(|_| self.advice.is_for_the_win) {
            Some((best, made)) => format!("It left a chance of {:.0}%, for {:.0}%.", 100.0 * made, 100.0 * best),
            None => {
                let Measure { word, worth } = self.advice.measure(wanted);
                let cost = self.cost / worth;
                format!("It cost about {} {word}.", figure::size(cost, usize::from(cost < 100.0)))
            }
        }
    }
}

/// Whether the seat to act has a choice, and its cards are known.
pub fn is_decision(before: &dyn AnyDeal) -> bool {
    before.turn().is_some_and(|seat| !before.has_unknown_cards(seat)) && before.forced().is_none()
}

/// One move, by the advice that a hint gives there.
pub fn judge(before: &dyn AnyDeal, choice: AnyMove, cancel: &Cancel) -> Option<Judgement> {
    let (seat, index) = (before.turn()?, before.moves_made());
    let mind = Mind::new(Dice::new(0), cancel, Detail::Silent);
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
pub fn review(deal: &dyn AnyDeal, seats: SeatSet, cancel: &Cancel) -> Vec<Judgement> {
    let mut judgements = Vec::new();
    deal.retrace(|before, played| {
        if seats.contains(played.seat) && is_decision(before) {
            judgements.extend(judge(before, played.choice, cancel));
        }
    });
    judgements
}
