//! One side of a race: a search's tree, queue and counts, or any other working's picture or steps.

use crate::screen::parts::search::SearchAt;
use crate::screen::stepper::diagram_of;
use crate::screen::{Context, Room, ScreenGame};
use crate::ui::{Canvas, Constraint, Ink, Layout, Line, Rect, column_part, wrapped};
use engine::search::Counts;
use engine::text::{Text, as_sentence, count, grouped};
use engine::{Decision, Working, text};
use table::{DecisionState, Racer, Scene};

/// The chart of waiting positions is made from so many stretches of the race.
pub const STRETCHES: usize = 256;
/// A game's own picture needs what the smallest terminal gives it.
const LEAST_FELT: (u16, u16) = (56, 19);
const ROWS_FOR_CHART: u16 = 29;
const LONGEST_SENTENCE: u16 = 140;

pub struct Lane<'a> {
    pub game: &'a dyn ScreenGame,
    pub scene: &'a Scene<'a>,
    pub racer: &'a Racer<'a>,
    /// Whether both have thought.
    pub is_ready: bool,
    pub step: usize,
    pub last: usize,
    pub course: &'a [u64],
    /// On either side, so that both charts have one scale.
    pub most_waiting: u64,
}

impl Lane<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &Context) {
        let top = u16::from(area.height > ROWS_FOR_CHART + 2);
        let heights = [Constraint::Length(top), Constraint::Length(1), Constraint::Length(1), Constraint::Fill(1)];
        let [_, name, method, body] = Layout::vertical(heights).areas(area);
        canvas.heading(name, self.racer.player.to_string());
        let about = || Some(self.scene.game.bot(self.racer.player)?.about.into());
        let words = self.racer.working().and_then(|working| working.method()).or_else(about);
        canvas.text(method, Ink::Faint, words.unwrap_or_default());
        let line = match (&self.racer.decision, self.racer.positions) {
            (DecisionState::Ready(decision), _) if self.is_ready => {
                return self.draw_decision(canvas, body, decision, context);
            }
            (DecisionState::Failed(failure), _) => Line::new(Ink::Bad, as_sentence(format!("it {failure}"))),
            (DecisionState::Ready(_), _) => Line::plain("Ready."),
            (_, 0) => Line::plain("Thinking…"),
            (_, positions) => Line::plain(format!("Searching: {} so far…", count(positions as usize, "position"))),
        };
        canvas.lines(body, &wrapped([Line::default(), line], body.width));
    }

    fn draw_decision(&self, canvas: &mut Canvas<'_>, area: Rect, decision: &Decision, context: &Context) {
        let is_tall = area.height >= ROWS_FOR_CHART;
        let under = u16::from(is_tall) + LONGEST_SENTENCE.div_ceil(area.width) + 1;
        let [picture, under] = Layout::vertical([Constraint::Fill(1), Constraint::Length(under)]).areas(area);
        let working = decision.why.working.as_deref();
        let step = working.map_or(0, |working| self.step.min(working.steps() - 1));
        let sentence = match working {
            Some(working) => self.draw_working(canvas, [picture, under], working, step, context),
            None => Some(decision.why.summary.clone()),
        };
        let words = Rect { y: under.y + u16::from(is_tall), height: under.height - u16::from(is_tall) - 1, ..under };
        canvas.lines(words, &wrapped(sentence.map(|sentence| Line::new(Ink::Strong, sentence)), words.width));
        if working.is_none_or(|working| step + 1 == working.steps()) {
            let phrase = self.scene.game.phrase(self.scene, &decision.choice);
            let done = Line::new(Ink::Good, text!("✓ Done in {}: {phrase}", self.racer.effort()));
            canvas.line(Rect { y: words.bottom(), height: 1, ..under }, &done);
        }
    }

    /// Gives the sentence that goes under the picture, if the picture is not made of sentences itself.
    fn draw_working(
        &self,
        canvas: &mut Canvas<'_>,
        [picture, under]: [Rect; 2],
        working: &dyn Working,
        step: usize,
        context: &Context,
    ) -> Option<Text> {
        let fits = picture.width >= LEAST_FELT.0 && picture.height >= LEAST_FELT.1;
        match (working.search(), diagram_of(self.game, working).filter(|_| fits)) {
            (Some(search), _) => {
                self.draw_search(
                    canvas,
                    picture,
                    SearchAt { search, step },
                    picture.height + under.height >= ROWS_FOR_CHART,
                );
            }
            (None, Some(diagram)) => {
                diagram
                    .felt(step, self.scene, Room { area: picture, settings: &context.preferences.settings })
                    .draw(canvas);
                // A low table's near rail hangs over the edge of its room.
                canvas.backdrop(under);
            }
            (None, None) => {
                self.draw_steps(canvas, Rect { height: picture.height + under.height - 1, ..picture }, working, step);
                return None;
            }
        }
        Some(self.sentence(working, step))
    }

    fn sentence(&self, working: &dyn Working, step: usize) -> Text {
        working.sentence(step, &self.scene.names())
    }

    /// The latest that fit, with the present one last.
    fn draw_steps(&self, canvas: &mut Canvas<'_>, area: Rect, working: &dyn Working, step: usize) {
        let line = |earlier: usize| {
            let (ink, mark) = if earlier == step { (Ink::Strong, "▸") } else { (Ink::Faint, "·") };
            Line::new(ink, self.sentence(working, earlier)).marked(ink, mark)
        };
        let rows = wrapped((step.saturating_sub(area.height.into())..=step).map(line), area.width);
        canvas.lines(area, &rows[rows.len().saturating_sub(area.height.into())..]);
    }

    fn draw_search(&self, canvas: &mut Canvas<'_>, area: Rect, at: SearchAt<'_>, has_chart: bool) {
        let Counts { expanded, cut, waiting, .. } = at.search.counts(at.step);
        let figure = |line: Line, (name, number)| {
            line.then(Ink::Plain, format!("{name} ")).then(Ink::Accent, format!("{}  ", grouped(number)))
        };
        let counts =
            [("tried", expanded), ("cut", cut), ("waiting", waiting)].into_iter().fold(Line::default(), figure);
        let best = Line::new(Ink::Good, at.search.best_in_words(at.step));
        let counts = if area.width >= 66 { vec![counts.beside(best)] } else { vec![counts, best] };
        let (queue_rows, chart_rows) = if has_chart { (4, 2 + area.height / 15) } else { (3, 0) };
        let heights = [
            Constraint::Length(counts.len() as u16),
            Constraint::Fill(1),
            Constraint::Length(queue_rows),
            Constraint::Length(chart_rows),
        ];
        let [figures, tree, queue, chart] = Layout::vertical(heights).spacing(u16::from(has_chart)).areas(area);
        canvas.lines(figures, &counts);
        canvas.lines(tree, &at.tree(tree.width, tree.height));
        canvas.lines(queue, &at.queue(queue.width, queue.height));
        if has_chart {
            self.draw_chart(canvas, chart);
        }
    }

    /// What is still to come is faint. It ends where this search does.
    fn draw_chart(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let most = self.course.iter().copied().fold(0, u64::max);
        canvas.line(area, &Line::faint("Waiting, over the whole race").right(format!("at most {}", grouped(most))));
        let (columns, rows) = (usize::from(area.width), area.height - 1);
        let steps = self.racer.working().map_or(0, |working| working.steps());
        for column in (0..columns).take_while(|column| column * (self.last + 1) / columns < steps) {
            let share = self.course[column * STRETCHES / columns] as f32 / self.most_waiting as f32;
            let ink = if column * (self.last + 1) / columns <= self.step { Ink::Info } else { Ink::Rule };
            for row in 0..rows {
                let part = column_part(share.max(0.125 / f32::from(rows)), row, rows);
                canvas.put(area.x + column as u16, area.bottom() - 1 - row, ink, part);
            }
        }
    }
}
