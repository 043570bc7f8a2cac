//! The facts about cards, in words.

use super::facts::{CardFact, Grip, Holding, Shown};
use super::{singular, so_many};
use engine::cards::{Card, CardSet, faces};
use engine::text::{Text, count};
use engine::{Reason, Seat, Seating, text};

/// More cards than this are counted, and not named.
const MOST_NAMED: usize = 3;

impl Reason for CardFact {
    fn kind(&self) -> &'static str {
        match self {
            Self::SureTrick { .. } | Self::TopCard { .. } => "sure-trick",
            Self::LastTrickNeeded { .. } | Self::TheyNeedOne => "tricks-needed",
            Self::PartnerHolds { .. } => "partner-holds",
            Self::PartnerMayLose { .. } | Self::Beats { .. } | Self::HarderToBeat { .. } => "play-high",
            Self::CannotBeat { .. }
            | Self::Enough { .. }
            | Self::LowTrump { .. }
            | Self::HigherOut { .. }
            | Self::PartnerPlaysLast { .. }
            | Self::Equals { .. } => "play-low",
            Self::MayBeTrumped { .. } | Self::PartnerMayTrump { .. } | Self::ForcesTrump { .. } => "void",
            Self::DrawsTrumps { .. }
            | Self::NoTrumpsToDraw { .. }
            | Self::TrumpsHaveWork { .. }
            | Self::LessLikelyTrumped { .. } => "trumps",
            Self::PartnersSuit { .. } => "partners-suit",
            Self::TheirSuit { .. } => "their-suit",
            Self::KeepsWinner { .. }
            | Self::KeepsGuard { .. }
            | Self::Waits { .. }
            | Self::NothingToLose { .. }
            | Self::LessUse { .. } => "worth-keeping",
            Self::Sequence { .. } => "sequence",
            Self::Shortens { .. } | Self::LongSuit { .. } | Self::CanSpare { .. } => "length",
        }
    }

    fn cards(&self) -> CardSet {
        let set = |card: Option<Card>| CardSet::from_iter(card);
        let named = |cards: CardSet| if cards.len() <= MOST_NAMED { cards } else { CardSet::EMPTY };
        match *self {
            Self::SureTrick { card, other, rival } => set(rival.and_then(|rival| rival.card)) | card | other,
            Self::TopCard { card } | Self::LastTrickNeeded { card } | Self::LessLikelyTrumped { card, .. } => {
                card.into()
            }
            Self::PartnerHolds { card, .. } => set(card),
            Self::PartnerMayLose { partners, card, .. } => set(partners) | card,
            Self::Beats { card, other, rival } => set(rival.card) | card | other,
            Self::HarderToBeat { card, above, other, .. } => named(above) | card | other,
            Self::CannotBeat { other, rival, is_hopeless } => set(rival.card) | set((!is_hopeless).then_some(other)),
            Self::Enough { card, kept, .. } => set(kept) | card,
            Self::LowTrump { card, kept: other, .. }
            | Self::Equals { card, other }
            | Self::LessUse { card, kept: other, .. } => CardSet::from(card) | other,
            Self::HigherOut { kept: card, above } | Self::Waits { honour: card, above } => named(above) | card,
            Self::PartnerPlaysLast { kept } | Self::KeepsWinner { kept, .. } => kept.into(),
            Self::MayBeTrumped { other, .. } => other.into(),
            Self::DrawsTrumps { held, .. } | Self::NoTrumpsToDraw { held } | Self::TrumpsHaveWork { held, .. } => held,
            Self::KeepsGuard { honour, kept, above } => above | honour | kept,
            Self::Sequence { cards, above } => cards | above,
            Self::NothingToLose { suit }
            | Self::Shortens { suit }
            | Self::LongSuit { suit, .. }
            | Self::CanSpare { suit, .. } => suit.cards,
            Self::TheyNeedOne
            | Self::PartnerMayTrump { .. }
            | Self::ForcesTrump { .. }
            | Self::PartnersSuit { .. }
            | Self::TheirSuit { .. } => CardSet::EMPTY,
        }
    }

    fn text(&self, names: &[&str]) -> Text {
        sentence(*self, names).capitalised()
    }
}

