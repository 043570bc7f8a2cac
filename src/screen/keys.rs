//! The keys that work at a table now.

use super::{Controls, Screen, banner::next_step, client::Client, company};
use crate::{
    engine::Bots,
    table::{Advice, Command, Mode, Scene, Scope, Sequel, Stage},
    ui::{Key, KeyMap},
};

#[derive(Clone)]
pub(super) enum Action<Move, GameAction> {
    Game(GameAction),
    Send(Command<Move>),
    ConfirmUndo,
    TypeMove,
    Save,
    Chat,
    Rename,
    Pace(isize),
    Working,
    WhyNot,
    FollowThinking,
    AskBots,
    Review(Scope),
    Help,
    Leave,
    Quit,
}

pub(super) type Keys<G> =
    KeyMap<Action<<G as crate::engine::Game>::Move, <<G as Screen>::Controls as Controls<G>>::Action>>;

impl<G: Screen> Client<G> {
    pub fn keys(&self, scene: &Scene<'_, G>) -> Keys<G> {
        let mut keys = KeyMap::default();
        company::add_answer_keys(scene, &mut keys);
        add_stage_keys(scene, &mut keys);
        let is_guest = scene.gathering.is_some() && !scene.is_host();
        if scene.has_begun() {
            keys.extend(self.controls.keys(scene).map(Action::Game));
        }
        if scene.gathering.is_some() {
            company::add_keys(scene, &mut keys);
        } else if scene.is_seated() {
            add_playing_keys(scene, &mut keys);
        } else if scene.is_guessing() {
            keys.bind(Key::Esc, Action::Send(Command::DropGuess), "no guess");
            keys.bind(':', Action::TypeMove, "type a move").help_only();
        } else {
            add_watching_keys(scene, self.follows_thinking, &mut keys);
        }
        if !is_guest {
            keys.pair([('+'.into(), Action::Pace(1)), ('-'.into(), Action::Pace(-1))], "pace");
            keys.unlisted('=', Action::Pace(1));
        }
        if matches!(scene.mode, Mode::Play | Mode::Watch) && !scene.is_exercise() && !is_guest {
            keys.bind('s', Action::Save, "save");
        }
        keys.bind('?', Action::Help, "this help").help_only();
        let shows_hint = scene.is_acting() && matches!(scene.advice, Advice::Ready(_)) && !scene.is_practice();
        let escape = if shows_hint { Action::Send(Command::DropHint) } else { Action::Leave };
        keys.bind(Key::Esc, escape, "close what is open, or go to the lobby").help_only();
        keys.bind('q', Action::Quit, "quit");
        keys
    }
}

fn add_stage_keys<G: Screen>(scene: &Scene<'_, G>, keys: &mut Keys<G>) {
    let (command, label) = match scene.stage {
        Stage::Waiting(_) if matches!(scene.advice, Advice::Failed(_)) => {
            keys.bind('r', Action::Send(Command::Reseat(None)), "try again");
            for (bot, key) in G::Bots::ALL.iter().zip('1'..) {
                keys.bind(key, Action::Send(Command::Reseat(Some(bot.name))), bot.name);
            }
            return;
        }
        _ if let Some(sequel) = scene.sequel() => {
            let action = match sequel {
                Sequel::RealMatch => Action::Send(Command::Rematch),
                Sequel::NextPosition => Action::Send(Command::NextPosition),
                Sequel::Back => Action::Leave,
            };
            keys.bind(Key::Enter, action, next_step(scene));
            return;
        }
        Stage::Sheet if !scene.is_awaited_on_sheet() => return,
        Stage::Cover(_) => (Command::Reveal, "show my hand".into()),
        Stage::Sheet if scene.champions().is_none() || scene.mode == Mode::Replay => (Command::Ready, next_step(scene)),
        Stage::Sheet => (Command::Rematch, next_step(scene)),
        _ => return,
    };
    keys.bind(Key::Enter, Action::Send(command), label);
}

pub(super) fn add_hint_keys<G: Screen>(scene: &Scene<'_, G>, keys: &mut Keys<G>) {
    if !scene.is_acting() {
        return;
    }
    let hint = keys.bind('h', Action::Send(Command::Hint), "hint");
    if !scene.allows_hints() {
        hint.help_only();
    } else if matches!(scene.advice, Advice::Ready(_)) {
        keys.bind('w', Action::WhyNot, "why not this?");
        keys.bind('x', Action::Working, "working");
    } else {
        keys.bind('x', Action::Working, "a hint, with its working").help_only();
        keys.bind('w', Action::WhyNot, "why not the move under the cursor?").help_only();
    }
}

pub(super) fn add_review_keys<G: Screen>(scene: &Scene<'_, G>, keys: &mut Keys<G>) {
    if scene.stage == Stage::Sheet {
        keys.bind('r', Action::Review(Scope::Deal), "review");
    }
    if scene.stage == Stage::Sheet && scene.cursor().deal > 0 {
        keys.bind('m', Action::Review(Scope::Match), "match summary");
    }
    if scene.deal_to_review().is_some() {
        keys.bind('R', Action::Review(Scope::Deal), "review the last finished deal").help_only();
    }
}

fn add_playing_keys<G: Screen>(scene: &Scene<'_, G>, keys: &mut Keys<G>) {
    match scene.stage {
        Stage::Waiting(_) | Stage::Stuck => {
            keys.bind('n', Action::Send(Command::SkipToMyTurn), "skip to your turn");
        }
        Stage::Sheet if scene.champions().is_none() && !scene.is_exercise() => {
            keys.bind('w', Action::Send(Command::StandUp), "watch");
        }
        _ => {}
    }
    add_hint_keys(scene, keys);
    add_review_keys(scene, keys);
    keys.bind(':', Action::TypeMove, "type a move").help_only();
    if scene.is_practice() {
        return;
    }
    let must_ask = scene.humans().has_several() && scene.can_undo();
    keys.bind('u', if must_ask { Action::ConfirmUndo } else { Action::Send(Command::Undo) }, "undo");
    // With nothing to redo, a capital U is more likely to come from Caps Lock, but it must still undo nothing.
    let redo = keys.bind('U', Action::Send(Command::Redo), "redo");
    if !scene.can_redo() {
        redo.help_only();
    }
}

fn add_watching_keys<G: Screen>(scene: &Scene<'_, G>, follows_thinking: bool, keys: &mut Keys<G>) {
    let send = Action::Send;
    keys.bind(' ', send(Command::Pause(!scene.is_paused)), if scene.is_paused { "run" } else { "pause" });
    keys.pair([(Key::Left, send(Command::StepBack)), (Key::Right, send(Command::StepForward))], "step");
    keys.bind('x', Action::Working, "working");
    let deals =
        keys.pair([('['.into(), send(Command::JumpDeals(-1))), (']'.into(), send(Command::JumpDeals(1)))], "deal");
    if scene.mode != Mode::Replay {
        deals.help_only();
    }
    if scene.can_take_over {
        keys.bind(Key::Enter, send(Command::TakeOver), "take over");
    }
    let is_open = scene.eye.is_open();
    if !scene.keeps_secrets {
        keys.bind('v', send(Command::ShowCards(!is_open)), if is_open { "hide cards" } else { "show cards" });
    }
    if scene.can_guess {
        keys.bind('g', send(Command::StartGuess), "guess");
    }
    if scene.can_ask_bots {
        keys.bind('a', Action::AskBots, "ask bots");
    }
    if scene.mode != Mode::Review {
        keys.bind('f', Action::FollowThinking, if follows_thinking { "only moves" } else { "follow" });
    }
}
