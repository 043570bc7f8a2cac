//! What belongs to the process, whichever terminals it serves.

use std::time::Duration;

use super::{Grader, Pace, Waker};
use crate::store::{Home, Settings, Store};
use engine::outside::Engines;

/// Enough for the deal that has just ended. One that takes longer is graded at the next start.
const TIME_TO_GRADE: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Services {
    pub store: Store,
    pub engines: Engines,
    pub waker: Waker,
    /// Without one, finished deals are not judged.
    pub grader: Option<Grader>,
}

impl Services {
    pub fn start(home: Home, waker: Waker) -> Self {
        let on_news = waker.clone();
        Self { store: Store::open(home, move || on_news.wake()), engines: Engines::default(), waker, grader: None }
    }

    /// Before the program ends. Returns a warning if something was not saved.
    pub fn finish(&self) -> Option<String> {
        if let Some(grader) = &self.grader {
            grader.wait(TIME_TO_GRADE);
        }
        self.store.flush();
        self.store.warning()
    }
}

/// The settings in use, and the means to keep them.
pub struct Preferences {
    pub settings: Settings,
    /// Why the settings could not be read. While it stands, their file is left as it is.
    pub fault: Option<String>,
    /// A guest's settings last only for the visit.
    store: Option<Store>,
}

impl Preferences {
    pub fn for_guest() -> Self {
        Self { settings: Settings::default(), fault: None, store: None }
    }

    pub fn load(store: &Store) -> Self {
        let (settings, fault) = match Settings::load(&store.home) {
            Ok(settings) => (settings, None),
            Err(cause) => {
                (Settings::default(), Some(format!("Settings are not remembered until this is mended: {cause}")))
            }
        };
        Self { settings, fault, store: Some(store.clone()) }
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        self.settings.change(change);
        if let (None, Some(store)) = (&self.fault, &self.store)
            && before != self.settings
        {
            store.keep_settings(before, self.settings.clone());
        }
    }

    pub fn pace(&self) -> Pace {
        Pace::new(self.settings.pace)
    }

    /// Whether this is the first time that the game is played. It is true only once.
    pub fn introduce(&mut self, game: &str) -> bool {
        let is_new = !self.settings.introduced.contains(game);
        if is_new {
            self.change(|settings| _ = settings.introduced.insert(game.to_owned()));
        }
        is_new
    }
}
