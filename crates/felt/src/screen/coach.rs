//! The coach's part of the panel, and the cards that it marks.

use crate::ui::{Ink, Line, Mark, padded, width, wrapped};
use engine::cards::CardSet;
use engine::expert::{Advice, Grade, Valued, figure};
use engine::lists::SortFew;
use engine::{AnyMove, text};
use table::Scene;

const MOST_BARS: usize = 4;
/// Their heading, and the best two moves.
const LEAST_BAR_ROWS: usize = 3;
/// A panel of fewer columns has no room to spare for empty rows.
const ROOMY: u16 = 28;
const SHORTEST_BAR: u16 = 5;

/// The verdict, the reasons, and a bar for each of the best moves. Where the rows are too few, reasons after the first
/// give way to the bars. What matters most comes first, since the end may be cut.
pub fn advice_lines(scene: &Scene<'_>, advice: &Advice, verdict: Line, columns: u16, rows: u16) -> Vec<Line> {
    let bars = bars(scene, advice, columns);
    let gap = || (columns >= ROOMY).then(Line::default);
    let mut lines = vec![verdict];
    for (place, sentence) in advice.sentences(&scene.names()).into_iter().enumerate() {
        let reason: Vec<Line> = gap().into_iter().chain([Line::plain(sentence)]).collect();
        let text_rows = wrapped(lines.iter().chain(&reason).cloned().chain(gap()), columns).len();
        if place > 0 && text_rows + bars.len().min(LEAST_BAR_ROWS) > usize::from(rows) {
            break;
        }
        lines.extend(reason);
    }
    lines.extend(gap().into_iter().chain(bars));
    lines
}

pub fn hint_lines(scene: &Scene<'_>, advice: &Advice, columns: u16, rows: u16) -> Vec<Line> {
    let best = || {
        let verdict = Line::new(Ink::Strong, scene.game.phrase(scene, &advice.best().choice).as_sentence());
        advice.closeness().into_iter().fold(verdict, |verdict, close| verdict.then(Ink::Plain, text!(" {close}")))
    };
    let verdict = scene.verdict_on_asked(advice).map_or_else(best, |verdict| Line::new(Ink::Strong, verdict));
    advice_lines(scene, advice, verdict, columns, rows)
}

fn bars(scene: &Scene<'_>, advice: &Advice, columns: u16) -> Vec<Line> {
    let best = advice.best();
    let mut shown: Vec<&Valued<AnyMove>> = advice.candidates.iter().collect();
    let is_rival = |it: &Valued<AnyMove>| advice.rival.as_ref() == Some(&it.choice);
    let places = Vec::from_iter(shown.iter().map(|it| it.choice.clone()));
    shown[1..]
        .sort_few_by_key(|it| (!advice.is_asked(&it.choice), it.share.is_none_or(|share| share == 0.0), !is_rival(it)));
    shown.truncate(MOST_BARS);
    shown[1..]
        .sort_few_by_key(|it| (!advice.is_asked(&it.choice), places.iter().position(|choice| *choice == it.choice)));
    let worst_cost = shown.iter().map(|it| advice.cost(it)).fold(0.0, f64::max);
    let shows_values = !advice.is_for_the_win;
    let measure = advice.measure(scene.game.measure(scene));
    let decimals = usize::from(shown.iter().all(|it| it.value.abs() < 100.0 * measure.worth));
    let value = |it: &Valued<AnyMove>| {
        if shows_values { figure::signed(it.value / measure.worth, decimals) } else { String::new() }
    };
    let label = |it: &Valued<AnyMove>| scene.label(&it.choice);
    let value_room = shown.iter().map(|it| width(&value(it))).max().unwrap_or(0);
    let label_room = shown.iter().map(|it| width(&label(it))).max().unwrap_or(0) + 1;

    let unit = shows_values.then_some(measure.word);
    let share_name = best.share.map(|_| "how often").or(advice.is_for_the_win.then_some("wins"));
    let heading: Vec<&str> = share_name.into_iter().chain(unit).collect();
    let mut lines = vec![Line::default().right_in(Ink::Faint, heading.join(" · "))];
    for it in shown {
        let (ink, mark) = match &it.choice {
            choice if *choice == best.choice => (Ink::Good, "✓"),
            choice if advice.is_asked(choice) && advice.grade(it) >= Grade::Slip => (Ink::Bad, "✗"),
            choice if advice.is_asked(choice) => (Ink::Info, "▸"),
            _ if advice.is_close(it) => (Ink::Plain, "≈"),
            _ => (Ink::Faint, " "),
        };
        let share = it.share.or(it.chance.filter(|_| advice.is_for_the_win));
        let percent = share.map_or(String::new(), |share| format!("{:>3.0}% ", 100.0 * share));
        let figures = format!("{percent}{:>room$}", value(it), room = value_room.into());
        let room_for_bar = columns.saturating_sub(2 + label_room + width(&figures));
        let line = Line::new(ink, format!("{mark} ")).then(Ink::Plain, padded(label(it), label_room));
        lines.push(match room_for_bar {
            SHORTEST_BAR.. => line.bar(advice.standing(it, worst_cost) as f32, ink).right(figures.trim_end()),
            1.. => line.right(figures.trim_end()),
            0 => Line::new(ink, format!("{mark} ")).then(Ink::Plain, text!("{} {}", label(it), figures.trim())),
        });
    }
    lines
}

/// The cards that a hint speaks of, and those of the two moves where one was asked about.
pub fn marks(scene: &Scene<'_>, advice: &Advice) -> Vec<(CardSet, Mark)> {
    let cards = |choice| scene.cards_of(choice);
    let best = cards(&advice.best().choice);
    let Some(asked) = advice.asked.as_ref().filter(|&asked| *asked != advice.best().choice) else {
        return vec![(advice.cards_spoken_of() - best, Mark::Spoken)];
    };
    vec![(advice.cards_spoken_of() - best - cards(asked), Mark::Spoken), (best, Mark::Better)]
}
