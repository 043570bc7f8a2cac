//! What a client can do now, each with its key and its label. The screen's keys and both clients' Enter come from here.

use crate::{AfterExercise, Command, DecisionState, Mode, Scene, Scope, Stage, Workbench};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Control(char),
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Home,
    End,
}

impl Key {
    pub fn label(self) -> String {
        match self {
            Self::Char(' ') => "Space".into(),
            Self::Char(letter) => letter.into(),
            Self::BackTab => "Shift-Tab".into(),
            Self::Left => "←".into(),
            Self::Right => "→".into(),
            Self::Up => "↑".into(),
            Self::Down => "↓".into(),
            Self::PageUp => "PgUp".into(),
            Self::PageDown => "PgDn".into(),
            named => format!("{named:?}"),
        }
    }
}

impl From<char> for Key {
    fn from(letter: char) -> Self {
        Self::Char(letter)
    }
}

/// A command for the table, or something that a client shows or asks by itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Send(Command),
    ConfirmUndo,
    TypeMove,
    Save,
    Chat,
    Rename,
    Standings,
    PlayOnlyCard,
    Pace(isize),
    Working,
    WhyNot,
    FollowThinking,
    AskBots,
    Race,
    /// By its place among the game's.
    Workbench(usize),
    Review(Scope),
    Invitations,
    Help,
    Leave,
    Quit,
}

/// Where a key is told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listed {
    Everywhere,
    InHelp,
    Nowhere,
}

/// One key, or a pair that goes together.
pub struct Offer {
    pub keys: Vec<(Key, Request)>,
    pub label: String,
    pub listed: Listed,
}

impl Offer {
    fn new(key: impl Into<Key>, request: Request, label: &str) -> Self {
        Self { keys: vec![(key.into(), request)], label: label.to_owned(), listed: Listed::Everywhere }
    }

    fn send(key: impl Into<Key>, command: Command, label: &str) -> Self {
        Self::new(key, Request::Send(command), label)
    }

    fn and(mut self, key: impl Into<Key>, request: Request) -> Self {
        self.keys.push((key.into(), request));
        self
    }

    fn unlisted(key: char, request: Request) -> Self {
        Self { listed: Listed::Nowhere, ..Self::new(key, request, "") }
    }

    fn in_help(self) -> Self {
        self.prominent_if(false)
    }

    fn prominent_if(self, is_prominent: bool) -> Self {
        Self { listed: if is_prominent { Listed::Everywhere } else { Listed::InHelp }, ..self }
    }
}

