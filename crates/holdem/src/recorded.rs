//! What a real hand has that the rules of a table cannot give, and how a log record holds it.

use serde::Deserialize;

use super::betting::{Betting, Setup};
use super::ending::Ending;
use super::{Chips, Move};
use engine::{Json, PerSeat, Refusal, Seat, SeatSet, Unit, object, refuse};

/// The most that a history may put on one seat, in its unit.
pub const MOST_RECORDED: Chips = 100_000_000_000_000;
/// Stands in for a stack that is not known.
pub const DEEP_STACK: Chips = 100 * MOST_RECORDED;

#[derive(Clone, Debug, PartialEq)]
pub struct Recorded {
    pub setup: Setup,
    pub unit: Unit,
    /// They play with a stand-in that no bet comes near. The tracker needs only what a stack loses.
    pub unknown_stacks: SeatSet,
    /// Blinds that a new player posted out of turn.
    pub posts: SeatSet,
    pub ending: Ending,
}

/// A record that was exported from a history. Those of version 1.0 lack the optional fields.
#[derive(Deserialize)]
struct Exported {
    unit: f64,
    dealer: usize,
    stacks: Vec<Option<Chips>>,
    antes: Vec<Chips>,
    blinds: Vec<Chips>,
    rules: ExportedRules,
    moves: Vec<ExportedMove>,
    scores: Option<Vec<i64>>,
    last_blind: Option<usize>,
    least_bet: Option<Chips>,
    dead_antes: Option<bool>,
    #[serde(default)]
    starts_on_flop: bool,
    #[serde(default)]
    posts: Vec<usize>,
    mucks: Option<Vec<Option<u8>>>,
}

#[derive(Deserialize)]
struct ExportedRules {
    min_raise: bool,
}

#[derive(Deserialize)]
struct ExportedMove {
    seat: usize,
    #[serde(rename = "move")]
    text: String,
}

impl Recorded {
    /// The fields that it adds to a log record, besides the stacks.
    pub fn to_json(&self) -> Json {
        let setup = &self.setup;
        object! {
            "unit": self.unit.worth(),
            "antes": setup.antes,
            "blinds": setup.blinds,
            "last_blind": setup.last_blind,
            "least_bet": setup.least_bet,
            "dead_antes": setup.dead_antes,
            "starts_on_flop": setup.starts_on_flop,
            "posts": self.posts,
            "mucks": self.ending.mucks,
        }
    }

    pub fn from_json(record: &Json, seats: usize) -> Result<Self, Refusal> {
        let exported = Exported::deserialize(record).map_err(|cause| Refusal(cause.to_string().into()))?;
        let Some(unit) = Unit::with_worth(exported.unit) else { refuse!("unit must be 1, 0.1, 0.01 or the like") };
        let setup = exported.setup(seats)?;
        let mut ending = Ending::new(seats);
        if let Some(mucks) = &exported.mucks {
            ending.mucks = for_each_seat("mucks", mucks, seats)?;
        }
        if let Some(scores) = &exported.scores
            && let Some(betting) = exported.last_betting(&setup)
        {
            let scores = for_each_seat("scores", scores, seats)?;
            ending.rank_by_gains(&setup, &betting, PerSeat::from_fn(seats, |seat| Some(scores[seat] as f64)));
        }
        Ok(Self {
            setup,
            unit,
            unknown_stacks: Seat::all(seats).filter(|seat| exported.stacks[seat.index()].is_none()).collect(),
            posts: exported.posts.iter().map(|&index| seat_at("posts", index, seats)).collect::<Result<_, _>>()?,
            ending,
        })
    }
}

impl Exported {
    fn setup(&self, seats: usize) -> Result<Setup, Refusal> {
        let mut amounts = self.stacks.iter().flatten().chain(&self.antes).chain(&self.blinds).chain(&self.least_bet);
        if amounts.any(|&chips| chips > MOST_RECORDED) || self.stacks.contains(&Some(0)) {
            refuse!("an amount is too large, or a stack is empty");
        }
        let stacks: Vec<Chips> = self.stacks.iter().map(|stack| stack.unwrap_or(DEEP_STACK)).collect();
        let dealer = seat_at("dealer", self.dealer, seats)?;
        let last_blind = match (self.last_blind, self.moves.first()) {
            (Some(index), _) => seat_at("last_blind", index, seats)?,
            (None, Some(first)) => Seat::new((seat_at("moves", first.seat, seats)?.index() + seats - 1) % seats),
            (None, None) => dealer,
        };
        Ok(Setup {
            stacks: for_each_seat("stacks", &stacks, seats)?,
            antes: for_each_seat("antes", &self.antes, seats)?,
            blinds: for_each_seat("blinds", &self.blinds, seats)?,
            dealer,
            last_blind,
            // With no least bet on record, one chip allows every bet that was made.
            least_bet: self.least_bet.unwrap_or(1).max(1),
            // As in PHH, antes are dead unless it is said otherwise.
            dead_antes: self.dead_antes.unwrap_or(true),
            min_raise: self.rules.min_raise,
            free_folds: true,
            starts_on_flop: self.starts_on_flop,
        })
    }

    /// `None` if a move is not legal, which the reader of the record reports with its place.
    fn last_betting(&self, setup: &Setup) -> Option<Betting> {
        let mut betting = Betting::new(setup);
        for played in &self.moves {
            let choice: Move = played.text.parse().ok()?;
            betting.judge(choice).ok()?;
            betting.act(choice);
            betting.deal();
        }
        Some(betting)
    }
}

fn for_each_seat<T: Copy + Default>(field: &str, values: &[T], seats: usize) -> Result<PerSeat<T>, Refusal> {
    if values.len() != seats {
        refuse!("{field} must have a value for each of the {seats} seats");
    }
    Ok(PerSeat::from_fn(seats, |seat| values[seat.index()]))
}

fn seat_at(field: &str, index: usize, seats: usize) -> Result<Seat, Refusal> {
    if index >= seats {
        refuse!("{field} has {index}, and the seats count from 0 to {}", seats - 1);
    }
    Ok(Seat::new(index))
}
