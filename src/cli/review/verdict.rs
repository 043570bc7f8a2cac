//! The expert's judgements of one deal, in words and as JSON.

use serde_json::{Value, json};

use crate::cli::hint::{add_advice, rounded};
use crate::games::holdem::phh::Unit;
use engine::expert::Judgement;
use engine::text::Text;
use engine::{AnyDeal, Cancel, SeatSet, Seating, expert, text};
use shell::deal_name;

/// A deal to review.
pub struct Subject {
    pub deal: Box<dyn AnyDeal>,
    pub seats: Vec<Seating>,
    /// In its match, from 0.
    pub number: u64,
    /// What one point of the deal is in the file's own units.
    pub unit: Unit,
}

/// What the review says of one decision.
pub struct Verdict {
    pub facts: Value,
    pub is_agreed: bool,
    /// The line for people, if the move was a mistake.
    pub mistake: Option<Text>,
}

impl Subject {
    pub fn verdicts(&self, seats: SeatSet) -> Vec<Verdict> {
        let judgements = expert::review(&*self.deal, seats, &Cancel::default());
        judgements.iter().map(|judgement| self.verdict(judgement)).collect()
    }

    fn verdict(&self, judgement: &Judgement) -> Verdict {
        let Judgement { index, played, best, .. } = judgement;
        let mut facts = json!({
            "deal": self.number,
            "index": index,
            "seat": played.seat,
            "played": self.deal.spell(&played.choice),
            "best": self.deal.spell(best),
            "cost": rounded(judgement.cost),
            "noise": rounded(judgement.noise),
            "mistake": judgement.is_mistake(),
            "unit": self.unit.worth(),
            "grade": judgement.grade.name(),
        });
        add_advice(&mut facts, Some(&judgement.advice), &*self.deal, &self.names());
        let mistake = judgement.is_mistake().then(|| self.in_words(judgement));
        Verdict { facts, is_agreed: *best == played.choice, mistake }
    }

    fn names(&self) -> Vec<&str> {
        self.seats.iter().map(|seat| seat.name.as_str()).collect()
    }

    fn in_words(&self, judgement: &Judgement) -> Text {
        let Judgement { index, played, best, cost, noise, .. } = judgement;
        let before = self.deal.rewound(*index);
        let label = |choice| before.label(played.seat.into(), choice).in_unit(self.unit);
        text!(
            "{}, move {}, {}: {}; the expert's {} is worth {:.2} ± {:.2} more{}",
            deal_name(self.number),
            index + 1,
            self.seats[played.seat.index()].name,
            label(&played.choice),
            label(best),
            cost * self.unit.worth(),
            noise * self.unit.worth(),
            judgement.advice.reasons.first().map_or(Text::default(), |it| text!(". {}", it.text(&self.names()))),
        )
    }
}
