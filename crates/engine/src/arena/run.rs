//! A whole run. Its deals go in batches of chunks, which threads play in any order and which are put together in order.

use std::io;
use std::io::Write;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::bets::Bets;
use super::player::{Contest, PlaysDeals, Stopped, Timing};
use super::summary::best_two;
use super::totals::{DealTotals, Totals};
use super::{Lineup, Logged, Summary};
use crate::cards::Seed;
use crate::record::EngineNotes;
use crate::{Cancel, Seating, thinking_pool};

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

    /// The number of its deal at this place, counted from 0.
    pub fn deal_at(self, place: u64) -> u64 {
        self.index + place * self.count
    }

    pub fn share_of(self, deals: u64) -> u64 {
        deals.saturating_sub(self.index).div_ceil(self.count)
    }
}

pub struct Run {
    pub contest: Box<dyn Contest>,
    pub seed: Seed,
    pub seats: Vec<Seating>,
    pub lineup: Lineup,
    pub deals: u64,
    pub shard: Shard,
    /// 0 for one on each core.
    pub threads: usize,
    /// `None` where no engine has a seat.
    pub engines: Option<EngineNotes>,
    pub stops_when_clear: bool,
    /// A log that was begun without them goes on without.
    pub logs_positions: bool,
}

pub struct Finish {
    pub summary: Summary,
    pub stopped: Option<Stopped>,
}

struct Chunk {
    totals: Totals,
    last_deal: Option<DealTotals>,
    /// By bot.
    timings: Vec<Timing>,
    log: Option<Vec<u8>>,
    stopped: Option<Stopped>,
}

impl Chunk {
    fn new(bots: usize, is_logged: bool) -> Self {
        Self {
            totals: Totals::new(bots),
            last_deal: None,
            timings: vec![Timing::default(); bots],
            log: is_logged.then(Vec::new),
            stopped: None,
        }
    }

    fn append(&mut self, next: Self) {
        self.totals.merge(&next.totals);
        for (total, timing) in self.timings.iter_mut().zip(next.timings) {
            total.time += timing.time;
            total.moves += timing.moves;
        }
        self.stopped = next.stopped;
    }
}

struct Runner<'a> {
    run: &'a Run,
    player: Box<dyn PlaysDeals + 'a>,
    is_logged: bool,
    cancel: &'a Cancel,
    /// The earliest deal known to have failed. Later ones are not worth playing.
    first_failure: AtomicU64,
}

impl Run {
    pub(super) fn first_seat_of(&self, bot: usize) -> usize {
        self.lineup.given.iter().take_while(|&&seated| seated != bot).count()
    }

    /// The start of a run that has played nothing.
    pub fn nothing_logged(&self) -> Logged {
        let bets = self.stops_when_clear.then(|| Bets::new(&self.lineup, self.contest.bounds()));
        Logged { totals: Totals::new(self.lineup.names.len()), bets, bytes: 0 }
    }

    fn is_settled(&self, totals: &Totals, bets: Option<&Bets>) -> bool {
        bets.is_some_and(|bets| best_two(&self.lineup, totals).is_some_and(|bots| bets.prove(bots)))
    }

    /// Goes on after the deals that `earlier` counts. `progress` is told of deals as they are finished, from any thread.
    pub fn play(
        &self,
        earlier: Logged,
        log: Option<&mut dyn Write>,
        cancel: &Cancel,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Finish {
        let started = Instant::now();
        let (player, first_failure) = (self.contest.player(self, cancel), AtomicU64::new(u64::MAX));
        let runner = Runner { run: self, player, is_logged: log.is_some(), cancel, first_failure };
        let mut whole = Chunk::new(self.lineup.names.len(), false);
        whole.totals = earlier.totals;
        let mut bets = earlier.bets;
        if let Err(fault) = runner.play_batches(&mut whole, &mut bets, log, progress) {
            whole.stopped = Some(Stopped::System(fault));
        }

        let mut summary =
            Summary::new(self.contest.game(), &self.lineup, &whole.totals, self.contest.bounds(), bets.as_ref());
        summary.isolated = self.engines.as_ref().map(|engines| engines.isolated);
        summary.seed = Some(self.seed.0);
        summary.seconds = Some(started.elapsed().as_secs_f64());
        for (bot, Timing { time, moves }) in summary.bots.iter_mut().zip(whole.timings) {
            bot.ms_per_move = Some(1e3 * time.as_secs_f64() / moves.max(1) as f64);
        }
        Finish { summary, stopped: whole.stopped }
    }
}

impl Runner<'_> {
    fn play_batches(
        &self,
        whole: &mut Chunk,
        bets: &mut Option<Bets>,
        mut log: Option<&mut dyn Write>,
        progress: &(dyn Fn(u64) + Sync),
    ) -> io::Result<()> {
        let pool = thinking_pool(self.run.threads)?;
        let chunks = CHUNKS_A_THREAD * pool.current_num_threads() as u64;
        let largest = match (self.run.stops_when_clear, self.is_logged) {
            // The bets are made deal by deal, so that where they stop does not hang on the threads.
            (true, _) => 1,
            (_, true) => (MOST_GAMES_LOGGED_AT_ONCE / self.run.lineup.most_games_a_deal() as u64 / chunks).max(1),
            _ => u64::MAX,
        };
        let (end, mut size) = (self.run.shard.share_of(self.run.deals), 1);
        while whole.totals.deals < end && !self.run.is_settled(&whole.totals, bets.as_ref()) {
            let (began, next) = (Instant::now(), whole.totals.deals);
            let ranges: Vec<Range<u64>> =
                (0..chunks).map(|i| next + i * size..end.min(next + (i + 1) * size)).collect();
            let play = |range| {
                let chunk = self.play_chunk(range);
                progress(chunk.totals.deals);
                chunk
            };
            let played: Vec<Chunk> = pool.install(|| ranges.into_par_iter().with_max_len(1).map(play).collect());
            for chunk in played {
                if let (Some(log), Some(records)) = (log.as_mut(), &chunk.log) {
                    log.write_all(records)?;
                }
                if let (Some(bets), Some(deal)) = (bets.as_mut(), chunk.last_deal) {
                    bets.add(deal);
                }
                whole.append(chunk);
                if whole.stopped.is_some() || self.run.is_settled(&whole.totals, bets.as_ref()) {
                    return Ok(());
                }
            }
            if began.elapsed() < BATCH_TIME {
                size = largest.min(2 * size);
            }
        }
        Ok(())
    }

    /// Only its first deal is timed, since reading the clock costs as much as a quick bot's move.
    fn play_chunk(&self, places: Range<u64>) -> Chunk {
        let mut chunk = Chunk::new(self.run.lineup.names.len(), self.is_logged);
        for place in places.clone() {
            let (number, logged) = (self.run.shard.deal_at(place), chunk.log.as_ref().map_or(0, Vec::len));
            let timings = (place == places.start).then_some(&mut chunk.timings[..]);
            let is_wanted = !self.cancel.is_raised() && number <= self.first_failure.load(Ordering::Relaxed);
            let played = if is_wanted {
                self.player.play(number, timings, chunk.log.as_mut())
            } else {
                Err(Stopped::Interrupted)
            };
            match played {
                Ok(totals) => chunk.totals.add(chunk.last_deal.insert(totals)),
                Err(stopped) => {
                    self.first_failure.fetch_min(number, Ordering::Relaxed);
                    if let Some(log) = &mut chunk.log {
                        log.truncate(logged);
                    }
                    chunk.stopped = Some(stopped);
                    break;
                }
            }
        }
        chunk
    }
}
