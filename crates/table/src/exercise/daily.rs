//! The deal of the day: the same cards and opponents for everybody, and the expert's result on them as par.

use jiff::civil::Date;

use super::Tutoring;
use crate::store::Name;
use crate::{Job, Kind, Scene, Services, Stage, Table};
use engine::cards::Seed;
use engine::file::{FileError, SeatFile, TableFile};
use engine::rules::{RuleChanges, Value};
use engine::text::count;
use engine::{AnyGame, Cancel, Detail, Level, Match, Mind, Player, Question, Seat, text};

/// The rule that says how many deals a match has.
const ROUNDS: &str = "rounds";
/// A game without that rule is played for stakes, and one deal of it says too little.
const DEALS_FOR_STAKES: usize = 10;
/// The seed is the date's figures, followed by three that tell the games apart.
const SEEDS_A_DAY: u64 = 1000;
const PLAYER: Seat = Seat::new(0);

#[derive(Debug, thiserror::Error)]
pub enum DailyError {
    #[error("{0} has no expert to set a par, and so no deal of the day")]
    NoExpert(&'static str),
    #[error("there is no deal for {0}: the years go from 1 to 9999")]
    Year(Date),
    #[error(transparent)]
    Table(#[from] FileError),
}

pub struct Daily {
    pub(crate) date: Date,
    job: Option<Job<Option<i64>>>,
    par: Option<i64>,
}

fn has_rounds(game: &dyn AnyGame) -> bool {
    game.usual_rules().each().iter().any(|rule| rule.name == ROUNDS)
}

fn deals_that_count(game: &dyn AnyGame) -> usize {
    if has_rounds(game) { 1 } else { DEALS_FOR_STAKES }
}

/// The player's total, once the deals that count are over.
fn result(played: &Match) -> Option<i64> {
    let last = played.so_far().nth(deals_that_count(played.game()) - 1)?;
    last.outcome().map(|_| last.latest_scoreboard().totals[PLAYER])
}

/// What the expert makes of the player's seat.
fn par(mut played: Match, cancel: &Cancel) -> Option<i64> {
    played.seats[PLAYER.index()].player = played.game().adviser();
    while result(&played).is_none() {
        let Some(seat) = played.now().turn() else {
            if played.next_deal() != Ok(true) {
                return None;
            }
            continue;
        };
        let dice = played.seed.for_move(played.cursor().deal as u64, played.cursor().moves);
        let decision =
            played.now().decide(&Question::to(played.player(seat).clone()), Mind::new(dice, cancel, Detail::Silent));
        played.play(&decision.ok()?.choice).ok()?;
    }
    result(&played)
}

impl Daily {
    /// That day's table, before its first move.
    pub fn table(game: &dyn AnyGame, date: Date) -> Result<Match, DailyError> {
        if !game.has_expert() {
            return Err(DailyError::NoExpert(game.info().title));
        }
        let year = u64::try_from(date.year()).ok().filter(|&year| year > 0).ok_or(DailyError::Year(date))?;
        let figures =
            10_000 * year + 100 * u64::from(date.month().unsigned_abs()) + u64::from(date.day().unsigned_abs());
        let of_game = game.info().key.bytes().map(u64::from).sum::<u64>() % SEEDS_A_DAY;
        let mut seats = vec![SeatFile::of(&game.at_level(Level::Club).to_string()); game.info().usual_seats];
        seats[PLAYER.index()] = SeatFile::of(Player::HUMAN);
        let mut file = TableFile {
            title: Self::title(date),
            seats: Some(seats),
            rules: RuleChanges::to_reach(&*game.lobby_rules()),
            seed: Some(figures * SEEDS_A_DAY + of_game),
            ..TableFile::default()
        };
        if has_rounds(game) {
            file.rules.add(game, ROUNDS, Value::typed("1")).map_err(FileError::from)?;
        }
        Ok(file.open(game)?)
    }

    fn title(date: Date) -> String {
        format!("the deal of {date}")
    }

    /// Each day's deal has one save, so that opening it again goes on with it.
    pub fn save_name(game: &dyn AnyGame, date: Date) -> Option<Name> {
        format!("{}-{date}", game.info().key).parse().ok()
    }

    /// The day whose deal this match is, and its table as it began. A save says so by its seed.
    fn origin_of(played: &Match) -> Option<(Date, Match)> {
        let Seed(seed) = played.seed;
        let figures = seed / SEEDS_A_DAY;
        let year = i16::try_from(figures / 10_000).ok()?;
        let date = Date::new(year, (figures / 100 % 100) as i8, (figures % 100) as i8).ok()?;
        let start = (played.title == Self::title(date)).then(|| Self::table(played.game(), date).ok())??;
        let players = |table: &Match| table.seats.iter().map(|seat| seat.player.clone()).collect::<Vec<_>>();
        let is_same =
            start.seed == played.seed && start.rules() == played.rules() && players(&start) == players(played);
        is_same.then_some((date, start))
    }

    /// Starts to work out par, if the match is some day's deal.
    pub(crate) fn of(played: &Match, services: &Services) -> Option<Self> {
        let (date, start) = Self::origin_of(played)?;
        Some(Self { date, job: Some(Job::spawn(&services.waker, move |cancel| par(start, cancel))), par: None })
    }

    /// The day whose deal this match is, with the player's result once all of it that counts has been played.
    pub fn progress(played: &Match) -> Option<(Date, Option<i64>)> {
        Self::origin_of(played).map(|(date, _)| (date, result(played)))
    }

    pub(super) fn tutoring(&self, scene: &Scene<'_>) -> Option<Tutoring> {
        let deals = deals_that_count(scene.game);
        let paragraphs = match self.line_to_share(scene) {
            Some(line) => vec![self.verdict(scene)?.into(), text!("To share: {line}")],
            None if deals > 1 && scene.cursor().deal < deals => {
                vec![text!(
                    "The first {} count. This is number {}.",
                    count(deals, scene.game.deal_word()),
                    scene.cursor().deal + 1
                )]
            }
            None => return None,
        };
        Some(Tutoring { title: "Today's deal".into(), paragraphs, ..Tutoring::default() })
    }

    fn verdict(&self, scene: &Scene<'_>) -> Option<String> {
        let standing = match result(scene.whole_match())?.cmp(&self.par?) {
            std::cmp::Ordering::Greater => "You beat par",
            std::cmp::Ordering::Equal => "You made par",
            std::cmp::Ordering::Less => "You fell short of par",
        };
        Some(format!("{standing}, the expert's result on these cards."))
    }

    pub(super) fn line_to_share(&self, scene: &Scene<'_>) -> Option<String> {
        let played = scene.whole_match();
        let deals = deals_that_count(scene.game);
        let is_told = scene.stage == Stage::Sheet || scene.cursor().deal >= deals;
        let (own, par) =
            (scene.game.points(scene, result(played).filter(|_| is_told)?), scene.game.points(scene, self.par?));
        let help = if played.helped.range(..deals).next().is_some() { ", with help" } else { "" };
        Some(format!("cardtable {} {}: {own}, par {par}{help}", scene.game.info().title, self.date))
    }
}

impl Table {
    pub(crate) fn awaits_par(&self) -> bool {
        self.kind.daily().is_some_and(|daily| daily.job.is_some())
    }

    pub(crate) fn collect_par(&mut self) {
        if let Kind::Local { daily: Some(daily), .. } = &mut self.kind
            && let Some(par) = daily.job.as_ref().and_then(Job::poll)
        {
            daily.job = None;
            daily.par = par;
        }
    }
}
