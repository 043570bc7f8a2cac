//! The facts about calls, in words. A bid is written as "a bid of 8", since `8♥` would be read aloud as a card.

use super::facts::{CallFact, Holding};
use super::so_many;
use crate::bots::{BALANCED, SUPPORT_LENGTH, points};
use engine::Reason;
use engine::cards::CardSet;
use engine::text::{Text, capitalised, count};

impl Reason for CallFact {
    fn kind(&self) -> &'static str {
        match self {
            Self::Worth { .. } | Self::TooWeak { .. } | Self::NothingToSpare { .. } | Self::Stronger { .. } => "points",
            Self::Longer { .. } | Self::Outranks { .. } | Self::TooShort { .. } => "length",
            Self::Fit { .. } | Self::NoFit { .. } => "partners-suit",
            Self::TheirSuit { .. } | Self::ShortInTheirs { .. } | Self::LongInTheirs { .. } => "their-suit",
            Self::PartnersBid { .. } => "partners-bid",
            Self::Balanced { .. } | Self::Unbalanced { .. } | Self::NoStopper { .. } => "no-trump",
            Self::FewerTricks { .. } | Self::CheaperToDefend { .. } => "tricks-needed",
            Self::Doubled { .. } | Self::CanDefeat { .. } | Self::CanRedouble { .. } | Self::RaisesStake { .. } => {
                "double"
            }
        }
    }

    fn cards(&self) -> CardSet {
        match *self {
            Self::Worth { trumps: suit, .. }
            | Self::NothingToSpare { trumps: suit, .. }
            | Self::Longer { suit, .. }
            | Self::Stronger { suit, .. }
            | Self::TooShort { suit, .. }
            | Self::Fit { suit }
            | Self::ShortInTheirs { ours: suit, .. }
            | Self::LongInTheirs { theirs: suit }
            | Self::NoFit { partners: suit }
            | Self::Unbalanced { suit }
            | Self::NoStopper { suit }
            | Self::TooWeak { trumps: Some(suit), .. }
            | Self::CanDefeat { trumps: Some(suit), .. }
            | Self::CanRedouble { trumps: Some(suit), .. } => suit.cards,
            Self::PartnersBid { trumps: Some(suit), is_raise: false, .. } if suit.len() >= SUPPORT_LENGTH => suit.cards,
            Self::RaisesStake { winners, .. } => winners,
            _ => CardSet::EMPTY,
        }
    }

    fn text(&self, _: &[&str]) -> Text {
        capitalised(&sentence(*self)).into()
    }
}

