//! One deal of a game whose type is known: the library's `Deal`, and what the arena and the bots play on.

use crate::cards::{Card, CardSet, Dice, Seed};
use crate::expert::{HiddenPile, Sampler};
use crate::file::{SeatFile, TableFile};
use crate::record::{Head, Heading};
use crate::{
    Agent, Cancel, Cards, Detail, Erased, Eye, Game, MAX_SEATS, Mind, Outcome, Played, Player, Refusal, Seat, Standing,
    record, refuse,
};

const MOST_GUESSES: usize = 100;

/// One deal with all its cards, played up to some move. Clone it to look ahead.
///
/// ```
/// use cardtable::{Deal, cards::Dice, games::bigtwo::BigTwo};
///
/// let (mut deal, mut dice) = (Deal::<BigTwo>::new(4, 1)?, Dice::new(1));
/// while deal.turn().is_some() {
///     deal.play(deal.ask("greedy", &mut dice)?)?;
/// }
/// assert_eq!(deal.winners().len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Deal<G: Game> {
    #[doc(hidden)]
    pub rules: G::Rules,
    /// The match as it stood before this deal.
    #[doc(hidden)]
    pub standing: Standing<G>,
    #[doc(hidden)]
    pub cards: Cards,
    state: G::State,
    moves: Vec<Played<G::Move>>,
}

impl<G: Game> Deal<G> {
    /// The first deal of this seed, under the usual rules. A `Table` has any others.
    ///
    /// # Errors
    /// If the game is not for so many seats.
    pub fn new(seats: usize, seed: u64) -> Result<Self, Error> {
        if seats > MAX_SEATS {
            return Err(Error::table(format!("no game is for more than {MAX_SEATS} seats")));
        }
        let file =
            TableFile { seats: Some(vec![SeatFile::of("random"); seats]), seed: Some(seed), ..TableFile::default() };
        Ok(file.open_whole(Erased::<G>::GAME).map_err(Error::table)?.now().of().clone())
    }

