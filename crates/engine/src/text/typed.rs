//! A sentence that knows which of its pieces are cards, suits and bids. The screen colours those, and the line mode
//! speaks them.
//!
//! `text!("So it plays {card}.")` makes one, as `format!` would a string. A template is authored text: see
//! [`Text::authored`]. What fills a hole is never looked into, so a name stays a name whatever it is made of.

use std::fmt::Display;
use std::ops::Range;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::capitalised;
use crate::Unit;
use crate::cards::{Card, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Card(Card),
    Suit(Suit),
    /// So many tricks, with this suit as trumps or with none.
    Bid(usize, Option<Suit>),
    Chips(u64),
    /// The space between two columns, or two cards.
    Gap,
    /// A sign, and what is said for it.
    Sign(&'static str),
}

impl Meaning {
    pub fn suit(self) -> Option<Suit> {
        match self {
            Self::Card(card) => Some(card.suit()),
            Self::Suit(suit) => Some(suit),
            Self::Bid(_, trumps) => trumps,
            _ => None,
        }
    }
}

/// It has no `Display`, so that `format!` cannot drop its meanings by mistake.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Text {
    written: String,
    /// In order, by their places in what is written.
    #[serde(skip)]
    meanings: Vec<(Range<usize>, Meaning)>,
}

impl Text {
    pub fn meaning(meaning: Meaning, written: impl Into<String>) -> Self {
        let written = written.into();
        Self { meanings: vec![(0..written.len(), meaning)], written }
    }

    /// `7♥`, or `7NT`.
    pub fn bid(tricks: usize, trumps: Option<Suit>) -> Self {
        let strain = trumps.map_or("NT".into(), |suit| suit.symbol().to_string());
        Self::meaning(Meaning::Bid(tricks, trumps), format!("{tricks}{strain}"))
    }

    pub fn gap(columns: usize) -> Self {
        if columns == 0 { Self::default() } else { Self::meaning(Meaning::Gap, " ".repeat(columns)) }
    }

    /// A number as `format!` wrote it, whose padding is a gap.
    pub fn figure(padded: String) -> Self {
        Self::gap(padded.len() - padded.trim_start().len()).then(padded.trim_start())
    }

    /// Reads what an author wrote in a template, a guide or a lesson. There `10♥` is a card, `♥` alone is a suit,
    /// ` < ` ranks two things, and two spaces or more part two columns.
    pub fn authored(source: &str) -> Self {
        Self::default().then_authored(source)
    }

    #[doc(hidden)]
    pub fn then_authored(mut self, mut source: &str) -> Self {
        while let Some(letter) = source.chars().next() {
            let spaces = source.len() - source.trim_start_matches(' ').len();
            let follows_a_suit = self
                .meanings
                .last()
                .is_some_and(|(place, meaning)| place.end == self.written.len() && meaning.suit().is_some());
            let (length, meaning) = match card_or_suit(source) {
                Some((length, meaning)) => (length, Some(meaning)),
                None if source.starts_with(" <") => (2, Some(Meaning::Sign(", below"))),
                None if spaces > 1 || spaces == 1 && follows_a_suit && card_or_suit(&source[1..]).is_some() => {
                    (spaces, Some(Meaning::Gap))
                }
                None => (letter.len_utf8(), None),
            };
            let start = self.written.len();
            self.meanings.extend(meaning.map(|meaning| (start..start + length, meaning)));
            self.written += &source[..length];
            source = &source[length..];
        }
        self
    }

    pub fn then(mut self, more: impl Into<Self>) -> Self {
        self += more;
        self
    }

    pub fn join(items: impl IntoIterator<Item = impl Into<Self>>, joint: impl Into<Self>) -> Self {
        let (mut items, joint) = (items.into_iter(), joint.into());
        let first = items.next().map(Into::into).unwrap_or_default();
        items.fold(first, |text: Self, item| text.then(&joint).then(item))
    }

