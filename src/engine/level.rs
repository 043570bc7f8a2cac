//! The four levels of opponent that every game has.

use super::{BotEntry, Game, Mind, Player, Sight, expert};

/// From the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Novice,
    Casual,
    Club,
    Expert,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Novice, Self::Casual, Self::Club, Self::Expert];

    /// The name of its bot.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Novice => "novice",
            Self::Casual => "casual",
            Self::Club => "club",
            Self::Expert => expert::NAME,
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }

    /// The expert is one at any effort. An engine has no level, whatever it is called.
    pub fn of(player: &Player) -> Option<Self> {
        let Player::Bot { name, .. } = player else { return None };
        Self::named(name)
    }

    pub const fn player(self) -> Player {
        Player::bot(self.name())
    }

    /// This level in a game's list of bots.
    pub const fn entry<G: Game>(
        self,
        about: &'static str,
        choose: for<'a> fn(&G::View<'a>, &mut Mind<'_>) -> Option<G::Move>,
    ) -> BotEntry<G> {
        BotEntry { name: self.name(), about, sight: Sight::Own, choose }
    }
}
