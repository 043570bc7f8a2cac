//! Playing one of a run's deals, in each order of the seats.

use std::{
    io,
    time::{Duration, Instant},
};

use super::{Run, totals::DealTotals};
use crate::{
    cards::Seed,
    engine::{
        Agent, Cancel, CardsError, Deal, Detail, Eye, Failure, Game, Given, Json, Match, Mind, Played, Seat, Seating,
        Standing,
        file::save_text,
        record::{self, Heading},
        rules::HouseRules,
    },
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
    names: Vec<String>,
    agents: Vec<Agent<G>>,
}

/// A run's game and who plays it. The rest of the arena does not know which game that is.
pub trait Contest: Sync {
    fn game(&self) -> &'static str;
    fn rules(&self) -> Json;
    fn default_rules(&self) -> Json;
    fn player<'a>(&'a self, run: &'a Run, cancel: &'a Cancel) -> Box<dyn PlaysDeals + 'a>;
}

pub trait PlaysDeals: Sync {
    /// Plays the deal of this number in each order. `timings` go by bot.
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

    fn player<'a>(&'a self, run: &'a Run, cancel: &'a Cancel) -> Box<dyn PlaysDeals + 'a> {
        Box::new(DealPlayer::new(self, run, cancel))
    }
}

struct DealPlayer<'a, G: Game> {
    run: &'a Run,
    rules: G::Rules,
    orders: Vec<Order<G>>,
    rules_json: Json,
    cancel: &'a Cancel,
}

impl<'a, G: Game> DealPlayer<'a, G> {
    fn new(contestants: &Contestants<G>, run: &'a Run, cancel: &'a Cancel) -> Self {
        let order = |(number, bots): (usize, &Vec<usize>)| {
            let names = run.lineup.names_in(number);
            let copy = |seat| if run.isolates { number * bots.len() + seat } else { 0 };
            let agent = |(seat, &bot): (usize, &usize)| {
                contestants.agents[run.first_seat_of(bot)].clone().among(&names, copy(seat))
            };
            Order { bots: bots.clone(), agents: bots.iter().enumerate().map(agent).collect(), names }
        };
        Self {
            run,
            orders: run.lineup.orders.iter().enumerate().map(order).collect(),
            rules: contestants.rules,
            rules_json: contestants.rules(),
            cancel,
        }
    }

    fn play_game(
        &self,
        deal: &mut Deal<G>,
        number: u64,
        order: &Order<G>,
        mut timings: Option<&mut [Timing]>,
    ) -> Result<(), Stopped> {
        while let Some(seat) = deal.turn() {
            let forced = G::forced(&deal.view(Eye::of(seat)));
            let choice = if let Some(only) = forced {
                only
            } else {
                let agent = &order.agents[seat.index()];
                let mut mind =
                    Mind::new(self.run.seed.for_move(number, deal.moves().len()), self.cancel, Detail::Silent);
                let began = (timings.is_some() && agent.has_started()).then(Instant::now);
                let choice = agent.choose(deal, seat, &mut mind);
                if let (Some(timings), Some(began)) = (&mut timings, began) {
                    let timing = &mut timings[order.bots[seat.index()]];
                    timing.time += began.elapsed();
                    timing.moves += 1;
                }
                choice.map_err(|cause| self.failure(deal, number, order, seat, cause))?
            };
            deal.repeat(Played { seat, choice });
        }
        Ok(())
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
            deal.clone(),
        ));
        Stopped::Failed { deal: number, player: order.names[seat.index()].clone(), cause, position }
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
        let mut deal = arena_deal(self.rules, seats.len(), *seed, number)
            .map_err(|cause| Stopped::Undealable { deal: number, cause })?;
        let mut totals = DealTotals::default();
        for order in &self.orders {
            deal.restart();
            self.play_game(&mut deal, number, order, timings.as_deref_mut())?;
            if let Some(outcome) = deal.outcome() {
                totals.add(&order.bots, &outcome);
            }
            for (seat, agent) in Seat::all(seats.len()).zip(&order.agents) {
                agent.tell_result(&deal, number, seat);
            }
            if let Some(log) = &mut log {
                let heading = Heading {
                    deal: number,
                    seed: Some(seed.0),
                    has_all_orders: lineup.has_all_orders,
                    players: &order.names,
                    seated: seats,
                    rules: &self.rules_json,
                };
                record::write(log, &heading, &deal).map_err(Stopped::System)?;
            }
        }
        Ok(totals)
    }
}
