//! A seat's name plate.

use ratatui::layout::Margin;

use super::{Canvas, CardLook, Ink, Line, Rect, Surface, centred, width};
use crate::cards::Card;

#[derive(Clone, Debug, Default)]
pub struct Plate {
    pub name: String,
    /// Empty for a human.
    pub strategy: String,
    pub lines: Vec<Line>,
    pub is_acting: bool,
    pub is_out: bool,
}

impl Plate {
    /// The strategy takes a row of its own if the area has one to spare.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let inner = area.inner(Margin::new(u16::from(area.width >= 10), 0));
        let top = Rect { height: 1, ..inner };
        canvas.fill(area, Surface::Plate);
        canvas.fill(Rect { height: 1, ..area }, if self.is_acting { Surface::Lit } else { Surface::Plate });
        if self.is_acting && inner.x > area.x {
            canvas.put(area.x, area.y, Ink::Strong, "▸");
        }
        let mut lines = self.lines.clone();
        let mut name_room = top;
        if usize::from(area.height) > lines.len() + 1 {
            lines.insert(0, Line::faint(&self.strategy));
        } else if !self.strategy.is_empty() {
            let kept_for_name =
                (width(&self.name) + 1).min(top.width.saturating_sub(width(&self.strategy)).max(top.width / 2));
            let spare = canvas.text_right(
                Rect { x: top.x + kept_for_name, width: top.width - kept_for_name, ..top },
                Ink::Faint,
                &self.strategy,
            );
            name_room.width = (kept_for_name + spare.width).saturating_sub(1);
        }
        canvas.text(name_room, if self.is_out { Ink::Faint } else { Ink::Strong }, &self.name);
        lines.iter_mut().filter(|_| self.is_out).for_each(|line| line.ink = Ink::Faint);
        canvas.lines(Rect { y: inner.y + 1, height: inner.height.saturating_sub(1), ..inner }, &lines);
    }

    /// The plate on one row, for the viewer's seat above its hand.
    pub fn draw_flat(&self, canvas: &mut Canvas<'_>, row: Rect) {
        let wanted = (width(&self.name).min(20) + width(&self.strategy) + 4).max(12);
        let area = Rect { width: wanted.min(row.width), height: 1, ..row };
        Self { lines: Vec::new(), ..self.clone() }.draw(canvas, area);
        let mut rest = Rect { x: area.right(), width: row.width - area.width, ..area };
        for line in self.lines.iter().filter(|line| !line.text.is_empty()) {
            rest = canvas.text(
                rest,
                if line.ink == Ink::Faint { Ink::Plain } else { line.ink },
                &format!("  {}", line.text),
            );
        }
    }

    /// The seat's hand under its plate: face up where it may be seen, and else a row of backs.
    pub fn draw_hand(
        canvas: &mut Canvas<'_>,
        plate: Rect,
        felt: Rect,
        size: usize,
        shown: Option<Vec<(Card, CardLook)>>,
    ) {
        let across = size as u16;
        let x = if across <= plate.width {
            centred(plate, across, 1).x
        } else {
            plate.x.min(felt.right().saturating_sub(across))
        };
        match shown {
            Some(cards) if plate.width >= 18 => {
                for (row, y) in cards.chunks(size.div_ceil(2).max(6)).zip(plate.bottom()..) {
                    let across = row.iter().map(|(card, _)| width(&card.face()) + 1).sum::<u16>();
                    let x = (plate.x + plate.width / 2).saturating_sub(across / 2).clamp(felt.x, felt.right() - across);
                    canvas.card_chips(Rect::new(x, y, across, 1), row.iter().copied());
                }
            }
            Some(cards) => canvas.card_strip(x, plate.bottom(), cards),
            None => canvas.pattern(
                Rect::new(x, plate.bottom(), across.min(plate.width), 1),
                Surface::Back,
                Ink::Accent,
                '▏',
            ),
        }
    }
}
