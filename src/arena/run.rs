//! Playing the deals. They go in batches of chunks, which threads play in any order and which are put together in order.

use std::{
    io::{self, Write},
    ops::Range,
    sync::atomic::{AtomicU64, Ordering},
    time::{Duration, Instant},
};

use rayon::prelude::*;

use super::{
    Summary, pooled, rotations,
    totals::{DealTotals, Totals},
};
use crate::{
    cards::Seed,
    engine::{
        Agent, Cancel, CardsError, Deal, Detail, Eye, Failure, Game, Given, Json, Match, Mind, Seat, Seating, Standing,
        record::{self, Heading},
        rules::HouseRules,
        thinking_pool,
    },
};

const CHUNKS_A_THREAD: u64 = 32;
/// Chunks grow until a batch takes about this long.
const BATCH_TIME: Duration = Duration::from_millis(150);
/// A batch's records wait in memory until it ends.
const MOST_GAMES_LOGGED_AT_ONCE: u64 = 4096;

/// The deals whose number is `index` modulo `count`.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    pub index: u64,
    pub count: u64,
}

impl Shard {
    pub const WHOLE: Self = Self { index: 0, count: 1 };

    pub fn share_of(self, deals: u64) -> u64 {
        deals.saturating_sub(self.index).div_ceil(self.count)
    }
}

pub struct Run<G: Game> {
    pub rules: G::Rules,
    pub seed: Seed,
    pub seats: Vec<Seating>,
    /// One for each seat.
    pub agents: Vec<Agent<G>>,
    pub deals: u64,
    pub shard: Shard,
    /// 0 for one on each core.
    pub threads: usize,
}

/// Why a run ended early. Every deal before it is counted and logged, and none after it.
pub enum Stopped<G: Game> {
    Interrupted,
    /// The position is the one in which the player failed.
    Failed {
        deal: u64,
        player: String,
        cause: Failure,
        position: Box<Match<G>>,
    },
    Undealable {
        deal: u64,
        cause: CardsError,
    },
    System(io::Error),
}

pub struct Finish<G: Game> {
    pub summary: Summary,
    pub stopped: Option<Stopped<G>>,
}

/// One way round the table.
struct Rotation {
    /// For each seat, the seat of the run that sits there, and which of the pooled names that is.
    origins: Vec<usize>,
    bots: Vec<usize>,
    names: Vec<String>,
}

struct Chunk<G: Game> {
    totals: Totals,
    /// For each bot, the time taken and the moves timed.
    times: Vec<(Duration, u32)>,
    log: Option<Vec<u8>>,
    stopped: Option<Stopped<G>>,
}

struct DealRunner<'a, G: Game> {
    run: &'a Run<G>,
    rotations: Vec<Rotation>,
    rules_json: Json,
    bots: usize,
    is_logged: bool,
    cancel: &'a Cancel,
    /// The earliest deal known to have failed. Later ones are not worth playing.
    first_failure: AtomicU64,
}

impl<G: Game> Run<G> {
    /// `progress` is told of deals as they are finished, from any thread.
    pub fn play(&self, mut log: Option<&mut dyn Write>, cancel: &Cancel, progress: &(dyn Fn(u64) + Sync)) -> Finish<G> {
        let started = Instant::now();
        let (names, bots) = pooled(&self.seats.iter().map(|seat| seat.player.to_string()).collect::<Vec<_>>());
        let origins = rotations(&(0..bots.len()).collect::<Vec<_>>());
        let rotation = |(bots, origins): (Vec<usize>, _)| Rotation {
            names: bots.iter().map(|&bot| names[bot].clone()).collect(),
            origins,
            bots,
        };
        let runner = DealRunner {
            run: self,
            rotations: rotations(&bots).into_iter().zip(origins).map(rotation).collect(),
            rules_json: self.rules.to_json(),
            bots: names.len(),
            is_logged: log.is_some(),
            cancel,
            first_failure: AtomicU64::new(u64::MAX),
        };
        let mut whole = runner.empty_chunk();
        if let Err(fault) = runner.play_batches(&mut whole, &mut log, progress) {
            whole.stopped = Some(Stopped::System(fault));
        }

        let mut summary = Summary::new(G::INFO.key, &names, &bots, runner.rotations.len(), &whole.totals);
        summary.seed = Some(self.seed.0);
        summary.seconds = Some(started.elapsed().as_secs_f64());
        for (bot, (time, moves)) in summary.bots.iter_mut().zip(whole.times) {
            bot.ms_per_move = Some(1e3 * time.as_secs_f64() / f64::from(moves.max(1)));
        }
        Finish { summary, stopped: whole.stopped }
    }
}

