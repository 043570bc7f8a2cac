//! Log records: one line of JSON for each game played.

mod read;

use std::{
    collections::BTreeSet,
    io::{self, Write},
};

pub use read::{Head, read};

use serde::Serialize;

use super::{Carry, Deal, Game, Json, Notation, PerSeat, Player, Seat, SeatSet, Seating, TableCards};
use crate::cards::Card;

const UNKNOWN_CARD: &str = "??";

#[derive(Serialize)]
struct Written<'a> {
    game: &'a str,
    deal: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    all_orders: bool,
    seats: &'a [String],
    /// The seats' bots whose names could also be an engine's.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    built_in: BTreeSet<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<&'a [String]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    table_seed: Option<u64>,
    rules: &'a Json,
    dealer: Seat,
    #[serde(flatten)]
    carry: Json,
    #[serde(skip_serializing_if = "Option::is_none")]
    hands: Option<Vec<Vec<Slot>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Vec<Slot>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    layout: Option<Vec<Slot>>,
    moves: Vec<WrittenMove>,
    scores: Option<PerSeat<i64>>,
    winners: Option<SeatSet>,
}

#[derive(Serialize)]
struct WrittenMove {
    seat: Seat,
    #[serde(rename = "move")]
    text: String,
}

/// A card of a hand, which a hand history may never have shown.
#[derive(Serialize)]
#[serde(untagged)]
enum Slot {
    Known(Card),
    Unknown(&'static str),
}

/// What a record says besides the deal itself.
pub struct Heading<'a> {
    pub deal: u64,
    pub seed: Option<u64>,
    /// Whether the arena played more orders of the seats than their rotations.
    pub has_all_orders: bool,
    pub players: &'a [String],
    /// In any order. They tell which of the names are the game's own bots.
    pub seated: &'a [Seating],
    pub rules: &'a Json,
}

/// What a record that is exported from a table or a hand history adds.
#[derive(Default)]
pub struct Origin<'a> {
    pub names: Option<&'a [String]>,
    /// It gives a review the dice that the table had. `seed` would make the record an arena's, whose seats rotate.
    pub table_seed: Option<u64>,
}

pub fn write<G: Game>(out: &mut impl Write, heading: &Heading<'_>, deal: &Deal<G>) -> io::Result<()> {
    export(out, heading, &Origin::default(), deal)
}

pub fn export<G: Game>(
    out: &mut impl Write,
    heading: &Heading<'_>,
    origin: &Origin<'_>,
    deal: &Deal<G>,
) -> io::Result<()> {
    let slots = |slots: &[Option<Card>]| {
        slots.iter().map(|slot| slot.map_or(Slot::Unknown(UNKNOWN_CARD), Slot::Known)).collect()
    };
    let hand = |seat| slots(deal.cards.hand_slots(seat));
    // Cards that a hand history never dealt are left off the end.
    let dealt = deal.cards.row().iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    let row = |kind| (G::INFO.row == Some(kind)).then(|| slots(&deal.cards.row()[..dealt]));
    let outcome = deal.outcome();
    let seated = heading.seated.iter().map(|seat| &seat.player);
    let record = Written {
        game: G::INFO.key,
        deal: heading.deal,
        seed: heading.seed,
        all_orders: heading.has_all_orders,
        seats: heading.players,
        built_in: seated.filter(|player| player.yields_its_name()).map(Player::to_string).collect(),
        names: origin.names,
        table_seed: origin.table_seed,
        rules: heading.rules,
        dealer: deal.standing.dealer,
        carry: deal.standing.carry.to_json(),
        hands: (G::INFO.row != Some(TableCards::Layout)).then(|| Seat::all(deal.cards.seats()).map(hand).collect()),
        board: row(TableCards::Board),
        layout: row(TableCards::Layout),
        moves: deal
            .moves()
            .iter()
            .map(|played| WrittenMove { seat: played.seat, text: G::Notation::spell(&deal.rules, played.choice) })
            .collect(),
        scores: outcome.map(|outcome| outcome.scores),
        winners: outcome.map(|outcome| outcome.winners),
    };
    serde_json::to_writer(&mut *out, &record)?;
    out.write_all(b"\n")
}
