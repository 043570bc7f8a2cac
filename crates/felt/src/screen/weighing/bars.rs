//! A bar for each candidate, with the margin of its gap to the favourite.

use crate::ui::{Art, Felt, Ink, Line, Rect, padded, width};
use engine::expert::{Score, Step, Weighing, figure};
use engine::lists::SortFew;

/// The share of a bar's room that the lowest value fills, so that it is still a bar.
const SHORTEST: f64 = 0.1;
/// Earlier rounds are too wild to set the scale by.
const SETTLED_GUESSES: usize = 32;

/// One for the whole working, so that the margins are seen to narrow.
struct Scale {
    low: f64,
    high: f64,
    columns: usize,
}

impl Scale {
    fn new(weighing: &Weighing, columns: usize) -> Self {
        let least = SETTLED_GUESSES.min(weighing.last_round().guesses);
        let scores = || weighing.rounds.iter().filter(|round| round.guesses >= least).flat_map(|round| &round.scores);
        Self {
            low: scores().map(|score| score.value - score.noise).fold(f64::INFINITY, f64::min),
            high: scores().map(|score| score.value + score.noise).fold(f64::NEG_INFINITY, f64::max),
            columns,
        }
    }

    fn column(&self, value: f64) -> usize {
        let share = if self.high > self.low { (value - self.low) / (self.high - self.low) } else { 0.5 };
        ((SHORTEST + (1.0 - SHORTEST) * share).clamp(0.0, 1.0) * self.columns.saturating_sub(1) as f64).round() as usize
    }

    fn draw(&self, line: Line, score: Score, ink: Ink) -> Line {
        let at = self.column(score.value);
        let (from, to) = (self.column(score.value - score.noise), self.column(score.value + score.noise));
        let below = if from < at { format!("├{}", "─".repeat(at - from - 1)) } else { String::new() };
        let above = if to > at { format!("{}┤", "─".repeat(to - at - 1)) } else { String::new() };
        line.then(ink, "━".repeat(from)).then(ink, format!("{below}●{above}"))
    }
}

/// The value and what stands after it.
fn figures(weighing: &Weighing, score: Score) -> (String, String) {
    let value = figure::signed(score.value, weighing.decimals());
    match score {
        // It is tried no more, so only its gap to the favourite is known.
        Score { contends: false, .. } => ("out".into(), String::new()),
        Score { noise: 0.0, .. } => (value, String::new()),
        Score { noise, .. } => (value, format!("+/−{}", figure::size(noise, weighing.decimals()))),
    }
}

/// As many as there are rows for: the move chosen, the first thought, and those that ended best.
fn shown(weighing: &Weighing, rows: usize) -> Vec<usize> {
    let last = weighing.last_round();
    let mut shown: Vec<usize> = (0..weighing.labels.len()).collect();
    shown.sort_few_by(|&one, &other| last.scores[other].value.total_cmp(&last.scores[one].value));
    shown.sort_few_by_key(|&candidate| candidate != last.favourite && candidate != 0);
    shown.truncate(rows);
    shown.sort_unstable();
    shown
}

pub fn place(felt: &mut Felt, weighing: &Weighing, step: usize, area: Rect) {
    let shown = shown(weighing, usize::from(area.height - 1));
    let mut title =
        Line::heading(if weighing.guessing.is_some() { "What each move gained" } else { "What each move is worth" });
    if shown.len() < weighing.labels.len() {
        title = title.right_in(Ink::Faint, format!("{} of {} moves", shown.len(), weighing.labels.len()));
    }
    felt.add(Rect { height: 1, ..area }, Art::Line(title));

    let every_figure = || weighing.rounds.iter().flat_map(|round| &round.scores).map(|&score| figures(weighing, score));
    let label_room = weighing.labels.iter().map(width).max().unwrap_or(0) + 1;
    let value_room = usize::from(every_figure().map(|(value, _)| width(&value)).max().unwrap_or(0));
    let note_room = usize::from(every_figure().map(|(_, note)| width(&note)).max().unwrap_or(0));
    let columns = usize::from(area.width.saturating_sub(label_room + 4)).saturating_sub(value_room + note_room);
    let scale = Scale::new(weighing, columns);
    let spacing = if usize::from(area.height) > 2 * shown.len() { 2 } else { 1 };

    let round = weighing.round_at(step);
    for (candidate, row) in shown.into_iter().zip(1..) {
        let score = round.map(|round| round.scores[candidate]);
        let is_favourite = candidate == round.map_or(0, |round| round.favourite);
        let is_out = score.is_some_and(|score| !score.contends) || weighing.steps[step] == Step::Chose;
        let ink = match () {
            () if is_favourite => Ink::Accent,
            () if is_out => Ink::Faint,
            () => Ink::Plain,
        };
        let mut line = Line::new(ink, padded(&weighing.labels[candidate], label_room))
            .marked(ink, if is_favourite { "▸" } else { " " });
        match score {
            Some(score) => {
                let (value, note) = figures(weighing, score);
                line = scale
                    .draw(line, score, ink)
                    .right_in(ink, value)
                    .right_in(Ink::Faint, format!(" {note:note_room$}"));
            }
            None if is_favourite => line = line.then(Ink::Faint, "its first thought"),
            None => {}
        }
        felt.add(Rect { y: area.y + row * spacing, height: 1, ..area }, Art::Line(line));
    }
}
