//! The sentences that every client shares: each game's own, and the table's.

use std::sync::Arc;

use super::{Advice, Events, Mode, News, Scene, Stage};
use crate::{
    cards::Card,
    engine::{
        Notation, Outcome, Player, Seat, SeatSet, Working,
        expert::{Counsel, Grade},
    },
    store::Settings,
    text::{capitalised, signed},
};

pub trait Words: Events {
    /// The rules. Its first six lines are the introduction; see the `guide` module for the rest.
    const GUIDE: &'static str;

    /// What its players call one deal.
    const DEAL_WORD: &'static str = "deal";

    /// A score or a total, as its players count it.
    fn points(_scene: &Scene<'_, Self>, score: i64) -> String {
        signed(score)
    }

    /// What follows the game's name in a title.
    fn title(scene: &Scene<'_, Self>) -> String;

    /// What the viewer can do, on its turn.
    fn task(scene: &Scene<'_, Self>) -> String;

    /// What the user's settings add to the task. It comes from the viewer's own view, and is no help.
    fn aside(_scene: &Scene<'_, Self>, _: &Settings) -> Option<String> {
        None
    }

    /// Completes "Ayu will …" for the seat to act.
    fn phrase(scene: &Scene<'_, Self>, choice: Self::Move) -> String;

    /// The viewer's legal moves, each as it could be typed.
    fn options(scene: &Scene<'_, Self>) -> Vec<String> {
        Self::legal(&scene.view).into_iter().map(|choice| Self::phrase(scene, choice)).collect()
    }

    /// One sentence. The scene may be a later one, so it serves only for names and wording.
    fn tell(scene: &Scene<'_, Self>, event: &Self::Event) -> String;

    /// A seat's cards in the order in which they are held, where they may be seen.
    fn held(scene: &Scene<'_, Self>, seat: Seat) -> Option<Vec<Card>>;

    /// All that lies on the table, for somebody who cannot see it.
    fn position(scene: &Scene<'_, Self>) -> Vec<String>;

    /// The rest of what the screen shows, which is told only when asked for.
    fn details(_scene: &Scene<'_, Self>) -> Vec<String> {
        Vec::new()
    }

    /// What the legal moves would lead to, where the screen shows that at a glance.
    fn consequences(_scene: &Scene<'_, Self>) -> Vec<String> {
        Vec::new()
    }

    /// The latest working of an algorithm that is part of the table and no player. At hold'em, the tracker's.
    fn table_working(_scene: &Scene<'_, Self>) -> Option<Arc<dyn Working>> {
        None
    }

    /// How the match stands, in a sentence.
    fn score(scene: &Scene<'_, Self>) -> String;

    fn ending(scene: &Scene<'_, Self>, outcome: &Outcome) -> Ending;
}

pub struct Ending {
    /// The result in a sentence.
    pub summary: String,
    /// Without one, the felt itself shows the result. The last deal of a match always has one.
    pub sheet: Option<Sheet>,
}

pub struct Sheet {
    pub columns: [&'static str; 2],
    pub rows: Vec<SheetRow>,
    pub notes: Vec<String>,
}

pub struct SheetRow {
    pub seats: SeatSet,
    /// What was left in the hand.
    pub cards: Vec<Card>,
    pub figures: [String; 2],
}

impl<G: Words> Scene<'_, G> {
    /// A row for each seat, with its score for the deal and its total.
    pub fn sheet(&self, outcome: &Outcome, cards_left: impl Fn(Seat) -> Vec<Card>) -> Sheet {
        let totals = self.latest_standing().totals;
        let row = |seat| SheetRow {
            seats: SeatSet::of(seat),
            cards: cards_left(seat),
            figures: [signed(outcome.scores[seat]), signed(totals[seat])],
        };
        Sheet { columns: ["deal", "total"], rows: self.all_seats().map(row).collect(), notes: Vec::new() }
    }

    /// `You 14, Ayu 3, Budi 0`.
    pub fn each_seat(&self, figure: impl Fn(Seat) -> String) -> String {
        let parts: Vec<String> = self.all_seats().map(|seat| format!("{} {}", self.name(seat), figure(seat))).collect();
        parts.join(", ")
    }

    pub fn ending(&self) -> Option<Ending> {
        self.outcome().map(|outcome| G::ending(self, &outcome))
    }

    /// The winners of a match that is over, where there was anybody to beat.
    pub fn match_winners(&self) -> Option<SeatSet> {
        self.champions().filter(|_| self.seats() > 1 && !self.is_excerpt)
    }

    /// The seats that a score sheet honours: the match's winners once it is over, and until then the deal's.
    pub fn honoured(&self) -> SeatSet {
        self.match_winners().or(self.outcome().map(|outcome| outcome.winners)).unwrap_or(SeatSet::EMPTY)
    }

    pub fn verdict(&self) -> Option<String> {
        let winners = self.match_winners()?;
        let is_drawn = winners.len() == self.seats();
        Some(if is_drawn { "The match is drawn.".into() } else { format!("{} the match.", self.they(winners, "win")) })
    }

    /// The parts of the title. What matters least comes last, since the end may be cut.
    pub fn title_parts(&self) -> Vec<String> {
        let mode = match self.mode {
            Mode::Play if self.gathering.is_some() && self.own_seats.is_empty() => "watching",
            Mode::Play => "",
            Mode::Watch if self.is_paused => "paused",
            Mode::Watch => "watching",
            Mode::Replay => "replay",
            Mode::Review => "review",
        };
        let sight = if self.eye.is_open() { "all cards shown" } else { "" };
        let sight = self.doubt_about_the_cards().unwrap_or(sight);
        let parts = [G::INFO.title, mode, sight, &G::title(self), self.table_title()];
        parts.into_iter().filter(|part| !part.is_empty()).map(str::to_owned).collect()
    }

    /// What the table is waiting for.
    pub fn status(&self) -> String {
        match self.stage {
            _ if let Some(status) = self.company_status() => status,
            Stage::Cover(seat) => format!("Pass the keyboard to {}.", self.name(seat)),
            Stage::Acting => G::task(self),
            Stage::Stuck if self.is_you(self.viewer()) => "You have nothing to play, and pass.".into(),
            Stage::Stuck => format!("{} has nothing to play, and passes.", self.name(self.viewer())),
            Stage::Waiting(seat) => self.waiting_for(seat),
            Stage::Sheet if let Some(verdict) = self.verdict() => verdict,
            Stage::Ending | Stage::Sheet => self.result(),
        }
    }

    pub fn result(&self) -> String {
        match self.ending() {
            Some(ending) => ending.summary,
            None => "The record does not show the cards that would decide this deal.".into(),
        }
    }

    fn waiting_for(&self, seat: Seat) -> String {
        let name = self.name(seat);
        match &self.advice {
            Advice::Failed(failure) => {
                format!("Play is paused: {} {failure}. Who plays for {name}?", self.player(seat))
            }
            _ if self.mode == Mode::Replay && !self.can_redo() => format!("The moves end here, with {name} to play."),
            _ if !self.is_seated() => format!("{} to play.", self.says(seat, "are")),
            _ => format!("{} thinking…", self.says(seat, "are")),
        }
    }

    /// Whose reasons the advice holds.
    pub fn advice_title(&self) -> String {
        match self.stage {
            Stage::Waiting(seat) => self.reasons_title(seat),
            _ => "Coach".into(),
        }
    }

    /// The answer to "why not this one?", which the reasons follow.
    pub fn verdict_on_asked(&self, counsel: &Counsel<G::Move>) -> Option<String> {
        let asked = counsel.valued(counsel.asked?)?;
        let (label, best) = (G::Notation::label(&self.view, asked.choice), G::phrase(self, counsel.best().choice));
        Some(match counsel.grade(asked) {
            _ if asked.choice == counsel.best().choice => format!("Yes: {best}."),
            Grade::Best => format!("{} is fine too. The expert would {best}.", capitalised(&label)),
            Grade::Good => format!("{} is not bad, but rather {best}.", capitalised(&label)),
            Grade::Slip => format!("{} is a slip. Better: {best}.", capitalised(&label)),
            Grade::Mistake => format!("{} is a mistake. Better: {best}.", capitalised(&label)),
        })
    }

    /// What the chances are of, and what they rest on.
    pub fn chances_title(&self) -> &'static str {
        if self.seats() == 1 { "Chance to win" } else { "To win, cards open" }
    }

    /// Whose working the advice holds.
    pub fn thinker(&self) -> String {
        match self.stage {
            Stage::Waiting(seat) if self.player(seat).entry::<G>().is_some() || self.mode == Mode::Watch => {
                format!("how {} ({}) thinks", self.name(seat), self.player(seat))
            }
            _ => format!("how the {} thinks", Player::adviser::<G>()),
        }
    }

    /// Completes a sentence that starts with the bot's name.
    pub fn opinion_in_words(&self, opinion: &super::Opinion<'_, G::Move>) -> String {
        match opinion.advice {
            Advice::Ready(decision) => format!("would {}", G::phrase(self, decision.choice)),
            Advice::Pending => "is thinking…".into(),
            Advice::Failed(failure) => failure.to_string(),
            Advice::None => "sees every card, so show them first".into(),
        }
    }

    /// Whose reasons are given for this seat's move.
    pub fn reasons_title(&self, seat: Seat) -> String {
        let adviser = Player::adviser::<G>();
        let player = self.player(seat);
        match player.entry::<G>() {
            Some(_) if self.seats() == 1 => format!("Why · {player}"),
            None if self.mode != Mode::Watch => format!("Advice · {adviser}"),
            _ => format!("Why · {} ({player})", self.name(seat)),
        }
    }
}

impl News {
    pub fn sentence(&self) -> String {
        match self {
            Self::Saved(path) => format!("Saved as {}.", path.display()),
            Self::Skipped(cause) => format!("Skipped {cause}."),
            Self::FirstDeal => "This is the first deal.".into(),
            Self::NothingMore => "Nothing more is recorded.".into(),
            Self::CannotDeal(cause) => format!("The next deal cannot be dealt: {cause}."),
            Self::Found(text) => text.clone(),
            Self::Guessed { made, is_right, right, all } => {
                format!("{}, it was {made}. You have guessed {right} of {all}.", if *is_right { "Yes" } else { "No" })
            }
        }
    }
}
