//! The boards in the far corners: the contract, and each side's tricks against those that it needs.

use engine::Seat;
use felt::Art;
use felt::CardSize;
use felt::Felt;
use felt::Ink;
use felt::Line;
use felt::Margin;
use felt::Paint;
use felt::Rect;
use felt::centred;
use felt::parts::short_name;
use felt::width;

use super::Scene;
use super::trick::Moment;
use crate::Contract;
use crate::SEATS;
use crate::side;

const WIDEST: u16 = 30;
/// Between a board and the top plate, with room for the dealer's button.
const GAP: u16 = 3;

/// They lie level with the top plate. Returns where the tricks that are won go.
pub fn place(felt: &mut Felt, scene: &Scene<'_>, area: Rect, top_plate: Rect, moment: Moment) -> Rect {
    let across = (top_plate.x - area.x).saturating_sub(GAP).min(WIDEST);
    let inset = (top_plate.x - area.x - across).saturating_sub(GAP).min(area.width / 40);
    let left = Rect { x: area.x + inset, width: across, ..top_plate };
    let right = Rect { x: area.right() - inset - across, ..left };
    let room = across.saturating_sub(2);
    if let Some(contract) = scene.view.contract() {
        let title = if scene.view.is_bidding() { "Standing bid" } else { "Contract" };
        board(felt, left, title, contract_lines(scene, &contract, room));
        if !scene.view.is_bidding() {
            let sides = [("We  ", scene.viewer()), ("They", scene.viewer().left(SEATS))];
            board(
                felt,
                right,
                "Tricks",
                sides.map(|(label, seat)| tricks(scene, &contract, label, seat, moment, room)),
            );
        }
    }
    centred(right, CardSize::TINY.width, CardSize::TINY.height)
}

fn board(felt: &mut Felt, area: Rect, title: &str, lines: [Line; 2]) {
    felt.add(area, Art::Box(Paint::Plate));
    let title = (area.height > 2).then(|| Line::faint(title));
    for (row, line) in area.inner(Margin::new(1, 0)).rows().zip(title.into_iter().chain(lines)) {
        felt.add(row, Art::Line(line));
    }
}

fn contract_lines(scene: &Scene<'_>, contract: &Contract, room: u16) -> [Line; 2] {
    let stake = if contract.stake > 1 { format!(" ×{}", contract.stake) } else { String::new() };
    let ink = contract.bid.trumps().map_or(Ink::Strong, Ink::Suit);
    let bid = Line::new(ink, contract.bid.face()).then(Ink::Bad, stake).then(Ink::Plain, " by ");
    let declarer = if scene.is_you(contract.declarer) {
        scene.whom(contract.declarer).into()
    } else {
        short_name(scene, contract.declarer, room.saturating_sub(bid.width()))
    };
    let role = if scene.view.is_bidding() { " as trumps" } else { " are trumps" };
    let trumps = match contract.bid.trumps() {
        Some(suit) if room >= 21 => Line::new(ink, format!("{} {}", suit.symbol(), suit.name())).then(Ink::Plain, role),
        Some(suit) => Line::new(ink, suit.symbol()).then(Ink::Plain, role),
        None => Line::plain("no trumps"),
    };
    [bid.then(Ink::Strong, declarer), trumps]
}

/// A pip for each trick needed, or a bar where they do not fit.
fn tricks(scene: &Scene<'_>, contract: &Contract, label: &str, seat: Seat, moment: Moment, room: u16) -> Line {
    let is_on_its_way = moment.is_passing() && scene.view.last_taker().map(side) == Some(side(seat));
    let won = scene.view.tricks_won(seat) - usize::from(is_on_its_way);
    let needs = contract.needs(seat);
    let ink = if won >= needs { Ink::Good } else { Ink::Accent };
    let figures = if room >= 22 { format!("{won} of {needs}") } else { format!("{won}/{needs}") };
    let line = Line::new(Ink::Strong, format!("{label} "));
    let most_needed = contract.bid.tricks() as u16;
    let line = if line.width() + most_needed + width(&figures) < room {
        line.then(ink, "●".repeat(won.min(needs))).then(Ink::Faint, "○".repeat(needs.saturating_sub(won)))
    } else {
        line.bar(won as f32 / needs as f32, ink)
    };
    line.right_in(if won >= needs { Ink::Good } else { Ink::Strong }, figures)
}
