//! The course of a deal as a chart: how the viewer stood after each decision, and what a better move would have left.

use super::{FIRST_SPOT, ink_of, sign_of};
use crate::{
    engine::expert::{Grade, Judgement, Valued, figure},
    table::{Moment, Review, Scene, Tabled},
    ui::{Canvas, Chart, Column, Hit, Ink, Rect},
};

/// Where the expert mixes its moves, as at hold'em, taking the pot is not the aim.
fn is_by_chance<Move: Copy + PartialEq>(judgement: &Judgement<Move>) -> bool {
    let best = judgement.counsel.best();
    best.chance.is_some() && best.share.is_none()
}

fn column<Move: Copy + PartialEq>(moment: &Moment<Move>, by_chance: bool) -> Column {
    let Some(judgement) = &moment.judgement else { return Column::new(None, Ink::Faint) };
    let height = |it: &Valued<Move>| if by_chance { it.chance } else { Some(it.value) };
    let is_costly = judgement.grade >= Grade::Slip;
    let ink = if is_costly { ink_of(judgement.grade) } else { Ink::Info };
    Column {
        missed: height(judgement.counsel.best()).filter(|_| is_costly),
        mark: (ink_of(judgement.grade), sign_of(judgement.grade).into()),
        ..Column::new(judgement.counsel.valued(moment.played.choice).and_then(height), ink)
    }
}

/// It has a heading in its first row.
pub fn draw<G: Tabled>(review: &Review<G>, scene: &Scene<'_, G>, canvas: &mut Canvas<'_>, area: Rect) {
    let own = || review.moments().enumerate().filter(|(_, moment)| moment.played.seat == scene.viewer());
    let judgements = || own().filter_map(|(_, moment)| moment.judgement.as_ref());
    let Some(first) = judgements().next().filter(|_| area.height >= 4) else { return };
    let by_chance = judgements().all(is_by_chance);
    let title = match (by_chance, G::INFO.partners) {
        (true, Some(_)) => "Your side's chance".into(),
        (true, None) => "Your chance to win".into(),
        (false, _) => format!("Expected {}", first.counsel.unit_word()),
    };
    canvas.heading(area, &title);
    let clickable = |(place, moment)| Column { hit: Hit::Spot(FIRST_SPOT + place), ..column(moment, by_chance) };
    let chart = Chart {
        columns: own().map(clickable).collect(),
        cursor: own().position(|(_, moment)| moment.at == scene.cursor()),
        least_top: 1.0,
    };
    let label = |value: f64| if by_chance { format!("{:.0}%", 100.0 * value.abs()) } else { figure::signed(value, 0) };
    chart.draw(canvas, Rect { y: area.y + 1, height: area.height - 1, ..area }, label);
}
