//! The side panel: the game's own part, and under it the reasons for a watched move or a hint.

use ratatui::layout::Margin;

use super::{Mode, Panel, Screen, Stage, Table, Tabled, Thought};
use crate::{
    engine::Player,
    ui::{Canvas, Ink, Line, Rect, Surface, wrapped},
};

/// A part's title, which shares its row with a rule.
const HEADING_ROWS: u16 = 1;

impl<G: Tabled> Table<G> {
    pub(super) fn paint_panel(&self, canvas: &mut Canvas<'_>, side: Rect) {
        canvas.fill(side, Surface::Panel);
        let mut room = side.inner(Margin::new(1, 0));
        if !canvas.has_colour() {
            side.rows().for_each(|row| canvas.put(row.x, row.y, Ink::Faint, "▏"));
        }
        if let Some(reasons) = self.reasons() {
            // While watching it keeps one height, so that it does not jump from move to move.
            let most = room.height.saturating_sub(G::Screen::panel_rows(self.game.seats.len() as u16)).min(20);
            let needed = wrapped(reasons.lines.clone(), room.width).len().min(99) as u16 + HEADING_ROWS;
            let height = if self.mode == Mode::Play { needed.min(most) } else { most };
            paint_part(canvas, Rect { y: room.bottom() - height, height, ..room }, reasons);
            room.height -= height + 1;
        }
        let panel = self.screen.panel(&self.scene(), Rect { height: room.height - HEADING_ROWS, ..room });
        paint_part(canvas, room, panel);
    }

    pub(super) fn why_title(&self) -> String {
        let adviser = Player::adviser::<G>();
        match self.stage() {
            Stage::Automatic(seat) if self.game.seats.len() == 1 && self.game.player(seat).entry::<G>().is_some() => {
                format!("Why · {}", self.game.player(seat))
            }
            Stage::Automatic(seat) if self.mode == Mode::Watch || self.game.player(seat).entry::<G>().is_some() => {
                format!("Why · {} ({})", self.scene().name(seat), self.game.player(seat))
            }
            Stage::Automatic(_) => format!("Advice · {adviser}"),
            Stage::Human => format!("Hint · {adviser}"),
            _ => "Why".into(),
        }
    }

    /// A seated player is shown hints, and never why an opponent moved.
    fn reasons(&self) -> Option<Panel> {
        if let Some(mistake) = self.review_panel() {
            return Some(mistake);
        }
        let mut lines = Vec::new();
        match &self.thought {
            Thought::Ready(decision) if self.has_working() => {
                if self.intent().is_some_and(|recorded| recorded != decision.choice) {
                    lines.push(Line::faint(format!("It would {}:", G::Screen::phrase(&self.scene(), decision.choice))));
                }
                let ink = |line: &str| if line.starts_with('▸') { Ink::Accent } else { Ink::Faint };
                lines.extend((!decision.why.summary.is_empty()).then(|| Line::plain(&decision.why.summary)));
                lines.extend(decision.why.lines.iter().map(|line| Line::new(ink(line), line)));
            }
            _ if self.mode == Mode::Play || self.review.is_some() || self.game.now().turn().is_none() => return None,
            _ => {}
        }
        Some(Panel { title: self.why_title(), lines })
    }
}

fn paint_part(canvas: &mut Canvas<'_>, area: Rect, part: Panel) {
    let rest = canvas.text(area, Ink::Accent, &part.title);
    canvas.text(rest, Ink::Faint, &format!("{:─<1$}", " ", usize::from(rest.width)));
    let body = Rect { y: area.y + HEADING_ROWS, height: area.height.saturating_sub(HEADING_ROWS), ..area };
    canvas.lines(body, &wrapped(part.lines, area.width));
}
