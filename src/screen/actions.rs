//! What each of the table's own keys does.

use super::{
    Context, Controls, Nav, Screen,
    client::{Client, REACTION},
    help::HelpPage,
    keys::Action,
    overlay::Overlay,
    review::ReviewPage,
    thinking::Opinions,
};
use crate::{
    table::{Advice, Command, Link, Pace},
    ui::Field,
};

impl<G: Screen> Client<G> {
    pub fn perform<A>(&mut self, action: Action<G::Move, A>, link: &mut Link<'_, G>, context: &mut Context) -> Nav {
        match action {
            Action::Game(_) => {}
            Action::Send(Command::Reveal) => {
                self.send(Command::Reveal, link, context);
                self.deaf_until = Some(context.now + REACTION);
            }
            Action::Send(command) => self.send(command, link, context),
            Action::ConfirmUndo => self.overlay = Some(Overlay::ConfirmUndo),
            Action::TypeMove => self.overlay = Some(Overlay::TypedMove(Field::new("Move:"))),
            Action::Chat => self.overlay = Some(Overlay::Chat(Field::new("Say:"))),
            Action::Rename => self.overlay = Some(Overlay::OwnName(Field::new("Your name:"))),
            Action::Save => self.overlay = Some(Overlay::SaveName(Field::new("Save as:"))),
            Action::Help => {
                let scene = link.scene();
                let keys = match &self.overlay {
                    Some(Overlay::Working(stepper)) => stepper.key_help(),
                    _ => self.keys(&scene).help().collect(),
                };
                return Nav::Push(Box::new(HelpPage::for_game::<G>(scene.rules, keys)));
            }
            Action::Working => {
                if link.scene().is_acting() && matches!(link.scene().advice, Advice::None) {
                    self.send(Command::Hint, link, context);
                }
                self.open_working(&link.scene(), context);
            }
            Action::WhyNot => {
                let readied = self.controls.readied(&link.scene());
                self.send(readied.map_or(Command::Hint, Command::WhyNot), link, context);
            }
            Action::FollowThinking => {
                self.follows_thinking = !self.follows_thinking;
                if self.follows_thinking {
                    self.send(Command::Pause(false), link, context);
                }
                self.tell(
                    if self.follows_thinking {
                        "Each bot's working now plays before its move."
                    } else {
                        "Only the moves are shown."
                    },
                    context,
                );
            }
            Action::AskBots => {
                self.send(Command::AskBots, link, context);
                self.overlay = Some(Overlay::Opinions(Opinions::default()));
            }
            Action::Pace(steps) => {
                self.paced_at = Some(context.now);
                let pace = context.preferences.pace().changed_by(steps);
                context.preferences.change(|settings| settings.pace = pace.number());
                self.send(Command::SetPace(pace), link, context);
                self.tell(format!("Pace {} of {}.", pace.number(), Pace::FASTEST.number()), context);
            }
            Action::Review(scope) => {
                if let Some(review) = link.review() {
                    return Nav::Push(Box::new(ReviewPage::new(review, scope, context)));
                }
            }
            Action::Leave | Action::Quit if link.scene().gathering.is_some() => {
                self.overlay = Some(Overlay::ConfirmLeave { quits: matches!(action, Action::Quit) });
            }
            Action::Leave => return Nav::Back,
            Action::Quit => return Nav::Quit,
        }
        Nav::Stay
    }
}