    /// A deal that this view could be of, played as far. What the view does not show is drawn by the dice, within what
    /// is certain, such as a suit that a seat could not follow. It takes no hint from the others' choices.
    ///
    /// ```
    /// # use cardtable::{Deal, cards::Dice, games::sevens::Sevens};
    /// let deal = Deal::<Sevens>::new(4, 1)?;
    /// let seat = deal.turn().unwrap();
    /// let guess = Deal::<Sevens>::fitting(&deal.view(seat), &mut Dice::new(1));
    /// assert_eq!(guess.view(seat).hand(), deal.view(seat).hand());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fitting(view: &G::View<'_>, dice: &mut Dice) -> Self {
        let mut deal = G::imagine(view, dice);
        // A prepared deal need not be fit, and may leave no other that is.
        for _ in 0..MOST_GUESSES {
            if G::is_fit(&deal.rules, &deal.cards) {
                break;
            }
            deal = G::imagine(view, dice);
        }
        deal
    }

    /// Every seat, from 0.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<G> {
        Seat::all(self.standing.seats())
    }

    /// The seat to act, until the deal is over.
    pub fn turn(&self) -> Option<Seat> {
        G::turn(&self.state)
    }

    /// What that seat may know.
    ///
    /// # Panics
    /// It may, or the view may, if the seat is from a larger table.
    pub fn view(&self, seat: impl Into<Eye>) -> G::View<'_> {
        G::view(&self.state, &self.moves, seat.into())
    }

    /// The moves open to the seat to act, as [`Game::legal`] lists them. There are none once the deal is over.
    pub fn legal(&self) -> Vec<G::Move> {
        self.actor_view().map(|view| G::legal(&view)).unwrap_or_default()
    }

    /// Makes a move for the seat to act.
    ///
    /// # Errors
    /// If it is not legal, and then nothing is changed.
    ///
    /// ```
    /// # use cardtable::{Deal, games::sevens::Sevens};
    /// let mut deal = Deal::<Sevens>::new(4, 1)?;
    /// assert!(deal.play("2c".parse()?).is_err());
    /// deal.play(deal.legal()[0])?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&mut self, choice: G::Move) -> Result<(), Refusal> {
        let Some(seat) = self.turn() else { refuse!("the deal is already over") };
        G::judge(&self.view(seat), choice)?;
        self.repeat(Played { seat, choice });
        Ok(())
    }

    /// The moves so far, with nothing hidden.
    ///
    /// ```
    /// # use cardtable::{Deal, games::sevens::Sevens};
    /// let mut deal = Deal::<Sevens>::new(4, 1)?;
    /// let first = (deal.turn().unwrap(), deal.legal()[0]);
    /// deal.play(first.1)?;
    /// assert!(deal.moves().eq([first]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(&self) -> impl Iterator<Item = (Seat, G::Move)> {
        self.moves.iter().map(|played| (played.seat, played.choice))
    }

    /// A move as files and engines write it, which `parse` reads back.
    ///
    /// ```
    /// # use cardtable::{Deal, games::bigtwo::BigTwo};
    /// let deal = Deal::<BigTwo>::new(4, 1)?;
    /// assert_eq!(deal.spell("3s 3d".parse()?), "3d 3s");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn spell(&self, choice: G::Move) -> String {
        G::spell(&self.rules, choice)
    }

    /// Each seat's score, once the deal is over.
    pub fn scores(&self) -> Option<Vec<i64>> {
        Some(self.outcome()?.scores.to_vec())
    }

    /// The seats that have won it. There are none before its end.
    pub fn winners(&self) -> Vec<Seat> {
        self.outcome().into_iter().flat_map(|outcome| outcome.winners.iter()).collect()
    }

    /// The move of one of the game's own bots, such as `greedy` or `expert:20`, for the seat to act.
    ///
    /// # Errors
    /// If the game has no such bot, or the deal is over.
    ///
    /// ```
    /// # use cardtable::{Deal, cards::Dice, games::sevens::Sevens};
    /// let deal = Deal::<Sevens>::new(4, 1)?;
    /// assert!(deal.legal().contains(&deal.ask("bfs", &mut Dice::new(1))?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ask(&self, bot: &str, dice: &mut Dice) -> Result<G::Move, Error> {
        let player = Player::read(Erased::<G>::GAME, bot).map_err(Error::bot)?;
        let agent = Agent::of(&player, &Default::default()).map_err(|_| Error::bot(format!("{player} is no bot")))?;
        let seat = self.turn().ok_or_else(|| Error::bot("the deal is already over"))?;
        let cancel = Cancel::default();
        let mut mind = Mind::new(Seed(dice.below(u64::MAX)).for_move(0, 0), &cancel, Detail::Silent);
        agent.choose(self, seat, &mut mind).map_err(Error::bot)
    }

    /// A line for a log, with its line end, as the deal of this number between these players.
    ///
    /// # Errors
    /// If there is not a name for each seat.
    pub fn to_log(&self, number: u64, players: &[&str]) -> Result<String, Error> {
        if players.len() != self.standing.seats() {
            return Err(Error::log(format!("there are {} players for {} seats", players.len(), self.standing.seats())));
        }
        let players: Vec<String> = players.iter().map(|&player| player.to_owned()).collect();
        record::line(&Heading { deal: number, players: &players, ..Heading::default() }, self).map_err(Error::log)
    }

    /// The deal in one line of a log, where its moves end.
    ///
    /// # Errors
    /// If it is no record of this game, breaks the rules, or comes from a hand history, which hides some cards.
    ///
    /// ```
    /// # use cardtable::{Deal, games::sevens::Sevens};
    /// let mut deal = Deal::<Sevens>::new(4, 1)?;
    /// while let Some(&first) = deal.legal().first() {
    ///     deal.play(first)?;
    /// }
    /// let read = Deal::<Sevens>::from_log(&deal.to_log(0, &["a", "b", "c", "d"])?)?;
    /// assert_eq!(read.scores(), deal.scores());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_log(line: &str) -> Result<Self, Error> {
        let line = line.trim_start_matches('\u{feff}');
        match serde_json::from_str(line).map_err(|cause| Error::log(format!("it is no log record: {cause}")))? {
            Head { game, .. } if game != G::INFO.key => {
                Err(Error::log(format!("it is a record of {game:?}, not of {}", G::INFO.key)))
            }
            Head { unit: Some(_), .. } => {
                Err(Error::log("it comes from a hand history, which does not show every card"))
            }
            _ => Ok(record::read::<G>(line).map_err(Error::log)?.now().of().clone()),
        }
    }
}

/// For the program's own crates.
#[doc(hidden)]
impl<G: Game> Deal<G> {
    pub fn start(rules: G::Rules, standing: Standing<G>, cards: Cards) -> Self {
        Self { state: G::start(&rules, &standing, &cards), rules, standing, cards, moves: Vec::with_capacity(64) }
    }

    /// Takes back every move, and keeps the room for them.
    pub fn restart(&mut self) {
        if !self.moves.is_empty() {
            self.state = G::start(&self.rules, &self.standing, &self.cards);
            self.moves.clear();
        }
    }

    pub fn played(&self) -> &[Played<G::Move>] {
        &self.moves
    }

    pub fn outcome(&self) -> Option<Outcome> {
        G::outcome(&self.state)
    }

