//! The deal of the day: the same cards and opponents for everybody, and the expert's result on them as par.

use jiff::civil::Date;

use super::{Exercise, Tutoring};
use crate::{
    cards::Seed,
    engine::{
        Agent, Cancel, Detail, Game, Level, Match, Player, Seat,
        file::{FileError, SeatFile, TableFile},
        rules::{Declared, HouseRules, Value},
    },
    store::Name,
    table::{Job, Scene, Stage, Table, Tabled},
    text::count,
};

/// The rule that says how many deals a match has.
const ROUNDS: &str = "rounds";
/// A game without that rule is played for stakes, and one deal of it says too little.
const DEALS_FOR_STAKES: usize = 10;
/// The seed is the date's figures, followed by three that tell the games apart.
const SEEDS_A_DAY: u64 = 1000;
const PLAYER: Seat = Seat::new(0);

#[derive(Debug, thiserror::Error)]
pub enum DailyError {
    #[error("there is no deal for {0}: the years go from 1 to 9999")]
    Year(Date),
    #[error(transparent)]
    Table(#[from] FileError),
}

pub struct Daily {
    date: Date,
    job: Option<Job<Option<i64>>>,
    par: Option<i64>,
}

fn has_rounds<G: Game>() -> bool {
    G::Rules::RULES.iter().any(|rule| rule.name == ROUNDS)
}

fn deals_that_count<G: Game>() -> usize {
    if has_rounds::<G>() { 1 } else { DEALS_FOR_STAKES }
}

/// The player's total, once the deals that count are over.
fn result<G: Game>(played: &Match<G>) -> Option<i64> {
    Some(played.so_far().nth(deals_that_count::<G>() - 1)?.standing_after()?.totals[PLAYER])
}

/// What the expert makes of the player's seat.
fn par<G: Game>(mut played: Match<G>, cancel: &Cancel) -> Option<i64> {
    played.seats[PLAYER.index()].player = Player::adviser::<G>();
    while result(&played).is_none() {
        let Some(seat) = played.now().turn() else {
            if played.next_deal() != Ok(true) {
                return None;
            }
            continue;
        };
        let agent = Agent::<G>::of(played.player(seat), &Default::default()).ok()?;
        let decision = agent.decide(played.now(), played.seed, played.cursor().deal as u64, cancel, Detail::Silent);
        played.play(decision.ok()?.choice).ok()?;
    }
    result(&played)
}

impl Daily {
    /// That day's table, before its first move.
    pub fn table<G: Game>(date: Date) -> Result<Match<G>, DailyError> {
        let year = u64::try_from(date.year()).ok().filter(|&year| year > 0).ok_or(DailyError::Year(date))?;
        let figures =
            10_000 * year + 100 * u64::from(date.month().unsigned_abs()) + u64::from(date.day().unsigned_abs());
        let game = G::INFO.key.bytes().map(u64::from).sum::<u64>() % SEEDS_A_DAY;
        let mut seats = vec![SeatFile::of(Level::Club.name()); G::INFO.usual_seats];
        seats[PLAYER.index()] = SeatFile::of(Player::HUMAN);
        let (preset, changes) = G::Rules::LOBBY;
        let mut file = TableFile {
            title: Self::title(date),
            seats: Some(seats),
            preset: preset.map(str::to_owned),
            seed: Some(figures * SEEDS_A_DAY + game),
            ..TableFile::default()
        };
        for (name, value) in changes.iter().chain(has_rounds::<G>().then_some(&(ROUNDS, "1"))) {
            file.rules.add::<G::Rules>(name, Value::typed(value)).map_err(FileError::from)?;
        }
        Ok(file.open()?)
    }

    fn title(date: Date) -> String {
        format!("the deal of {date}")
    }

    /// Each day's deal has one save, so that opening it again goes on with it.
    pub fn save_name<G: Game>(date: Date) -> Option<Name> {
        format!("{}-{date}", G::INFO.key).parse().ok()
    }

