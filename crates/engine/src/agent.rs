//! Asking a player for a move, whether it is one of the game's bots, a library user's, or an outside program.

use std::sync::Arc;

use super::{AnyMove, Bot, BotEntry, Deal, Eye, Game, Mind, Notebook, Options, Player, Refusal, Seat, Why};
use crate::expert;
use crate::expert::Advice;
use crate::outside::{EngineError, Engines, SeatedEngine};
use crate::text::Text;

#[derive(Clone, Debug)]
pub struct Decision {
    pub choice: AnyMove,
    pub why: Why,
    /// Only where the expert was asked for advice.
    pub advice: Option<Advice>,
}

impl Decision {
    /// The coach's reasons and figures, or else the bot's own.
    pub fn reasons_in_words(&self, names: &[&str], label: &dyn Fn(&AnyMove) -> Text) -> Vec<Text> {
        let mut lines = match &self.advice {
            Some(advice) => {
                [Vec::from_iter(advice.closeness()), advice.sentences(names), advice.figures(label)].concat()
            }
            None => [vec![self.why.summary.clone()], self.why.lines.clone()].concat(),
        };
        lines.retain(|line| !line.written().trim().is_empty());
        lines
    }
}

/// What a player is asked of a position.
#[derive(Clone)]
pub struct Question {
    pub player: Player,
    pub engines: Engines,
    /// By seat, as an engine is told them.
    pub players: Vec<String>,
    /// The expert then gives its usual move with the coach's reasons, where it would otherwise mix its moves.
    pub is_for_advice: bool,
    /// A move for the advice to value too.
    pub asked: Option<AnyMove>,
    /// With the one that it had at its last move, a search keeps its line.
    pub notebook: Arc<Notebook>,
}

impl Question {
    /// For the move of one of the game's own bots.
    pub fn to(player: Player) -> Self {
        Self {
            player,
            engines: Engines::default(),
            players: Vec::new(),
            is_for_advice: false,
            asked: None,
            notebook: Arc::default(),
        }
    }
}

/// Why a player gave no move. Each completes a sentence that starts with its name.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Failure {
    #[error("was stopped")]
    Cancelled,
    #[error("is no bot, and no engine of that name was given with --engine NAME=COMMAND")]
    Absent,
    #[error("made the illegal move {text}: {cause}")]
    Illegal { text: String, cause: Box<Refusal> },
    #[error(transparent)]
    Engine(#[from] Box<EngineError>),
}

#[derive(Clone)]
pub enum Agent<G: Game> {
    BuiltIn {
        bot: &'static BotEntry<G>,
        effort: u32,
        options: Options,
    },
    /// A bot of a program that uses the library.
    Custom(Arc<dyn Bot<G>>),
    Engine(SeatedEngine),
}

impl<G: Game> Agent<G> {
    pub fn of(player: &Player, engines: &Engines) -> Result<Self, Failure> {
        match player {
            Player::Engine(name) => engines.named(name).map(SeatedEngine::new).map(Self::Engine),
            Player::Bot { name, effort, options } => {
                let bot = G::BOTS.iter().find(|bot| bot.name == *name);
                bot.map(|bot| Self::BuiltIn { bot, effort: *effort, options: options.clone() })
            }
            Player::Human | Player::Guest => None,
        }
        .ok_or(Failure::Absent)
    }

    /// An engine is told who the players are. Each number of `copy` gets processes of its own.
    pub fn among(self, players: impl IntoIterator<Item = impl ToString>, copy: usize) -> Self {
        let Self::Engine(engine) = self else { return self };
        Self::Engine(SeatedEngine {
            players: players.into_iter().map(|player| player.to_string()).collect(),
            copy,
            ..engine
        })
    }

    /// Whether its next move will take no time for starting a program.
    pub fn has_started(&self) -> bool {
        if let Self::Engine(engine) = self { engine.has_answered() } else { true }
    }

    pub fn searches(&self) -> bool {
        matches!(self, Self::BuiltIn { bot, .. } if bot.searches)
    }

    /// Tells an engine that has asked for it how the deal has ended.
    pub fn tell_result(&self, deal: &Deal<G>, number: u64, seat: Seat) {
        if let Self::Engine(engine) = self {
            engine.tell_result(deal, number, seat);
        }
    }

    /// A legal move for the seat, which is the one to act.
    #[inline(always)]
    pub fn choose(&self, deal: &Deal<G>, seat: Seat, mind: &mut Mind<'_>) -> Result<G::Move, Failure> {
        match self {
            Self::BuiltIn { bot, effort, options } => {
                mind.effort = *effort;
                mind.options.clone_from(options);
                // Not `ok_or`, whose unused failure would be dropped at every move.
                match (bot.choose)(&deal.view(Eye { seat, sight: bot.sight }), mind) {
                    Some(choice) => Ok(choice),
                    None => Err(Failure::Cancelled),
                }
            }
            Self::Custom(bot) => Self::if_legal(deal, seat, bot.choose(&deal.view(Eye::of(seat)), mind)),
            Self::Engine(engine) => Self::if_legal(deal, seat, engine.ask(deal, seat, mind)?),
        }
    }

    fn if_legal(deal: &Deal<G>, seat: Seat, choice: G::Move) -> Result<G::Move, Failure> {
        let illegal =
            |cause| Failure::Illegal { text: format!("{:?}", G::spell(&deal.rules, choice)), cause: Box::new(cause) };
        G::judge(&deal.view(Eye::of(seat)), choice).map_err(illegal)?;
        Ok(choice)
    }

    pub(crate) fn answer(question: &Question, deal: &Deal<G>, mind: Mind<'_>) -> Result<Decision, Failure> {
        let mut mind: Mind<'_> = mind;
        mind.notebook = Some(&question.notebook);
        let agent = Self::of(&question.player, &question.engines)?.among(&question.players, 0);
        let seat = deal.turn().ok_or(Failure::Cancelled)?;
        let (Self::BuiltIn { bot: BotEntry { name: expert::NAME, .. }, effort, .. }, Some(appraise), true) =
            (&agent, G::EXPERT, question.is_for_advice)
        else {
            let choice = AnyMove::new(agent.choose(deal, seat, &mut mind)?);
            return Ok(Decision { choice, why: mind.into_why(), advice: None });
        };
        mind.turn_to_advice(*effort);
        let (view, asked) = (deal.view(seat), question.asked.as_ref().map(AnyMove::get));
        let values = appraise(&view, asked, &mut mind).ok_or(Failure::Cancelled)?;
        values.explain(&mut mind, |choice| G::label(&view, choice));
        let advice = Advice::from_values::<G>(&view, &values, asked, mind.effort());
        Ok(Decision { choice: advice.best().choice.clone(), why: mind.into_why(), advice: Some(advice) })
    }
}
