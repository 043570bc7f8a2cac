//! The bots that a form offers, and setting them all to one level.

use std::fmt;

use super::Draft;
use super::draft::cycled;
use crate::games::GameId;
use engine::lists::SortFew;
use engine::text::UnknownName;
use engine::{BotInfo, Level, Player};

/// Who has the seats that no human has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponents {
    All(Player),
    Mixed,
}

impl fmt::Display for Opponents {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::All(player) => player.fmt(out),
            Self::Mixed => out.write_str("mixed"),
        }
    }
}

/// The levels from the weakest, then the game's other bots, and `random` last.
pub(super) fn offered(game: GameId) -> Vec<BotInfo> {
    let mut bots = game.bots();
    bots.sort_few_by_key(|bot| (bot.name == "random", Level::named(bot.name).is_none(), Level::named(bot.name)));
    bots
}

/// The levels from the weakest, and then the textbook bot.
pub(super) fn levels(game: GameId) -> Vec<BotInfo> {
    let mut bots = offered(game);
    bots.retain(|bot| Level::named(bot.name).is_some() || Player::bot(bot.name) == game.opponent());
    bots
}

impl Draft {
    /// There are none at a game for one, or where every seat is a human's.
    pub fn opponents(&self) -> Option<Opponents> {
        let mut bots = self.players.iter().filter(|player| !player.is_person());
        let first = bots.next().filter(|_| self.players.len() > 1)?;
        Some(if bots.all(|bot| bot == first) { Opponents::All(first.clone()) } else { Opponents::Mixed })
    }

    /// A sentence or two on who the opponents are.
    pub fn opponents_in_words(&self) -> String {
        let title = self.game.info().title;
        match self.opponents() {
            None => format!("{title} has no bots to play against."),
            Some(Opponents::Mixed) => format!("{title} against a mix of bots."),
            Some(Opponents::All(player)) => match self.game.bot(&player) {
                Some(bot) => format!("{title} against {player}. {}", bot.about),
                None => format!("{title} against {player}."),
            },
        }
    }

    /// Who takes a seat that is added.
    pub(super) fn newcomer(&self) -> Player {
        match self.opponents() {
            Some(Opponents::All(player)) if let Some(level) = Level::of(&player) => level.player(),
            _ => self.game.opponent(),
        }
    }

    pub fn step_level(&mut self, direction: isize) {
        let Some(now) = self.opponents() else { return };
        let choices: Vec<_> = levels(self.game).iter().map(|bot| Opponents::All(Player::bot(bot.name))).collect();
        if let Opponents::All(next) = cycled(&choices, &now, direction) {
            self.set_every_bot(&next);
        }
    }

    pub fn set_level(&mut self, name: &str) -> Result<(), UnknownName> {
        let names = levels(self.game).into_iter().map(|bot| bot.name);
        let known = names.clone().find(|known| known.eq_ignore_ascii_case(name));
        self.set_every_bot(&Player::bot(known.ok_or_else(|| UnknownName::new("level", name, names))?));
        Ok(())
    }

    /// Makes every bot an expert, or if they all are, the textbook bot again.
    pub fn toggle_experts(&mut self) {
        let are_experts = self.players.iter().all(|player| player.is_person() || *player == self.game.adviser());
        self.set_every_bot(&if are_experts { self.game.opponent() } else { self.game.adviser() });
    }

    fn set_every_bot(&mut self, player: &Player) {
        for bot in self.players.iter_mut().filter(|player| !player.is_person()) {
            bot.clone_from(player);
        }
    }
}
