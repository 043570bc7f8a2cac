//! The coach's part of the panel, and the cards that it marks.

use super::Screen;
use crate::{
    cards::CardSet,
    engine::{
        Notation,
        expert::{Counsel, Valued, figure},
    },
    table::Scene,
    text::capitalised,
    ui::{Ink, Line, Mark, padded, width},
};

const MOST_BARS: usize = 4;
/// A panel of fewer columns has no room to spare for empty rows.
const ROOMY: u16 = 28;
const SHORTEST_BAR: u16 = 4;

/// What to do, why, and a bar for each of the best moves. What matters most comes first, since the end may be cut.
/// `made` is a move to set beside the best one.
pub fn counsel_lines<G: Screen>(
    scene: &Scene<'_, G>,
    counsel: &Counsel<G::Move>,
    made: Option<G::Move>,
    columns: u16,
) -> Vec<Line> {
    let mut lines = vec![Line::new(Ink::Strong, format!("{}.", capitalised(&G::phrase(scene, counsel.best().choice))))];
    for sentence in counsel.sentences(&scene.names()) {
        lines.extend((columns >= ROOMY).then(Line::default));
        lines.push(Line::plain(sentence));
    }
    lines.extend((columns >= ROOMY).then(Line::default));
    lines.extend(bars(scene, counsel, made, columns));
    lines
}

/// In so many rows: reasons after the first give way to the bars.
pub fn hint_lines<G: Screen>(scene: &Scene<'_, G>, counsel: &Counsel<G::Move>, columns: u16, rows: u16) -> Vec<Line> {
    let mut told = counsel.clone();
    loop {
        let mut lines = counsel_lines(scene, &told, counsel.asked, columns);
        if let Some(verdict) = scene.verdict_on_asked(counsel) {
            lines[0] = Line::new(Ink::Strong, verdict);
        }
        let needed = crate::ui::wrapped(lines.clone(), columns).len();
        // The bars below the second are the first to go.
        let spare = counsel.candidates.len().min(MOST_BARS).saturating_sub(2);
        if told.reasons.len() <= 1 || needed - spare <= usize::from(rows) {
            return lines;
        }
        told.reasons.pop();
    }
}

fn bars<G: Screen>(scene: &Scene<'_, G>, counsel: &Counsel<G::Move>, made: Option<G::Move>, columns: u16) -> Vec<Line> {
    let best = counsel.best();
    let mut shown: Vec<&Valued<G::Move>> = counsel.candidates.iter().collect();
    shown[1..].sort_by_key(|it| Some(it.choice) != made);
    shown.truncate(MOST_BARS);
    // A patience is played to be won, and its values are mostly that chance over again.
    let shows_values = scene.seats() > 1 || best.chance.is_none();
    let decimals = usize::from(shown.iter().all(|it| it.value.abs() < 100.0));
    let value = |it: &Valued<G::Move>| if shows_values { figure::signed(it.value, decimals) } else { String::new() };
    let label = |it: &Valued<G::Move>| G::Notation::label(&scene.view, it.choice);
    let value_room = shown.iter().map(|it| width(&value(it))).max().unwrap_or(0);
    let label_room = shown.iter().map(|it| width(&label(it))).max().unwrap_or(0) + 1;

    let unit = counsel.unit.split([' ', ',']).next().filter(|_| shows_values);
    let share_name = best.share.map(|_| "how often").or(best.chance.map(|_| "wins"));
    let heading: Vec<&str> = share_name.into_iter().chain(unit).collect();
    let mut lines = vec![Line::default().right_in(Ink::Faint, heading.join(" · "))];
    for it in shown {
        let (ink, mark) = match it.choice {
            choice if choice == best.choice => (Ink::Good, "✓"),
            choice if Some(choice) == made => (Ink::Bad, "✗"),
            _ => (Ink::Faint, " "),
        };
        let share = it.share.or(it.chance);
        let percent = share.map_or(String::new(), |share| format!("{:>3.0}% ", 100.0 * share));
        let figures = format!("{percent}{:>room$}", value(it), room = value_room.into());
        let room_for_bar = columns.saturating_sub(2 + label_room + width(&figures));
        let line = Line::new(ink, format!("{mark} ")).then(Ink::Plain, padded(&label(it), label_room));
        lines.push(match share {
            Some(share) if room_for_bar > SHORTEST_BAR => line.bar(share as f32, ink).right(figures.trim_end()),
            _ if room_for_bar > 0 => line.right(figures.trim_end()),
            _ => Line::new(ink, format!("{mark} ")).then(Ink::Plain, format!("{} {}", label(it), figures.trim())),
        });
    }
    lines
}

/// The cards that a hint speaks of, and those of the two moves where one was asked about.
pub fn marks<G: Screen>(scene: &Scene<'_, G>, counsel: &Counsel<G::Move>) -> Vec<(CardSet, Mark)> {
    let cards = |choice| G::Notation::cards(&scene.view, choice);
    let best = cards(counsel.best().choice);
    let Some(asked) = counsel.asked.filter(|&asked| asked != counsel.best().choice) else {
        return vec![(counsel.cards_spoken_of() - best, Mark::Spoken)];
    };
    vec![(counsel.cards_spoken_of() - best - cards(asked), Mark::Spoken), (best, Mark::Better)]
}
