//! Moves, which of them are legal, and how they are written.

use std::cmp::Ordering;
use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;

use super::moves;
use crate::combo::{Combo, Kind};
use crate::order::{lowest, of_ranks, ranks_with};
use crate::plays::{all_plays, each_play, highest_kind};
use crate::rules::Bombs;
use crate::{BigTwo, Rules, View};
use engine::cards::{Card, CardSet, faces, move_words};
use engine::text::{Text, count};
use engine::{Game, Notation, Refusal, refuse};

/// A move at Big Two.
///
/// ```
/// # use cardtable_bigtwo::Move;
/// assert!(matches!("3d 3s".parse()?, Move::Play(cards) if cards.len() == 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Plays some cards: `3d 3s`.
    Play(CardSet),
    /// `pass`.
    Pass,
}

/// In the usual order of the suits.
impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        spelled(&Rules::default(), *self).fmt(out)
    }
}

impl Move {
    pub(super) fn of(rules: &Rules, play: Option<Combo>) -> Self {
        play.map_or(Self::Pass, |combo| Self::Play(rules.suits.set(combo.cards)))
    }

    pub(crate) fn cards(self) -> CardSet {
        if let Self::Play(cards) = self { cards } else { CardSet::EMPTY }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let words = move_words(text);
        let named = match &words[..] {
            [only] if only == "pass" => return Ok(Self::Pass),
            [verb, cards @ ..] if verb == "play" => cards,
            cards => cards,
        };
        match named.iter().map(|word| word.parse::<Card>()).collect::<Result<CardSet, _>>()? {
            cards if cards.is_empty() => refuse!("a move is pass, or cards such as 3d 3s"),
            cards if cards.len() != named.len() => refuse!("a card is named twice"),
            cards => Ok(Self::Play(cards)),
        }
    }
}

/// The cards from low to high, which depends on the house's order of suits.
pub fn spelled(rules: &Rules, choice: Move) -> impl fmt::Display + use<> {
    let suits = rules.suits;
    fmt::from_fn(move |out| {
        let mut cards = suits.cards(suits.bits(choice.cards()));
        let Some(first) = cards.next() else { return out.write_str(if choice == Move::Pass { "pass" } else { "" }) };
        write!(out, "{first}")?;
        cards.try_for_each(|card| write!(out, " {card}"))
    })
}

/// From the weakest.
pub fn legal_plays(view: &View<'_>) -> Vec<Combo> {
    let mut plays = all_plays(view.rules(), view.bits(), view.round().last_play());
    plays.retain(|combo| view.may_open_with(combo));
    plays.sort_unstable();
    plays
}

pub fn legal(view: &View<'_>) -> Vec<Move> {
    let plays = legal_plays(view).into_iter().map(|combo| Move::of(view.rules(), Some(combo)));
    plays.chain(view.round().last.map(|_| Move::Pass)).collect()
}

#[inline]
pub fn forced(view: &View<'_>) -> Option<Move> {
    // Most turns are settled without listing any play.
    let (rules, hand) = (view.rules(), view.bits());
    match view.round().last_play() {
        None if view.opening() == 0 && hand != lowest(hand) => return None,
        None if view.opening() & of_ranks(hand, ranks_with(hand, 2)) != 0 && !rules.open_alone => return None,
        Some(last) if last.kind <= Kind::Triple => {
            if of_ranks(hand, ranks_with(hand, last.kind.size() as u64)) > last.cards {
                return None;
            }
            if rules.bombs == Bombs::None {
                return Some(Move::Pass);
            }
        }
        Some(last) if last.kind.size() == 5 => match highest_kind(rules, hand).cmp(&Some(last.kind)) {
            Ordering::Less => return Some(Move::Pass),
            Ordering::Greater if rules.kinds_beat => return None,
            _ => {}
        },
        _ => {}
    }
    let mut only = view.round().last.map(|_| None);
    let search = each_play(rules, hand, view.round().last_play(), |combo| match view.may_open_with(&combo) {
        true if only.replace(Some(combo)).is_some() => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    });
    only.filter(|_| search.is_continue()).map(|play| Move::of(view.rules(), play))
}

/// Gives the play that the cards make, or `None` for a pass.
pub fn judge(view: &View<'_>, choice: Move) -> Result<Option<Combo>, Refusal> {
    let (rules, last) = (view.rules(), view.round().last_play());
    let cards = match choice {
        Move::Pass if last.is_none() => refuse!("the seat that leads may not pass"),
        Move::Pass => return Ok(None),
        Move::Play(cards) => rules.suits.bits(cards),
    };
    if cards & !view.bits() != 0 {
        refuse!("the hand does not hold {}", faces(rules.suits.cards(cards & !view.bits())));
    }
    let combo = Combo::of(rules, cards).map_err(|reason| Refusal(reason.into()))?;
    match last {
        None if view.may_open_with(&combo) => Ok(Some(combo)),
        None if rules.open_alone => refuse!("the deal opens with {} alone", faces(view.opening_card())),
        None => refuse!("the opening play must hold {}", faces(view.opening_card())),
        Some(last) if combo.beats(rules, last) => Ok(Some(combo)),
        Some(last) if combo.kind.size() != last.kind.size() && !last.kind.is_bomb(rules) => {
            refuse!(
                "{} cannot answer {}: that takes {}",
                combo.named(rules),
                last.named(rules),
                count(last.kind.size(), "card")
            )
        }
        Some(last) if combo.kind > last.kind => {
            let kind = last.kind.name();
            refuse!("at this table only a {kind} answers a {kind}")
        }
        Some(last) if combo.name(rules) == last.name(rules) => {
            refuse!("{} does not beat the other: its suit is lower", combo.named(rules))
        }
        Some(last) => refuse!("{} does not beat {}", combo.named(rules), last.named(rules)),
    }
}

impl Notation<Self> for BigTwo {
    fn spell(rules: &Rules, choice: Move) -> String {
        moves::spelled(rules, choice).to_string()
    }

    /// Also takes the name of a play, such as "a pair of nines", where only one legal play has it.
    fn read(view: &View<'_>, text: &str) -> Result<Move, Refusal> {
        let unreadable = match text.parse() {
            Ok(choice) => return Ok(choice),
            Err(refusal) => refusal,
        };
        let rules = view.rules();
        let mut words = move_words(text);
        words.retain(|word| word != "play");
        let mut plays = legal_plays(view);
        plays.retain(|combo| {
            [combo.name(rules), combo.named(rules)].iter().any(|name| words == move_words(name.written()))
        });
        match plays[..] {
            [] => Err(unreadable),
            [only] => Ok(Move::of(rules, Some(only))),
            [first, ..] => refuse!("the hand has more than one {}, so name the cards", first.name(rules)),
        }
    }

    fn is_meant_for(view: &View<'_>, choice: Move) -> bool {
        !(view.hand() & choice.cards()).is_empty()
    }

    fn describe(view: &<Self as Game>::View<'_>) -> impl serde::Serialize {
        view.describe()
    }

    fn cards(_: &View<'_>, choice: Move) -> CardSet {
        choice.cards()
    }

    fn label(view: &View<'_>, choice: Move) -> Text {
        let order = view.rules().suits;
        if choice == Move::Pass { "pass".into() } else { faces(order.cards(order.bits(choice.cards()))) }
    }
}
