//! The side panel: the game's own part, and under it the reasons for a watched move or a hint.

use ratatui::layout::Margin;

use super::{Panel, Screen};
use crate::{
    table::{Advice, Mode, Scene},
    ui::{Canvas, Ink, Line, Rect, Surface, wrapped},
};

/// A part's title, which shares its row with a rule.
const HEADING_ROWS: u16 = 1;

/// `lower` takes the place of the reasons.
pub fn draw<G: Screen>(
    controls: &G::Controls,
    scene: &Scene<'_, G>,
    lower: Option<Panel>,
    canvas: &mut Canvas<'_>,
    side: Rect,
) {
    canvas.fill(side, Surface::Panel);
    let mut room = side.inner(Margin::new(1, 0));
    if !canvas.has_colour() {
        for row in side.rows() {
            canvas.put(row.x, row.y, Ink::Faint, "▏");
        }
    }
    if let Some(lower) = lower.or_else(|| reasons(scene)) {
        // While watching it keeps one height, so that it does not jump from move to move.
        let most = room.height.saturating_sub(G::panel_rows(scene.seats() as u16)).min(20);
        let needed = wrapped(lower.lines.clone(), room.width).len().min(99) as u16 + HEADING_ROWS;
        let height = if scene.is_seated() { needed.min(most) } else { most };
        draw_part(canvas, Rect { y: room.bottom() - height, height, ..room }, lower);
        room.height -= height + 1;
    }
    draw_part(canvas, room, G::panel(controls, scene, Rect { height: room.height - HEADING_ROWS, ..room }));
}

fn reasons<G: Screen>(scene: &Scene<'_, G>) -> Option<Panel> {
    let mut lines = Vec::new();
    match scene.advice {
        Advice::Ready(decision) => {
            if scene.intent.is_some_and(|recorded| recorded != decision.choice) {
                lines.push(Line::faint(format!("It would {}:", G::phrase(scene, decision.choice))));
            }
            let ink = |line: &str| if line.starts_with('▸') { Ink::Accent } else { Ink::Faint };
            lines.extend((!decision.why.summary.is_empty()).then(|| Line::plain(&decision.why.summary)));
            lines.extend(decision.why.lines.iter().map(|line| Line::new(ink(line), line)));
        }
        _ if matches!(scene.mode, Mode::Play | Mode::Review) || scene.turn.is_none() => return None,
        _ => {}
    }
    Some(Panel { title: scene.advice_title(), lines })
}

fn draw_part(canvas: &mut Canvas<'_>, area: Rect, part: Panel) {
    let rest = canvas.text(area, Ink::Accent, &part.title);
    canvas.text(rest, Ink::Faint, &format!("{:─<1$}", " ", usize::from(rest.width)));
    let body = Rect { y: area.y + HEADING_ROWS, height: area.height.saturating_sub(HEADING_ROWS), ..area };
    canvas.lines(body, &wrapped(part.lines, area.width));
}
