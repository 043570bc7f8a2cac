//! All that one client may see of the table.

use super::people::HostedView;
use super::{ClientId, Command, Comparison, DecisionJob, Denial, Mode, Table};
use crate::job::LastDecision;
use crate::turns::Hurry;
use crate::{Kind, TableGame};
use engine::cards::CardSet;
use engine::rules::AnyRules;
use engine::text::Text;
use engine::{
    AnyDeal, AnyMove, Cursor, Decision, Eye, Failure, Game, Match, Outcome, Player, Scoreboard, Seat, SeatSet, Seating,
    Standing,
};

/// What the table is waiting for, as one client sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The keyboard is to be passed to this seat.
    Cover(Seat),
    Acting,
    /// The client's seat can only pass, and the table will do that.
    Stuck,
    /// A bot, a recording or another client is to move for this seat.
    Waiting(Seat),
    /// The deal is over, and its last move is still being looked at.
    Ending,
    Sheet,
}

/// How sentences name cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wording {
    /// `Q♥`.
    Symbols,
    /// `the queen of hearts`.
    Spoken,
}

/// The move for the seat to act: the client's own hint, or that of a bot whose cards it sees.
pub enum DecisionState<'a> {
    None,
    Pending,
    /// An engine gave no move, and the table waits to be told who plays on.
    Failed(&'a Failure),
    Ready(&'a Decision),
}

pub struct Scene<'a> {
    pub game: &'static dyn TableGame,
    pub eye: Eye,
    pub rules: &'a dyn AnyRules,
    /// Before this deal.
    pub scoreboard: Scoreboard,
    pub turn: Option<Seat>,
    pub mode: Mode,
    pub stage: Stage,
    pub wording: Wording,
    /// At poker, whether amounts are written in big blinds.
    pub counts_in_big_blinds: bool,
    pub is_paused: bool,
    /// Whether it is skipping ahead, with no waits.
    pub is_hurrying: bool,
    pub decision: DecisionState<'a>,
    /// The move about to be made, for a watcher who sees that seat's cards.
    pub intent: Option<AnyMove>,
    /// Why the move that was just watched was made, for a watcher who sees as much as its bot.
    pub last_decision: Option<&'a LastDecision>,
    /// The finished deal beside the best that it allowed, once the solver has answered.
    pub comparison: Option<&'a Comparison>,
    /// What each bot would play here, once they have been asked.
    pub opinions: Vec<super::Opinion<'a>>,
    /// Two, or none.
    pub race: Vec<super::Racer<'a>>,
    /// How many the search of the bot to act has expanded so far.
    pub positions: u64,
    /// Each seat's chance of winning the deal, for a watcher.
    pub chances: Option<super::chances::Chances>,
    pub can_guess: bool,
    pub can_ask_bots: bool,
    pub can_race: bool,
    pub can_take_over: bool,
    /// The seats that this client plays.
    pub own_seats: SeatSet,
    /// The people, at a hosted table.
    pub hosted: Option<HostedView<'a>>,
    pub(super) kind: &'a Kind,
    pub(super) earlier_bests: Option<crate::store::Bests>,
    current_match: &'a Match,
}

