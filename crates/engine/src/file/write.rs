//! Writing table files. A save spells out every rule, card and move, so that it opens the same for ever.

use super::{SETUP_VERSION, VERSION};
use crate::cards::Card;
use crate::rules::AnyRules;
use crate::text::list;
use crate::{AnyGame, Given, Info, Match, Player, Seating, Stamp, TableCards};

/// The first line of a save. A file without it is somebody's own work, and is never written to.
pub const SAVE_MARK: &str = "// Saved by cardtable, which rewrites this file as play goes on.";

/// The match as far as its cursor, and the cards that are prepared for later deals.
pub fn save_text(saved: &Match) -> String {
    let mut lines = head_lines(saved);
    lines.push("    deals: [".into());
    for fields in deal_fields(saved, 0) {
        lines.push(format!("        (\n            {},\n        ),", fields.join(",\n            ")));
    }
    lines.push("    ],".into());
    lines.extend(later_lines(saved));
    lines.push(")\n".into());
    lines.join("\n")
}

/// All that comes before the deals.
pub(super) fn head_lines(saved: &Match) -> Vec<String> {
    let mut lines = vec![SAVE_MARK.to_owned()];
    lines.extend(opening(saved.game().info(), VERSION, &saved.title, &saved.seats));
    if !saved.about.is_empty() {
        lines.push(format!("    about: {},", string(&saved.about)));
    }
    lines.push("    rules: (".into());
    for rule in saved.rules().each() {
        lines.push(format!("        {}: {},", rule.name, rule.value.quoted()));
    }
    lines.push("    ),".into());
    lines.push(format!("    seed: {},", saved.seed.0));
    lines.push(format!("    id: {},", string(&saved.provenance.id.to_string())));
    if saved.provenance.inherited > 0 {
        lines.push(format!("    inherited: {},", saved.provenance.inherited));
    }
    lines
}

/// The fields of each deal, from this one as far as the cursor.
pub(super) fn deal_fields(saved: &Match, from: usize) -> Vec<Vec<String>> {
    let mut deals = Vec::new();
    for (number, deal) in saved.so_far().enumerate().skip(from) {
        let mut fields = card_fields(saved.game().info(), &Given::of(deal.scoreboard().dealer, deal.cards()));
        let moves = deal.spelled_moves().into_iter().map(|spelled| format!("\"{spelled}\""));
        fields.push(format!("moves: [{}]", moves.collect::<Vec<_>>().join(", ")));
        if saved.helped.contains(&number) {
            fields.push("helped: true".into());
        }
        if let Some(stamp) = saved.provenance.stamps.get(&number).filter(|_| number < saved.deals_ended()) {
            fields.push(stamp_field(stamp));
        }
        deals.push(fields);
    }
    deals
}

/// What is known of the deals past the cursor.
fn later_lines(saved: &Match) -> Vec<String> {
    let next = saved.cursor().deal + 1;
    let mut lines = Vec::new();
    if saved.given.len() > next {
        lines.push("    later: [".into());
        for given in &saved.given[next..] {
            lines.push(format!("        ({}),", card_fields(saved.game().info(), given).join(", ")));
        }
        lines.push("    ],".into());
    }
    let helped: Vec<_> = saved.helped.range(next..).collect();
    if !helped.is_empty() {
        lines.push(format!("    helped_later: {helped:?},"));
    }
    lines
}

fn stamp_field(stamp: &Stamp) -> String {
    let seats = stamp.by.iter().map(|(name, player)| format!("({}, {})", string(name), string(player)));
    format!("played: (at: \"{}\", by: [{}])", stamp.at, seats.collect::<Vec<_>>().join(", "))
}

/// A setup to edit, with every rule and its help in comments.
pub fn setup_text(
    game: &dyn AnyGame,
    title: &str,
    seats: &[Seating],
    rules: &dyn AnyRules,
    seed: Option<u64>,
) -> String {
    let info = game.info();
    let comment = |indent: &str, text: &str| {
        let prefix = format!("{indent}// ");
        textwrap::fill(text, textwrap::Options::new(100).initial_indent(&prefix).subsequent_indent(&prefix))
    };
    let (least, most) = (info.seats.start(), info.seats.end());
    let seat_count = if least == most { format!("Seats: {most}") } else { format!("Seats: {least} to {most}") };
    let players = list(["human"].into_iter().chain(game.bots().iter().map(|bot| bot.name)), "or");
    let mut lines = vec![comment("", &format!("{}. {}", info.title, info.blurb))];
    lines.push(comment("", "Sit down with: cardtable play FILE"));
    lines.push(comment("", &format!("{seat_count}. A player is {players}.")));
    for bot in game.bots().into_iter().filter(|bot| !bot.options.is_empty()) {
        let (name, first, all) = (bot.name, &bot.options[0], list(bot.options.iter().map(|it| it.name), "and"));
        lines.push(comment(
            "",
            &format!("The options of {name} are {all}, as in {name}:{}={}.", first.name, first.choices[1]),
        ));
    }
    lines.extend(opening(info, SETUP_VERSION, title, seats));
    for (name, about) in game.presets() {
        lines.push(format!("    // preset: \"{name}\", // {about}"));
    }
    if !game.presets().is_empty() {
        lines
            .push("    // A rule given below overrides the preset, so delete those that the preset should set.".into());
    }
    lines.push("    rules: (".into());
    for rule in rules.each() {
        lines.push(comment("        ", &format!("{} It takes {}.", rule.help, (rule.allowed)())));
        lines.push(format!("        {}: {},", rule.name, rule.value.quoted()));
    }
    let cards = match info.row {
        None => "hands: [\"As Kd\"]",
        Some(TableCards::Board) => "hands: [\"As Kd\"], board: \"Qs Js 2d\"",
        Some(TableCards::Layout) => "layout: \"9 7 9 T\"",
    };
    lines.push("    ),\n    // With no seed the cards are fresh each time.".into());
    lines.push(seed.map_or("    // seed: 7,".into(), |seed| format!("    seed: {seed},")));
    lines.push("    // A deal may give all its cards, some or none, and its first moves.".into());
    lines.push(format!("    // deals: [(dealer: 0, {cards}, moves: [])],\n)\n"));
    lines.join("\n")
}

fn opening(info: &Info, version: u64, title: &str, seats: &[Seating]) -> Vec<String> {
    let mut lines = vec![format!(
        "(\n    version: {version},\n    game: \"{}\",\n    title: {},\n    seats: [",
        info.key,
        string(title)
    )];
    for Seating { name, player } in seats {
        let engine = if let Player::Engine(_) = player { ", engine: true" } else { "" };
        lines.push(format!("        (name: {}, player: {}{engine}),", string(name), string(&player.to_string())));
    }
    lines.push("    ],".into());
    lines
}

fn card_fields(info: &Info, given: &Given) -> Vec<String> {
    let cards = |cards: &Vec<Card>| format!("\"{}\"", cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" "));
    let dealer = given.dealer.map(|dealer| format!("dealer: {dealer}"));
    let hands = given.hands.iter().any(|hand| !hand.is_empty());
    let hands = hands.then(|| format!("hands: [{}]", given.hands.iter().map(cards).collect::<Vec<_>>().join(", ")));
    let row = info.row.filter(|_| !given.row.is_empty()).map(|row| format!("{}: {}", row.name(), cards(&given.row)));
    [dealer, hands, row].into_iter().flatten().collect()
}

fn string(text: &str) -> String {
    // Writing a string to memory cannot fail.
    ron::to_string(text).unwrap_or_default()
}