    /// The view of the seat to act.
    pub fn actor_view(&self) -> Option<G::View<'_>> {
        self.turn().map(|seat| self.view(Eye::of(seat)))
    }

    pub fn forced(&self) -> Option<G::Move> {
        G::forced(&self.actor_view()?)
    }

    /// The pass, where the seat to act can do nothing else.
    pub fn forced_pass(&self) -> Option<G::Move> {
        self.forced().filter(|&only| Some(only) == G::PASS)
    }

    /// Makes a move that is already known to be legal here.
    #[inline]
    pub fn repeat(&mut self, played: Played<G::Move>) {
        G::apply(&mut self.state, played.choice);
        self.moves.push(played);
    }

    /// Reads a move of the seat to act, as files write it or as the screen writes or says it. It may be illegal.
    pub fn read_move(&self, text: &str) -> Result<G::Move, Refusal> {
        let Some(view) = self.actor_view() else { refuse!("the deal is already over") };
        G::read(&view, text)
    }

    /// Makes a written move, first making any forced passes that the writer left out.
    pub fn play_written(&mut self, text: &str) -> Result<(), Refusal> {
        while let Some(pass) = self.forced_pass() {
            let is_this_seats = |choice| self.actor_view().is_some_and(|view| G::is_meant_for(&view, choice));
            if self.read_move(text).is_ok_and(|choice| choice == pass || is_this_seats(choice)) {
                break;
            }
            self.play(pass)?;
        }
        self.play(self.read_move(text)?)
    }

    /// The same deal after only its first moves.
    pub fn rewound(&self, moves: usize) -> Self {
        let mut deal = Self::start(self.rules, self.standing.clone(), self.cards.clone());
        for &played in self.moves.iter().take(moves) {
            deal.repeat(played);
        }
        deal
    }

    /// Calls `visit` with the position before each move, and the move.
    pub fn retrace(&self, mut visit: impl FnMut(&Self, Played<G::Move>)) {
        let mut deal = self.rewound(0);
        for &played in &self.moves {
            visit(&deal, played);
            deal.repeat(played);
        }
    }

    /// That with which the next deal starts. `None` until this one is over, and after the last of a match.
    pub fn next_standing(&self) -> Option<Standing<G>> {
        self.standing_after().filter(|after| G::champions(&self.rules, after).is_none())
    }

    pub fn standing_after(&self) -> Option<Standing<G>> {
        let outcome = self.outcome()?;
        let mut standing = self.standing.clone();
        standing.deals_played += 1;
        for (total, score) in standing.totals.iter_mut().zip(outcome.scores.iter()) {
            *total = total.saturating_add(*score);
        }
        G::carry_over(&self.rules, &mut standing, &outcome);
        Some(standing)
    }
}

/// They even out the bias of dealing to piles that cannot hold every card.
const SWAPS: usize = 8;

/// The cards of each pile, which must have room for exactly these.
pub fn deal_unseen(unseen: CardSet, piles: impl IntoIterator<Item = HiddenPile>, dice: &mut Dice) -> Vec<CardSet> {
    Sampler::new(unseen, piles, SWAPS, |_, _| 1.0).sample(dice).to_vec()
}

/// The deal with these cards as they were dealt, after moves that are legal with them.
pub fn imagined<G: Game>(
    rules: G::Rules,
    standing: Standing<G>,
    hands: &[CardSet],
    row: &[Card],
    moves: impl IntoIterator<Item = (Seat, G::Move)>,
) -> Deal<G> {
    let mut cards = G::blank(&rules, &standing);
    let hands: Vec<Vec<Card>> = hands.iter().map(|hand| hand.iter().collect()).collect();
    cards.give(&hands, row).expect("each card was dealt once, to a place with room for it");
    let mut deal = Deal::start(rules, standing, cards);
    for (seat, choice) in moves {
        deal.repeat(Played { seat, choice });
    }
    deal
}

/// What was wrong with a text or a name, with the place and the cause.
///
/// ```
/// # use cardtable::{Deal, Error, games::truf::Truf};
/// let Err(Error::Table(cause)) = Deal::<Truf>::new(3, 1) else { panic!() };
/// assert_eq!(cause, "Truf Pass is for 4 seats, not 3");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A table file, its seats or its rules.
    #[error("{0}")]
    Table(String),
    /// A log's record.
    #[error("{0}")]
    Log(String),
    /// A bot that is unknown, or was asked when there was no move to make.
    #[error("{0}")]
    Bot(String),
}

impl Error {
    #[doc(hidden)]
    pub fn table(cause: impl ToString) -> Self {
        Self::Table(cause.to_string())
    }

    fn log(cause: impl ToString) -> Self {
        Self::Log(cause.to_string())
    }

    fn bot(cause: impl ToString) -> Self {
        Self::Bot(cause.to_string())
    }
}
