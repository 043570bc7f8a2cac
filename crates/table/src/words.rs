//! The sentences that every client shares: each game's own, and the table's.

use super::{DecisionState, Mode, News, Scene, Stage};
use crate::Kind;
use crate::Wording;
use crate::store::{Bests, entries_of};
use engine::cards::{Card, faces};
use engine::expert::{Advice, Grade};
use engine::lists::SortFew;
use engine::text::{Text, grouped, list, signed};
use engine::{Outcome, Seat, SeatSet, Seating, text};

/// From so many positions a search tells how far it has got.
const LONG_SEARCH: u64 = 50_000;

pub struct Ending {
    /// The result in a sentence.
    pub summary: Text,
    /// Without one, the felt itself shows the result. The last deal of a match always has one.
    pub sheet: Option<Sheet>,
}

impl Ending {
    /// `Ayu wins the deal.`, over this sheet.
    pub fn naming_winners(scene: &Scene<'_>, outcome: &Outcome, sheet: Sheet) -> Self {
        Self { summary: text!("{} the deal.", scene.they(outcome.winners, "win")), sheet: Some(sheet) }
    }
}

pub struct Sheet {
    pub columns: [&'static str; 2],
    pub rows: Vec<SheetRow>,
    pub notes: Vec<Text>,
}

pub struct SheetRow {
    pub seats: SeatSet,
    /// What was left in the hand.
    pub cards: Vec<Card>,
    pub figures: [String; 2],
}

impl Scene<'_> {
    /// A row for each seat, with its score for the deal and its total.
    pub fn sheet(&self, outcome: &Outcome, cards_left: impl Fn(Seat) -> Vec<Card>) -> Sheet {
        let totals = self.latest_scoreboard().totals;
        let row = |seat| SheetRow {
            seats: SeatSet::of(seat),
            cards: cards_left(seat),
            figures: [signed(outcome.scores[seat]), signed(totals[seat])],
        };
        Sheet { columns: ["deal", "total"], rows: self.all_seats().map(row).collect(), notes: Vec::new() }
    }

    /// `You 14, Ayu 3, Budi 0`.
    pub fn each_seat<Figure: Into<Text>>(&self, figure: impl Fn(Seat) -> Figure) -> Text {
        Text::join(self.all_seats().map(|seat| text!("{} {}", self.name(seat), figure(seat).into())), ", ")
    }

    pub fn ending(&self) -> Option<Ending> {
        let mut ending = self.game.ending(self, &self.outcome()?);
        if let Some(sheet) = &mut ending.sheet {
            sheet.notes.extend(self.against_the_bests().map(Text::from));
        }
        Some(ending)
    }

    /// At a patience, how the finished deal stands beside all the earlier ones.
    fn against_the_bests(&self) -> Option<String> {
        if !matches!(self.kind, Kind::Local { .. }) || self.seats() > 1 {
            return None;
        }
        let mut entries = entries_of(self.whole_match(), 0);
        let own = entries.remove(&self.cursor().deal).filter(|entry| entry.run.is_some())?;
        let earlier = Bests::among(entries.values().filter_map(Bests::of).chain(self.earlier_bests));
        let Some(own) = Bests::of(&own) else { return earlier.map(Bests::in_words) };
        let news = match earlier.map(|earlier| (own.score > earlier.score, own.run > earlier.run)) {
            Some((true, true)) => "A new best score, and a new longest run. ",
            Some((true, false)) => "A new best score. ",
            Some((false, true)) => "A new longest run. ",
            Some((false, false)) | None => "",
        };
        Some(format!("{news}{}", Bests::among(earlier.into_iter().chain([own]))?.in_words()))
    }

