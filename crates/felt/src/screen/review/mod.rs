//! The page that steps through a finished deal with the coach, and sums up a match.

mod summary;

use std::time::Instant;

use super::actions::Action;
use super::client::Client;
use super::help::HelpPage;
use super::note::Note;
use super::panel::{GAME_ROWS, Panel};
use super::{Context, Nav, Page, Room, Section, TablePage, coach};
use crate::ScreenGame;
use crate::ui::{Canvas, Constraint, Frame, Ink, Input, KeyMap, Layout, Line, Margin, Mark, Rect};
use engine::cards::CardSet;
use engine::expert::Grade;
use engine::text::{Text, capitalised};
use engine::{Cursor, text};
use table::store::Grades;
use table::{ClientId, Key, Request, Review, Scene, Scope, Wording};

/// From so many rows the chart lies under the felt. With fewer it is in the panel.
const ROOM_FOR_CHART: u16 = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
enum ReviewAction {
    GoTo(Cursor),
    /// Moves by this many decisions, wrapping at the ends.
    Decision(isize),
    Costly(isize),
    Retry,
    Hindsight,
    Summary,
}

pub struct ReviewPage {
    review: Review,
    id: ClientId,
    client: Client,
    /// Until a key is pressed, the page is to go to the costliest decision once that is known.
    awaits_costliest: bool,
    /// The row of the summary that is chosen.
    chosen: usize,
}

fn ink_of(grade: Grade) -> Ink {
    [Ink::Good, Ink::Info, Ink::Accent, Ink::Bad][grade as usize]
}

fn sign_of(grade: Grade) -> &'static str {
    ["✓", "·", "?", "✗"][grade as usize]
}

/// The place so many steps on from `here` among the cursors, round the ends.
fn neighbour(places: &[Cursor], here: Cursor, steps: isize) -> Option<Cursor> {
    let at = match places.iter().position(|&place| place == here) {
        Some(at) => at as isize + steps,
        None => places.iter().filter(|&&place| place < here).count() as isize + steps.min(0),
    };
    places.get(at.checked_rem_euclid(places.len() as isize)? as usize).copied()
}

impl ReviewPage {
    pub fn new(game: &'static dyn ScreenGame, mut review: Review, scope: Scope, context: &mut Context) -> Self {
        let id = review.join(Wording::Symbols, context.preferences.pace(), context.now);
        review.scope = if review.has_several_deals() { scope } else { Scope::Deal };
        let client = Client::new(game, &mut review.table.link(id, context.now), context);
        Self { awaits_costliest: review.scope == Scope::Deal, review, id, client, chosen: 0 }
    }

    fn keys(&self) -> KeyMap<ReviewAction> {
        let mut keys = KeyMap::default();
        if self.client.overlay.is_some() {
            return keys;
        }
        if self.review.can_retry() {
            keys.bind(Key::Enter, ReviewAction::Retry, "try again").on_the_bar("retry");
        }
        if !self.review.costliest().is_empty() {
            keys.bind(Key::Tab, ReviewAction::Costly(1), "next mistake");
            keys.bind(Key::BackTab, ReviewAction::Costly(-1), "the mistake before").help_only();
        }
        keys.pair([(Key::Up, ReviewAction::Decision(-1)), (Key::Down, ReviewAction::Decision(1))], "decision");
        keys.unlisted(Key::Tab, ReviewAction::Decision(1));
        keys.unlisted(Key::Enter, ReviewAction::Decision(1));
        if self.review.has_several_deals() {
            keys.bind('m', ReviewAction::Summary, "match");
        }
        if self.review.hindsight().is_some() {
            keys.bind('i', ReviewAction::Hindsight, "hindsight");
        }
        keys
    }

    fn perform(&mut self, action: ReviewAction, context: &mut Context) -> Nav {
        let here = self.review.cursor();
        let target = match action {
            ReviewAction::GoTo(at) => Some(at),
            ReviewAction::Decision(steps) => {
                neighbour(&self.review.moments().map(|moment| moment.at).collect::<Vec<_>>(), here, steps)
            }
            ReviewAction::Costly(steps) => {
                let places: Vec<Cursor> = self.review.costliest().iter().map(|moment| moment.at).collect();
                if places.contains(&here) { neighbour(&places, here, steps) } else { places.first().copied() }
            }
            ReviewAction::Retry => {
                let page = self.review.retry().map(|table| TablePage::new(self.client.game, table, context));
                return page.map_or(Nav::Stay, |page| Nav::Push(Box::new(page)));
            }
            ReviewAction::Hindsight => {
                self.review.hindsight().map(|found| Cursor { moves: found.back_to.unwrap_or(usize::MAX), ..here })
            }
            ReviewAction::Summary => {
                self.review.scope = Scope::Match;
                None
            }
        };
        if let Some(target) = target {
            self.review.go_to(target);
        }
        Nav::Stay
    }

