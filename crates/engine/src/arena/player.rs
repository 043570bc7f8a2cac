//! Playing one of a run's deals, in each order of the seats.

use std::io;
use std::time::{Duration, Instant};

use super::totals::DealTotals;
use super::{Run, Scheme};
use crate::cards::Seed;
use crate::file::save_text;
use crate::record::Heading;
use crate::rules::{AnyRules, Bounds, HouseRules};
use crate::{
    Agent, Cancel, CardsError, Deal, Detail, Eye, Failure, Game, Given, Json, Match, Mind, Notebook, PerSeat, Played,
    Seat, Seating, Standing, record,
};

/// Why a run ended early. Every deal before it is counted and logged, and none after it.
pub enum Stopped {
    Interrupted,
    Failed {
        deal: u64,
        player: String,
        cause: Failure,
        /// A table file of the position in which the player failed.
        position: String,
    },
    Undealable {
        deal: u64,
        cause: CardsError,
    },
    System(io::Error),
}

/// The time that a bot has taken over some of its moves.
#[derive(Clone, Copy, Default)]
pub struct Timing {
    pub time: Duration,
    pub moves: u64,
}

/// It stands alone, with fresh stacks and the dealer at its number modulo the seats.
pub fn arena_deal<G: Game>(rules: G::Rules, seats: usize, seed: Seed, number: u64) -> Result<Deal<G>, CardsError> {
    let standing = Standing { dealer: Seat::new((number % seats as u64) as usize), ..Standing::fresh(&rules, seats) };
    Given::default().deal(rules, standing, seed, number)
}

/// One order of the seats. Each list goes by seat.
struct Order<G: Game> {
    bots: Vec<usize>,
    agents: Vec<Agent<G>>,
}

/// A run's game and who plays it. The rest of the arena does not know which game that is.
pub trait Contest: Sync {
    fn game(&self) -> &'static str;
    fn rules(&self) -> Json;
    fn default_rules(&self) -> Json;
    fn bounds(&self) -> Bounds;
    fn player<'a>(&'a self, run: &'a Run, cancel: &'a Cancel) -> Box<dyn PlaysDeals + 'a>;
}

pub trait PlaysDeals: Sync {
    /// Plays the deal of this number in each of its orders. `timings` go by bot.
    fn play(
        &self,
        number: u64,
        timings: Option<&mut [Timing]>,
        log: Option<&mut Vec<u8>>,
    ) -> Result<DealTotals, Stopped>;
}

pub struct Contestants<G: Game> {
    pub rules: G::Rules,
    /// One for each seat.
    pub agents: Vec<Agent<G>>,
}

impl<G: Game> Contest for Contestants<G> {
    fn game(&self) -> &'static str {
        G::INFO.key
    }

    fn rules(&self) -> Json {
        self.rules.to_json()
    }

    fn default_rules(&self) -> Json {
        G::Rules::default().to_json()
    }

    fn bounds(&self) -> Bounds {
        self.rules.bounds(self.agents.len())
    }

    fn player<'a>(&'a self, run: &'a Run, cancel: &'a Cancel) -> Box<dyn PlaysDeals + 'a> {
        Box::new(DealPlayer::new(self, run, cancel))
    }
}

struct DealPlayer<'a, G: Game> {
    run: &'a Run,
    contestants: &'a Contestants<G>,
    /// As the lineup's.
    turns: Vec<Vec<Order<G>>>,
    rules_json: Json,
    lineup: Option<Vec<String>>,
    cancel: &'a Cancel,
}

impl<'a, G: Game> DealPlayer<'a, G> {
    fn new(contestants: &'a Contestants<G>, run: &'a Run, cancel: &'a Cancel) -> Self {
        let lineup = run.lineup.for_log();
        let mut player = Self { run, contestants, turns: Vec::new(), rules_json: contestants.rules(), lineup, cancel };
        player.turns = run.lineup.turns.iter().map(|orders| player.seat(orders.clone())).collect();
        player
    }

    /// An isolated engine has a copy for each of its seats in each game of a deal. The next deal has the same copies.
    fn seat(&self, orders: Vec<Vec<usize>>) -> Vec<Order<G>> {
        let isolates = self.run.engines.as_ref().is_some_and(|engines| engines.isolated);
        let order = |(game, bots): (usize, Vec<usize>)| {
            let agent = |(seat, &bot): (usize, &usize)| {
                let earlier_seats = bots[..seat].iter().filter(|&&other| other == bot).count();
                let copy = if isolates { game * bots.len() + earlier_seats } else { 0 };
                let players = bots.iter().map(|&bot| &self.run.lineup.names[bot]);
                self.contestants.agents[self.run.first_seat_of(bot)].clone().among(players, copy)
            };
            Order { agents: bots.iter().enumerate().map(agent).collect(), bots }
        };
        orders.into_iter().enumerate().map(order).collect()
    }