#[expect(clippy::too_many_lines, reason = "one short arm for each fact")]
fn sentence(fact: CardFact, names: &[&str]) -> Text {
    let theirs = |rival: Shown| text!("{}'s {}", name(names, rival.seat), card_or_trump(rival.card));
    match fact {
        CardFact::SureTrick { card, other, rival: Some(rival) } => {
            text!("{card} takes the trick, and {other} cannot beat {}.", theirs(rival))
        }
        CardFact::SureTrick { card, other, rival: None } => {
            text!("{card} is sure of the trick, and {other} is not.")
        }
        CardFact::TopCard { card } => {
            text!("{card} is the top {}: only a trump can beat it.", singular(card.suit()))
        }
        CardFact::LastTrickNeeded { card } => {
            text!("One more trick wins you the deal, and {card} takes it.")
        }
        CardFact::TheyNeedOne => "They need only one more trick, so you cannot let this one go.".into(),
        CardFact::PartnerHolds { card, grip } => {
            let how = match grip {
                Grip::Sure => "has the trick won",
                Grip::Top => "holds the trick unless it is trumped",
                Grip::SoFar => "holds the trick so far",
            };
            text!("Partner's {} {how}, so spend nothing on it.", card_or_trump(card))
        }
        CardFact::PartnerMayLose { partners, seat, card } => {
            let (who, partners) = (name(names, seat), card_or_trump(partners));
            text!("{who} is still to play, and could beat partner's {partners} more easily than {card}.")
        }
        CardFact::Beats { card, other, rival } => {
            let verb = match rival.card {
                None => "may beat",
                Some(best) if best.suit() == card.suit() => "beats",
                Some(_) => "trumps",
            };
            text!("{card} {verb} {}, and {other} cannot.", theirs(rival))
        }
        CardFact::HarderToBeat { card, above, other, above_other } => {
            let suit = singular(card.suit());
            let over = match above.len() {
                0 => text!("no {suit} still out beats"),
                1 => text!("in {suit}s only {} beats", faces(above)),
                _ => text!("{} beat", named_or_counted(above, suit)),
            };
            text!("{over} {card}, but {} {other}.", so_many_beat(above_other))
        }
        CardFact::CannotBeat { rival, is_hopeless: true, .. } => {
            text!("You cannot beat {}, so play low.", theirs(rival))
        }
        CardFact::CannotBeat { other, rival, .. } => {
            text!("{other} cannot beat {}, so keep it.", theirs(rival))
        }
        CardFact::Enough { card, kept: None, .. } => {
            text!("{card} is enough to take the trick.")
        }
        CardFact::Enough { card, kept: Some(kept), is_sure } => {
            let does = if is_sure { "is enough to take the trick" } else { "has as good a chance of the trick" };
            text!("{card} {does}, and keeps {kept} for later.")
        }
        CardFact::LowTrump { card, kept, led } => {
            text!("Any trump beats a {}, so use {card} and keep {kept}.", singular(led))
        }
        CardFact::HigherOut { kept, above } => {
            text!("{kept} could be wasted: {}.", still_out(above, singular(kept.suit())))
        }
        CardFact::PartnerPlaysLast { kept } => {
            text!("Partner plays last and may take the trick, so you can keep {kept}.")
        }
        CardFact::Equals { card, other } => {
            text!("{card} does all that {other} would: nobody else has a card between them.")
        }
        CardFact::MayBeTrumped { seat, suit, other } => {
            let verb = if other.suit() == suit { "trump" } else { "trump over" };
            text!("{} has no {}, and may {verb} {other}.", name(names, seat), suit.name())
        }
        CardFact::PartnerMayTrump { suit } => text!("Partner has no {}, and may be able to trump.", suit.name()),
        CardFact::ForcesTrump { seat, suit } => {
            text!("{} has no {}, and must spend a trump to take this trick.", name(names, seat), suit.name())
        }
        CardFact::TheirSuit { seat, is_trumps: true, .. } => {
            text!("{} chose these trumps, and leading one does their work for them.", name(names, seat))
        }
        CardFact::TheirSuit { seat, suit, .. } => {
            text!("{} bid {}, so leading one plays into their suit.", name(names, seat), suit.name())
        }
        CardFact::PartnersSuit { suit, was_bid: true } => {
            text!("Partner bid {}: lead to that strength.", suit.name())
        }
        CardFact::PartnersSuit { suit, .. } => {
            text!("Partner's first lead was a {}: return the suit.", singular(suit))
        }
        CardFact::DrawsTrumps { held, out } => {
            text!(
                "You hold {}, with {out} still out: leading one draws any that they have.",
                count(held.len(), "trump")
            )
        }
        CardFact::NoTrumpsToDraw { .. } => {
            "They have no trumps left to draw, so keep yours to win the lead back.".into()
        }
        CardFact::TrumpsHaveWork { short, .. } => {
            text!("You have {}, so keep your trumps to take that suit.", so_many(short.len(), short.suit))
        }
        CardFact::LessLikelyTrumped { card, out, other, other_out } => {
            let (ours, others) = (so_many(out, card.suit()), so_many(other_out, other));
            text!("With {ours} still out, to {others}, {card} is less likely to be trumped.")
        }
        CardFact::KeepsWinner { kept, is_trump: true } => {
            text!("{kept} is the top trump, and will take a trick whenever you play it.")
        }
        CardFact::KeepsWinner { kept, .. } => {
            text!("{kept} is the top {}, and worth keeping for a later trick.", singular(kept.suit()))
        }
        CardFact::KeepsGuard { honour, kept, above } => {
            text!("Keep {kept} to guard {honour}: {}.", still_out(above, ""))
        }
        CardFact::Waits { honour, above } => {
            text!("Let others lead {} to your {honour}: {}.", honour.suit().name(), still_out(above, ""))
        }
        CardFact::NothingToLose { suit } => {
            text!("You have no high card in {}, so little to lose there.", suit.suit.name())
        }
        CardFact::LessUse { card, above, kept, above_kept } => {
            let others = if above_kept == 0 { "none".into() } else { text!("only {above_kept}") };
            let higher = count(above, &["higher", singular(card.suit())].join(" "));
            text!("{card} has {higher} still out, and {kept} has {others}.")
        }
        CardFact::Sequence { cards, above } => sequence(cards, above),
        CardFact::Shortens { suit } => shortens(suit),
        CardFact::LongSuit { suit, is_led } => {
            let advice = if is_led { "Lead from" } else { "Keep" };
            text!("{advice} your {}: the small ones win once the others run out.", so_many(suit.len(), suit.suit))
        }
        CardFact::CanSpare { suit, other } => {
            let (long, short) = (so_many(suit.len(), suit.suit), so_many(other.len(), other.suit));
            text!("With {long} and only {short}, a {} is easier to spare.", singular(suit.suit))
        }
    }
}

