//! A game with its type erased. Above this, the match, the table, its clients and the commands are the same code for
//! every game. Below it, the rules, the bots and the arena's inner loop are compiled for each.

use std::any::Any;
use std::fmt::Debug;
use std::io;
use std::marker::PhantomData;
use std::sync::Arc;

use serde_json::value::{RawValue, to_raw_value};

use crate::arena::{Contest, Contestants, arena_deal};
use crate::cards::{CardSet, Dice, Seed};
use crate::file::{FileError, TableFile};
use crate::outside::{Engines, messages};
use crate::record::{Heading, RecordError};
use crate::rules::{AnyRules, HouseRules, RuleError, Value};
use crate::text::Text;
use crate::{
    Agent, BotEntry, BotOption, Cards, CardsError, Carry, Deal, Decision, Eye, Failure, Game, Given, Info, Level,
    Match, Mind, Outcome, Played, Player, Question, Refusal, Scoreboard, Seat, SeatSet, Seating, Sight, expert, record,
};

trait Plain: Any + Debug + Send + Sync {
    fn equals(&self, other: &AnyValue) -> bool;
}

impl<T: PartialEq + Debug + Send + Sync + 'static> Plain for T {
    fn equals(&self, other: &AnyValue) -> bool {
        other.as_type() == Some(self)
    }
}

/// A game's own move, event or action, which shared code carries and compares, and only that game looks into.
#[derive(Clone, Debug)]
pub struct AnyValue(Arc<dyn Plain>);

pub type AnyMove = AnyValue;

impl AnyValue {
    pub fn new<T: PartialEq + Debug + Send + Sync + 'static>(value: T) -> Self {
        Self(Arc::new(value))
    }

    pub fn as_type<T: 'static>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    pub fn get<T: Clone + 'static>(&self) -> T {
        self.as_type::<T>().expect("a value is handed only to the game that made it").clone()
    }
}

impl PartialEq for AnyValue {
    fn eq(&self, other: &Self) -> bool {
        Plain::equals(&*self.0, other)
    }
}

/// One of a game's own bots.
#[derive(Clone, Copy)]
pub struct BotInfo {
    pub name: &'static str,
    pub about: &'static str,
    pub sight: Sight,
    pub options: &'static [BotOption],
    pub searches: bool,
}

impl BotInfo {
    /// Each option and its help, as two columns.
    pub fn options_help(self) -> Vec<String> {
        let rows = |option: &BotOption| {
            let (head, hang) = (format!("  {:<11}", option.name), " ".repeat(13));
            textwrap::fill(&option.help(), textwrap::Options::new(78).initial_indent(&head).subsequent_indent(&hang))
        };
        Vec::from_iter(self.options.iter().map(rows)).iter().flat_map(|rows| rows.lines()).map(str::to_owned).collect()
    }
}

/// The game `G` as a value. Each layer implements its own trait for it: this one [`AnyGame`].
#[derive(Debug)]
pub struct Erased<G>(PhantomData<G>);

impl<G: Game> Erased<G> {
    pub const NEW: Self = Self(PhantomData);
    pub const GAME: &'static dyn AnyGame = &Self::NEW;
}

pub trait AnyGame: Debug + Sync {
    fn info(&self) -> &'static Info;

    fn bots(&self) -> Vec<BotInfo>;
    /// The bot that a human meets unless another is chosen.
    fn opponent(&self) -> Player;
    /// The bot that `watch` seats unless another is chosen.
    fn watched(&self) -> Player;
    fn has_expert(&self) -> bool;
    #[cfg(feature = "tuner")]
    fn course(&self) -> Option<&'static dyn expert::tuner::Tuning>;

    fn usual_rules(&self) -> Box<dyn AnyRules>;
    /// What the lobby's form starts with.
    fn lobby_rules(&self) -> Box<dyn AnyRules>;
    /// Each one's name, and a sentence about it.
    fn presets(&self) -> Vec<(&'static str, &'static str)>;
    fn preset(&self, name: &str) -> Result<Box<dyn AnyRules>, RuleError>;