    /// What open cards show, where the cursor is at the move that it speaks of, or with none at the end.
    fn hindsight_here(&self, scene: &Scene<'_>) -> Option<&Text> {
        let found = self.review.hindsight()?;
        let is_here = found.back_to.map_or(scene.turn.is_none(), |moves| moves == scene.cursor().moves);
        is_here.then_some(&found.text)
    }

    fn prompt(&self, scene: &Scene<'_>) -> Text {
        let costly = self.review.costliest();
        let place = costly.iter().position(|moment| moment.at == scene.cursor());
        match (self.review.progress(), place) {
            (Some((done, all)), _) => text!("The coach is going over your moves: {done} of {all}."),
            (None, Some(0)) if !self.review.can_retry() => "Your costliest decision.".into(),
            (None, Some(0)) => "Your costliest decision. Enter lets you try it again.".into(),
            (None, Some(place)) => text!("Number {} of your {} costly decisions.", place + 1, costly.len()),
            (None, None) if costly.is_empty() && self.review.grades().moves() > 0 && !self.review.had_help() => {
                text!("{} Well played.", self.review.tally())
            }
            (None, None) => self.review.tally().into(),
        }
    }

    fn marks(&self, scene: &Scene<'_>) -> Vec<(CardSet, Mark)> {
        let Some(judgement) = self.review.moment_here().and_then(|moment| moment.judgement.as_ref()) else {
            return Vec::new();
        };
        let [made, best] = [&judgement.played.choice, &judgement.best].map(|it| scene.cards_of(it));
        let spoken = (judgement.advice.cards_spoken_of() - made - best, Mark::Spoken);
        match judgement.grade {
            Grade::Best => vec![spoken, (made, Mark::Right)],
            Grade::Good => vec![spoken, (made - best, Mark::Right), (best, Mark::Better)],
            Grade::Slip | Grade::Mistake => vec![spoken, (made - best, Mark::Made), (best, Mark::Better)],
        }
    }

    /// They are only drawn and listed with the client's: this page answers them first.
    fn keys_for_client(&self) -> KeyMap<Action> {
        self.keys().map(|_| Action::Table(Request::Review(Scope::Deal)))
    }
}

impl Page for ReviewPage {
    fn input(&mut self, input: Input, context: &mut Context) -> Nav {
        self.awaits_costliest = false;
        if self.review.scope == Scope::Match {
            return self.summary_input(&input);
        }
        if input.is_letter('?') && self.client.overlay.is_none() {
            let (scene, mut keys) = (self.review.table.scene(self.id), self.keys_for_client());
            keys.extend(self.client.keys(&scene));
            return Nav::Push(Box::new(HelpPage::for_game(scene.game, scene.rules, keys.help().collect())));
        }
        match self.keys().answer(&input) {
            Some(action) => self.perform(action, context),
            None => self.client.input(input, &mut self.review.table.link(self.id, context.now), context),
        }
    }

    fn tick(&mut self, context: &mut Context) {
        self.review.work();
        if self.awaits_costliest && self.review.progress().is_none() {
            self.awaits_costliest = false;
            if let Some(costliest) = self.review.costliest().first().map(|moment| moment.at) {
                self.review.go_to(costliest);
            }
        }
        self.client.keep_time(&mut self.review.table.link(self.id, context.now), context);
        self.review.table.tick(context.now);
        self.client.tick(&mut self.review.table.link(self.id, context.now), context);
        // A step may have led into another deal.
        self.review.work();
    }

