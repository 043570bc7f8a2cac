//! A game's rules in words, fitted to the house rules in force.
//!
//! A guide is its introduction, an empty line, and then a paragraph to a line. A line that starts with `[rule=a|b]`
//! or `[rule!=a]` is kept only where that holds. `{rule}` stands for a rule's value in words. `# ` starts a heading,
//! and ` | ` parts the columns of an entry. Every client shows the same text, so it names no key.

use serde::Serialize;

use crate::TableGame;
use engine::rules::{AnyRules, RuleState};
use engine::text;
use engine::text::Text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Paragraph {
    Heading(String),
    Text(Text),
    /// A row of a two-column list: a label or an example, and its meaning.
    Entry(Text, Text),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RuleInForce {
    pub label: String,
    pub value: Text,
    pub help: &'static str,
    pub is_default: bool,
}

impl RuleInForce {
    pub fn entry(&self) -> Paragraph {
        let note = if self.is_default { "" } else { " (a house rule)" };
        Paragraph::Entry((&self.label).into(), text!("{}{note}. {}", self.value, self.help))
    }
}

/// A line of an introduction.
#[derive(Clone, Debug)]
pub struct Row {
    pub label: &'static str,
    pub text: Text,
}

impl Row {
    /// With the label in a column.
    pub fn line(&self) -> Text {
        text!("{:<9}{}", self.label, self.text)
    }
}

fn rule_named<'a>(name: &str, rules: &'a [RuleState]) -> &'a RuleState {
    rules.iter().find(|rule| rule.name == name).expect("a guide names only its own game's rules")
}

fn holds(condition: &str, rules: &[RuleState]) -> bool {
    let (name, values) = condition.split_once('=').expect("a guide's condition has an equals sign");
    let rule = rule_named(name.trim_end_matches('!'), rules);
    values.split('|').any(|wanted| wanted == rule.value.to_string()) != name.ends_with('!')
}

/// `None` if the line is not for these rules.
fn fitted_line(mut line: &'static str, rules: &[RuleState]) -> Option<&'static str> {
    while let Some((condition, rest)) = line.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        if !holds(condition, rules) {
            return None;
        }
        line = rest.trim_start();
    }
    Some(line)
}

fn fitted(game: &dyn TableGame, rules: &[RuleState]) -> impl Iterator<Item = &'static str> {
    game.guide().lines().filter_map(|line| fitted_line(line, rules))
}

fn filled(mut source: &str, rules: &[RuleState]) -> Text {
    let mut text = Text::default();
    while let Some((before, (name, after))) =
        source.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?)))
    {
        text = text.then(Text::authored(before)).then(&rule_named(name, rules).in_words);
        source = after;
    }
    text.then(Text::authored(source))
}

fn paragraph(line: &str, rules: &[RuleState]) -> Paragraph {
    if let Some(heading) = line.strip_prefix("# ") {
        return Paragraph::Heading(heading.to_owned());
    }
    match line.split_once(" | ") {
        Some((label, meaning)) => Paragraph::Entry(filled(label, rules), filled(meaning, rules)),
        None => Paragraph::Text(filled(line, rules)),
    }
}

/// The goal, a turn, the ranking and the score, for somebody who has never played.
pub fn introduction(game: &dyn TableGame, rules: &dyn AnyRules) -> Vec<Row> {
    let rules = rules.each();
    let row = |line: &'static str| {
        let (label, text) = line.split_once("  ").expect("each line of an introduction has a label");
        Row { label, text: filled(text.trim_start(), &rules) }
    };
    fitted(game, &rules).take_while(|line| !line.is_empty()).map(row).collect()
}

/// The whole rules, which need no introduction before them. No paragraph is empty.
pub fn how_to_play(game: &dyn TableGame, rules: &dyn AnyRules) -> Vec<Paragraph> {
    let rules = rules.each();
    let lines = fitted(game, &rules).skip_while(|line| !line.is_empty()).filter(|line| !line.is_empty());
    lines.map(|line| paragraph(line, &rules)).collect()
}

pub fn house_rules(game: &dyn TableGame, rules: &dyn AnyRules) -> Vec<RuleInForce> {
    // A table settles some defaults, such as the tracker's seat, and that makes no house rule of them.
    let mut settled = game.usual_rules();
    settled.settle_for(game.info().usual_seats, None).expect("a game's defaults go together");
    let defaults = [game.usual_rules().each(), settled.each()];
    let in_force = |(place, rule): (usize, RuleState)| RuleInForce {
        label: rule.label.to_owned(),
        is_default: defaults.iter().any(|default| default[place].value == rule.value),
        value: rule.in_words,
        help: rule.help,
    };
    rules.each().into_iter().enumerate().map(in_force).collect()
}
