//! Where everything lies on the oval, for any number of seats and any room.

use felt::parts::{along_the_top, narrow_plate};
use felt::{CardSize, Corners, FINGER, Margin, Rect, centred, is_narrow};

/// How many opponents sit down each side and how many along the top, for one to nine of them.
const SIDES_AND_TOP: [(u16, u16); 9] = [(0, 1), (1, 0), (1, 1), (1, 2), (2, 1), (2, 2), (2, 3), (3, 2), (3, 3)];
/// A pile of chips and a shortened amount.
const LEAST_BET: u16 = 8;
const WIDEST_BET: u16 = 20;
const BUTTON: u16 = 3;

/// The sizes of things, which grow together.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    plate: (u16, u16),
    /// An opponent's cards, face up.
    shown: CardSize,
    board: CardSize,
    own: CardSize,
    pub chip_rows: u16,
    control_rows: u16,
}

const fn scale(plate: (u16, u16), [shown, board, own]: [CardSize; 3], chip_rows: u16, control_rows: u16) -> Scale {
    Scale { plate, shown, board, own, chip_rows, control_rows }
}

/// The largest first. The last fits ten seats on the least wide screen.
const SCALES: [Scale; 9] = [
    scale((30, 3), [CardSize::HUGE, CardSize::HUGE, CardSize::HUGE], 3, 7),
    scale((26, 3), [CardSize::LARGE, CardSize::HUGE, CardSize::HUGE], 2, 5),
    scale((24, 3), [CardSize::MEDIUM, CardSize::HUGE, CardSize::HUGE], 2, 5),
    scale((22, 3), [CardSize::MEDIUM, CardSize::LARGE, CardSize::LARGE], 2, 5),
    scale((19, 3), [CardSize::SMALL, CardSize::LARGE, CardSize::LARGE], 2, 5),
    scale((17, 3), [CardSize::SMALL, CardSize::MEDIUM, CardSize::LARGE], 1, 3),
    scale((17, 2), [CardSize::TINY, CardSize::MEDIUM, CardSize::MEDIUM], 1, 3),
    scale((17, 2), [CardSize::SMALL, CardSize::SMALL, CardSize::MEDIUM], 1, 3),
    scale((14, 2), [CardSize::TINY, CardSize::SMALL, CardSize::MEDIUM], 1, 3),
];
/// The plate is the viewer's. The others' share the width.
const NARROW_SCALES: [Scale; 4] = [
    scale((18, 2), [CardSize::TINY, CardSize::MEDIUM, CardSize::MEDIUM], 1, FINGER.1),
    scale((18, 2), [CardSize::TINY, CardSize::MEDIUM, CardSize::SMALL], 1, FINGER.1),
    scale((18, 2), [CardSize::TINY, CardSize::SMALL, CardSize::SMALL], 1, FINGER.1),
    scale((18, 2), [CardSize::CHIP, CardSize::SMALL, CardSize::SMALL], 1, FINGER.1),
];
const NARROW_POT_ROWS: u16 = 2;

impl Scale {
    fn seat_rows(self) -> u16 {
        self.plate.1 + self.shown.height
    }

    fn top_rows(self, top: u16) -> u16 {
        if top == 0 { 2 } else { self.seat_rows() + self.chip_rows }
    }

    /// The board, the pot with a line under it, and the viewer's bet and cards.
    fn middle_rows(self) -> u16 {
        self.board.height + 2 * self.chip_rows + 1 + self.own.height
    }

    fn least_side(self) -> u16 {
        self.plate.0.max(2 * self.shown.width + LEAST_BET)
    }

    fn least_middle(self) -> u16 {
        (5 * self.board.width).max(2 * self.own.width + self.plate.0).max(2 * self.plate.0)
    }

