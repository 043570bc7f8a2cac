//! The seats, the play to beat, and the viewer's hand.

use super::{BigTwoControls, LARGEST_PLAY, Scene};
use crate::words::{FEW_CARDS, in_order, play_name};
use crate::{CARDS_DEALT, Move};
use engine::cards::{CardSet, faces};
use engine::text::{Text, count, signed};
use engine::{Seat, text};
use felt::parts::{OwnHand, Ring, card_row, other_hand, plate, short_name};
use felt::{Art, CardLook, CardSize, Felt, Hit, Ink, Key, Line, Rect, Room, centred};
use table::Stage;

pub fn lay_out(controls: &BigTwoControls, scene: &Scene<'_>, room: Room<'_>) -> Felt {
    let ring = Ring::new(scene, room.area, CARDS_DEALT);
    let mut felt = ring.felt(scene.standing.dealer);
    for seat in scene.all_seats() {
        let chair = ring.chair(seat);
        felt.add(chair.plate, plate(scene, seat, chair.plate, plate_lines(scene, seat, chair.plate)).into());
        if seat != scene.viewer() {
            other_hand(&mut felt, scene, seat, scene.view.hand_size(seat), chair.hand);
        }
    }
    let plays_end = place_plays(&mut felt, scene, &ring);

    let mut hand = OwnHand::of(scene, scene.view.hand_size(scene.viewer()));
    if !scene.view.hand().is_empty() {
        hand.cards = controls.hand(scene).into_iter().map(Some).collect();
        hand.firsts = controls.firsts(scene);
    }
    if scene.is_acting() {
        hand = OwnHand {
            playable: Some(controls.playable()),
            picked: controls.picked,
            cursor: controls.cursor.card(),
            ..hand
        };
        felt.buttons(ring.buttons, buttons(controls, scene, ring.buttons.width));
    }
    hand.place(&mut felt, scene, room, ring.hand_size, |card| Hit::of(super::controls::Action::Card(card)));
    felt.banner = ring.banner(scene.view.hand_size(scene.viewer()));
    // The result takes the rows under the last play too, but not those where the others show their cards.
    let beside = felt.sprites.iter().filter(|sprite| matches!(sprite.art, Art::Card(_))).map(|sprite| sprite.area);
    let in_the_way = beside
        .filter(|card| card.bottom() <= felt.banner.y && card.x < felt.banner.right() && card.right() > felt.banner.x);
    let top = in_the_way.map(Rect::bottom).fold(plays_end, u16::max);
    felt.banner = Rect { y: top, height: felt.banner.bottom() - top, ..felt.banner };
    felt
}

fn buttons(controls: &BigTwoControls, scene: &Scene<'_>, room: u16) -> Vec<(Text, bool, Hit)> {
    let readied = controls.readied_play();
    let mut buttons = Vec::new();
    if readied != Move::Pass {
        let label = if room >= 42 { text!("Play {}", faces(in_order(scene, readied.cards()))) } else { "Play".into() };
        buttons.push((label, true, Hit::Key(Key::Enter)));
    }
    if scene.view.to_beat().is_some() {
        buttons.push(("Pass".into(), readied == Move::Pass, Hit::Key('p'.into())));
    }
    buttons.push(("Sort".into(), false, Hit::Key('o'.into())));
    buttons
}

