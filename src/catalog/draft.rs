//! The values in the form, and its rows.

use super::names::{NameError, SeatNames};
use super::opponents::{levels, offered};
use crate::games::GameId;
use engine::file::{FileError, SeatFile, TableFile};
use engine::lists::{SortFew, step_round};
use engine::rules::{AnyRules, RuleChanges, Value};
use engine::text::Text;
use engine::{Match, Player, Seating};
use table::store::{FormValues, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormRow {
    Seats,
    Player(usize),
    /// Every bot at once.
    Level,
    Preset,
    Rule(usize),
}

pub struct Draft {
    pub game: GameId,
    pub(super) players: Vec<Player>,
    names: SeatNames,
    pub rules: Box<dyn AnyRules>,
    /// Rules that are no preset, kept while the presets are looked through.
    own_rules: Option<Box<dyn AnyRules>>,
    offers_guests: bool,
    /// The setup that is being edited, whose deals and seed are kept.
    pub(super) base: TableFile,
    /// That setup's own text, and the text that the program would write for the same values.
    pub(super) source: Option<(String, String)>,
}

/// The neighbour of `current` among the choices, round the ends. From a value that is not among them, the first.
pub(super) fn cycled<T: PartialEq + Clone>(choices: &[T], current: &T, direction: isize) -> T {
    let at =
        choices.iter().position(|choice| choice == current).map_or(0, |at| step_round(at, direction, choices.len()));
    choices.get(at).unwrap_or(current).clone()
}

impl Draft {
    fn usual(game: GameId) -> Self {
        let mut players = vec![game.opponent(); game.info().usual_seats];
        players[0] = Player::Human;
        let (names, base) = Default::default();
        Self {
            game,
            players,
            names,
            rules: game.lobby_rules(),
            own_rules: None,
            offers_guests: false,
            base,
            source: None,
        }
    }

    /// As the form was last left.
    pub fn load(game: GameId, settings: &Settings) -> Self {
        let mut draft = settings
            .forms
            .get(game.info().key)
            .and_then(|values| Self::remembered(game, values))
            .unwrap_or_else(|| Self::usual(game));
        draft.names.own = Some(settings.name.trim().to_owned());
        draft
    }

    /// The first bot's seat becomes a guest's, if there is none yet.
    pub fn with_a_guest(mut self) -> Self {
        if !self.players.contains(&Player::Guest) {
            let seat = self.players.iter().position(|player| !player.is_person()).unwrap_or(self.players.len() - 1);
            self.players[seat] = Player::Guest;
        }
        Self { offers_guests: true, ..self }
    }

    pub fn of_file(game: GameId, base: TableFile) -> Result<Self, FileError> {
        let seats = base.seating(game)?;
        let rules = base.rules.applied_to(game, base.preset.as_deref())?;
        let names = SeatNames::of(&seats);
        Ok(Self {
            players: seats.into_iter().map(|seat| seat.player).collect(),
            names,
            rules,
            base,
            ..Self::usual(game)
        })
    }

    /// Back to the game's usual seats and rules. The user's own name stays, and so do a setup's deals.
    pub fn reset(&mut self) {
        let names = SeatNames { chosen: Vec::new(), own: self.names.own.take() };
        let fresh =
            Self { names, base: std::mem::take(&mut self.base), source: self.source.take(), ..Self::usual(self.game) };
        *self = if self.offers_guests { fresh.with_a_guest() } else { fresh };
    }

    pub fn remember_in(&self, settings: &mut Settings) {
        let values = self.values();
        if values == FormValues::default() {
            settings.forms.remove(self.game.info().key);
        } else {
            settings.forms.insert(self.game.info().key.to_owned(), values);
        }
        if let Some(own) = &self.names.own {
            settings.name.clone_from(own);
        }
    }

    fn remembered(game: GameId, values: &FormValues) -> Option<Self> {
        let mut draft = Self::usual(game);
        if !values.players.is_empty() {
            draft.players =
                values.players.iter().map(|player| Player::read(game, player).ok()).collect::<Option<_>>()?;
        }
        values.rules.iter().try_for_each(|(name, value)| draft.rules.set(name, &Value::typed(value)).map(drop)).ok()?;
        draft.names.chosen.clone_from(&values.names);
        game.info().seats.contains(&draft.players.len()).then_some(draft)
    }

    /// Only what differs from the usual form.
    fn values(&self) -> FormValues {
        let usual = Self::usual(self.game);
        let rules =
            self.rules.each().into_iter().zip(usual.rules.each()).filter(|(rule, usual)| rule.value != usual.value);
        let players = if self.players == usual.players { &[] } else { self.players.as_slice() };
        FormValues {
            players: players.iter().map(Player::to_string).collect(),
            names: self.names.chosen.clone(),
            rules: rules.map(|(rule, _)| (rule.name.to_owned(), rule.value.to_string())).collect(),
        }
    }

    /// In a person's seat, the textbook bot.
    pub fn bot_for(&self, seat: usize) -> Player {
        if self.players[seat].is_person() { self.game.watched() } else { self.players[seat].clone() }
    }

    pub fn has_options(&self, seat: usize) -> bool {
        self.game.bot(&self.players[seat]).is_some_and(|bot| !bot.options.is_empty())
    }

    pub fn seat(&mut self, seat: usize, player: Player) {
        self.players[seat] = player;
    }

    pub fn seating(&self) -> Vec<Seating> {
        self.names.seating(&self.players)
    }

    pub fn rename(&mut self, seat: usize, typed: &str) -> Result<(), NameError> {
        self.names.set(&self.players, seat, typed)
    }

    pub fn open(&self) -> Result<Match, FileError> {
        let written = |Seating { name, player }| SeatFile {
            name,
            engine: matches!(player, Player::Engine(_)),
            player: Some(player.to_string()),
        };
        let seats = self.seating().into_iter().map(written).collect();
        TableFile { seats: Some(seats), id: None, rules: RuleChanges::to_reach(&*self.rules), ..self.base.clone() }
            .open(self.game)
    }

    pub fn first_rule_row(&self) -> FormRow {
        if self.game.presets().is_empty() { FormRow::Rule(0) } else { FormRow::Preset }
    }

    pub fn rows(&self) -> Vec<FormRow> {
        let seats = (self.game.info().seats.start() < self.game.info().seats.end()).then_some(FormRow::Seats);
        let preset = (!self.game.presets().is_empty()).then_some(FormRow::Preset);
        seats
            .into_iter()
            .chain((0..self.players.len()).map(FormRow::Player))
            .chain(self.opponents().map(|_| FormRow::Level))
            .chain(preset)
            .chain((0..self.rules.each().len()).map(FormRow::Rule))
            .collect()
    }

    fn presets(&self) -> impl Iterator<Item = (&'static str, Box<dyn AnyRules>)> {
        self.game.presets().into_iter().filter_map(|(name, _)| Some((name, self.game.preset(name).ok()?)))
    }

    /// The preset that the rules amount to, if they do.
    fn preset(&self) -> Option<&'static str> {
        self.presets().find(|(_, rules)| **rules == *self.rules).map(|(name, _)| name)
    }

    /// A row's label and its value.
    pub fn describe(&self, row: FormRow) -> (String, Text) {
        match row {
            FormRow::Seats => ("Seats".into(), self.players.len().to_string().into()),
            FormRow::Player(seat) => (self.seating()[seat].name.clone(), self.players[seat].to_string().into()),
            FormRow::Level => {
                ("Every bot".into(), self.opponents().map(|bots| bots.to_string()).unwrap_or_default().into())
            }
            FormRow::Preset => ("Preset".into(), self.preset().unwrap_or("your own").into()),
            FormRow::Rule(at) => {
                let rule = self.rules.each().swap_remove(at);
                (rule.label.into(), rule.in_words)
            }
        }
    }

    /// Paragraphs, each with a label that may be empty. What tells of the present value comes first.
    pub fn help(&self, row: FormRow) -> Vec<(&'static str, String)> {
        let (least, most) = (self.game.info().seats.start(), self.game.info().seats.end());
        let mut paragraphs: Vec<(&str, String)> = match row {
            FormRow::Seats => vec![("", format!("{} is for {least} to {most} seats.", self.game.info().title))],
            FormRow::Player(_) => {
                let bots = offered(self.game).into_iter().map(|bot| (bot.name, bot.about.to_owned()));
                let guest = self.offers_guests.then(|| (Player::GUEST, "A friend, who joins by ssh.".to_owned()));
                bots.chain([(Player::HUMAN, "Several may share the keyboard.".to_owned())]).chain(guest).collect()
            }
            FormRow::Level => levels(self.game).into_iter().map(|bot| (bot.name, bot.about.to_owned())).collect(),
            FormRow::Preset => self.game.presets().into_iter().map(|(name, about)| (name, about.to_owned())).collect(),
            FormRow::Rule(at) => vec![("", self.rules.each()[at].help.to_owned())],
        };
        let (_, value) = self.describe(row);
        paragraphs.sort_few_by_key(|(label, _)| Some(*label) != value.written().split(':').next());
        paragraphs
    }

    pub fn change(&mut self, row: FormRow, direction: isize) {
        match row {
            FormRow::Seats => {
                let seats = cycled(&self.game.info().seats.clone().collect::<Vec<_>>(), &self.players.len(), direction);
                self.players.resize(seats, self.newcomer());
            }
            FormRow::Player(seat) => {
                let people = [Player::Human].into_iter().chain(self.offers_guests.then_some(Player::Guest));
                let choices: Vec<_> =
                    offered(self.game).into_iter().map(|bot| Player::bot(bot.name)).chain(people).collect();
                self.players[seat] = cycled(&choices, &self.players[seat], direction);
            }
            FormRow::Level => self.step_level(direction),
            FormRow::Preset => {
                if self.preset().is_none() {
                    self.own_rules = Some(self.rules.clone());
                }
                let presets = self.presets().map(|(_, rules)| rules);
                let choices: Vec<_> = self.own_rules.clone().into_iter().chain(presets).collect();
                self.rules = cycled(&choices, &self.rules, direction);
            }
            FormRow::Rule(at) => {
                let rule = self.rules.each().swap_remove(at);
                let next = cycled(&(rule.choices)(), &rule.value, direction);
                self.rules
                    .set(rule.name, &next)
                    .expect("the conformance suite checks that a rule takes each of its choices");
            }
        }
    }

    pub fn set(&mut self, row: FormRow, text: &str) -> Result<(), FileError> {
        match row {
            FormRow::Player(seat) => {
                self.players[seat] =
                    Player::read(self.game, text).map_err(|cause| FileError::Player { seat, cause })?;
            }
            FormRow::Rule(at) => _ = self.rules.set(self.rules.each()[at].name, &Value::typed(text))?,
            FormRow::Seats | FormRow::Level | FormRow::Preset => {}
        }
        Ok(())
    }
}
