use super::Value;
use crate::text::grouped;
use crate::text::ungrouped;

/// The type of a rule's value.
pub trait Setting: Sized {
    /// Completes "it takes …".
    fn allowed() -> String;
    fn choices() -> Vec<Value>;
    fn to_value(&self) -> Value;
    /// In plain words, which `from_value` reads when they are typed.
    fn say(&self) -> String;
    fn from_value(value: &Value) -> Option<Self>;
}

impl Setting for bool {
    fn allowed() -> String {
        "true or false".into()
    }

    fn choices() -> Vec<Value> {
        vec![Value::Flag(false), Value::Flag(true)]
    }

    fn to_value(&self) -> Value {
        Value::Flag(*self)
    }

    fn say(&self) -> String {
        if *self { "yes" } else { "no" }.into()
    }

    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Flag(flag) = value {
            return Some(*flag);
        }
        match value.as_text()?.to_lowercase().as_str() {
            "yes" | "true" | "on" => Some(true),
            "no" | "false" | "off" => Some(false),
            _ => None,
        }
    }
}

/// A whole number within limits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Number<const LEAST: u64, const MOST: u64>(pub u64);

impl<const LEAST: u64, const MOST: u64> Setting for Number<LEAST, MOST> {
    fn allowed() -> String {
        format!("a whole number from {LEAST} to {}", grouped(MOST))
    }

    fn choices() -> Vec<Value> {
        let usual = (0..=10).chain([15, 20, 25, 30, 40, 50, 100, 200, 500, 1000]);
        usual.filter(|number| (LEAST..=MOST).contains(number)).map(Value::Number).collect()
    }

    fn to_value(&self) -> Value {
        Value::Number(self.0)
    }

    fn say(&self) -> String {
        let with_commas = grouped(self.0);
        // Typed back, 500,800 would be a list of two.
        if matches!(Value::typed(&with_commas), Value::List(_)) { self.0.to_string() } else { with_commas }
    }

    fn from_value(value: &Value) -> Option<Self> {
        let number = match value {
            Value::Number(number) => *number,
            other => ungrouped(other.as_text()?)?,
        };
        (LEAST..=MOST).contains(&number).then_some(Self(number))
    }
}

/// Declares a setting that is one of a few words: `Variant = "word in a file" => "plain wording"` for each.
#[macro_export]
macro_rules! words_setting {
    ($name:ident { $($variant:ident = $word:literal => $wording:literal),+ $(,)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($variant),+ }

        impl $crate::rules::Setting for $name {
            fn allowed() -> String {
                $crate::text::list([$(concat!('"', $word, '"')),+], "or")
            }

            fn choices() -> Vec<$crate::rules::Value> {
                vec![$(Self::$variant.to_value()),+]
            }

            fn to_value(&self) -> $crate::rules::Value {
                $crate::rules::Value::Text(match self { $(Self::$variant => $word),+ }.into())
            }

            fn say(&self) -> String {
                match self { $(Self::$variant => $wording),+ }.into()
            }

            fn from_value(value: &$crate::rules::Value) -> Option<Self> {
                $(if value.is_worded($wording) {
                    return Some(Self::$variant);
                })+
                let word = value.as_text()?;
                // A word that is a card may be written as any card may.
                match word.parse::<$crate::cards::Card>().map_or_else(|_| word.to_lowercase(), |card| card.to_string()).as_str() {
                    $($word => Some(Self::$variant),)+
                    _ => None,
                }
            }
        }
    };
}
pub use words_setting;