    /// `a, b and c`.
    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>, last_joint: &str) -> Self {
        let mut items: Vec<Self> = items.into_iter().map(Into::into).collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { Self::join(items, ", ").then(format!(" {last_joint} ")).then(last) }
    }

    /// As the screen shows it, and as JSON has it.
    pub fn written(&self) -> &str {
        &self.written
    }

    pub fn is_empty(&self) -> bool {
        self.written.is_empty()
    }

    /// At the left of a column of this width.
    pub fn left_in(self, column: usize) -> Self {
        let spare = column.saturating_sub(self.written.width());
        self.then(Self::gap(spare))
    }

    pub fn right_in(self, column: usize) -> Self {
        Self::gap(column.saturating_sub(self.written.width())).then(self)
    }

    /// Each stretch of plain words, and each piece that means something.
    pub fn pieces(&self) -> Vec<(&str, Option<Meaning>)> {
        let (mut pieces, mut end) = (Vec::new(), 0);
        for (place, meaning) in &self.meanings {
            pieces.push((&self.written[end..place.start], None));
            pieces.push((&self.written[place.clone()], Some(*meaning)));
            end = place.end;
        }
        pieces.push((&self.written[end..], None));
        pieces.retain(|(written, meaning)| !written.is_empty() || matches!(meaning, Some(Meaning::Sign(_))));
        pieces
    }

    fn rewritten(&self, mut write: impl FnMut(&str, Option<Meaning>) -> String) -> Self {
        let piece = |(written, meaning)| match meaning {
            Some(known) => Self::meaning(known, write(written, meaning)),
            None => write(written, meaning).into(),
        };
        Self::join(self.pieces().into_iter().map(piece), "")
    }

    pub fn capitalised(&self) -> Self {
        let mut is_first = true;
        self.rewritten(|written, _| if std::mem::take(&mut is_first) { capitalised(written) } else { written.into() })
    }

    /// With a capital and a full stop.
    pub fn as_sentence(&self) -> Self {
        self.capitalised().then(".")
    }

    /// Keeps so many bytes of what is written.
    pub fn truncate(&mut self, length: usize) {
        self.written.truncate(length);
        self.meanings.retain(|(place, _)| place.end <= length);
    }

    /// With its chips as the money that they stand for.
    pub fn in_unit(&self, unit: Unit) -> Self {
        self.with_amounts(|chips| unit.plain(chips))
    }

    pub fn with_amounts(&self, write: impl Fn(u64) -> String) -> Self {
        self.rewritten(|written, meaning| match meaning {
            Some(Meaning::Chips(chips)) => write(chips),
            _ => written.into(),
        })
    }

    /// To be read aloud: cards and suits in words, and a comma for the pause between two columns.
    pub fn spoken(&self) -> String {
        let (mut said, mut is_after_a_gap) = (String::new(), false);
        for (written, meaning) in self.pieces() {
            let words = match meaning {
                None | Some(Meaning::Chips(_)) => written.to_owned(),
                Some(Meaning::Card(card)) => card.name(),
                Some(Meaning::Suit(suit)) => suit.name().into(),
                Some(Meaning::Bid(tricks, trumps)) => format!("{tricks} {}", trumps.map_or("no trump", Suit::name)),
                Some(Meaning::Sign(words)) => words.into(),
                Some(Meaning::Gap) => {
                    is_after_a_gap = true;
                    continue;
                }
            };
            let starts_a_sentence = said.is_empty() || said.trim_end().ends_with(['.', '?']);
            let words = if starts_a_sentence && meaning.is_some() { capitalised(&words) } else { words };
            if !is_after_a_gap {
                said += &words;
            } else if !words.trim().is_empty() {
                said.truncate(said.trim_end().len());
                if !said.is_empty() {
                    said += if said.ends_with([':', ',', ';', '.', '?']) { " " } else { ", " };
                }
                said += words.trim_start();
                is_after_a_gap = false;
            }
        }
        said
    }
}

