use super::{Move, Scene};
use crate::{
    cards::{Card, Rank, faces},
    games::bigtwo::rules::Flush,
    screen::Panel,
    text::signed,
    ui::{Line, Rect},
};

pub fn panel(scene: &Scene<'_>, room: Rect, shows_played: bool) -> Panel {
    let rules = scene.rules;
    let mut lines = scene.totals(signed);
    let middle = if shows_played { played(scene) } else { latest_moves(scene) };
    let suits = rules.suits.low_to_high().map(|suit| suit.symbol().to_string()).join(" ");
    let flush = if rules.flush == Flush::None { "" } else { " flush ‹" };
    let orders = [
        Line::faint("Low to high").right(suits),
        Line::plain("3 4 5 … 9 10 J Q K A 2"),
        Line::plain(format!("straight ‹{flush}")),
        Line::plain("full house ‹ four ‹"),
        Line::plain("straight flush"),
    ];
    // The orders stay in sight, and the moves take the rows that are left.
    let rows = usize::from(room.height).saturating_sub(orders.len() + 1);
    if shows_played && rows < lines.len() + 1 + middle.len() {
        lines.clear();
    } else {
        lines.push(Line::default());
    }
    if rows > lines.len() + 1 {
        lines.extend(middle);
    }
    lines.resize(rows, Line::default());
    lines.extend([Line::default()].into_iter().chain(orders));
    Panel { title: "Score".into(), lines }
}

fn latest_moves(scene: &Scene<'_>) -> Vec<Line> {
    let order = scene.rules.suits;
    let text = |choice: Move| {
        if choice == Move::Pass { "pass".into() } else { faces(order.cards(order.bits(choice.cards()))) }
    };
    let moves =
        scene.view.moves().rev().take(60).map(|(seat, choice)| Line::plain(scene.name(seat)).right(text(choice)));
    [Line::faint("Latest moves")].into_iter().chain(moves).collect()
}

fn played(scene: &Scene<'_>) -> Vec<Line> {
    let gone = scene.view.played();
    let rows = scene.rules.suits.low_to_high().into_iter().rev().map(|suit| {
        let ranks = (1..=13)
            .map(Rank::from_index)
            .map(|rank| if gone.contains(Card::new(rank, suit)) { rank.letter() } else { '·' });
        Line::plain(format!("{}  {}", suit.symbol(), ranks.collect::<String>()))
    });
    [Line::faint("Cards played")].into_iter().chain(rows).collect()
}
