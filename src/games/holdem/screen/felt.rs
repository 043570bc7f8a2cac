//! The seats round the table, the board and the pot.

use super::{Scene, chips, pot_story, seven_cards};
use crate::{
    cards::{Card, CardSet},
    engine::Seat,
    games::holdem::{Move, showdown::best_five, tracker::Action},
    ui::{Canvas, CardLook, CardSize, Ink, Line, Plate, Rect, Surface, centred, width, wrapped},
};

/// Where an opponent sits: a column from the left edge (0) to the right (4), and a row from the top (0) down.
type Chair = (u16, u16);

/// Clockwise from the viewer's left, for one to nine opponents.
const CHAIRS: [&[Chair]; 9] = [
    &[(2, 0)],
    &[(0, 1), (4, 1)],
    &[(0, 2), (2, 0), (4, 2)],
    &[(0, 2), (1, 0), (3, 0), (4, 2)],
    &[(0, 2), (0, 1), (2, 0), (4, 1), (4, 2)],
    &[(0, 2), (0, 1), (1, 0), (3, 0), (4, 1), (4, 2)],
    &[(0, 3), (0, 2), (0, 1), (2, 0), (4, 1), (4, 2), (4, 3)],
    &[(0, 3), (0, 2), (0, 1), (1, 0), (3, 0), (4, 1), (4, 2), (4, 3)],
    &[(0, 3), (0, 2), (0, 1), (0, 0), (2, 0), (4, 0), (4, 1), (4, 2), (4, 3)],
];

pub fn draw(scene: &Scene<'_>, canvas: &mut Canvas<'_>, felt: Rect) {
    let size = CardSize::for_felt(felt);
    let is_roomy = size != CardSize::SMALL;
    let (across, margin) =
        if is_roomy { (18, (felt.width - 5 * size.width - 44) / 4) } else { (14, (felt.width - 54) / 4) };
    let (top, storey) = (felt.y + u16::from(is_roomy), (felt.height - 1 - u16::from(is_roomy)) / 4);
    let middle = felt.x + felt.width / 2;
    let own_top = felt.bottom() - size.height - 2 - u16::from(felt.height > 24);
    let rail = Rect::new(
        felt.x + margin + across / 2,
        top + 1,
        felt.width - 2 * margin - across,
        own_top + size.height / 2 - top,
    );
    canvas.outline(rail, if canvas.has_colour() { Ink::PaperOf(Surface::Slot) } else { Ink::Faint });

    let winning = winning_cards(scene);
    let look = |card: Card| match winning {
        Some(winning) if winning.contains(card) => CardLook::Lit,
        Some(_) => CardLook::Dim,
        None => CardLook::Plain,
    };
    for (seat, &(column, row)) in scene.others().zip(CHAIRS[scene.seats() - 2]) {
        let spread = 1 + felt.width / 20;
        let x = [
            felt.x + margin,
            middle - across - spread,
            middle - across / 2,
            middle + spread,
            felt.right() - margin - across,
        ][usize::from(column)];
        let area = Rect::new(x, top + row * storey, across, 3);
        plate(scene, seat).draw(canvas, area);
        draw_button(scene, canvas, seat, area);
        draw_small_hand(scene, canvas, seat, area, look);
    }

    let centre = Rect::new(
        felt.x + margin + across,
        top + storey + u16::from(is_roomy),
        felt.width - 2 * (margin + across),
        own_top - top - storey - 1,
    );
    let board = scene.view.board();
    for (i, area) in size.row(centre, 5).enumerate() {
        match board.get(i) {
            Some(&card) => canvas.card(area, card, look(card)),
            None => canvas.card_slot(area),
        }
    }
    let story = Rect { y: centre.y + size.height + 1, height: centre.height - size.height - 1, ..centre };
    story
        .rows()
        .zip(wrapped(pot_lines(scene), story.width))
        .for_each(|(row, line)| canvas.text_centred(row, line.ink, &line.text));

    let own = centred(Rect { y: own_top, height: size.height, ..felt }, 2 * size.width + 2 + across, size.height);
    draw_own_seat(scene, canvas, own, size, look);
}

/// The five cards of each hand that won a pot at a showdown.
fn winning_cards(scene: &Scene<'_>) -> Option<CardSet> {
    let payout = scene.view.payout().filter(|_| scene.view.is_showdown())?;
    let winners = payout.pots.iter().flat_map(|pot| pot.winners.iter());
    Some(winners.filter_map(|seat| seven_cards(scene, seat)).map(best_five).collect())
}

fn pot_lines(scene: &Scene<'_>) -> Vec<Line> {
    let Some(payout) = scene.view.payout() else {
        return vec![Line::heading(format!("Pot {}", chips(scene, scene.view.pot())))];
    };
    let mut lines = Vec::new();
    for (i, pot) in payout.pots.iter().enumerate() {
        let (who, hand) = pot_story(scene, pot);
        lines.push(Line::heading(if i == 0 { who } else { format!("Side: {who}") }));
        lines.extend(hand.filter(|_| i == 0 || payout.pots.len() == 2).map(Line::plain));
    }
    let returned = payout.returned.filter(|_| scene.view.is_showdown());
    lines.extend(
        returned.map(|(seat, amount)| Line::plain(format!("{} back to {}", chips(scene, amount), scene.name(seat)))),
    );
    lines
}

