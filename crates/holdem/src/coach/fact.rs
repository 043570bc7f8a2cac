//! What the coach can say. A `share` is that of [`Odds`](super::Odds), and `needs` is a share or a rate of folds at
//! which a move breaks even.

use super::odds::Percent;
use super::spot::Draw;
use crate::{Chips, Street};
use engine::cards::{Card, CardSet};
use engine::text::Text;
use engine::{Reason, Seat, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    pub chips: Chips,
    pub unit: Unit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    GoodPrice {
        needs: Percent,
        share: Percent,
    },
    BadPrice {
        needs: Percent,
        share: Percent,
    },
    /// Against a raise.
    NotEvenACall {
        needs: Percent,
        share: Percent,
    },
    JustACall {
        needs: Percent,
        share: Percent,
    },
    ClosePrice {
        needs: Percent,
        share: Percent,
    },

    Outs(Draw),
    /// The draw backs up a wager.
    OutsIfCalled(Draw),
    FewOuts {
        draw: Draw,
        needs: Percent,
    },
    /// No pair that the board does not have, and no draw.
    NoOuts {
        hand: CardSet,
    },

    ActsLast,
    ActsBefore {
        other: Seat,
    },
    /// `better` is the chance that one of them has a better starting hand.
    ManyBehind {
        seats: usize,
        better: Percent,
    },
    FewBehind {
        seats: usize,
    },
    /// They have yet to answer the bet, and the share leaves them out.
    MayCallToo {
        seats: usize,
    },
    /// The last to raise on the street before.
    RaiserBehind {
        other: Seat,
    },

    /// `left` is the most that the seat can still lose.
    ShortStack {
        left: Amount,
        pot: Amount,
    },
    FewBlinds {
        blinds: Chips,
    },
    /// `left` is what can be bet after the call.
    MoreToWin {
        left: Amount,
        call: Amount,
    },
    MoreToPay {
        left: Amount,
    },

    /// `ahead` is the part of the seat's range that beats the hand as the cards lie.
    StrongLine {
        other: Seat,
        wagers: usize,
        ahead: Percent,
    },
    WeakLine {
        other: Seat,
        checks: usize,
        ahead: Percent,
    },

    Value {
        cards: CardSet,
        share: Percent,
        rivals: usize,
    },
    TooWeak {
        cards: CardSet,
        share: Percent,
    },
    Nuts {
        cards: CardSet,
        is_final: bool,
    },
    /// A strong hand that lets the others bet.
    Trap {
        cards: CardSet,
        share: Percent,
        is_call: bool,
    },

    /// `missed` is the chance that no opponent has a pair of its own or better.
    GoodBluff {
        needs: Percent,
        missed: Percent,
    },
    BadBluff {
        needs: Percent,
        missed: Percent,
    },
    /// A wager can win without a showdown.
    Steal {
        risk: Amount,
        pot: Amount,
        needs: Percent,
    },
    /// A wager with a hand that has its chances if it is called.
    TwoWays {
        pot: Amount,
        share: Percent,
    },
    DearSteal {
        risk: Amount,
        pot: Amount,
        needs: Percent,
    },
    NobodyFolds {
        other: Seat,
    },
    Blocker {
        ace: Card,
    },

    /// `top` is the part of all starting hands that rank higher.
    GoodStart {
        hand: CardSet,
        top: Percent,
    },
    PoorStart {
        hand: CardSet,
        top: Percent,
    },
    /// Not among the few that are worth raising.
    FairStart {
        hand: CardSet,
        top: Percent,
    },
    Suited {
        hand: CardSet,
    },

    FreeCard {
        street: Street,
    },
    NoFreeCard {
        cards: CardSet,
        share: Percent,
    },
    FreeCheck,

    SmallPot {
        cards: CardSet,
        share: Percent,
    },
    FreeShowdown {
        cards: CardSet,
        share: Percent,
    },
    BetterHandsStay {
        other: Seat,
        ahead: Percent,
    },

    /// Each pair is for the better size and the worse. `asks` is the share that a caller needs.
    CheaperBluff {
        totals: [Amount; 2],
        needs: [Percent; 2],
    },
    EasierCall {
        totals: [Amount; 2],
        share: Percent,
    },
    HarderCall {
        totals: [Amount; 2],
        asks: [Percent; 2],
    },
    BiggerPot {
        share: Percent,
        extra: Amount,
    },
    Overbet {
        risk: Amount,
        pot: Amount,
    },
    SameSize {
        most: Amount,
    },
}

impl Reason for Fact {
    fn kind(&self) -> &'static str {
        match self {
            Self::GoodPrice { .. }
            | Self::BadPrice { .. }
            | Self::NotEvenACall { .. }
            | Self::JustACall { .. }
            | Self::ClosePrice { .. } => "pot-odds",
            Self::Outs(_) | Self::OutsIfCalled(_) | Self::FewOuts { .. } | Self::NoOuts { .. } => "outs",
            Self::ActsLast
            | Self::ActsBefore { .. }
            | Self::ManyBehind { .. }
            | Self::FewBehind { .. }
            | Self::MayCallToo { .. }
            | Self::RaiserBehind { .. } => "position",
            Self::ShortStack { .. } | Self::FewBlinds { .. } | Self::MoreToWin { .. } | Self::MoreToPay { .. } => {
                "stack"
            }
            Self::StrongLine { .. } | Self::WeakLine { .. } => "range",
            Self::Value { .. } | Self::TooWeak { .. } => "value",
            Self::Nuts { .. } => "nuts",
            Self::Trap { .. } => "trap",
            Self::GoodBluff { .. }
            | Self::BadBluff { .. }
            | Self::Steal { .. }
            | Self::TwoWays { .. }
            | Self::DearSteal { .. }
            | Self::NobodyFolds { .. }
            | Self::Blocker { .. } => "bluff",
            Self::GoodStart { .. } | Self::PoorStart { .. } | Self::FairStart { .. } | Self::Suited { .. } => {
                "starting-hand"
            }
            Self::FreeCard { .. } | Self::NoFreeCard { .. } | Self::FreeCheck => "free-card",
            Self::SmallPot { .. } | Self::FreeShowdown { .. } | Self::BetterHandsStay { .. } => "pot-control",
            Self::CheaperBluff { .. }
            | Self::EasierCall { .. }
            | Self::HarderCall { .. }
            | Self::BiggerPot { .. }
            | Self::Overbet { .. }
            | Self::SameSize { .. } => "size",
        }
    }

    fn cards(&self) -> CardSet {
        match *self {
            Self::Outs(draw) | Self::OutsIfCalled(draw) | Self::FewOuts { draw, .. } => draw.with | draw.outs,
            Self::NoOuts { hand }
            | Self::GoodStart { hand, .. }
            | Self::PoorStart { hand, .. }
            | Self::FairStart { hand, .. }
            | Self::Suited { hand } => hand,
            Self::Nuts { cards, .. }
            | Self::Value { cards, .. }
            | Self::TooWeak { cards, .. }
            | Self::Trap { cards, .. }
            | Self::SmallPot { cards, .. }
            | Self::FreeShowdown { cards, .. }
            | Self::NoFreeCard { cards, .. } => cards,
            Self::Blocker { ace } => ace.into(),
            _ => CardSet::EMPTY,
        }
    }

    fn text(&self, names: &[&str]) -> Text {
        self.sentence(names)
    }
}
