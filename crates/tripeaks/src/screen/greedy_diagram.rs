//! Greedy's steps: the run that each card starts, and the best so far.

use super::tableau::Tableau;
use crate::bots::greedy_working::GreedyWorking;
use engine::cards::faces;
use engine::text;
use felt::{CardLook, Diagram, Felt, Ink, Line, Rect, Room, Section};

impl Diagram for GreedyWorking {
    fn felt(&self, step: usize, _: &table::Scene<'_>, room: Room<'_>) -> Felt {
        let shown = self.tried_at(step).or(self.best_at(step));
        let note = shown.map_or_else(Line::default, |shown| Line::heading(text!("Run: {}", self.run_text(shown))));
        let tableau = Tableau {
            shape: self.shape,
            left: self.left,
            cards: &self.cards,
            waste: Some(self.waste),
            stock: &[],
            note,
        };
        tableau.lay_out(room.area, |place| match shown {
            Some(shown) if shown.place == place => CardLook::Lit,
            Some(shown) if shown.run.contains(&place) => CardLook::Good,
            None if self.candidates.iter().any(|candidate| candidate.place == place) => CardLook::Info,
            _ => CardLook::Plain,
        })
    }

    fn panel(&self, step: usize, _: &table::Scene<'_>, _: Rect) -> Vec<Section> {
        let best = self.best_at(step);
        let mut rows = vec![Line::faint("card").right("run  opens")];
        for (index, candidate) in self.candidates.iter().enumerate() {
            let is_best = best.is_some_and(|best| best.place == candidate.place);
            let (ink, mark) = if is_best { (Ink::Good, "▸") } else { (Ink::Plain, " ") };
            let figures =
                if index < step { format!("{}{:>7}", candidate.run.len(), candidate.freed) } else { "…".into() };
            rows.push(Line::new(ink, text!("{mark}{}", faces(self.cards[candidate.place]))).right_in(ink, figures));
        }
        let mut sections = vec![Section::new("Greedy", rows)];
        sections.extend(best.map(|best| Section::new("Best so far", [Line::new(Ink::Good, self.run_text(best))])));
        sections
    }
}
