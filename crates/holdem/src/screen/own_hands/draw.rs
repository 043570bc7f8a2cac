//! The page of one's own hands, as a chart, a list and a panel.

use super::{HandsPage, Tab};
use crate::own_hands::{Habit, TOURNAMENT_NOTE};
use crate::phh::Money;
use crate::situation::Situation;
use crate::totals::{Column as TableColumn, MAIN_COLUMNS, PRESSURE_COLUMNS, PRESSURE_LEGEND};
use engine::text;
use engine::text::{Text, as_sentence, capitalised, count, grouped, signed};
use felt::{
    Canvas, Chart, Column, Constraint, Context, Field, Frame, HELP_AND_BACK, Hit, Ink, Layout, Line, Margin, Paint,
    Rect, width, wrapped,
};
use solver::{Class, Hand};

/// In the list of figures.
pub const TABLES: usize = 2;
/// From so many columns there is a panel, and from the second one that has room for the grid of hands.
const PANEL_FROM: [u16; 2] = [100, 120];
const PANELS: [u16; 2] = [36, 42];
/// From so many columns a list has all its figures.
const ROOMY_LIST: u16 = 74;
const GRID_ROWS: u16 = 15;
/// A list of faults draws only so many to each side of the cursor.
const FAULTS_IN_REACH: usize = 100;

type Rows = Vec<(Option<usize>, Line)>;

fn rows_from(area: &mut Rect, rows: u16) -> Rect {
    let [top, rest] = Layout::vertical([Constraint::Length(rows), Constraint::Fill(1)]).areas(*area);
    *area = rest;
    top
}

impl HandsPage {
    pub(super) fn paint(&self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        canvas.backdrop(frame.body);
        let has_hands = !self.report.hands.is_empty();
        let panel = PANEL_FROM.iter().zip(PANELS).rfind(|&(&from, _)| has_hands && frame.body.width >= from);
        let widths = [Constraint::Fill(1), Constraint::Length(panel.map_or(0, |(_, panel)| panel))];
        let [main, side] = Layout::horizontal(widths).areas(frame.body);
        let mut rest = main.inner(Margin::new(1, 0));
        rows_from(&mut rest, 1);
        if has_hands && (matches!(self.tab, Tab::Habits | Tab::Hands) || rest.height >= 34) {
            self.paint_winnings(canvas, &mut rest);
        }
        if self.reading.is_none() {
            let tab = |tab: Tab| (format!("{tab:?}"), tab == self.tab, Hit::of(tab));
            let mut tabs = self.tabs();
            // On a phone the bar has the drills, so five buttons need not fit.
            tabs.retain(|&tab| !(frame.is_narrow() && tab == Tab::Drills && self.tabs().len() == 5));
            let row = rows_from(&mut rest, canvas.button_rows(false));
            canvas.buttons(row, &tabs.into_iter().map(tab).collect::<Vec<_>>());
            canvas.menu(rest, &self.list(rest.width.saturating_sub(5)), self.chosen);
        }
        if panel.is_some() {
            self.paint_panel(canvas, side);
        }

        let title = [Text::from("Your hands")].into_iter().chain(self.title_parts().into_iter().map(Text::from));
        frame.title(canvas, &title.collect::<Vec<_>>(), context.warning().as_deref(), HELP_AND_BACK);
        match &self.question {
            Some((_, field)) => frame.footer(canvas, field.line(), &Field::keys("show")),
            None => frame.footer(canvas, self.prompt(panel.is_some()), &self.keys()),
        }
    }

    fn title_parts(&self) -> Vec<String> {
        let mut parts = Vec::from_iter(self.wanted.player.clone());
        parts.extend(self.wanted.filter.parts());
        if !self.collection.hands.is_empty() {
            parts.push(format!(
                "{} from {}",
                grouped(self.report.hands.len() as u64),
                count(self.collection.files, "file")
            ));
        }
        let faults = self.faults().count();
        parts.extend((faults > 0).then(|| format!("{} skipped", grouped(faults as u64))));
        parts.extend(self.report.sites.iter().map(|&site| site.to_owned()));
        parts
    }

    fn progress(&self) -> String {
        format!("{} of {}", grouped(self.report.graded as u64), grouped(self.report.hands.len() as u64))
    }

