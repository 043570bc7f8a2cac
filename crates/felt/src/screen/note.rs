//! The part of the panel that a narrow table cannot do without, along the top of its felt.

use crate::ui::{Canvas, Hit, Ink, Line, Margin, PANEL_KEY, Paint, Rect, wrapped};
use engine::Decision;
use engine::text::Text;
use table::{DecisionState, Scene, Tutoring};

/// The rows that every game's narrow felt needs.
const LEAST_FELT: u16 = 19;
const LESSON_ROWS: u16 = 7;
const REASON_ROWS: u16 = 4;

pub(super) struct Note {
    text: Option<Text>,
    /// Of the rows that the felt can spare, it keeps so many even while it is empty, so that no card moves.
    kept_rows: u16,
    /// Where it needs more, it covers the top of the felt.
    most_rows: u16,
}

impl Note {
    /// A hint's first reason, or else what a lesson says.
    pub fn at_the_table(scene: &Scene<'_>, tutoring: &Tutoring) -> Self {
        let kept_rows = if scene.is_exercise() { LESSON_ROWS } else { 0 };
        match scene.decision {
            DecisionState::Ready(Decision { advice: Some(advice), .. }) if scene.is_acting() => {
                let reason = advice.sentences(&scene.names()).into_iter().take(1);
                let text = Text::join(scene.verdict_on_asked(advice).into_iter().chain(reason), " ");
                Self { text: Some(text), kept_rows, most_rows: kept_rows.max(REASON_ROWS) }
            }
            _ => {
                let text = (!tutoring.paragraphs.is_empty()).then(|| Text::join(&tutoring.paragraphs, " "));
                Self { text, kept_rows, most_rows: LESSON_ROWS }
            }
        }
    }

    /// A review's note always keeps its rows, and so covers nothing.
    pub fn in_review(reason: Option<Text>, felt: Rect) -> Self {
        let rows = felt.height.saturating_sub(LEAST_FELT).min(REASON_ROWS);
        Self { text: reason.filter(|_| rows >= 2), kept_rows: rows, most_rows: rows }
    }

    /// The room that is left for the felt.
    pub fn leaves(&self, felt: Rect) -> Rect {
        let rows = felt.height.saturating_sub(LEAST_FELT).min(self.kept_rows);
        Rect { y: felt.y + rows, height: felt.height - rows, ..felt }
    }

    /// A tap on it opens the panel, which has the rest.
    pub fn draw(&self, canvas: &mut Canvas<'_>, body: Rect) {
        let mut lines = wrapped(self.text.iter().map(Line::plain), body.width - 2);
        if lines.len() > self.most_rows.into() {
            lines.truncate(usize::from(self.most_rows) - 1);
            lines.push(Line::new(Ink::Info, "… Tap here for the rest."));
        }
        let area = Rect { height: (lines.len() as u16).max(self.leaves(body).y - body.y), ..body };
        canvas.fill(area, Paint::Panel);
        canvas.on_click(area, Hit::Key(PANEL_KEY));
        canvas.lines(area.inner(Margin::new(1, 0)), &lines);
    }
}
