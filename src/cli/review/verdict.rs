//! The expert's judgements of one deal, in words and as JSON.

use engine::AnyDeal;
use engine::Cancel;
use engine::SeatSet;
use engine::Seating;
use engine::cards::Seed;
use engine::expert;
use engine::expert::Judgement;
use serde_json::Value;
use serde_json::json;
use shell::deal_name;

use crate::cli::hint::add_counsel;
use crate::cli::hint::rounded;
use crate::games::holdem::phh::Unit;

/// A deal to review.
pub struct Subject {
    pub deal: Box<dyn AnyDeal>,
    pub seats: Vec<Seating>,
    /// With `number`, it gives the dice that a hint had at the table.
    pub seed: Seed,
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
    pub mistake: Option<String>,
}

impl Subject {
    pub fn verdicts(&self, seats: SeatSet) -> Vec<Verdict> {
        let judgements = expert::review(&*self.deal, seats, self.seed, self.number, &Cancel::default());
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
        add_counsel(&mut facts, Some(&judgement.counsel), &*self.deal, &self.names());
        let mistake = judgement.is_mistake().then(|| self.in_words(judgement));
        Verdict { facts, is_agreed: *best == played.choice, mistake }
    }

    fn names(&self) -> Vec<&str> {
        self.seats.iter().map(|seat| seat.name.as_str()).collect()
    }

    fn in_words(&self, judgement: &Judgement) -> String {
        let Judgement { index, played, best, cost, noise, .. } = judgement;
        let before = self.deal.rewound(*index);
        let label = |choice| self.in_units(before.label(played.seat.into(), choice));
        format!(
            "{}, move {}, {}: {}; the expert's {} is worth {:.2} ± {:.2} more{}",
            deal_name(self.number),
            index + 1,
            self.seats[played.seat.index()].name,
            label(&played.choice),
            label(best),
            cost * self.unit.worth(),
            noise * self.unit.worth(),
            judgement.counsel.reasons.first().map_or(String::new(), |it| format!(". {}", it.text(&self.names()))),
        )
    }

    /// `raise 650` as `raise 6.50`.
    fn in_units(&self, label: String) -> String {
        if let Some((verb, amount)) = label.split_once(' ')
            && let Ok(chips) = amount.parse()
        {
            return format!("{verb} {}", self.unit.plain(chips));
        }
        label
    }
}