    fn prompt(&self, has_panel: bool) -> Line {
        if self.reading.is_some() {
            return Line::heading("Reading the hands…");
        }
        if self.collection.hands.is_empty() {
            let why = self.collection.why_empty(&self.wanted);
            let why = as_sentence(why.split(": name the player").next().unwrap_or(&why));
            let way_on = if self.collection.of_others > 0 {
                "Name the player."
            } else {
                "Open a poker site's hands, or drill a spot."
            };
            return Line::heading(format!("{why} {way_on}"));
        }
        let words = match (self.tab, self.habit(), self.report.costly_hands.get(self.chosen)) {
            _ if self.report.hands.is_empty() => "No hand passes the filter.".into(),
            (_, Some(habit), _) => {
                let [own, expert] = [habit.own_share, habit.expert_share].map(|share| 100.0 * share);
                let shares = format!(": {own:.0}% of {}, the expert {expert:.0}%", count(habit.spots, "spot"));
                text!("{}{}.", habit.name(), if habit.is_sizing { "" } else { &shares })
            }
            (Tab::Hands, _, Some(hand)) => hand.story(),
            (Tab::Drills, ..) => "A drill deals one kind of spot again and again, and counts the cost.".into(),
            _ if !self.collection.left_out().is_empty() => text!("Left out: {}.", self.collection.left_out()),
            (Tab::Habits | Tab::Hands, ..) if self.report.graded < self.report.hands.len() => {
                "The grades are on their way, the largest pots first.".into()
            }
            _ => "Every hand was replayed through the rules.".into(),
        };
        let mut line = Line::heading(words);
        if !has_panel && self.report.graded < self.report.hands.len() {
            line = line.then(Ink::Faint, format!(" Graded {}.", self.progress()));
        }
        if self.report.totals.nets.has(&Money::Tournament) && matches!(self.tab, Tab::Habits | Tab::Hands) {
            line = line.then(Ink::Faint, format!(" {TOURNAMENT_NOTE}"));
        }
        line
    }

    fn paint_winnings(&self, canvas: &mut Canvas<'_>, rest: &mut Rect) {
        let winnings = &self.report.winnings;
        let ink = |value: f64| if value < 0.0 { Ink::Bad } else { Ink::Good };
        let [net, rate, at_odds] = self.report.winnings_in_words();
        let mut lines = vec![Line::new(ink(winnings.last().copied().unwrap_or(0.0)), net)];
        for part in [rate, at_odds] {
            match lines.pop() {
                Some(last) if last.width() + 3 + width(&part) <= rest.width => {
                    lines.push(last.then(Ink::Faint, format!("   {part}")));
                }
                last => lines.extend(last.into_iter().chain([Line::faint(part)])),
            }
        }
        if rest.height >= 20 {
            let area = rows_from(rest, (rest.height * 2 / 7).min(14));
            let area = canvas.section(area, "Winnings, in big blinds");
            let columns = usize::from(area.width.saturating_sub(7)).min(winnings.len());
            let column = |column: usize| {
                let value = winnings[((column + 1) * winnings.len()).div_ceil(columns) - 1];
                Column::new(Some(value), ink(value))
            };
            let chart = Chart { columns: (0..columns).map(column).collect(), cursor: None, least_top: 1.0 };
            // The chart's last row is for marks, of which it has none.
            chart.draw(canvas, Rect { height: area.height + 1, ..area }, |value| signed(value.round() as i64));
        }
        let area = rows_from(rest, lines.len() as u16 + u16::from(!canvas.is_narrow()));
        canvas.lines(area, &lines);
    }

    fn table(&self, columns: &[TableColumn]) -> impl Iterator<Item = Line> + use<> {
        let rows = self.report.totals.table(columns);
        let last = rows.len() - 1;
        let ink = move |row| {
            if row == 0 {
                Ink::Faint
            } else if row == last {
                Ink::Strong
            } else {
                Ink::Plain
            }
        };
        rows.into_iter().enumerate().map(move |(row, text)| Line::new(ink(row), text))
    }

