//! A game's rules in words, fitted to the house rules in force.
//!
//! A guide is its introduction, an empty line, and then a paragraph to a line. A line that starts with `[rule=a|b]`
//! or `[rule!=a]` is kept only where that holds. `{rule}` stands for a rule's value in words. `# ` starts a heading,
//! and ` | ` parts the columns of an entry. Every client shows the same text, so it names no key.

use crate::TableGame;
use engine::rules::AnyRules;
use engine::rules::RuleState;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Paragraph {
    Heading(String),
    Text(String),
    /// A row of a two-column list: a label or an example, and its meaning.
    Entry(String, String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RuleInForce {
    pub label: String,
    pub value: String,
    pub help: &'static str,
    pub is_default: bool,
}

impl RuleInForce {
    pub fn entry(&self) -> Paragraph {
        let note = if self.is_default { "" } else { " (a house rule)" };
        Paragraph::Entry(self.label.clone(), format!("{}{note}. {}", self.value, self.help))
    }
}

fn holds(condition: &str, rules: &[RuleState]) -> bool {
    let (name, values) = condition.split_once('=').expect("a guide's condition has an equals sign");
    let rule = rules.iter().find(|rule| rule.name == name.trim_end_matches('!'));
    let rule = rule.expect("a guide names only its own game's rules");
    values.split('|').any(|wanted| wanted == rule.value.to_string()) != name.ends_with('!')
}

/// `None` if the line is not for these rules.
fn fitted_line(mut line: &str, rules: &[RuleState]) -> Option<String> {
    while let Some((condition, rest)) = line.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        if !holds(condition, rules) {
            return None;
        }
        line = rest.trim_start();
    }
    let mut line = line.to_owned();
    for rule in rules {
        line = line.replace(&format!("{{{}}}", rule.name), &rule.in_words);
    }
    Some(line)
}

fn paragraph(line: String) -> Paragraph {
    if let Some(heading) = line.strip_prefix("# ") {
        return Paragraph::Heading(heading.to_owned());
    }
    match line.split_once(" | ") {
        Some((label, meaning)) => Paragraph::Entry(label.to_owned(), meaning.to_owned()),
        None => Paragraph::Text(line),
    }
}

fn fitted(game: &dyn TableGame, rules: &dyn AnyRules) -> impl Iterator<Item = String> {
    let rules = rules.each();
    game.guide().lines().filter_map(move |line| fitted_line(line, &rules))
}

/// The goal, a turn, the ranking and the score, for somebody who has never played.
pub fn introduction(game: &dyn TableGame, rules: &dyn AnyRules) -> Vec<String> {
    fitted(game, rules).take_while(|line| !line.is_empty()).collect()
}

/// The whole rules, which need no introduction before them. No paragraph is empty.
pub fn how_to_play(game: &dyn TableGame, rules: &dyn AnyRules) -> Vec<Paragraph> {
    fitted(game, rules).skip_while(|line| !line.is_empty()).filter(|line| !line.is_empty()).map(paragraph).collect()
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
