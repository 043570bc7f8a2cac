//! The solver's page: it solves in the background, while the user walks the tree or plays a hand against it.

mod draw;
mod form;
pub mod grid;
mod ranges;
mod waiting;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::solving::grids::Question;
use crate::solving::reading::Reading;
use crate::solving::{Drill, Form, Opening, Problem};
use engine::cards::{Card, CardSet, Dice, Rank, Suit};
use felt::help::HelpPage;
use felt::{Canvas, Context, Frame, Input, Key, KeyMap, Nav, Page};
use form::FormPage;
use ranges::RangesPage;
use solver::{Class, Hand, Next, Position, Progress, Solver, SpotError, Step};
use table::Job;
use waiting::Waiting;

/// The solver works at least this long between two pictures.
const SLICE: Duration = Duration::from_millis(200);

pub fn page(subject: &engine::AnyValue, context: &Context) -> Box<dyn Page> {
    if let Some(question) = subject.as_type::<Question>().cloned() {
        let work = move |cancel: &_| question.answer(100, cancel);
        return Waiting::page("the expert's ranges", context, work, |grids, _| Box::new(RangesPage::new(grids)));
    }
    match subject.get() {
        Opening::Form => Box::new(FormPage::new(Form::default())),
        Opening::Solving(problem) => Box::new(SolverPage::new(*problem, false, context)),
        Opening::Hand(question) => {
            let work = move |cancel: &_| Problem::of_hand(&question, cancel).ok();
            Waiting::page("solver", context, work, |problem, context| {
                Box::new(SolverPage::new(problem, false, context))
            })
        }
    }
}

fn arrows<A: Clone + 'static>(keys: &mut KeyMap<A>, action: fn(isize, isize) -> A, label: &str) {
    keys.pair([(Key::Left, action(-1, 0)), (Key::Right, action(1, 0))], label);
    keys.pair([(Key::Up, action(0, -1)), (Key::Down, action(0, 1))], label).help_only();
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    Cursor(isize, isize),
    /// By its place among the position's moves.
    Take(usize),
    Deal(Card),
    /// To so many steps from the start.
    BackTo(usize),
    OtherSeat,
    NextShown,
    NextHand,
    Pick(Hand),
    Play,
    PlayAny,
    StopPlaying,
    Pause,
    SetUp,
    Help,
    Leave,
    Quit,
}

/// What the grid's cells show.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Shown {
    Mix,
    Value,
    Equity,
}

/// What a slice of work hands back, with the solver itself.
struct Slice {
    solver: Box<Solver>,
    path: Vec<Step>,
    position: Option<Position>,
    is_solved: bool,
    solving: Duration,
    looking: Duration,
}

struct SolverPage {
    problem: Problem,
    /// Whether its form lies under it.
    has_form: bool,
    /// It has the solver while there is work to do.
    job: Option<Job<Result<Slice, SpotError>>>,
    resting: Option<Box<Solver>>,
    /// Ends the slice early, so that a key is answered at once.
    is_wanted: Arc<AtomicBool>,
    fault: Option<SpotError>,
    progress: Option<Progress>,
    rounds: u32,
    solving: Duration,
    /// How long the last position took to work out.
    looking: Duration,
    is_solved: bool,
    is_paused: bool,
    /// Where the user wants to be.
    path: Vec<Step>,
    /// The last position that was worked out, and its path.
    shown: Option<(Vec<Step>, Position)>,
    seat: usize,
    figure: Shown,
    cursor: Class,
    /// The hand that was picked in the cursor's cell, if any.
    hand: Option<Hand>,
    card: Card,
    drill: Option<Drill>,
    /// The position at which the hand that is being played began.
    drill_start: Option<Position>,
}

impl SolverPage {
    fn new(problem: Problem, has_form: bool, context: &Context) -> Self {
        let hand = problem.own.map(|(_, hand)| hand);
        let mut page = Self {
            path: problem.path(),
            problem,
            has_form,
            job: None,
            resting: None,
            is_wanted: Arc::new(AtomicBool::new(true)),
            fault: None,
            progress: None,
            rounds: 0,
            solving: Duration::ZERO,
            looking: Duration::ZERO,
            is_solved: false,
            is_paused: false,
            shown: None,
            seat: 0,
            figure: Shown::Mix,
            cursor: hand.map(Hand::class).unwrap_or_default(),
            hand,
            card: Card::new(Rank::ACE, Suit::Spades),
            drill: None,
            drill_start: None,
        };
        page.work(context);
        page
    }

    /// The one that the user wants, once it is there.
    fn position(&self) -> Option<&Position> {
        self.shown.as_ref().filter(|(path, _)| *path == self.path).map(|(_, position)| position)
    }

