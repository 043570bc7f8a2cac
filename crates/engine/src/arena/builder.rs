//! The arena for a program that brings its own bots.

use std::sync::Arc;

use super::{Contestants, Lineup, MOST_DEALS, MOST_THREADS, Run, Scheme, Shard, Stopped, Summary};
use crate::cards::Seed;
use crate::file::{FileError, SeatFile, TableFile};
use crate::outside::Engines;
use crate::rules::Value;
use crate::{Agent, Bot, Cancel, Erased, Game, Player};

/// Plays bots against each other, as `cardtable arena` does.
///
/// ```
/// use cardtable::{Arena, Bot, Game, Mind, games::sevens::{Move, Sevens, View}};
///
/// struct FirstCard;
///
/// impl Bot<Sevens> for FirstCard {
///     fn choose(&self, view: &View<'_>, _: &mut Mind<'_>) -> Move {
///         Sevens::legal(view)[0]
///     }
/// }
///
/// let summary = Arena::<Sevens>::new(["first", "bfs", "bfs"]).bot("first", FirstCard).seed(1).run(500)?;
/// assert!(summary.bots[0].mean_score < summary.bots[1].mean_score);
/// # Ok::<(), cardtable::ArenaError>(())
/// ```
#[must_use]
pub struct Arena<G: Game> {
    seats: Vec<String>,
    custom_bots: Vec<(String, Arc<dyn Bot<G>>)>,
    preset: Option<String>,
    rules: Vec<(String, String)>,
    seed: Option<u64>,
    threads: usize,
    scheme: Scheme,
    stops_when_clear: bool,
}

/// Why a run gave no summary.
///
/// ```
/// # use cardtable::{Arena, ArenaError, games::sevens::Sevens};
/// assert!(matches!(Arena::<Sevens>::new(["bfs"]).run(1), Err(ArenaError::Setup(_))));
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ArenaError {
    /// A seat, a rule or a limit is wrong, or the system has no threads to give.
    #[error("{0}")]
    Setup(String),
    /// A deal could not be dealt, or a bot made an illegal move in it.
    #[error("deal {deal}, counting from 0: {cause}")]
    #[non_exhaustive]
    Deal {
        /// Its number, from 0.
        deal: u64,
        /// What went wrong.
        cause: String,
    },
}

