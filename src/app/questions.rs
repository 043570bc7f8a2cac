//! What the lobby's pages ask in the prompt, and what they do with a listed file.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::settings::own_name;
use crate::catalog::{Entry, Purpose, Source, keep_file, read_name};
use crate::games;
use engine::text::as_sentence;
use felt::help::HelpPage;
use felt::{Canvas, Context, Field, Frame, Ink, Input, KeyMap, Line, Nav};
use shell::TextFile;
use table::store::Name;

pub enum Question {
    OwnName(Field),
    /// Once it is answered, the path is the new one.
    NewName(PathBuf, Field),
    Delete(PathBuf),
    Keep(TextFile, Field),
}

pub enum Answer {
    Awaited,
    Withdrawn,
    /// With what there is to say of it.
    Done(Line),
}

pub fn complaint(fault: impl std::fmt::Display) -> Line {
    Line::new(Ink::Bad, as_sentence(fault))
}

pub fn saved_as(path: &Path) -> Line {
    Line::heading(format!("Saved as {}, under Setups.", path.display()))
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

impl Question {
    pub fn own_name() -> Self {
        Self::OwnName(Field::new("Your name, or nothing for \"You\":"))
    }

    pub fn new_name(path: &Path) -> Self {
        Self::NewName(path.to_owned(), Field::new(format!("New name for \"{}\":", stem(path))))
    }

    pub fn keep(file: &TextFile) -> Self {
        Self::Keep(file.clone(), Field::new("Keep it among your setups as:").with_text(&stem(Path::new(&file.name))))
    }

    pub fn answer(&mut self, input: &Input, context: &mut Context) -> Answer {
        let store = context.services.store.clone();
        match self {
            Self::OwnName(field) => submitted(field, input, |typed| {
                let name = read_name(typed)?;
                context.preferences.change(|settings| settings.name = name);
                Ok(Line::heading(format!("New tables will call you \"{}\".", own_name(&context.preferences.settings))))
            }),
            Self::NewName(path, field) => submitted(field, input, |name| {
                let name: Name = name.parse()?;
                store.rename(path, name.clone())?;
                path.set_file_name(format!("{name}.ron"));
                Ok(Line::heading(format!("It is now \"{name}\".")))
            }),
            Self::Keep(file, field) => {
                submitted(field, input, |name| Ok(saved_as(&keep_file(file, &name.parse()?, &store.home)?)))
            }
            Self::Delete(path) => match KeyMap::is_yes(input) {
                Some(true) => Answer::Done(match store.delete(path) {
                    Ok(()) => Line::heading(format!("\"{}\" is deleted.", stem(path))),
                    Err(fault) => complaint(fault),
                }),
                Some(false) => Answer::Withdrawn,
                None => Answer::Awaited,
            },
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, frame: Frame) {
        match self {
            Self::OwnName(field) => frame.footer(canvas, field.line(), &Field::keys("set")),
            Self::NewName(_, field) => frame.footer(canvas, field.line(), &Field::keys("rename")),
            Self::Keep(_, field) => frame.footer(canvas, field.line(), &Field::keys("keep")),
            Self::Delete(path) => {
                frame.footer(
                    canvas,
                    Line::heading(format!("Delete \"{}\" for good?", stem(path))),
                    &KeyMap::yes_or_no(),
                );
            }
        }
    }
}

fn submitted(field: &mut Field, input: &Input, submit: impl FnOnce(&str) -> Result<Line>) -> Answer {
    let mut answer = Answer::Withdrawn;
    let stays_open = field.take(input, |text| submit(text).map(|notice| answer = Answer::Done(notice)));
    if stays_open { Answer::Awaited } else { answer }
}

/// The file, if it lies in the data folder and so may be changed.
pub fn own_path<'a>(entry: &'a Entry, context: &Context) -> Option<&'a Path> {
    let Source::File(path) = &entry.source else { return None };
    let home = &context.services.store.home;
    (path.starts_with(home.setups()) || path.starts_with(home.tables())).then_some(path)
}

pub fn does_not_open(entry: &Entry, cause: &anyhow::Error) -> anyhow::Error {
    anyhow!("\"{}\" does not open, and is left as it is: {}", entry.name, cause.root_cause())
}

pub fn open_entry(entry: &Entry, purpose: Purpose, context: &mut Context) -> Result<Nav> {
    let table = entry.open(purpose, &context.preferences.settings, &context.services);
    Ok(Nav::Push(table.map_err(|cause| does_not_open(entry, &cause))?.into_page(context)))
}

/// The rules of the entry's table. With none, or one that does not open, it is the keys alone.
pub fn help_for(entry: Option<&Entry>, keys: Vec<Line>) -> Nav {
    let with_rules = |entry: &Entry| -> Result<HelpPage> {
        let file = entry.text()?;
        let game = games::of_file(&file)?;
        Ok(HelpPage::for_game(game, file.open_whole(game)?.rules(), keys.clone()))
    };
    let page = entry.and_then(|entry| with_rules(entry).ok());
    Nav::Push(Box::new(page.unwrap_or_else(|| HelpPage::for_keys(keys))))
}
