//! The result of a deal or a match, on the felt.

use crate::ui::{Canvas, Hit, Ink, Line, Margin, Paint, Rect, centred, width, wrapped};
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
    let room = area.width.saturating_sub(4);
    let result = scene.verdict().unwrap_or_else(|| scene.result());
    let lines = wrapped([Line::new(Ink::Strong, result)], room);
    let text_rows = lines.len() as u16 + 1;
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
