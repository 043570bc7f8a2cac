//! How the table moves by itself: thinking, waiting, and going on.

use std::time::{Duration, Instant};

use crate::store::Settings;
use crate::{ClientId, DecisionJob, Event, Mode, News, Stage, Table, Wording};
use engine::{AnyMove, CardsError, Detail, Failure, Level, Seat};

/// How many beats a score sheet stays when nobody is there to press a key.
const SHEET_BEATS: u32 = 5;
/// A pass that is made for a human stays at least so long, to be read.
const STUCK_BEATS: u32 = 2;
/// A hosted table waits for no screen, so it leaves so many beats for the cards to be dealt,
const DEALING_BEATS: u32 = 2;
/// and at any pace time for every client to take in a score.
const LEAST_HOSTED_SHEET: Duration = Duration::from_millis(250);

/// What the table as a whole is waiting for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Awaited {
    Human,
    ForcedPass,
    /// A bot, or the next move of a recording.
    Automatic(Seat),
    Ending,
    Sheet,
}

impl Table {
    fn awaited(&self) -> Awaited {
        match self.current_match.now().turn() {
            None if self.is_scored => Awaited::Sheet,
            None => Awaited::Ending,
            Some(seat) if self.mode() != Mode::Play || !self.current_match.player(seat).is_person() => {
                Awaited::Automatic(seat)
            }
            Some(seat) if self.is_stood_in(seat) => Awaited::Automatic(seat),
            Some(_) if self.is_hosted() && self.current_match.now().forced_pass().is_some() => Awaited::ForcedPass,
            Some(_) if self.clients().any(|client| self.stage(client) == Stage::Stuck) => Awaited::ForcedPass,
            Some(_) => Awaited::Human,
        }
    }

    pub(super) fn start_turn(&mut self) {
        self.bot = DecisionJob::Idle;
        let awaited = self.awaited();
        if let Awaited::Automatic(seat) = awaited {
            self.start_bot(seat);
        }
        let goes_on_hurrying = match self.clock.hurry {
            Hurry::No | Hurry::OneStep => false,
            Hurry::ToHumanTurn => matches!(awaited, Awaited::Automatic(_) | Awaited::ForcedPass),
            Hurry::ToNextDeal => self.current_match.cursor().moves > 0 && self.current_match.champions().is_none(),
        };
        self.hurry(if goes_on_hurrying { self.clock.hurry } else { Hurry::No });
    }

    fn start_bot(&mut self, seat: Seat) {
        // Nobody can advise a seat whose cards a hand history never shows.
        if self.current_match.now().has_unknown_cards(seat) {
            return;
        }
        if let Some(scripted) = self.scripted_move() {
            self.bot = DecisionJob::Ready(scripted);
            return;
        }
        let seated =
            if self.is_stood_in(seat) { &self.game.at_level(Level::Club) } else { self.current_match.player(seat) };
        let is_recorded = matches!(self.mode(), Mode::Replay | Mode::Review);
        let player = if is_recorded && self.game.bot(seated).is_none() { &self.game.adviser() } else { seated };
        let detail = if self.mode() == Mode::Play { Detail::Silent } else { Detail::Working };
        self.bot =
            DecisionJob::start(player, &self.current_match, detail, &self.notebooks[seat.index()], &self.services);
    }

    pub(super) fn hurry(&mut self, hurry: Hurry) {
        self.clock.hurry = hurry;
        self.start_wait();
    }

    pub(super) fn start_wait(&mut self) {
        let deal = self.current_match.now();
        let beats = self.game.beats(deal);
        let beats = if self.is_hosted() && deal.moves_made() == 0 { beats + DEALING_BEATS } else { beats };
        let is_last_sheet = self.current_match.champions().is_some() && self.mode() != Mode::Replay;
        let in_beats = |beats: u32| Some(self.clock.pace.beat() * beats);
        let least_sheet = self.is_hosted().then_some(LEAST_HOSTED_SHEET);
        let time = match self.awaited() {
            _ if !self.has_begun() => self.time_allowed().filter(|_| self.is_unattended()),
            Awaited::Human => self.time_allowed(),
            Awaited::Sheet if is_last_sheet && !self.ready().is_empty() => self.time_allowed(),
            Awaited::Sheet if is_last_sheet || self.kind.is_exercise() => None,
            _ if self.clock.hurry != Hurry::No => in_beats(0),
            Awaited::Ending if self.clock.is_paused => in_beats(0),
            Awaited::ForcedPass => in_beats(beats.max(STUCK_BEATS)),
            Awaited::Automatic(_) | Awaited::Ending => in_beats(beats),
            Awaited::Sheet if self.game.moves_on(deal) => in_beats(0).max(least_sheet),
            Awaited::Sheet if self.is_attended() => self.time_allowed(),
            Awaited::Sheet => in_beats(SHEET_BEATS).max(least_sheet),
        };
        self.clock.wait(time);
        // A hosted table's clock has a thread of its own.
        if self.is_hosted() {
            self.services.waker.wake();
        }
    }

