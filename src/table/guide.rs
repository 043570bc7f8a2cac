//! A game's rules in words, fitted to the house rules in force.
//!
//! In a guide, a line that starts with `[rule=a|b]` or `[rule!=a]` is kept only where that holds. `{rule}` stands
//! for a rule's value, and `{rule:suits}` for the value with its suits as symbols. `# ` starts a heading.

use super::{Screen, Tabled};
use crate::{
    cards::Suit,
    engine::rules::{HouseRules, Value},
    text::grouped,
    ui::Line,
};

fn fitted<R: HouseRules>(guide: &str, rules: &R) -> Vec<String> {
    let holds = |condition: &str| {
        let (name, values) = condition.split_once('=').unwrap_or((condition, ""));
        let value = R::rule(name.trim_end_matches('!')).map(|rule| (rule.get)(rules).to_string()).unwrap_or_default();
        values.split('|').any(|wanted| wanted == value) != name.ends_with('!')
    };
    let kept = guide.lines().filter_map(|mut line| {
        while let Some((condition, rest)) = line.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            line = holds(condition).then_some(rest.trim_start())?;
        }
        Some(line.to_owned())
    });
    let filled = |line| {
        R::RULES.iter().fold(line, |line: String, rule| {
            let value = match (rule.get)(rules) {
                Value::Number(number) => grouped(number),
                other => other.to_string(),
            };
            let symbols: String =
                value.chars().map(|letter| Suit::from_char(letter).map_or(letter, Suit::symbol)).collect();
            line.replace(&format!("{{{}}}", rule.name), &value).replace(&format!("{{{}:suits}}", rule.name), &symbols)
        })
    };
    kept.map(filled).collect()
}

/// The goal, a turn, the ranking and the score, for somebody who has never played.
pub fn introduction<G: Tabled>(rules: &G::Rules) -> Vec<Line> {
    fitted(G::Screen::GUIDE, rules).into_iter().take_while(|line| !line.is_empty()).map(Line::plain).collect()
}

pub fn whole<R: HouseRules>(guide: &str, rules: &R) -> Vec<Line> {
    let text = fitted(guide, rules)
        .into_iter()
        .map(|line| line.strip_prefix("# ").map_or_else(|| Line::plain(&line), Line::heading));
    let in_force = R::RULES.iter().flat_map(|rule| {
        let value = (rule.get)(rules);
        let note = if value == (rule.get)(&R::default()) { "" } else { "  (a house rule)" };
        [Line::plain(format!("{}: {value}{note}", rule.name)), Line::faint(format!("  {}", rule.help))]
    });
    [Line::heading("How to play")]
        .into_iter()
        .chain(text)
        .chain([Line::default(), Line::heading("Rules in force")])
        .chain(in_force)
        .collect()
}