    /// Whether it reads as a move, in any position.
    fn is_move(&self, text: &str) -> bool;
    /// Whether two moves are the same, or differ only in an amount.
    fn are_alike(&self, one: &AnyMove, other: &AnyMove) -> bool;

    /// See [`TableFile::open`], which keeps a hosted deal hidden.
    fn open(&self, file: &TableFile) -> Result<Match, FileError>;
    fn read_record(&self, line: &str) -> Result<Match, RecordError>;
    /// The arena's deal of this number, which starts as a match does.
    fn lone_deal(
        &self,
        rules: &dyn AnyRules,
        seats: usize,
        seed: Seed,
        number: u64,
    ) -> Result<Box<dyn AnyDeal>, CardsError>;
    fn contest(&self, rules: &dyn AnyRules, seats: &[Seating], engines: &Engines) -> Result<Box<dyn Contest>, Failure>;

    fn bot(&self, player: &Player) -> Option<BotInfo> {
        let Player::Bot { name, .. } = player else { return None };
        self.bots().into_iter().find(|bot| bot.name == *name)
    }

    fn sees_everything(&self, player: &Player) -> bool {
        self.bot(player).is_some_and(|bot| bot.sight == Sight::Open)
    }

    /// A game that lacks the level has its usual opponent in its place.
    fn at_level(&self, level: Level) -> Player {
        if self.bot(&level.player()).is_some() { level.player() } else { self.opponent() }
    }

    /// The best bot that sees only its own seat.
    fn adviser(&self) -> Player {
        if self.has_expert() { Player::bot(expert::NAME) } else { self.opponent() }
    }
}

impl<G: Game> AnyGame for Erased<G> {
    fn info(&self) -> &'static Info {
        G::INFO
    }

    fn bots(&self) -> Vec<BotInfo> {
        let info =
            |&BotEntry { name, about, sight, options, searches, .. }| BotInfo { name, about, sight, options, searches };
        G::BOTS.iter().map(info).collect()
    }

    fn opponent(&self) -> Player {
        Player::bot(G::OPPONENT)
    }

    fn watched(&self) -> Player {
        Player::bot(G::WATCHED)
    }

    fn has_expert(&self) -> bool {
        G::EXPERT.is_some()
    }

    #[cfg(feature = "tuner")]
    fn course(&self) -> Option<&'static dyn expert::tuner::Tuning> {
        G::COURSE
    }

    fn usual_rules(&self) -> Box<dyn AnyRules> {
        Box::new(G::Rules::default())
    }

    fn lobby_rules(&self) -> Box<dyn AnyRules> {
        const CHECKED: &str = "the conformance suite checks a game's own rules for the lobby";
        let (preset, changes) = G::Rules::LOBBY;
        let mut rules = preset.map_or_else(|| self.usual_rules(), |name| self.preset(name).expect(CHECKED));
        for (name, value) in changes {
            rules.set(name, &Value::typed(value)).expect(CHECKED);
        }
        rules
    }

    fn presets(&self) -> Vec<(&'static str, &'static str)> {
        G::Rules::PRESETS.iter().map(|preset| (preset.name, preset.about)).collect()
    }

    fn preset(&self, name: &str) -> Result<Box<dyn AnyRules>, RuleError> {
        Ok(Box::new(G::Rules::preset(name)?))
    }

    fn is_move(&self, text: &str) -> bool {
        text.parse::<G::Move>().is_ok()
    }

    fn are_alike(&self, one: &AnyMove, other: &AnyMove) -> bool {
        one == other || G::differ_only_in_size(one.get(), other.get())
    }

    fn open(&self, file: &TableFile) -> Result<Match, FileError> {
        file.play_out::<G>()
    }

    fn read_record(&self, line: &str) -> Result<Match, RecordError> {
        record::read::<G>(line)
    }

    fn lone_deal(
        &self,
        rules: &dyn AnyRules,
        seats: usize,
        seed: Seed,
        number: u64,
    ) -> Result<Box<dyn AnyDeal>, CardsError> {
        Ok(Box::new(arena_deal::<G>(*rules.of(), seats, seed, number)?))
    }

    fn contest(&self, rules: &dyn AnyRules, seats: &[Seating], engines: &Engines) -> Result<Box<dyn Contest>, Failure> {
        let agents = seats.iter().map(|seat| Agent::of(&seat.player, engines)).collect::<Result<_, _>>()?;
        Ok(Box::new(Contestants::<G> { rules: *rules.of(), agents }))
    }
}

