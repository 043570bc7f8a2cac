use super::{BigTwoControls, Combo, Move, Scene};
use crate::{
    cards::CardSet,
    engine::Seat,
    text::count,
    ui::{Canvas, CardLook, CardSize, Fan, Hit, Ink, Key, Line, Plate, Rect, Ring, width},
};

pub fn draw(screen: &BigTwoControls, scene: &Scene<'_>, canvas: &mut Canvas<'_>, felt: Rect) {
    let (view, ring) = (&scene.view, Ring::new(felt));
    for (seat, &area) in scene.others().zip(&ring.plates(scene.seats() - 1)) {
        plate(scene, seat).draw(canvas, area);
        let intended = scene.intended_by(seat, Move::cards);
        let shown = screen
            .in_order(view, seat)
            .map(|hand| hand.into_iter().map(|card| (card, CardLook::lit_if(intended.contains(card)))).collect());
        Plate::draw_hand(canvas, area, felt, view.hand_size(seat), shown);
    }
    draw_last_play(scene, canvas, ring.centre, CardSize::for_felt(felt));

    let mut own_row = ring.own_row;
    for (label, key) in [("t cards played", 't'), ("o sort", 'o')] {
        let rest = canvas.text_right(own_row, Ink::Good, &format!("  {label}"));
        canvas.on_click(Rect { x: rest.right(), width: width(label) + 2, ..own_row }, Hit::Key(key.into()));
        own_row = rest;
    }
    plate(scene, scene.viewer()).draw_flat(canvas, own_row);
    if scene.is_acting() {
        let pass = view.to_beat().map(|_| ("Pass".to_owned(), screen.readied() == Move::Pass, Hit::Key('p'.into())));
        let play = (screen.readied() != Move::Pass).then(|| ("Play".to_owned(), true, Hit::Key(Key::Enter)));
        canvas.buttons(
            Rect { y: ring.centre.bottom() - 1, height: 1, ..ring.centre },
            &play.into_iter().chain(pass).collect::<Vec<_>>(),
        );
    }
    let hidden = || vec![None; view.hand_size(scene.viewer())];
    Fan {
        cards: screen.in_order(view, scene.viewer()).map_or_else(hidden, |hand| hand.into_iter().map(Some).collect()),
        dimmed: if scene.is_acting() { view.hand() - screen.playable() } else { CardSet::EMPTY },
        raised: screen.picked | scene.intended_by(scene.viewer(), Move::cards),
        cursor: screen.cursor.card().filter(|_| scene.is_acting()),
    }
    .draw(canvas, felt);
}

fn plate(scene: &Scene<'_>, seat: Seat) -> Plate {
    let (view, cards) = (&scene.view, scene.view.hand_size(seat));
    let status = match view.round().last {
        _ if cards == 0 => Line::new(Ink::Good, "out"),
        Some((player, _)) if player == seat => Line::heading("to beat"),
        _ if view.round().passed.contains(seat) => Line::faint("passed"),
        None if scene.turn == Some(seat) => Line::faint("leads"),
        None if !view.played().is_empty() => Line::faint("passed"),
        _ => Line::default(),
    };
    scene.plate(
        seat,
        vec![Line::new(if (1..=2).contains(&cards) { Ink::Bad } else { Ink::Plain }, count(cards, "card")), status],
    )
}

/// A play that everybody passed on stays in sight, dimmed, until the next lead.
fn draw_last_play(scene: &Scene<'_>, canvas: &mut Canvas<'_>, centre: Rect, size: CardSize) {
    let rules = scene.rules;
    let area = Rect { y: centre.y + (centre.height - size.height - 3) / 2, ..centre };
    let last = scene
        .view
        .moves()
        .rev()
        .find_map(|(seat, choice)| Some((seat, Combo::of(rules, rules.suits.bits(choice.cards())).ok()?)));
    let Some((seat, combo)) = last else { return size.row(area, 1).for_each(|at| canvas.card_slot(at)) };
    let is_live = scene.view.to_beat().is_some() || scene.turn.is_none();
    for (at, card) in size.row(area, combo.kind.size()).zip(rules.suits.cards(combo.cards)) {
        canvas.card(at, card, if is_live { CardLook::Plain } else { CardLook::Dim });
    }
    let caption = |down: u16| Rect { y: area.y + size.height + down, height: 1, ..centre };
    canvas.text_centred(caption(0), Ink::Strong, &combo.name(rules));
    canvas.text_centred(
        caption(1),
        Ink::Plain,
        &if is_live { scene.name(seat).to_owned() } else { format!("{} again", scene.says(seat, "lead")) },
    );
}