    fn deadline(&self) -> Option<Instant> {
        self.review.table.deadline().into_iter().chain(self.client.deadline()).min()
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        let scene = self.review.table.scene(self.id);
        if self.review.scope == Scope::Match {
            return self.draw_summary(&scene, canvas, frame);
        }
        if self.client.draw_working(&scene, canvas, frame, context) {
            return;
        }
        if frame.is_narrow() {
            return self.draw_narrow(canvas, frame, context);
        }
        let [area, side] = frame.split();
        let chart_rows = if area.height >= ROOM_FOR_CHART { (area.height / 5).min(9) } else { 0 };
        let [felt, chart] = Layout::vertical([Constraint::Fill(1), Constraint::Length(chart_rows)]).areas(area);
        let marks = self.marks(&scene);
        self.client.draw_felt(&scene, canvas, felt, context, marks);
        canvas.backdrop(chart);
        summary::draw(&self.review, &scene, canvas, chart.inner(Margin::new(1, 0)));
        self.draw_side(&scene, canvas, side, chart_rows == 0, context);
        let (prompt, keys) = (self.prompt(&scene), self.keys_for_client());
        self.client.draw_bars(&scene, canvas, frame, context, Some(Line::heading(prompt)), keys);
    }
}

const CHART_ROWS: u16 = 5;

/// A bar for each grade.
pub fn grade_lines(grades: Grades) -> Vec<Line> {
    let line = |grade: Grade| {
        let name = Line::plain(format!("{:<8}", capitalised(grade.name()))).marked(ink_of(grade), sign_of(grade));
        name.bar(grades.share(grade).unwrap_or(0.0), ink_of(grade)).right(format!("{:>3}", grades.of(grade)))
    };
    Grade::ALL.map(line).into()
}

impl ReviewPage {
    /// The verdict is the prompt, and its first reason lies over the felt where there is room.
    fn draw_narrow(&mut self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        let (scene, [area, side]) = (self.review.table.scene(self.id), frame.split());
        let moment = self.review.moment_here();
        let note = Note::in_review(moment.and_then(|moment| self.review.reasons_at(moment).into_iter().next()), area);
        let marks = self.marks(&scene);
        self.client.draw_felt(&scene, canvas, note.leaves(area), context, marks);
        note.draw(canvas, frame.body);
        if self.client.has_panel(frame) {
            self.draw_side(&scene, canvas, side, true, context);
        }
        let verdict = moment.filter(|_| !self.client.shows_panel).and_then(|moment| self.review.verdict_on(moment));
        let (prompt, keys) = (verdict.unwrap_or_else(|| self.prompt(&scene)), self.keys_for_client());
        self.client.draw_bars(&scene, canvas, frame, context, Some(Line::heading(prompt)), keys);
    }

    /// In so many rows, with its title.
    fn coach_section(&self, scene: &Scene<'_>, room: Rect) -> Option<Section> {
        let moment = self.review.moment_here()?;
        let (Some(judgement), Some(verdict)) = (&moment.judgement, self.review.verdict_on(moment)) else {
            return Some(Section::new("Coach", [Line::faint("Thinking…")]));
        };
        let verdict = Line::new(Ink::Strong, verdict);
        let lines = coach::advice_lines(scene, &judgement.advice, verdict, room.width, room.height.saturating_sub(1));
        Some(Section::new(format!("{} {}", sign_of(judgement.grade), capitalised(judgement.grade.name())), lines))
    }

    fn draw_side(&self, scene: &Scene<'_>, canvas: &mut Canvas<'_>, side: Rect, has_chart: bool, context: &Context) {
        let chart_rows = if has_chart { CHART_ROWS } else { 0 };
        let whole = Panel::room(side);
        let room = Rect { height: whole.height - chart_rows, ..whole };
        let rest = |sections: &[Section]| Rect {
            height: room.height.saturating_sub(Section::rows(sections, room.width)),
            ..room
        };

        let hindsight = self.hindsight_here(scene).map(|text| Section::new("In hindsight", [Line::plain(text)]));
        let mut sections: Vec<Section> = hindsight.into_iter().collect();
        sections.extend(self.coach_section(scene, rest(&sections)));
        let grades = Section::new(format!("This {}", scene.game.deal_word()), grade_lines(self.review.grades()));
        if usize::from(rest(&sections).height) > grades.lines.len() {
            sections.push(grades);
        }
        let area = rest(&sections);
        if area.height >= GAME_ROWS {
            sections.extend(self.client.controls.panel(scene, Room { area, settings: &context.preferences.settings }));
        }
        Panel::within(sections, room).draw(canvas, side);
        summary::draw(&self.review, scene, canvas, Rect { y: room.bottom(), height: chart_rows, ..room });
    }
}
