//! What a sprite can be, and how each is drawn.

use crate::ui::{Canvas, CardArt, Hit, Ink, Line, Margin, Paint, Rect, centred, width, wrapped};
use engine::text::{Text, grouped, signed};

#[derive(Clone, Debug, PartialEq)]
pub enum Art {
    Card(CardArt),
    /// An empty place for a card, with what belongs there.
    Slot(Line),
    Plate(Plate),
    Chips(Chips),
    /// The dealer's button.
    Dealer,
    Button {
        label: Text,
        is_chosen: bool,
    },
    /// Something to pick from a grid. With more than one row, it keeps half a row clear of the tile below.
    Tile {
        label: Line,
        paint: Paint,
    },
    /// From the left edge. It may have a right text and a bar.
    Line(Line),
    /// Centred, and wrapped.
    Caption(Line),
    /// A figure that counts up to its new value, in large digits where it has three rows.
    Counter {
        value: i64,
        has_sign: bool,
    },
    /// A box for other sprites to lie on.
    Box(Paint),
}

/// A seat's name plate.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plate {
    /// It decides the colour of the seat's dot.
    pub seat: usize,
    pub name: String,
    /// Beside the name, where the whole of it fits. Otherwise it takes a row that the lines leave free.
    pub tag: String,
    pub lines: Vec<Line>,
    pub is_acting: bool,
    pub has_won: bool,
    /// For the next deal, at a hosted table.
    pub is_ready: bool,
    pub is_out: bool,
}

/// Piles of chips, and their amount beside them.
#[derive(Clone, Debug, PartialEq)]
pub struct Chips {
    /// In units of the smallest chip.
    pub count: u64,
    pub label: String,
}

impl Chips {
    /// The columns of one pile and the gap after it.
    const PILE: u16 = 3;
    /// Each colour is worth so many of the one before.
    const STEP: u64 = 5;

    /// The colour and the height of each pile, the dearest first.
    fn piles(&self, most: usize) -> Vec<(Paint, u64)> {
        let mut left = self.count;
        let mut piles = Vec::new();
        for paint in Paint::CHIPS {
            let is_dearest = paint == Paint::Chip5;
            piles.push((paint, if is_dearest { left } else { left % Self::STEP }));
            left /= Self::STEP;
        }
        piles.into_iter().rev().filter(|&(_, chips)| chips > 0).take(most).collect()
    }

    /// The piles stand on the area's last row. They give way to the label, which is never cut.
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let piles = self.piles((area.width.saturating_sub(width(&self.label)) / Self::PILE).into());
        let place = centred(area, piles.len() as u16 * Self::PILE + width(&self.label), area.height);
        let floor = place.bottom().saturating_sub(1);
        let mut x = place.x;
        for (paint, chips) in piles {
            if canvas.has_blocks() && canvas.has_colour() {
                let pile = Rect { x, width: 2, ..place };
                let top = 2 * i32::from(place.height) - (chips + 1).min(2 * u64::from(place.height)) as i32;
                let colour = canvas.colour(paint);
                let rim = colour
                    .mixed(canvas.colour(if paint == Paint::Chip1 { Paint::CardEdge } else { Paint::Paper }), 0.5);
                canvas.stencil(pile, colour, |_, y| y >= top && y % 2 == 1);
                canvas.stencil(pile, rim, |_, y| y >= top && y % 2 == 0);
            } else {
                canvas.put(x + 1, floor, Ink::Paint(paint), "●");
            }
            x += Self::PILE;
        }
        canvas.put(x, floor, Ink::Accent, &self.label);
    }
}

impl Plate {
    /// The columns that a plate so wide has for its lines.
    pub fn room(width: u16) -> u16 {
        width.saturating_sub(if width >= 12 { 2 } else { 1 })
    }

    /// The columns that it has for the name.
    pub fn name_room(width: u16) -> u16 {
        Self::room(width).saturating_sub(if width >= 12 { 2 } else { 0 })
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        canvas.panel_box(area, if self.is_acting || self.has_won { Paint::Lit } else { Paint::Plate });
        let inner = Rect { x: area.x + 1, width: Self::room(area.width), ..area };
        let faded = |ink| if self.is_out { Ink::Faint } else { ink };
        let mut title = Line::new(faded(Ink::Strong), &self.name);
        let signs = [(self.is_acting, "▸"), (self.is_ready, "✓"), (self.has_won, "★")];
        let sign = signs.into_iter().find_map(|(holds, sign)| holds.then_some(sign));
        if area.width >= 12 {
            let dot = if self.is_out { (Ink::Rule, "○") } else { (Ink::Seat(self.seat), "●") };
            let (ink, mark) = sign.map_or(dot, |sign| (Ink::Strong, sign));
            title = title.marked(ink, mark);
        } else if let Some(sign) = sign {
            canvas.put(area.x, area.y, Ink::Strong, sign);
        }
        let mut lines: Vec<Line> = self
            .lines
            .iter()
            .map(|line| if self.is_out { line.clone().inked(Ink::Faint) } else { line.clone() })
            .collect();
        if area.height == 1 && lines.first().is_some_and(|line| line.width() > 0) {
            title = title.beside(lines.remove(0));
        } else if title.width() + 1 + width(&self.tag) <= inner.width {
            title = title.right_in(Ink::Faint, &self.tag);
        } else if lines.len() + 1 < usize::from(area.height) {
            lines.push(Line::faint(&self.tag));
        }
        lines.insert(0, title);
        canvas.lines(inner, &lines);
    }
}

impl Art {
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        match self {
            Self::Card(card) => canvas.card(area, *card),
            Self::Slot(label) => {
                // The place of a tile is its upper row.
                let area = if area.height == 2 {
                    Rect { x: area.x + 1, width: area.width - 1, height: 1, ..area }
                } else {
                    area
                };
                canvas.card_slot(area);
                canvas.line_centred(centred(area, area.width, 1), label);
            }
            Self::Plate(plate) => plate.draw(canvas, area),
            Self::Chips(chips) => chips.draw(canvas, area),
            Self::Dealer => {
                canvas.fill(area.inner(Margin::new(1, 0)), Paint::Paper);
                let last = 2 * i32::from(area.width) - 1;
                canvas.stencil(area, canvas.colour(Paint::Paper), |x, _| x > 0 && x < last);
                canvas.text_centred(area, Ink::Strong, "D");
            }
            Self::Button { label, is_chosen } => canvas.button(area, label, *is_chosen, Hit::Nothing),
            Self::Tile { label, paint } => {
                let middle = Rect { y: area.y + area.height.saturating_sub(1) / 2, height: 1, ..area };
                let dots = i32::from(area.height > 2)..2 * i32::from(area.height) - 1;
                if canvas.has_blocks() {
                    canvas.stencil(area, canvas.colour(*paint), |_, y| dots.contains(&y));
                }
                canvas.fill(middle, *paint);
                canvas.line_centred(middle, label);
            }
            Self::Line(line) => canvas.line(area, line),
            Self::Caption(line) => {
                let lines = if area.height > 1 { wrapped([line.clone()], area.width) } else { vec![line.clone()] };
                for (row, line) in area.rows().zip(&lines) {
                    canvas.line_centred(row, line);
                }
            }
            Self::Counter { value, has_sign } => {
                let figure = if *has_sign || *value < 0 { signed(*value) } else { grouped(value.unsigned_abs()) };
                canvas.headline(area, Paint::ClothAccent, &figure);
            }
            Self::Box(paint) => canvas.panel_box(area, *paint),
        }
    }
}