/// A [`Deal`] of any game. It holds every card, so no client gets one.
pub trait AnyDeal: Any + Debug + Send + Sync {
    fn boxed(&self) -> Box<dyn AnyDeal>;
    fn game(&self) -> &'static dyn AnyGame;
    fn rules(&self) -> &dyn AnyRules;
    fn cards(&self) -> &Cards;
    /// Before this deal.
    fn scoreboard(&self) -> Scoreboard;
    /// With this deal counted, if it is over.
    fn latest_scoreboard(&self) -> Scoreboard;
    /// Whether it carries nothing over, as the first deal of a table file must not.
    fn starts_afresh(&self) -> bool;

    fn turn(&self) -> Option<Seat>;
    fn outcome(&self) -> Option<Outcome>;
    /// Who has won the match, if this deal has ended it.
    fn champions(&self) -> Option<SeatSet>;
    fn moves_made(&self) -> usize;
    fn move_at(&self, index: usize) -> Option<Played<AnyMove>>;

    fn legal(&self) -> Vec<AnyMove>;
    fn forced(&self) -> Option<AnyMove>;
    fn longest_run(&self) -> Option<usize>;
    fn forced_pass(&self) -> Option<AnyMove>;
    fn judge(&self, choice: &AnyMove) -> Result<(), Refusal>;
    fn repeat(&mut self, played: &Played<AnyMove>);
    fn rewound(&self, moves: usize) -> Box<dyn AnyDeal>;
    /// Other cards at the same standing.
    fn deal_again(&self, given: &Given, dice: Dice) -> Result<Box<dyn AnyDeal>, CardsError>;
    /// `None` if no deal follows.
    fn deal_next(&self, given: &Given, dice: Dice) -> Option<Result<Box<dyn AnyDeal>, CardsError>>;

    fn read_move(&self, text: &str) -> Result<AnyMove, Refusal>;
    fn spell(&self, choice: &AnyMove) -> String;
    fn spelled_moves(&self) -> Vec<String>;
    fn label(&self, eye: Eye, choice: &AnyMove) -> Text;
    /// The cards that the move plays or takes.
    fn cards_of(&self, eye: Eye, choice: &AnyMove) -> CardSet;
    /// The seat's view, as an engine gets it.
    fn seen_by(&self, seat: Seat) -> serde_json::Result<Box<RawValue>>;
    fn write_record(&self, out: &mut Vec<u8>, heading: &Heading<'_>) -> io::Result<()>;

    fn decide(&self, question: &Question, mind: Mind<'_>) -> Result<Decision, Failure>;
    /// Tells an engine that has asked for it how the deal has ended.
    fn tell_result(&self, player: &Player, engines: &Engines, seat: Seat);

    fn play(&mut self, choice: &AnyMove) -> Result<(), Refusal> {
        self.judge(choice)?;
        if let Some(seat) = self.turn() {
            self.repeat(&Played { seat, choice: choice.clone() });
        }
        Ok(())
    }

    fn last_move(&self) -> Option<Played<AnyMove>> {
        self.move_at(self.moves_made().checked_sub(1)?)
    }

    /// As where a hand history never shows them.
    fn has_unknown_cards(&self, seat: Seat) -> bool {
        self.cards().hand_slots(seat).contains(&None)
    }
}

impl dyn AnyDeal {
    pub fn of<G: Game>(&self) -> &Deal<G> {
        (self as &dyn Any).downcast_ref().expect("a deal is handed only to its own game")
    }

    /// Calls `visit` with the position before each move, and the move.
    pub fn retrace(&self, mut visit: impl FnMut(&Self, Played<AnyMove>)) {
        let mut deal = self.rewound(0);
        while let Some(played) = self.move_at(deal.moves_made()) {
            visit(&*deal, played.clone());
            deal.repeat(&played);
        }
    }
}

impl Clone for Box<dyn AnyDeal> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}

impl<G: Game> AnyDeal for Deal<G> {
    fn boxed(&self) -> Box<dyn AnyDeal> {
        Box::new(self.clone())
    }

