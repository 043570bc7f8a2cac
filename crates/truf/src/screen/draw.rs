//! The seats and their hands, round the bid grid or the trick.

use super::{Scene, TrufControls, grid};
use crate::{Contract, Move, SEATS, partner, side};
use engine::text::signed;
use engine::{Seat, text};
use felt::parts::{OwnHand, other_hand, plate, short_name};
use felt::{Felt, Hit, Ink, Line, Plate, Rect, Room, width};
use table::{Mode, Stage};
use tricks::screen::{Boards, DEALER_WIDTH, Moment, board, part_in_trick, place_dealer, place_trick, seat_round};

pub fn lay_out(controls: &TrufControls, scene: &Scene<'_>, room: Room<'_>, moment: Moment) -> Felt {
    let view = &scene.view;
    let (ring, boards) = seat_round(scene, room.area);
    let mut felt = ring.felt(scene.standing.dealer);
    for seat in scene.all_seats() {
        let chair = ring.chair(seat);
        felt.add(chair.plate, seat_plate(scene, seat, chair.plate, moment).into());
        if seat != scene.viewer() {
            other_hand(&mut felt, scene, seat, view.hand_size(seat), chair.hand);
        }
    }
    place_dealer(&mut felt, scene, &ring);
    place_boards(&mut felt, scene, boards, moment);

    // A review is about the move to come. Nothing else gives it away.
    let reviewed = scene.intent.filter(|_| scene.mode == Mode::Review);
    let is_choosing = scene.is_acting() && !moment.is_passing();
    let mut hand = OwnHand::of(scene, view.hand_size(scene.viewer()));
    if view.is_bidding() {
        let place = if ring.is_narrow() { grid::place_picker } else { grid::place };
        place(&mut felt, scene, ring.centre, controls.call.filter(|_| is_choosing).or(reviewed));
        if is_choosing {
            let Rect { x, width, .. } = ring.buttons;
            let clear = DEALER_WIDTH * u16::from(scene.standing.dealer == scene.viewer() && width < 40);
            let area = Rect { x: x + clear, width: width - clear, ..ring.buttons };
            felt.buttons(area, grid::buttons(view.auction(), controls.call));
        }
    } else {
        place_trick(&mut felt, scene, view, &ring, moment, boards.pile());
        hand.playable = is_choosing.then(|| view.playable());
        hand.cursor = controls.cursor.card().filter(|_| is_choosing).or(reviewed.and_then(Move::card));
        hand.picked = hand.cursor.into_iter().collect();
    }
    hand.place(&mut felt, scene, room, ring.hand_size, |card| Hit::of(super::controls::Action::Card(card)));
    felt.banner = ring.banner(view.hand_size(scene.viewer()));
    felt
}

fn seat_plate(scene: &Scene<'_>, seat: Seat, area: Rect, moment: Moment) -> Plate {
    let view = &scene.view;
    let is_partner = seat == partner(scene.viewer());
    let is_declarer = !view.is_bidding() && view.contract().is_some_and(|contract| contract.declarer == seat);
    let role = match (is_partner, is_declarer) {
        (true, true) if area.height > 2 => Line::new(Ink::Info, "partner, ").then(Ink::Accent, "declarer"),
        (_, true) => Line::heading("declarer"),
        (true, _) => Line::new(Ink::Info, "partner"),
        _ if seat == scene.standing.dealer && view.is_bidding() => Line::faint("dealer"),
        _ => Line::default(),
    };
    let status = status(scene, seat, moment);
    let both = role.clone().beside(status.clone());
    let lines = match area.height {
        3.. if role.width() > 0 => vec![role, status],
        _ if role.width() == 0 => vec![status],
        _ if status.width() == 0 => vec![role],
        2 if both.width() <= Plate::room(area.width) => vec![both],
        // A card that has been played speaks for itself, and a call does not.
        _ if view.is_bidding() || scene.stage == Stage::Sheet => vec![status],
        _ => vec![role],
    };
    let mut plate = plate(scene, seat, area, lines);
    if is_partner && is_declarer && area.height <= 2 {
        plate.tag = "partner".into();
    }
    plate.is_acting &= !moment.is_passing();
    plate
}

/// The seat's last call, its part in this trick, or its score.
fn status(scene: &Scene<'_>, seat: Seat, moment: Moment) -> Line {
    let view = &scene.view;
    if let Some(outcome) = scene.outcome().filter(|_| scene.stage == Stage::Sheet) {
        return Line::new(
            if outcome.winners.contains(seat) { Ink::Good } else { Ink::Bad },
            signed(outcome.scores[seat]),
        );
    }
    if !view.is_bidding() {
        return part_in_trick(scene, view, seat, moment);
    }
    if scene.turn == Some(seat) {
        return Line::plain("to call");
    }
    match view.calls().iter().rfind(|call| call.seat == seat).map(|call| call.choice) {
        Some(Move::Bid(bid)) => Line::new(Ink::Strong, text!("bid {}", bid.face())),
        Some(Move::Pass) => Line::plain("passed"),
        Some(call) => Line::new(Ink::Bad, text!("{call}d")),
        None => Line::default(),
    }
}

fn place_boards(felt: &mut Felt, scene: &Scene<'_>, Boards { left, right, room }: Boards, moment: Moment) {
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
