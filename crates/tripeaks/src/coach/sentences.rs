//! The facts, in words.

use engine::Reason;
use engine::cards::Card;
use engine::cards::CardSet;
use engine::cards::faces;
use engine::text::capitalised;
use engine::text::count;
use engine::text::list;

use super::Fact;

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

    fn text(&self, _: &[&str]) -> String {
        capitalised(&sentence(self))
    }
}

#[expect(clippy::too_many_lines, reason = "one short arm for each fact")]
fn sentence(fact: &Fact) -> String {
    match *fact {
        Fact::Clears { ref run } => format!("{} clears the peaks.", named(run)),
        Fact::Run { ref run, other, other_length } => {
            let verb = if run.len() > MOST_NAMED { "is the start of" } else { "is" };
            let rival = match other {
                None => String::new(),
                Some(other) if other_length == 1 => format!(", and nothing in sight follows {}", other.face()),
                Some(other) => format!(", and {} starts one of only {other_length}", other.face()),
            };
            format!("{} {verb} a run of {}{rival}.", faces(run.iter().copied().take(MOST_NAMED)), run.len())
        }
        Fact::Uncovers { ref run, uncovers, other, other_uncovers } => {
            let (when, from) = if run.len() == 1 { (" at once", "") } else { ("", "a run from ") };
            let rival = other.map(|other| format!(", and {from}{} {}", other.face(), only(other_uncovers)));
            let cards = if uncovers == 1 { "a card".into() } else { count(uncovers, "card") };
            format!("{} uncovers {cards}{when}{}.", named(run), rival.unwrap_or_default())
        }
        Fact::Loosens { card, alone } => {
            format!(
                "With {} gone, taking {} will uncover a card.",
                card.face(),
                list(alone.iter().map(Card::face), "or")
            )
        }
        Fact::HoldsUp { card, held, other, other_held } => {
            format!(
                "{} blocks {} above it, and {} {}.",
                card.face(),
                count(held, "card"),
                other.face(),
                only(other_held)
            )
        }
        Fact::Peak { card, points } => format!("{} clears a peak, for {} more.", card.face(), in_points(points)),
        Fact::LastChance { card } => {
            format!("It is now or never for {}: no card next to it in rank is left.", card.face())
        }
        Fact::HardToTake { card, ways, other, other_ways } => {
            let ways = match ways {
                0 => "no unseen card is".into(),
                1 => "1 unseen card is".into(),
                _ => format!("{ways} unseen cards are"),
            };
            format!(
                "{} is harder to take later: {ways} next to it, and {other_ways} next to {}.",
                card.face(),
                other.face()
            )
        }
        Fact::LikelyToGoOn { card, ways, other, other_ways } => {
            format!(
                "{} could follow {}, and {} could follow {}.",
                count(ways, "unseen card"),
                card.face(),
                only(other_ways),
                other.face()
            )
        }
        Fact::Twin { card, twin, kept } => {
            let (rank, kept_rank) = (card.rank().name(), kept.rank().name());
            format!("You have another {rank} in {}, but {} is your only {kept_rank}.", twin.face(), kept.face())
        }
        Fact::WillKeep { ref run, ways } if run.len() == 1 => {
            format!(
                "{} uncovers nothing, and may link a run later: {} could start it.",
                named(run),
                count(ways, "unseen card")
            )
        }
        Fact::WillKeep { ref run, ways } => {
            format!("{} will keep: {} could start it later.", named(run), count(ways, "unseen card"))
        }
        Fact::Link { from, kept, to } => {
            format!("{} is wanted later, to get from {} to {}.", kept.face(), from.face(), to.face())
        }
        Fact::DeadEnd { other } => {
            format!("The stock is empty, and {} leads to no new card: the deal would be lost.", other.face())
        }
        Fact::StockIsLow { stock, left } => {
            format!("The stock is down to {}, with {left} still on the peaks.", count(stock, "card"))
        }
        Fact::SavesDraw { card } => format!("{} comes off for free, and you can still draw afterwards.", card.face()),
        Fact::Streak { streak, card, points, cost } => {
            let cost = if cost > 0 { format!("cost {cost} and ") } else { String::new() };
            format!("{} scores {}. A draw would {cost}end your streak of {streak}.", card.face(), in_points(points))
        }
        Fact::LeavesFewer { card, left: 0, other, .. } => {
            format!("The peaks can be cleared after {}, but not after {}.", or_draw(card), or_draw(other))
        }
        Fact::LeavesFewer { card, left, other, other_left } => {
            format!(
                "At best {} leaves {} on the peaks, and {} leaves {other_left}.",
                or_draw(card),
                count(left, "card"),
                or_draw(other)
            )
        }
        Fact::FewerDraws { card, draws, other, other_draws } => {
            format!(
                "Starting with {} clears as many cards as {}, with {} fewer.",
                or_draw(card),
                or_draw(other),
                count(other_draws - draws, "draw")
            )
        }
    }
}

fn named(run: &[Card]) -> String {
    match run {
        [card] => card.face(),
        [first, ..] if run.len() > MOST_NAMED => format!("the run of {} from {}", run.len(), first.face()),
        _ => format!("the run {}", faces(run.iter().copied())),
    }
}

fn only(number: usize) -> String {
    if number == 0 { "none".into() } else { format!("only {number}") }
}

fn in_points(points: i32) -> String {
    count(points.unsigned_abs() as usize, "point")
}

fn or_draw(card: Option<Card>) -> String {
    card.map_or("a draw".into(), Card::face)
}
