//! The page of one's own hands. The figures come at once, and the grades arrive behind them.

mod draw;

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result, bail, ensure};
use jiff::civil::Date;

use crate::PLUGIN;
use crate::drill::drill;
use crate::own_hands::{Collection, Decision, Filter, Grades, Habit, Report, Wanted, grade};
use crate::position::Position;
use crate::situation::Situation;
use engine::cards::{Dice, Seed};
use engine::lists::step_round;
use engine::text::quoted;
use engine::{Match, SeatSet};
use felt::help::HelpPage;
use felt::{Canvas, Context, Field, Frame, Input, Key, KeyMap, Nav, Page, ReviewPage, Row, TablePage};
use shell::{Setups, typed_path};
use table::{Job, Review, Scope, Table};

/// Grading goes on so long between two pictures.
const SLICE: Duration = Duration::from_millis(500);
const MOST_IN_A_SLICE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tab {
    Habits,
    Hands,
    Figures,
    Drills,
    Skipped,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    Step(isize),
    StepTab(isize),
    /// By its place in the collection.
    Review(usize),
    Drill(Situation),
    Stakes,
    Position,
    Ask(Question),
    Help,
    Back,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Question {
    Path,
    Dates,
    Player,
}

type Graded = Vec<(usize, Vec<Decision>)>;

pub struct HandsPage {
    wanted: Wanted,
    reading: Option<Job<(Collection, Grades)>>,
    collection: Arc<Collection>,
    grades: Grades,
    grading: Option<Job<Graded>>,
    report: Report,
    tab: Tab,
    /// A row of the tab.
    chosen: usize,
    question: Option<(Question, Field)>,
}

/// The choice after this one, and after the last none.
fn next_of<T: PartialEq + Clone>(choices: &[T], current: Option<&T>) -> Option<T> {
    let next = choices.iter().position(|choice| Some(choice) == current).map_or(0, |at| at + 1);
    choices.get(next).cloned()
}

/// No date, one to start from, or the first and the last.
fn read_dates(typed: &str) -> Result<[Option<Date>; 2]> {
    let words = typed.split_whitespace().filter(|&word| word != "to");
    let date =
        |word: &str| word.parse().ok().with_context(|| format!("{} is no date, such as 2026-01-31", quoted(word)));
    match words.map(date).collect::<Result<Vec<Date>>>()?[..] {
        [] => Ok([None, None]),
        [from] => Ok([Some(from), None]),
        [one, other] => Ok([Some(one.min(other)), Some(one.max(other))]),
        _ => bail!("give one date or two"),
    }
}

impl HandsPage {
    pub fn new(wanted: Wanted, context: &Context) -> Self {
        let (asked, store) = (wanted.clone(), context.services.store.clone());
        let read = move |cancel: &_| {
            store.flush();
            let collection = Collection::read(&asked, &Setups::NONE, &store.home, cancel);
            let grades = Grades::load(&collection, &store);
            (collection, grades)
        };
        Self {
            wanted,
            reading: Some(Job::spawn(&context.services.waker, read)),
            collection: Arc::default(),
            grades: Grades::default(),
            grading: None,
            report: Report::default(),
            tab: Tab::Habits,
            chosen: 0,
            question: None,
        }
    }

    fn faults(&self) -> impl Iterator<Item = &String> {
        self.collection.bad_files.iter().chain(&self.collection.skipped)
    }

    fn tabs(&self) -> Vec<Tab> {
        let mut tabs =
            if self.collection.hands.is_empty() { vec![] } else { vec![Tab::Habits, Tab::Hands, Tab::Figures] };
        tabs.push(Tab::Drills);
        tabs.extend(self.faults().next().map(|_| Tab::Skipped));
        tabs
    }

    fn rows(&self) -> usize {
        match self.tab {
            Tab::Habits => self.report.habits.len(),
            Tab::Hands => self.report.costly_hands.len(),
            Tab::Figures => draw::TABLES,
            Tab::Drills => Situation::all().len(),
            Tab::Skipped => self.faults().count(),
        }
    }

    fn habit(&self) -> Option<&Habit> {
        self.report.habits.get(self.chosen).filter(|_| self.tab == Tab::Habits)
    }

    /// The graded decisions of the hands that pass the filter, each with its hand's place.
    fn decisions(&self) -> impl Iterator<Item = (usize, &Decision)> {
        let of_hand = |&place: &usize| self.grades.of(place).unwrap_or_default().iter().map(move |it| (place, it));
        self.report.hands.iter().flat_map(of_hand)
    }

    /// The hand under the cursor, or the one in which the habit under it cost most, and the kind of spot.
    fn subject(&self) -> (Option<usize>, Option<Situation>) {
        match (self.tab, self.habit()) {
            (_, Some(habit)) => {
                let cases = self.decisions().filter(|(_, decision)| habit.has(decision));
                (cases.max_by(|one, other| one.1.cost.total_cmp(&other.1.cost)).map(|it| it.0), Some(habit.situation))
            }
            (Tab::Hands, _) => {
                self.report.costly_hands.get(self.chosen).map(|it| (it.place, it.worst.situation)).unzip()
            }
            (Tab::Drills, _) => (None, Situation::all().get(self.chosen).copied()),
            _ => (None, None),
        }
    }

    fn keys(&self) -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        let (hand, situation) = self.subject();
        if let Some(hand) = hand {
            keys.bind(Key::Enter, Action::Review(hand), "review");
        }
        if let Some(situation) = situation {
            keys.bind(if hand.is_some() { 'd'.into() } else { Key::Enter }, Action::Drill(situation), "drill");
            keys.unlisted('d', Action::Drill(situation));
        }
        keys.bind('o', Action::Ask(Question::Path), "open");
        keys.bind(Key::Tab, Action::StepTab(1), "next list").keyboard_only();
        if !self.collection.hands.is_empty() {
            keys.bind('s', Action::Stakes, "stakes");
            keys.bind('p', Action::Position, "position");
            keys.bind('t', Action::Ask(Question::Dates), "dates");
        }
        keys.bind('n', Action::Ask(Question::Player), "player");
        keys.pair([(Key::Up, Action::Step(-1)), (Key::Down, Action::Step(1))], "move").keyboard_only().help_only();
        keys.pair([(Key::Left, Action::StepTab(-1)), (Key::Right, Action::StepTab(1))], "list")
            .keyboard_only()
            .help_only();
        keys.unlisted(Key::BackTab, Action::StepTab(-1));
        keys.bind('?', Action::Help, "this help").help_only();
        keys.bind(Key::Esc, Action::Back, "go back").help_only();
        keys.bind('q', Action::Quit, "quit");
        keys
    }

    fn set_filter(&mut self, filter: Filter) {
        self.report = Report::of(&self.collection, &filter);
        self.report.take_grades(&self.grades);
        (self.wanted.filter, self.chosen) = (filter, 0);
    }

    /// The cursor stays on its habit or its hand, unless it is on the first.
    fn take_grades(&mut self, graded: Graded, context: &Context) {
        let (habit, (hand, _)) = (self.habit().map(Habit::key), self.subject());
        self.grades.keep(graded, &self.collection, &context.services.store);
        self.report.take_grades(&self.grades);
        let moved_to = match self.tab {
            Tab::Habits => self.report.habits.iter().position(|it| Some(it.key()) == habit),
            Tab::Hands => self.report.costly_hands.iter().position(|it| Some(it.place) == hand),
            _ => None,
        };
        self.chosen = moved_to.filter(|_| self.chosen > 0).unwrap_or(self.chosen);
    }

    fn grade_on(&mut self, context: &Context) {
        if self.grading.is_some() || self.report.graded == self.report.hands.len() {
            return;
        }
        let collection = Arc::clone(&self.collection);
        let missing = self.grades.missing().filter(|place| self.report.hands.binary_search(place).is_ok());
        let missing: Vec<usize> = missing.take(MOST_IN_A_SLICE).collect();
        self.grading = Some(Job::spawn(&context.services.waker, move |cancel| {
            let start = Instant::now();
            let in_time = missing.into_iter().take_while(|_| start.elapsed() < SLICE);
            in_time.map_while(|place| Some((place, grade(&collection.hands[place], cancel)?))).collect()
        }));
    }

    fn answer(&mut self, question: Question, typed: &str, context: &Context) -> Result<()> {
        match question {
            Question::Dates => {
                let [from, to] = read_dates(typed)?;
                self.set_filter(Filter { from, to, ..self.wanted.filter.clone() });
            }
            Question::Path => {
                let path = typed_path(typed)?;
                ensure!(path.exists(), "there is no such file or folder");
                *self = Self::new(Wanted { paths: vec![path], ..Wanted::default() }, context);
            }
            Question::Player => {
                let player = Some(typed.trim().to_owned()).filter(|name| !name.is_empty());
                *self = Self::new(Wanted { player, ..self.wanted.clone() }, context);
            }
        }
        Ok(())
    }

    fn review(&self, place: usize, context: &mut Context) -> Option<Box<dyn Page>> {
        let own = &self.collection.hands[place];
        let hand = own.read()?;
        let played = Match::new(own.seating(&hand), Seed(0), Box::new(hand.deal));
        let review = Review::new(Table::as_seen(PLUGIN, played, false, &context.services), SeatSet::of(own.seat));
        Some(Box::new(ReviewPage::new(PLUGIN, review, Scope::Deal, context)))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Nav {
        let filter = self.wanted.filter.clone();
        match action {
            Action::Step(rows) => {
                self.chosen = self.chosen.saturating_add_signed(rows).min(self.rows().saturating_sub(1));
            }
            Action::StepTab(steps) => {
                let tabs = self.tabs();
                let at = tabs.iter().position(|&tab| tab == self.tab).unwrap_or(0);
                (self.tab, self.chosen) = (tabs[step_round(at, steps, tabs.len())], 0);
            }
            Action::Review(place) => return self.review(place, context).map_or(Nav::Stay, Nav::Push),
            Action::Drill(situation) => {
                let table =
                    drill(situation, Dice::unforeseeable()).map(|drill| Table::drill(PLUGIN, drill, &context.services));
                return table.map_or(Nav::Stay, |table| Nav::Push(Box::new(TablePage::new(PLUGIN, table, context))));
            }
            Action::Stakes => {
                let mut stakes = Vec::from_iter(self.collection.hands.iter().map(|hand| &hand.stake));
                stakes
                    .sort_by(|one, other| one.money.cmp(&other.money).then(one.big_blind.total_cmp(&other.big_blind)));
                stakes.dedup();
                let mut names = Vec::from_iter(stakes.into_iter().map(crate::totals::Stake::name));
                names.dedup();
                self.set_filter(Filter { stakes: next_of(&names, filter.stakes.as_ref()), ..filter });
            }
            Action::Position => {
                let is_played =
                    |position: &Position| self.collection.hands.iter().any(|hand| hand.position == *position);
                let played = Vec::from_iter(Position::ALL.into_iter().filter(is_played));
                self.set_filter(Filter { position: next_of(&played, filter.position.as_ref()), ..filter });
            }
            Action::Ask(question) => {
                let label = ["File or folder:", "From and to, as 2026-01-31:", "Whose hands:"][question as usize];
                self.question = Some((question, Field::new(label)));
            }
            Action::Help => return Nav::Push(Box::new(HelpPage::for_keys(self.keys().help().collect()))),
            Action::Back => return Nav::Back,
            Action::Quit => return Nav::Quit,
        }
        Nav::Stay
    }
}

impl Page for HandsPage {
    fn input(&mut self, input: Input, context: &mut Context) -> Nav {
        if let Some((question, mut field)) = self.question.take() {
            let stays_open = field.take(&input, |typed| self.answer(question, typed, context));
            self.question = stays_open.then_some((question, field));
            return Nav::Stay;
        }
        let action = match input {
            _ if let Some(tab) = input.clicked() => {
                (self.tab, self.chosen) = (tab, 0);
                None
            }
            _ if let Some(Row(row)) = input.clicked().or(input.clicked_again()) => {
                let was_chosen = std::mem::replace(&mut self.chosen, row) == row;
                self.keys().answer(&Input::Key(Key::Enter)).filter(|_| was_chosen)
            }
            Input::Wheel(notches) => Some(Action::Step(notches)),
            _ => self.keys().answer(&input),
        };
        action.map_or(Nav::Stay, |action| self.act(action, context))
    }

    fn tick(&mut self, context: &mut Context) {
        if let Some((collection, grades)) = self.reading.as_ref().and_then(Job::poll) {
            (self.reading, self.collection, self.grades) = (None, Arc::new(collection), grades);
            self.set_filter(self.wanted.filter.clone());
            let tabs = self.tabs();
            self.tab = tabs[if self.collection.hands.is_empty() { tabs.len() - 1 } else { 0 }];
        }
        if let Some(graded) = self.grading.as_ref().and_then(Job::poll) {
            self.grading = None;
            self.take_grades(graded, context);
        }
        self.grade_on(context);
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        self.paint(canvas, frame, context);
    }
}
