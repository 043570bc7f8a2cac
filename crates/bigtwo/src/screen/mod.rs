mod controls;
mod diagram;
mod draw;

use crate::rules::Flush;
use crate::words::in_order;
use crate::{BigTwo, Move};
use controls::BigTwoControls;
use engine::Working;
use engine::cards::{Rank, faces};
use engine::rules::Setting;
use felt::parts::sections::DeckChart;
use felt::parts::{short_name, totals};
use felt::{Diagram, Felt, Hit, Ink, Line, Rect, Room, Screen, Section, width};

type Scene<'a> = table::SceneOf<'a, BigTwo>;

const LARGEST_PLAY: usize = 5;

impl Screen for BigTwo {
    type Controls = BigTwoControls;

    fn felt(controls: &BigTwoControls, scene: &Scene<'_>, room: Room<'_>) -> Felt {
        draw::lay_out(controls, scene, room)
    }

    fn diagram(working: &dyn Working) -> Option<&dyn Diagram> {
        Some(working.as_type::<super::bots::working::GreedyWorking>()?)
    }

    fn panel(controls: &BigTwoControls, scene: &Scene<'_>, room: Room<'_>) -> Vec<Section> {
        sections(scene, room.area, controls.shows_played)
    }
}

/// The latest moves keep at least so many rows, with their title.
const LEAST_MOVE_ROWS: u16 = 5;

/// What there is no room for is left out, but the cards played show whenever they are asked for.
pub fn sections(scene: &Scene<'_>, room: Rect, shows_played: bool) -> Vec<Section> {
    let score = Section::new("Score", totals(scene, room.width));
    let mut lower = if shows_played { vec![played(scene, room.width)] } else { Vec::new() };
    let rows_left = |lower: &[Section]| {
        (room.height + 1).saturating_sub(Section::rows(lower, room.width) + scene.seats() as u16 + 2)
    };
    let optional = [Some(ranking(scene)), (!shows_played).then(|| played(scene, room.width))];
    for section in optional.into_iter().flatten() {
        lower.insert(0, section);
        if rows_left(&lower) <= LEAST_MOVE_ROWS && !(shows_played && rows_left(&lower) > 0) {
            lower.remove(0);
        }
    }
    let move_rows = usize::from(rows_left(&lower)).saturating_sub(2);
    if shows_played && rows_left(&lower) == 0 {
        return lower;
    }
    let moves = (move_rows > 0).then(|| latest_moves(scene, room.width, move_rows, lower.len() < 2));
    [score].into_iter().chain(moves).chain(lower).collect()
}

fn latest_moves(scene: &Scene<'_>, room: u16, rows: usize, offers_played: bool) -> Section {
    let line = |(seat, choice): (_, Move)| {
        let (ink, text) = match choice {
            Move::Pass => (Ink::Faint, "pass".into()),
            Move::Play(cards) => (Ink::Plain, faces(in_order(scene, cards))),
        };
        Line::new(ink, short_name(scene, seat, room.saturating_sub(width(&text) + 1))).right(text)
    };
    let offer = (offers_played && rows > LEAST_MOVE_ROWS.into())
        .then(|| Line::new(Ink::Strong, "t ").then(Ink::Faint, "cards played").on_click(Hit::Key('t'.into())));
    let mut lines: Vec<Line> = scene.view.moves().rev().take(rows).map(line).collect();
    lines.resize(rows - usize::from(offer.is_some()), Line::default());
    Section::new("Latest moves", lines.into_iter().chain(offer))
}

fn ranking(scene: &Scene<'_>) -> Section {
    let flush = if scene.rules.flush == Flush::None { "" } else { " flush ‹" };
    let four = if scene.rules.four_cards { "" } else { " four ‹" };
    let lines = [
        Line::plain("3 4 … K A 2").right(scene.rules.suits.say()),
        Line::faint(format!("straight ‹{flush} full\u{a0}house ‹{four} straight\u{a0}flush")),
    ];
    Section::new("Low to high", lines)
}

fn played(scene: &Scene<'_>, room: u16) -> Section {
    let mut suits = scene.rules.suits.low_to_high();
    suits.reverse();
    let ranks = (1..=13).map(Rank::from_index).collect();
    let chart = DeckChart { suits, ranks, gone: scene.view.played(), hand: scene.view.hand(), others: "unseen" };
    Section::new("Cards played", chart.lines(room))
}