    fn list(&self, across: u16) -> Rows {
        let numbered = |lines: Vec<Line>| lines.into_iter().enumerate().map(|(row, line)| (Some(row), line));
        let is_done = self.report.graded == self.report.hands.len();
        match self.tab {
            Tab::Habits | Tab::Hands if self.report.habits.is_empty() => {
                vec![(
                    None,
                    Line::faint(if is_done { "The expert finds nothing to mend." } else { "The expert is grading…" }),
                )]
            }
            Tab::Habits => {
                let headings = if across >= ROOMY_LIST - 5 { " you expert spots bb/100" } else { "bb/100" };
                let line = |habit: &Habit| {
                    let [own, expert] = [habit.own_share, habit.expert_share].map(|share| 100.0 * share);
                    let shares = format!("{own:>3.0}% {expert:>5.0}% {:>5} ", habit.spots);
                    let shares = if across >= ROOMY_LIST - 5 { shares } else { String::new() };
                    Line::plain(habit.name())
                        .right(shares)
                        .right_in(Ink::Bad, format!("{:>6.1}", self.report.per_100(habit)))
                };
                let heading = (
                    None,
                    Line::faint(if is_done { "By what they cost" } else { "In the largest pots" }).right(headings),
                );
                [heading].into_iter().chain(numbered(self.report.habits.iter().map(line).collect())).collect()
            }
            Tab::Hands => {
                let lines = self.report.costly_hands.iter().map(|hand| {
                    let [hole, board] = hand.cards(&self.collection);
                    let story = if across >= ROOMY_LIST - 5 { hand.story() } else { Text::default() };
                    Line::plain(text!("{hole}  {} {story}", board.left_in(15)))
                        .right_in(Ink::Bad, format!(" −{:.1} bb", hand.cost))
                });
                numbered(lines.collect()).collect()
            }
            Tab::Figures => {
                let mut rows = vec![(Some(0), Line::heading("By position"))];
                rows.extend(self.table(&MAIN_COLUMNS).chain([Line::default()]).map(|line| (None, line)));
                rows.push((Some(1), Line::heading("Continuation bets and steals")));
                rows.extend(
                    self.table(&PRESSURE_COLUMNS).chain(PRESSURE_LEGEND.map(Line::faint)).map(|line| (None, line)),
                );
                rows
            }
            Tab::Drills => {
                numbered(Situation::all().iter().map(|it| Line::plain(capitalised(it.phrase()))).collect()).collect()
            }
            Tab::Skipped => {
                let near = self
                    .faults()
                    .enumerate()
                    .skip(self.chosen.saturating_sub(FAULTS_IN_REACH))
                    .take(2 * FAULTS_IN_REACH);
                near.flat_map(|(row, fault)| {
                    wrapped([Line::plain(fault)], across).into_iter().map(move |line| (Some(row), line))
                })
                .collect()
            }
        }
    }

    fn paint_panel(&self, canvas: &mut Canvas<'_>, side: Rect) {
        canvas.fill(side, Paint::Panel);
        let mut rest = side.inner(Margin::new(1, 1));
        let mut section = |canvas: &mut Canvas<'_>, title: &str, lines: Vec<Line>| {
            if usize::from(rest.height) > lines.len() {
                let area = canvas.section(rows_from(&mut rest, lines.len() as u16 + 2), title);
                canvas.lines(area, &lines);
            }
        };
        let share = self.report.graded as f32 / self.report.hands.len() as f32;
        let order = if share < 1.0 { ", the largest pots first" } else { "" };
        let mut progress =
            vec![Line::default().bar(share, Ink::Good), Line::faint(format!("{}{order}", self.progress()))];
        let practised = self.grades.sent_to_practice;
        progress
            .extend((practised > 0).then(|| Line::faint(format!("{} joined Practice", count(practised, "mistake")))));
        let table: Vec<Line> = self.table(&MAIN_COLUMNS).collect();
        let has_room = side.width >= PANELS[1]
            && usize::from(side.height) >= table.len() + progress.len() + usize::from(GRID_ROWS) + 6;
        section(canvas, "By position", table);
        section(canvas, "Graded", progress);
        match self.habit().filter(|habit| habit.situation.is_preflop() && has_room) {
            Some(habit) => section(canvas, &capitalised(habit.situation.phrase()), self.grid(habit)),
            None if self.tab == Tab::Figures => {}
            None => section(
                canvas,
                "Continuation bets and steals",
                self.table(&PRESSURE_COLUMNS).chain(PRESSURE_LEGEND.map(Line::faint)).collect(),
            ),
        }
    }

    /// The hands that were held in the habit's kind of spot. Suited ones lie above the pairs.
    fn grid(&self, habit: &Habit) -> Vec<Line> {
        let mut cells = [(Ink::Rule, ' '); 169];
        for (place, decision) in self.decisions().filter(|(_, decision)| decision.situation == habit.situation) {
            let hole = self.collection.hands[place].hole;
            let Some(hand) = hole.highest().zip(hole.lowest()).and_then(|(one, other)| Hand::new(one, other)) else {
                continue;
            };
            let cell = &mut cells[hand.class().index()];
            if habit.has(decision) {
                *cell = (Ink::Bad, '!');
            } else if decision.cost == 0.0 && cell.0 == Ink::Rule {
                *cell = (Ink::Good, ' ');
            }
        }
        let mut lines = vec![Line::default(); 13];
        for (class, (ink, mark)) in Class::all().zip(cells) {
            lines[class.row] = std::mem::take(&mut lines[class.row]).then(ink, format!("{class:.2}{mark}"));
        }
        lines.push(
            Line::new(Ink::Bad, "! cost you").then(Ink::Good, "  played well").then(Ink::Faint, "  suited above"),
        );
        lines
    }
}
