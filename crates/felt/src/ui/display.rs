//! A terminal, local or a guest's, as ratatui draws on it: each frame becomes the bytes to send.

use std::convert::Infallible;
use std::fmt::Write;

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::{Buffer, Cell, CellDiffOption};
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};

use super::theme::SIXTEEN;
use super::width;

/// A terminal that knows these shows the whole frame at once.
const BEGIN_FRAME: &str = "\x1b[?2026h";
const END_FRAME: &str = "\x1b[?2026l";

pub struct Display {
    terminal: ratatui::Terminal<Encoder>,
    /// The rows of the last frame that have a wide or a composed letter, by their number.
    doubtful_rows: Vec<(usize, Vec<Cell>)>,
}

impl Default for Display {
    fn default() -> Self {
        let Ok(terminal) = ratatui::Terminal::new(Encoder::default());
        Self { terminal, doubtful_rows: Vec::new() }
    }
}

impl Display {
    /// Makes the next frame draw every cell.
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    /// What to send so that the terminal shows this frame. It is empty if nothing has changed.
    pub fn frame(&mut self, (columns, rows): (u16, u16), render: impl FnOnce(&mut Buffer)) -> String {
        self.terminal.backend_mut().size = Size::new(columns, rows);
        let Ok(_) = self.terminal.draw(|frame| {
            render(frame.buffer_mut());
            redraw_doubtful_rows(frame.buffer_mut(), &mut self.doubtful_rows);
        });
        let out = std::mem::take(&mut self.terminal.backend_mut().out);
        if out.is_empty() { out } else { format!("{BEGIN_FRAME}{out}\x1b[0m{END_FRAME}") }
    }
}

fn is_doubtful(symbol: &str) -> bool {
    symbol.len() > 1 && (symbol.chars().nth(1).is_some() || width(symbol) != 1)
}

/// Terminals disagree on the width of some letters, so a changed row that has or had one is drawn whole.
fn redraw_doubtful_rows(buffer: &mut Buffer, before: &mut Vec<(usize, Vec<Cell>)>) {
    let mut now = Vec::new();
    for (y, row) in buffer.content.chunks_mut(usize::from(buffer.area.width).max(1)).enumerate() {
        let earlier = before.iter().find(|(at, _)| *at == y).map(|(_, cells)| cells.as_slice());
        let has_one = row.iter().any(|cell| is_doubtful(cell.symbol()));
        let is_changed = if has_one { earlier != Some(row) } else { earlier.is_some() };
        if has_one {
            now.push((y, row.to_vec()));
        }
        for cell in row.iter_mut().filter(|_| is_changed) {
            cell.set_diff_option(CellDiffOption::AlwaysUpdate);
        }
    }
    *before = now;
}

/// In place of crossterm's backend, which writes 1.6 times as much for a card's flight, as `tests::motion` measures.
#[derive(Default)]
struct Encoder {
    size: Size,
    out: String,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Pen {
    ink: Color,
    ground: Color,
    is_bold: bool,
    is_reversed: bool,
}

impl Pen {
    /// A blank cell shows neither ink nor weight, so it leaves them as they are.
    fn for_cell(self, cell: &Cell) -> Self {
        let is_blank = cell.symbol() == " ";
        Self {
            ink: if is_blank { self.ink } else { cell.fg },
            ground: cell.bg,
            is_bold: if is_blank { self.is_bold } else { cell.modifier.contains(Modifier::BOLD) },
            is_reversed: cell.modifier.contains(Modifier::REVERSED),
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
            *self = Self::default();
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
fn write_colour(colour: Color, base: usize, out: &mut String) {
    // Writing to a string cannot fail.
    let _ = match colour {
        Color::Rgb(red, green, blue) => write!(out, "{};2;{red};{green};{blue};", base + 8),
        Color::Indexed(number) => write!(out, "{};5;{number};", base + 8),
        named => match SIXTEEN.iter().position(|&known| known == named) {
            Some(number @ ..8) => write!(out, "{};", base + number),
            Some(number) => write!(out, "{};", base + 52 + number),
            None => write!(out, "{};", base + 9),
        },
    };
}

/// The cursor is hidden for as long as the program has the terminal, so nothing is done about it here.
impl Backend for Encoder {
    type Error = Infallible;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, changed: I) -> Result<(), Infallible> {
        let (out, mut pen, mut cursor) = (&mut self.out, Pen::default(), None);
        for (x, y, cell) in changed {
            let _ = match cursor {
                Some(at) if at == (x, y) => Ok(()),
                Some((column, row)) if row == y && column < x => write!(out, "\x1b[{}C", x - column),
                _ => write!(out, "\x1b[{};{}H", y + 1, x + 1),
            };
            pen.change_to(pen.for_cell(cell), out);
            cursor = Some((x + 1, y));
            if is_doubtful(cell.symbol()) {
                // Its cells are cleared first, in case the terminal takes it to be narrower.
                let _ = write!(out, "{}\x1b[{};{}H", " ".repeat(width(cell.symbol()).into()), y + 1, x + 1);
                cursor = None;
            }
            out.push_str(cell.symbol());
        }
        Ok(())
    }

    fn clear(&mut self) -> Result<(), Infallible> {
        self.out = "\x1b[0m\x1b[2J".into();
        Ok(())
    }

    fn clear_region(&mut self, _: ClearType) -> Result<(), Infallible> {
        self.clear()
    }

    fn size(&self) -> Result<Size, Infallible> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> Result<WindowSize, Infallible> {
        Ok(WindowSize { columns_rows: self.size, pixels: Size::ZERO })
    }

    fn hide_cursor(&mut self) -> Result<(), Infallible> {
        Ok(())
    }

    fn show_cursor(&mut self) -> Result<(), Infallible> {
        Ok(())
    }

    fn get_cursor_position(&mut self) -> Result<Position, Infallible> {
        Ok(Position::ORIGIN)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, _: P) -> Result<(), Infallible> {
        Ok(())
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}