impl Table {
    pub fn scene(&self, client: ClientId) -> Scene<'_> {
        let deal = self.current_match.now();
        let eye = self.eye(client);
        let advice = self.advice(client);
        let intent = match (self.current_match.move_ahead(), &advice) {
            _ if self.mode() == Mode::Play || deal.turn().is_none_or(|seat| !eye.sees(seat)) => None,
            _ if self.viewpoint(client).guesses.is_choosing() => None,
            (Some(recorded), _) => Some(recorded.choice),
            (None, DecisionState::Ready(decision)) if self.mode() == Mode::Watch => Some(decision.choice.clone()),
            (None, _) => None,
        };
        Scene {
            game: self.game,
            eye,
            rules: deal.rules(),
            scoreboard: deal.scoreboard(),
            turn: deal.turn(),
            mode: self.mode(),
            stage: self.stage(client),
            wording: self.viewpoint(client).wording,
            counts_in_big_blinds: self.viewpoint(client).counts_in_big_blinds,
            is_paused: self.clock.is_paused,
            is_hurrying: matches!(self.clock.hurry, Hurry::ToHumanTurn | Hurry::ToNextDeal),
            positions: match (&advice, deal.turn()) {
                (DecisionState::Pending, Some(seat)) => self.notebooks[seat.index()].positions(),
                _ => 0,
            },
            decision: advice,
            intent,
            last_decision: self.last_decision.as_ref().filter(|last| self.sees_as_much(eye, last.seat)),
            comparison: self.studies.comparison.as_ref(),
            opinions: self.opinions(client),
            race: self.racers(client),
            chances: self.chances(client),
            can_guess: self.can_guess(client),
            can_ask_bots: self.can_ask_bots(client),
            can_race: self.can_race(client),
            can_take_over: self.can_take_over(),
            own_seats: self.viewpoint(client).seats,
            hosted: self.hosted(client),
            kind: &self.kind,
            earlier_bests: self.earlier_bests,
            current_match: &self.current_match,
        }
    }

    pub(super) fn stage(&self, client: ClientId) -> Stage {
        let viewpoint = self.viewpoint(client);
        let deal = self.current_match.now();
        match deal.turn() {
            turn if !self.has_begun() => Stage::Waiting(turn.unwrap_or(viewpoint.seat)),
            None if self.is_scored => Stage::Sheet,
            None => Stage::Ending,
            Some(_) if viewpoint.guesses.is_choosing() => Stage::Acting,
            Some(seat) if self.mode() != Mode::Play || !viewpoint.seats.contains(seat) => Stage::Waiting(seat),
            Some(seat) if seat != viewpoint.seat || !viewpoint.is_present => Stage::Cover(seat),
            Some(_) if deal.forced_pass().is_some() => Stage::Stuck,
            Some(_) => Stage::Acting,
        }
    }

    /// A bot's reasons tell of all that it sees, so they go only to a watcher who sees as much.
    fn sees_as_much(&self, eye: Eye, seat: Seat) -> bool {
        let sees_all = self.game.sees_everything(self.current_match.player(seat));
        self.mode() != Mode::Play && if sees_all { eye.is_open() } else { eye.sees(seat) }
    }

    fn advice(&self, client: ClientId) -> DecisionState<'_> {
        let thinking = match self.stage(client) {
            Stage::Acting => &self.viewpoint(client).hint,
            Stage::Waiting(seat) if self.sees_as_much(self.eye(client), seat) => &self.bot,
            Stage::Waiting(_) if client == ClientId::OWNER && matches!(self.bot, DecisionJob::Failed(_)) => &self.bot,
            _ => return DecisionState::None,
        };
        thinking.state()
    }
}

