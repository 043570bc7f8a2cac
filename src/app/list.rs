//! A list of setups or of saved tables, with a preview of the one under the cursor.

use std::sync::Arc;

use anyhow::Result;

use super::form::Form;
use super::live_catalog::LiveCatalog;
use super::preview;
use super::preview::ago;
use super::questions::{Answer, Question, complaint, does_not_open, help_for, open_entry, own_path};
use crate::catalog::{Entry, Purpose, Source};
use felt::{Canvas, Context, Frame, Ink, Input, Key, KeyMap, Line, Margin, Nav, Page};

const PAGE_ROWS: isize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listed {
    Setups,
    /// The built-in setups that show a bot at work.
    Examples,
    Tables,
}

#[derive(Clone, Copy)]
enum Action {
    Step(isize),
    Open(Purpose),
    Edit,
    Keep,
    Rename,
    Delete,
    Help,
    Back,
    Quit,
}

pub struct ListPage {
    listed: Listed,
    files: LiveCatalog,
    row: usize,
    /// The file that the cursor follows when the list changes.
    followed: Option<Source>,
    question: Option<Question>,
    notice: Option<Line>,
}

impl ListPage {
    pub fn new(listed: Listed, files: LiveCatalog) -> Self {
        Self { listed, files, row: 0, followed: None, question: None, notice: None }
    }

    /// In the order shown, each with its heading.
    fn entries(&self, context: &Context) -> Vec<(&'static str, &Arc<Entry>)> {
        let group = |entry: &Entry| match (self.listed, &entry.source) {
            (Listed::Tables, _) if entry.is_finished() => (1, "Finished"),
            (Listed::Tables, _) => (0, "To be continued"),
            (Listed::Examples, _) => (0, "Worked examples"),
            (Listed::Setups, Source::BuiltIn(_)) => (2, "Built in"),
            (Listed::Setups, _) if own_path(entry, context).is_some() => (0, "Yours"),
            (Listed::Setups, _) => (1, "In ./saves"),
        };
        let catalog = &self.files.catalog;
        let mut entries: Vec<_> = match self.listed {
            Listed::Setups => catalog.setups.iter().collect(),
            Listed::Examples => catalog.setups.iter().filter(|entry| entry.is_example()).collect(),
            Listed::Tables => catalog.tables.iter().collect(),
        };
        entries.sort_by_cached_key(|entry| group(entry));
        entries.into_iter().map(|entry| (group(entry).1, entry)).collect()
    }

    fn chosen(&self, context: &Context) -> Option<Arc<Entry>> {
        self.entries(context).get(self.row).map(|&(_, entry)| Arc::clone(entry))
    }

    fn keys(&self, context: &Context) -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        if self.listed == Listed::Examples {
            keys.bind(Key::Enter, Action::Open(Purpose::Watch), "watch");
            keys.unlisted('w', Action::Open(Purpose::Watch));
            keys.bind('r', Action::Open(Purpose::Race), "race two bots");
        } else if let Some(entry) = self.chosen(context) {
            keys.bind(Key::Enter, Action::Open(Purpose::Play), "play");
            keys.bind('w', Action::Open(Purpose::Watch), "watch");
            keys.bind('f', Action::Open(Purpose::Host), "with friends");
            if self.listed == Listed::Setups {
                keys.bind('e', Action::Edit, "edit");
            } else {
                keys.bind('p', Action::Open(Purpose::Replay), "replay");
            }
            if own_path(&entry, context).is_some() {
                keys.bind('r', Action::Rename, "rename");
                keys.bind('d', Action::Delete, "delete");
            } else {
                keys.bind('s', Action::Keep, "keep a copy");
            }
        }
        keys.up_and_down(Action::Step, "move");
        let pages = [(Key::PageUp, Action::Step(-PAGE_ROWS)), (Key::PageDown, Action::Step(PAGE_ROWS))];
        keys.pair(pages, "move ten rows").help_only();
        keys.unlisted(Key::Home, Action::Step(isize::MIN));
        keys.unlisted(Key::End, Action::Step(isize::MAX));
        keys.bind('?', Action::Help, "this help").help_only();
        keys.bind(Key::Esc, Action::Back, "back");
        keys.bind('q', Action::Quit, "quit").help_only();
        keys
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Nav> {
        let entry = self.chosen(context);
        match (action, entry.as_deref()) {
            (Action::Step(rows), _) => {
                self.row = self.row.saturating_add_signed(rows).min(self.entries(context).len().saturating_sub(1));
            }
            (Action::Help, entry) => return Ok(help_for(entry, self.keys(context).help().collect())),
            (Action::Back, _) => return Ok(Nav::Back),
            (Action::Quit, _) => return Ok(Nav::Quit),
            (_, None) => {}
            (Action::Open(purpose), Some(entry)) => return open_entry(entry, purpose, context),
            (Action::Edit, Some(entry)) => return edit(entry, context).map_err(|cause| does_not_open(entry, &cause)),
            (Action::Keep, Some(entry)) => {
                self.question = Some(Question::keep(&entry.text().map_err(|cause| does_not_open(entry, &cause))?));
            }
            (Action::Rename, Some(entry)) => self.question = own_path(entry, context).map(Question::new_name),
            (Action::Delete, Some(entry)) => {
                self.question = own_path(entry, context).map(|path| Question::Delete(path.into()));
            }
        }
        Ok(Nav::Stay)
    }

