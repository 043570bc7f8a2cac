//! The lobby's front page: continue, start a game, or go on to another page.

mod details;
mod draw;
mod items;
mod offers;

use anyhow::Result;

use super::form::Form;
use super::list::ListPage;
use super::live_catalog::LiveCatalog;
use super::questions::{Answer, Question, complaint, help_for, open_entry, own_path};
use super::settings::SettingsPage;
use crate::catalog::{Draft, Purpose, Source, open_typed_path};
use crate::games::GameId;
use felt::help::HelpPage;
use felt::{Canvas, Context, Field, Frame, Input, Key, KeyMap, Line, Nav, Page};
use items::Item;
use offers::{Offer, opponents, raise_level};
use shell::TextFile;

#[derive(Clone, Copy)]
enum Action {
    /// Through all the items in their order.
    Step(isize),
    StepRow(isize),
    Open(Purpose),
    Level(GameId),
    TakeUp(Offer, GameId),
    Rename,
    Delete,
    Keep,
    Name,
    Help,
    Quit,
}

#[derive(Default)]
pub struct Lobby {
    files: LiveCatalog,
    /// Until it is moved, the cursor is on Continue, or with nothing to continue on the last game played.
    moved_to: Option<Item>,
    /// One of the latest tables that has been opened, and so may have moved up among them.
    followed: Option<Source>,
    /// How many of the latest tables there was room for.
    latest_shown: usize,
    /// As it was last drawn. The offers then have buttons only on the bar, and a first tap chooses their game.
    is_narrow: bool,
    path: Option<Field>,
    /// The table file that was last opened by its path.
    opened: Option<TextFile>,
    question: Option<Question>,
    notice: Option<Line>,
}

impl Lobby {
    pub fn new(context: &mut Context) -> Self {
        let mut lobby = Self::default();
        lobby.uncovered(context);
        lobby
    }

