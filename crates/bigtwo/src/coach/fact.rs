use crate::combo::Kind;
use engine::cards::{Card, CardSet, Rank};
use engine::text::Text;
use engine::{Reason, Seat};

/// A play as a sentence speaks of it.
#[derive(Clone, Debug)]
pub struct Play {
    pub cards: CardSet,
    pub kind: Kind,
    /// `9♠`, `the pair of nines`.
    pub name: Text,
}

/// What unseen cards could answer a play with, from low to high.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answers {
    Cards(Vec<Card>),
    /// Of pairs, or of triples.
    Ranks(Vec<Rank>),
    /// The weakest kind of five cards among them.
    From(Kind),
}

/// `play` is the better move and `rival` the worse. A field named `against` holds the same figure for the worse.
#[derive(Clone, Debug)]
pub enum Fact {
    GoesOut {
        play: Play,
    },
    /// In the order of play. Nobody can beat any but the last.
    SureFinish {
        plays: Vec<Play>,
    },
    /// So many plays of unseen cards would take the seat out. Against a pass, `rival` is the play to beat.
    Blocks {
        seat: Seat,
        play: Play,
        ways: usize,
        rival: Play,
        against: usize,
    },
    /// A pass leaves a seat with few cards the lead, for sure if everybody else has passed.
    DeniesLead {
        seat: Seat,
        held: usize,
        is_sure: bool,
    },
    /// The hand's penalty if the seat goes out. After the worse move each card counts so many `times`.
    Penalty {
        seat: Seat,
        held: usize,
        play: Play,
        cost: i64,
        against: i64,
        times: i64,
    },
    TakesLead {
        play: Play,
    },
    /// With no `answers`, only a bomb could beat it.
    HardToBeat {
        play: Play,
        answers: Option<Answers>,
        or_bomb: bool,
    },
    /// The one play that is left, for when the lead is won.
    GoesOutNext {
        next: Play,
    },
    BreaksGroup {
        rival: Play,
        group: Play,
    },
    /// It is the better move that breaks a group, which the worse would keep.
    WorthBreaking {
        play: Play,
        group: Play,
    },
    /// The fewest plays that the rest of the hand takes. `None` is a pass.
    FewerPlays {
        play: Option<Play>,
        plays: usize,
        rival: Option<Play>,
        against: usize,
    },
    /// Low cards that the rival leaves in no group, and the five cards that one of them was part of.
    Strands {
        rival: Play,
        five: Option<Play>,
        stranded: Vec<Card>,
    },
    LooseCard {
        play: Play,
    },
    /// So many unseen cards are below the lead.
    LeadsLow {
        play: Play,
        lower: usize,
    },
    /// The worse move spends a card with so few unseen ones above it.
    SavesTopCard {
        card: Play,
        higher: usize,
    },
    SavesGroup {
        group: Play,
    },
    /// The worse move is the hand's highest card, with many unseen ones above it.
    WastesBestCard {
        card: Play,
        higher: usize,
    },
    /// The hand keeps a play of the lead's size that is hard to beat.
    WinsBack {
        play: Play,
        reserve: Play,
    },
    /// The cards in which two plays of one size differ.
    KeepsHigher {
        spent: Vec<Card>,
        kept: Vec<Card>,
    },
    /// Every other seat has passed on a lower play of its size.
    PassedBefore {
        play: Play,
    },
    ShedsMore {
        play: Play,
        rival: Play,
    },
    /// What beats the rival and not the play. Against a pass, `rival` is the play to beat.
    ShutsOut {
        play: Play,
        rival: Play,
        answers: Answers,
    },
}

impl Reason for Fact {
    fn kind(&self) -> &'static str {
        match self {
            Self::GoesOut { .. } => "goes-out",
            Self::SureFinish { .. } => "sure-finish",
            Self::Blocks { .. } => "blocks",
            Self::DeniesLead { .. } => "denies-lead",
            Self::Penalty { .. } => "penalty",
            Self::TakesLead { .. } => "takes-lead",
            Self::HardToBeat { .. } => "hard-to-beat",
            Self::GoesOutNext { .. } => "next-lead",
            Self::BreaksGroup { .. } => "breaks-group",
            Self::WorthBreaking { .. } => "worth-breaking",
            Self::FewerPlays { .. } => "fewer-plays",
            Self::Strands { .. } => "strands",
            Self::LooseCard { .. } => "loose-card",
            Self::LeadsLow { .. } => "leads-low",
            Self::SavesTopCard { .. } => "saves-top-card",
            Self::SavesGroup { .. } => "saves-group",
            Self::WastesBestCard { .. } => "wastes-best-card",
            Self::WinsBack { .. } => "wins-back",
            Self::KeepsHigher { .. } => "keeps-higher",
            Self::PassedBefore { .. } => "passed-before",
            Self::ShedsMore { .. } => "sheds-more",
            Self::ShutsOut { .. } => "shuts-out",
        }
    }

    fn cards(&self) -> CardSet {
        match self {
            Self::DeniesLead { .. } => CardSet::EMPTY,
            Self::SureFinish { plays } => plays.iter().map(|play| play.cards).collect(),
            Self::GoesOut { play }
            | Self::Penalty { play, .. }
            | Self::TakesLead { play }
            | Self::HardToBeat { play, .. }
            | Self::GoesOutNext { next: play }
            | Self::LooseCard { play }
            | Self::LeadsLow { play, .. }
            | Self::SavesTopCard { card: play, .. }
            | Self::SavesGroup { group: play }
            | Self::WastesBestCard { card: play, .. }
            | Self::PassedBefore { play } => play.cards,
            Self::Blocks { play, rival: other, .. }
            | Self::BreaksGroup { rival: play, group: other }
            | Self::WorthBreaking { play, group: other }
            | Self::WinsBack { play, reserve: other }
            | Self::ShedsMore { play, rival: other }
            | Self::ShutsOut { play, rival: other, .. } => play.cards | other.cards,
            Self::FewerPlays { play, rival, .. } => play.iter().chain(rival).map(|play| play.cards).collect(),
            Self::Strands { rival, stranded, .. } => stranded.iter().copied().collect::<CardSet>() | rival.cards,
            Self::KeepsHigher { spent, kept } => spent.iter().chain(kept).copied().collect(),
        }
    }

    fn text(&self, names: &[&str]) -> Text {
        super::sentences::of(self, names).capitalised()
    }
}
