//! One kind of position, dealt again and again, with what the answers have cost so far.

use super::Tutoring;
use engine::cards::Dice;
use engine::expert::{Advice, Grade, Measure};
use engine::{Match, text};

/// Its cursor is at the position. `None` if the dice gave none in good time.
type Dealer = Box<dyn Fn(&mut Dice) -> Option<Match> + Send>;

pub struct Drill {
    /// The kind of position, as a sentence.
    about: String,
    measure: Measure,
    dealer: Dealer,
    dice: Dice,
    position: Match,
    /// The grade and the cost of the answer at this position.
    answer: Option<(Grade, f64)>,
    answers: usize,
    right: usize,
    cost: f64,
}

impl Drill {
    pub fn new(about: String, measure: Measure, dealer: Dealer, mut dice: Dice) -> Option<Self> {
        let position = dealer(&mut dice)?;
        Some(Self { about, measure, dealer, dice, position, answer: None, answers: 0, right: 0, cost: 0.0 })
    }

    pub(super) fn position(&self) -> &Match {
        &self.position
    }

    /// Where no new position is found, the last one comes again.
    pub(super) fn deal(&mut self) -> &Match {
        if let Some(next) = (self.dealer)(&mut self.dice) {
            self.position = next;
        }
        self.answer = None;
        &self.position
    }

    pub(super) fn mark(&mut self, advice: &Advice) {
        let Some(made) = advice.asked_about() else { return };
        let grade = advice.grade(made);
        let cost = if grade >= Grade::Slip { advice.cost(made) / self.measure.worth } else { 0.0 };
        self.answer = Some((grade, cost));
        self.answers += 1;
        self.right += usize::from(grade < Grade::Slip);
        self.cost += cost;
    }

    /// `place` counts the positions, from 1.
    pub(super) fn tutoring(&self, place: usize, is_settled: bool) -> Tutoring {
        let measure = self.measure.word;
        let tally = text!("{} of {} right, at a cost of {:.1} {measure}.", self.right, self.answers, self.cost);
        let verdict = match self.answer {
            None => "That was a hint, so it does not count.".into(),
            Some((Grade::Best | Grade::Good, _)) => "Right.".into(),
            Some((grade, cost)) => text!("A {}: it costs {cost:.1} {measure}.", grade.name()),
        };
        let paragraphs = [self.about.as_str().into()].into_iter().chain((self.answers > 0).then(|| tally.clone()));
        Tutoring {
            title: format!("Drill {place}"),
            paragraphs: paragraphs.filter(|_| !is_settled).collect(),
            prompt: is_settled.then(|| if self.answers > 0 { text!("{verdict} {tally}") } else { verdict }),
            ..Tutoring::default()
        }
    }
}
