//! A whole match in review: its deals as a chart, its grades, and its three costliest moments.

use super::{ReviewPage, grade_lines, ink_of, sign_of};
use crate::Row;
use crate::screen::Nav;
use crate::screen::help::HelpPage;
use crate::ui::{
    Canvas, Chart, Column, Constraint, Frame, HELP_AND_BACK, Hit, Ink, Input, KeyMap, Layout, Line, Margin, Rect,
    wrapped,
};
use engine::expert::{Grade, Judgement, Valued, figure};
use engine::text::capitalised;
use engine::{AnyMove, Cursor};
use table::{Key, Moment, Review, Scene, Scope};

const GRADES_WIDTH: u16 = 26;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    OpenDeal(usize),
    Choose(isize),
    Open,
    Deal,
    Help,
    Back,
    Quit,
}

fn under_heading(canvas: &mut Canvas<'_>, area: Rect, title: &str) -> Rect {
    canvas.heading(area, title);
    Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area }
}

impl ReviewPage {
    fn summary_keys(&self) -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        if !self.review.costliest().is_empty() {
            keys.bind(Key::Enter, Action::Open, "go there");
            keys.up_and_down(Action::Choose, "choose").keyboard_only();
        }
        keys.bind('m', Action::Deal, format!("{0} by {0}", self.client.game.deal_word()));
        keys.bind('?', Action::Help, "this help").help_only();
        keys.bind(Key::Esc, Action::Back, "back");
        keys.bind('q', Action::Quit, "quit");
        keys
    }

    pub(super) fn summary_input(&mut self, input: &Input) -> Nav {
        let costliest: Vec<Cursor> = self.review.costliest().iter().map(|moment| moment.at).collect();
        let target = match (input.clicked(), self.summary_keys().answer(input)) {
            (_, Some(Action::OpenDeal(deal))) => Some(Cursor { deal, moves: 0 }),
            (Some(Row(row)), _) => costliest.get(row).copied(),
            (_, Some(Action::Open)) => costliest.get(self.chosen).copied(),
            (_, Some(Action::Deal)) => Some(self.review.cursor()),
            (_, Some(Action::Choose(rows))) => {
                self.chosen = self.chosen.saturating_add_signed(rows).min(costliest.len().saturating_sub(1));
                None
            }
            (_, Some(Action::Help)) => {
                return Nav::Push(Box::new(HelpPage::for_keys(self.summary_keys().help().collect())));
            }
            (_, Some(Action::Back)) => return Nav::Back,
            (_, Some(Action::Quit)) => return Nav::Quit,
            (_, None) => None,
        };
        if let Some(target) = target {
            self.review.scope = Scope::Deal;
            self.review.go_to(target);
        }
        Nav::Stay
    }

    /// A column for each deal's score, over the worst grade in it.
    fn deals_chart(&self) -> Chart {
        let column = |deal: usize| {
            let score = self.review.score(deal).map(|score| score as f64);
            let moments = self.review.moments().filter(|moment| moment.at.deal == deal);
            let worst = moments.filter_map(|moment| Some(moment.judgement.as_ref()?.grade)).max();
            let worst = worst.map(|grade| if grade == Grade::Good { Grade::Best } else { grade });
            Column {
                mark: worst.map_or((Ink::Faint, String::new()), |grade| (ink_of(grade), sign_of(grade).into())),
                hit: Hit::of(Action::OpenDeal(deal)),
                ..Column::new(score, if score >= Some(0.0) { Ink::Good } else { Ink::Bad })
            }
        };
        Chart { columns: self.review.deals().map(column).collect(), ..Chart::default() }
    }

    fn moment_rows(&self, columns: u16) -> Vec<(Option<usize>, Line)> {
        let mut rows = Vec::new();
        for (place, moment) in self.review.costliest().into_iter().enumerate() {
            let verdict = self.review.verdict_on(moment).unwrap_or_default();
            let line = Line::new(Ink::Strong, format!("{}: ", self.review.place_of(moment))).then(Ink::Plain, verdict);
            rows.extend(wrapped([line], columns).into_iter().map(|row| (Some(place), row)));
            let reason =
                self.review.reasons_at(moment).into_iter().take(1).map(|it| Line::faint(it).marked(Ink::Faint, " "));
            rows.extend(wrapped(reason, columns).into_iter().chain([Line::default()]).map(|row| (None, row)));
        }
        if rows.is_empty() && self.review.progress().is_none() {
            let praise = if self.review.had_help() { "" } else { " Well played." };
            rows.push((None, Line::plain(format!("No slip and no mistake.{praise}"))));
        }
        rows
    }

    pub(super) fn draw_summary(&self, scene: &Scene<'_>, canvas: &mut Canvas<'_>, frame: Frame) {
        canvas.backdrop(frame.body);
        let page = frame.body.inner(Margin::new(1 + frame.body.width / 40, frame.body.height / 24));
        let rows = self.moment_rows(page.width - 5);
        let list_rows = Constraint::Length(rows.len().max(10) as u16 + 2);
        let [top, bottom] = Layout::vertical([Constraint::Min(6), list_rows]).spacing(1).areas(page);
        let grades_width = Constraint::Length(GRADES_WIDTH.max(page.width / 4));
        let [chart, grades] = match frame.is_narrow() {
            true => [Rect::ZERO, top],
            false => Layout::horizontal([Constraint::Fill(1), grades_width]).spacing(3).areas(top),
        };

        let (first, last) = self.review.deals().into_inner();
        let chart = under_heading(
            canvas,
            chart,
            &format!("Your score in {}s {} to {}", scene.game.deal_word(), first + 1, last + 1),
        );
        if !chart.is_empty() {
            self.deals_chart().draw(canvas, chart, |score| scene.game.points(scene, score.round() as i64));
        }
        let grades = under_heading(canvas, grades, "Your decisions");
        canvas.lines(grades, &grade_lines(self.review.grades()));
        let list = under_heading(canvas, bottom, "The costliest moments");
        canvas.menu(list, &rows, self.chosen);

        let title = [scene.game.info().title.into(), "review".into(), "the whole match".into()];
        frame.title(canvas, &title, None, HELP_AND_BACK);
        let prompt = match self.review.progress() {
            Some((done, all)) => Line::heading(format!("The coach is going over your moves: {done} of {all} "))
                .bar(done as f32 / all as f32, Ink::Accent),
            None => Line::heading(capitalised(&self.review.tally())),
        };
        frame.footer(canvas, prompt, &self.summary_keys());
    }
}

