use super::{
    Move, Seen, Sevens, View,
    rules::{Scoring, Stuck},
};
use crate::{
    cards::{Card, CardSet},
    engine::Seat,
    screen::{Panel, Request, Screen},
    table,
    text::count,
    ui::{Canvas, CardLook, CardSize, Fan, HandCursor, Ink, Key, KeyMap, Line, Plate, Rect, Surface, centred},
};

use super::words::{in_order, points};
type Scene<'a> = table::Scene<'a, Sevens>;

#[derive(Default)]
pub struct SevensControls {
    cursor: HandCursor,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Play,
    Pass,
}

/// The cards that the cursor may rest on: any of them, when one must be closed.
fn choices(view: &View<'_>) -> CardSet {
    if must_close(view) { view.hand() } else { view.playable() }
}

fn must_close(view: &View<'_>) -> bool {
    view.playable().is_empty() && view.rules().stuck == Stuck::Close
}

fn move_with(view: &View<'_>, card: Card) -> Move {
    if must_close(view) { Move::Close(card) } else { Move::Lay(card) }
}

fn card_of(choice: Move) -> CardSet {
    if let Move::Lay(card) | Move::Close(card) = choice { card.into() } else { CardSet::EMPTY }
}

fn seen_text(seen: Seen) -> String {
    match seen {
        Seen::Move(Move::Lay(card)) => card.face(),
        Seen::Move(Move::Close(card)) => format!("×{}", card.face()),
        Seen::Move(Move::Pass) => "pass".into(),
        Seen::Closed => "closed".into(),
    }
}

impl Screen for Sevens {
    type Controls = SevensControls;

    fn felt(controls: &SevensControls, scene: &Scene<'_>, canvas: &mut Canvas<'_>, felt: Rect) {
        let (view, size) = (&scene.view, CardSize::for_felt(felt));
        let seats_end = draw_others(scene, canvas, felt);
        let own_row = Rect::new(felt.x + 1, felt.bottom() - Fan::height(size) - 1, felt.width - 2, 1);
        draw_suits(view, canvas, Rect { y: seats_end, height: own_row.y - seats_end, ..felt });
        plate(scene, scene.viewer(), true).draw_flat(canvas, own_row);
        let hidden = || vec![None; view.hand_size(scene.viewer())];
        let cursor = controls
            .cursor
            .card()
            .filter(|_| scene.is_acting())
            .or(scene.intended_by(scene.viewer(), card_of).single());
        Fan {
            cards: view
                .hand_of(scene.viewer())
                .map_or_else(hidden, |hand| in_order(hand).into_iter().map(Some).collect()),
            dimmed: if scene.turn == Some(scene.viewer()) { view.hand() - choices(view) } else { CardSet::EMPTY },
            raised: cursor.into_iter().collect(),
            cursor,
        }
        .draw(canvas, felt);
    }

    fn panel(_: &SevensControls, scene: &Scene<'_>, room: Rect) -> Panel {
        let mut lines = scene.totals(|total| points(scene, total));
        lines.extend(scene.view.pot().map(|pot| Line::faint("In the pot").right(pot.to_string())));
        if usize::from(room.height) > lines.len() + 2 {
            lines.extend([Line::default(), Line::faint("Latest moves")]);
            lines.extend(
                scene.view.moves().rev().map(|(seat, seen)| Line::plain(scene.name(seat)).right(seen_text(seen))),
            );
        }
        Panel { title: if scene.rules.scoring == Scoring::Chips { "Chips" } else { "Penalty points" }.into(), lines }
    }

    fn panel_rows(seats: u16) -> u16 {
        seats + 3
    }
}

impl crate::screen::Controls<Sevens> for SevensControls {
    type Action = Action;

    fn arrive(&mut self, scene: &Scene<'_>) {
        self.cursor.settle(&in_order(scene.view.hand()), choices(&scene.view));
    }

    fn select(&mut self, scene: &Scene<'_>, choice: Move) {
        card_of(choice).iter().for_each(|card| self.cursor.go_to(&in_order(scene.view.hand()), card));
    }

