//! Reasons for a bid. The figures are from the expert's own play-outs.

use crate::bids::worth;
use crate::bots::count::{halves_of, halves_text, tricks_text};
use crate::bots::expert::Forecast;
use crate::words::bid_text;
use crate::{Move, View};
use engine::cards::{Card, CardSet};
use engine::text::{Text, count};
use engine::{Contrast, text};

/// What is rarer than this, in percent, is not worth a sentence.
const RARE: usize = 10;

#[derive(Clone, Copy, Debug)]
pub enum Fact {
    /// The hand's tricks, and the kind of game, after the better bid. `counted` are the cards that a player counts.
    Worth { bid: i64, forecast: Forecast, counted: CardSet },
    /// What the other number would bring.
    OtherNumber { bid: i64, forecast: Forecast },
    /// Each card with the length of its suit, and how often the better is the top bid.
    OtherSuit { suits: [(Card, usize); 2], percent: usize },
    /// No card bids what the hand is worth.
    NoSuchCard { tricks: usize },
    /// The tricks in each kind of game.
    EitherGame(Forecast),
    /// The better call and then the other, each with the bid that it makes and the seat's half tricks after it.
    UpOrDown([(Move, i64, usize); 2]),
}

pub fn facts(view: &View<'_>, Contrast { better, worse }: Contrast<Move>) -> Vec<Fact> {
    let (hand, forecast) = (view.hand(), Forecast::of(view, better));
    let (Move::Bid(card), Move::Bid(rival)) = (better, worse) else {
        let Some(contract) = view.contract() else { return Vec::new() };
        let bid = |call| contract.shifted(call == Move::Up).bids[view.seat().index()];
        let other = Forecast::of(view, worse).halves();
        return vec![Fact::UpOrDown([(better, bid(better), forecast.halves()), (worse, bid(worse), other)])];
    };
    let counted = hand.iter().filter(|&card| halves_of(card, hand) > 0).collect();
    let mut facts = vec![Fact::Worth { bid: worth(card), forecast, counted }];
    let suits = [card, rival].map(|card| (card, hand.in_suit(card.suit()).len()));
    // Long trumps are a help only in a high game.
    let is_better_suit = if forecast.is_likely_high() { suits[0].1 > suits[1].1 } else { suits[0].1 < suits[1].1 };
    if worth(rival) != worth(card) {
        facts.push(Fact::OtherNumber { bid: worth(rival), forecast: Forecast::of(view, worse) });
    } else if forecast.percent_as_top_bid() >= RARE && is_better_suit {
        facts.push(Fact::OtherSuit { suits, percent: forecast.percent_as_top_bid() });
    }
    let is_near = |card| (2 * worth(card)).abs_diff(forecast.halves() as i64) <= 1;
    if !hand.iter().any(is_near) {
        facts.push(Fact::NoSuchCard { tricks: forecast.halves() });
    } else if forecast.percent_of(!forecast.is_likely_high()) >= RARE
        && forecast.halves_in(true) != forecast.halves_in(false)
    {
        facts.push(Fact::EitherGame(forecast));
    }
    facts
}

/// `the game is high 60% of the time`.
fn likely_game(forecast: &Forecast) -> Text {
    let is_high = forecast.is_likely_high();
    match forecast.percent_of(is_high) {
        ..=50 => "a high game is as likely as a low one".into(),
        percent => text!("the game is {} {percent}% of the time", if is_high { "high" } else { "low" }),
    }
}

impl Fact {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Worth { forecast, .. } if forecast.is_likely_high() => "high-game",
            Self::Worth { .. } => "low-game",
            Self::OtherNumber { .. } => "other-number",
            Self::OtherSuit { .. } => "other-suit",
            Self::NoSuchCard { .. } => "no-such-card",
            Self::EitherGame(_) => "either-game",
            Self::UpOrDown([(Move::Up, ..), _]) => "up",
            Self::UpOrDown(_) => "down",
        }
    }

    pub fn cards(&self) -> CardSet {
        if let Self::Worth { counted, .. } = self { *counted } else { CardSet::EMPTY }
    }

    pub fn text(&self) -> Text {
        match *self {
            Self::Worth { bid, forecast, .. } => {
                let (tricks, game) = (tricks_text(forecast.halves()), likely_game(&forecast));
                text!("Your hand is worth about {tricks}. With a bid of {bid}, {game}.")
            }
            Self::OtherNumber { bid, forecast } => {
                let (tricks, game) = (halves_text(forecast.halves()), likely_game(&forecast));
                text!("With a bid of {bid}, {game}, and you take about {tricks}.")
            }
            Self::OtherSuit { suits: [(card, held), (rival, others)], percent } if held > others => {
                let held = count(held, "trump");
                text!(
                    "It is the top bid {percent}% of the time. {card} then gives you {held}, and {rival} only {others}."
                )
            }
            Self::OtherSuit { suits: [_, (rival, others)], .. } => {
                text!("As the top bid, {rival} would give you {others} trumps, which are hard to lose in a low game.")
            }
            Self::NoSuchCard { tricks } if tricks % 2 == 0 => text!("No card of yours bids {}.", tricks / 2),
            Self::NoSuchCard { tricks } => text!("No card of yours bids {} or {}.", tricks / 2, tricks / 2 + 1),
            Self::EitherGame(forecast) => text!(
                "You take about {} in a high game, and {} in a low one.",
                halves_text(forecast.halves_in(true)),
                halves_text(forecast.halves_in(false))
            ),
            Self::UpOrDown([(call, bid, halves), (other, other_bid, other_halves)]) => text!(
                "After {call} you take about {} on a bid of {}. After {other}, about {} on a bid of {}.",
                halves_text(halves),
                bid_text(bid),
                halves_text(other_halves),
                bid_text(other_bid)
            ),
        }
    }
}