impl<'a> Scene<'a> {
    /// It has every card, so only the table itself may look.
    pub(super) fn whole_match(&self) -> &'a Match {
        self.current_match
    }

    /// With the game's own types, for that game's code.
    pub fn of<G: Game>(&'a self) -> SceneOf<'a, G> {
        let deal = self.current_match.now().of::<G>();
        let intent = self.intent.as_ref().map(AnyMove::get);
        SceneOf { view: deal.view(self.eye), rules: &deal.rules, standing: &deal.standing, intent, scene: self }
    }

    /// Whether this is one deal of a log or a hand history, and no match.
    pub fn is_excerpt(&self) -> bool {
        matches!(self.kind, Kind::Excerpt(..))
    }

    pub fn keeps_secrets(&self) -> bool {
        self.kind.keeps_secrets()
    }

    /// The move as the screen writes it, in a few characters.
    pub fn label(&self, choice: &AnyMove) -> Text {
        self.current_match.now().label(self.eye, choice).with_amounts(|chips| self.game.amount(self, chips))
    }

    /// The cards that the move plays or takes.
    pub fn cards_of(&self, choice: &AnyMove) -> CardSet {
        self.current_match.now().cards_of(self.eye, choice)
    }

    pub fn viewer(&self) -> Seat {
        self.eye.seat
    }

    /// Whether the viewer is a human who may move now.
    pub fn is_acting(&self) -> bool {
        self.stage == Stage::Acting
    }

    /// Whether humans are playing, and not watching or replaying.
    pub fn is_seated(&self) -> bool {
        self.mode == Mode::Play
    }

    /// Whether a watcher is choosing its guess at the next move.
    pub fn is_guessing(&self) -> bool {
        self.is_acting() && !self.is_seated()
    }

    pub fn seats(&self) -> usize {
        self.current_match.seats.len()
    }

    pub fn all_seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        Seat::all(self.seats())
    }

    /// The other seats, clockwise from the viewer's left.
    pub fn others(&self) -> impl Iterator<Item = Seat> + use<> {
        self.viewer().round(self.seats()).take(self.seats() - 1)
    }

    pub fn cursor(&self) -> Cursor {
        self.current_match.cursor()
    }

    /// A typed move, as the command that would make it.
    pub fn read_move(&self, text: &str) -> Result<Command, Denial> {
        if !self.is_acting() {
            return Err(Denial::NotYourTurn);
        }
        Ok(Command::Play { at: self.cursor(), choice: self.current_match.now().read_move(text)? })
    }

    pub fn humans(&self) -> SeatSet {
        self.current_match.humans()
    }

    /// The title that the table's file gave it.
    pub fn table_title(&self) -> &'a str {
        &self.current_match.title
    }

    /// What the table's file says to look for.
    pub fn about(&self) -> &'a str {
        &self.current_match.about
    }

    /// Whether the seat to act is seen to have only one legal move.
    pub fn is_forced(&self) -> bool {
        self.turn.is_some_and(|seat| self.eye.sees(seat)) && self.current_match.now().forced().is_some()
    }

    /// The viewer's move, where it has no other and that plays cards. At a patience, finding it is the game.
    pub fn only_card(&self) -> Option<AnyMove> {
        let is_plain_turn = self.is_acting() && self.mode == Mode::Play && !self.is_exercise() && self.seats() > 1;
        self.current_match.now().forced().filter(|only| is_plain_turn && !self.cards_of(only).is_empty())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.current_match.now().outcome()
    }

    /// Those of the finished deals, as far as the cursor.
    pub fn outcomes(&self) -> Vec<Outcome> {
        self.current_match.so_far().filter_map(AnyDeal::outcome).collect()
    }

    /// Who has won the match, once it is over.
    pub fn champions(&self) -> Option<SeatSet> {
        self.current_match.champions()
    }

    pub fn can_undo(&self) -> bool {
        self.current_match.last_decision_of(self.own_seats).is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.cursor() < self.current_match.end()
    }

    /// The last finished deal. Hold'em may already have moved on from it.
    pub fn deal_to_review(&self) -> Option<usize> {
        if self.turn.is_none() { Some(self.cursor().deal) } else { self.cursor().deal.checked_sub(1) }
    }

    /// With this deal counted, if it is over.
    pub fn latest_scoreboard(&self) -> Scoreboard {
        self.current_match.now().latest_scoreboard()
    }

    pub fn player(&self, seat: Seat) -> &'a Player {
        self.current_match.player(seat)
    }

    pub fn names(&self) -> Vec<&'a str> {
        self.all_seats().map(|seat| self.name(seat)).collect()
    }

    pub fn name(&self, seat: Seat) -> &'a str {
        if self.keeps_secrets() && self.own_seats == SeatSet::of(seat) { Seating::YOU } else { self.given_name(seat) }
    }

    /// What the others call the seat.
    pub fn given_name(&self, seat: Seat) -> &'a str {
        let seating = &self.current_match.seats[seat.index()];
        if self.keeps_secrets() { seating.public_name() } else { &seating.name }
    }
}

/// A scene, and the viewer's view in the game's own types.
pub struct SceneOf<'a, G: Game> {
    pub view: G::View<'a>,
    pub rules: &'a G::Rules,
    /// Before this deal.
    pub standing: &'a Standing<G>,
    /// The move about to be made, for a watcher who sees that seat's cards.
    pub intent: Option<G::Move>,
    scene: &'a Scene<'a>,
}

impl<'a, G: Game> std::ops::Deref for SceneOf<'a, G> {
    type Target = Scene<'a>;

    fn deref(&self) -> &Scene<'a> {
        self.scene
    }
}

impl<'a, G: Game> SceneOf<'a, G> {
    /// With this deal counted, if it is over.
    pub fn latest_standing(&self) -> Standing<G> {
        self.current_match.now().of::<G>().standing_after().unwrap_or_else(|| self.standing.clone())
    }

    /// A deal of this match as far as it has been played, through the same eye.
    pub fn view_of(&self, deal: usize) -> G::View<'a> {
        let played = self.scene.current_match;
        let deal = if deal < self.cursor().deal { &*played.deals()[deal] } else { played.now() };
        deal.of::<G>().view(self.eye)
    }
}
