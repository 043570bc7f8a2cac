//! The fields of one hand, as TOML gives them.

use toml::de::{DeTable, DeValue};

use super::money::Amount;
use super::{Skip, skip};
use engine::text::quoted;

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
        let Some(value) = self.0.get(name) else { skip!("the field {name} is missing") };
        Ok(value.get_ref())
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn text(&self, name: &str) -> Result<&str, Skip> {
        self.get(name)?.as_str().ok_or_else(|| Skip(format!("{name} must be text")))
    }

    /// A name or a number that tells things apart, if the field has one.
    pub fn label(&self, name: &str) -> Option<String> {
        let label = match self.0.get(name)?.get_ref() {
            DeValue::Integer(number) => number.as_str(),
            other => other.as_str()?.trim(),
        };
        (!label.is_empty()).then(|| label.to_owned())
    }

    /// An optional list may be left out or empty. With a wrong length, nobody knows whose each entry is.
    pub fn require_one_for_each(&self, name: &str, seats: usize) -> Result<(), Skip> {
        let entries = if self.has(name) { self.list(name)?.count() } else { 0 };
        if entries != 0 && entries != seats {
            skip!("{name} lists {entries}, and the hand has {seats} players");
        }
        Ok(())
    }

    pub fn flag(&self, name: &str) -> Result<bool, Skip> {
        self.get(name)?.as_bool().ok_or_else(|| Skip(format!("{name} must be true or false")))
    }

    fn list(&self, name: &str) -> Result<impl Iterator<Item = &DeValue<'a>>, Skip> {
        let Some(list) = self.get(name)?.as_array() else { skip!("{name} must be a list") };
        Ok(list.iter().map(|item| item.get_ref()))
    }

    pub fn texts(&self, name: &str) -> Result<Vec<&str>, Skip> {
        self.list(name)?.map(|item| item.as_str().ok_or_else(|| Skip(format!("{name} must hold only text")))).collect()
    }

    pub fn amount(&self, name: &str) -> Result<Amount, Skip> {
        amount(name, self.get(name)?)?.ok_or_else(|| Skip(format!("{name} cannot be inf")))
    }

    /// `None` is `inf`.
    pub fn amounts(&self, name: &str) -> Result<Vec<Option<Amount>>, Skip> {
        self.list(name)?.map(|item| amount(name, item)).collect()
    }
}

fn amount(name: &str, value: &DeValue<'_>) -> Result<Option<Amount>, Skip> {
    let (digits, amount) = match value {
        DeValue::Integer(number) if number.radix() == 10 => (number.as_str(), Amount::read(number.as_str())),
        DeValue::Integer(number) => {
            let whole = u64::from_str_radix(number.as_str(), number.radix()).ok();
            (number.as_str(), whole.and_then(|whole| Amount::read(&whole.to_string())))
        }
        DeValue::Float(number) if number.as_str().trim_start_matches('+') == "inf" => return Ok(None),
        DeValue::Float(number) => (number.as_str(), Amount::read(number.as_str())),
        _ => skip!("{name} must hold numbers"),
    };
    if amount.is_none() {
        skip!("{name} has {}, which is too large or is no amount", quoted(digits));
    }
    Ok(amount)
}
