//! An expert's working, at any game: the unseen cards above, and the candidates' bars below.

mod bars;
mod unseen;

use super::parts::table_in;
use super::{Diagram, Room, Section};
use crate::ui::{Felt, Ink, Line, Margin, Rect};
use engine::expert::Weighing;
use engine::text::as_sentence;
use table::Scene;
use unseen::Unseen;

/// The bars keep so many rows for candidates, where there are as many, before the cards may grow.
const BARS_KEPT: u16 = 7;

fn unseen<'a>(weighing: &'a Weighing, step: usize, scene: &Scene<'_>) -> Option<Unseen<'a>> {
    let belief = weighing.round_at(step).unwrap_or(&weighing.rounds[0]).belief.as_ref()?;
    Some(Unseen::new(weighing.guessing?.subject, belief, weighing.steps[step], scene))
}

impl Diagram for Weighing {
    fn felt(&self, step: usize, scene: &Scene<'_>, room: Room<'_>) -> Felt {
        let mut felt = table_in(room.area);
        let is_roomy = room.area.height >= 28 && room.area.width >= 90;
        let mut inner = room.area.inner(if is_roomy {
            Margin::new(6, 3)
        } else if room.area.height >= 28 {
            Margin::new(2, 4)
        } else {
            Margin::new(2, 1)
        });
        if let Some(unseen) = unseen(self, step, scene) {
            let kept = (self.labels.len() as u16).min(BARS_KEPT) + 1 + u16::from(is_roomy);
            let used = unseen.place(&mut felt, Rect { height: inner.height - kept, ..inner });
            let gap = u16::from(inner.height - used > self.labels.len() as u16 + 1);
            inner = Rect { y: inner.y + used + gap, height: inner.height - used - gap, ..inner };
        }
        bars::place(&mut felt, self, step, inner);
        felt
    }

    fn panel(&self, step: usize, scene: &Scene<'_>, room: Rect) -> Vec<Section> {
        let mut key = vec![Line::plain(as_sentence(self.unit))];
        let Some(guessing) = self.guessing else {
            let idea = Line::plain("No card is hidden, so a search finds what each move leads to.");
            return vec![Section::new("Solved exactly", [idea]), Section::new("The bars", key)];
        };
        if self.labels.len() > 1 {
            key.push(Line::faint("its favourite").marked(Ink::Accent, "▸  "));
            key.push(Line::faint("how far luck may move the gap").marked(Ink::Strong, "├●┤"));
        }
        let mut sections = vec![
            Section::new("The cards", unseen(self, step, scene).map_or(Vec::new(), |unseen| unseen.key())),
            Section::new("The bars", key),
        ];
        let idea = "It tries every move on the same guesses, and leaves its first thought only for a clear gain.";
        for (title, text) in [("Its guesses", guessing.clue), ("Sampling", idea)] {
            sections.push(Section::new(title, [Line::plain(text)]));
            if !Section::all_fit(&sections, room) {
                sections.pop();
            }
        }
        sections
    }
}
