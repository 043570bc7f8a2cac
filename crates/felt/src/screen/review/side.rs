//! A review's panel: the coach on the decision at the cursor, the deal's grades, and the game's own sections.

use super::{ReviewPage, ink_of, sign_of, summary};
use crate::screen::panel::{GAME_ROWS, Panel};
use crate::screen::{Context, Room, Section, coach};
use crate::ui::{Canvas, Ink, Line, Rect};
use engine::expert::Grade;
use engine::text::capitalised;
use table::Scene;
use table::store::Grades;

const CHART_ROWS: u16 = 5;

/// A bar for each grade.
pub fn grade_lines(grades: Grades) -> Vec<Line> {
    let line = |grade: Grade| {
        let name = Line::plain(format!("{:<8}", capitalised(grade.name()))).marked(ink_of(grade), sign_of(grade));
        name.bar(grades.share(grade).unwrap_or(0.0), ink_of(grade)).right(format!("{:>3}", grades.of(grade)))
    };
    Grade::ALL.map(line).into()
}

impl ReviewPage {
    /// In so many rows, with its title.
    fn coach_section(&self, scene: &Scene<'_>, room: Rect) -> Option<Section> {
        let moment = self.review.moment_here()?;
        let (Some(judgement), Some(verdict)) = (&moment.judgement, self.review.verdict_on(moment)) else {
            return Some(Section::new("Coach", [Line::faint("Thinking…")]));
        };
        let verdict = Line::new(Ink::Strong, verdict);
        let lines = coach::advice_lines(scene, &judgement.advice, verdict, room.width, room.height.saturating_sub(1));
        Some(Section::new(format!("{} {}", sign_of(judgement.grade), capitalised(judgement.grade.name())), lines))
    }

    pub(super) fn draw_side(
        &self,
        scene: &Scene<'_>,
        canvas: &mut Canvas<'_>,
        side: Rect,
        has_chart: bool,
        context: &Context,
    ) {
        let chart_rows = if has_chart { CHART_ROWS } else { 0 };
        let whole = Panel::room(side);
        let room = Rect { height: whole.height - chart_rows, ..whole };
        let rest = |sections: &[Section]| Rect {
            height: room.height.saturating_sub(Section::rows(sections, room.width)),
            ..room
        };

        let hindsight = self.hindsight_here(scene).map(|text| Section::new("In hindsight", [Line::plain(text)]));
        let mut sections: Vec<Section> = hindsight.into_iter().collect();
        sections.extend(self.coach_section(scene, rest(&sections)));
        let grades = Section::new(format!("This {}", scene.game.deal_word()), grade_lines(self.review.grades()));
        if usize::from(rest(&sections).height) > grades.lines.len() {
            sections.push(grades);
        }
        let area = rest(&sections);
        if area.height >= GAME_ROWS {
            sections.extend(self.client.controls.panel(scene, Room { area, settings: &context.preferences.settings }));
        }
        Panel::within(sections, room).draw(canvas, side);
        summary::draw(&self.review, scene, canvas, Rect { y: room.bottom(), height: chart_rows, ..room });
    }
}
