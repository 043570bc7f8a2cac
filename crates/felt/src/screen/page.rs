//! What the event loop asks of a page, and what the pages of one terminal share.

use std::collections::BTreeSet;
use std::time::Instant;

use crate::Assets;
use crate::ui::{Abilities, Canvas, Frame, Input, Look, Overrides};
use table::store::Settings;
use table::{Preferences, Services};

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

    /// What others would lose if the program were suspended. The user is then asked first.
    fn cost_of_suspending(&self) -> Option<&'static str> {
        None
    }

    /// Whether it has no layout for a narrow terminal.
    fn is_wide(&self) -> bool {
        false
    }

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
    /// It follows from the next two and the settings.
    pub look: Look,
    pub assets: &'static Assets,
    abilities: Abilities,
    pub overrides: Overrides,
    /// The time of the event being handled.
    pub now: Instant,
    /// Of the deals of the day that have been finished. They are printed when the program ends.
    pub lines_to_share: BTreeSet<String>,
    /// For the clipboard, with the next frame.
    pub to_copy: Option<String>,
    is_guest: bool,
}

impl Context {
    pub fn new(services: Services, assets: &'static Assets, abilities: Abilities, overrides: Overrides) -> Self {
        Self::with(Preferences::load(&services.store), services, assets, abilities, overrides)
    }

    /// It has none of the host's settings.
    pub fn for_guest(services: Services, assets: &'static Assets, abilities: Abilities) -> Self {
        Self {
            is_guest: true,
            ..Self::with(Preferences::for_guest(), services, assets, abilities, Overrides::default())
        }
    }

    fn with(
        preferences: Preferences,
        services: Services,
        assets: &'static Assets,
        abilities: Abilities,
        overrides: Overrides,
    ) -> Self {
        Self {
            look: Look::new(assets, abilities, &overrides, &preferences.settings, &services.store.home),
            services,
            preferences,
            assets,
            abilities,
            overrides,
            now: Instant::now(),
            lines_to_share: BTreeSet::new(),
            to_copy: None,
            is_guest: false,
        }
    }

    /// What could not be saved. The host's files are no business of a guest's.
    pub fn warning(&self) -> Option<String> {
        self.services.store.warning().filter(|_| !self.is_guest)
    }

    /// Keeps the change, and takes up the look that follows from it.
    pub fn change_look(&mut self, change: impl FnOnce(&mut Settings)) {
        self.preferences.change(change);
        self.look = Look::new(
            self.assets,
            self.abilities,
            &self.overrides,
            &self.preferences.settings,
            &self.services.store.home,
        );
    }
}
