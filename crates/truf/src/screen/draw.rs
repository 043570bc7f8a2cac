//! The seats and their hands, round the bid grid or the trick.

use engine::Seat;
use engine::text::signed;
use felt::Art;
use felt::Felt;
use felt::Hit;
use felt::Ink;
use felt::Line;
use felt::Plate;
use felt::Rect;
use felt::Room;
use felt::SpriteKey;
use felt::parts::OwnHand;
use felt::parts::Ring;
use felt::parts::other_hand;
use felt::parts::plate;
use table::Mode;
use table::Stage;

use super::Scene;
use super::TrufControls;
use super::boards;
use super::grid;
use super::trick::Moment;
use super::trick::{self};
use crate::CARDS_DEALT;
use crate::Move;
use crate::partner;

const DEALER_WIDTH: u16 = 3;

pub fn lay_out(controls: &TrufControls, scene: &Scene<'_>, room: Room<'_>, moment: Moment) -> Felt {
    let view = &scene.view;
    let ring = Ring::new(scene, room.area, CARDS_DEALT);
    let mut felt = ring.felt(scene.standing.dealer);
    for seat in scene.all_seats() {
        let chair = ring.chair(seat);
        felt.add(chair.plate, seat_plate(scene, seat, chair.plate, moment).into());
        if seat != scene.viewer() {
            other_hand(&mut felt, scene, seat, view.hand_size(seat), chair.hand);
        }
    }
    felt.add(dealer_place(scene, &ring), Art::Dealer).keyed(SpriteKey::Named("dealer"));
    let pile = boards::place(&mut felt, scene, room.area, ring.chair(partner(scene.viewer())).plate, moment);

    // A review is about the move to come. Nothing else gives it away.
    let reviewed = scene.intent.filter(|_| scene.mode == Mode::Review);
    let is_choosing = scene.is_acting() && !moment.is_passing();
    let mut hand = OwnHand::of(scene, view.hand_size(scene.viewer()));
    if view.is_bidding() {
        grid::place(&mut felt, scene, ring.centre, controls.call.filter(|_| is_choosing).or(reviewed));
        if is_choosing {
            let Rect { x, width, .. } = ring.buttons;
            let clear = DEALER_WIDTH * u16::from(scene.standing.dealer == scene.viewer() && width < 40);
            let area = Rect { x: x + clear, width: width - clear, ..ring.buttons };
            felt.buttons(area, grid::buttons(view.auction(), controls.call));
        }
    } else {
        trick::place(&mut felt, scene, &ring, moment, pile);
        hand.playable = is_choosing.then(|| view.playable());
        hand.cursor = controls.cursor.card().filter(|_| is_choosing).or(reviewed.and_then(Move::card));
        hand.picked = hand.cursor.into_iter().collect();
    }
    hand.place(&mut felt, scene, room, ring.hand_size, |card| Hit::of(super::controls::Action::Card(card)));
    felt.banner = ring.banner(view.hand_size(scene.viewer()));
    felt
}

/// Above a plate at the side, and else to its right.
fn dealer_place(scene: &Scene<'_>, ring: &Ring) -> Rect {
    let dealer = scene.standing.dealer;
    let plate = ring.chair(dealer).plate;
    let (x, y) = match scene.viewer().steps_to(dealer, scene.seats()) {
        1 => (plate.x + 2, plate.y - 1),
        3 => (plate.right() - DEALER_WIDTH - 2, plate.y - 1),
        _ => (plate.right(), plate.y + plate.height / 2),
    };
    Rect::new(x, y, DEALER_WIDTH, 1)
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
    if scene.turn == Some(seat) && !view.is_bidding() && !moment.is_passing() {
        return Line::plain(if view.suit_led().is_none() { "to lead" } else { "to play" });
    }
    if scene.turn == Some(seat) && view.is_bidding() {
        return Line::plain("to call");
    }
    if view.is_bidding() {
        return match view.calls().iter().rfind(|call| call.seat == seat).map(|call| call.choice) {
            Some(Move::Bid(bid)) => Line::new(Ink::Strong, format!("bid {}", bid.face())),
            Some(Move::Pass) => Line::plain("passed"),
            Some(call) => Line::new(Ink::Bad, format!("{}d", call.face())),
            None => Line::default(),
        };
    }
    let Some((order, (_, seen))) = view.trick().enumerate().find(|(_, (player, _))| *player == seat) else {
        let has_taken = view.suit_led().is_none() && view.last_taker() == Some(seat) && moment != Moment::Complete;
        return if has_taken { Line::new(Ink::Good, "took it") } else { Line::default() };
    };
    Line::plain(match order {
        _ if seen.card().is_some_and(|card| trick::is_played_face_down(scene, card)) => "face down",
        0 => "led",
        _ if seen.suit() == view.suit_led() => "followed",
        _ if seen.suit() == view.trumps() => "trumped",
        _ => "discarded",
    })
}