    /// Who sees or could know more than a seat's share, in a few words.
    pub fn disclosure(&self) -> Option<&'static str> {
        self.doubt_about_the_cards().or(self.eye.is_open().then_some("all cards shown"))
    }

    /// The winners of a match that is over, where there was anybody to beat.
    pub fn match_winners(&self) -> Option<SeatSet> {
        self.champions().filter(|_| self.seats() > 1 && !self.is_excerpt())
    }

    /// The seats that a score sheet honours: the match's winners once it is over, and until then the deal's.
    pub fn honoured(&self) -> SeatSet {
        self.match_winners().or(self.outcome().map(|outcome| outcome.winners)).unwrap_or(SeatSet::EMPTY)
    }

    pub fn verdict(&self) -> Option<Text> {
        let winners = self.match_winners()?;
        let is_drawn = winners.len() == self.seats();
        Some(if is_drawn { "The match is drawn.".into() } else { text!("{} the match.", self.they(winners, "win")) })
    }

    /// The parts of the title. What matters least comes last, since the end may be cut.
    pub fn title_parts(&self) -> Vec<Text> {
        let mode = match self.mode {
            Mode::Play if self.hosted.is_some() && self.own_seats.is_empty() => "watching",
            Mode::Play => "",
            Mode::Watch if self.is_paused => "paused",
            Mode::Watch => "watching",
            Mode::Replay => "replay",
            Mode::Review => "review",
        };
        let mut parts = [self.game.info().title, mode, self.disclosure().unwrap_or_default()].map(Text::from).to_vec();
        parts.extend(self.game.title(self));
        parts.push(self.table_title().into());
        parts.retain(|part| !part.is_empty());
        parts
    }

    /// What the table is waiting for.
    pub fn status(&self) -> Text {
        match self.stage {
            _ if let Some(status) = self.people_status() => status.into(),
            Stage::Cover(seat) => text!("Pass the keyboard to {}.", self.name(seat)),
            Stage::Acting => self.game.task(self),
            Stage::Stuck if self.is_you(self.viewer()) => "You have nothing to play, and pass.".into(),
            Stage::Stuck => text!("{} has nothing to play, and passes.", self.name(self.viewer())),
            Stage::Waiting(seat) => self.waiting_for(seat),
            Stage::Sheet if let Some(verdict) = self.verdict() => verdict,
            Stage::Ending | Stage::Sheet => self.result(),
        }
    }

    pub fn result(&self) -> Text {
        match self.ending() {
            Some(ending) => ending.summary,
            None => "The record does not show the cards that would decide this deal.".into(),
        }
    }

    fn waiting_for(&self, seat: Seat) -> Text {
        let name = self.name(seat);
        match &self.decision {
            DecisionState::Failed(failure) => {
                text!("Play is paused: {} {failure}. Who plays for {name}?", self.player(seat))
            }
            _ if self.positions >= LONG_SEARCH => {
                text!("{} searching: {} positions so far…", self.says(seat, "are"), grouped(self.positions))
            }
            _ if self.mode == Mode::Replay && !self.can_redo() => text!("The moves end here, with {name} to play."),
            _ if !self.is_seated() => text!("{} to play.", self.says(seat, "are")),
            _ => text!("{} thinking…", self.says(seat, "are")),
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
    pub fn verdict_on_asked(&self, advice: &Advice) -> Option<Text> {
        let asked = advice.asked_about()?;
        let (label, best) = (self.label(&asked.choice), self.game.phrase(self, &advice.best().choice));
        Some(match advice.grade(asked) {
            _ if asked.choice == advice.best().choice => text!("Yes: {best}."),
            Grade::Best => text!("{} is fine too. The expert would {best}.", label.capitalised()),
            Grade::Good => text!("{} is not bad, but rather {best}.", label.capitalised()),
            Grade::Slip => text!("{} is a slip. Better: {best}.", label.capitalised()),
            Grade::Mistake => text!("{} is a mistake. Better: {best}.", label.capitalised()),
        })
    }

    /// What the chances are of, and what they rest on.
    pub fn chances_title(&self) -> &'static str {
        if self.seats() == 1 { "Chance to win" } else { "To win, cards open" }
    }

    /// Whose working the advice holds.
    pub fn thinker(&self) -> String {
        match self.stage {
            Stage::Waiting(seat) if self.game.bot(self.player(seat)).is_some() || self.mode == Mode::Watch => {
                format!("how {} ({}) thinks", self.name(seat), self.player(seat))
            }
            _ => format!("how the {} thinks", self.game.adviser()),
        }
    }

    /// Completes a sentence that starts with the bot's name.
    pub fn opinion_in_words(&self, opinion: &super::Opinion<'_>) -> Text {
        match opinion.decision {
            DecisionState::Ready(decision) => text!("would {}", self.game.phrase(self, &decision.choice)),
            DecisionState::Pending => "is thinking…".into(),
            DecisionState::Failed(failure) => failure.to_string().into(),
            DecisionState::None => "sees every card, so show them first".into(),
        }
    }

    /// Whose reasons are given for this seat's move.
    pub fn reasons_title(&self, seat: Seat) -> String {
        let adviser = self.game.adviser();
        let player = self.player(seat);
        match self.game.bot(player) {
            Some(_) if self.seats() == 1 => format!("Why · {player}"),
            None if self.mode != Mode::Watch => format!("Advice · {adviser}"),
            _ => format!("Why · {} ({player})", self.name(seat)),
        }
    }
}

