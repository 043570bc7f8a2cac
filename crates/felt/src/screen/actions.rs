//! The keys that work at a table now, and what each of the table's own does.

use super::client::{Client, REACTION};
use super::help::HelpPage;
use super::overlay::Overlay;
use super::review::ReviewPage;
use super::thinking::Opinions;
use super::{Context, Nav};
use crate::KeyMap;
use crate::ui::{Field, Reader};
use engine::AnyValue;
use table::{Command, DecisionState, Key, Link, Offer, Pace, Request, Scene};

#[derive(Clone)]
pub(super) enum Action {
    Game(AnyValue),
    Table(Request),
}

impl Client {
    pub fn keys(&self, scene: &Scene<'_>) -> KeyMap<Action> {
        let bound = |offers: Vec<Offer>| {
            let mut keys = KeyMap::default();
            for offer in offers {
                let binding = keys.add(&offer.keys, offer.label.into(), offer.listed);
                match offer.keys[0] {
                    // A narrow page has this one in its title.
                    (Key::Esc, Request::Leave | Request::Send(Command::DropHint)) => _ = binding.keyboard_only(),
                    // Where it stood, a move's button may be a moment later.
                    (_, Request::Send(Command::Undo)) if scene.hosted.is_some() => _ = binding.off_the_bar(),
                    (_, Request::Pace(_) | Request::Save) => _ = binding.off_the_bar(),
                    _ => {}
                }
            }
            keys.map(Action::Table)
        };
        let mut keys = bound(scene.answers());
        if scene.has_begun() {
            keys.extend(self.controls.keys(scene).map(Action::Game));
        }
        keys.extend(bound(scene.offers(self.follows_thinking)));
        keys
    }

    pub fn perform(&mut self, action: Request, link: &mut Link<'_>, context: &mut Context) -> Nav {
        match action {
            // The host's page answers it first.
            Request::Invitations => {}
            Request::Send(Command::Reveal) => {
                self.send(Command::Reveal, link, context);
                self.deaf_until = Some(context.now + REACTION);
            }
            Request::Send(command) => self.send(command, link, context),
            Request::ConfirmUndo => self.overlay = Some(Overlay::ConfirmUndo),
            Request::TypeMove => self.overlay = Some(Overlay::TypedMove(Field::new("Move:"))),
            Request::Chat => self.overlay = Some(Overlay::Chat(Field::new("Say:"))),
            Request::Rename => self.overlay = Some(Overlay::OwnName(Field::new("Your name:"))),
            Request::Save => self.overlay = Some(Overlay::SaveName(Field::new("Save as:"))),
            Request::Help => {
                let scene = link.scene();
                let keys = match &self.overlay {
                    Some(Overlay::Working(stepper)) => stepper.key_help(),
                    Some(Overlay::Race(race)) => race.key_help(),
                    _ => self.keys(&scene).help().collect(),
                };
                return Nav::Push(Box::new(HelpPage::for_game(scene.game, scene.rules, keys)));
            }
            Request::Working => {
                if link.scene().is_acting() && matches!(link.scene().decision, DecisionState::None) {
                    self.send(Command::Hint, link, context);
                }
                self.open_working(&link.scene(), context);
            }
            Request::WhyNot => {
                let readied = self.controls.readied(&link.scene());
                self.send(readied.map_or(Command::Hint, Command::WhyNot), link, context);
            }
            Request::FollowThinking => {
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
            Request::PlayOnlyCard => {
                context.preferences.change(|settings| settings.play_only_card ^= true);
                let is_on = context.preferences.settings.play_only_card;
                self.tell(
                    if is_on { "An only legal card now plays itself." } else { "Every card now waits for you." },
                    context,
                );
            }
            Request::Standings => {
                let lines = super::sheet::all_standings(&link.scene());
                self.overlay = Some(Overlay::Reader(Reader::new("Standings", lines)));
            }
            Request::AskBots => {
                self.send(Command::AskBots, link, context);
                self.overlay = Some(Overlay::Opinions(Opinions::default()));
            }
            Request::Race => {
                let players = link.scene().usual_racers();
                self.send(Command::Race(players), link, context);
                self.open_race(&link.scene());
            }
            Request::Pace(steps) => {
                self.paced_at = Some(context.now);
                let pace = context.preferences.pace().changed_by(steps);
                context.preferences.change(|settings| settings.pace = pace.number());
                self.send(Command::SetPace(pace), link, context);
                self.tell(format!("Pace {} of {}.", pace.number(), Pace::FASTEST.number()), context);
            }
            Request::Workbench(index) => {
                match self.game.workbenches().get(index).map(|workbench| (workbench.at)(&link.scene())) {
                    Some(Ok(subject)) => {
                        return self.game.workbench_page(&subject, context).map_or(Nav::Stay, Nav::Push);
                    }
                    Some(Err(reason)) => self.complain(reason.into(), context),
                    None => {}
                }
            }
            Request::Review(scope) => {
                if let Some(review) = link.review() {
                    return Nav::Push(Box::new(ReviewPage::new(self.game, review, scope, context)));
                }
            }
            Request::Leave | Request::Quit if link.scene().hosted.is_some() => {
                self.overlay = Some(Overlay::ConfirmLeave { quits: matches!(action, Request::Quit) });
            }
            Request::Leave => return Nav::Back,
            Request::Quit => return Nav::Quit,
        }
        Nav::Stay
    }
}