    /// Gives the positions that each seat's bot expanded, if it searches.
    fn play_game(
        &self,
        deal: &mut Deal<G>,
        number: u64,
        order: &Order<G>,
        mut timings: Option<&mut [Timing]>,
    ) -> Result<PerSeat<Option<u64>>, Stopped> {
        let mut positions =
            PerSeat::from_fn(order.agents.len(), |seat| order.agents[seat.index()].searches().then_some(0));
        // Only a game for one has a search that keeps its line.
        let notebook = G::INFO.is_for_one().then(Notebook::default);
        let mut mind = Mind::new(self.run.seed.for_move(number, 0), self.cancel, Detail::Silent);
        mind.notebook = notebook.as_ref();
        while let Some(seat) = deal.turn() {
            let forced = G::forced(&deal.view(Eye::of(seat)));
            let choice = if let Some(only) = forced {
                only
            } else {
                let agent = &order.agents[seat.index()];
                *mind.dice() = self.run.seed.for_move(number, deal.played().len());
                let began = (timings.is_some() && agent.has_started()).then(Instant::now);
                let choice = agent.choose(deal, seat, &mut mind);
                if let (Some(timings), Some(began)) = (&mut timings, began) {
                    let timing = &mut timings[order.bots[seat.index()]];
                    timing.time += began.elapsed();
                    timing.moves += 1;
                }
                if mind.positions > 0 {
                    *positions[seat].get_or_insert(0) += std::mem::take(&mut mind.positions);
                }
                choice.map_err(|cause| self.failure(deal, number, order, seat, cause))?
            };
            deal.repeat(Played { seat, choice });
        }
        Ok(positions)
    }

    #[cold]
    fn failure(&self, deal: &Deal<G>, number: u64, order: &Order<G>, seat: Seat, cause: Failure) -> Stopped {
        if self.cancel.is_raised() {
            return Stopped::Interrupted;
        }
        let unnamed =
            |&bot: &usize| Seating { name: String::new(), ..self.run.seats[self.run.first_seat_of(bot)].clone() };
        let position = save_text(&Match::new(
            Seating::named(order.bots.iter().map(unnamed).collect()),
            self.run.seed,
            Box::new(deal.clone()),
        ));
        Stopped::Failed {
            deal: number,
            player: self.run.lineup.names[order.bots[seat.index()]].clone(),
            cause,
            position,
        }
    }
}

impl<G: Game> PlaysDeals for DealPlayer<'_, G> {
    fn play(
        &self,
        number: u64,
        mut timings: Option<&mut [Timing]>,
        mut log: Option<&mut Vec<u8>>,
    ) -> Result<DealTotals, Stopped> {
        let Run { seed, seats, lineup, .. } = self.run;
        let mut deal = arena_deal(self.contestants.rules, lineup.table_size(), *seed, number)
            .map_err(|cause| Stopped::Undealable { deal: number, cause })?;
        let mut totals = DealTotals::default();
        let drawn;
        let orders = if let Some(turn) = lineup.turn_of(number) {
            &self.turns[turn]
        } else {
            drawn = self.seat(lineup.orders_of(*seed, number));
            &drawn
        };
        for order in orders {
            deal.restart();
            let positions = self.play_game(&mut deal, number, order, timings.as_deref_mut())?;
            if let Some(outcome) = deal.outcome() {
                totals.add(&order.bots, &outcome, &positions);
            }
            for (seat, agent) in Seat::all(order.agents.len()).zip(&order.agents) {
                agent.tell_result(&deal, number, seat);
            }
            if let Some(log) = &mut log {
                let heading = Heading {
                    deal: number,
                    seed: Some(seed.0),
                    has_all_orders: lineup.scheme == Scheme::All,
                    players: &lineup.names_in(&order.bots),
                    seated: seats,
                    lineup: self.lineup.as_deref(),
                    engines: self.run.engines.as_ref(),
                    positions: if self.run.logs_positions { &positions } else { &[] },
                    ..Heading::default()
                };
                record::write(log, &heading, &self.rules_json, &deal).map_err(Stopped::System)?;
            }
        }
        Ok(totals)
    }
}
