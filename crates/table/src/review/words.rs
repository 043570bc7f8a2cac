//! What a review says, to the screen and the line mode alike.

use engine::expert::Grade;
use engine::text::capitalised;
use engine::text::count;
use engine::text::list;

use super::Moment;
use super::Review;

impl Review {
    /// `12 decisions: 9 best, 2 good and 1 mistake.`
    pub fn tally(&self) -> String {
        let grades = self.grades();
        let part = |grade: Grade| match (grades.of(grade) as usize, grade) {
            (0, _) => None,
            (many, Grade::Best | Grade::Good) => Some(format!("{many} {}", grade.name())),
            (many, Grade::Slip | Grade::Mistake) => Some(count(many, grade.name())),
        };
        match grades.moves() as usize {
            0 => "There was nothing to decide.".into(),
            all => format!("{}: {}.", count(all, "decision"), list(Grade::ALL.into_iter().filter_map(part), "and")),
        }
    }

    /// `Deal 2, move 14`, with the seat's name where several are reviewed.
    pub fn place_of(&self, moment: &Moment) -> String {
        let reviewed = &self.table.current_match;
        let mut parts = Vec::new();
        if self.has_several_deals() {
            parts.push(format!("{} {}", self.table.game.deal_word(), moment.at.deal + 1));
        }
        parts.push(format!("move {}", moment.at.moves + 1));
        if self.seats.has_several() {
            parts.push(reviewed.seats[moment.played.seat.index()].name.clone());
        }
        capitalised(&parts.join(", "))
    }

    /// `3♥ was a mistake, and 2♣ better. It cost about 3.2 points.`
    pub fn verdict_on(&self, moment: &Moment) -> Option<String> {
        let judgement = moment.judgement.as_ref()?;
        let before = self.table.current_match.deals()[moment.at.deal].rewound(moment.at.moves);
        let eye = moment.played.seat.into();
        let made = capitalised(&before.label(eye, &moment.played.choice));
        let best = before.label(eye, &judgement.best);
        Some(match judgement.grade {
            _ if judgement.best == moment.played.choice => format!("{made} was the best move."),
            Grade::Best => format!("{made} was as good as {best}."),
            Grade::Good => format!("{made} was good, and {best} a little better."),
            grade => format!("{made} was a {}, and {best} better. {}", grade.name(), judgement.cost_in_words()),
        })
    }

    /// The coach's reasons for the better move.
    pub fn reasons_at(&self, moment: &Moment) -> Vec<String> {
        let names: Vec<&str> = self.table.current_match.seats.iter().map(|seat| seat.name.as_str()).collect();
        moment.judgement.iter().flat_map(|judgement| judgement.counsel.sentences(&names)).collect()
    }
}