/// The card or suit that `source` starts with, and its length.
fn card_or_suit(source: &str) -> Option<(usize, Meaning)> {
    let after_rank = source.trim_start_matches(|letter: char| letter.is_ascii_digit() || "JQKA".contains(letter));
    let suit = Suit::ALL.into_iter().find(|suit| after_rank.starts_with(suit.symbol()))?;
    let length = source.len() - after_rank.len() + suit.symbol().len_utf8();
    let meaning =
        if after_rank == source { Meaning::Suit(suit) } else { Meaning::Card(source[..length].parse().ok()?) };
    Some((length, meaning))
}

impl<More: Into<Self>> std::ops::AddAssign<More> for Text {
    fn add_assign(&mut self, more: More) {
        let (more, start) = (more.into(), self.written.len());
        let moved = |(place, meaning): (Range<usize>, Meaning)| (start + place.start..start + place.end, meaning);
        self.meanings.extend(more.meanings.into_iter().map(moved));
        self.written += &more.written;
    }
}

impl AsRef<str> for Text {
    fn as_ref(&self) -> &str {
        &self.written
    }
}

impl From<String> for Text {
    fn from(written: String) -> Self {
        Self { written, meanings: Vec::new() }
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}

impl From<&String> for Text {
    fn from(words: &String) -> Self {
        words.clone().into()
    }
}

impl From<char> for Text {
    fn from(letter: char) -> Self {
        String::from(letter).into()
    }
}

impl From<&Self> for Text {
    fn from(text: &Self) -> Self {
        text.clone()
    }
}

impl From<Card> for Text {
    fn from(card: Card) -> Self {
        Self::meaning(Meaning::Card(card), format!("{}{}", card.rank().face(), card.suit().symbol()))
    }
}

impl From<&Card> for Text {
    fn from(card: &Card) -> Self {
        (*card).into()
    }
}

impl From<Suit> for Text {
    fn from(suit: Suit) -> Self {
        Self::meaning(Meaning::Suit(suit), suit.symbol())
    }
}

/// What fills a hole of `text!`. The two traits below let it be a `Text` if it can, and else whatever can be displayed.
#[doc(hidden)]
pub struct Hole<'a, T: ?Sized>(pub &'a T);

#[doc(hidden)]
pub trait TypedFilling {
    fn filling(&self) -> Text;
}

impl<T: Clone + Into<Text>> TypedFilling for Hole<'_, T> {
    fn filling(&self) -> Text {
        self.0.clone().into()
    }
}

#[doc(hidden)]
pub trait PlainFilling {
    fn filling(&self) -> Text;
}

impl<T: Display + ?Sized> PlainFilling for &Hole<'_, T> {
    fn filling(&self) -> Text {
        self.0.to_string().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text;

    #[test]
    fn cards_and_suits_are_written_as_symbols_and_spoken_as_words() {
        let queen: Card = "Qh".parse().unwrap();
        let text = text!("{queen:<4}beats [10♠], in ♦ ♣ or {}.", Text::bid(12, Some(Suit::Hearts)));
        assert_eq!(text.written(), "Q♥  beats [10♠], in ♦ ♣ or 12♥.");
        assert_eq!(text.spoken(), "Queen of hearts, beats [ten of spades], in diamonds, clubs or 12 hearts.");
        assert_eq!(text!("K♣ K♠{:>7.1}", -4.7).spoken(), "King of clubs, king of spades, -4.7");
        assert_eq!(text!("pair < flush").spoken(), "pair, below flush");
    }

    #[test]
    fn a_bid_is_no_card_and_a_name_stays_a_name() {
        let name = "7♥  <";
        assert_eq!(text!("{name} bids {}.", Text::bid(7, Some(Suit::Hearts))).spoken(), "7♥  < bids 7 hearts.");
        assert_eq!(Text::bid(8, None).spoken(), "8 no trump");
    }

    #[test]
    fn a_capital_and_a_unit_change_only_their_own_piece() {
        let raise = text!("ßet {} on 9♦", Text::meaning(Meaning::Chips(650), "650"));
        assert_eq!(raise.capitalised().in_unit(Unit::CENT).spoken(), "SSet 6.50 on nine of diamonds");
    }
}
