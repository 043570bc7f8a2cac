//! Seats round the felt, their plates and their names.

use unicode_segmentation::UnicodeSegmentation;

use super::OwnHand;
use crate::ui::{Art, CardSize, Corners, Felt, Ink, Line, Margin, Plate, Rect, centred, cut, is_narrow, width};
use engine::{Player, Seat};
use table::{Presence, Scene, Stage};

const NARROW_PLATE: u16 = 20;

/// A seat's plate, and the room for its cards.
#[derive(Clone, Copy, Debug)]
pub struct Chair {
    pub plate: Rect,
    pub hand: Rect,
}

#[derive(Clone, Debug)]
pub struct Ring {
    area: Rect,
    /// By seat.
    chairs: Vec<Chair>,
    pub hand_size: CardSize,
    /// Between the seats.
    pub centre: Rect,
    /// Just above the viewer's hand, clear of its plate. It is one row high, or three. A narrow
    /// felt has none, as the page has a bar of buttons.
    pub buttons: Rect,
}

impl Ring {
    pub fn new(scene: &Scene<'_>, area: Rect, cards_dealt: usize) -> Self {
        let hand_size = OwnHand::card_size(area, cards_dealt);
        if is_narrow(area) {
            return Self::narrow(scene, area, hand_size);
        }
        let own_hand = OwnHand::area(area, hand_size);
        let is_roomy = area.height >= 30;
        let plate_rows = if is_roomy { 3 } else { 2 };
        let side = (area.width / 4).min(44);
        let plate_width = side.min(22);
        let inset = if is_roomy { area.width / 50 } else { 0 };

        let top_plate = Rect { y: area.y, ..centred(area, plate_width.max(18), plate_rows) };
        let top_rows = match area.height {
            60.. => 7,
            44.. => 5,
            30.. => 3,
            _ => 2,
        };
        let top = Chair {
            plate: top_plate,
            hand: Rect { y: top_plate.bottom(), ..centred(area, area.width * 2 / 3, top_rows) },
        };

        let own_rows = if is_roomy { 3 } else { 1 };
        let own_plate = Rect::new(area.x + inset, own_hand.y - own_rows, plate_width.max(18), own_rows);
        let between = Rect { y: top.hand.bottom(), height: own_plate.y - top.hand.bottom(), ..area };
        let side_chair = |x: u16| {
            let column = Rect { x, width: side, ..between };
            let plate = Rect {
                y: column.y + column.height.saturating_sub(plate_rows + 2 * top_rows + 1) / 2,
                ..centred(column, plate_width, plate_rows)
            };
            Chair {
                plate,
                hand: Rect {
                    y: plate.bottom(),
                    height: column.bottom() - plate.bottom() - u16::from(is_roomy),
                    ..column
                },
            }
        };
        let (left, right) = (side_chair(area.x + inset), side_chair(area.right() - inset - side));

        let own = Chair { plate: own_plate, hand: own_hand };
        let clockwise = match scene.seats() {
            2 => vec![own, top],
            3 => vec![own, left, right],
            _ => vec![own, left, top, right],
        };
        let chairs = scene.all_seats().map(|seat| clockwise[scene.viewer().steps_to(seat, scene.seats())]).collect();
        let buttons =
            Rect { y: own_plate.y, height: own_rows, ..area }.inner(Margin::new(own_plate.right() - area.x + 1, 0));
        let buttons = if is_roomy { buttons } else { Rect { width: area.right() - buttons.x, ..buttons } };
        Self { area, chairs, hand_size, centre: between.inner(Margin::new(inset + side, 0)), buttons }
    }

    /// The others sit along the top, in their order of play. Their cards take room only where they can be seen.
    fn narrow(scene: &Scene<'_>, area: Rect, hand_size: CardSize) -> Self {
        let own_hand = OwnHand::area(area, hand_size);
        let own = Chair { plate: Rect::new(area.x, own_hand.y - 1, NARROW_PLATE, 1), hand: own_hand };
        let is_shown = |seat| scene.game.held(scene, seat).is_some_and(|cards| !cards.is_empty());
        let hand_rows = if scene.eye.is_open() || scene.others().any(is_shown) { 2 } else { 0 };
        let slots = along_the_top(area, scene.seats() - 1, if scene.seats() > 7 { 4 } else { 3 }, 2 + hand_rows);
        let chair = |slot: &Rect| Chair {
            plate: narrow_plate(area, *slot),
            hand: Rect { y: slot.y + 2, height: hand_rows, ..*slot },
        };
        let clockwise = Vec::from_iter([own].into_iter().chain(slots.iter().map(chair)));
        let top = slots.last().map_or(area.y, |slot| slot.bottom());
        Self {
            area,
            chairs: scene.all_seats().map(|seat| clockwise[scene.viewer().steps_to(seat, scene.seats())]).collect(),
            hand_size,
            centre: Rect { y: top, height: own.plate.y - top, ..area },
            buttons: Rect { y: own.plate.y, height: 0, ..area },
        }
    }

    pub fn is_narrow(&self) -> bool {
        is_narrow(self.area)
    }

    pub fn chair(&self, seat: Seat) -> Chair {
        self.chairs[seat.index()]
    }

    /// Where a card that this seat plays comes from, and a trick that it wins goes to.
    pub fn reach(&self, seat: Seat) -> Rect {
        let Chair { plate, hand } = self.chair(seat);
        let hand = if hand.is_empty() { plate } else { hand };
        centred(Rect { height: hand.height.min(3), ..hand }, CardSize::SMALL.width, CardSize::SMALL.height)
    }