    fn game(&self) -> &'static dyn AnyGame {
        Erased::<G>::GAME
    }

    fn rules(&self) -> &dyn AnyRules {
        &self.rules
    }

    fn cards(&self) -> &Cards {
        &self.cards
    }

    fn scoreboard(&self) -> Scoreboard {
        self.standing.scoreboard()
    }

    fn latest_scoreboard(&self) -> Scoreboard {
        self.standing_after().as_ref().unwrap_or(&self.standing).scoreboard()
    }

    fn starts_afresh(&self) -> bool {
        self.standing.carry == G::Carry::fresh(&self.rules, self.standing.seats())
    }

    fn turn(&self) -> Option<Seat> {
        self.turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn champions(&self) -> Option<SeatSet> {
        G::champions(&self.rules, &self.standing_after()?)
    }

    fn moves_made(&self) -> usize {
        self.played().len()
    }

    fn move_at(&self, index: usize) -> Option<Played<AnyMove>> {
        self.played().get(index).map(|played| Played { seat: played.seat, choice: AnyMove::new(played.choice) })
    }

    fn legal(&self) -> Vec<AnyMove> {
        self.legal().into_iter().map(AnyMove::new).collect()
    }

    fn longest_run(&self) -> Option<usize> {
        G::longest_run(&self.rules, self.played())
    }

    fn forced(&self) -> Option<AnyMove> {
        self.forced().map(AnyMove::new)
    }

    fn forced_pass(&self) -> Option<AnyMove> {
        self.forced_pass().map(AnyMove::new)
    }

    fn judge(&self, choice: &AnyMove) -> Result<(), Refusal> {
        let Some(view) = self.actor_view() else { crate::refuse!("the deal is already over") };
        G::judge(&view, choice.get())
    }

    fn repeat(&mut self, played: &Played<AnyMove>) {
        self.repeat(Played { seat: played.seat, choice: played.choice.get() });
    }

    fn rewound(&self, moves: usize) -> Box<dyn AnyDeal> {
        Box::new(self.rewound(moves))
    }

    fn deal_again(&self, given: &Given, dice: Dice) -> Result<Box<dyn AnyDeal>, CardsError> {
        Ok(Box::new(given.deal_fitted(self.rules, self.standing.clone(), dice)?))
    }

    fn deal_next(&self, given: &Given, dice: Dice) -> Option<Result<Box<dyn AnyDeal>, CardsError>> {
        Some(given.deal_fitted(self.rules, self.next_standing()?, dice).map(|deal| Box::new(deal) as _))
    }

    fn read_move(&self, text: &str) -> Result<AnyMove, Refusal> {
        self.read_move(text).map(AnyMove::new)
    }

    fn spell(&self, choice: &AnyMove) -> String {
        self.spell(choice.get())
    }

    fn spelled_moves(&self) -> Vec<String> {
        self.moves().map(|(_, choice)| self.spell(choice)).collect()
    }

    fn label(&self, eye: Eye, choice: &AnyMove) -> Text {
        G::label(&self.view(eye), choice.get())
    }

    fn cards_of(&self, eye: Eye, choice: &AnyMove) -> CardSet {
        G::cards(&self.view(eye), choice.get())
    }

    fn seen_by(&self, seat: Seat) -> serde_json::Result<Box<RawValue>> {
        to_raw_value(&messages::seen(self, &self.view(seat)))
    }

    fn write_record(&self, out: &mut Vec<u8>, heading: &Heading<'_>) -> io::Result<()> {
        record::write(out, heading, &self.rules.to_json(), self)
    }

    fn decide(&self, question: &Question, mind: Mind<'_>) -> Result<Decision, Failure> {
        Agent::answer(question, self, mind)
    }

    fn tell_result(&self, player: &Player, engines: &Engines, seat: Seat) {
        if let Ok(agent) = Agent::of(player, engines) {
            agent.tell_result(self, self.standing.deals_played as u64, seat);
        }
    }
}
