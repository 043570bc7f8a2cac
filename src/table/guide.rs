//! A game's rules in words, fitted to the house rules in force.
//!
//! A guide is its introduction, an empty line, and then a paragraph to a line. A line that starts with `[rule=a|b]`
//! or `[rule!=a]` is kept only where that holds. `{rule}` stands for a rule's value in words. `# ` starts a heading,
//! and ` | ` parts the columns of an entry. Every client shows the same text, so it names no key.

use serde::Serialize;

use super::Words;
use crate::engine::rules::{Declared, HouseRules, Rule};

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

/// A rule's value, as a file has it and in words.
struct RuleValue {
    name: &'static str,
    written: String,
    in_words: String,
}

fn holds(condition: &str, rules: &[RuleValue]) -> bool {
    let (name, values) = condition.split_once('=').expect("a guide's condition has an equals sign");
    let rule = rules.iter().find(|rule| rule.name == name.trim_end_matches('!'));
    let rule = rule.expect("a guide names only its own game's rules");
    values.split('|').any(|wanted| wanted == rule.written) != name.ends_with('!')
}

/// `None` if the line is not for these rules.
fn fitted_line(mut line: &str, rules: &[RuleValue]) -> Option<String> {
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

fn fitted<G: Words>(rules: &G::Rules) -> impl Iterator<Item = String> {
    let value = |rule: &Rule<G::Rules>| RuleValue {
        name: rule.name,
        written: (rule.get)(rules).to_string(),
        in_words: (rule.say)(rules),
    };
    let values: Vec<RuleValue> = G::Rules::RULES.iter().map(value).collect();
    G::GUIDE.lines().filter_map(move |line| fitted_line(line, &values))
}

/// The goal, a turn, the ranking and the score, for somebody who has never played.
pub fn introduction<G: Words>(rules: &G::Rules) -> Vec<String> {
    fitted::<G>(rules).take_while(|line| !line.is_empty()).collect()
}

/// The whole rules, which need no introduction before them. No paragraph is empty.
pub fn how_to_play<G: Words>(rules: &G::Rules) -> Vec<Paragraph> {
    fitted::<G>(rules).skip_while(|line| !line.is_empty()).filter(|line| !line.is_empty()).map(paragraph).collect()
}

pub fn house_rules<G: Words>(rules: &G::Rules) -> Vec<RuleInForce> {
    // A table settles some defaults, such as the tracker's seat, and that makes no house rule of them.
    let mut settled = G::Rules::default();
    settled.settle(G::INFO.usual_seats, None).expect("a game's defaults go together");
    let defaults = [G::Rules::default(), settled];
    let in_force = G::Rules::RULES.iter().map(|rule| RuleInForce {
        label: rule.label.to_owned(),
        value: (rule.say)(rules),
        help: rule.help,
        is_default: defaults.iter().any(|default| (rule.get)(default) == (rule.get)(rules)),
    });
    in_force.collect()
}