    fn label(&self, entry: &Entry) -> Line {
        let name = Line::plain(&entry.name);
        match (&entry.summary, self.listed) {
            (Err(_), _) => name.right_in(Ink::Bad, "damaged"),
            (Ok(summary), Listed::Examples) => {
                Line::plain(&summary.title).right_in(Ink::Faint, summary.game.info().title)
            }
            (Ok(summary), Listed::Setups) => name.right_in(Ink::Faint, summary.game.info().title),
            (Ok(summary), Listed::Tables) => {
                name.right_in(Ink::Faint, format!("{}, {}", summary.game.info().title, ago(entry.written)))
            }
        }
    }

    fn prompt(&self, is_empty: bool) -> Line {
        Line::heading(match self.listed {
            _ if self.files.is_first_reading() => "Reading your tables…",
            Listed::Tables if is_empty => "There are none yet. Every table that you sit at is saved after each move.",
            Listed::Tables => "Choose a table.",
            Listed::Examples => "Choose an algorithm. x at its table steps through it, and r races two variants.",
            Listed::Setups => "Choose a setup: a ready-made table, or a worked example.",
        })
    }
}

fn edit(entry: &Entry, context: &Context) -> Result<Nav> {
    let file = entry.text()?;
    let path = own_path(entry, context).map(Into::into);
    Ok(Nav::Push(Box::new(Form::editing(&file, path)?)))
}

impl Page for ListPage {
    fn input(&mut self, input: Input, context: &mut Context) -> Nav {
        self.notice = None;
        if let Some(mut question) = self.question.take() {
            match question.answer(&input, context) {
                Answer::Awaited => self.question = Some(question),
                Answer::Withdrawn => {}
                Answer::Done(notice) => {
                    if let Question::NewName(path, _) = question {
                        self.followed = Some(Source::File(path));
                    }
                    self.notice = Some(notice);
                    self.files.refresh(&context.services);
                }
            }
            return Nav::Stay;
        }
        let action = match input {
            _ if input.is_click_on_row(self.row) => self.keys(context).answer(&Input::Key(Key::Enter)),
            _ if let Some(rows) = input.menu_step(self.row) => Some(Action::Step(rows)),
            _ => self.keys(context).answer(&input),
        };
        let Some(action) = action else { return Nav::Stay };
        if matches!(action, Action::Open(_) | Action::Edit | Action::Rename | Action::Delete) {
            self.files.wait_for_latest(&context.services);
            self.tick(context);
        }
        let outcome = self.act(action, context);
        self.followed = self.chosen(context).map(|entry| entry.source.clone());
        outcome.unwrap_or_else(|fault| {
            self.notice = Some(complaint(fault));
            Nav::Stay
        })
    }

    fn tick(&mut self, context: &mut Context) {
        self.files.poll(&context.services);
        let entries = self.entries(context);
        let followed = entries.iter().position(|(_, entry)| Some(&entry.source) == self.followed.as_ref());
        self.row = followed.unwrap_or(self.row).min(entries.len().saturating_sub(1));
    }

    fn uncovered(&mut self, context: &mut Context) {
        self.files.refresh(&context.services);
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        canvas.backdrop(frame.body);
        let (menu, side) = frame.split_for_menu();
        let entries = self.entries(context);
        let mut rows = Vec::new();
        for (index, &(heading, entry)) in entries.iter().enumerate() {
            if index == 0 || entries[index - 1].0 != heading {
                if index > 0 {
                    rows.push((None, Line::default()));
                }
                rows.push((None, Line::ruled(heading)));
            }
            rows.push((Some(index), self.label(entry)));
        }
        canvas.menu(menu, &rows, self.row);
        if let Some(((_, entry), side)) = entries.get(self.row).zip(side) {
            preview::draw_entry(canvas, side.inner(Margin::new(1 + side.width / 40, side.height / 30)), entry);
        }
        let title = match self.listed {
            Listed::Setups => "setups",
            Listed::Examples => "how the bots think",
            Listed::Tables => "your tables",
        };
        super::draw_title(canvas, frame, ["cardtable", title], context);
        match &self.question {
            Some(question) => question.draw(canvas, frame),
            None => frame.footer(
                canvas,
                self.notice.clone().unwrap_or_else(|| self.prompt(entries.is_empty())),
                &self.keys(context),
            ),
        }
    }
}