fn plate_lines(scene: &Scene<'_>, seat: Seat, area: Rect) -> Vec<Line> {
    let view = &scene.view;
    let held = view.hand_size(seat);
    let ink = if (1..=FEW_CARDS).contains(&held) { Ink::Bad } else { Ink::Plain };
    let has_passed = view.round().passed.contains(seat) || view.to_beat().is_none() && !view.played().is_empty();
    let (status_ink, status) = match scene.outcome().filter(|_| scene.stage == Stage::Sheet) {
        Some(outcome) => (if held == 0 { Ink::Good } else { Ink::Bad }, signed(outcome.scores[seat])),
        None if held == 0 => (Ink::Good, "out".into()),
        None if view.to_beat().is_some_and(|(player, _)| player == seat) => (Ink::Accent, "to beat".into()),
        None if view.to_beat().is_none() && scene.turn == Some(seat) => (Ink::Accent, "to lead".into()),
        None if has_passed && scene.turn != Some(seat) => (Ink::Faint, "passed".into()),
        None => (Ink::Faint, String::new()),
    };
    match area.height {
        1 if status.is_empty() => vec![Line::new(ink, count(held, "card"))],
        1 => vec![Line::new(status_ink, status)],
        2 if area.width < 18 && !status.is_empty() => {
            vec![Line::new(ink, held.to_string()).right_in(status_ink, status)]
        }
        2 => vec![Line::new(ink, count(held, "card")).right_in(status_ink, status)],
        _ => vec![Line::new(ink, count(held, "card")), Line::new(status_ink, status)],
    }
}

/// The play to beat, and behind it the one that it beat. A play that everybody passed on stays, dimmed, until the
/// next lead. Returns the first row below them.
fn place_plays(felt: &mut Felt, scene: &Scene<'_>, ring: &Ring) -> u16 {
    let centre = ring.centre;
    let size = CardSize::largest(|size| {
        size <= ring.hand_size.max(if ring.is_narrow() { CardSize::MEDIUM } else { CardSize::CHIP })
            && size.least_width(LARGEST_PLAY) <= centre.width
            && size.height + 2 <= centre.height
    });
    // The last play of a deal lies higher, to leave room for the result.
    let area = if scene.turn.is_none() {
        Rect { y: centre.y + u16::from(!ring.is_narrow()), ..centre }
    } else {
        centred(centre, centre.width, size.height + 2)
    };
    let mut plays = scene
        .view
        .moves()
        .rev()
        .filter(|&(_, choice)| choice != Move::Pass)
        .map(|(seat, choice)| (seat, choice.cards()));
    let Some((seat, cards)) = plays.next() else {
        felt.add(size.row(area, 1, 0)[0], Art::Slot(Line::default()));
        return centre.bottom();
    };
    let places = size.row(area, cards.len(), size.width + 1);
    let is_live = scene.view.to_beat().is_some() || scene.turn.is_none();
    let discards = centred(Rect { width: 3, ..centre }, 3, 2);
    if let Some((_, beaten)) = plays.next().filter(|&(player, _)| player != seat && is_live) {
        place_beaten(
            felt,
            scene,
            beaten,
            Rect { width: (places[0].x - area.x).saturating_sub(2), height: size.height, ..area },
            size,
        );
    }
    for (index, (&place, card)) in places.iter().zip(in_order(scene, cards)).enumerate() {
        let in_sight = places.get(index + 1).map_or(size.width, |next| next.x - place.x);
        let look = if is_live { CardLook::Plain } else { CardLook::Dim };
        felt.card(place, card, look)
            .overlapped(in_sight)
            .comes_from(ring.reach(seat))
            .leaves_for(discards)
            .in_turn(index);
    }
    let name = short_name(scene, seat, centre.width / 2);
    let caption = if is_live {
        Line::new(Ink::Strong, name).then(Ink::Plain, text!(" · {}", play_name(scene, cards)))
    } else {
        Line::faint("Nobody beat it")
    };
    let gap = u16::from(centre.height > size.height + 5);
    let caption_area =
        Rect { y: area.y + size.height + gap, height: 1 + u16::from(caption.width() > centre.width), ..centre };
    felt.caption(caption_area, caption);
    caption_area.bottom().min(centre.bottom())
}

fn place_beaten(felt: &mut Felt, scene: &Scene<'_>, cards: CardSet, area: Rect, live_size: CardSize) {
    let size = CardSize::largest(|size| size < live_size && size.least_width(cards.len()) <= area.width);
    if size < CardSize::SMALL {
        return;
    }
    let across = size.least_width(cards.len());
    let area = Rect { x: area.right() - across, ..centred(area, across, size.height) };
    card_row(felt, area, size, in_order(scene, cards).into_iter().map(|card| (card, CardLook::Dim)));
}
