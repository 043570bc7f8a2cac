//! The course of a deal as a chart: how the viewer stood after each decision, and what a better move would have left.

use engine::AnyMove;
use engine::expert::Grade;
use engine::expert::Judgement;
use engine::expert::Valued;
use engine::expert::figure;
use table::Moment;
use table::Review;
use table::Scene;

use super::ink_of;
use super::sign_of;
use crate::ui::Canvas;
use crate::ui::Chart;
use crate::ui::Column;
use crate::ui::Hit;
use crate::ui::Ink;
use crate::ui::Rect;

/// Where the expert mixes its moves, as at hold'em, taking the pot is not the aim.
fn is_by_chance(judgement: &Judgement) -> bool {
    let best = judgement.counsel.best();
    best.chance.is_some() && best.share.is_none()
}

fn column(moment: &Moment, by_chance: bool) -> Column {
    let Some(judgement) = &moment.judgement else { return Column::new(None, Ink::Faint) };
    let height = |it: &Valued<AnyMove>| if by_chance { it.chance } else { Some(it.value) };
    let is_costly = judgement.grade >= Grade::Slip;
    let ink = if is_costly { ink_of(judgement.grade) } else { Ink::Info };
    Column {
        missed: height(judgement.counsel.best()).filter(|_| is_costly),
        mark: (ink_of(judgement.grade), sign_of(judgement.grade).into()),
        ..Column::new(judgement.counsel.valued(&moment.played.choice).and_then(height), ink)
    }
}

/// It has a heading in its first row.
pub fn draw(review: &Review, scene: &Scene<'_>, canvas: &mut Canvas<'_>, area: Rect) {
    let own = || review.moments().filter(|moment| moment.played.seat == scene.viewer());
    let judgements = || own().filter_map(|moment| moment.judgement.as_ref());
    let Some(first) = judgements().next().filter(|_| area.height >= 4) else { return };
    let by_chance = judgements().all(is_by_chance);
    let title = match (by_chance, scene.game.info().partners) {
        (true, Some(_)) => "Your side's chance".into(),
        (true, None) => "Your chance to win".into(),
        (false, _) => format!("Expected {}", first.counsel.unit_word()),
    };
    canvas.heading(area, &title);
    let clickable =
        |moment: &Moment| Column { hit: Hit::of(super::ReviewAction::GoTo(moment.at)), ..column(moment, by_chance) };
    let chart = Chart {
        columns: own().map(clickable).collect(),
        cursor: own().position(|moment| moment.at == scene.cursor()),
        least_top: 1.0,
    };
    let label = |value: f64| if by_chance { format!("{:.0}%", 100.0 * value.abs()) } else { figure::signed(value, 0) };
    chart.draw(canvas, Rect { y: area.y + 1, height: area.height - 1, ..area }, label);
}
