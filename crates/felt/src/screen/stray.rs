//! Input that was not meant for the table: words typed without the chat key, a paste, and an Esc that was none.

use std::time::{Duration, Instant};

use super::client::Client;
use super::game::AnyControls;
use super::overlay::Overlay;
use super::{Context, Intercepted};
use crate::screen::actions::Action;
use crate::ui::{Input, KeyMap};
use engine::{Cursor, text};
use table::{Command, DecisionState, Key, Link, Request, Scene};

/// A letter that follows a stray one within this time belongs to the same words.
const SAME_WORDS: Duration = Duration::from_millis(1200);
/// An Enter that follows stray letters within this time was meant to send them.
const SAME_LINE: Duration = Duration::from_secs(10);
/// These make no move, and are the ways out for whoever sees what has happened.
const ALWAYS_HEARD: [char; 3] = ['"', ':', 'q'];

/// The latest input that meant nothing at the table.
#[derive(Clone, Copy)]
pub(super) struct Stray {
    at: Instant,
    /// With none, it was no part of a word, and only Enter is in doubt.
    letter: Option<char>,
}

/// What was open when Esc came.
pub(super) struct BeforeEsc {
    at: Cursor,
    controls: Box<dyn AnyControls>,
    field: Option<Overlay>,
}

impl Client {
    /// Notes what an Esc is about to close, and opens it again if that turns out to have been no Esc.
    pub fn track_esc(&mut self, input: &Input, scene: &Scene<'_>) {
        match input {
            Input::Key(Key::Esc) => {
                let field = self.overlay.as_ref().and_then(Overlay::copy_of_field);
                self.before_esc = Some(BeforeEsc { at: scene.cursor(), controls: self.controls.boxed(), field });
            }
            Input::NotEsc if let Some(before) = self.before_esc.take() => {
                self.stray = None;
                self.overlay = before.field;
                if before.at == scene.cursor() {
                    self.controls = before.controls;
                }
            }
            Input::Key(Key::Char('[' | ']')) => {}
            _ => self.before_esc = None,
        }
    }

    /// A letter that is neither yes nor no is taken for part of a word.
    pub fn note_odd_answer(&mut self, input: &Input, now: Instant) {
        if let (&Input::Key(Key::Char(letter)), None) = (input, KeyMap::yes_or_no().answer(input)) {
            self.stray = Some(Stray { at: now, letter: Some(letter) });
        }
    }

    pub fn is_amid_words(&self, now: Instant) -> bool {
        self.stray.is_some_and(|stray| stray.letter.is_some() && now < stray.at + SAME_WORDS)
    }

    /// Takes out what is part of an answer, or of words that are no keys.
    pub fn intercept(&mut self, input: &Input, link: &mut Link<'_>, context: &Context) -> Intercepted {
        let (now, is_amid_words, last) = (context.now, self.is_amid_words(context.now), self.stray.take());
        let follows_sign = self.paced_at.take().is_some_and(|at| now < at + SAME_WORDS);
        let key = match *input {
            Input::Key(key) => key,
            Input::Paste(_) => {
                self.controls.withdraw();
                self.stray = Some(Stray { at: now, letter: None });
                return Intercepted::Stray;
            }
            _ => return Intercepted::No,
        };
        let letter = if let Key::Char(letter) = key { Some(letter) } else { None };
        let is_always_heard = letter.is_some_and(|letter| ALWAYS_HEARD.contains(&letter));
        match (key, last) {
            (Key::Enter, Some(last)) if now < last.at + SAME_LINE => {}
            (Key::Char(_) | Key::Backspace, Some(last)) if is_amid_words && !is_always_heard => {
                // One key that is pressed again and again is no word, and must get through.
                let is_repeat = last.letter == letter;
                self.stray = Some(if is_repeat { last } else { Stray { at: now, letter: letter.or(last.letter) } });
            }
            // The sign of `-50` has changed the pace, and the rest is no bet of 50.
            (Key::Char('0'..='9'), _) if follows_sign => self.stray = Some(Stray { at: now, letter }),
            _ => {
                let scene = link.scene();
                let intercepted = self.controls.intercept(&scene, key);
                let is_stray = intercepted == Intercepted::Stray;
                if is_stray || intercepted == Intercepted::No && self.starts_words(key, &scene, now) {
                    self.controls.withdraw();
                    self.stray = Some(Stray { at: now, letter });
                }
                return if is_stray && is_always_heard { Intercepted::No } else { intercepted };
            }
        }
        if link.scene().is_acting() && matches!(link.scene().decision, DecisionState::Pending | DecisionState::Ready(_))
        {
            self.send(Command::DropHint, link, context);
        }
        let advice = if link.scene().hosted.is_some() { ". To chat, press \" first" } else { "" };
        self.complain(text!("That looked like text, so nothing was played{advice}."), context);
        Intercepted::Stray
    }

    /// Whether it is a letter that does nothing here. At one's own table, such a letter may be meant to skip a wait.
    fn starts_words(&self, key: Key, scene: &Scene<'_>, now: Instant) -> bool {
        let may_chat = scene.hosted.is_some() && !scene.own_seats.is_empty();
        if !matches!(key, Key::Char(letter) if letter != ' ') || !scene.has_begun() || self.shows_introduction {
            return false;
        }
        match self.keys(scene).answer(&Input::Key(key)) {
            None => may_chat || scene.is_acting() && self.deaf_until.is_none_or(|until| until <= now),
            Some(Action::Table(Request::Send(Command::Hint) | Request::Working | Request::WhyNot)) => {
                may_chat && !scene.allows_hints()
            }
            Some(_) => false,
        }
    }
}
