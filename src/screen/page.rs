//! What the event loop asks of a page, and what the pages of one terminal share.

use std::time::Instant;

use crate::{
    table::{Preferences, Services},
    ui::{Canvas, Frame, Input, Theme},
};

pub trait Page {
    fn input(&mut self, input: Input, context: &mut Context) -> Nav;

    /// Called after every input, when a job has finished, and at the deadline.
    fn tick(&mut self, _context: &mut Context) {}

    /// With none, the program sleeps until something happens.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    /// The page that lay on top of this one has been closed.
    fn uncovered(&mut self, _context: &mut Context) {}

    fn draw(&mut self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context);
}

/// Pages lie on a stack, with the lobby under them all.
pub enum Nav {
    Stay,
    Push(Box<dyn Page>),
    Replace(Box<dyn Page>),
    Back,
    Quit,
}

pub struct Context {
    pub services: Services,
    pub preferences: Preferences,
    pub theme: Theme,
    pub is_ascii: bool,
    /// The time of the event being handled.
    pub now: Instant,
}

impl Context {
    pub fn new(services: Services) -> Self {
        let preferences = Preferences::load(&services.store);
        Self {
            theme: Theme::named(&preferences.settings.theme),
            is_ascii: preferences.settings.ascii,
            now: Instant::now(),
            services,
            preferences,
        }
    }
}
