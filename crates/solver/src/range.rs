//! A weight for each hand, read and written as poker tools do.

use std::fmt;
use std::str::FromStr;

use crate::hand::{Class, Hand, Renaming};
use engine::cards::{Card, CardSet, EMOJI_SELECTORS, Rank, card_words};
use engine::text::quoted;

/// In bytes. Every hand with its own weight takes less than this.
const LONGEST: usize = 1 << 16;

/// The hands that a seat may hold, each with a weight from 0 to 1.
///
/// It is read from such as `QQ+, 99-22, A2s+, KTs-K2s, AK, KQo:0.5, AhKh` or `any`. A later item overrules an earlier one.
#[derive(Clone, Debug, PartialEq)]
pub struct Range(Vec<f32>);

/// Why a text is no range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RangeError {
    /// An item that names no hands.
    #[error("{} is no hand or run of hands: write such as QQ+, 99-22, A2s+, KTs-K2s, AK, KQo:0.5, AhKh or any", quoted(.0))]
    Item(String),
    /// An item whose two ends do not belong together.
    #[error("{} is no run: its ends must be two pairs, or share their high card or their gap, as in KTs-K2s or T9s-54s", quoted(.0))]
    Run(String),
    /// An item that has one card twice.
    #[error("{} has the same card twice", quoted(.0))]
    Repeated(String),
    /// An item with a wrong weight.
    #[error("the weight in {} must be from 0 to 1, or a percentage, as in KQo:0.5", quoted(.0))]
    Weight(String),
    /// No hand has any weight.
    #[error("it has no hands")]
    Empty,
    /// More text than any range needs.
    #[error("it is longer than the limit of {} KB", LONGEST >> 10)]
    TooLong,
}

impl Default for Range {
    /// With no hands.
    fn default() -> Self {
        Self(vec![0.0; Hand::COUNT])
    }
}

impl Range {
    /// A hand's weight.
    pub fn weight(&self, hand: Hand) -> f32 {
        self.0[hand.index()]
    }

    /// A weight outside 0 to 1 is taken as the nearer of those.
    pub fn set(&mut self, hand: Hand, weight: f32) {
        self.0[hand.index()] = if weight > 0.0 { weight.min(1.0) } else { 0.0 };
    }

    /// The hands that have weight and none of the `dead` cards.
    pub fn hands(&self, dead: CardSet) -> Vec<(Hand, f32)> {
        Hand::all().zip(self.0.iter().copied()).filter(|&(hand, weight)| weight > 0.0 && !hand.meets(dead)).collect()
    }

    /// The renamings of the suits that change neither the board nor any of the ranges.
    pub(crate) fn symmetries(ranges: &[Self], board: CardSet) -> Vec<Renaming> {
        let hands: Vec<_> = ranges.iter().map(|range| (range, range.hands(board))).collect();
        let keeps = |renaming: Renaming, (range, hands): &(&Self, Vec<(Hand, f32)>)| {
            hands.iter().all(|&(hand, weight)| range.weight(renaming.hand(hand)) == weight)
        };
        Renaming::all().filter(|&it| it.cards(board) == board && hands.iter().all(|range| keeps(it, range))).collect()
    }
}

impl FromIterator<(Hand, f32)> for Range {
    fn from_iter<Weights: IntoIterator<Item = (Hand, f32)>>(weights: Weights) -> Self {
        let mut range = Self::default();
        for (hand, weight) in weights {
            range.set(hand, weight);
        }
        range
    }
}

/// `AK`, `AKs` or `AKo`, by the places of its ranks from the ace.
#[derive(Clone, Copy)]
struct Shape {
    high: usize,
    low: usize,
    is_suited: Option<bool>,
}

impl Shape {
    fn read(text: &str) -> Option<Self> {
        let mut letters = text.chars();
        let mut place = || Some(12 - letters.next()?.to_string().parse::<Rank>().ok()?.index());
        let (one, other) = (place()?, place()?);
        let is_suited = match letters.as_str() {
            "" => None,
            "s" if one != other => Some(true),
            "o" if one != other => Some(false),
            _ => return None,
        };
        Some(Self { high: one.min(other), low: one.max(other), is_suited })
    }

