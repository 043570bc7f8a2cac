use super::{Move, Scene, TrufControls, grid, in_order};
use crate::{
    cards::{CardSet, Suit},
    engine::Seat,
    games::truf::{SEATS, Seen, partner},
    ui::{Canvas, CardLook, CardSize, Fan, Ink, Line, Plate, Rect, Ring, centred},
};

fn card_of(choice: Move) -> CardSet {
    choice.card().into_iter().collect()
}

pub fn draw(screen: &TrufControls, scene: &Scene<'_>, canvas: &mut Canvas<'_>, felt: Rect) {
    let (view, ring) = (&scene.view, Ring::new(felt));
    for (seat, &area) in scene.others().zip(&ring.plates(SEATS - 1)) {
        plate(scene, seat).draw(canvas, area);
        let intended = scene.intended_by(seat, card_of);
        let shown = view.hand_of(seat).map(|hand| {
            in_order(view, hand).into_iter().map(|card| (card, CardLook::lit_if(intended.contains(card)))).collect()
        });
        Plate::draw_hand(canvas, area, felt, view.hand_size(seat), shown);
    }
    match view.contract() {
        _ if view.is_bidding() && (scene.is_acting() || scene.intent.is_some()) => {
            grid::draw(scene, canvas, ring.centre, scene.intent.or(screen.call))
        }
        Some(contract) if view.is_bidding() => canvas.text_centred(
            centred(ring.centre, felt.width, 1),
            Ink::Strong,
            &super::contract_text(scene, &contract),
        ),
        _ if view.is_bidding() => {}
        _ => draw_trick(scene, canvas, ring.centre, CardSize::for_felt(felt), screen.shows_last_trick),
    }
    plate(scene, scene.viewer()).draw_flat(canvas, ring.own_row);

    let is_playing = scene.turn == Some(scene.viewer()) && !view.is_bidding();
    let cursor = screen
        .cursor
        .card()
        .filter(|_| scene.is_acting() && is_playing)
        .or(scene.intended_by(scene.viewer(), card_of).single());
    let hidden = || vec![None; view.hand_size(scene.viewer())];
    Fan {
        cards: view
            .hand_of(scene.viewer())
            .map_or_else(hidden, |hand| in_order(view, hand).into_iter().map(Some).collect()),
        dimmed: if is_playing { view.hand() - view.playable() } else { CardSet::EMPTY },
        raised: cursor.into_iter().collect(),
        cursor,
    }
    .draw(canvas, felt);
}

fn is_face_down(scene: &Scene<'_>, suit: Suit) -> bool {
    scene.rules.face_down && Some(suit) == scene.view.trumps()
}

fn plate(scene: &Scene<'_>, seat: Seat) -> Plate {
    let view = &scene.view;
    let role = match view.contract() {
        Some(contract) if contract.declarer == seat && !view.is_bidding() => {
            format!("declarer {}", contract.bid.face())
        }
        _ if seat == partner(scene.viewer()) => "partner".into(),
        _ if seat == scene.standing.dealer && view.is_bidding() => "dealer".into(),
        _ => String::new(),
    };
    let played = view.trick().enumerate().find(|(_, (player, _))| *player == seat);
    let deed = match played {
        _ if view.is_bidding() => {
            view.calls().iter().rfind(|call| call.seat == seat).map(|call| call.choice.face()).unwrap_or_default()
        }
        Some((_, (_, seen))) if seen.card().is_some_and(|card| is_face_down(scene, card.suit())) => "face down".into(),
        Some((0, _)) => "led".into(),
        Some((_, (_, seen))) if seen.suit() == view.suit_led() => "followed".into(),
        Some((_, (_, seen))) => if seen.suit() == view.trumps() { "trumped" } else { "discarded" }.into(),
        None if view.suit_led().is_none() && view.last_taker() == Some(seat) => "took it".into(),
        None => String::new(),
    };
    let is_newest = deed == "took it" || view.moves().next_back().is_some_and(|(mover, _)| mover == seat);
    scene.plate(seat, vec![Line::plain(role), Line::new(if is_newest { Ink::Accent } else { Ink::Faint }, deed)])
}

/// A finished trick stays, turned up and with its winner marked, until the next lead.
fn draw_trick(scene: &Scene<'_>, canvas: &mut Canvas<'_>, centre: Rect, size: CardSize, wants_last: bool) {
    let view = &scene.view;
    let finished = view.finished_tricks().next_back().filter(|_| wants_last || view.suit_led().is_none());
    let trick: Vec<(Seat, Seen)> = finished.map_or_else(
        || view.trick().collect(),
        |trick| trick.iter().map(|played| (played.seat, Seen::Move(played.choice))).collect(),
    );
    let rise = ((centre.height - size.height) / 2).min(size.height / 2 + 1);
    let middle = centred(centre, size.width, size.height);
    let reach = size.width + 2;
    let places = [
        (middle.x, middle.y + rise),
        (middle.x - reach, middle.y),
        (middle.x, middle.y - rise),
        (middle.x + reach, middle.y),
    ];
    for (seat, (x, y)) in [scene.viewer()].into_iter().chain(scene.others()).zip(places) {
        let is_taker = finished.is_some() && view.last_taker() == Some(seat);
        match trick.iter().find(|(player, _)| *player == seat).map(|(_, seen)| seen.card()) {
            // A watcher sees a trump that the players cannot.
            Some(Some(card)) if finished.is_none() && is_face_down(scene, card.suit()) => {
                canvas.card(size.at(x, y), card, CardLook::Dim)
            }
            Some(Some(card)) => canvas.card(size.at(x, y), card, CardLook::lit_if(is_taker)),
            Some(None) => canvas.card_back(size.at(x, y)),
            None => canvas.card_slot(size.at(x, y)),
        }
        if is_taker {
            canvas.put(x + size.width - 2, y + size.height / 2 + 1, Ink::Strong, "★");
        }
    }
    if let Some(taker) = view.last_taker().filter(|_| finished.is_some()) {
        let caption = Rect { y: (middle.y + rise + size.height).min(centre.bottom() - 1), height: 1, ..centre };
        canvas.text_centred(
            caption,
            Ink::Strong,
            &if wants_last {
                format!("Last trick: {}", scene.name(taker))
            } else {
                format!("{} it", scene.says(taker, "take"))
            },
        );
    }
}
