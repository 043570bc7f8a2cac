use super::Value;
use crate::text::{Text, grouped, ungrouped};

/// The type of a rule's value.
pub trait Setting: Sized {
    /// Completes "it takes …".
    fn allowed() -> String;
    fn choices() -> Vec<Value>;
    fn to_value(&self) -> Value;
    /// In plain words, which `from_value` reads when they are typed.
    fn say(&self) -> Text;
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

    fn say(&self) -> Text {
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

    fn say(&self) -> Text {
        let with_commas = grouped(self.0);
        // Typed back, 500,800 would be a list of two.
        if matches!(Value::typed(&with_commas), Value::List(_)) {
            self.0.to_string().into()
        } else {
            with_commas.into()
        }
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

            fn say(&self) -> $crate::text::Text {
                $crate::text::Text::authored(match self { $(Self::$variant => $wording),+ })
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

/// The first stretch of a list, such as the `1,500` of `[1,500]`, that reads as well as one number as two.
/// Nobody has `500,800` chips, and a comma with a space after it always parts two numbers.
pub fn doubtful_commas(list: &str) -> Option<&str> {
    let code = list.lines().map(|line| line.split_once("//").map_or(line, |(code, _comment)| code));
    let stretches = code.flat_map(|line| line.split(|letter: char| !letter.is_ascii_digit() && letter != ','));
    stretches.map(|stretch| stretch.trim_matches(',')).find(|stretch| reads_as_thousands(stretch))
}

fn reads_as_thousands(stretch: &str) -> bool {
    let groups: Vec<&str> = stretch.split(',').collect();
    let is_padded = groups.iter().skip(1).any(|group| group.len() == 3 && group.starts_with('0'));
    let mut numbers = groups.chunk_by(|_, next| next.len() == 3);
    is_padded || numbers.all(|number| number.len() > 1 && number[0].len() < 3)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_could_be_thousands_is_doubted() {
        for (list, doubt) in [
            ("[1,500]", "1,500"),
            ("[2,000]", "2,000"),
            ("[12,500,]", "12,500"),
            ("[100,000]", "100,000"),
            ("[800, 1,500, 2,000]", "1,500"),
            ("[1,500,2,500]", "1,500,2,500"),
            ("[1,250,500]", "1,250,500"),
        ] {
            assert_eq!(doubtful_commas(list), Some(doubt));
        }
        for list in ["[500,800]", "[1, 500]", "[2000,10,2000]", "[400,50,600]", "[10,20]", "[5]", "[9, // 1,500\n 9]"] {
            assert_eq!(doubtful_commas(list), None, "{list}");
        }
    }
}
