//! The working of a level below the expert, at any game: a bar for how good each move seemed.

use super::parts::table_in;
use super::{Diagram, Room, Section};
use crate::ui::{Art, Felt, Ink, Line, Rect, centred, padded, width};
use engine::Working;
use engine::amateur::{AmateurWorking, Approach};
use engine::text::as_sentence;
use table::Scene;

const WIDEST: u16 = 70;
/// A move that seemed so many close gaps behind has the shortest bar.
const FAR_BEHIND: f32 = 6.0;
const SHORTEST_BAR: f32 = 0.05;

impl Diagram for AmateurWorking {
    fn felt(&self, step: usize, _: &Scene<'_>, room: Room<'_>) -> Felt {
        let mut felt = table_in(room.area);
        let area = centred(room.area, (room.area.width - 10).min(WIDEST), 2 * self.ratings.len() as u16 + 1);
        let mut rows = area.rows().step_by(2);
        if let Some(row) = rows.next() {
            felt.add(row, Art::Line(Line::heading("How good each move seems")));
        }
        let label_room = self.ratings.iter().map(|rating| width(&rating.choice)).fold(0, u16::max) + 1;
        let is_decided = step + 1 == self.steps();
        for ((place, rating), row) in self.ratings.iter().enumerate().zip(rows) {
            let (ink, mark) = if is_decided && place == 0 { (Ink::Accent, "▸") } else { (Ink::Plain, " ") };
            let mut line = Line::new(ink, padded(&rating.choice, label_room)).marked(ink, mark);
            if self.ratings.len() - place <= self.rated_by(step) {
                let share = 1.0 - (self.ratings[0].impression - rating.impression) / FAR_BEHIND;
                let columns = f32::from(row.width - label_room - 1) * share.max(SHORTEST_BAR);
                line = line.then(ink, "━".repeat(columns.ceil() as usize - 1));
            }
            felt.add(row, Art::Line(line));
        }
        felt
    }

    fn panel(&self, _: usize, _: &Scene<'_>, _: Rect) -> Vec<Section> {
        let (title, text) = match self.approach {
            Approach::Obvious(effect) => ("An obvious move", format!("It {effect}.")),
            Approach::RuleOfThumb(rule) => ("A rule of thumb", as_sentence(rule)),
            Approach::LookingAhead { .. } => {
                ("Looking ahead", "It has the expert's first thought, from the cards that it remembers.".into())
            }
        };
        let levels = "The lower the level, the less it looks ahead, and the more it forgets and misjudges.";
        vec![Section::new(title, [Line::plain(text)]), Section::new("Levels", [Line::plain(levels)])]
    }
}
