//! Who may do what, and when.

use super::ClientId;
use super::Command;
use super::Denial;
use super::Mode;
use super::Scene;
use super::Sequel;
use super::Stage;
use super::Table;
use super::Thinking;

impl Table {
    pub(super) fn allow(&self, client: ClientId, command: &Command) -> Result<(), Denial> {
        let scene = self.scene(client);
        self.check_right(client, &scene, command)?;
        let is_move = matches!(command, Command::Play { .. } | Command::Hint | Command::WhyNot(_));
        match self.is_the_time(&scene, command) {
            true => Ok(()),
            false if is_move => Err(Denial::NotYourTurn),
            false => Err(Denial::NotNow),
        }
    }

    fn check_right(&self, client: ClientId, scene: &Scene<'_>, command: &Command) -> Result<(), Denial> {
        let (is_owner, is_hosted) = (client == ClientId::OWNER, self.kind.company().is_some());
        let has_seat = !scene.own_seats.is_empty();
        let is_alone = self.viewpoints.iter().skip(1).all(|other| other.seats.is_empty());
        let may = match command {
            Command::Hint | Command::WhyNot(_) if !scene.allows_hints() => return Err(Denial::NoHints),
            Command::Play { .. } | Command::Hint | Command::WhyNot(_) | Command::DropHint | Command::Reveal => true,
            Command::Ready | Command::Nudge => is_owner || has_seat || is_hosted,
            Command::Say(_) | Command::Rename(_) | Command::Agree(_) => has_seat,
            Command::Undo | Command::Rematch if is_hosted => has_seat,
            Command::SkipToMyTurn if is_hosted => false,
            Command::AskSolver | Command::Undo | Command::Redo | Command::StandUp => is_owner && is_alone && !is_hosted,
            Command::ShowCards(_) => is_owner && !self.kind.keeps_secrets(),
            _ => is_owner,
        };
        if may { Ok(()) } else { Err(Denial::NotAllowed) }
    }

    fn is_the_time(&self, scene: &Scene<'_>, command: &Command) -> bool {
        let (stage, sequel) = (scene.stage, scene.sequel());
        let is_played = self.mode() == Mode::Play;
        let is_over = self.current_match.champions().is_some() || sequel == Some(Sequel::RealMatch);
        match command {
            Command::Play { .. } | Command::Hint | Command::WhyNot(_) => stage == Stage::Acting,
            Command::DropHint | Command::Nudge | Command::SetPace(_) => true,
            Command::Say(_) | Command::Rename(_) | Command::AllowHints(_) => self.kind.company().is_some(),
            Command::Begin => !self.has_begun(),
            _ if !self.has_begun() => false,
            Command::StandIn(..) | Command::Agree(_) => self.kind.company().is_some(),
            Command::StartGuess => scene.can_guess,
            Command::Reveal => matches!(stage, Stage::Cover(_)),
            Command::Ready => stage == Stage::Sheet && sequel.is_none(),
            Command::SaveAs { .. } => !scene.is_exercise(),
            Command::NextPosition => sequel == Some(Sequel::NextPosition),
            Command::AskSolver | Command::Undo | Command::Redo => is_played && !scene.is_practice(),
            Command::SkipToMyTurn => is_played,
            Command::Pause(_) | Command::StepForward | Command::StepBack | Command::JumpDeals(_) => !is_played,
            Command::DropGuess | Command::AskChances | Command::ShowCards(_) => !is_played,
            Command::AskBots => scene.can_ask_bots,
            Command::Reseat(_) => matches!(self.bot, Thinking::Failed(_)),
            Command::StandUp => is_played && stage == Stage::Sheet && !is_over && !scene.is_exercise(),
            Command::TakeOver => self.can_take_over(),
            Command::Rematch => is_over && matches!(self.mode(), Mode::Play | Mode::Watch),
        }
    }
}