    /// Whether the table is waiting for somebody to move, to answer or to get ready.
    pub fn waits_for_people(&self) -> bool {
        self.answer_due().is_some() || self.is_a_persons_wait()
    }

    /// Whether the wait is one that only a hosted table's clock cuts short.
    pub(super) fn is_a_persons_wait(&self) -> bool {
        match self.awaited() {
            _ if !self.has_begun() => true,
            Awaited::Human => true,
            Awaited::Sheet => {
                self.current_match.champions().is_some()
                    || !self.game.moves_on(self.current_match.now()) && self.is_attended()
            }
            _ => false,
        }
    }

    fn answer_due(&self) -> Option<Instant> {
        self.kind.people()?.answer_due()
    }

    /// Whether a human had a part in this deal to its end, and so is there to ask for the next. Whoever is told the
    /// table in speech is always waited for, since there is no knowing how long that takes to hear.
    fn is_attended(&self) -> bool {
        let is_spoken = self.viewpoints.iter().any(|it| it.wording == Wording::Spoken && !it.seats.is_empty());
        self.mode() == Mode::Play
            && self.attendants().iter().any(|seat| is_spoken || !self.game.has_left(self.current_match.now(), seat))
    }

    /// When [`Table::tick`] is next due. A bot's answer wakes the program by itself, so it needs no deadline.
    pub fn deadline(&self) -> Option<Instant> {
        if self.is_deserted() {
            return None;
        }
        if !self.has_begun() {
            return self.clock.due;
        }
        if let Some(due) = self.answer_due() {
            return Some(due);
        }
        let awaited = self.awaited();
        // Among several people, nobody's reading stops the rest.
        let is_held = !self.is_hosted() && self.viewpoints.iter().any(|viewpoint| viewpoint.is_holding)
            || self.clock.is_stopped() && awaited != Awaited::Ending;
        let awaits_bot = matches!(awaited, Awaited::Automatic(_))
            && matches!(self.mode(), Mode::Play | Mode::Watch)
            && !self.has_recorded_move()
            && !matches!(self.bot, DecisionJob::Ready(_));
        if is_held || awaits_bot { None } else { self.clock.due }
    }

    /// Whether nothing will happen until a client sends a command.
    pub fn is_at_rest(&self) -> bool {
        let is_hinting = self.viewpoints.iter().any(|viewpoint| matches!(viewpoint.hint, DecisionJob::Pending(_)));
        let is_working = is_hinting || matches!(self.bot, DecisionJob::Pending(_)) || self.is_studying();
        !is_working && !self.is_forecasting() && self.deadline().is_none()
    }

    /// Whether it is paused, with no step asked for.
    pub fn is_stopped(&self) -> bool {
        self.clock.is_stopped()
    }

    fn has_recorded_move(&self) -> bool {
        self.mode() != Mode::Play && self.current_match.move_ahead().is_some()
    }

    /// Takes in finished work, and makes at most one step.
    pub fn tick(&mut self, now: Instant) {
        self.clock.now = now;
        self.collect_studies();
        self.collect_forecast();
        self.collect_par();
        if self.bot.collect() && matches!(self.bot, DecisionJob::Failed(_)) && self.is_hosted() {
            self.tell(ClientId::OWNER, Event::People(None));
        }
        for viewpoint in &mut self.viewpoints {
            for opinion in &mut viewpoint.opinions {
                opinion.collect();
            }
            for entrant in &mut viewpoint.race {
                entrant.job.collect();
            }
            if viewpoint.hint.collect() {
                viewpoint.tell([Event::Hinted]);
            }
        }
        self.mark_attempt();
        if self.deadline().is_some_and(|due| due <= now) {
            self.step();
        }
    }

