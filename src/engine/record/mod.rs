//! Log records: one line of JSON for each game played.

mod read;

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, Write},
};

pub use read::{Head, read};

use serde::{Deserialize, Serialize};

use super::{Carry, Deal, Game, Json, Notation, PerSeat, Player, Seat, SeatSet, Seating, TableCards};
use crate::{cards::Card, text::write_json};

const UNKNOWN_CARD: &str = "??";

#[derive(Serialize)]
struct Written<'a> {
    game: &'a str,
    deal: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    all_orders: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    lineup: Option<&'a [String]>,
    seats: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    engines: Option<&'a EngineNotes>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    built_in: BTreeSet<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<&'a [String]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    table_seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hand_id: Option<&'a str>,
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
    /// Whether the arena played the deal in more orders of the seats than their rotations.
    pub has_all_orders: bool,
    pub players: &'a [String],
    /// In any order. They tell which of the names are the game's own bots.
    pub seated: &'a [Seating],
    pub rules: &'a Json,
}

/// The engines that had seats in a run of the arena.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct EngineNotes {
    /// By name, a fingerprint of each command. The command itself could hold a secret, and logs are passed round.
    pub commands: BTreeMap<String, String>,
    /// Whether no process saw a deal twice.
    pub isolated: bool,
}

/// What a record adds that comes from the arena, a table or a hand history.
#[derive(Default)]
pub struct Origin<'a> {
    pub names: Option<&'a [String]>,
    /// It gives a review the dice that the table had. `seed` would make the record an arena's, whose seats rotate.
    pub table_seed: Option<u64>,
    /// It is the same in every copy of a history's hand.
    pub hand_id: Option<&'a str>,
    /// The seats as the arena was given them, where its deals take their orders in turn.
    pub lineup: Option<&'a [String]>,
    pub engines: Option<&'a EngineNotes>,
}

/// The seats' bots whose names could also be an engine's.
pub fn built_in(seats: &[Seating]) -> BTreeSet<String> {
    seats.iter().map(|seat| &seat.player).filter(|player| player.yields_its_name()).map(Player::to_string).collect()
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
    let record = Written {
        game: G::INFO.key,
        deal: heading.deal,
        seed: heading.seed,
        all_orders: heading.has_all_orders,
        seats: heading.players,
        lineup: origin.lineup,
        engines: origin.engines,
        hand_id: origin.hand_id,
        built_in: built_in(heading.seated),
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
    write_json(&mut *out, &record)?;
    out.write_all(b"\n")
}
