//! A month of one game's daily deals: which are done, and the way into any of them.

use jiff::ToSpan;
use jiff::civil::Date;

use super::live_catalog::LiveCatalog;
use super::questions::{complaint, help_for};
use crate::catalog::open_daily;
use crate::games::GameId;
use crate::stats::words::today;
use engine::text::{count, signed};
use felt::{Canvas, Context, Frame, Hit, Ink, Input, Key, KeyMap, Line, Nav, Page, Paint, Rect, centred};

const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
const MOST_WEEKS: u16 = 6;
const WIDEST_DAY: u16 = 13;
const FIRST_DAY: Date = Date::constant(1, 1, 1);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    Days(i64),
    Months(i64),
    Choose(Date),
    Play,
    Help,
    Back,
    Quit,
}

pub struct CalendarPage {
    game: GameId,
    files: LiveCatalog,
    day: Date,
    notice: Option<Line>,
}

impl CalendarPage {
    pub fn new(game: GameId, context: &Context) -> Self {
        let mut files = LiveCatalog::default();
        files.refresh(&context.services);
        Self { game, files, day: today(), notice: None }
    }

    fn keys() -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        keys.bind(Key::Enter, Action::Play, "play");
        keys.pair([(Key::Left, Action::Days(-1)), (Key::Right, Action::Days(1))], "day").keyboard_only();
        keys.pair([(Key::Up, Action::Days(-7)), (Key::Down, Action::Days(7))], "week").keyboard_only();
        keys.bind('[', Action::Months(-1), "earlier");
        keys.bind(']', Action::Months(1), "later");
        keys.unlisted(Key::PageUp, Action::Months(-1));
        keys.unlisted(Key::PageDown, Action::Months(1));
        keys.bind('?', Action::Help, "this help").help_only();
        keys.bind(Key::Esc, Action::Back, "back").off_the_bar();
        keys.bind('q', Action::Quit, "quit");
        keys
    }

    fn paint_day(&self, canvas: &mut Canvas<'_>, cell: Rect, day: Date, played: Option<Option<i64>>) {
        let number = day.day().to_string();
        if day > today() {
            return canvas.text_centred(cell, Ink::Rule, number);
        }
        canvas.fill(cell, if day == self.day { Paint::Lit } else { Paint::Panel });
        let mark = if day == self.day { "▸" } else { "" };
        canvas.text_centred(cell, if played.is_some() { Ink::Strong } else { Ink::Plain }, format!("{mark}{number}"));
        let result = match played {
            Some(Some(score)) if felt::width(&signed(score)) + 2 <= cell.width => format!("✓ {}", signed(score)),
            Some(Some(_)) => "✓".into(),
            Some(None) => "…".into(),
            None => String::new(),
        };
        canvas.text_centred(Rect { y: cell.y + 1, height: 1, ..cell }, Ink::Good, result);
        canvas.on_click(cell, Hit::of(Action::Choose(day)));
    }
}

impl Page for CalendarPage {
    fn input(&mut self, input: Input, context: &mut Context) -> Nav {
        self.notice = None;
        let moved = match Self::keys().answer(&input).or(input.clicked_again()) {
            Some(Action::Days(days)) => self.day.saturating_add(days.days()),
            Some(Action::Months(months)) => self.day.saturating_add(months.months()),
            Some(Action::Choose(day)) if day != self.day => day,
            Some(Action::Play | Action::Choose(_)) => match open_daily(self.game, self.day) {
                Ok(open) => return Nav::Push(open(&context.services).into_page(context)),
                Err(fault) => {
                    self.notice = Some(complaint(fault));
                    self.day
                }
            },
            Some(Action::Help) => return help_for(None, Self::keys().help().collect()),
            Some(Action::Back) => return Nav::Back,
            Some(Action::Quit) => return Nav::Quit,
            None => self.day,
        };
        self.day = moved.min(today()).max(FIRST_DAY);
        Nav::Stay
    }

    fn tick(&mut self, context: &mut Context) {
        self.files.poll(&context.services);
    }

    fn uncovered(&mut self, context: &mut Context) {
        self.files.refresh(&context.services);
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        canvas.backdrop(frame.body);
        let across = ((frame.body.width + 1) / 7).min(WIDEST_DAY);
        let down = ((frame.body.height - 3) / MOST_WEEKS).min(4);
        let page = centred(frame.body, 7 * across - 1, 3 + MOST_WEEKS * down);
        let (dailies, first) = (self.files.catalog.dailies(self.game), self.day.first_of_month());
        let done = dailies.range(first..=first.last_of_month()).filter(|(_, result)| result.is_some()).count();
        let month = Line::heading(first.strftime("%B %Y").to_string()).right(format!("{} done", count(done, "deal")));
        canvas.line(page, &month);
        for (column, name) in (0..).zip(WEEKDAYS) {
            canvas.text_centred(Rect::new(page.x + column * across, page.y + 2, across - 1, 1), Ink::Faint, name);
        }
        let offset = first.weekday().to_monday_zero_offset() as u16;
        for (place, day) in (offset..).zip(first.series(1.day()).take(first.days_in_month() as usize)) {
            let cell =
                Rect::new(page.x + place % 7 * across, page.y + 3 + place / 7 * down, across - 1, down.max(3) - 1);
            self.paint_day(canvas, cell, day, dailies.get(&day).copied());
        }
        super::draw_title(canvas, frame, [self.game.info().title, "daily deals"], context);
        let day = self.day.strftime("%A %-d %B");
        let prompt = match dailies.get(&self.day) {
            Some(Some(score)) => format!("{day}: you scored {}. Enter shows how it went.", signed(*score)),
            Some(None) => format!("{day}: begun. Enter goes on with it."),
            None => format!("{day}: not played. Enter deals it."),
        };
        frame.footer(canvas, self.notice.clone().unwrap_or_else(|| Line::heading(prompt)), &Self::keys());
    }
}