    fn keys(&self, scene: &Scene<'_>) -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        if scene.is_acting() {
            keys.pair([(Key::Left, Action::Step(-1)), (Key::Right, Action::Step(1))], "move");
            keys.bind(Key::Enter, Action::Play, if must_close(&scene.view) { "close" } else { "lay" });
            keys.unlisted('p', Action::Pass);
        }
        keys
    }

    fn act(&mut self, scene: &Scene<'_>, action: Action) -> Request<Sevens> {
        match (action, self.cursor.card()) {
            (Action::Step(direction), _) => {
                self.cursor.step(&in_order(scene.view.hand()), choices(&scene.view), direction)
            }
            (Action::Play, Some(card)) => return Request::Play(move_with(&scene.view, card)),
            (Action::Play | Action::Pass, _) => return Request::Play(Move::Pass),
        }
        Request::Nothing
    }

    fn click(&mut self, scene: &Scene<'_>, spot: usize) -> Request<Sevens> {
        Fan::card_at(spot).map_or(Request::Nothing, |card| Request::Play(move_with(&scene.view, card)))
    }
}

fn plate(scene: &Scene<'_>, seat: Seat, is_wide: bool) -> Plate {
    let view = &scene.view;
    let cards = if is_wide { count(view.hand_size(seat), "card") } else { format!("{} left", view.hand_size(seat)) };
    let last =
        view.moves().rev().find(|&(mover, _)| mover == seat).map(|(_, seen)| seen_text(seen)).unwrap_or_default();
    let ink = if view.moves().next_back().is_some_and(|(mover, _)| mover == seat) { Ink::Accent } else { Ink::Faint };
    let closed =
        Some(view.closed_count(seat)).filter(|&closed| closed > 0 && is_wide).map(|closed| format!("{closed} closed"));
    let last = match closed {
        Some(closed) if last != "closed" => format!("{last}, {closed}"),
        closed => closed.unwrap_or(last),
    };
    scene.plate(seat, vec![Line::plain(cards), Line::new(ink, last)])
}

/// Returns the first row below them.
fn draw_others(scene: &Scene<'_>, canvas: &mut Canvas<'_>, felt: Rect) -> u16 {
    let others = scene.seats() as u16 - 1;
    let across = (felt.width / others - 1).min(20);
    let (top, height) = (felt.y + u16::from(felt.height > 24), if across >= 14 { 3 } else { 4 });
    for (seat, i) in scene.others().zip(0..) {
        let area =
            centred(Rect::new(felt.x + i * felt.width / others, top, felt.width / others, height), across, height);
        plate(scene, seat, across >= 11).draw(canvas, area);
        let intended = scene.intended_by(seat, card_of);
        let shown = scene.view.hand_of(seat).map(|hand| {
            in_order(hand).into_iter().map(|card| (card, CardLook::lit_if(intended.contains(card)))).collect()
        });
        Plate::draw_hand(canvas, area, felt, scene.view.hand_size(seat), shown);
    }
    top + height + 2
}

fn draw_suits(view: &View<'_>, canvas: &mut Canvas<'_>, area: Rect) {
    let (step, rows) = ((area.width / 13).min(8), (area.height / 4).clamp(2, 5));
    let grid = centred(area, 13 * step - 1, 4 * rows - u16::from(area.height > 9 && rows > 2));
    let last =
        view.moves().rev().find_map(|(_, seen)| if let Seen::Move(Move::Lay(card)) = seen { Some(card) } else { None });
    for (card, i) in in_order(CardSet::DECK).into_iter().zip(0..) {
        let place = Rect::new(grid.x + i % 13 * step, grid.y + i / 13 * rows, step - 1, rows - 1);
        let surface = if view.laid().contains(card) {
            canvas.card(place, card, CardLook::lit_if(last == Some(card)));
            if last == Some(card) { Surface::LitCard } else { Surface::Card }
        } else if view.open_cards().contains(card) {
            canvas.card_slot(place);
            canvas.text_centred(centred(place, place.width, 1), Ink::Faint, &card.face());
            Surface::Slot
        } else {
            canvas.text_centred(centred(place, place.width, 1), Ink::Faint, "·");
            continue;
        };
        if place.height == 1 && (surface != Surface::Slot || canvas.has_colour()) {
            canvas.pattern(
                Rect { y: place.bottom(), ..place },
                Surface::Felt,
                Ink::PaperOf(surface),
                if last == Some(card) && !canvas.has_colour() { '▲' } else { '▀' },
            );
        }
    }
}
