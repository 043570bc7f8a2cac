//! Asking every bot what it would play here, so that a watcher can compare them on one position.

use engine::BotInfo;
use engine::Player;
use engine::Sight;

use super::Advice;
use super::ClientId;
use super::Table;
use super::Thinking;

/// What one of the game's bots would play.
pub struct Opinion<'a> {
    pub bot: &'static str,
    /// There is none from a bot that would see cards which the watcher does not.
    pub advice: Advice<'a>,
}

impl Table {
    /// Whether there is a seat to act, whose cards this watcher sees and the record knows.
    pub(super) fn can_ask_bots(&self, client: ClientId) -> bool {
        let deal = self.current_match.now();
        let is_known = |seat| self.eye(client).sees(seat) && !deal.has_unknown_cards(seat);
        self.mode() != super::Mode::Play && deal.turn().is_some_and(is_known)
    }

    pub(super) fn ask_bots(&mut self, client: ClientId) {
        let sees_all = self.eye(client).is_open();
        let ask = |bot: BotInfo| match bot.sight {
            Sight::Open if !sees_all => Thinking::Idle,
            _ => Thinking::advise(&Player::bot(bot.name), &self.current_match, None, &self.services),
        };
        self.viewpoint_mut(client).opinions = self.game.bots().into_iter().map(ask).collect();
    }

    pub(super) fn opinions(&self, client: ClientId) -> Vec<Opinion<'_>> {
        let asked = self.game.bots().into_iter().zip(&self.viewpoint(client).opinions);
        asked.map(|(bot, thinking)| Opinion { bot: bot.name, advice: thinking.as_advice() }).collect()
    }
}
