//! A textbook bot's options, as in `bfs:others=0.5`. Each is declared once, beside its bot. Names in commands and files,
//! the help and the forms derive from that.

use std::fmt;
use std::sync::Arc;

use crate::text::{UnknownName, list, quoted};

/// Numbers count in millionths, so that weights compare exactly.
pub const ONE: i64 = 1_000_000;

#[derive(Debug, PartialEq, Eq)]
pub struct BotOption {
    pub name: &'static str,
    pub about: &'static str,
    /// The default, and then what a form steps through. A number may also be typed.
    pub choices: &'static [&'static str],
    /// In whole units. With none, it takes only its choices.
    range: Option<[i64; 2]>,
    is_whole: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OptionError {
    #[error("{0} has no options")]
    HasNone(&'static str),
    #[error("{found} is no option: write a name, = and a value, as in {example}")]
    Syntax { found: String, example: String },
    #[error("{bot} has an {unknown}")]
    Unknown { bot: &'static str, unknown: UnknownName },
    #[error("the option {option} cannot be {found}: it takes {allowed}")]
    Value { option: &'static str, found: String, allowed: String },
    #[error("the option {0} is given twice")]
    Twice(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Value {
    /// By its place among the choices.
    Choice(usize),
    Number(i64),
}

impl BotOption {
    pub const fn words(name: &'static str, about: &'static str, choices: &'static [&'static str]) -> Self {
        Self { name, about, choices, range: None, is_whole: false }
    }

    pub const fn number(
        name: &'static str,
        about: &'static str,
        choices: &'static [&'static str],
        range: [i64; 2],
    ) -> Self {
        Self { range: Some(range), ..Self::words(name, about, choices) }
    }

    pub const fn whole(self) -> Self {
        Self { is_whole: true, ..self }
    }

    /// Completes "it takes …".
    pub fn allowed(&self) -> String {
        let Some([least, most]) = self.range else { return list(self.choices, "or") };
        let kind = if self.is_whole { "whole number" } else { "number" };
        format!("a {kind} from {least} to {most}")
    }

    /// All that the help says of it.
    pub fn help(&self) -> String {
        format!("{} It takes {}, and is {} by default.", self.about, self.allowed(), self.choices[0])
    }

    fn read(&self, text: &str) -> Result<Value, OptionError> {
        let text = text.trim().to_lowercase().replace('−', "-");
        let place = self.choices.iter().position(|&choice| choice == text);
        let value = match self.range {
            Some([least, most]) if place != Some(0) => read_number(&text)
                .filter(|number| (least as f64..=most as f64).contains(number))
                .filter(|number| !self.is_whole || number.fract() == 0.0)
                .map(|number| Value::Number((number * ONE as f64).round() as i64)),
            _ => place.map(Value::Choice),
        };
        value.ok_or_else(|| OptionError::Value { option: self.name, found: quoted(&text), allowed: self.allowed() })
    }

    fn write(&self, value: Value) -> String {
        match value {
            Value::Choice(place) => self.choices[place].to_owned(),
            Value::Number(number) => decimal(number).to_string(),
        }
    }
}

/// A decimal, or a fraction such as `1/3`.
fn read_number(text: &str) -> Option<f64> {
    let (above, below) = text.split_once('/').unwrap_or((text, "1"));
    Some(above.trim().parse::<f64>().ok()? / below.trim().parse::<f64>().ok()?)
}

pub fn decimal(millionths: i64) -> f64 {
    millionths as f64 / ONE as f64
}

/// `2 × taken − 1 × draws`. A term with no weight is left out.
pub fn weighted_sum(terms: impl IntoIterator<Item = (i64, impl fmt::Display)>) -> String {
    let mut sum = String::new();
    for (weight, term) in terms.into_iter().filter(|&(weight, _)| weight != 0) {
        let sign = match (sum.is_empty(), weight < 0) {
            (true, true) => "−",
            (true, false) => "",
            (false, true) => " − ",
            (false, false) => " + ",
        };
        let factor = if weight.abs() == ONE { String::new() } else { format!("{} × ", decimal(weight.abs())) };
        sum += &format!("{sign}{factor}{term}");
    }
    if sum.is_empty() { "0".into() } else { sum }
}

/// Those that a bot was given, in that order. Most have none, and then a copy costs nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(Option<Arc<[(&'static BotOption, Value)]>>);

impl Options {
    pub const NONE: Self = Self(None);

    /// Reads what follows a bot's name and its colon.
    pub fn read(bot: &'static str, known: &'static [BotOption], text: &str) -> Result<Self, OptionError> {
        let first = known.first().ok_or(OptionError::HasNone(bot))?;
        let mut given: Vec<(&BotOption, Value)> = Vec::new();
        for part in text.split(':') {
            let (name, value) = part.split_once('=').ok_or_else(|| OptionError::Syntax {
                found: quoted(part),
                example: format!("{bot}:{}={}", first.name, first.choices[1]),
            })?;
            let option = known.iter().find(|option| option.name == name.trim()).ok_or_else(|| {
                OptionError::Unknown { bot, unknown: UnknownName::new("option", name, known.iter().map(|it| it.name)) }
            })?;
            if given.iter().any(|(earlier, _)| earlier.name == option.name) {
                return Err(OptionError::Twice(option.name));
            }
            given.push((option, option.read(value)?));
        }
        Ok(Self(Some(given.into())))
    }

    /// With one of them changed. At its default it is left out.
    pub fn with(&self, option: &'static BotOption, text: &str) -> Result<Self, OptionError> {
        let value = option.read(text)?;
        let mut given = self.given().to_vec();
        match given.iter_mut().find(|(earlier, _)| earlier.name == option.name) {
            Some((_, earlier)) => *earlier = value,
            None => given.push((option, value)),
        }
        given.retain(|&(_, value)| value != Value::Choice(0));
        Ok(Self((!given.is_empty()).then(|| given.into())))
    }

    #[inline]
    fn given(&self) -> &[(&'static BotOption, Value)] {
        self.0.as_deref().unwrap_or_default()
    }

    #[inline]
    fn value(&self, option: &BotOption) -> Value {
        self.given().iter().find(|(given, _)| given.name == option.name).map_or(Value::Choice(0), |&(_, value)| value)
    }

    /// What the option's word stands for. `meanings` are in the order of its choices.
    #[inline]
    pub fn meaning<T: Copy, const N: usize>(&self, option: &BotOption, meanings: [T; N]) -> T {
        if let Value::Choice(place) = self.value(option) { meanings[place] } else { meanings[0] }
    }

    /// In millionths. `None` stands for the default, which may hang on the game in hand.
    #[inline]
    pub fn number(&self, option: &BotOption) -> Option<i64> {
        if let Value::Number(number) = self.value(option) { Some(number) } else { None }
    }

    pub fn written(&self, option: &BotOption) -> String {
        option.write(self.value(option))
    }
}

impl fmt::Display for Options {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.given().iter().try_for_each(|&(option, value)| write!(out, ":{}={}", option.name, option.write(value)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KNOWN: &[BotOption] = &[
        BotOption::words("order", "", &["best", "depth"]),
        BotOption::number("weight", "", &["1/seats", "0.5"], [-10, 10]),
        BotOption::number("limit", "", &["100", "10"], [1, 1000]).whole(),
    ];

    fn read(text: &str) -> Result<String, String> {
        Options::read("bot", KNOWN, text).map(|options| options.to_string()).map_err(|fault| fault.to_string())
    }

    #[test]
    fn options_are_read_as_people_type_them_and_written_back() {
        assert_eq!(read(" weight = −.50: order=Depth").unwrap(), ":weight=-0.5:order=depth");
        assert_eq!(read("weight=1/8:limit=1e3").unwrap(), ":weight=0.125:limit=1000");
        assert_eq!(read("weight=1/seats").unwrap(), ":weight=1/seats");
    }

    #[test]
    fn a_wrong_option_is_refused_with_its_cause() {
        for (text, cause) in [
            ("depth", "as in bot:order=depth"),
            ("ordre=depth", "did you mean \"order\""),
            ("order=wide", "it takes best or depth"),
            ("weight=nan", "from -10 to 10"),
            ("weight=1/0", "from -10 to 10"),
            ("limit=2.5", "a whole number"),
            ("order=best:order=depth", "twice"),
        ] {
            assert!(read(text).unwrap_err().contains(cause), "{text}");
        }
    }

    #[test]
    fn a_default_is_left_out_of_a_changed_name() {
        let changed = Options::NONE.with(&KNOWN[0], "depth").unwrap();
        assert_eq!(changed.meaning(&KNOWN[0], ['b', 'd']), 'd');
        assert_eq!(changed.with(&KNOWN[0], "best").unwrap(), Options::NONE);
    }
}