    fn hands(self) -> impl Iterator<Item = Hand> {
        let suited = Class { row: self.high, column: self.low }.hands().filter(move |_| self.is_suited != Some(false));
        let offsuit = Class { row: self.low, column: self.high }.hands().filter(move |_| self.is_suited != Some(true));
        suited.chain(offsuit)
    }

    /// Those from one end to the other.
    fn run(self, other: Self) -> Option<Vec<Self>> {
        let lows = self.low.min(other.low)..=self.low.max(other.low);
        let gap = self.low - self.high;
        if self.is_suited != other.is_suited {
            return None;
        }
        if gap == other.low - other.high {
            return Some(lows.map(|low| Self { high: low - gap, low, ..self }).collect());
        }
        let share_the_high_card = self.high == other.high && gap > 0 && other.low > other.high;
        share_the_high_card.then(|| lows.map(|low| Self { low, ..self }).collect())
    }
}

fn hands_of(item: &str, written: &str) -> Result<Vec<Hand>, RangeError> {
    if item == "any" || item == "random" {
        return Ok(Hand::all().collect());
    }
    if let Ok(cards) = card_words(item).map(str::parse).collect::<Result<Vec<Card>, _>>()
        && let [one, other] = cards[..]
    {
        return Ok(vec![Hand::new(one, other).ok_or_else(|| RangeError::Repeated(written.into()))?]);
    }
    let shape = |text: &str| Shape::read(text).ok_or_else(|| RangeError::Item(written.into()));
    let ends = match (item.strip_suffix('+'), item.split_once('-')) {
        (Some(least), _) => {
            let least = shape(least)?;
            (
                least,
                if least.high == least.low {
                    Shape { high: 0, low: 0, ..least }
                } else {
                    Shape { low: least.high + 1, ..least }
                },
            )
        }
        (None, Some((one, other))) => (shape(one)?, shape(other)?),
        (None, None) => (shape(item)?, shape(item)?),
    };
    let shapes = ends.0.run(ends.1).ok_or_else(|| RangeError::Run(written.into()))?;
    Ok(shapes.into_iter().flat_map(Shape::hands).collect())
}

fn weight_of(text: &str) -> Option<f32> {
    let weight = match text.strip_suffix('%') {
        Some(percent) => percent.parse::<f32>().ok()? / 100.0,
        None => text.parse().ok()?,
    };
    (0.0..=1.0).contains(&weight).then_some(weight)
}

/// The items of a range. A space beside a dash, a colon or a plus parts nothing, nor does one between a hand's two cards.
fn items(text: &str) -> Vec<String> {
    let text = text.replace(['–', '—', '−'], "-").replace(EMOJI_SELECTORS, "").replace('\u{feff}', "");
    let mut items: Vec<String> = Vec::new();
    for word in text
        .split(|letter: char| letter.is_whitespace() || letter == ',' || letter == ';')
        .filter(|word| !word.is_empty())
    {
        match items.last_mut() {
            Some(last)
                if last.ends_with(['-', ':']) || word.starts_with(['-', ':', '+']) || last.parse::<Card>().is_ok() =>
            {
                *last += word;
            }
            _ => items.push(word.into()),
        }
    }
    items
}

impl FromStr for Range {
    type Err = RangeError;

    fn from_str(text: &str) -> Result<Self, RangeError> {
        if text.len() > LONGEST {
            return Err(RangeError::TooLong);
        }
        let mut range = Self::default();
        for written in items(text) {
            let (item, weight) = written.split_once(':').unwrap_or((&written, "1"));
            let weight = weight_of(weight).ok_or_else(|| RangeError::Weight(written.clone()))?;
            for hand in hands_of(&item.to_lowercase().replace("10", "t"), &written)? {
                range.set(hand, weight);
            }
        }
        if range == Self::default() { Err(RangeError::Empty) } else { Ok(range) }
    }
}

