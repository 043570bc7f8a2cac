//! A watcher guesses the next move before it is shown.

use super::{Advice, ClientId, Denial, Event, Mode, News, Table, Tabled, clock::Hurry};
use crate::engine::{Bots, Deal, Eye, Notation, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step<Move> {
    Watching,
    /// The client looks from the seat to act, and chooses as if it sat there.
    Choosing,
    Made(Move),
}

pub(super) struct Guesses<Move> {
    step: Step<Move>,
    /// Where it looked from before.
    own_seat: Seat,
    right: usize,
    all: usize,
}

impl<Move> Default for Guesses<Move> {
    fn default() -> Self {
        Self { step: Step::Watching, own_seat: Seat::new(0), right: 0, all: 0 }
    }
}

impl<Move> Guesses<Move> {
    pub fn is_choosing(&self) -> bool {
        matches!(self.step, Step::Choosing)
    }
}

impl<G: Tabled> Table<G> {
    /// Whether a move is to come, from a seat whose cards this watcher sees.
    pub(super) fn can_guess(&self, client: ClientId) -> bool {
        let has_move =
            self.mode == Mode::Watch || self.mode == Mode::Replay && self.current_match.move_ahead().is_some();
        has_move && self.can_ask_bots(client) && !matches!(self.bot.as_advice(), Advice::Failed(_))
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
        viewpoint.guesses.step = Step::Choosing;
        viewpoint.guesses.own_seat = std::mem::replace(&mut viewpoint.seat, actor);
        self.tell(client, Event::Jumped);
        Ok(())
    }

    pub(super) fn drop_guess(&mut self, client: ClientId) {
        let viewpoint = self.viewpoint_mut(client);
        if std::mem::replace(&mut viewpoint.guesses.step, Step::Watching) == Step::Choosing {
            viewpoint.seat = viewpoint.guesses.own_seat;
            self.tell(client, Event::Jumped);
        }
    }

    pub(super) fn make_guess(&mut self, client: ClientId, choice: G::Move) -> Result<(), Denial> {
        let seat = self.viewpoint(client).seat;
        G::judge(&self.current_match.now().view(Eye::of(seat)), choice)?;
        self.drop_guess(client);
        self.viewpoint_mut(client).guesses.step = Step::Made(choice);
        self.step_forward();
        Ok(())
    }

    /// What to tell the watcher, if it guessed at the move that has just been made.
    pub(super) fn score_guess(&mut self, before: &Deal<G>) -> Option<News> {
        let (view, played) = (&before.actor_view()?, *self.current_match.now().moves().last()?);
        let guesses = &mut self.viewpoint_mut(ClientId::OWNER).guesses;
        let Step::Made(guess) = guesses.step else { return None };
        let is_right = guess == played.choice || G::Bots::differ_only_in_size(guess, played.choice);
        guesses.right += usize::from(is_right);
        guesses.all += 1;
        let made = G::Notation::label(view, played.choice);
        Some(News::Guessed { made, is_right, right: guesses.right, all: guesses.all })
    }
}