/// Where the expert mixes its moves, as at hold'em, taking the pot is not the aim.
fn is_by_chance(judgement: &Judgement) -> bool {
    let best = judgement.advice.best();
    best.chance.is_some() && best.share.is_none()
}

fn column(moment: &Moment, by_chance: bool) -> Column {
    let Some(judgement) = &moment.judgement else { return Column::new(None, Ink::Faint) };
    let height = |it: &Valued<AnyMove>| if by_chance { it.chance } else { Some(it.value) };
    let is_costly = judgement.grade >= Grade::Slip;
    let ink = if is_costly { ink_of(judgement.grade) } else { Ink::Info };
    Column {
        missed: height(judgement.advice.best()).filter(|_| is_costly),
        mark: if moment.had_hint && !is_costly {
            (Ink::Faint, "h".into())
        } else {
            (ink_of(judgement.grade), sign_of(judgement.grade).into())
        },
        ..Column::new(judgement.advice.valued(&moment.played.choice).and_then(height), ink)
    }
}

/// It has a heading in its first row.
pub fn draw(review: &Review, scene: &Scene<'_>, canvas: &mut Canvas<'_>, area: Rect) {
    let own = || review.moments().filter(|moment| moment.played.seat == scene.viewer());
    let judgements = || own().filter_map(|moment| moment.judgement.as_ref());
    let Some(first) = judgements().next().filter(|_| area.height >= 4) else { return };
    let by_chance = judgements().all(is_by_chance);
    let measure = first.advice.measure(scene.game.measure(scene));
    let title = match (by_chance, scene.game.info().partners) {
        (true, Some(_)) => "Your side's chance".into(),
        (true, None) => "Your chance to win".into(),
        (false, _) => format!("Expected {}", measure.word),
    };
    canvas.heading(area, &title);
    let clickable =
        |moment: &Moment| Column { hit: Hit::of(super::ReviewAction::GoTo(moment.at)), ..column(moment, by_chance) };
    let chart = Chart {
        columns: own().map(clickable).collect(),
        cursor: own().position(|moment| moment.at == scene.cursor()),
        least_top: 1.0,
    };
    let label = |value: f64| {
        if by_chance { format!("{:.0}%", 100.0 * value.abs()) } else { figure::signed(value / measure.worth, 0) }
    };
    chart.draw(canvas, Rect { y: area.y + 1, height: area.height - 1, ..area }, label);
}
