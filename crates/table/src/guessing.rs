//! What a watcher may ask of a position: a guess at the move, and what each bot would play.

use crate::turns::Hurry;
use crate::{ClientId, DecisionJob, DecisionState, Denial, Event, Mode, News, Table};
use engine::{AnyDeal, AnyMove, BotInfo, Player, Seat, Sight};

#[derive(PartialEq)]
enum GuessState {
    Watching,
    /// The client looks from the seat to act, and chooses as if it sat there.
    Choosing,
    Made(AnyMove),
}

pub(super) struct Guesses {
    step: GuessState,
    /// Where it looked from before.
    own_seat: Seat,
    right: usize,
    all: usize,
}

impl Default for Guesses {
    fn default() -> Self {
        Self { step: GuessState::Watching, own_seat: Seat::new(0), right: 0, all: 0 }
    }
}

impl Guesses {
    pub fn is_choosing(&self) -> bool {
        matches!(self.step, GuessState::Choosing)
    }
}

impl Table {
    /// Whether a move is to come, from a seat whose cards this watcher sees.
    pub(super) fn can_guess(&self, client: ClientId) -> bool {
        let has_move =
            self.mode() == Mode::Watch || self.mode() == Mode::Replay && self.current_match.move_ahead().is_some();
        has_move && self.can_ask_bots(client) && !matches!(self.bot.state(), DecisionState::Failed(_))
    }

    pub(super) fn start_guess(&mut self, client: ClientId) -> Result<(), Denial> {
        let deal = self.current_match.now();
        let actor = deal.turn().ok_or(Denial::NotNow)?;
        self.clock.is_paused = true;
        let is_forced = deal.forced().is_some();
        self.hurry(Hurry::No);
        if is_forced {
            return Err(Denial::NothingToGuess);
        }
        self.drop_guess(client);
        let viewpoint = self.viewpoint_mut(client);
        viewpoint.guesses.step = GuessState::Choosing;
        viewpoint.guesses.own_seat = std::mem::replace(&mut viewpoint.seat, actor);
        self.tell(client, Event::Jumped);
        Ok(())
    }

    pub(super) fn drop_guess(&mut self, client: ClientId) {
        let viewpoint = self.viewpoint_mut(client);
        if std::mem::replace(&mut viewpoint.guesses.step, GuessState::Watching) == GuessState::Choosing {
            viewpoint.seat = viewpoint.guesses.own_seat;
            self.tell(client, Event::Jumped);
        }
    }

    pub(super) fn make_guess(&mut self, client: ClientId, choice: AnyMove) -> Result<(), Denial> {
        self.current_match.now().judge(&choice)?;
        self.drop_guess(client);
        self.viewpoint_mut(client).guesses.step = GuessState::Made(choice);
        self.step_forward();
        Ok(())
    }

    /// What to tell the watcher, if it guessed at the move that has just been made.
    pub(super) fn score_guess(&mut self, before: &dyn AnyDeal) -> Option<News> {
        let played = self.current_match.now().last_move()?;
        let guesses = &mut self.viewpoint_mut(ClientId::OWNER).guesses;
        let GuessState::Made(guess) = &guesses.step else { return None };
        let is_right = before.game().are_alike(guess, &played.choice);
        guesses.right += usize::from(is_right);
        guesses.all += 1;
        let made = before.label(played.seat.into(), &played.choice);
        Some(News::Guessed { made, is_right, right: guesses.right, all: guesses.all })
    }
}

/// What one of the game's bots would play.
pub struct Opinion<'a> {
    pub bot: &'static str,
    /// There is none from a bot that would see cards which the watcher does not.
    pub decision: DecisionState<'a>,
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
            Sight::Open if !sees_all => DecisionJob::Idle,
            _ => DecisionJob::advise(&Player::bot(bot.name), &self.current_match, None, &self.services),
        };
        self.viewpoint_mut(client).opinions = self.game.bots().into_iter().map(ask).collect();
    }

    pub(super) fn opinions(&self, client: ClientId) -> Vec<Opinion<'_>> {
        let asked = self.game.bots().into_iter().zip(&self.viewpoint(client).opinions);
        asked.map(|(bot, thinking)| Opinion { bot: bot.name, decision: thinking.state() }).collect()
    }
}