fn plate(scene: &Scene<'_>, seat: Seat) -> Plate {
    let (view, betting, payout) = (&scene.view, scene.view.betting(), scene.view.payout());
    let stack = payout.as_ref().map_or(betting.stacks[seat], |payout| payout.stacks(betting)[seat]);
    let last = view.history().filter(|&(_, actor, _)| actor == seat).last();
    let is_newest = view.moves().next_back().is_some_and(|(actor, _)| actor == seat);
    // The moves that ended a street stay in sight until somebody acts on the next.
    let shown_street = view.history().last().map_or(betting.street, |(before, ..)| before.street);
    let status = match (last, payout.map_or(0, |payout| payout.won[seat])) {
        (_, won @ 1..) => Line::new(Ink::Good, format!("won {}", chips(scene, won))),
        _ if view.setup().stacks[seat] == 0 => Line::faint("out"),
        (Some((.., Move::Fold)), _) => Line::faint("folded"),
        _ if betting.stacks[seat] == 0 => Line::new(Ink::Bad, "all in"),
        (Some((before, _, choice)), _) if before.street == shown_street => {
            let action = Action::of(&before, seat, choice);
            let amount = choice.amount().or((choice == Move::Call).then(|| before.call_cost(seat)));
            let text = format!("{} {}", action.verb(), amount.map(|amount| chips(scene, amount)).unwrap_or_default());
            Line::new(if is_newest { Ink::Accent } else { Ink::Faint }, text.trim_end())
        }
        (None, _) if view.setup().blinds[seat] > 0 && shown_street == crate::games::holdem::Street::Preflop => {
            Line::faint("blind")
        }
        _ => Line::default(),
    };
    let stack = if scene.standing.carry.is_stack_known(seat) { chips(scene, stack) } else { "stack ?".into() };
    Plate { is_out: !view.is_in_hand(seat), ..scene.plate(seat, vec![Line::plain(stack), status]) }
}

fn draw_button(scene: &Scene<'_>, canvas: &mut Canvas<'_>, seat: Seat, plate: Rect) {
    if seat == scene.view.dealer() {
        let button = Rect::new(plate.right() - 3, plate.y + 1, 3, 1);
        canvas.fill(button, Surface::Card);
        canvas.text_centred(button, Ink::Strong, "D");
    }
}

fn bet_text(scene: &Scene<'_>, seat: Seat) -> Option<String> {
    Some(scene.view.betting().bets[seat])
        .filter(|&bet| bet > 0 && scene.turn.is_some())
        .map(|bet| format!("●{}", chips(scene, bet)))
}

fn draw_small_hand(
    scene: &Scene<'_>,
    canvas: &mut Canvas<'_>,
    seat: Seat,
    plate: Rect,
    look: impl Fn(Card) -> CardLook,
) {
    let mut row = Rect::new(plate.x + 1, plate.bottom(), plate.width - 1, 1);
    let (shown, is_in) = (scene.view.hand_of(seat).unwrap_or_default(), scene.view.is_in_hand(seat));
    canvas.fill(row, Surface::Felt);
    row = canvas.card_chips(row, by_rank(shown).map(|card| (card, if is_in { look(card) } else { CardLook::Dim })));
    for _ in (shown.len()..2).filter(|_| is_in) {
        canvas.card_back(Rect { width: 2, ..row });
        row = Rect { x: row.x + 3, width: row.width - 3, ..row };
    }
    if let Some(bet) = bet_text(scene, seat) {
        canvas.text(row, Ink::Accent, &bet);
    }
}

fn draw_own_seat(
    scene: &Scene<'_>,
    canvas: &mut Canvas<'_>,
    area: Rect,
    size: CardSize,
    look: impl Fn(Card) -> CardLook,
) {
    let (seat, view) = (scene.viewer(), &scene.view);
    let mut hand = by_rank(view.hand());
    for at in (0..2).map(|i| size.at(area.x + i * (size.width + 1), area.y)) {
        match hand.next() {
            Some(card) => canvas.card(at, card, if view.is_in_hand(seat) { look(card) } else { CardLook::Dim }),
            None if view.is_in_hand(seat) => canvas.card_back(at),
            None => canvas.card_slot(at),
        }
    }
    let cards = 2 * size.width + 2;
    let plate_area = Rect::new(area.x + cards, area.y + (size.height - 3) / 2, area.width - cards, 3);
    plate(scene, seat).draw(canvas, plate_area);
    draw_button(scene, canvas, seat, plate_area);
    if let Some(bet) = bet_text(scene, seat) {
        canvas.text(Rect::new(plate_area.x + 1, plate_area.y - 1, width(&bet), 1), Ink::Accent, &bet);
    }
}

fn by_rank(hand: CardSet) -> impl Iterator<Item = Card> {
    hand.highest().into_iter().chain(hand.lowest().filter(|_| hand.len() > 1))
}
