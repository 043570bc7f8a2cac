//! The page on which a spot is set up, with its ranges picked on the grid.

use super::grid::{self, Cell};
use super::{SolverPage, arrows};
use crate::solving::{Form, Row};
use engine::cards::{CardSet, faces};
use engine::text::{Text, as_sentence, capitalised};
use felt::help::HelpPage;
use felt::{
    Canvas, Choice, Context, Field, Frame, HELP_AND_BACK, Hit, Ink, Input, Key, KeyMap, Line, Nav, Page, Paint, Rect,
};
use solver::{Class, SpotError};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    Move(isize, isize),
    Edit,
    Type,
    /// The weight of the cell under the cursor goes round from 1 to a half to none.
    Weigh,
    /// The same for it and the better hands of its run.
    WeighRun,
    Fill(f32),
    Solve,
    Help,
    Back,
    Quit,
}

pub struct FormPage {
    form: Form,
    /// Among the rows, and after them the button that solves.
    chosen: usize,
    /// The seat whose range is on the grid.
    seat: usize,
    /// While the grid has the keys.
    cursor: Option<Class>,
    field: Option<Field>,
    size: Result<String, SpotError>,
}

impl FormPage {
    pub fn new(form: Form) -> Self {
        Self { size: form.size(), form, chosen: Row::ALL.len(), seat: 0, cursor: None, field: None }
    }

    fn row(&self) -> Option<Row> {
        Row::ALL.get(self.chosen).copied()
    }

    fn choose(&mut self, chosen: usize) {
        self.chosen = chosen.min(Row::ALL.len());
        if let Some(Row::Range(seat)) = self.row() {
            self.seat = seat;
        }
    }

    fn keys(&self) -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        if self.cursor.is_some() {
            arrows(&mut keys, Action::Move, "hand");
            keys.bind(' ', Action::Weigh, "in, half, out");
            keys.bind('+', Action::WeighRun, "and better");
            keys.bind('t', Action::Type, "type");
            keys.pair([('a'.into(), Action::Fill(1.0)), ('c'.into(), Action::Fill(0.0))], "all, clear");
            keys.unlisted(Key::Esc, Action::Edit);
            keys.bind(Key::Enter, Action::Edit, "done");
            return keys;
        }
        keys.pair([(Key::Up, Action::Move(0, -1)), (Key::Down, Action::Move(0, 1))], "row");
        let change = [(Key::Left, Action::Move(-1, 0)), (Key::Right, Action::Move(1, 0))];
        match self.row() {
            None => _ = keys.bind(Key::Enter, Action::Solve, "solve"),
            Some(Row::Preset) => _ = keys.pair(change, "another pot"),
            Some(Row::Range(_)) => {
                keys.bind(Key::Enter, Action::Edit, "pick on the grid");
                keys.bind('t', Action::Type, "type");
            }
            Some(row) => {
                keys.bind(Key::Enter, Action::Type, "type");
                if !matches!(row, Row::Bets | Row::Raises) {
                    keys.pair(change, if row == Row::Board { "other cards" } else { "less, more" });
                }
            }
        }
        keys.unlisted(Key::Enter, Action::Move(1, 0));
        let solve = keys.bind('s', Action::Solve, "solve");
        if self.row().is_none() {
            solve.help_only();
        }
        keys.bind('?', Action::Help, "this help").help_only();
        keys.bind(Key::Esc, Action::Back, "go back").help_only();
        keys.bind('q', Action::Quit, "quit");
        keys
    }

    fn weigh(&mut self, classes: impl Iterator<Item = Class>, weight: f32) {
        for hand in classes.flat_map(Class::hands) {
            self.form.problem.spot.ranges[self.seat].set(hand, weight);
        }
        self.form.range_changed();
    }

    fn mean_weight(&self, class: Class) -> f32 {
        class.hands().map(|hand| self.form.problem.spot.ranges[self.seat].weight(hand)).sum::<f32>()
            / class.hands().count() as f32
    }

    fn act(&mut self, action: Action, context: &Context) -> Nav {
        match (action, self.cursor, self.row()) {
            (Action::Move(across, down), Some(class), _) => self.cursor = Some(grid::moved(class, across, down)),
            (Action::Move(0, down), None, _) => {
                self.choose(engine::lists::step_round(self.chosen, down, Row::ALL.len() + 1));
            }
            (Action::Move(across, _), None, Some(row)) => self.form.step(row, across),
            (Action::Edit, cursor, _) => self.cursor = cursor.xor(Some(Class::default())),
            (Action::Type, _, Some(row)) => self.field = Some(Field::new(format!("{}:", row.about()))),
            (Action::Weigh | Action::WeighRun, Some(class), _) => {
                let weight = match self.mean_weight(class) {
                    0.99.. => 0.5,
                    0.5 => 0.0,
                    _ => 1.0,
                };
                let is_better = |other: &Class| match class.row.cmp(&class.column) {
                    std::cmp::Ordering::Equal => other.row == other.column && other.row <= class.row,
                    std::cmp::Ordering::Less => {
                        other.row == class.row && (class.row + 1..=class.column).contains(&other.column)
                    }
                    std::cmp::Ordering::Greater => {
                        other.column == class.column && (class.column + 1..=class.row).contains(&other.row)
                    }
                };
                self.weigh(
                    Class::all()
                        .filter(|other| if action == Action::Weigh { *other == class } else { is_better(other) }),
                    weight,
                );
            }
            (Action::Fill(weight), ..) => self.weigh(Class::all(), weight),
            (Action::Solve, ..) if self.size.is_ok() => {
                return Nav::Push(Box::new(SolverPage::new(self.form.problem.clone(), true, context)));
            }
            (Action::Solve, ..) => self.choose(Row::ALL.len()),
            (Action::Help, ..) => return Nav::Push(Box::new(HelpPage::for_keys(self.keys().help().collect()))),
            (Action::Back, ..) => return Nav::Back,
            (Action::Quit, ..) => return Nav::Quit,
            _ => {}
        }
        Nav::Stay
    }

    fn prompt(&self) -> Line {
        match (self.cursor, self.row(), &self.size) {
            (Some(class), ..) => Line::heading(format!("{class}: weight {:.2}.", self.mean_weight(class))),
            (_, None, Err(cause)) => Line::new(Ink::Bad, as_sentence(cause)),
            (_, None, Ok(size)) => {
                Line::heading(format!("Solve this spot, which needs {size}. Or go up to change it."))
            }
            (_, Some(row), _) => Line::heading(format!("{}.", row.about())),
        }
    }
}

