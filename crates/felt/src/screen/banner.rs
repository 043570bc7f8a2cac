//! The result of a deal or a match on the felt, with its sparks or confetti.

use std::f32::consts::TAU;
use std::time::{Duration, Instant};

use crate::ui::{Canvas, Hit, Ink, Line, Margin, Paint, Rect, centred, width, wrapped};
use engine::cards::Seed;
use engine::text::capitalised;
use table::{Key, Scene};

const HEADLINE_ROWS: u16 = 3;

/// In capitals that the large letters have.
fn headline(scene: &Scene<'_>) -> Option<&'static str> {
    let has_won = scene.honoured().iter().any(|seat| scene.is_you(seat));
    match scene.champions().filter(|_| !scene.is_excerpt()) {
        _ if scene.seats() == 1 && !scene.honoured().is_empty() => Some("CLEARED"),
        Some(winners) if has_won && winners.len() < scene.seats() => Some("YOU WIN"),
        Some(_) => Some("GAME OVER"),
        None => None,
    }
}

pub fn draw(scene: &Scene<'_>, canvas: &mut Canvas<'_>, area: Rect) {
    if area.height < 2 {
        return;
    }
    let mut buttons =
        Vec::from_iter(scene.way_on().map(|(_, label)| (capitalised(&label), true, Hit::Key(Key::Enter))));
    let has_played = scene.is_seated() && !scene.own_seats.is_empty() && scene.game.has_expert();
    if has_played {
        buttons.push(("Review".into(), false, Hit::Key('r'.into())));
    }
    if has_played && scene.champions().is_some() && scene.cursor().deal > 0 {
        buttons.push(("Summary".into(), false, Hit::Key('m'.into())));
    }
    // A narrow page has them on its bar.
    buttons.retain(|_| !canvas.is_narrow());
    let room = area.width.saturating_sub(4);
    let result = scene.verdict().unwrap_or_else(|| scene.result());
    let lines = wrapped([Line::new(Ink::Strong, result)], room);
    let text_rows = lines.len() as u16 + u16::from(!canvas.is_narrow());
    let headline = headline(scene).and_then(|words| Some((words, canvas.headline_width(words)?)));
    let headline = headline.filter(|&(_, across)| across <= room && text_rows + HEADLINE_ROWS <= area.height);
    let rows = text_rows + headline.map_or(0, |_| HEADLINE_ROWS);
    // Spare rows go to the margins first, and then between the parts.
    let margin = u16::from(rows + 2 <= area.height);
    let gap = u16::from(rows + 4 <= area.height);
    let gaps = gap * (1 + u16::from(headline.is_some()));

    let buttons_width = buttons.iter().map(|(label, ..)| width(label) + 5).sum();
    let across = lines.iter().map(Line::width).chain(headline.map(|(_, across)| across)).fold(buttons_width, u16::max);
    let place = centred(area, across + 6, rows + 2 * margin + gaps);
    canvas.panel_box(place, Paint::Panel);
    canvas.on_click(place, Hit::Key(Key::Enter));
    let mut inner = place.inner(Margin::new(1, margin));
    if let Some((words, _)) = headline {
        canvas.headline(Rect { height: HEADLINE_ROWS, ..inner }, Paint::Accent, words);
        inner = Rect { y: inner.y + HEADLINE_ROWS + gap, height: inner.height - HEADLINE_ROWS - gap, ..inner };
    }
    for (row, line) in inner.rows().zip(&lines) {
        canvas.line_centred(row, line);
    }
    canvas.buttons(Rect { y: inner.bottom() - 1, height: 1, ..inner }, &buttons);
}

const DEAL_TIME: Duration = Duration::from_millis(900);
const MATCH_TIME: Duration = Duration::from_millis(2800);
/// One piece for so many cells of felt, for a deal and for a match.
const CELLS_A_SPARK: u32 = 45;
const CELLS_A_PIECE: u32 = 14;

pub(super) struct Flourish {
    start: Instant,
    is_for_match: bool,
}

impl Flourish {
    /// Only for a winner at this keyboard, or for somebody who is watching.
    pub fn for_scene(scene: &Scene<'_>, now: Instant) -> Option<Self> {
        let is_ours = |seat| !scene.is_seated() || scene.own_seats.is_empty() || scene.own_seats.contains(seat);
        scene.honoured().iter().any(is_ours).then(|| Self { start: now, is_for_match: scene.champions().is_some() })
    }

    fn lasts(&self) -> Duration {
        if self.is_for_match { MATCH_TIME } else { DEAL_TIME }
    }

    pub fn end(&self) -> Instant {
        self.start + self.lasts()
    }

    /// Sparks burst from `source`, and confetti falls on the whole felt.
    pub fn draw(&self, canvas: &mut Canvas<'_>, felt: Rect, source: Rect, now: Instant) {
        let time = now.saturating_duration_since(self.start).as_secs_f32() / self.lasts().as_secs_f32();
        let (width, height) = (f32::from(felt.width), f32::from(felt.height));
        let pieces = felt.area() / if self.is_for_match { CELLS_A_PIECE } else { CELLS_A_SPARK };
        // The same rolls for every frame, so that each piece keeps its path.
        let mut dice = Seed(0).for_cards(0);
        for piece in 0..pieces as usize {
            let [first, second, third] = [(); 3].map(|()| dice.fraction());
            let (x, y, paint) = if self.is_for_match {
                let fallen = time * (2.0 + second) - third;
                let sway = 2.0 * (TAU * (2.0 * time + third)).sin();
                (
                    f32::from(felt.x) + first * width + sway,
                    f32::from(felt.y) + fallen * height,
                    Paint::SEATS[piece % Paint::SEATS.len()],
                )
            } else if time < 0.5 + third / 2.0 {
                let reach = (0.3 + second) * (1.0 - (1.0 - time).powi(2)) * width / 2.5;
                let x = f32::from(source.x) + f32::from(source.width) / 2.0 + reach * (TAU * first).cos();
                let y = f32::from(source.y) + f32::from(source.height) / 2.0 + reach * (TAU * first).sin() / 2.0;
                (x, y + time * time * height / 5.0, Paint::ClothAccent)
            } else {
                continue;
            };
            if x >= 0.0 && y >= 0.0 && felt.contains((x as u16, y as u16).into()) {
                canvas.speck(x as u16, y as u16, y.fract() >= 0.5, paint);
            }
        }
    }
}