    pub fn felt(&self, dealer: Seat) -> Felt {
        Felt { dealer: self.reach(dealer), ..table_in(self.area) }
    }

    /// Room for a result that is clear of the middle, and of the viewer's cards if it still has some.
    pub fn banner(&self, cards_held: usize) -> Rect {
        let own_hand = OwnHand::area(self.area, self.hand_size);
        if self.is_narrow() {
            return if cards_held == 0 { own_hand } else { self.buttons };
        }
        let bottom = if cards_held == 0 { own_hand.bottom() } else { own_hand.y + 1 };
        Rect { height: bottom - self.buttons.y, ..self.buttons }
    }
}

/// At the top of a seat's place. Where the places touch, the plates do not.
pub fn narrow_plate(felt: Rect, place: Rect) -> Rect {
    Rect { width: place.width.min((felt.width + 1) / (felt.width / place.width) - 1), height: 2, ..place }
}

/// The places of so many seats on a narrow felt, in rows from its top.
pub fn along_the_top(area: Rect, seats: usize, most_in_a_row: usize, rows_each: u16) -> Vec<Rect> {
    let in_a_row = seats.div_ceil(seats.div_ceil(most_in_a_row)) as u16;
    let across = (area.width / in_a_row).min(NARROW_PLATE);
    let place = |index: u16| {
        let spare = area.width - across;
        let x = if in_a_row == 1 { spare / 2 } else { index % in_a_row * spare / (in_a_row - 1) };
        Rect::new(area.x + x, area.y + index / in_a_row * rows_each, across, rows_each)
    };
    (0..seats as u16).map(place).collect()
}

/// On a low felt the table runs off the bottom, as it does for somebody who sits at it.
pub(super) fn shows_near_rail(area: Rect) -> bool {
    area.height >= 40 && !is_narrow(area)
}

/// A bare table. Where there is room, the plates straddle its rail.
pub fn table_in(area: Rect) -> Felt {
    if is_narrow(area) {
        return Felt::new(area, Corners::None);
    }
    let margin = u16::from(area.height >= 30);
    let overhang = if shows_near_rail(area) { 0 } else { 2 };
    let table = Rect { y: area.y + margin, height: area.height - margin + overhang, ..area };
    Felt::new(table.inner(Margin::new(margin, 0)), Corners::Rounded)
}

/// The name in so many columns. Where two would be cut to the same, each keeps the part in which it differs.
pub fn short_name(scene: &Scene<'_>, seat: Seat, room: u16) -> String {
    short_name_among(&scene.names(), seat, room)
}

pub fn short_name_among(names: &[&str], seat: Seat, room: u16) -> String {
    let name = names[seat.index()];
    let start = cut(name, room);
    let rivals = names.iter().copied().filter(|&other| other != name && cut(other, room) == start);
    let shared =
        |other: &str| name.graphemes(true).zip(other.graphemes(true)).take_while(|(one, other)| one == other).count();
    let Some(common) = rivals.map(shared).max() else { return start };
    let letters: Vec<&str> = name.graphemes(true).collect();
    // The end is the likeliest to be read as a name, and serves if the difference lies within it.
    let tail_room = room / 2;
    let end_from =
        (0..letters.len()).find(|&from| width(&letters[from..].concat()) <= tail_room).unwrap_or(letters.len());
    let mut tail = String::new();
    for letter in &letters[end_from.min(common)..] {
        if width(&tail) + width(letter) > tail_room {
            break;
        }
        tail.push_str(letter);
    }
    cut(name, room - width(&tail)) + &tail
}

/// A plate for that area. It is lit while the seat is to act, and on the score sheet if it has won.
pub fn plate(scene: &Scene<'_>, seat: Seat, area: Rect, lines: Vec<Line>) -> Plate {
    let tag = match scene.player(seat) {
        _ if let Some(absence) = scene.presence(seat).filter(|&it| it != Presence::Here) => absence.word().into(),
        _ if scene.is_ready(seat) == Some(true) => "ready".into(),
        _ if scene.is_ready(seat) == Some(false) => "not ready".into(),
        Player::Human | Player::Guest => String::new(),
        player => player.to_string(),
    };
    // A plate of one row has its first line beside the name.
    let beside = if area.height == 1 { lines.first().map_or(0, |line| line.width() + 1) } else { 0 };
    Plate {
        seat: seat.index(),
        name: short_name(scene, seat, Plate::name_room(area.width).saturating_sub(beside)),
        tag,
        lines,
        is_acting: scene.turn == Some(seat),
        has_won: scene.stage == Stage::Sheet && scene.honoured().contains(seat),
        is_ready: scene.is_ready(seat) == Some(true),
        is_out: false,
    }
}

impl From<Plate> for Art {
    fn from(plate: Plate) -> Self {
        Self::Plate(plate)
    }
}

/// A line for each seat's total so far.
pub fn totals(scene: &Scene<'_>, room: u16) -> Vec<Line> {
    let totals = scene.latest_scoreboard().totals;
    let line = |seat: Seat| {
        let total = scene.game.points(scene, totals[seat]);
        let ink = if seat == scene.viewer() { Ink::Strong } else { Ink::Plain };
        let name = short_name(scene, seat, room.saturating_sub(width(&total) + 3));
        Line::new(ink, name).right(total).marked(Ink::Seat(seat.index()), "●")
    };
    scene.all_seats().map(line).collect()
}