impl Scene<'_> {
    /// Where Enter leads when no move is to be chosen, and the words for that.
    pub fn way_on(&self) -> Option<(Request, String)> {
        let goes_on = self.champions().is_none() || self.mode == Mode::Replay;
        let (command, label) = match (self.after_exercise(), self.stage) {
            (Some(AfterExercise::Back), _) => return Some((Request::Leave, "go back".into())),
            (Some(AfterExercise::RealMatch), _) => (Command::Rematch, "play for real".into()),
            (Some(AfterExercise::NextPosition), _) => (Command::NextPosition, "next position".into()),
            (None, Stage::Cover(_)) => (Command::Reveal, "show my hand".into()),
            (None, Stage::Sheet) if !self.is_awaited_on_sheet() => return None,
            (None, Stage::Sheet) if goes_on => (Command::Ready, format!("next {}", self.game.deal_word())),
            (None, Stage::Sheet) => (Command::Rematch, if self.seats() == 1 { "play again" } else { "rematch" }.into()),
            (None, _) => return None,
        };
        Some((Request::Send(command), label))
    }

    /// Answers to what the table is asking. They come before a game's own keys.
    pub fn answers(&self) -> Vec<Offer> {
        let mut offers = Vec::new();
        if self.is_asked_to_agree() {
            offers
                .extend([Offer::send('y', Command::Agree(true), "yes"), Offer::send('n', Command::Agree(false), "no")]);
        }
        if matches!((self.stage, &self.decision), (Stage::Waiting(_), DecisionState::Failed(_))) {
            offers.push(Offer::send('r', Command::Reseat(None), "try again"));
            for (bot, key) in self.game.bots().into_iter().zip('1'..) {
                offers.push(Offer::send(key, Command::Reseat(Some(bot.name)), bot.name));
            }
        } else if let Some((request, label)) = self.way_on() {
            offers.push(Offer::new(Key::Enter, request, &label));
        }
        offers
    }

    /// A seated player has them only with a hint, which has marked the deal as helped. A host's processor is not a guest's.
    pub fn workbenches(&self) -> &'static [Workbench] {
        let has_hint = self.is_acting() && matches!(self.decision, DecisionState::Ready(_));
        let is_allowed = if self.is_seated() { has_hint && !self.is_exercise() } else { !self.is_guessing() };
        if is_allowed && !self.keeps_secrets() { self.game.workbenches() } else { &[] }
    }

    /// All else that can be done now, the most useful first.
    pub fn offers(&self, follows_thinking: bool) -> Vec<Offer> {
        let mut offers = match self.hosted {
            Some(_) => self.offers_among_people(),
            None if self.is_seated() => self.offers_in_play(),
            None if self.is_guessing() => vec![Offer::send(Key::Esc, Command::DropGuess, "no guess"), typing()],
            None => self.offers_in_watching(follows_thinking),
        };
        for (index, workbench) in self.workbenches().iter().enumerate() {
            let offer = Offer::new(workbench.key, Request::Workbench(index), workbench.name);
            let place = if self.is_seated() { 1 } else { 3 };
            offers.insert(offers.len().min(place), offer.prominent_if(matches!(self.mode, Mode::Play | Mode::Review)));
        }
        let is_guest = self.hosted.is_some() && !self.is_host();
        if !is_guest {
            offers.push(Offer::new('+', Request::Pace(1), "pace").and('-', Request::Pace(-1)));
            offers.push(Offer::unlisted('=', Request::Pace(1)));
        }
        if matches!(self.mode, Mode::Play | Mode::Watch) && !self.is_exercise() && !is_guest {
            offers.push(Offer::new('s', Request::Save, "save"));
        }
        if self.is_seated() && !self.own_seats.is_empty() && self.seats() > 1 && !self.is_exercise() {
            offers.push(Offer::new('!', Request::PlayOnlyCard, "play an only card at once, or not").in_help());
        }
        let shows_hint = self.is_acting() && matches!(self.decision, DecisionState::Ready(_)) && !self.is_practice();
        let escape = if shows_hint { Request::Send(Command::DropHint) } else { Request::Leave };
        offers.push(Offer::new('?', Request::Help, "this help").in_help());
        offers.push(Offer::new(Key::Esc, escape, "close what is open, or go to the lobby").in_help());
        offers.push(Offer::new('q', Request::Quit, "quit"));
        offers
    }

    fn offers_of_the_coach(&self) -> Vec<Offer> {
        if !self.game.has_expert() {
            return vec![Offer::unlisted('h', Request::Send(Command::Hint))];
        }
        let mut offers = Vec::new();
        if self.is_acting() {
            offers.push(Offer::send('h', Command::Hint, "hint").prominent_if(self.allows_hints()));
        }
        match self.decision {
            _ if !self.is_acting() || !self.allows_hints() => {}
            DecisionState::Ready(_) => offers.extend([
                Offer::new('w', Request::WhyNot, "why not this?"),
                Offer::new('x', Request::Working, "working"),
            ]),
            _ => offers.extend([
                Offer::new('x', Request::Working, "a hint, with its working").in_help(),
                Offer::new('w', Request::WhyNot, "why not the move under the cursor?").in_help(),
            ]),
        }
        if self.stage == Stage::Sheet {
            offers.push(Offer::new('r', Request::Review(Scope::Deal), "review"));
        }
        if self.stage == Stage::Sheet && self.cursor().deal > 0 {
            offers.push(Offer::new('m', Request::Review(Scope::Match), "match summary"));
        }
        if self.deal_to_review().is_some() {
            offers.push(Offer::new('R', Request::Review(Scope::Deal), "review the last finished deal").in_help());
        }
        offers
    }

    fn offers_in_play(&self) -> Vec<Offer> {
        let mut offers = match self.stage {
            Stage::Waiting(_) | Stage::Stuck => vec![Offer::send('n', Command::SkipToMyTurn, "skip to your turn")],
            Stage::Sheet if self.champions().is_none() && !self.is_exercise() => {
                vec![Offer::send('w', Command::StandUp, "watch")]
            }
            _ => Vec::new(),
        };
        offers.extend(self.offers_of_the_coach());
        offers.push(typing());
        if !self.is_practice() {
            let must_ask = self.humans().has_several() && self.can_undo();
            offers.push(Offer::new(
                'u',
                if must_ask { Request::ConfirmUndo } else { Request::Send(Command::Undo) },
                "undo",
            ));
            // With nothing to redo, a capital U is more likely to come from Caps Lock, but it must still undo nothing.
            offers.push(Offer::send('U', Command::Redo, "redo").prominent_if(self.can_redo()));
        }
        offers
    }

    fn offers_among_people(&self) -> Vec<Offer> {
        let mut offers = Vec::from_iter(self.is_host().then(|| Offer::new('i', Request::Invitations, "guests")));
        let standings = Offer::new('l', Request::Standings, "standings");
        let standings =
            self.standings().map(|_| standings.prominent_if(self.champions().is_some() || !self.has_begun()));
        if self.own_seats.is_empty() {
            return offers.into_iter().chain(standings).collect();
        }
        offers.extend(self.offers_of_the_coach());
        offers.extend(standings);
        offers.extend([Offer::new('"', Request::Chat, "chat"), Offer::unlisted('\'', Request::Chat)]);
        offers.push(Offer::new('n', Request::Rename, "your name").prominent_if(!self.has_begun()));
        if self.has_begun() {
            offers.extend([Offer::send('u', Command::Undo, "ask to undo"), typing()]);
        }
        offers
    }

    fn offers_in_watching(&self, follows_thinking: bool) -> Vec<Offer> {
        let deals = Offer::send('[', Command::JumpDeals(-1), "deal").and(']', Request::Send(Command::JumpDeals(1)));
        let is_open = self.eye.is_open();
        let sight = Offer::send('v', Command::ShowCards(!is_open), if is_open { "hide cards" } else { "show cards" });
        let follow = Offer::new('f', Request::FollowThinking, if follows_thinking { "only moves" } else { "follow" });
        let offers = [
            (true, Offer::send(' ', Command::Pause(!self.is_paused), if self.is_paused { "run" } else { "pause" })),
            (
                true,
                Offer::send(Key::Left, Command::StepBack, "step").and(Key::Right, Request::Send(Command::StepForward)),
            ),
            (true, Offer::new('x', Request::Working, "working")),
            (self.can_race, Offer::new('r', Request::Race, "race").prominent_if(self.mode == Mode::Watch)),
            (true, deals.prominent_if(self.mode == Mode::Replay)),
            (self.can_take_over, Offer::send(Key::Enter, Command::TakeOver, "take over")),
            (!self.keeps_secrets(), sight),
            (self.can_guess, Offer::send('g', Command::StartGuess, "guess")),
            (self.can_ask_bots, Offer::new('a', Request::AskBots, "ask bots")),
            (self.mode != Mode::Review, follow),
        ];
        offers.into_iter().filter_map(|(is_offered, offer)| is_offered.then_some(offer)).collect()
    }
}

fn typing() -> Offer {
    Offer::new(':', Request::TypeMove, "type a move").in_help()
}
