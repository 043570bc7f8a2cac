//! Reading log records back.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::{EngineNotes, UNKNOWN_CARD, is_listed};
use crate::cards::{Card, Seed, words};
use crate::file::{CardList, DealError, DealFile, FileError, SeatFile, TableFile, dealt, play_moves};
use crate::rules::Value;
use crate::{
    CardsError, Carry, Deal, Erased, Game, Json, Match, Outcome, PerSeat, Player, Refusal, Seat, Seating, Standing,
    TableCards,
};

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("it is no log record: {0}")]
    Json(serde_json::Error),
    #[error("{}", .0.within_one_deal())]
    Table(#[from] FileError),
    #[error(transparent)]
    Carry(#[from] Refusal),
    #[error("its scores or winners are not those that its moves give")]
    Scores,
}

/// Not derived, which would make the cause a source too and print it twice.
impl From<serde_json::Error> for RecordError {
    fn from(cause: serde_json::Error) -> Self {
        Self::Json(cause)
    }
}

/// What the arena's summary needs of a record.
#[derive(Clone, Debug, Deserialize)]
pub struct Head {
    pub game: String,
    pub deal: Option<u64>,
    pub seed: Option<u64>,
    #[serde(default)]
    pub all_orders: bool,
    pub lineup: Option<Vec<String>>,
    pub seats: Vec<String>,
    #[serde(default)]
    pub built_in: BTreeSet<String>,
    pub engines: Option<EngineNotes>,
    pub hand_id: Option<String>,
    #[serde(default)]
    pub rules: Json,
    pub scores: Option<Vec<i64>>,
    pub winners: Option<Vec<usize>>,
    #[serde(default)]
    pub positions: Vec<Option<u64>>,
    /// What one point is worth. Only a record that was exported from a hand history has it.
    pub unit: Option<f64>,
}

impl Head {
    /// `None` if it lacks a score for some seat, or its winners are no seats.
    pub fn outcome(&self) -> Option<Outcome> {
        let scores = PerSeat::from_slice(self.scores.as_ref().filter(|scores| scores.len() == self.seats.len())?)?;
        let winners = self.winners.as_ref()?.iter().map(|&seat| (seat < scores.len()).then(|| Seat::new(seat)));
        Some(Outcome { scores, winners: winners.collect::<Option<_>>()? })
    }

    /// What sets its players apart from others of the same names. A log of version 1.1 says nothing of its engines.
    pub fn other_players(&self, built_in: &BTreeSet<String>, engines: Option<&EngineNotes>) -> Option<&'static str> {
        match self.engines.as_ref().zip(engines) {
            _ if self.built_in != *built_in => Some("choice between an engine and the bot of its name"),
            Some((own, other)) if own.commands != other.commands => Some("command for an engine"),
            Some((own, other)) if own.isolated != other.isolated => Some("choice of --isolate"),
            _ => None,
        }
    }

    /// A log that is older than a rule was played with the rule's default.
    pub fn add_missing_rules(&mut self, defaults: &Json) {
        for (name, value) in defaults {
            if !self.rules.contains_key(name) {
                self.rules.insert(name.clone(), value.clone());
            }
        }
    }
}

#[derive(Deserialize)]
struct Body {
    table_seed: Option<u64>,
    names: Option<Vec<String>>,
    dealer: Option<usize>,
    #[serde(default)]
    hands: Vec<CardList>,
    board: Option<CardList>,
    layout: Option<CardList>,
    moves: Vec<ReadMove>,
}

#[derive(Deserialize)]
struct ReadMove {
    #[serde(rename = "move")]
    text: String,
}

/// The record as a match of one deal, with its cursor at the end.
pub fn read<G: Game>(line: &str) -> Result<Match, RecordError> {
    let game = Erased::<G>::GAME;
    let head: Head = serde_json::from_str(line)?;
    let body: Body = serde_json::from_str(line)?;
    let whole: Json = serde_json::from_str(line)?;
    let is_built_in = |name: &String| {
        Player::read(game, name).is_ok_and(|player| !is_listed(&player) || head.built_in.contains(name))
    };
    let seat = |player: &String| SeatFile { engine: !is_built_in(player), ..SeatFile::of(player) };
    let mut file = TableFile { seats: Some(head.seats.iter().map(seat).collect()), ..TableFile::default() };
    for (name, value) in head.rules {
        file.rules.add(game, &name, Value::deserialize(value)?).map_err(FileError::from)?;
    }
    let mut seats: Vec<Seating> = file.seating(game)?;
    for (seat, name) in seats.iter_mut().zip(body.names.into_iter().flatten()) {
        seat.name = name;
    }
    let rules: G::Rules = *file.settled_rules(game, &seats)?.of();
    let mut standing = Standing::<G>::fresh(&rules, seats.len());
    standing.carry.read_json(&whole, seats.len())?;
    let is_from_history = head.unit.is_some() && G::INFO.row == Some(TableCards::Board);

    let written = DealFile {
        dealer: body.dealer,
        hands: body.hands,
        board: body.board,
        layout: body.layout,
        ..DealFile::default()
    };
    // A record with no seed gets the dice that `hint` gives a file with none.
    let seed = Seed(head.seed.or(body.table_seed).unwrap_or(0));
    let number = head.deal.unwrap_or(0);
    let deal = if is_from_history {
        as_shown(&written, rules, standing)
    } else {
        written.given(G::INFO, seats.len()).and_then(|given| dealt(&given, rules, standing, seed, 0))
    };
    let mut deal = deal.map_err(|cause| FileError::Deal { deal: 0, cause })?;
    play_moves(&mut deal, 0, &body.moves.into_iter().map(|played| played.text).collect::<Vec<_>>())?;
    let outcome = deal.outcome();
    let winners = outcome.map(|outcome| outcome.winners.iter().map(|seat| seat.index()).collect::<Vec<_>>());
    if head.scores.is_some_and(|scores| outcome.is_none_or(|outcome| *outcome.scores != scores))
        || head.winners.is_some() && head.winners != winners
    {
        return Err(RecordError::Scores);
    }
    let mut logged = Match::new(seats, seed, Box::new(deal));
    logged.title = format!("the log's deal {} (--deal {number})", u128::from(number) + 1);
    Ok(logged)
}

/// The deal of a hand history, in which a card that was never shown stays unknown.
fn as_shown<G: Game>(written: &DealFile, rules: G::Rules, mut standing: Standing<G>) -> Result<Deal<G>, DealError> {
    let only_dealer = DealFile { dealer: written.dealer, ..DealFile::default() };
    if let Some(dealer) = only_dealer.given(G::INFO, standing.seats())?.dealer {
        standing.dealer = dealer;
    }
    let mut hands = Vec::new();
    for hand in &written.hands {
        hands.push(slots(hand)?.into_iter().flatten().collect());
    }
    let mut cards = G::blank(&rules, &standing);
    cards.give(&hands, &[])?;
    if let Some(board) = &written.board {
        let board = slots(board)?;
        if board.len() > cards.row().len() {
            return Err(CardsError::RowSize { given: board.len(), size: cards.row().len() }.into());
        }
        cards.give_row(board)?;
    }
    Ok(Deal::start(rules, standing, cards))
}

fn slots(CardList(cards): &CardList) -> Result<Vec<Option<Card>>, CardsError> {
    let slot = |word: &str| if word == UNKNOWN_CARD { Ok(None) } else { Ok(Some(word.parse()?)) };
    words(cards).map(slot).collect()
}
