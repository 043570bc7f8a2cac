//! Reading log records back.

use serde::Deserialize;

use crate::{
    cards::Seed,
    engine::{
        Carry, Game, Json, Match, Player, Refusal, Seating, Standing,
        file::{CardList, DealFile, FileError, SeatFile, TableFile, dealt, play_moves},
        rules::Value,
    },
};

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("it is no log record: {0}")]
    Json(#[from] serde_json::Error),
    #[error("{}", .0.within_one_deal())]
    Table(#[from] FileError),
    #[error(transparent)]
    Carry(#[from] Refusal),
    #[error("its scores or winners are not those that its moves give")]
    Scores,
}

/// What the arena's summary needs of a record.
#[derive(Clone, Debug, Deserialize)]
pub struct Head {
    pub game: String,
    pub deal: Option<u64>,
    pub seed: Option<u64>,
    pub seats: Vec<String>,
    #[serde(default)]
    pub rules: Json,
    pub scores: Option<Vec<i64>>,
    pub winners: Option<Vec<usize>>,
}

#[derive(Deserialize)]
struct Body {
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
pub fn read<G: Game>(line: &str) -> Result<Match<G>, RecordError> {
    let (head, body, whole): (Head, Body, Json) =
        (serde_json::from_str(line)?, serde_json::from_str(line)?, serde_json::from_str(line)?);
    let seat = |player: &String| SeatFile { engine: Player::read::<G>(player).is_err(), ..SeatFile::of(player) };
    let mut file = TableFile::<G::Rules> { seats: Some(head.seats.iter().map(seat).collect()), ..TableFile::default() };
    for (name, value) in head.rules {
        file.rules.add(&name, Value::deserialize(value)?).map_err(FileError::from)?;
    }
    let seats: Vec<Seating> = file.seating::<G>()?;
    let rules = file.settled_rules(&seats)?;
    let mut standing = Standing::<G>::fresh(&rules, seats.len());
    standing.carry.read_json(&whole, seats.len())?;

    let written = DealFile {
        dealer: body.dealer,
        hands: body.hands,
        board: body.board,
        layout: body.layout,
        ..DealFile::default()
    };
    let (seed, number) = (Seed(head.seed.unwrap_or(0)), head.deal.unwrap_or(0));
    let mut deal = written
        .given::<G>(seats.len())
        .and_then(|given| dealt(&given, rules, standing, seed, 0))
        .map_err(|cause| FileError::Deal { deal: 0, cause })?;
    play_moves(&mut deal, 0, &body.moves.into_iter().map(|played| played.text).collect::<Vec<_>>())?;
    let outcome = deal.outcome();
    let winners = outcome.map(|outcome| outcome.winners.iter().map(|seat| seat.index()).collect::<Vec<_>>());
    if head.scores.is_some_and(|scores| outcome.is_none_or(|outcome| *outcome.scores != scores))
        || head.winners.is_some() && head.winners != winners
    {
        return Err(RecordError::Scores);
    }
    let mut game = Match::new(seats, seed, deal);
    game.title = format!("the log's deal {number}");
    Ok(game)
}
