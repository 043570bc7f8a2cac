//! Log records: one line of JSON for each game played.

mod read;

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::io::Write;

use serde::{Deserialize, Serialize};

use super::{AnyDeal, Carry, Deal, Game, Json, PerSeat, Player, Seat, SeatSet, Seating, TableCards};
use crate::cards::Card;
use crate::text::write_json;
pub use read::{Head, RecordError, read};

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
    #[serde(skip_serializing_if = "Option::is_none")]
    positions: Option<&'a [Option<u64>]>,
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
#[derive(Default)]
pub struct Heading<'a> {
    pub deal: u64,
    pub seed: Option<u64>,
    /// Whether the arena played the deal in more orders of the seats than their rotations.
    pub has_all_orders: bool,
    pub players: &'a [String],
    /// In any order. They tell which of the names are the game's own bots.
    pub seated: &'a [Seating],
    pub names: Option<&'a [String]>,
    /// It gives a review the dice that the table had. `seed` would make the record an arena's, whose seats rotate.
    pub table_seed: Option<u64>,
    /// It is the same in every copy of a history's hand.
    pub hand_id: Option<&'a str>,
    /// The seats as the arena was given them, where its deals take their orders in turn or each plays alone.
    pub lineup: Option<&'a [String]>,
    pub engines: Option<&'a EngineNotes>,
    /// By seat, how many a bot that searches has expanded.
    pub positions: &'a [Option<u64>],
}

/// The engines that had seats in a run of the arena.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct EngineNotes {
    /// By name, a fingerprint of each command. The command itself could hold a secret, and logs are passed round.
    pub commands: BTreeMap<String, String>,
    /// Whether no process saw a deal twice.
    pub isolated: bool,
}

/// In a log, a name of any other player means an engine unless `built_in` lists it.
const NEVER_LISTED: [&str; 5] = ["random", "greedy", "bfs", "branch-and-bound", crate::expert::NAME];

fn is_listed(player: &Player) -> bool {
    *player == Player::Guest || matches!(player, Player::Bot { name, .. } if !NEVER_LISTED.contains(name))
}

pub fn built_in(seats: &[Seating]) -> BTreeSet<String> {
    seats.iter().map(|seat| &seat.player).filter(|player| is_listed(player)).map(Player::to_string).collect()
}

/// With its line end.
pub fn line(heading: &Heading<'_>, deal: &dyn AnyDeal) -> io::Result<String> {
    let mut line = Vec::new();
    deal.write_record(&mut line, heading)?;
    String::from_utf8(line).map_err(io::Error::other)
}

/// `rules` are the deal's, which the arena turns into JSON only once.
pub fn write<G: Game>(out: &mut Vec<u8>, heading: &Heading<'_>, rules: &Json, deal: &Deal<G>) -> io::Result<()> {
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
        lineup: heading.lineup,
        engines: heading.engines,
        hand_id: heading.hand_id,
        built_in: built_in(heading.seated),
        names: heading.names,
        table_seed: heading.table_seed,
        rules,
        dealer: deal.standing.dealer,
        carry: deal.standing.carry.to_json(),
        hands: (G::INFO.row != Some(TableCards::Layout)).then(|| Seat::all(deal.cards.seats()).map(hand).collect()),
        board: row(TableCards::Board),
        layout: row(TableCards::Layout),
        moves: deal
            .played()
            .iter()
            .map(|played| WrittenMove { seat: played.seat, text: G::spell(&deal.rules, played.choice) })
            .collect(),
        scores: outcome.map(|outcome| outcome.scores),
        winners: outcome.map(|outcome| outcome.winners),
        positions: heading.positions.iter().any(Option::is_some).then_some(heading.positions),
    };
    write_json(&mut *out, &record)?;
    out.write_all(b"\n")
}
