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
        record::{self, Heading},
        rules::HouseRules,
    },
};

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

pub struct DealPlayer<'a, G: Game> {
    run: &'a Run<G>,
    orders: Vec<Order<G>>,
    rules_json: Json,
    cancel: &'a Cancel,
}

impl<'a, G: Game> DealPlayer<'a, G> {
    pub fn new(run: &'a Run<G>, cancel: &'a Cancel) -> Self {
        let order = |(number, bots): (usize, &Vec<usize>)| {
            let names = run.lineup.names_in(number);
            let copy = |seat| if run.isolates { number * bots.len() + seat } else { 0 };
            let agent =
                |(seat, &bot): (usize, &usize)| run.agents[run.first_seat_of(bot)].clone().among(&names, copy(seat));
            Order { bots: bots.clone(), agents: bots.iter().enumerate().map(agent).collect(), names }
        };
        Self {
            run,
            orders: run.lineup.orders.iter().enumerate().map(order).collect(),
            rules_json: run.rules.to_json(),
            cancel,
        }
    }

    /// `timings` go by bot.
    pub fn play(
        &self,
        number: u64,
        mut timings: Option<&mut [Timing]>,
        mut log: Option<&mut Vec<u8>>,
    ) -> Result<DealTotals, Stopped<G>> {
        let Run { rules, seed, seats, lineup, .. } = self.run;
        let mut deal = arena_deal(*rules, seats.len(), *seed, number)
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

    fn play_game(
        &self,
        deal: &mut Deal<G>,
        number: u64,
        order: &Order<G>,
        mut timings: Option<&mut [Timing]>,
    ) -> Result<(), Stopped<G>> {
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
    fn failure(&self, deal: &Deal<G>, number: u64, order: &Order<G>, seat: Seat, cause: Failure) -> Stopped<G> {
        if self.cancel.is_raised() {
            return Stopped::Interrupted;
        }
        let unnamed =
            |&bot: &usize| Seating { name: String::new(), ..self.run.seats[self.run.first_seat_of(bot)].clone() };
        let position =
            Box::new(Match::new(Seating::named(order.bots.iter().map(unnamed).collect()), self.run.seed, deal.clone()));
        Stopped::Failed { deal: number, player: order.names[seat.index()].clone(), cause, position }
    }
}