    /// The hand under the cursor: the one that was picked, or the first of its cell that is in the range.
    fn chosen_hand(&self, reading: Reading<'_>) -> Option<Hand> {
        let picked = self.hand.filter(|&hand| hand.class() == self.cursor && reading.figures(hand).is_some());
        picked.or_else(|| self.cursor.hands().find(|&hand| reading.figures(hand).is_some_and(|it| reading.is_held(it))))
    }

    fn work(&mut self, context: &Context) {
        let goes_on = !self.is_solved && !self.is_paused;
        if self.job.is_some() || self.fault.is_some() || !goes_on && self.position().is_some() {
            return;
        }
        let (resting, problem, path) = (self.resting.take(), self.problem.clone(), self.path.clone());
        self.is_wanted.store(self.position().is_none() || !goes_on, Ordering::Relaxed);
        let (is_wanted, slice) = (Arc::clone(&self.is_wanted), SLICE.max(5 * self.looking));
        self.job = Some(Job::spawn(&context.services.waker, move |cancel| {
            let start = Instant::now();
            let mut solver = resting.map_or_else(|| Solver::new(&problem.spot, problem.limits).map(Box::new), Ok)?;
            let goes_on = |_, _| start.elapsed() < slice && !is_wanted.load(Ordering::Relaxed) && !cancel.is_raised();
            let (is_solved, solving) = (solver.solve(problem.target, goes_on).is_some(), start.elapsed());
            let position = if cancel.is_raised() { None } else { solver.position(&path) };
            Ok(Slice { solver, path, position, is_solved, solving, looking: start.elapsed() - solving })
        }));
    }

    fn take_in(&mut self, slice: Slice) {
        (self.progress, self.rounds) = (slice.solver.latest(), slice.solver.rounds());
        (self.resting, self.is_solved, self.looking) = (Some(slice.solver), slice.is_solved, slice.looking);
        self.solving += slice.solving;
        let Some(position) = slice.position.filter(|_| slice.path == self.path) else {
            if slice.path == self.path {
                self.path.pop();
            }
            return;
        };
        let is_new = self.shown.as_ref().is_none_or(|(path, _)| *path != slice.path);
        if let Some((seat, _)) = position.choice().filter(|_| is_new) {
            self.seat = seat;
            let reading = Reading::new(&position, seat);
            if self.shown.is_none() && self.chosen_hand(reading).is_none() {
                self.cursor = reading.held().next().map(|it| it.hand.class()).unwrap_or_default();
            }
        }
        if position.board.contains(&self.card) {
            self.card =
                (CardSet::DECK - position.board.iter().copied().collect::<CardSet>()).highest().unwrap_or(self.card);
        }
        self.shown = Some((slice.path, position));
    }

    /// The opponent of a hand that is being played moves at once.
    fn play_on(&mut self) {
        if let (Some(drill), Some((path, position))) = (&mut self.drill, &self.shown)
            && *path == self.path
        {
            self.path.extend(drill.step(&self.problem, position));
        }
    }

