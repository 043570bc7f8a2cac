//! A game's rules in words, fitted to the house rules in force.
//!
//! In a guide, a line that starts with `[rule=a|b]` or `[rule!=a]` is kept only where that holds. `{rule}` stands
//! for a rule's value, and `{rule:suits}` for the value with its suits as symbols. `# ` starts a heading.

use super::Words;
use crate::{
    cards::Suit,
    engine::rules::{HouseRules, Value},
    text::grouped,
};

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

fn fitted<G: Words>(rules: &G::Rules) -> impl Iterator<Item = String> {
    G::GUIDE.lines().filter_map(|mut line| {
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
    fitted::<G>(rules).take_while(|line| !line.is_empty()).collect()
}

pub fn whole<G: Words>(rules: &G::Rules) -> Vec<Paragraph> {
    use crate::engine::rules::Declared;
    let mut paragraphs = vec![Paragraph::Heading("How to play".into())];
    for line in fitted::<G>(rules) {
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