impl fmt::Display for Range {
    /// In runs, where whole cells have one weight. It reads back as the same range.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.iter().all(|&weight| weight == 1.0) {
            return out.write_str("any");
        }
        let weighed = |name: String, weight: f32| if weight == 1.0 { name } else { format!("{name}:{weight}") };
        let even_weight = |class: Class| {
            let first = self.weight(class.hands().next()?);
            class.hands().all(|hand| self.weight(hand) == first).then_some(first)
        };
        let mut lines: Vec<Vec<Class>> = vec![(0..13).map(|row| Class { row, column: row }).collect()];
        lines.extend((0..12).map(|row| (row + 1..13).map(|column| Class { row, column }).collect()));
        lines.extend((0..12).map(|column| (column + 1..13).map(|row| Class { row, column }).collect()));
        let mut items = Vec::new();
        for line in &lines {
            for run in line.chunk_by(|&one, &next| even_weight(one).is_some() && even_weight(one) == even_weight(next))
            {
                let (first, last) = (run[0], run[run.len() - 1]);
                match even_weight(first) {
                    Some(0.0) => {}
                    Some(weight) if first == last => items.push(weighed(first.to_string(), weight)),
                    Some(weight) if first == line[0] => items.push(weighed(format!("{last}+"), weight)),
                    Some(weight) => items.push(weighed(format!("{first}-{last}"), weight)),
                    None => {
                        let held = first.hands().filter(|&hand| self.weight(hand) > 0.0);
                        items.extend(held.map(|hand| weighed(hand.to_string(), self.weight(hand))));
                    }
                }
            }
        }
        out.write_str(&items.join(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn range(text: &str) -> Range {
        text.parse().unwrap()
    }

    #[test]
    fn each_kind_of_item_names_its_hands() {
        for (text, hands) in [
            ("QQ+", 18),
            ("99-22", 48),
            ("22-99", 48),
            ("A2s+", 48),
            ("T7s+", 12),
            ("KTs-K2s", 36),
            ("T9s-54s", 24),
            ("AK", 16),
            ("AQ+", 32),
            ("KQo:0.5", 12),
            ("AhKh", 1),
            ("any", 1326),
            ("any, 72o:0", 1314),
        ] {
            assert_eq!(range(text).hands(CardSet::EMPTY).len(), hands, "{text}");
        }
        assert_eq!(range("T7s+"), range("T7s T8s T9s"));
    }

    #[test]
    fn a_range_is_read_as_people_type_it() {
        let clean = range("TT+,KQo:0.5,99-77,AhKh,AcTd");
        assert_eq!(range("\u{feff} 1010 +; qko: 50%\r\n77 – 99 ,, K♥ A♥\u{fe0f}\t10dAc,"), clean);
    }

    #[test]
    fn a_wrong_item_is_named() {
        for (text, cause) in [
            ("AK, AX", "\"AX\" is no hand"),
            ("AAs", "\"AAs\" is no hand"),
            ("Ah", "\"Ah\" is no hand"),
            ("AKs-QTs", "is no run"),
            ("AA-AK", "is no run"),
            ("AKs-ATo", "is no run"),
            ("AhAh", "the same card twice"),
            ("AK:2", "from 0 to 1"),
            ("AK:nan", "from 0 to 1"),
            ("AK:0", "no hands"),
            ("", "no hands"),
        ] {
            assert!(text.parse::<Range>().unwrap_err().to_string().contains(cause), "{text}");
        }
    }

    #[test]
    fn what_is_written_reads_back() {
        assert_eq!(range("AKs AQs AA KK 55 44 KQo:0.25 7h6h").to_string(), "KK+,55-44,AQs+,7h6h,KQo:0.25");
        let dice = &mut engine::cards::Dice::new(1);
        for _ in 0..50 {
            let mut random = Range::default();
            for class in Class::all() {
                let (weight, is_uneven) = (dice.below(3) as f32 / 2.0, dice.below(20) == 0);
                class.hands().skip(usize::from(is_uneven)).for_each(|hand| random.set(hand, weight));
            }
            assert_eq!(range(&random.to_string()), random);
        }
    }
}
