//! House rules. Each is declared once, and files, `--rule`, the lobby's form, `new` and the logs derive from that.

mod changes;
mod setting;
mod value;

use std::any::Any;
use std::fmt::Debug;

use super::{Json, Seat};
use crate::text::{Text, UnknownName};
pub use changes::RuleChanges;
pub use setting::{Number, Setting, doubtful_commas, words_setting};
pub use value::Value;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    #[error("the rule {rule} cannot be {found}: it takes {allowed}")]
    Value { rule: &'static str, found: String, allowed: String },
    #[error("the rule {0} is given twice")]
    Twice(&'static str),
    #[error("{0}")]
    Conflict(String),
}

/// One rule of a game, with the means to read and set it.
pub struct Rule<R> {
    pub name: &'static str,
    /// The name in plain words.
    pub label: &'static str,
    pub help: &'static str,
    pub allowed: fn() -> String,
    /// What the form steps through with the arrow keys. Other values are typed.
    pub choices: fn() -> Vec<Value>,
    pub get: fn(&R) -> Value,
    /// The value in plain words, which `set` reads too.
    pub say: fn(&R) -> Text,
    pub set: fn(&mut R, &Value) -> Option<()>,
}

pub struct Preset<R> {
    pub name: &'static str,
    pub about: &'static str,
    pub change: fn(&mut R),
}

/// How far the scores of one deal can go. Each is a mean over the seats, every one at its own worst or best.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub loss: f64,
    pub gain: f64,
    /// Whether a seat wins only what the others lose.
    pub is_zero_sum: bool,
}

impl Bounds {
    /// For a game in which a seat wins what the others lose, and the seats together can lose so much.
    pub fn zero_sum(total_loss: u64, seats: usize) -> Self {
        Self { loss: total_loss as f64 / seats as f64, gain: total_loss as f64, is_zero_sum: true }
    }

    /// The most by which a player with `own` of the seats can lead another, in its mean over a deal's rotations.
    pub fn widest_lead(self, own: usize, seats: usize) -> f64 {
        let from_the_others = self.loss * (seats - own) as f64 / own as f64;
        self.loss + if self.is_zero_sum { self.gain.min(from_the_others) } else { self.gain }
    }
}

/// What [`house_rules!`] derives.
pub trait Declared: Copy + Debug + Default + PartialEq + Send + Sync + 'static {
    const RULES: &'static [Rule<Self>];
}

pub trait HouseRules: Declared {
    const PRESETS: &'static [Preset<Self>] = &[];
    /// What the lobby's form starts with: a preset, and changes to it.
    const LOBBY: (Option<&'static str>, &'static [(&'static str, &'static str)]) = (None, &[]);

    /// Refuses rules that cannot go together, and settles those that depend on who sits where.
    fn settle(&mut self, _seats: usize, _first_human: Option<Seat>) -> Result<(), RuleError> {
        Ok(())
    }

    /// The arena's tests rest on these, and need fewer deals the closer they are.
    fn bounds(&self, seats: usize) -> Bounds;

    fn preset(name: &str) -> Result<Self, RuleError> {
        let found = Self::PRESETS.iter().find(|preset| preset.name.eq_ignore_ascii_case(name.trim()));
        let preset =
            found.ok_or_else(|| UnknownName::new("preset", name, Self::PRESETS.iter().map(|preset| preset.name)))?;
        let mut rules = Self::default();
        (preset.change)(&mut rules);
        Ok(rules)
    }
}

/// One rule, and its value at some table.
pub struct RuleState {
    pub name: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub allowed: fn() -> String,
    pub choices: fn() -> Vec<Value>,
    pub value: Value,
    pub in_words: Text,
}

/// The house rules of any game.
pub trait AnyRules: Any + Debug + Send + Sync {
    fn boxed(&self) -> Box<dyn AnyRules>;
    fn each(&self) -> Vec<RuleState>;
    /// Gives the rule's name as it is declared.
    fn set(&mut self, name: &str, value: &Value) -> Result<&'static str, RuleError>;
    fn settle_for(&mut self, seats: usize, first_human: Option<Seat>) -> Result<(), RuleError>;
    fn bounds_for(&self, seats: usize) -> Bounds;
    fn to_json(&self) -> Json;
}

impl<R: HouseRules> AnyRules for R {
    fn boxed(&self) -> Box<dyn AnyRules> {
        Box::new(*self)
    }

    fn each(&self) -> Vec<RuleState> {
        let state = |&Rule { name, label, help, allowed, choices, get, say, .. }: &Rule<R>| RuleState {
            name,
            label,
            help,
            allowed,
            choices,
            value: get(self),
            in_words: say(self),
        };
        R::RULES.iter().map(state).collect()
    }

    fn set(&mut self, name: &str, value: &Value) -> Result<&'static str, RuleError> {
        let spelled = name.trim().to_lowercase().replace('-', "_");
        let found = R::RULES.iter().find(|rule| rule.name == spelled);
        let rule = found.ok_or_else(|| UnknownName::new("rule", name, R::RULES.iter().map(|rule| rule.name)))?;
        let refusal = || RuleError::Value { rule: rule.name, found: value.quoted(), allowed: (rule.allowed)() };
        (rule.set)(self, value).map(|()| rule.name).ok_or_else(refusal)
    }

    fn settle_for(&mut self, seats: usize, first_human: Option<Seat>) -> Result<(), RuleError> {
        self.settle(seats, first_human)
    }

    fn bounds_for(&self, seats: usize) -> Bounds {
        self.bounds(seats)
    }

    fn to_json(&self) -> Json {
        R::RULES.iter().map(|rule| (rule.name.to_owned(), serde_json::json!((rule.get)(self)))).collect()
    }
}

impl dyn AnyRules {
    pub fn of<R: HouseRules>(&self) -> &R {
        (self as &dyn Any).downcast_ref().expect("rules are handed only to their own game")
    }
}

impl Clone for Box<dyn AnyRules> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}

impl PartialEq for dyn AnyRules {
    fn eq(&self, other: &Self) -> bool {
        self.to_json() == other.to_json()
    }
}

/// Declares a game's rules: `name: type = default, "label", "help";` for each. A number whose 0 has a meaning
/// of its own ends with its wording, as in `, zero = "never";`.
#[macro_export]
macro_rules! house_rules {
    ($($name:ident: $kind:ty = $default:expr, $label:literal, $help:literal $(, zero = $zero:literal)?;)+) => {
        /// The house rules in force.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Rules {
            $(#[doc = $help] pub(crate) $name: $kind,)+
        }

        impl Default for Rules {
            fn default() -> Self {
                Self { $($name: $default,)+ }
            }
        }

        impl $crate::rules::Declared for Rules {
            const RULES: &'static [$crate::rules::Rule<Self>] = {
                use $crate::rules::{Rule, Setting};
                &[$(Rule {
                    name: stringify!($name),
                    label: $label,
                    help: $help,
                    allowed: <$kind>::allowed,
                    choices: <$kind>::choices,
                    get: |rules| rules.$name.to_value(),
                    say: |rules| {
                        $(if rules.$name.0 == 0 {
                            return $zero.into();
                        })?
                        rules.$name.say()
                    },
                    set: |rules, value| {
                        $(if value.is_worded($zero) {
                            rules.$name.0 = 0;
                            return Some(());
                        })?
                        rules.$name = <$kind>::from_value(value)?;
                        Some(())
                    },
                },)+]
            };
        }
    };
}
pub use house_rules;
