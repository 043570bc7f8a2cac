//! The facts, in words.

use super::Fact;
use engine::cards::{Card, CardSet, faces};
use engine::text::{Text, count};
use engine::{Reason, text};

/// Of a longer run, only the start is named.
const MOST_NAMED: usize = 6;

impl Reason for Fact {
    fn kind(&self) -> &'static str {
        match self {
            Self::Clears { .. } => "clears",
            Self::Run { .. } => "run",
            Self::Uncovers { .. } => "uncovers",
            Self::Loosens { .. } | Self::HoldsUp { .. } => "in-the-way",
            Self::Peak { .. } => "peak",
            Self::LastChance { .. } => "last-chance",
            Self::HardToTake { .. } | Self::LikelyToGoOn { .. } => "unseen-ranks",
            Self::Twin { .. } | Self::WillKeep { .. } | Self::Link { .. } => "worth-keeping",
            Self::DeadEnd { .. } | Self::StockIsLow { .. } | Self::SavesDraw { .. } => "stock",
            Self::Streak { .. } => "streak",
            Self::LeavesFewer { .. } | Self::FewerDraws { .. } => "best-line",
        }
    }

    fn cards(&self) -> CardSet {
        match *self {
            // Only the run is marked, so that it stands out.
            Self::Clears { ref run }
            | Self::Run { ref run, .. }
            | Self::Uncovers { ref run, .. }
            | Self::WillKeep { ref run, .. } => run.iter().copied().collect(),
            Self::Loosens { card, alone } => alone | card,
            Self::HoldsUp { card, other, .. }
            | Self::HardToTake { card, other, .. }
            | Self::LikelyToGoOn { card, other, .. } => CardSet::from(card) | other,
            Self::Peak { card, .. }
            | Self::LastChance { card }
            | Self::DeadEnd { other: card }
            | Self::SavesDraw { card }
            | Self::Streak { card, .. } => card.into(),
            Self::Twin { card, twin, kept } => CardSet::from(card) | twin | kept,
            Self::Link { from, kept, to } => CardSet::from(from) | kept | to,
            Self::StockIsLow { .. } => CardSet::EMPTY,
            Self::LeavesFewer { card, other, .. } | Self::FewerDraws { card, other, .. } => {
                card.into_iter().chain(other).collect()
            }
        }
    }

    fn text(&self, _: &[&str]) -> Text {
        sentence(self).capitalised()
    }
}

fn sentence(fact: &Fact) -> Text {
    match *fact {
        Fact::Clears { ref run } => text!("{} clears the peaks.", named(run)),
        Fact::Run { ref run, other, other_length } => {
            let verb = if run.len() > MOST_NAMED { "is the start of" } else { "is" };
            let rival = match other {
                None => Text::default(),
                Some(other) if other_length == 1 => {
                    text!(", and nothing in sight follows {other}")
                }
                Some(other) => {
                    text!(", and {other} starts one of only {other_length}")
                }
            };
            text!("{} {verb} a run of {}{rival}.", faces(run.iter().copied().take(MOST_NAMED)), run.len())
        }
        Fact::Uncovers { ref run, uncovers, other, other_uncovers } => {
            let (when, from) = if run.len() == 1 { (" at once", "") } else { ("", "a run from ") };
            let rival = other.map(|other| text!(", and {from}{other} {}", only(other_uncovers)));
            let cards = if uncovers == 1 { "a card".into() } else { count(uncovers, "card") };
            text!("{} uncovers {cards}{when}{}.", named(run), rival.unwrap_or_default())
        }
        Fact::Loosens { card, alone } => {
            text!("With {card} gone, taking {} will uncover a card.", Text::list(alone.iter().map(Card::face), "or"))
        }
        Fact::HoldsUp { card, held, other, other_held } => {
            text!("{card} blocks {} above it, and {other} {}.", count(held, "card"), only(other_held))
        }
        Fact::Peak { card, points } => {
            text!("{card} clears a peak, for {} more.", in_points(points))
        }
        Fact::LastChance { card } => {
            text!("It is now or never for {card}: no card next to it in rank is left.")
        }
        Fact::HardToTake { card, ways, other, other_ways } => {
            let ways = match ways {
                0 => "no unseen card is".into(),
                1 => "1 unseen card is".into(),
                _ => text!("{ways} unseen cards are"),
            };
            text!("{card} is harder to take later: {ways} next to it, and {other_ways} next to {other}.")
        }
        Fact::LikelyToGoOn { card, ways, other, other_ways } => {
            text!("{} could follow {card}, and {} could follow {other}.", count(ways, "unseen card"), only(other_ways))
        }
        Fact::Twin { card, twin, kept } => {
            let (rank, kept_rank) = (card.rank().name(), kept.rank().name());
            text!("You have another {rank} in {twin}, but {kept} is your only {kept_rank}.")
        }
        Fact::WillKeep { ref run, ways } if run.len() == 1 => {
            text!(
                "{} uncovers nothing, and may link a run later: {} could start it.",
                named(run),
                count(ways, "unseen card")
            )
        }
        Fact::WillKeep { ref run, ways } => {
            text!("{} will keep: {} could start it later.", named(run), count(ways, "unseen card"))
        }
        Fact::Link { from, kept, to } => {
            text!("{kept} is wanted later, to get from {from} to {to}.")
        }
        Fact::DeadEnd { other } => {
            text!("The stock is empty, and {other} leads to no new card: the deal would be lost.")
        }
        Fact::StockIsLow { stock, left } => {
            text!("The stock is down to {}, with {left} still on the peaks.", count(stock, "card"))
        }
        Fact::SavesDraw { card } => {
            text!("{card} comes off for free, and you can still draw afterwards.")
        }
        Fact::Streak { streak, card, points, cost } => {
            let cost = if cost > 0 { text!("cost {cost} and ") } else { Text::default() };
            text!("{card} scores {}. A draw would {cost}end your streak of {streak}.", in_points(points))
        }
        Fact::LeavesFewer { card, left: 0, other, .. } => {
            text!("The peaks can be cleared after {}, but not after {}.", or_draw(card), or_draw(other))
        }
        Fact::LeavesFewer { card, left, other, other_left } => {
            text!(
                "At best {} leaves {} on the peaks, and {} leaves {other_left}.",
                or_draw(card),
                count(left, "card"),
                or_draw(other)
            )
        }
        Fact::FewerDraws { card, draws, other, other_draws } => {
            text!(
                "Starting with {} clears as many cards as {}, with {} fewer.",
                or_draw(card),
                or_draw(other),
                count(other_draws - draws, "draw")
            )
        }
    }
}

fn named(run: &[Card]) -> Text {
    match run {
        [card] => card.face(),
        [first, ..] if run.len() > MOST_NAMED => {
            text!("the run of {} from {first}", run.len())
        }
        _ => text!("the run {}", faces(run.iter().copied())),
    }
}

fn only(number: usize) -> String {
    if number == 0 { "none".into() } else { format!("only {number}") }
}

fn in_points(points: i32) -> String {
    count(points.unsigned_abs() as usize, "point")
}

fn or_draw(card: Option<Card>) -> Text {
    card.map_or("a draw".into(), Card::face)
}