impl Page for FormPage {
    fn is_wide(&self) -> bool {
        true
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Nav {
        let mut nav = Nav::Stay;
        if let Some((field, row)) = self.field.as_mut().zip(Row::ALL.get(self.chosen)) {
            if !field.take(&input, |text| self.form.set(*row, text)) {
                self.field = None;
            }
        } else if let Some(class) = input.clicked::<Class>().or(input.clicked_again()) {
            self.choose(Row::ALL.iter().position(|&row| row == Row::Range(self.seat)).unwrap_or(0));
            self.cursor = Some(class);
            self.act(Action::Weigh, context);
        } else if let Some(felt::Row(chosen)) = input.clicked().or(input.clicked_again()) {
            let is_again = chosen == self.chosen && self.cursor.take().is_none() || chosen == Row::ALL.len();
            self.cursor = None;
            self.choose(chosen);
            if let Some(action) = self.keys().answer(&Input::Key(Key::Enter)).filter(|_| is_again) {
                nav = self.act(action, context);
            }
        } else if let Some(action) = self.keys().answer(&input) {
            nav = self.act(action, context);
        }
        self.size = self.form.size();
        nav
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        let [main, side] = frame.split();
        canvas.backdrop(main);
        let (problem, top) =
            (&self.form.problem, Rect { x: main.x + 2, y: main.y + 1, width: main.width - 4, height: 1 });
        let share: f32 =
            problem.spot.ranges[self.seat].hands(CardSet::EMPTY).iter().map(|(_, weight)| weight / 13.26).sum();
        let title =
            Line::new(Ink::Strong, &problem.names[self.seat]).then(Ink::Faint, format!(" · {share:.0}% of all hands"));
        canvas.line(top, &title.right_in(Ink::Plain, faces(problem.spot.board.iter().copied())));
        let cell = |class| {
            let weight = self.mean_weight(class);
            let bands = vec![(Paint::Stay, f64::from(weight).max(0.2)), (Paint::Slot, 1.0)];
            let figure = if weight >= 0.995 { "all".into() } else { format!("{:.0}", 100.0 * weight) };
            (weight > 0.0).then_some(Cell { bands, fullness: 1.0, figure, is_plain_in_colour: true })
        };
        let area = Rect { x: main.x + 1, y: top.y + 2, width: main.width - 2, height: main.height - 4 };
        grid::draw(canvas, area, &Vec::from_iter(Class::all().map(cell)), self.cursor);

        let choice = |row: Row| {
            let heading = match row {
                Row::Board => Some("The spot"),
                Row::Bets => Some("Sizes"),
                _ => None,
            };
            let label = match row {
                Row::Range(_) => row.word().to_uppercase(),
                _ => capitalised(row.word()),
            };
            let value = if row == Row::Board { Text::join(&problem.spot.board, "") } else { self.form.value(row) };
            Choice { heading, label, value, note: "" }
        };
        let label = self.size.as_ref().map_or("Cannot solve".into(), |size| format!("Solve, in {size}"));
        let solve = Choice { heading: Some("Then"), label, value: Text::default(), note: "" };
        canvas.choices(side, &Vec::from_iter(Row::ALL.map(choice).into_iter().chain([solve])), self.chosen);
        if self.field.is_some() {
            canvas.on_click(frame.body, Hit::Nothing);
        }
        frame.title(
            canvas,
            &["Hold'em".into(), "solver".into(), "set up a spot".into()],
            context.warning().as_deref(),
            HELP_AND_BACK,
        );
        match &self.field {
            Some(field) => frame.footer(canvas, field.line(), &Field::keys("set")),
            None => frame.footer(canvas, self.prompt(), &self.keys()),
        }
    }
}