fn sentence(fact: CallFact) -> String {
    match fact {
        CallFact::Worth { points, trumps, tricks } => {
            format!("With {}, you can compete with a bid of {tricks}.", strength(points, Some(trumps)))
        }
        CallFact::TooWeak { points, trumps: None, tricks, .. } => {
            format!("With {}, your hand is too weak for {tricks} tricks at no trump.", strength(points, None))
        }
        CallFact::TooWeak { points, trumps, tricks, is_best_suit } => {
            let opening = if is_best_suit { "Even in your best suit, " } else { "" };
            format!("{opening}{} are too little for a bid of {tricks}.", strength(points, trumps))
        }
        CallFact::NothingToSpare { points, trumps, tricks } => {
            format!("With {}, a bid of {tricks} would be a stretch.", strength(points, Some(trumps)))
        }
        CallFact::Longer { suit, other, is_longest: true } => {
            format!("{} are your longest suit: {} cards, to {}.", suit.suit.name(), suit.len(), held(other))
        }
        CallFact::Longer { suit, other, .. } => {
            format!("You have {} and {}, and the longer suit makes better trumps.", held(suit), held(other))
        }
        CallFact::Stronger { suit, other } => format!(
            "Your {} are as long as your {}, and stronger: {} to {}.",
            suit.suit.name(),
            other.suit.name(),
            count(points(suit.cards), "point"),
            points(other.cards)
        ),
        CallFact::Outranks { suit, other } => {
            format!("Your {} are as long as your {}, and harder to outbid.", suit.name(), other.name())
        }
        CallFact::TooShort { suit, shows, is_best_suit: true } => {
            format!("Your best suit is {}, and bidding it now would promise partner {shows}.", held(suit))
        }
        CallFact::TooShort { suit, shows, .. } => {
            format!("You have {}, and bidding them now would promise partner {shows}.", held(suit))
        }
        CallFact::Fit { suit } => format!("Partner has bid {}, and your {} make a fit.", suit.suit.name(), suit.len()),
        CallFact::NoFit { partners } => format!("You have {}: too few to leave partner in that suit.", held(partners)),
        CallFact::TheirSuit { suit } => {
            format!("They have bid {}, so they would hold many of your trumps.", suit.name())
        }
        CallFact::ShortInTheirs { ours, theirs } => {
            format!("With {} and {}, you want your trumps and not theirs.", held(ours), held(theirs))
        }
        CallFact::LongInTheirs { theirs } => {
            format!("You hold {} of their trumps, which suits a defence.", theirs.len())
        }
        CallFact::PartnersBid { is_raise: true, .. } => {
            "Partner holds the bid. Raising it needs more tricks, and scores no more.".into()
        }
        CallFact::PartnersBid { trumps: Some(suit), .. } if suit.len() >= SUPPORT_LENGTH => {
            format!("Partner holds the bid, and your {} fit it well.", held(suit))
        }
        CallFact::PartnersBid { tricks, .. } => {
            format!("Partner holds the bid, and taking it over would promise {tricks} tricks.")
        }
        CallFact::Balanced { points } => format!("With {points} points and no short or long suit, no trump suits you."),
        CallFact::Unbalanced { suit } => {
            format!(
                "No trump wants {} to {} cards in every suit, and you have {}.",
                BALANCED.start(),
                BALANCED.end(),
                held(suit)
            )
        }
        CallFact::NoStopper { suit } => {
            format!("They have bid {}, and at no trump you have no card to stop them.", suit.suit.name())
        }
        CallFact::FewerTricks { tricks, other } => {
            format!("A bid of {tricks} is easier to make than one of {other}, and scores as much.")
        }
        CallFact::CheaperToDefend { defence, bid } => {
            format!("To beat their bid takes {}. To make your own would take {bid}.", count(defence, "trick"))
        }
        CallFact::Doubled { is_ours: true, is_more: false, .. } => {
            "Running from their double needs just as many tricks, and they can double again.".into()
        }
        CallFact::Doubled { is_ours: true, tricks, .. } => {
            format!("Running from their double would promise {tricks} tricks, and they can double again.")
        }
        CallFact::Doubled { .. } => "Your side has doubled them, and a bid would let them off.".into(),
        CallFact::CanDefeat { points, trumps, bid } => {
            let trumps = trumps.filter(|it| it.len() > 0).map(|it| format!(" and {} of their trumps", it.len()));
            format!("They need {bid} tricks, and you hold {}{}.", count(points, "point"), trumps.unwrap_or_default())
        }
        CallFact::CanRedouble { points, trumps, bid } => {
            format!("With {}, your hand is worth far more than a bid of {bid}.", strength(points, trumps))
        }
        CallFact::RaisesStake { winners, needs } => {
            let winners = if winners.is_empty() { "no ace".into() } else { count(winners.len(), "top card") };
            format!("Doubling cuts both ways: your side needs {}, and you hold {winners}.", count(needs, "trick"))
        }
    }
}

fn held(suit: Holding) -> String {
    so_many(suit.len(), suit.suit)
}

/// `12 points and 5 hearts`.
fn strength(points: usize, trumps: Option<Holding>) -> String {
    let points = count(points, "point");
    trumps.map_or(points.clone(), |trumps| format!("{points} and {}", held(trumps)))
}