impl<G: Game> Arena<G> {
    /// Seats these players, clockwise: the game's own bots, and those given to [`Arena::bot`].
    /// At a game for one, each plays the same deals alone.
    pub fn new(seats: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            seats: seats.into_iter().map(Into::into).collect(),
            custom_bots: Vec::new(),
            preset: None,
            rules: Vec::new(),
            seed: None,
            threads: 0,
            scheme: Scheme::InTurn,
            stops_when_clear: false,
        }
    }

    /// Lets a bot take the seats of this name.
    pub fn bot(mut self, name: &str, bot: impl Bot<G> + 'static) -> Self {
        self.custom_bots.push((name.to_owned(), Arc::new(bot)));
        self
    }

    /// Starts from a named set of house rules.
    pub fn preset(mut self, name: &str) -> Self {
        self.preset = Some(name.to_owned());
        self
    }

    /// Sets a house rule, with its value as `--rule` takes it.
    pub fn rule(mut self, name: &str, value: &str) -> Self {
        self.rules.push((name.to_owned(), value.to_owned()));
        self
    }

    /// Fixes the cards and the bots' dice. Without it they are fresh.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = Some(seed);
        self
    }

    /// The result is the same for any number. The default is one for each core.
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = threads;
        self
    }

    /// Plays each deal in every distinct order of the seats, and not only in the rotations of one.
    ///
    /// ```
    /// # use cardtable::{Arena, games::sevens::Sevens};
    /// assert_eq!(Arena::<Sevens>::new(["bfs", "greedy", "random"]).all_orders().run(10)?.games, 60);
    /// # Ok::<(), cardtable::ArenaError>(())
    /// ```
    pub fn all_orders(mut self) -> Self {
        self.scheme = Scheme::All;
        self
    }

    /// Keeps who sits after whom as it was given, and only rotates the seats.
    ///
    /// ```
    /// # use cardtable::{Arena, games::sevens::Sevens};
    /// assert_eq!(Arena::<Sevens>::new(["bfs", "random", "bfs", "random"]).one_order().run(10)?.games, 20);
    /// # Ok::<(), cardtable::ArenaError>(())
    /// ```
    pub fn one_order(mut self) -> Self {
        self.scheme = Scheme::Rotations;
        self
    }

    /// Stops as soon as the best two bots are told apart. At most one run in twenty then names a wrong winner.
    ///
    /// ```
    /// # use cardtable::{Arena, games::sevens::Sevens};
    /// assert!(Arena::<Sevens>::new(["bfs", "random", "random"]).until_clear().seed(1).run(10_000)?.deals < 1000);
    /// # Ok::<(), cardtable::ArenaError>(())
    /// ```
    pub fn until_clear(mut self) -> Self {
        self.stops_when_clear = true;
        self
    }

    /// Plays so many deals. They take the distinct orders of the seats in turn, each in all its rotations.
    ///
    /// # Errors
    /// If the seats or the rules are wrong, or a bot moves illegally.
    pub fn run(&self, deals: u64) -> Result<Summary, ArenaError> {
        if deals > MOST_DEALS || self.threads > MOST_THREADS {
            return Err(ArenaError::Setup(format!("a run has at most {MOST_DEALS} deals and {MOST_THREADS} threads")));
        }
        let run = self.prepare(deals)?;
        let finish = run.play(run.nothing_logged(), None, &Cancel::default(), &|_| {});
        match finish.stopped {
            None | Some(Stopped::Interrupted) => Ok(finish.summary),
            Some(Stopped::Failed { deal, player, cause, .. }) => {
                Err(ArenaError::Deal { deal, cause: format!("{player} {cause}") })
            }
            Some(Stopped::Undealable { deal, cause }) => Err(ArenaError::Deal { deal, cause: cause.to_string() }),
            Some(Stopped::System(cause)) => Err(ArenaError::Setup(cause.to_string())),
        }
    }

    fn prepare(&self, deals: u64) -> Result<Run, ArenaError> {
        let custom = |name: &str| {
            self.custom_bots.iter().rfind(|(custom, _)| custom == name).map(|(_, bot)| Agent::Custom(Arc::clone(bot)))
        };
        let seats =
            self.seats.iter().map(|name| SeatFile { engine: custom(name).is_some(), ..SeatFile::of(name) }).collect();
        let mut file = TableFile { seats: Some(seats), preset: self.preset.clone(), ..TableFile::default() };
        let mut settle = || -> Result<_, FileError> {
            for (name, value) in &self.rules {
                file.rules.add(Erased::<G>::GAME, name, Value::typed(value))?;
            }
            let seats = file.arena_seating(Erased::<G>::GAME)?;
            Ok((*file.settled_rules(Erased::<G>::GAME, &seats)?.of(), seats))
        };
        let (rules, seats) = settle().map_err(|fault| ArenaError::Setup(fault.to_string()))?;
        let agent = |(name, player): (&String, &Player)| custom(name).or(Agent::of(player, &Engines::default()).ok());
        let agents = self.seats.iter().zip(seats.iter().map(|seat| &seat.player)).map(agent).collect::<Option<_>>();
        let agents = agents.ok_or_else(|| ArenaError::Setup("the arena has no seat for a human".into()))?;
        let names: Vec<String> = seats.iter().map(|seat| seat.player.to_string()).collect();
        Ok(Run {
            lineup: Lineup::new(&names, G::INFO.partners, self.scheme.at(G::INFO, names.len()))
                .map_err(|fault| ArenaError::Setup(fault.to_string()))?,
            engines: None,
            stops_when_clear: self.stops_when_clear,
            logs_positions: true,
            contest: Box::new(Contestants::<G> { rules, agents }),
            seed: self.seed.map_or_else(Seed::fresh, Seed),
            seats,
            deals,
            shard: Shard::WHOLE,
            threads: self.threads,
        })
    }
}