fn sequence(cards: CardSet, above: CardSet) -> Text {
    let needed = faces(cards.iter().rev().take(above.len().max(1) + 1));
    match above.len() {
        0 => text!("With {needed} you still hold the top of the suit after this trick."),
        _ => text!("With {needed} you can drive out {}, and have the top card left.", named_or_counted(above, "")),
    }
}

fn shortens(suit: Holding) -> Text {
    match suit.cards.single() {
        Some(card) => text!("{card} is your last {}, so after it you can trump them.", singular(suit.suit)),
        None => text!("You have only {}, and can trump them once they are gone.", so_many(suit.len(), suit.suit)),
    }
}

/// Where a bot's move is reviewed, the reader may be one of its opponents.
fn name<'a>(names: &[&'a str], seat: Seat) -> &'a str {
    names.get(seat.index()).copied().filter(|&name| name != Seating::YOU).unwrap_or("an opponent")
}

fn card_or_trump(card: Option<Card>) -> Text {
    card.map_or("trump".into(), Card::face)
}

fn named_or_counted(cards: CardSet, noun: &str) -> Text {
    if cards.len() <= MOST_NAMED {
        Text::list(cards.iter().rev().map(Card::face), "and")
    } else {
        count(cards.len(), noun).into()
    }
}

fn still_out(above: CardSet, suit: &str) -> Text {
    let verb = if above.len() == 1 { "is" } else { "are" };
    text!("{} {verb} still out", named_or_counted(above, &["higher", suit].join(" ")))
}

fn so_many_beat(cards: usize) -> String {
    if cards == 1 { "one card beats".into() } else { format!("{cards} cards beat") }
}
