//! Sparks for a deal that is won, and confetti for a match.

use std::f32::consts::TAU;
use std::time::{Duration, Instant};

use crate::ui::{Canvas, Paint, Rect};
use engine::cards::Seed;
use table::Scene;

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
