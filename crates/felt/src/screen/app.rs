//! One terminal's stack of pages.

use std::time::{Duration, Instant};

use super::{Context, Nav, Page};
use crate::Buffer;
use crate::ui::{
    AllKeys, Canvas, Frame, Hit, Hits, Ink, Input, Key, KeyMap, LEAST_SIZE, Line, Paint, Position, Rect, WIDE,
};

/// Makes the page that lies under all the others.
pub type Bottom = fn() -> Box<dyn Page>;

/// Two clicks on one place within this time are a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

/// A phone's keyboard may leave only so many rows. The title stays, with the bottom of the page.
const ROWS_ABOVE_A_KEYBOARD: u16 = 8;
/// The columns of the buttons in a narrow title.
const TITLE_CORNER: u16 = 14;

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
    /// The rows under the title that a narrow terminal is too low for.
    hidden_rows: u16,
    shows_all_keys: bool,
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
            hidden_rows: 0,
            shows_all_keys: false,
            suspension: Suspension::None,
        }
    }

    pub fn render(&mut self, buffer: &mut Buffer) {
        let Rect { width, height, .. } = buffer.area;
        let is_cut = (LEAST_SIZE.0..WIDE).contains(&width) && (ROWS_ABOVE_A_KEYBOARD..LEAST_SIZE.1).contains(&height);
        self.hidden_rows = if is_cut { LEAST_SIZE.1 - height } else { 0 };
        if !is_cut {
            return self.render_whole(buffer);
        }
        let mut whole = Buffer::empty(Rect { height: LEAST_SIZE.1, ..buffer.area });
        self.render_whole(&mut whole);
        let row = usize::from(width);
        whole.content.drain(row..row * usize::from(1 + self.hidden_rows));
        buffer.content = whole.content;
    }

    fn render_whole(&mut self, buffer: &mut Buffer) {
        let mut canvas = Canvas::new(buffer, &self.context.look);
        let frame = Frame::new(&mut canvas, self.shows_all_keys);
        self.has_room = frame.is_some_and(|frame| !(frame.is_narrow() && self.page.is_wide()));
        match frame {
            None => {}
            Some(frame) if !self.has_room => frame.ask_for_width(&mut canvas),
            Some(frame) => {
                self.page.draw(&mut canvas, frame, &self.context);
                if let Suspension::Asked(cost) = self.suspension {
                    frame.footer(&mut canvas, Line::heading(format!("{cost} Suspend?")), &KeyMap::yes_or_no());
                }
            }
        }
        if self.hidden_rows > 0 {
            let note = Rect::new(0, 0, canvas.area().width - TITLE_CORNER, 1);
            canvas.fill(note, Paint::Bar);
            canvas.text(note, Ink::Faint, format!(" Needs {} rows to show all", LEAST_SIZE.1));
        }
        self.hits = canvas.finish();
    }

    /// False when it is time to quit.
    pub fn input(&mut self, input: Input) -> bool {
        if !self.has_room {
            return !input.is_letter('q')
                && (input != Input::Key(Key::Esc) || !self.page.is_wide() || self.navigate(Nav::Back));
        }
        let showed_all_keys = std::mem::take(&mut self.shows_all_keys);
        if input.clicked().or(input.clicked_again()) == Some(AllKeys) {
            self.shows_all_keys = !showed_all_keys;
            return true;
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

    pub fn hit_at(&self, at: Position) -> Hit {
        self.hits.at(Position { y: if at.y == 0 { 0 } else { at.y.saturating_add(self.hidden_rows) }, ..at })
    }

    /// The second half of a double click counts only if it lands on what the first did, and so never on a button
    /// that has just appeared under the pointer.
    pub fn click(&mut self, at: Position) -> bool {
        let now = self.context.now;
        let hit = self.hit_at(at);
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
