//! The fields of one hand, as TOML gives them.

use toml::de::{DeTable, DeValue};

use super::{Skip, money::Amount, skip};
use crate::text::quoted;

pub struct Fields<'a>(DeTable<'a>);

impl<'a> Fields<'a> {
    pub fn parse(text: &'a str, first_line: usize) -> Result<Self, Skip> {
        DeTable::parse(text).map(|table| Self(table.into_inner())).or_else(|fault| {
            let before = &text.as_bytes()[..fault.span().map_or(0, |span| span.start).min(text.len())];
            skip!(
                "line {}: it is not TOML: {}",
                first_line + before.iter().filter(|&&byte| byte == b'\n').count(),
                fault.message()
            )
        })
    }

    fn get(&self, name: &str) -> Result<&DeValue<'a>, Skip> {
        self.0.get(name).map_or_else(|| skip!("the field {name} is missing"), |value| Ok(value.get_ref()))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn text(&self, name: &str) -> Result<&str, Skip> {
        self.get(name)?.as_str().map_or_else(|| skip!("{name} must be text"), Ok)
    }

    pub fn flag(&self, name: &str) -> Result<bool, Skip> {
        self.get(name)?.as_bool().map_or_else(|| skip!("{name} must be true or false"), Ok)
    }

    fn list(&self, name: &str) -> Result<impl Iterator<Item = &DeValue<'a>>, Skip> {
        self.get(name)?
            .as_array()
            .map_or_else(|| skip!("{name} must be a list"), |list| Ok(list.iter().map(|item| item.get_ref())))
    }

    pub fn texts(&self, name: &str) -> Result<Vec<&str>, Skip> {
        self.list(name)?.map(|item| item.as_str().map_or_else(|| skip!("{name} must hold only text"), Ok)).collect()
    }

    pub fn amount(&self, name: &str) -> Result<Amount, Skip> {
        amount(name, self.get(name)?)?.map_or_else(|| skip!("{name} cannot be inf"), Ok)
    }

    /// `None` is `inf`.
    pub fn amounts(&self, name: &str) -> Result<Vec<Option<Amount>>, Skip> {
        self.list(name)?.map(|item| amount(name, item)).collect()
    }
}

fn amount(name: &str, value: &DeValue<'_>) -> Result<Option<Amount>, Skip> {
    let digits = match value {
        DeValue::Integer(number) if number.radix() == 10 => number.as_str(),
        DeValue::Float(number) if number.as_str().trim_start_matches('+') == "inf" => return Ok(None),
        DeValue::Float(number) => number.as_str(),
        _ => skip!("{name} must hold decimal numbers"),
    };
    Amount::read(digits).map_or_else(
        || skip!("{name} has {}, which is too large or too fine an amount", quoted(digits)),
        |amount| Ok(Some(amount)),
    )
}