    fn keys(&self, context: &Context) -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        let item = self.cursor();
        let verb = match item {
            Item::Continue => "continue",
            Item::Game(_) | Item::Latest(_) => "play",
            _ => "open",
        };
        keys.bind(Key::Enter, Action::Open(Purpose::Play), verb);
        if self.opened.is_some() {
            keys.bind('s', Action::Keep, "keep the file");
        }
        if matches!(item, Item::Continue | Item::Game(_) | Item::Latest(_)) {
            keys.bind('w', Action::Open(Purpose::Watch), "watch").off_the_bar();
        }
        if let Item::Game(game) = item
            && opponents(game, context).is_some()
        {
            keys.bind('l', Action::Level(game), "level");
        }
        if let Item::Game(game) | Item::Offer(game, _) = item {
            for offer in Offer::of(game) {
                let (key, label) = offer.key();
                let binding = keys.bind(key, Action::TakeUp(offer, game), label);
                if matches!(offer, Offer::Lesson | Offer::Daily) {
                    binding.on_the_bar(if offer == Offer::Lesson { "learn" } else { "today" });
                }
                binding.help_only();
            }
        }
        if self.entry(item).is_some() {
            keys.bind('p', Action::Open(Purpose::Replay), "replay");
            keys.bind('r', Action::Rename, "rename");
            keys.bind('d', Action::Delete, "delete");
        }
        keys.pair([(Key::Left, Action::Step(-1)), (Key::Right, Action::Step(1))], "move").keyboard_only();
        keys.pair([(Key::Up, Action::StepRow(-1)), (Key::Down, Action::StepRow(1))], "row").keyboard_only();
        keys.pair([('k'.into(), Action::Step(-1)), ('j'.into(), Action::Step(1))], "move").help_only();
        keys.unlisted(Key::Tab, Action::Step(1));
        keys.unlisted(Key::BackTab, Action::Step(-1));
        keys.unlisted(Key::PageUp, Action::Step(isize::MIN));
        keys.unlisted(Key::PageDown, Action::Step(isize::MAX));
        keys.bind('n', Action::Name, "your name").off_the_bar();
        keys.bind('?', Action::Help, "this help").help_only();
        keys.bind('q', Action::Quit, "quit");
        keys
    }

    fn open(&mut self, purpose: Purpose, context: &mut Context) -> Result<Nav> {
        Ok(match self.cursor() {
            Item::Game(id) => Nav::Push(Box::new(Form::new(id, context, purpose))),
            Item::Offer(game, offer) => offer.take_up(game, context)?,
            Item::List(listed) => Nav::Push(Box::new(ListPage::new(listed, self.files.fork(&context.services)))),
            Item::Settings => Nav::Push(Box::new(SettingsPage::default())),
            Item::OpenFile => {
                self.path = Some(Field::new("Path:"));
                Nav::Stay
            }
            item @ (Item::Continue | Item::Latest(_)) => match self.entry(item) {
                Some(entry) => open_entry(entry, purpose, context)?,
                None => Nav::Stay,
            },
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Nav> {
        let path = self.entry(self.cursor()).and_then(|entry| own_path(entry, context)).map(ToOwned::to_owned);
        match action {
            Action::Step(items) => self.step(items),
            Action::StepRow(rows) => self.step_row(rows),
            Action::Open(purpose) => return self.open(purpose, context),
            Action::TakeUp(offer, game) => return offer.take_up(game, context),
            Action::Level(game) => self.notice = Some(Line::heading(raise_level(game, context))),
            Action::Rename => self.question = path.as_deref().map(Question::new_name),
            Action::Delete => self.question = path.map(Question::Delete),
            Action::Keep => self.question = self.opened.as_ref().map(Question::keep),
            Action::Name => self.question = Some(Question::own_name()),
            Action::Help => return Ok(self.help(context)),
            Action::Quit => return Ok(Nav::Quit),
        }
        Ok(Nav::Stay)
    }

    fn type_path(&mut self, mut field: Field, input: &Input, context: &mut Context) -> Nav {
        let mut nav = Nav::Stay;
        let stays_open = field.take(input, |path| {
            let folder = shell::typed_path(path)?;
            if folder.is_dir() {
                nav = offers::own_hands(vec![folder], context)?;
                return Ok(());
            }
            let (table, file) = open_typed_path(path, Purpose::Play, &context.preferences.settings, &context.services)?;
            self.opened = file;
            nav = Nav::Push(table.into_page(context));
            anyhow::Ok(())
        });
        self.path = stays_open.then_some(field);
        nav
    }

    fn answer(&mut self, mut question: Question, input: &Input, context: &mut Context) {
        match question.answer(input, context) {
            Answer::Awaited => self.question = Some(question),
            Answer::Withdrawn => {}
            Answer::Done(notice) => {
                if let Question::Keep(..) = question {
                    self.opened = None;
                }
                self.notice = Some(notice);
                self.files.refresh(&context.services);
            }
        }
    }

    fn help(&self, context: &Context) -> Nav {
        let keys = self.keys(context).help().collect();
        let (Item::Game(id) | Item::Offer(id, _)) = self.cursor() else {
            return help_for(self.entry(self.cursor()), keys);
        };
        let settings = &context.preferences.settings;
        Nav::Push(Box::new(HelpPage::for_game(id, &*Draft::load(id, settings).rules, keys)))
    }
}

impl Page for Lobby {
    fn input(&mut self, input: Input, context: &mut Context) -> Nav {
        self.notice = None;
        if let Some(field) = self.path.take() {
            return self.type_path(field, &input, context);
        }
        if let Some(question) = self.question.take() {
            self.answer(question, &input, context);
            return Nav::Stay;
        }
        let action = match input {
            _ if let Some(item) = input.clicked().or(input.clicked_again()) => {
                let only_chooses = self.is_narrow && matches!(item, Item::Game(_)) && item != self.cursor();
                self.moved_to = Some(item);
                (!only_chooses).then_some(Action::Open(Purpose::Play))
            }
            Input::Wheel(notches) => Some(Action::Step(notches)),
            _ => self.keys(context).answer(&input),
        };
        let may_be_on_a_table = matches!(self.moved_to, None | Some(Item::Continue | Item::Latest(_)));
        if may_be_on_a_table && matches!(action, Some(Action::Open(_) | Action::Rename | Action::Delete)) {
            self.files.wait_for_latest(&context.services);
            self.tick(context);
        }
        self.followed = match (self.cursor(), action) {
            (item @ Item::Latest(_), Some(Action::Open(_))) => self.entry(item).map(|entry| entry.source.clone()),
            _ => None,
        };
        let Some(action) = action else { return Nav::Stay };
        self.act(action, context).unwrap_or_else(|fault| {
            self.notice = Some(complaint(fault));
            Nav::Stay
        })
    }

    fn tick(&mut self, context: &mut Context) {
        self.files.poll(&context.services);
        if let Some(place) =
            self.files.catalog.tables.iter().position(|entry| Some(&entry.source) == self.followed.as_ref())
        {
            self.moved_to = Some(Item::Latest(place));
        }
    }

    fn uncovered(&mut self, context: &mut Context) {
        self.files.refresh(&context.services);
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        self.paint(canvas, frame, context);
    }
}