impl News {
    pub fn sentence(&self) -> Text {
        match self {
            Self::Saved(path) => text!("Saved as {}.", path.display()),
            Self::Skipped(cause) => text!("Skipped {cause}."),
            Self::FirstDeal => "This is the first deal.".into(),
            Self::NothingMore => "Nothing more is recorded.".into(),
            Self::CannotDeal(cause) => text!("The next deal cannot be dealt: {cause}."),
            Self::Found(text) => text.clone(),
            Self::Guessed { made, is_right, right, all } => {
                text!("{}, it was {made}. You have guessed {right} of {all}.", if *is_right { "Yes" } else { "No" })
            }
        }
    }
}

impl<'a> Scene<'a> {
    /// Whether sentences speak to this seat, and not of it.
    pub fn is_you(&self, seat: Seat) -> bool {
        self.name(seat) == Seating::YOU
    }

    /// The name in the middle of a sentence.
    pub fn whom(&self, seat: Seat) -> &'a str {
        Seating::whom(self.name(seat))
    }

    /// `your`, `Ayu's`.
    pub fn whose(&self, seat: Seat) -> String {
        Seating::whose(self.name(seat))
    }

    /// `Ayu wins`, `You win`, `Ayu and Budi win`.
    pub fn they(&self, seats: SeatSet, verb: &str) -> String {
        let mut in_order: Vec<Seat> = seats.iter().collect();
        in_order.sort_few_by_key(|&seat| !self.is_you(seat));
        let names = list(in_order.iter().map(|&seat| self.name(seat)), "and");
        if seats.has_several() { format!("{names} {verb}") } else { Seating::says(&names, verb) }
    }

    /// `wins`, or for "You", `win`.
    pub fn verb_for(&self, seat: Seat, verb: &str) -> String {
        Seating::verb_for(self.name(seat), verb)
    }

    pub fn says(&self, seat: Seat, verb: &str) -> String {
        self.they(SeatSet::of(seat), verb)
    }

    /// `Your turn`, or with several humans, `Ayu's turn`.
    pub fn your_turn(&self) -> String {
        if self.is_guessing() {
            return format!("Guess for {}", self.whom(self.viewer()));
        }
        if self.humans().has_several() && !self.is_you(self.viewer()) {
            format!("{}'s turn", self.name(self.viewer()))
        } else {
            "Your turn".into()
        }
    }

    /// `deal 2 of 4`.
    pub fn deal_of(&self, rounds: u64) -> String {
        let deal = self.scoreboard.deals_played + 1;
        if rounds > 1 { format!("deal {deal} of {rounds}") } else { format!("deal {deal}") }
    }

    pub fn card(&self, card: Card) -> Text {
        match self.wording {
            Wording::Symbols => card.face(),
            Wording::Spoken => text!("the {}", card.name()),
        }
    }

    pub fn cards(&self, cards: impl IntoIterator<Item = Card>) -> Text {
        match self.wording {
            Wording::Symbols => faces(cards),
            Wording::Spoken => Text::list(cards.into_iter().map(|card| self.card(card)), "and"),
        }
    }
}
