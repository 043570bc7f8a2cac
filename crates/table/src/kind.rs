//! What a table is there for. All that only some tables have is kept here, so that none can have a mix.

use crate::exercise::Retry;
use crate::people::People;
use crate::store::Autosave;
use crate::{Daily, Lesson, Mode, Origin, Playlist, Practice, Takeover};

/// An autosave is `None` until a human has moved, since there is nothing to lose before.
pub enum Kind {
    /// People at this keyboard.
    Local {
        autosave: Option<Autosave>,
        daily: Option<Daily>,
    },
    /// People with a client each.
    Hosted {
        autosave: Option<Autosave>,
        people: People,
    },
    Lesson(Lesson),
    Retry(Retry),
    Practice(Practice),
    Watch(Option<Origin>),
    Replay(Option<Origin>),
    /// The replay of one deal of a log or a hand history, among the others.
    Excerpt(Playlist, Takeover),
    Review {
        is_of_hosted_table: bool,
    },
}

impl Kind {
    pub fn mode(&self) -> Mode {
        match self {
            Self::Local { .. } | Self::Hosted { .. } | Self::Lesson(_) | Self::Retry(_) | Self::Practice(_) => {
                Mode::Play
            }
            Self::Watch(_) => Mode::Watch,
            Self::Replay(_) | Self::Excerpt(..) => Mode::Replay,
            Self::Review { .. } => Mode::Review,
        }
    }

    /// Nothing that is played in one is saved, or counts in the record.
    pub fn is_exercise(&self) -> bool {
        matches!(self, Self::Lesson(_) | Self::Retry(_) | Self::Practice(_))
    }

    /// Nobody is then shown another's cards, and each client is "You" to itself alone.
    pub fn keeps_secrets(&self) -> bool {
        matches!(self, Self::Hosted { .. } | Self::Review { is_of_hosted_table: true })
    }

    pub fn autosave(&self) -> Option<&Autosave> {
        let (Self::Local { autosave, .. } | Self::Hosted { autosave, .. }) = self else { return None };
        autosave.as_ref()
    }

    pub fn people(&self) -> Option<&People> {
        if let Self::Hosted { people, .. } = self { Some(people) } else { None }
    }

    pub fn people_mut(&mut self) -> Option<&mut People> {
        if let Self::Hosted { people, .. } = self { Some(people) } else { None }
    }

    pub fn daily(&self) -> Option<&Daily> {
        if let Self::Local { daily, .. } = self { daily.as_ref() } else { None }
    }
}