    /// The day whose deal this match is, and its table as it began. A save says so by its seed.
    fn origin_of<G: Game>(played: &Match<G>) -> Option<(Date, Match<G>)> {
        let Seed(seed) = played.seed;
        let figures = seed / SEEDS_A_DAY;
        let year = i16::try_from(figures / 10_000).ok()?;
        let date = Date::new(year, (figures / 100 % 100) as i8, (figures % 100) as i8).ok()?;
        let start = Self::table::<G>(date).ok().filter(|_| played.title == Self::title(date))?;
        let players = |table: &Match<G>| table.seats.iter().map(|seat| seat.player.clone()).collect::<Vec<_>>();
        let is_same =
            start.seed == played.seed && start.rules() == played.rules() && players(&start) == players(played);
        is_same.then_some((date, start))
    }

    /// The day whose deal this match is, if all of it that counts has been played.
    pub fn finished<G: Game>(played: &Match<G>) -> Option<Date> {
        result(played).and_then(|_| Self::origin_of(played)).map(|(date, _)| date)
    }

    pub(super) fn tutoring<G: Tabled>(&self, scene: &Scene<'_, G>) -> Option<Tutoring> {
        let deals = deals_that_count::<G>();
        let paragraphs = match self.line_to_share(scene) {
            Some(line) => vec![self.verdict(scene)?, format!("To share: {line}")],
            None if deals > 1 && scene.cursor().deal < deals => {
                vec![format!(
                    "The first {} count. This is number {}.",
                    count(deals, G::DEAL_WORD),
                    scene.cursor().deal + 1
                )]
            }
            None => return None,
        };
        Some(Tutoring { title: "Today's deal".into(), paragraphs, ..Tutoring::default() })
    }

    fn verdict<G: Tabled>(&self, scene: &Scene<'_, G>) -> Option<String> {
        let standing = match result(scene.whole_match())?.cmp(&self.par?) {
            std::cmp::Ordering::Greater => "You beat par",
            std::cmp::Ordering::Equal => "You made par",
            std::cmp::Ordering::Less => "You fell short of par",
        };
        Some(format!("{standing}, the expert's result on these cards."))
    }

    pub(super) fn line_to_share<G: Tabled>(&self, scene: &Scene<'_, G>) -> Option<String> {
        let played = scene.whole_match();
        let deals = deals_that_count::<G>();
        let is_told = scene.stage == Stage::Sheet || scene.cursor().deal >= deals;
        let (own, par) = (G::points(scene, result(played).filter(|_| is_told)?), G::points(scene, self.par?));
        let help = if played.helped.range(..deals).next().is_some() { ", with help" } else { "" };
        Some(format!("cardtable {} {}: {own}, par {par}{help}", G::INFO.title, self.date))
    }
}

impl<G: Tabled> Table<G> {
    /// Starts to work out par, if the match is some day's deal.
    pub(in crate::table) fn with_par(mut self) -> Self {
        if let Some((date, start)) = Daily::origin_of(&self.current_match) {
            let job = Job::spawn(&self.services.waker, move |cancel| par(start, cancel));
            self.exercise = Some(Exercise::Daily(Daily { date, job: Some(job), par: None }));
        }
        self
    }

    pub(in crate::table) fn awaits_par(&self) -> bool {
        matches!(&self.exercise, Some(Exercise::Daily(daily)) if daily.job.is_some())
    }

    pub(in crate::table) fn collect_par(&mut self) {
        if let Some(Exercise::Daily(daily)) = &mut self.exercise
            && let Some(par) = daily.job.as_ref().and_then(Job::poll)
        {
            daily.job = None;
            daily.par = par;
        }
    }

    /// The name that this table's save must have.
    pub(in crate::table) fn daily_save_name(&self) -> Option<Name> {
        let Some(Exercise::Daily(daily)) = &self.exercise else { return None };
        Daily::save_name::<G>(daily.date)
    }
}
