//! One terminal's stack of pages.

use std::time::{Duration, Instant};

use super::{Context, Nav, Page};
use crate::Buffer;
use crate::ui::{Canvas, Frame, Hit, Hits, Input, KeyMap, LEAST_SIZE, Line, Position};

/// Makes the page that lies under all the others.
pub type Bottom = fn() -> Box<dyn Page>;

/// Two clicks on one place within this time are a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

struct Click {
    at: Position,
    time: Instant,
    hit: Hit,
}

#[derive(Clone, Copy, PartialEq)]
enum Suspension {
    None,
    /// With what it would cost.
    Asked(&'static str),
    Wanted,
}

/// The program apart from its terminal: the pages, and where things were last drawn.
pub struct App {
    pub context: Context,
    page: Box<dyn Page>,
    /// The pages under it, the lowest first.
    beneath: Vec<Box<dyn Page>>,
    /// With none, leaving the last page is quitting.
    bottom: Option<Bottom>,
    hits: Hits,
    last_click: Option<Click>,
    /// In a terminal that is too small, the game waits.
    has_room: bool,
    suspension: Suspension,
}

impl App {
    pub fn new(context: Context, page: Box<dyn Page>, bottom: Option<Bottom>) -> Self {
        Self {
            context,
            page,
            beneath: Vec::new(),
            bottom,
            hits: Hits::default(),
            last_click: None,
            has_room: true,
            suspension: Suspension::None,
        }
    }

    pub fn render(&mut self, buffer: &mut Buffer) {
        self.has_room = buffer.area.width >= LEAST_SIZE.0 && buffer.area.height >= LEAST_SIZE.1;
        let mut canvas = Canvas::new(buffer, &self.context.look);
        if let Some(frame) = Frame::new(&mut canvas) {
            self.page.draw(&mut canvas, frame, &self.context);
            if let Suspension::Asked(cost) = self.suspension {
                frame.footer(&mut canvas, Line::heading(format!("{cost} Suspend?")), &KeyMap::yes_or_no());
            }
        }
        self.hits = canvas.finish();
    }

    /// False when it is time to quit.
    pub fn input(&mut self, input: Input) -> bool {
        if !self.has_room {
            return !input.is_letter('q');
        }
        if let Suspension::Asked(_) = self.suspension {
            if let Some(is_yes) = KeyMap::is_yes(&input) {
                self.suspension = if is_yes { Suspension::Wanted } else { Suspension::None };
            }
            return true;
        }
        let nav = self.page.input(input, &mut self.context);
        self.navigate(nav)
    }

    /// Ctrl-Z. A second one answers the question that the first may bring up.
    pub fn ask_to_suspend(&mut self) {
        let cost = self.beneath.iter().chain([&self.page]).find_map(|page| page.cost_of_suspending());
        self.suspension = match cost {
            Some(cost) if self.suspension == Suspension::None => Suspension::Asked(cost),
            _ => Suspension::Wanted,
        };
    }

    /// It is true once for each time that the user has asked.
    pub fn take_wish_to_suspend(&mut self) -> bool {
        let is_wanted = self.suspension == Suspension::Wanted;
        if is_wanted {
            self.suspension = Suspension::None;
        }
        is_wanted
    }

    /// False when it is time to quit.
    pub fn navigate(&mut self, nav: Nav) -> bool {
        if let (Some(click), false) = (&mut self.last_click, matches!(nav, Nav::Stay)) {
            click.hit = Hit::Nothing;
        }
        match nav {
            Nav::Stay => {}
            Nav::Push(page) => self.beneath.push(std::mem::replace(&mut self.page, page)),
            Nav::Replace(page) => self.page = page,
            Nav::Back => {
                // The page goes first, so that a table has let go of its file before the lobby lists it.
                let Some(page) = self.beneath.pop().or_else(|| self.bottom.map(|make| make())) else { return false };
                self.page = page;
                self.page.uncovered(&mut self.context);
            }
            Nav::Quit => return false,
        }
        self.tick();
        true
    }

    /// The second half of a double click counts only if it lands on what the first did, and so never on a button
    /// that has just appeared under the pointer.
    pub fn click(&mut self, at: Position) -> bool {
        let now = self.context.now;
        let hit = self.hits.at(at);
        let is_near = |first: &Click| first.at.y == at.y && first.at.x.abs_diff(at.x) <= 1;
        let first = self.last_click.take().filter(|first| is_near(first) && now < first.time + DOUBLE_CLICK);
        match (first, hit) {
            (Some(first), hit) if first.hit != hit => true,
            (Some(_), Hit::Action(action)) => self.input(Input::ClickedAgain(action)),
            (_, hit) => {
                self.last_click = Some(Click { at, time: now, hit: hit.clone() });
                self.input(hit.into())
            }
        }
    }

    pub fn tick(&mut self) {
        if self.has_room {
            self.page.tick(&mut self.context);
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.page.deadline().filter(|_| self.has_room)
    }
}
