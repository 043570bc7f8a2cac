use engine::cards::{Card, CardSet};
use engine::text::Text;
use engine::{Reason, Seat};

/// Why `card` is better laid, or closed, than `rival`.
#[derive(Clone, Copy, Debug)]
pub struct Fact {
    pub card: Card,
    pub rival: Card,
    pub point: Point,
}

/// A field named `against` holds the same thing for the rival.
#[derive(Clone, Copy, Debug)]
pub enum Point {
    /// The seat lacks all that is open after the card, and may hold what the rival opens.
    KeepsStuck { seat: Seat, held: usize, opened: CardSet },
    /// The card has more pips. `leader` is a seat about to go out, with the cards that it holds.
    ShedsPips { leader: Option<(Seat, usize)> },
    /// One's own cards behind it have more pips, and one is a ten or higher.
    HighCards { own: CardSet, against: CardSet },
    /// More of one's own cards are behind it.
    OwnBehind { own: CardSet, against: CardSet },
    /// A card of one's own behind it waits for more of the others' cards than any behind the rival.
    LongWait { own: Card, needed: CardSet },
    /// It opens only one's own `next` cards, if any, and the rival opens some to the others.
    OpensNothing { next: CardSet, opened: CardSet },
    /// Keeping the rival holds up more of the others' cards, or else more pips, than the card frees.
    HoldsUp { held_up: CardSet, freed: CardSet, in_pips: bool },
    /// It lies behind a card that one has closed.
    AlreadyLost { closed: Card },
    /// Closing the rival would lose these cards of one's own too, and closing the card loses none.
    StrandsOwn { stranded: CardSet },
    /// What closing each loses of one's own, itself included.
    Cheapest { lost: CardSet, against: CardSet, in_pips: bool },
    /// Closing it loses the others more cards, or else more pips.
    ShutsOut { others: CardSet, against: CardSet, in_pips: bool },
    /// More of the others' cards must be down before it could be laid.
    FarOff { needed: CardSet, against: usize },
    /// Nothing else tells the two apart, and each has so many cards behind it.
    Alike { own: usize, others: usize },
}

impl Reason for Fact {
    fn kind(&self) -> &'static str {
        match self.point {
            Point::KeepsStuck { .. } => "keeps-stuck",
            Point::ShedsPips { .. } => "sheds-pips",
            Point::HighCards { .. } => "high-cards",
            Point::OwnBehind { .. } => "own-behind",
            Point::LongWait { .. } => "long-wait",
            Point::OpensNothing { .. } => "opens-nothing",
            Point::HoldsUp { .. } => "holds-up",
            Point::AlreadyLost { .. } => "already-lost",
            Point::StrandsOwn { .. } => "strands-own",
            Point::Cheapest { .. } => "cheapest",
            Point::ShutsOut { .. } => "shuts-out",
            Point::FarOff { .. } => "far-off",
            Point::Alike { .. } => "alike",
        }
    }

    fn cards(&self) -> CardSet {
        let besides = match self.point {
            Point::ShedsPips { .. }
            | Point::ShutsOut { .. }
            | Point::FarOff { .. }
            | Point::HoldsUp { .. }
            | Point::Alike { .. } => CardSet::EMPTY,
            Point::KeepsStuck { opened, .. } => opened,
            Point::HighCards { own, .. } | Point::OwnBehind { own, .. } => own,
            Point::LongWait { own, needed } => needed | own,
            Point::OpensNothing { next, opened } => next | opened,
            Point::AlreadyLost { closed } => closed.into(),
            Point::StrandsOwn { stranded } => stranded,
            Point::Cheapest { lost, against, .. } => lost | against,
        };
        besides | self.card | self.rival
    }

    fn text(&self, names: &[&str]) -> Text {
        super::sentences::of(self, names)
    }
}
