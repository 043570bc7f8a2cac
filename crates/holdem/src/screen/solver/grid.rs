//! The 13×13 grid of hands, at any size and with or without colour.

use engine::cards::Rank;
use felt::{Canvas, Hit, Ink, Paint, Rect, Surface, centred};
use solver::{Class, Move};

/// The narrowest cell, which has room for a hand's name and a gap.
const LEAST_WIDTH: u16 = 4;

/// What a cell shows.
pub struct Cell {
    /// Colours side by side, each with its share of the width.
    pub bands: Vec<(Paint, f64)>,
    /// How much of the cell is filled, from the bottom.
    pub fullness: f32,
    /// It stands under the name, or in its place where there is no room for both.
    pub figure: String,
    /// Whether the colours alone say enough.
    pub is_plain_in_colour: bool,
}

pub fn paint_of(moves: &[Move], place: usize) -> Paint {
    const WAGERS: [Paint; 3] = [Paint::Wager1, Paint::Wager2, Paint::Wager3];
    let smaller = moves[..place].iter().filter(|choice| choice.amount().is_some()).count();
    let sizes = moves.iter().filter(|choice| choice.amount().is_some()).count().saturating_sub(1);
    match moves[place] {
        Move::Fold => Paint::Fold,
        Move::Check | Move::Call => Paint::Stay,
        _ if smaller == sizes => Paint::Wager4,
        _ if sizes == 1 => Paint::Wager2,
        _ => WAGERS[smaller * 2 / (sizes - 1)],
    }
}

/// From the poorest to the best, for a share from 0 to 1.
pub fn heat(share: f64) -> Paint {
    [Paint::Wager3, Paint::Wager2, Paint::Wager1, Paint::Stay, Paint::Fold][((share * 5.0) as usize).min(4)]
}

/// Fills the area with the bands: to half a column in one row, and else to a whole one, as a name would make the edge ragged.
pub fn paint_bands(canvas: &mut Canvas<'_>, area: Rect, bands: &[(Paint, f64)]) {
    let (mut passed, step) = (0.0, if area.height == 1 { 1 } else { 2 });
    let dot = |share: f64| (share * f64::from(2 * area.width / step)).round() as u16 * step;
    for (index, &(paint, share)) in bands.iter().enumerate() {
        let first_dot = dot(passed);
        passed += share;
        let whole = if index == 0 { 0 } else { first_dot.div_ceil(2).min(area.width) };
        if dot(passed) > first_dot || index == 0 {
            canvas.fill_with(
                Rect { x: area.x + whole, width: area.width - whole, ..area },
                canvas.colour(paint),
                Surface::Cloth,
            );
            if first_dot % 2 == 1 && canvas.has_blocks() {
                canvas.stencil(Rect { x: area.x + whole - 1, width: 1, ..area }, canvas.colour(paint), |x, _| x == 1);
            }
        }
    }
}

/// Each cell is clicked as its [`Class`].
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, cells: &[Option<Cell>], cursor: Option<Class>) {
    let height = (area.height / 13).clamp(1, 4);
    let has_names = height > 1 || cells.iter().flatten().all(|cell| cell.is_plain_in_colour && canvas.has_colour());
    let margin = if has_names { 0 } else { 2 };
    let width = ((area.width - margin) / 13).clamp(LEAST_WIDTH, 4 * height + 2);
    let whole = centred(area, 13 * width + margin, 13 * height);
    for (rank, place) in Rank::all().rev().zip(0..).filter(|_| !has_names) {
        canvas.put(whole.x, whole.y + place, Ink::Faint, rank.letter());
        canvas.put(whole.x + margin + place * width + width / 2 - 1, whole.y - 1, Ink::Faint, rank.letter());
    }
    for (class, cell) in Class::all().zip(cells) {
        let place = Rect::new(
            whole.x + margin + class.column as u16 * width,
            whole.y + class.row as u16 * height,
            width,
            height,
        );
        draw_cell(canvas, place, class, cell.as_ref(), has_names, cursor == Some(class));
        canvas.on_click(place, Hit::of(class));
    }
}

fn draw_cell(canvas: &mut Canvas<'_>, place: Rect, class: Class, cell: Option<&Cell>, has_name: bool, is_chosen: bool) {
    let inner = Rect { width: place.width - u16::from(place.width > LEAST_WIDTH), ..place };
    canvas.fill(inner, Paint::Panel);
    if let Some(cell) = cell.filter(|_| canvas.has_colour()) {
        paint_bands(canvas, inner, &cell.bands);
        // The name's row is always filled, so that it can be read, and the rest shows the weight.
        let dots = 2 * i32::from(inner.height);
        let filled = 2 + (cell.fullness.min(1.0) * (dots - 3).max(0) as f32).round() as i32;
        if inner.height > 1 && canvas.has_blocks() && cell.is_plain_in_colour {
            canvas.stencil(inner, canvas.colour(Paint::Panel), |_, y| y >= filled);
        }
    }
    if inner.height > 1
        && canvas.has_blocks()
        && canvas.has_colour()
        && cell.is_none_or(|cell| cell.is_plain_in_colour || inner.height > 2)
    {
        canvas.stencil(Rect { y: inner.bottom() - 1, height: 1, ..inner }, canvas.colour(Paint::Room), |_, y| y == 1);
    }
    if is_chosen {
        canvas.fill(Rect { height: 1, width: inner.width.min(3 + u16::from(inner.width > 4)), ..inner }, Paint::Lit);
    }
    let ink = match cell {
        _ if is_chosen => Ink::Strong,
        Some(_) => Ink::Plain,
        None => Ink::Rule,
    };
    let figure = cell.filter(|cell| !(cell.is_plain_in_colour && canvas.has_colour())).map(|cell| cell.figure.clone());
    if has_name {
        canvas.text(inner, ink, class.to_string());
        canvas.text(Rect { y: inner.y + 1, height: inner.height - 1, ..inner }, Ink::Plain, figure.unwrap_or_default());
    } else {
        canvas.text(inner, ink, format!("{:^3}", figure.unwrap_or("·".into())));
    }
}

/// Within the grid.
pub fn moved(class: Class, across: isize, down: isize) -> Class {
    Class {
        row: class.row.saturating_add_signed(down).min(12),
        column: class.column.saturating_add_signed(across).min(12),
    }
}