    fn step(&mut self) {
        match (self.awaited(), &self.bot) {
            _ if !self.has_begun() => self.begin(),
            _ if self.answer_due().is_some() => self.drop_proposal(None),
            (Awaited::Human, _) => match self.time_out() {
                Some(choice) => self.make_automatic_move(&choice),
                None => self.clock.halt(),
            },
            (Awaited::Automatic(_), _) if self.has_recorded_move() => {
                let before = self.current_match.now().boxed();
                self.current_match.step_forward();
                self.arrive_by_move(&*before);
            }
            (Awaited::Automatic(_), _) if self.mode() == Mode::Replay => self.open_neighbour(1),
            (Awaited::Automatic(_), DecisionJob::Ready(decision)) => self.make_automatic_move(&decision.choice.clone()),
            (Awaited::ForcedPass, _) if let Some(pass) = self.current_match.now().forced_pass() => {
                self.make_automatic_move(&pass);
            }
            // A review ends on the felt, without the score sheet that was just seen.
            (Awaited::Ending, _) if self.mode() == Mode::Review => self.clock.halt(),
            (Awaited::Ending, _) => {
                self.is_scored = true;
                self.start_wait();
                self.start_comparison();
                self.tell_all(&Event::Scored);
            }
            (Awaited::Sheet, _) if self.current_match.champions().is_some() && !self.ready().is_empty() => {
                if let Err(cause) = self.begin_rematch() {
                    self.give_up_dealing(cause);
                }
            }
            (Awaited::Sheet, _) => self.next_deal(),
            _ => self.clock.halt(),
        }
    }

    fn make_automatic_move(&mut self, choice: &AnyMove) {
        if let Err(cause) = self.make_move(choice) {
            let text = self.current_match.now().spell(choice);
            self.bot = DecisionJob::Failed(Failure::Illegal { text, cause: Box::new(cause) });
        }
    }

    pub(super) fn next_deal(&mut self) {
        let is_dealt = match self.mode() {
            Mode::Replay | Mode::Review => Ok(self.current_match.step_forward()),
            Mode::Play | Mode::Watch => self.current_match.next_deal(),
        };
        match is_dealt {
            Ok(true) => {
                // The blinds alone may finish a hand.
                self.note_played();
                self.begin_deal();
            }
            Ok(false) if self.mode() == Mode::Replay => self.open_neighbour(1),
            Ok(false) => self.clock.halt(),
            Err(cause) => self.give_up_dealing(cause),
        }
    }

    fn give_up_dealing(&mut self, cause: CardsError) {
        self.clock.halt();
        self.tell(ClientId::OWNER, Event::News(News::CannotDeal(cause)));
    }

    pub(super) fn begin_deal(&mut self) {
        self.arrive();
        for client in self.clients() {
            self.announce_arrival(client);
        }
    }
}

/// A beat in milliseconds, from the slowest pace to the fastest.
const BEATS: [u64; Settings::FASTEST_PACE] = [2000, 1200, 700, 400, 200, 70, 0];

/// How fast bots move, from 1 to [`Pace::FASTEST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace(usize);

impl Pace {
    pub const FASTEST: Self = Self(BEATS.len());

    pub fn new(number: usize) -> Self {
        Self(number.clamp(1, BEATS.len()))
    }

    pub fn number(self) -> usize {
        self.0
    }

    pub fn changed_by(self, steps: isize) -> Self {
        Self::new(self.0.saturating_add_signed(steps))
    }

    /// The wait before a bot's move.
    pub fn beat(self) -> Duration {
        Duration::from_millis(BEATS[self.0 - 1])
    }
}

/// How far the table goes without waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hurry {
    No,
    /// One move, even while it is paused.
    OneStep,
    ToHumanTurn,
    /// Even while it is paused.
    ToNextDeal,
}

pub struct Clock {
    /// The time of the command or the tick being handled.
    pub now: Instant,
    pub pace: Pace,
    pub is_paused: bool,
    pub hurry: Hurry,
    /// `None` while the table waits for a person.
    pub due: Option<Instant>,
}

impl Clock {
    pub fn new(now: Instant) -> Self {
        Self { now, pace: Pace::FASTEST, is_paused: false, hurry: Hurry::No, due: None }
    }

    pub fn wait(&mut self, time: Option<Duration>) {
        self.due = time.map(|time| self.now + time);
    }

    pub fn is_stopped(&self) -> bool {
        self.is_paused && !matches!(self.hurry, Hurry::OneStep | Hurry::ToNextDeal)
    }

    /// Waits for a person, so that a step that failed is not tried again and again.
    pub fn halt(&mut self) {
        self.due = None;
        self.hurry = Hurry::No;
    }
}
