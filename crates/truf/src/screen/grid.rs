//! The grid that bids are picked from: a row for each number of tricks, a column for each strain, and the other
//! calls underneath.

use super::Scene;
use super::controls::Action;
use crate::auction::{Auction, strain_index};
use crate::{Bid, Move};
use engine::text;
use engine::text::Text;
use felt::{Art, CardSize, FINGER, Felt, Hit, Ink, Key, Line, Paint, Rect, centred};

const COLUMNS: u16 = 5;
const ROWS: u16 = 7;

const OTHER_CALLS: [Move; 3] = [Move::Pass, Move::Double, Move::Redouble];

fn every_call() -> impl Iterator<Item = Move> {
    Bid::all().map(Move::Bid).chain(OTHER_CALLS)
}

/// A call's column and row.
fn cell(call: Move) -> (isize, isize) {
    match call {
        Move::Bid(bid) => (strain_index(bid.trumps()) as isize, 13 - bid.tricks() as isize),
        _ => (isize::from(call != Move::Pass), 7),
    }
}

/// The nearest legal call in a direction, or the same call where there is none.
pub fn step(auction: &Auction, from: Move, across: isize, down: isize) -> Move {
    let (column, row) = cell(from);
    let offset = |call| (cell(call).0 - column, cell(call).1 - row);
    let ahead = auction.calls().filter(|&call| {
        if down == 0 { offset(call).1 == 0 && offset(call).0 * across > 0 } else { offset(call).1 * down > 0 }
    });
    ahead.min_by_key(|&call| (offset(call).1.abs(), offset(call).0.abs())).unwrap_or(from)
}

/// The tiles, and under them the marked bid in words, or else the one that stands.
pub fn place(felt: &mut Felt, scene: &Scene<'_>, centre: Rect, marked: Option<Move>) {
    let auction = scene.view.auction();
    let row_height = (centre.height.saturating_sub(1) / ROWS).clamp(1, 3);
    let pitch = (centre.width / COLUMNS).min(4 + 3 * row_height);
    let gap = 1 + u16::from(pitch >= 10);
    let spare = u16::from(centre.height >= ROWS * row_height + 3);
    let area = centred(centre, COLUMNS * pitch - gap, ROWS * row_height + spare + 1);
    // An odd row goes above it, to part it from the hand opposite.
    let area = Rect { y: area.y + (centre.height - area.height) % 2, ..area };
    for bid in Bid::all() {
        let call = Move::Bid(bid);
        let (column, row) = cell(call);
        let place =
            Rect::new(area.x + column as u16 * pitch, area.y + row as u16 * row_height, pitch - gap, row_height);
        let beside = Rect::new(place.x - 1, place.y + (row_height - 1) / 2, 1, 1);
        let label = Line::new(bid.trumps().map_or(Ink::Strong, Ink::Suit), bid.face());
        if let Some(standing) = auction.contract.filter(|contract| contract.bid == bid) {
            felt.add(place, Art::Tile { label, paint: Paint::Plate });
            felt.caption(beside, Line::new(Ink::Seat(standing.declarer.index()), "●"));
        } else if auction.judge(call).is_err() {
            felt.add(place, Art::Tile { label: label.inked(Ink::Faint), paint: Paint::Slot });
        } else if marked == Some(call) {
            felt.add(place, Art::Tile { label, paint: Paint::Lit }).on_click(Hit::of(Action::Bid(bid)));
            felt.caption(beside, Line::heading("▸"));
        } else {
            let paint = if scene.is_acting() { Paint::Paper } else { Paint::PaperDim };
            felt.add(place, Art::Tile { label, paint }).on_click(Hit::of(Action::Bid(bid)));
        }
    }
    let explained = match marked {
        Some(Move::Bid(bid)) => Some(bid),
        _ => auction.contract.map(|contract| contract.bid),
    };
    if let Some(bid) = explained {
        felt.caption(Rect { y: area.bottom() - 1, height: 1, ..centre }, in_words(bid, centre.width));
    }
}

/// On a narrow felt: a row of tiles for the strain, and a row for the tricks in that strain.
pub fn place_picker(felt: &mut Felt, scene: &Scene<'_>, centre: Rect, marked: Option<Move>) {
    let open = Vec::from_iter(Bid::all().filter(|&bid| scene.view.auction().judge(Move::Bid(bid)).is_ok()));
    let marked = if let Some(Move::Bid(bid)) = marked { Some(bid) } else { None };
    let rows = if centre.height >= 8 { 3 } else { FINGER.1 };
    let area = centred(centre, centre.width, 2 * rows + 1);
    let mut tile = |place: Rect, label: Text, ink: Ink, bid: Option<Bid>, is_lit: bool| match bid {
        Some(bid) if scene.is_acting() || is_lit => {
            let label = Line::new(ink, if is_lit { text!("▸{label}") } else { label });
            let paint = if is_lit { Paint::Lit } else { Paint::Paper };
            felt.add(place, Art::Tile { label, paint }).on_click(Hit::of(Action::Bid(bid)));
        }
        _ => _ = felt.add(place, Art::Tile { label: Line::faint(label), paint: Paint::Slot }),
    };
    let row = |y: u16, tiles: u16| {
        let size = CardSize { width: (area.width + 1) / tiles - 1, height: rows };
        size.row(Rect { y, ..area }, tiles.into(), size.width + 1)
    };
    for (place, lowest) in row(area.y, COLUMNS).into_iter().zip(Bid::all()) {
        let cheapest = open.iter().copied().find(|bid| bid.trumps() == lowest.trumps());
        let (label, ink) = lowest.trumps().map_or(("NT".into(), Ink::Strong), |suit| (suit.into(), Ink::Suit(suit)));
        let own = marked.filter(|bid| bid.trumps() == lowest.trumps());
        tile(place, label, ink, own.or(cheapest), own.is_some());
    }
    let in_strain = marked.iter().flat_map(|marked| Bid::all().filter(|bid| bid.trumps() == marked.trumps()));
    for (place, bid) in row(area.y + rows, ROWS).into_iter().zip(in_strain) {
        tile(
            place,
            text!("{}", bid.tricks()),
            Ink::Strong,
            Some(bid).filter(|bid| open.contains(bid)),
            marked == Some(bid),
        );
    }
    let words = marked.map(|bid| in_words(bid, centre.width));
    if let Some(words) = words.or(scene.is_acting().then(|| Line::plain("Tap a suit to bid it."))) {
        felt.caption(Rect { y: area.bottom() - 1, height: 1, ..area }, words);
    }
}

fn in_words(bid: Bid, room: u16) -> Line {
    let trumps = bid.trumps().map_or("no", |suit| suit.name());
    let short = format!("{} tricks, {trumps} trumps", bid.tricks());
    let whole = Line::new(Ink::Strong, bid.face()).then(Ink::Plain, format!(": {short}"));
    if whole.width() <= room { whole } else { Line::plain(short) }
}

/// The readied bid, and the other calls that can be made.
pub fn buttons(auction: &Auction, readied: Option<Move>) -> Vec<(Text, bool, Hit)> {
    let mut buttons = Vec::new();
    for call in every_call().filter(|&call| auction.judge(call).is_ok()) {
        match call {
            Move::Bid(bid) if readied == Some(call) => {
                buttons.push((text!("Bid {}", bid.face()), true, Hit::Key(Key::Enter)));
            }
            Move::Bid(_) => {}
            _ => buttons.push((call.face().capitalised(), readied == Some(call), Hit::of(Action::Call(call)))),
        }
    }
    buttons
}
