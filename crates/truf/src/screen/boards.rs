//! The boards in the far corners: the contract, and each side's tricks against those that it needs.

use super::Scene;
use crate::{Contract, SEATS, side};
use engine::{Seat, text};
use felt::parts::short_name;
use felt::{Felt, Ink, Line, Rect, width};
use tricks::screen::{Boards, Moment, board};

/// They lie level with the top plate. Returns where the tricks that are won go.
pub fn place(felt: &mut Felt, scene: &Scene<'_>, area: Rect, top_plate: Rect, moment: Moment) -> Rect {
    let boards = Boards::beside(top_plate, area);
    let Boards { left, right, room } = boards;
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
    boards.pile()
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
        Some(suit) if room >= 21 => Line::new(ink, text!("{suit} {}", suit.name())).then(Ink::Plain, role),
        Some(suit) => Line::new(ink, suit).then(Ink::Plain, role),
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
