use super::Error;
use crate::{
    cards::{Dice, Seed},
    engine::{
        self, Agent, Cancel, Detail, Eye, Game, MAX_SEATS, Mind, Notation, Player, Refusal, Seat,
        file::{SeatFile, TableFile},
        record::{self, Head, Heading},
        rules::HouseRules,
    },
};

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
pub struct Deal<G: Game>(pub(super) engine::Deal<G>);

impl<G: Game> Deal<G> {
    /// The first deal of this seed, under the usual rules. A [`Table`](crate::Table) has any others.
    ///
    /// # Errors
    /// If the game is not for so many seats.
    ///
    /// ```
    /// # use cardtable::{Deal, games::sevens::Sevens};
    /// let deal = Deal::<Sevens>::new(4, 1)?;
    /// assert_eq!(deal.seats().count(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(seats: usize, seed: u64) -> Result<Self, Error> {
        if seats > MAX_SEATS {
            return Err(Error::table(format!("no game is for more than {MAX_SEATS} seats")));
        }
        let file =
            TableFile { seats: Some(vec![SeatFile::of("random"); seats]), seed: Some(seed), ..TableFile::default() };
        Ok(Self(file.open_whole::<G>().map_err(Error::table)?.now().clone()))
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
        Self(engine::Deal::fitting(view, dice))
    }

    /// Every seat, from 0.
    ///
    /// ```
    /// # use cardtable::{Deal, games::sevens::Sevens};
    /// let deal = Deal::<Sevens>::new(4, 1)?;
    /// assert!(deal.seats().map(|seat| seat.index()).eq(0..4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<G> {
        Seat::all(self.0.standing.seats())
    }

    /// The seat to act, until the deal is over.
    ///
    /// ```
    /// # use cardtable::{Deal, games::sevens::Sevens};
    /// let mut deal = Deal::<Sevens>::new(4, 1)?;
    /// while let Some(&first) = deal.legal().first() {
    ///     deal.play(first)?;
    /// }
    /// assert_eq!(deal.turn(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn turn(&self) -> Option<Seat> {
        self.0.turn()
    }

    /// What that seat may know.
    ///
    /// # Panics
    /// It may, or the view may, if the seat is from a larger table.
    ///
    /// ```
    /// # use cardtable::{Deal, games::sevens::Sevens};
    /// let deal = Deal::<Sevens>::new(4, 1)?;
    /// assert!(deal.seats().all(|seat| deal.view(seat).hand().len() == 13));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn view(&self, seat: Seat) -> G::View<'_> {
        self.0.view(Eye::of(seat))
    }

    /// The moves open to the seat to act, as [`Game::legal`] lists them. There are none once the deal is over.
    ///
    /// ```
    /// # use cardtable::{Deal, games::sevens::Sevens};
    /// let mut deal = Deal::<Sevens>::new(4, 1)?;
    /// while let Some(&first) = deal.legal().first() {
    ///     deal.play(first)?;
    /// }
    /// assert!(deal.legal().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal(&self) -> Vec<G::Move> {
        self.0.actor_view().map(|view| G::legal(&view)).unwrap_or_default()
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
        self.0.play(choice)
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
        self.0.moves().iter().map(|played| (played.seat, played.choice))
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
        G::Notation::spell(&self.0.rules, choice)
    }

    /// Each seat's score, once the deal is over.
    ///
    /// ```
    /// # use cardtable::{Deal, games::sevens::Sevens};
    /// let mut deal = Deal::<Sevens>::new(4, 1)?;
    /// while let Some(&first) = deal.legal().first() {
    ///     deal.play(first)?;
    /// }
    /// assert_eq!(deal.scores().unwrap()[deal.winners()[0].index()], 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn scores(&self) -> Option<Vec<i64>> {
        Some(self.0.outcome()?.scores.to_vec())
    }

    /// The seats that have won it. There are none before its end.
    ///
    /// ```
    /// # use cardtable::{Deal, games::sevens::Sevens};
    /// let deal = Deal::<Sevens>::new(4, 1)?;
    /// assert!(deal.winners().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winners(&self) -> Vec<Seat> {
        self.0.outcome().into_iter().flat_map(|outcome| outcome.winners.iter()).collect()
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
        let player = Player::read::<G>(bot).map_err(Error::bot)?;
        let agent = Agent::of(&player, &Default::default()).map_err(|_| Error::bot(format!("{player} is no bot")))?;
        let seat = self.turn().ok_or_else(|| Error::bot("the deal is already over"))?;
        let cancel = Cancel::default();
        let mut mind = Mind::new(Seed(dice.below(u64::MAX)).for_move(0, 0), &cancel, Detail::Silent);
        agent.choose(&self.0, seat, &mut mind).map_err(Error::bot)
    }

    /// A line for a log, with its line end, as the deal of this number between these players.
    ///
    /// # Errors
    /// If there is not a name for each seat.
    ///
    /// ```
    /// # use cardtable::{Deal, games::sevens::Sevens};
    /// let mut deal = Deal::<Sevens>::new(4, 1)?;
    /// while let Some(&first) = deal.legal().first() {
    ///     deal.play(first)?;
    /// }
    /// let line = deal.to_log(0, &["mine", "bfs", "bfs", "bfs"])?;
    /// assert!(line.starts_with(r#"{"game":"sevens","deal":0,"#));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_log(&self, number: u64, players: &[&str]) -> Result<String, Error> {
        if players.len() != self.0.standing.seats() {
            return Err(Error::log(format!(
                "there are {} players for {} seats",
                players.len(),
                self.0.standing.seats()
            )));
        }
        let players: Vec<String> = players.iter().map(|&player| player.to_owned()).collect();
        let heading = Heading {
            deal: number,
            seed: None,
            has_all_orders: false,
            players: &players,
            seated: &[],
            rules: &self.0.rules.to_json(),
        };
        let mut line = Vec::new();
        record::write(&mut line, &heading, &self.0).map_err(Error::log)?;
        String::from_utf8(line).map_err(Error::log)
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
            _ => Ok(Self(record::read::<G>(line).map_err(Error::log)?.now().clone())),
        }
    }
}
