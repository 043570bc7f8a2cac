//! The actions of a hand, as PHH writes them.

use arrayvec::ArrayVec;

use super::money::Amount;
use engine::Seat;
use engine::cards::{Card, EMOJI_SELECTORS};

/// `None` is a card that is not known.
pub type Dealt = ArrayVec<Option<Card>, 5>;

#[derive(Clone, Debug)]
pub enum PhhAction {
    Hole(Seat, Dealt),
    Board(Dealt),
    Fold(Seat),
    CheckOrCall(Seat),
    Wager(Seat, Amount),
    Show(Seat, Dealt),
    Muck(Seat),
}

impl PhhAction {
    /// The seat that makes it, if it is a move of the betting.
    pub fn bettor(&self) -> Option<Seat> {
        match self {
            Self::Fold(seat) | Self::CheckOrCall(seat) | Self::Wager(seat, _) => Some(*seat),
            _ => None,
        }
    }
}

/// `Ok(None)` is an action that is empty, or only a comment.
pub fn read(text: &str, seats: usize) -> Result<Option<PhhAction>, &'static str> {
    let text = text.split_once('#').map_or(text, |(action, _comment)| action).to_ascii_lowercase();
    let words: ArrayVec<&str, 9> = text.split_whitespace().take(9).collect();
    let seat = |word: &str| {
        let number = word
            .strip_prefix('p')
            .and_then(|number| number.parse::<usize>().ok())
            .filter(|number| (1..=seats).contains(number));
        number.map(|number| Seat::new(number - 1)).ok_or("there is no such player")
    };
    Ok(Some(match words[..] {
        [] => return Ok(None),
        ["d", "dh", player, ref rest @ ..] => PhhAction::Hole(seat(player)?, cards(rest)?),
        ["d", "db", ref rest @ ..] => PhhAction::Board(cards(rest)?),
        [player, "f"] => PhhAction::Fold(seat(player)?),
        [player, "cc"] => PhhAction::CheckOrCall(seat(player)?),
        [player, "cbr", total] => PhhAction::Wager(
            seat(player)?,
            Amount::read(total).filter(|total| !total.is_negative).ok_or("that is no amount")?,
        ),
        [player, "sm"] => PhhAction::Muck(seat(player)?),
        [player, "sm", "-"] => PhhAction::Show(seat(player)?, Dealt::new()),
        [player, "sm", ref rest @ ..] => PhhAction::Show(seat(player)?, cards(rest)?),
        _ => return Err("that is no action of hold'em"),
    }))
}

fn cards(words: &[&str]) -> Result<Dealt, &'static str> {
    let joined;
    let mut rest = match words {
        [word] if word.is_ascii() => word,
        _ => {
            joined = words.concat().replace(EMOJI_SELECTORS, "");
            joined.as_str()
        }
    };
    let mut dealt = Dealt::new();
    while !rest.is_empty() {
        let letters = if rest.starts_with("10") { 3 } else { 2 };
        let end = rest.char_indices().nth(letters).map_or(rest.len(), |(end, _)| end);
        let card = &rest[..end];
        rest = &rest[end..];
        let card = if card.len() > 1 && card.contains('?') {
            None
        } else {
            Some(card.parse().or(Err("those are not cards"))?)
        };
        dealt.try_push(card).or(Err("those are too many cards"))?;
    }
    if dealt.is_empty() { Err("the cards are missing") } else { Ok(dealt) }
}
