//! What the pages of the program share, and what the event loop asks of a page.

use std::time::{Duration, Instant};

use super::Waker;
use crate::{
    engine::outside::Engines,
    store::{Home, Settings, Store},
    ui::{Canvas, Frame, Input, Theme},
};

/// The wait before a bot's move, in milliseconds, from the slowest pace to the fastest.
const PACES: [u64; 7] = [2000, 1200, 700, 400, 200, 70, 0];

pub trait Page {
    fn input(&mut self, input: Input, desk: &mut Desk) -> Nav;
    /// Called after every input, when a job has finished, and at the deadline.
    fn tick(&mut self, desk: &mut Desk);
    /// With none, the program sleeps until something happens.
    fn deadline(&self) -> Option<Instant>;
    fn draw(&self, canvas: &mut Canvas<'_>, frame: Frame, desk: &Desk);
}

pub enum Nav {
    Stay,
    Open(Box<dyn Page>),
    Lobby,
    Quit,
}

pub struct Desk {
    pub settings: Settings,
    /// Why the settings could not be read. While it stands, their file is left as it is.
    pub settings_fault: Option<String>,
    pub theme: Theme,
    pub is_ascii: bool,
    pub store: Store,
    pub waker: Waker,
    pub engines: Engines,
    /// The time of the event being handled.
    pub now: Instant,
}

impl Desk {
    pub const FASTEST: usize = PACES.len();

    pub fn new(home: Home, waker: Waker) -> Self {
        let loaded = Settings::load(&home);
        let settings_fault =
            loaded.as_ref().err().map(|cause| format!("Settings are not remembered until this is mended: {cause}"));
        let settings = loaded.unwrap_or_default();
        let news = waker.clone();
        Self {
            theme: Theme::named(&settings.theme),
            is_ascii: settings.ascii,
            store: Store::open(home, move || news.wake()),
            now: Instant::now(),
            engines: Engines::default(),
            settings,
            settings_fault,
            waker,
        }
    }

    pub fn keep_settings(&self) {
        if self.settings_fault.is_none() {
            self.store.keep_settings(&self.settings);
        }
    }

    pub fn pace(&self) -> Duration {
        Duration::from_millis(PACES[self.settings.pace.clamp(1, Self::FASTEST) - 1])
    }

    pub fn change_pace(&mut self, steps: isize) {
        self.settings.pace = self.settings.pace.saturating_add_signed(steps).clamp(1, Self::FASTEST);
        self.keep_settings();
    }
}
