//! Deals that another program steps through, many at once, for training. A line of JSON in, a line out.

use std::collections::HashMap;
use std::io;
use std::io::{BufRead, Read, Write};

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::games;
use crate::games::GameId;
use engine::cards::Seed;
use engine::file::{FileError, SeatFile, TableFile};
use engine::text::{UnknownName, printable, write_json};
use engine::{AnyDeal, Cancel, CardsError, Detail, Failure, Json, Mind, Played, Question, Refusal, fields, rules};

/// In bytes.
const LONGEST_LINE: u64 = 16 << 20;
const LONGEST_NAME: usize = 200;
const MOST_TABLES: usize = 100_000;

#[derive(Debug, thiserror::Error)]
enum EnvError {
    #[error("the line is longer than the limit of {} MB", LONGEST_LINE >> 20)]
    EndlessLine,
    #[error("it is no request: {}", printable(&.0.to_string().chars().take(300).collect::<String>()))]
    Json(#[from] serde_json::Error),
    #[error("table must be a number, or a name of at most {LONGEST_NAME} bytes")]
    Name,
    #[error("a request has either new, with the seats and the rules, or move alone")]
    Aim,
    #[error("there is no such table; a finished one is forgotten")]
    NoTable,
    #[error("{MOST_TABLES} tables are open, which is the limit")]
    Full,
    #[error("a seat is null, for the caller, or one of the game's bots")]
    Seat,
    #[error(transparent)]
    Game(#[from] UnknownName),
    #[error(transparent)]
    Setup(#[from] FileError),
    #[error(transparent)]
    Cards(#[from] CardsError),
    #[error(transparent)]
    Move(#[from] Refusal),
    #[error("a bot {0}")]
    Bot(#[from] Failure),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    table: Value,
    #[serde(rename = "move")]
    choice: Option<String>,
    new: Option<String>,
    seats: Option<Vec<Option<String>>>,
    seed: Option<u64>,
    deal: Option<u64>,
    preset: Option<String>,
    rules: Option<Json>,
}

/// All that is read of a request that is otherwise bad.
#[derive(Default, Deserialize)]
struct Named {
    table: Value,
}

/// A deal that another program is playing.
struct Stepping {
    deal: Box<dyn AnyDeal>,
    /// By seat. The caller's have none.
    bots: Vec<Option<Question>>,
    seed: Seed,
    number: u64,
}

impl Stepping {
    fn new(game: GameId, request: &Request) -> Result<Self, EnvError> {
        let usual =
            || (0..game.info().usual_seats).map(|seat| (seat > 0).then(|| game.opponent().to_string())).collect();
        let players: Vec<Option<String>> = request.seats.clone().unwrap_or_else(usual);
        let written = |player: &Option<String>| SeatFile::of(player.as_deref().unwrap_or("random"));
        let seats = Some(players.iter().map(written).collect());
        let mut file = TableFile { seats, preset: request.preset.clone(), ..TableFile::default() };
        for (name, value) in request.rules.iter().flatten() {
            file.rules.add(game, name, rules::Value::deserialize(value)?).map_err(FileError::from)?;
        }
        let seats = file.seating(game)?;
        if seats.iter().any(|seat| seat.player.is_person()) {
            return Err(EnvError::Seat);
        }
        let bots =
            players.iter().zip(&seats).map(|(named, seat)| named.as_ref().map(|_| Question::to(seat.player.clone())));
        let (seed, number) = (request.seed.map_or_else(Seed::fresh, Seed), request.deal.unwrap_or(0));
        let deal = game.lone_deal(&*file.settled_rules(game, &seats)?, seats.len(), seed, number)?;
        Ok(Self { deal, bots: bots.collect(), seed, number })
    }

    fn play(&mut self, text: &str) -> Result<(), EnvError> {
        Ok(self.deal.play(&self.deal.read_move(text)?)?)
    }

    /// Plays on until the caller has a choice or the deal is over, and writes that. Says whether it is over.
    fn go_on(&mut self, table: &Value, out: &mut Vec<u8>) -> Result<bool, EnvError> {
        let (deal, cancel) = (&mut self.deal, Cancel::default());
        while let Some(seat) = deal.turn() {
            let choice = match (deal.forced(), &self.bots[seat.index()]) {
                (Some(only), _) => only,
                (None, Some(question)) => {
                    let dice = self.seed.for_move(self.number, deal.moves_made());
                    deal.decide(question, Mind::new(dice, &cancel, Detail::Silent))?.choice
                }
                (None, None) => {
                    let legal: Vec<String> = deal.legal().iter().map(|choice| deal.spell(choice)).collect();
                    write_json(out, &fields! { table: table, seat: seat, view: deal.seen_by(seat)?, legal: legal })?;
                    return Ok(false);
                }
            };
            deal.repeat(&Played { seat, choice });
        }
        let (scores, winners) = deal.outcome().map(|outcome| (outcome.scores, outcome.winners)).unzip();
        write_json(out, &fields! { table: table, scores: scores, winners: winners })?;
        Ok(true)
    }
}

#[derive(Default)]
struct Tables(HashMap<Value, Stepping>);

impl Tables {
    /// A new table takes the place of one with its name.
    fn step(&mut self, text: &str, out: &mut Vec<u8>) -> Result<(), EnvError> {
        let request: Request = serde_json::from_str(text)?;
        let Request { table, seats, seed, deal, preset, rules, .. } = &request;
        if !table.is_number() && table.as_str().is_none_or(|name| name.len() > LONGEST_NAME) {
            return Err(EnvError::Name);
        }
        let has_setup = seats.is_some() || seed.is_some() || deal.is_some() || preset.is_some() || rules.is_some();
        let stepped = match (&request.new, &request.choice) {
            (Some(_), None) if self.0.len() >= MOST_TABLES && !self.0.contains_key(table) => {
                return Err(EnvError::Full);
            }
            (Some(game), None) => {
                let fresh = Stepping::new(games::named(game)?, &request)?;
                self.0.entry(table.clone()).insert_entry(fresh).into_mut()
            }
            (None, Some(choice)) if !has_setup => {
                let stepped = self.0.get_mut(table).ok_or(EnvError::NoTable)?;
                stepped.play(choice)?;
                stepped
            }
            _ => return Err(EnvError::Aim),
        };
        if stepped.go_on(table, out)? {
            self.0.remove(table);
        }
        Ok(())
    }

    fn answer(&mut self, text: &str, out: &mut Vec<u8>) -> io::Result<()> {
        match self.step(text, out) {
            Ok(()) => Ok(()),
            Err(cause) => refuse(&serde_json::from_str::<Named>(text).unwrap_or_default().table, &cause, out),
        }
    }

    fn answer_line(&mut self, line: &str, out: &mut Vec<u8>) -> io::Result<()> {
        if !line.starts_with('[') {
            return self.answer(line, out);
        }
        let requests: Vec<&RawValue> = match serde_json::from_str(line) {
            Ok(requests) => requests,
            Err(cause) => return refuse(&Value::Null, &cause.into(), out),
        };
        out.push(b'[');
        for (place, request) in requests.iter().enumerate() {
            out.extend((place > 0).then_some(b','));
            self.answer(request.get(), out)?;
        }
        out.push(b']');
        Ok(())
    }
}

fn refuse(table: &Value, cause: &EnvError, out: &mut Vec<u8>) -> io::Result<()> {
    Ok(write_json(out, &fields! { table: table, error: cause.to_string() })?)
}

/// Answers each line that is not blank, until the input ends.
pub fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let (mut tables, mut line, mut answer) = (Tables::default(), Vec::new(), Vec::new());
    while input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
        let is_endless = line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n");
        match encoding_rs::UTF_8.decode_with_bom_removal(&line).0.trim() {
            _ if is_endless => refuse(&Value::Null, &EnvError::EndlessLine, &mut answer)?,
            "" => {}
            text => tables.answer_line(text, &mut answer)?,
        }
        answer.extend((!answer.is_empty()).then_some(b'\n'));
        output.write_all(&answer)?;
        output.flush()?;
        if is_endless {
            input.skip_until(b'\n')?;
        }
        line.clear();
        answer.clear();
    }
    Ok(())
}