    fn keys(&self) -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        let next = self.shown.as_ref().map(|(_, position)| &position.next);
        if let Some(Next::Move { moves, .. }) = next.filter(|_| self.drill.as_ref().is_none_or(|drill| !drill.is_over))
        {
            let takes = Vec::from_iter((0..moves.len()).map(|place| (MOVE_KEYS[place].into(), Action::Take(place))));
            keys.several(&takes, if self.drill.is_some() { "your move" } else { "take" });
        }
        match (&self.drill, next) {
            (Some(drill), _) => {
                if drill.is_over {
                    keys.bind(Key::Enter, Action::PlayAny, "another hand");
                }
                keys.unlisted(Key::Backspace, Action::StopPlaying);
                keys.bind(Key::Esc, Action::StopPlaying, "back to the grid");
            }
            (None, Some(Next::Move { .. })) => {
                keys.bind(Key::Enter, Action::Play, "play it");
                keys.bind('v', Action::NextShown, ["value", "equity", "mix"][self.figure as usize]);
                keys.bind(Key::Tab, Action::OtherSeat, "other seat");
            }
            (None, Some(Next::Card)) => {
                arrows(&mut keys, Action::Cursor, "card");
                keys.bind(Key::Enter, Action::Deal(self.card), "deal it");
            }
            (None, _) => {}
        }
        if self.drill.is_none() {
            if let Some(steps) = self.path.len().checked_sub(1) {
                keys.bind(Key::Backspace, Action::BackTo(steps), "back");
                keys.bind(Key::Home, Action::BackTo(0), "to the first move").help_only();
            }
            if matches!(next, Some(Next::Move { .. })) {
                arrows(&mut keys, Action::Cursor, "hand");
                keys.bind('n', Action::NextHand, "next suits");
                keys.bind('r', Action::PlayAny, "play a random hand");
            }
            keys.bind('e', Action::SetUp, "edit the spot");
        }
        if !self.is_solved {
            keys.bind(' ', Action::Pause, if self.is_paused { "solve on" } else { "pause" });
        }
        keys.bind('?', Action::Help, "this help").help_only();
        keys.bind(Key::Esc, Action::Leave, "go back").help_only();
        keys.bind('q', Action::Quit, "quit");
        keys
    }

    /// What needs the position that is in sight. A key that comes before it does is dropped.
    fn act_here(&mut self, action: Action, position: &Position) {
        let reading = Reading::new(position, self.seat);
        match action {
            Action::Cursor(across, down) if position.next == Next::Card => {
                let rank = (self.card.rank().index() as isize - across).clamp(0, 12) as usize;
                let suit = (self.card.suit().index() as isize - down).clamp(0, 3) as usize;
                self.card = Card::new(Rank::from_index(rank), Suit::ALL[suit]);
            }
            Action::Cursor(across, down) => self.cursor = grid::moved(self.cursor, across, down),
            Action::Take(place) => {
                let choice = match &mut self.drill {
                    Some(drill) => drill.choose(&self.problem, position, place),
                    None => position.choice().and_then(|(_, moves)| moves.get(place).copied()),
                };
                self.path.extend(choice.map(Step::Move));
            }
            Action::Deal(card) if position.next == Next::Card && !position.board.contains(&card) => {
                self.path.push(Step::Card(card));
            }
            Action::NextHand => {
                let hands: Vec<Hand> = self.cursor.hands().filter(|&hand| reading.figures(hand).is_some()).collect();
                let at = hands.iter().position(|&hand| Some(hand) == self.chosen_hand(reading));
                self.hand = at.map(|at| hands[(at + 1) % hands.len()]);
            }
            Action::Play if let Some(hand) = self.chosen_hand(reading) => {
                self.drill = Drill::new(position, &self.path, self.seat, Some(hand), Dice::unforeseeable());
                self.drill_start = Some(position.clone());
            }
            Action::PlayAny => {
                let (seat, start) =
                    self.drill.take().map_or((self.seat, self.path.clone()), |drill| (drill.seat, drill.start));
                let first = self.drill_start.take().filter(|_| start != self.path).unwrap_or_else(|| position.clone());
                self.drill = Drill::new(&first, &start, seat, None, Dice::unforeseeable());
                (self.path, self.drill_start) = (start, Some(first));
            }
            _ => {}
        }
    }
}

/// By the move's place.
const MOVE_KEYS: [char; 16] = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0', 'a', 'b', 'c', 'd', 'f', 'g'];

impl Page for SolverPage {
    fn is_wide(&self) -> bool {
        true
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Nav {
        if let Some(class) = input.clicked() {
            self.cursor = class;
        }
        let action = input.clicked_again::<Class>().map(|_| Action::Play).or_else(|| self.keys().answer(&input));
        match action {
            Some(Action::BackTo(steps)) => self.path.truncate(steps),
            Some(Action::OtherSeat) => self.seat = 1 - self.seat,
            Some(Action::NextShown) => self.figure = [Shown::Value, Shown::Equity, Shown::Mix][self.figure as usize],
            Some(Action::Pick(hand)) => self.hand = Some(hand),
            Some(Action::StopPlaying) => self.path = self.drill.take().map_or(self.path.clone(), |drill| drill.start),
            Some(Action::Pause) => self.is_paused = !self.is_paused,
            Some(Action::SetUp) if !self.has_form => {
                return Nav::Replace(Box::new(FormPage::new(Form::of(self.problem.clone()))));
            }
            Some(Action::SetUp | Action::Leave) => return Nav::Back,
            Some(Action::Help) => return Nav::Push(Box::new(HelpPage::for_keys(draw::help(self.keys())))),
            Some(Action::Quit) => return Nav::Quit,
            Some(action) if let Some(position) = self.position().cloned() => self.act_here(action, &position),
            _ => {}
        }
        if self.position().is_none() || self.is_paused {
            self.is_wanted.store(true, Ordering::Relaxed);
        }
        Nav::Stay
    }

    fn tick(&mut self, context: &mut Context) {
        if let Some(done) = self.job.as_ref().and_then(Job::poll) {
            self.job = None;
            match done {
                Ok(slice) => self.take_in(slice),
                Err(fault) => self.fault = Some(fault),
            }
        }
        self.play_on();
        self.work(context);
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        self.paint(canvas, frame, context);
    }
}