    fn fits(self, area: Rect, (sides, top): (u16, u16)) -> bool {
        let above_sides = if top == 3 { self.top_rows(top) } else { 2 };
        let rows = (self.top_rows(top) + self.middle_rows()).max(above_sides + sides * self.seat_rows());
        rows + self.control_rows <= area.height
            && self.least_middle() + 2 * sides.min(1) * self.least_side() <= area.width
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Chair {
    pub plate: Rect,
    pub faces: [Rect; 2],
    /// Backs tell less than faces, and so take less room.
    pub backs: [Rect; 2],
    pub bet: Rect,
    pub button: Rect,
    /// For the name or the chance of a shown hand. It takes the place of the bet and the button.
    pub note: Rect,
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub scale: Scale,
    pub table: Rect,
    pub corners: Corners,
    /// Clockwise from the viewer's own.
    pub chairs: Vec<Chair>,
    pub board: Vec<Rect>,
    /// From the pot down to the viewer's bet.
    pub pot: Rect,
    /// Those under it that are free after a showdown.
    pub rows_under_pot: u16,
    /// Under the table.
    pub controls: Rect,
}

impl Layout {
    pub fn new(room: Rect, seats: usize) -> Self {
        if is_narrow(room) {
            return Self::narrow(room, seats);
        }
        // A table far from these proportions would be mostly bare.
        let area = centred(room, room.width.min(5 * room.height), room.height.min(room.width / 2));
        let (sides, top) = SIDES_AND_TOP[seats - 2];
        let scale = SCALES.into_iter().find(|scale| scale.fits(area, (sides, top))).unwrap_or(SCALES[SCALES.len() - 1]);
        let seating = Rect { height: area.height - scale.control_rows, ..area };
        let spare_columns = area.width.saturating_sub(scale.least_middle() + 2 * scale.least_side());
        let side = if sides == 0 { 0 } else { scale.least_side() + spare_columns.saturating_sub(4) / 3 };
        let middle = seating.inner(Margin::new(side, 0));

        let spare_rows = seating.height.saturating_sub(scale.top_rows(top) + scale.middle_rows());
        let board_top = seating.y + scale.top_rows(top) + spare_rows.div_ceil(3);
        let board = scale.board.row(Rect { y: board_top, ..middle }, 5, scale.board.width + 1);
        let own = own_chair(scale, middle);
        let pot_top = board_top + scale.board.height + spare_rows.saturating_sub(1).div_ceil(4);

        let top_width = (top * (scale.plate.0 + 3)).max(middle.width).min(area.width);
        let top_row = if top == 3 { centred(seating, top_width, seating.height) } else { middle };
        let above_sides = if top_row.width > middle.width { scale.top_rows(top) } else { 2 };
        let column = Rect { y: seating.y + above_sides, height: seating.height - above_sides, width: side, ..seating };
        let left: Vec<Chair> = (0..sides).map(|index| left_chair(scale, column, index, sides)).collect();

        let mut chairs = vec![own];
        chairs.extend(left.iter().rev());
        chairs.extend((0..top).map(|index| {
            let width = top_row.width / top;
            top_chair(scale, Rect { x: top_row.x + index * width, width, ..top_row })
        }));
        chairs.extend(left.iter().map(|chair| chair.mirrored(area)));
        Self {
            scale,
            table: Rect { y: seating.y + 1, height: seating.height - 1, ..seating }
                .inner(Margin::new(scale.plate.0 / 14, 0)),
            corners: Corners::Oval,
            chairs,
            board,
            pot: Rect { y: pot_top, height: own.bet.y.saturating_sub(pot_top), ..middle },
            rows_under_pot: scale.chip_rows,
            controls: Rect { y: seating.bottom(), height: scale.control_rows, ..room },
        }
    }

    /// From the top: the others in their order of play, the board, the pot, and the viewer.
    fn narrow(area: Rect, seats: usize) -> Self {
        let seat_rows = (seats as u16 - 1).div_ceil(3);
        let rows = |scale: &Scale| {
            seat_rows * scale.seat_rows() + scale.board.height + NARROW_POT_ROWS + scale.own.height + scale.control_rows
        };
        let scale = NARROW_SCALES.into_iter().find(|scale| rows(scale) <= area.height).unwrap_or(NARROW_SCALES[3]);
        let spare_rows = area.height.saturating_sub(rows(&scale));
        let controls = Rect { y: area.bottom() - scale.control_rows, height: scale.control_rows, ..area };
        // A free row parts one seat's cards from the plate under them.
        let gap = u16::from(spare_rows >= seat_rows);
        let board_top = area.y + seat_rows * (scale.seat_rows() + gap) + (spare_rows - gap * seat_rows) / 2;
        let own = narrow_own_chair(scale, Rect { y: controls.y - scale.own.height, height: scale.own.height, ..area });
        let others = along_the_top(area, seats - 1, 3, scale.seat_rows() + gap)
            .into_iter()
            .map(|slot| narrow_chair(scale, narrow_plate(area, slot), slot));
        let pot_top = board_top + scale.board.height;
        Self {
            scale,
            table: area,
            corners: Corners::None,
            chairs: [own].into_iter().chain(others).collect(),
            board: scale.board.row(Rect { y: board_top, ..area }, 5, scale.board.width + 1),
            pot: Rect { y: pot_top, height: own.faces[0].y - pot_top, ..area },
            rows_under_pot: 0,
            controls,
        }
    }
}

/// Whether a diagram has the room for air between its parts.
pub fn is_roomy(area: Rect) -> bool {
    area.height >= 28 && area.width >= 70
}

/// The cloth that a diagram is laid out on.
pub fn inside_rail(area: Rect) -> Rect {
    area.inner(if is_roomy(area) { Margin::new(4, 2) } else { Margin::new(2, 1) })
}

fn pair(size: CardSize, x: u16, y: u16) -> [Rect; 2] {
    [size.at(x, y), size.at(x + size.width, y)]
}

/// In the middle of the faces' top edge.
fn backs(scale: Scale, faces: [Rect; 2]) -> [Rect; 2] {
    let size = match scale.shown {
        CardSize::TINY => CardSize::TINY,
        CardSize::SMALL => CardSize::TILE,
        larger => larger.smaller(),
    };
    pair(size, faces[1].x - size.width, faces[0].y)
}

fn own_chair(scale: Scale, middle: Rect) -> Chair {
    let (size, (plate_width, plate_rows)) = (scale.own, scale.plate);
    let gap = u16::from(2 * size.width + plate_width + 2 <= middle.width);
    let cards_width = 2 * size.width + gap;
    let x = centred(middle, cards_width, 1).x.min(middle.right() - plate_width - gap - cards_width);
    let y = middle.bottom() - size.height;
    let faces = [size.at(x, y), size.at(x + size.width + gap, y)];
    let plate = Rect::new(faces[1].right() + gap, middle.bottom() - plate_rows - 1, plate_width, plate_rows);
    Chair {
        plate,
        faces,
        backs: faces,
        bet: Rect::new(x, y - scale.chip_rows, cards_width, scale.chip_rows),
        button: Rect::new(plate.x + 1, plate.y - 1 - gap, BUTTON, 1),
        note: Rect { y: plate.y - 2, height: 2, ..plate },
    }
}

/// The cards at the left, and beside them the bet over the plate.
fn narrow_own_chair(scale: Scale, row: Rect) -> Chair {
    let (size, (plate_width, plate_rows)) = (scale.own, scale.plate);
    let x = centred(row, 2 * (size.width + 1) + plate_width, 1).x;
    let faces = [size.at(x, row.y), size.at(x + size.width + 1, row.y)];
    let plate = Rect::new(faces[1].right() + 1, row.bottom() - plate_rows, plate_width, plate_rows);
    let note = Rect { y: plate.y - 1, height: 1, ..plate };
    let bet = Rect { x: note.x + BUTTON, width: note.width - BUTTON, ..note };
    Chair { plate, faces, backs: faces, bet, button: Rect { width: BUTTON, ..note }, note }
}

/// Under the plate, the cards and then the bet. With one row for them, the button lies where faces would.
fn narrow_chair(scale: Scale, plate: Rect, slot: Rect) -> Chair {
    let faces = pair(scale.shown, slot.x, plate.bottom());
    let note = Rect { x: faces[1].right(), width: slot.right() - faces[1].right(), ..faces[1] };
    let (backs, button) = match scale.shown.height {
        1 => (pair(CardSize { width: 1, height: 1 }, slot.x + 1, note.y), faces[1]),
        _ => (faces, Rect::new(note.x + 1, note.y + 1, BUTTON, 1)),
    };
    Chair { plate, faces, backs, bet: Rect { height: 1, ..note }, button, note }
}

fn top_chair(scale: Scale, slot: Rect) -> Chair {
    let plate = Rect { y: slot.y, ..centred(slot, scale.plate.0.min(slot.width - 1), scale.plate.1) };
    let faces = pair(scale.shown, centred(plate, 2 * scale.shown.width, 1).x, plate.bottom());
    let note = Rect { y: faces[0].bottom(), height: scale.chip_rows, ..slot };
    Chair {
        plate,
        faces,
        backs: backs(scale, faces),
        bet: centred(note, WIDEST_BET, note.height),
        button: Rect::new(faces[1].right() + 1, plate.bottom(), BUTTON, 1),
        note,
    }
}

/// The seat with this index from the top, of so many down the column.
fn left_chair(scale: Scale, column: Rect, index: u16, seats: u16) -> Chair {
    let spare_rows = column.height.saturating_sub(seats * scale.seat_rows());
    let y = column.y + index * scale.seat_rows() + spare_rows * (2 * index + 1) / (2 * seats);
    // Those above and below the middle follow the curve of the rail.
    let inset = if 2 * index + 1 == seats { 0 } else { (column.width - scale.least_side()) / 3 };
    let plate = Rect::new(column.x + inset, y, scale.plate.0, scale.plate.1);
    let indent = ((column.right() - plate.x - 2 * scale.shown.width - LEAST_BET) / 2).min(3);
    let faces = pair(scale.shown, plate.x + indent, plate.bottom());
    let beside = faces[1].right();
    let note = Rect::new(beside, plate.bottom(), (column.right() - beside).min(WIDEST_BET), scale.shown.height);
    Chair {
        plate,
        faces,
        backs: backs(scale, faces),
        bet: Rect { height: scale.chip_rows, ..note },
        button: Rect::new(beside + 1, note.y + (scale.chip_rows + 1).min(note.height - 1), BUTTON, 1),
        note,
    }
}

impl Chair {
    fn mirrored(self, area: Rect) -> Self {
        let across = |place: Rect| Rect { x: area.x + area.right() - place.right(), ..place };
        Self {
            plate: across(self.plate),
            faces: [across(self.faces[1]), across(self.faces[0])],
            backs: [across(self.backs[1]), across(self.backs[0])],
            bet: across(self.bet),
            button: across(self.button),
            note: across(self.note),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_overlaps_or_leaves_the_felt_at_any_size() {
        let sizes =
            (56..=198).step_by(2).chain([57, 91]).flat_map(|width| (21..=67).map(move |height| (width, height)));
        for (width, height) in sizes {
            for seats in 2..=10 {
                let room = Rect::new(0, 1, width, height);
                let layout = Layout::new(room, seats);
                let mut places = [layout.board, vec![layout.pot, layout.controls]].concat();
                for chair in &layout.chairs {
                    places.extend([chair.plate, chair.faces[0], chair.faces[1], chair.bet, chair.button]);
                }
                for (index, place) in places.iter().enumerate() {
                    let is_clear = places[..index].iter().all(|other| !other.intersects(*place));
                    let is_within = !place.is_empty() && room.intersection(*place) == *place;
                    assert!(is_clear && is_within, "{place:?} of {seats} seats in {width}x{height}");
                }
            }
        }
    }
}
