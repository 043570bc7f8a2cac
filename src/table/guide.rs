//! A game's rules in words, fitted to the house rules in force.
//!
//! In a guide, a line that starts with `[rule=a|b]` or `[rule!=a]` is kept only where that holds. `{rule}` stands
//! for a rule's value, and `{rule:suits}` for the value with its suits as symbols. `# ` starts a heading.
//! A line that starts with `[keys]` tells of the full screen's keys, and the line mode leaves it out.

use super::Words;
use crate::{
    cards::Suit,
    engine::rules::{Declared, HouseRules, Value},
    text::grouped,
};

const ABOUT_KEYS: &str = "[keys] ";

pub enum Paragraph {
    Heading(String),
    Text(String),
    /// A remark on the paragraph before it.
    Aside(String),
}

fn holds<R: HouseRules>(condition: &str, rules: &R) -> bool {
    let (name, values) = condition.split_once('=').expect("a guide's condition has an equals sign");
    let rule = R::rule(name.trim_end_matches('!')).expect("a guide names only its own game's rules");
    let value = (rule.get)(rules).to_string();
    values.split('|').any(|wanted| wanted == value) != name.ends_with('!')
}

fn filled<R: HouseRules>(line: &str, rules: &R) -> String {
    let mut line = line.to_owned();
    for rule in R::RULES {
        let value = match (rule.get)(rules) {
            Value::Number(number) => grouped(number),
            other => other.to_string(),
        };
        let symbols: String =
            value.chars().map(|letter| Suit::from_char(letter).map_or(letter, Suit::symbol)).collect();
        line = line.replace(&format!("{{{}}}", rule.name), &value);
        line = line.replace(&format!("{{{}:suits}}", rule.name), &symbols);
    }
    line
}

fn fitted<G: Words>(rules: &G::Rules, with_keys: bool) -> impl Iterator<Item = String> {
    let lines = G::GUIDE.lines().filter(move |line| with_keys || !line.starts_with(ABOUT_KEYS));
    lines.filter_map(|line| {
        let mut line = line.trim_start_matches(ABOUT_KEYS);
        while let Some((condition, rest)) = line.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            if !holds(condition, rules) {
                return None;
            }
            line = rest.trim_start();
        }
        Some(filled(line, rules))
    })
}

/// The goal, a turn, the ranking and the score, for somebody who has never played.
pub fn introduction<G: Words>(rules: &G::Rules) -> Vec<String> {
    fitted::<G>(rules, true).take_while(|line| !line.is_empty()).collect()
}

pub fn whole<G: Words>(rules: &G::Rules) -> Vec<Paragraph> {
    paragraphs::<G>(rules, true)
}

pub fn without_keys<G: Words>(rules: &G::Rules) -> Vec<Paragraph> {
    paragraphs::<G>(rules, false)
}

fn paragraphs<G: Words>(rules: &G::Rules, with_keys: bool) -> Vec<Paragraph> {
    let mut paragraphs = vec![Paragraph::Heading("How to play".into())];
    for line in fitted::<G>(rules, with_keys) {
        paragraphs.push(match line.strip_prefix("# ") {
            Some(heading) => Paragraph::Heading(heading.to_owned()),
            None => Paragraph::Text(line),
        });
    }
    paragraphs.push(Paragraph::Text(String::new()));
    paragraphs.push(Paragraph::Heading("Rules in force".into()));
    for rule in G::Rules::RULES {
        let value = (rule.get)(rules);
        let note = if value == (rule.get)(&G::Rules::default()) { "" } else { "  (a house rule)" };
        paragraphs.push(Paragraph::Text(format!("{}: {value}{note}", rule.name)));
        paragraphs.push(Paragraph::Aside(rule.help.to_owned()));
    }
    paragraphs
}