impl<G: Game> DealRunner<'_, G> {
    fn empty_chunk(&self) -> Chunk<G> {
        Chunk {
            totals: Totals::new(self.bots),
            times: vec![Default::default(); self.bots],
            log: self.is_logged.then(Vec::new),
            stopped: None,
        }
    }

    fn play_batches(
        &self,
        whole: &mut Chunk<G>,
        log: &mut Option<&mut dyn Write>,
        progress: &(dyn Fn(u64) + Sync),
    ) -> io::Result<()> {
        let pool = thinking_pool(self.run.threads)?;
        let chunks = CHUNKS_A_THREAD * pool.current_num_threads() as u64;
        let largest = if self.is_logged {
            (MOST_GAMES_LOGGED_AT_ONCE / self.rotations.len() as u64 / chunks).max(1)
        } else {
            u64::MAX
        };
        let (end, mut next, mut size) = (self.run.shard.share_of(self.run.deals), 0, 1);
        while next < end {
            let began = Instant::now();
            let ranges: Vec<Range<u64>> =
                (0..chunks).map(|i| next + i * size..end.min(next + (i + 1) * size)).collect();
            let play = |range| {
                let chunk = self.play_chunk(range);
                progress(chunk.totals.deals);
                chunk
            };
            let played: Vec<Chunk<G>> = pool.install(|| ranges.into_par_iter().with_max_len(1).map(play).collect());
            for chunk in played {
                if let (Some(log), Some(records)) = (log.as_mut(), &chunk.log) {
                    log.write_all(records)?;
                }
                whole.totals.merge(&chunk.totals);
                for ((total_time, total_moves), (time, moves)) in whole.times.iter_mut().zip(chunk.times) {
                    *total_time += time;
                    *total_moves = total_moves.saturating_add(moves);
                }
                if chunk.stopped.is_some() {
                    whole.stopped = chunk.stopped;
                    return Ok(());
                }
            }
            next += chunks * size;
            if began.elapsed() < BATCH_TIME {
                size = largest.min(2 * size);
            }
        }
        Ok(())
    }

    /// Only its first deal is timed, since reading the clock costs as much as a quick bot's move.
    fn play_chunk(&self, places: Range<u64>) -> Chunk<G> {
        let (mut chunk, Shard { index, count }) = (self.empty_chunk(), self.run.shard);
        for (number, is_timed) in places.clone().map(|place| (index + place * count, place == places.start)) {
            let logged = chunk.log.as_ref().map_or(0, Vec::len);
            if let Err(stopped) = self.play_deal(number, is_timed, &mut chunk) {
                self.first_failure.fetch_min(number, Ordering::Relaxed);
                if let Some(log) = &mut chunk.log {
                    log.truncate(logged);
                }
                chunk.stopped = Some(stopped);
                break;
            }
        }
        chunk
    }

    fn play_deal(&self, number: u64, is_timed: bool, chunk: &mut Chunk<G>) -> Result<(), Stopped<G>> {
        let Run { rules, seed, seats, .. } = self.run;
        if self.cancel.is_raised() || number > self.first_failure.load(Ordering::Relaxed) {
            return Err(Stopped::Interrupted);
        }
        let standing = Standing {
            dealer: Seat::new((number % seats.len() as u64) as usize),
            ..Standing::fresh(rules, seats.len())
        };
        let mut deal = Given::default()
            .deal::<G>(*rules, standing, *seed, number)
            .map_err(|cause| Stopped::Undealable { deal: number, cause })?;
        let mut totals = DealTotals::default();
        for rotation in &self.rotations {
            deal.restart();
            self.play_game(&mut deal, number, rotation, is_timed.then_some(&mut chunk.times[..]))?;
            if let Some(outcome) = deal.outcome() {
                totals.add(&rotation.bots, &outcome);
            }
            if let Some(log) = &mut chunk.log {
                let heading = Heading {
                    deal: number,
                    seed: Some(seed.0),
                    players: &rotation.names,
                    seated: &self.run.seats,
                    rules: &self.rules_json,
                };
                record::write(log, &heading, &deal).map_err(Stopped::System)?;
            }
        }
        chunk.totals.add(&totals);
        Ok(())
    }

    fn play_game(
        &self,
        deal: &mut Deal<G>,
        number: u64,
        rotation: &Rotation,
        mut times: Option<&mut [(Duration, u32)]>,
    ) -> Result<(), Stopped<G>> {
        while let Some(seat) = deal.turn() {
            let forced = G::forced(&deal.view(Eye::of(seat)));
            let choice = if let Some(only) = forced {
                only
            } else {
                let mut mind =
                    Mind::new(self.run.seed.for_move(number, deal.moves().len()), self.cancel, Detail::Silent);
                let began = times.is_some().then(Instant::now);
                let choice = self.run.agents[rotation.origins[seat.index()]].choose(deal, seat, &mut mind);
                if let (Some(times), Some(began)) = (&mut times, began) {
                    let (time, moves) = &mut times[rotation.bots[seat.index()]];
                    *time += began.elapsed();
                    *moves += 1;
                }
                choice.map_err(|cause| self.failure(deal, number, rotation, seat, cause))?
            };
            deal.repeat(crate::engine::Played { seat, choice });
        }
        Ok(())
    }

    #[cold]
    fn failure(&self, deal: &Deal<G>, number: u64, rotation: &Rotation, seat: Seat, cause: Failure) -> Stopped<G> {
        if self.cancel.is_raised() {
            return Stopped::Interrupted;
        }
        let seats = rotation.origins.iter().map(|&origin| self.run.seats[origin].clone()).collect();
        let position = Box::new(Match::new(seats, self.run.seed, deal.clone()));
        Stopped::Failed { deal: number, player: rotation.names[seat.index()].clone(), cause, position }
    }
}
