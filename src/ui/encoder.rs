//! From one frame to the next in as few bytes as is simple, since a card's flight must be smooth over ssh.

use std::fmt::Write;

use super::{
    Colour, Picture,
    picture::{Cell, Glyph},
};

/// A terminal that knows these shows the whole frame at once.
const BEGIN_FRAME: &str = "\x1b[?2026h";
const END_FRAME: &str = "\x1b[?2026l";

#[derive(Default)]
pub struct Encoder {
    shown: Option<Picture>,
}

#[derive(Clone, Copy, PartialEq)]
struct Pen {
    ink: Colour,
    ground: Colour,
    is_bold: bool,
    is_reversed: bool,
}

impl Pen {
    const PLAIN: Self = Self { ink: Colour::Ground, ground: Colour::Ground, is_bold: false, is_reversed: false };

    /// A blank cell shows neither ink nor weight, so it leaves them as they are.
    fn for_cell(self, cell: &Cell) -> Self {
        let is_blank = matches!(cell.glyph, Glyph::Dots(0) | Glyph::Letter(' '));
        let plain = |colour| if colour == Colour::Reversed { Colour::Ground } else { colour };
        Self {
            ink: if is_blank { self.ink } else { plain(cell.ink) },
            ground: plain(cell.ground),
            is_bold: if is_blank { self.is_bold } else { cell.is_bold },
            is_reversed: cell.ground == Colour::Reversed,
        }
    }

    fn change_to(&mut self, next: Self, out: &mut String) {
        if *self == next {
            return;
        }
        out.push_str("\x1b[");
        // Old terminals can turn these off only by turning everything off.
        if self.is_bold && !next.is_bold || self.is_reversed && !next.is_reversed {
            out.push_str("0;");
            *self = Self::PLAIN;
        }
        if next.is_bold && !self.is_bold {
            out.push_str("1;");
        }
        if next.is_reversed && !self.is_reversed {
            out.push_str("7;");
        }
        if next.ink != self.ink {
            write_colour(next.ink, 30, out);
        }
        if next.ground != self.ground {
            write_colour(next.ground, 40, out);
        }
        out.pop();
        out.push('m');
        *self = next;
    }
}

/// `base` is 30 for the ink and 40 for the ground.
fn write_colour(colour: Colour, base: u8, out: &mut String) {
    // Writing to a string cannot fail.
    let _ = match colour {
        Colour::Ground | Colour::Reversed => write!(out, "{};", base + 9),
        Colour::Of16(number @ ..8) => write!(out, "{};", base + number),
        Colour::Of16(number) => write!(out, "{};", base + 52 + number),
        Colour::Of256(number) => write!(out, "{};5;{number};", base + 8),
        Colour::Full([red, green, blue]) => write!(out, "{};2;{red};{green};{blue};", base + 8),
    };
}

fn has_cluster(row: &[Cell]) -> bool {
    row.iter().any(|cell| matches!(cell.glyph, Glyph::Cluster(_)))
}

impl Encoder {
    /// Makes the next frame draw every cell.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// What to send so that the terminal shows this frame. It is empty if nothing has changed.
    pub fn encode(&mut self, next: Picture) -> String {
        let shown = self.shown.take().filter(|shown| shown.area == next.area);
        let mut out = String::from(if shown.is_none() { "\x1b[0m\x1b[2J" } else { "" });
        let mut old_rows = shown.iter().flat_map(Picture::rows);
        let mut pen = Pen::PLAIN;
        for (y, row) in next.rows().enumerate() {
            let old_row = old_rows.next();
            if old_row != Some(row) {
                // Terminals disagree on the width of some letters, so a row that has or had one is drawn whole.
                let trusted = old_row.filter(|old_row| !has_cluster(old_row) && !has_cluster(row));
                encode_row(y, row, trusted, &mut pen, &mut out);
            }
        }
        drop(old_rows);
        self.shown = Some(next);
        if out.is_empty() { out } else { format!("{BEGIN_FRAME}{out}\x1b[0m{END_FRAME}") }
    }
}

fn encode_row(y: usize, row: &[Cell], old_row: Option<&[Cell]>, pen: &mut Pen, out: &mut String) {
    let mut cursor = None;
    for (x, cell) in row.iter().enumerate() {
        if cell.glyph == Glyph::Covered || old_row.is_some_and(|old_row| old_row[x] == *cell) {
            continue;
        }
        let _ = match cursor {
            Some(at) if at == x => Ok(()),
            Some(at) => write!(out, "\x1b[{}C", x - at),
            None => write!(out, "\x1b[{};{}H", y + 1, x + 1),
        };
        pen.change_to(pen.for_cell(cell), out);
        if let Glyph::Cluster(cluster) = &cell.glyph {
            // Its cells are cleared first, in case the terminal takes it to be narrower.
            let _ = write!(out, "{}\x1b[{};{}H{cluster}", " ".repeat(super::width(cluster).into()), y + 1, x + 1);
            cursor = None;
        } else {
            cell.write_to(out);
            cursor = Some(x + 1);
        }
    }
}
