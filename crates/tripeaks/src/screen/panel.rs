//! The score, the ranks that are still to come, and the latest moves.

use super::Scene;
use crate::{Move, View};
use engine::Player;
use engine::cards::Rank;
use engine::text::signed;
use felt::parts::sections::lines_left;
use felt::{Ink, Line, Rect, Section};

const SUITS: usize = 4;
const RANKS: u16 = 13;
/// A watcher is shown at least so many moves.
const LEAST_MOVES: u16 = 3;

pub fn sections(scene: &Scene<'_>, room: Rect) -> Vec<Section> {
    let mut sections = vec![score(scene)];
    let chart = ranks_to_come(&scene.view, room);
    let kept_for_moves = if scene.is_seated() { 0 } else { LEAST_MOVES + 2 };
    if lines_left(&sections, room) >= chart.lines.len() as u16 + kept_for_moves {
        sections.push(chart);
    }
    sections.push(latest_moves(&scene.view, lines_left(&sections, room).into()));
    sections
}

fn score(scene: &Scene<'_>) -> Section {
    let view = &scene.view;
    let moves: Vec<Move> = view.moves().collect();
    let longest_streak = moves.split(|&choice| choice == Move::Draw).map(<[Move]>::len).fold(0, usize::max);
    let mut lines = vec![
        Line::new(Ink::Strong, "Points").right(signed(view.position().score.into())),
        Line::plain("Cards left").right(view.cards_left().to_string()),
        Line::plain("Longest streak").right(longest_streak.to_string()),
    ];
    if scene.rules.rounds.0 > 1 {
        lines.push(Line::plain("Earlier deals").right(signed(scene.standing.totals[scene.viewer()])));
    }
    match scene.player(scene.viewer()) {
        Player::Human | Player::Guest => {}
        bot if scene.game.sees_everything(bot) => lines.push(Line::new(Ink::Bad, "This bot sees every card")),
        bot => lines.push(Line::faint("Played by").right(bot.to_string())),
    }
    if scene.rules.winnable {
        lines.push(Line::new(Ink::Good, "Dealt to be winnable."));
    }
    Section::new("Score", lines)
}

/// A bar for each rank, of its cards that are covered or in the stock. Those that go on the waste are marked.
fn ranks_to_come(view: &View<'_>, room: Rect) -> Section {
    let to_come = view.cards_to_come();
    let pitch = usize::from((room.width / RANKS).max(1));
    let row = |ink: Ink, mark: &dyn Fn(Rank, usize) -> String| {
        let mut line = Line::default();
        // From the ace, as the ranks are counted here.
        for rank in [Rank::ACE].into_iter().chain(Rank::all().filter(|&rank| rank != Rank::ACE)) {
            let ink = if view.rules().are_neighbours(view.waste().rank(), rank) { Ink::Accent } else { ink };
            line = line.then(ink, format!("{:pitch$}", mark(rank, to_come.of_rank(rank).len())));
        }
        line
    };
    // Each card is a row high where there is room, and else half a row.
    let in_a_row = if room.height >= 26 { 1 } else { 2 };
    let mut lines = Vec::new();
    for floor in (0..SUITS).step_by(in_a_row).rev() {
        let block = |cards: usize| match cards.saturating_sub(floor) {
            0 => " ",
            above if above < in_a_row => "▄",
            _ => "█",
        };
        lines.push(row(Ink::Info, &|_, cards| block(cards).repeat((pitch - 1).max(1))));
    }
    lines.push(row(Ink::Plain, &|rank, _| rank.letter().to_string()));
    // Figures with no gap between them would read as one number.
    if pitch > 1 {
        lines.push(row(Ink::Faint, &|_, cards| if cards == 0 { "·".into() } else { cards.to_string() }));
    }
    Section::new(if view.stock().is_some() { "Ranks to come" } else { "Ranks not yet seen" }, lines)
}

fn latest_moves(view: &View<'_>, rows: usize) -> Section {
    let mut lines = Vec::new();
    for ((choice, (_, card)), gain) in view.moves().zip(view.waste_pile().into_iter().skip(1)).zip(view.gains()) {
        let (ink, verb) = if choice == Move::Draw { (Ink::Faint, "draw ") } else { (Ink::Plain, "take ") };
        lines.push(Line::new(ink, verb).then(Ink::Suit(card.suit()), card.face()).right(signed(gain.into())));
    }
    Section::new("Latest moves", lines.into_iter().rev().take(rows))
}
