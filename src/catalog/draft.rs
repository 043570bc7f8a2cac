//! The values in the form, and its rows.

use super::{
    names::{NameError, SeatNames},
    opponents::{levels, offered},
};
use crate::{
    engine::{
        Bots, Game, Match, Player, Seating,
        file::{FileError, SeatFile, TableFile},
        rules::{Declared, HouseRules, Value},
    },
    lists::{SortFew, step_round},
    store::{FormValues, Settings},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormRow {
    Seats,
    Player(usize),
    /// Every bot at once.
    Level,
    Preset,
    Rule(usize),
}

pub struct Draft<G: Game> {
    pub(super) players: Vec<Player>,
    names: SeatNames,
    pub rules: G::Rules,
    /// Rules that are no preset, kept while the presets are looked through.
    own_rules: Option<G::Rules>,
    offers_guests: bool,
    /// The setup that is being edited, whose deals and seed are kept.
    pub(super) base: TableFile,
    /// That setup's own text, and the text that the program would write for the same values.
    pub(super) source: Option<(String, String)>,
}

impl<G: Game> Default for Draft<G> {
    fn default() -> Self {
        let (preset, changes) = G::Rules::LOBBY;
        let mut rules = preset.and_then(|name| G::Rules::preset(name).ok()).unwrap_or_default();
        for (name, value) in changes {
            rules.set(name, &Value::typed(value)).expect("the conformance suite checks a game's own changes");
        }
        let mut players = vec![Player::bot(G::Bots::OPPONENT); G::INFO.usual_seats];
        players[0] = Player::Human;
        Self {
            players,
            names: SeatNames::default(),
            rules,
            own_rules: None,
            offers_guests: false,
            base: TableFile::default(),
            source: None,
        }
    }
}

/// The neighbour of `current` among the choices, round the ends. From a value that is not among them, the first.
pub(super) fn cycled<T: PartialEq + Clone>(choices: &[T], current: &T, direction: isize) -> T {
    let at =
        choices.iter().position(|choice| choice == current).map_or(0, |at| step_round(at, direction, choices.len()));
    choices.get(at).unwrap_or(current).clone()
}

impl<G: Game> Draft<G> {
    /// As the form was last left.
    pub fn load(settings: &Settings) -> Self {
        let mut draft = settings.forms.get(G::INFO.key).and_then(Self::remembered).unwrap_or_default();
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

    pub fn of_file(base: TableFile) -> Result<Self, FileError> {
        let seats = base.seating::<G>()?;
        let rules = base.rules.applied_to(base.preset.as_deref())?;
        let names = SeatNames::of(&seats);
        Ok(Self {
            players: seats.into_iter().map(|seat| seat.player).collect(),
            names,
            rules,
            own_rules: None,
            offers_guests: false,
            base,
            source: None,
        })
    }

    /// Back to the game's usual seats and rules. The user's own name stays, and so do a setup's deals.
    pub fn reset(&mut self) {
        let names = SeatNames { chosen: Vec::new(), own: self.names.own.take() };
        let fresh = Self { names, base: std::mem::take(&mut self.base), source: self.source.take(), ..Self::default() };
        *self = if self.offers_guests { fresh.with_a_guest() } else { fresh };
    }

    pub fn remember_in(&self, settings: &mut Settings) {
        let values = self.values();
        if values == FormValues::default() {
            settings.forms.remove(G::INFO.key);
        } else {
            settings.forms.insert(G::INFO.key.to_owned(), values);
        }
        if let Some(own) = &self.names.own {
            settings.name.clone_from(own);
        }
    }

    fn remembered(values: &FormValues) -> Option<Self> {
        let mut draft = Self::default();
        if !values.players.is_empty() {
            draft.players =
                values.players.iter().map(|player| Player::read::<G>(player).ok()).collect::<Option<_>>()?;
        }
        values.rules.iter().try_for_each(|(name, value)| draft.rules.set(name, &Value::typed(value))).ok()?;
        draft.names.chosen.clone_from(&values.names);
        G::INFO.seats.contains(&draft.players.len()).then_some(draft)
    }

    /// Only what differs from the usual form.
    fn values(&self) -> FormValues {
        let usual = Self::default();
        let rules = G::Rules::RULES.iter().filter(|rule| (rule.get)(&self.rules) != (rule.get)(&usual.rules));
        let players = if self.players == usual.players { &[] } else { self.players.as_slice() };
        FormValues {
            players: players.iter().map(Player::to_string).collect(),
            names: self.names.chosen.clone(),
            rules: rules.map(|rule| (rule.name.to_owned(), (rule.get)(&self.rules).to_string())).collect(),
        }
    }

    pub fn seating(&self) -> Vec<Seating> {
        self.names.seating(&self.players)
    }

    pub fn rename(&mut self, seat: usize, typed: &str) -> Result<(), NameError> {
        self.names.set(&self.players, seat, typed)
    }

    pub fn open(&self) -> Result<Match<G>, FileError> {
        let written = |Seating { name, player }| SeatFile {
            name,
            engine: matches!(player, Player::Engine(_)),
            player: Some(player.to_string()),
        };
        let seats = self.seating().into_iter().map(written).collect();
        let mut file = TableFile { seats: Some(seats), id: None, ..self.base.clone() };
        for rule in G::Rules::RULES {
            file.rules.add::<G::Rules>(rule.name, (rule.get)(&self.rules))?;
        }
        file.open()
    }

    pub fn first_rule_row(&self) -> FormRow {
        if G::Rules::PRESETS.is_empty() { FormRow::Rule(0) } else { FormRow::Preset }
    }

    pub fn rows(&self) -> Vec<FormRow> {
        let seats = (G::INFO.seats.start() < G::INFO.seats.end()).then_some(FormRow::Seats);
        let preset = (!G::Rules::PRESETS.is_empty()).then_some(FormRow::Preset);
        seats
            .into_iter()
            .chain((0..self.players.len()).map(FormRow::Player))
            .chain(self.opponents().map(|_| FormRow::Level))
            .chain(preset)
            .chain((0..G::Rules::RULES.len()).map(FormRow::Rule))
            .collect()
    }

    /// The preset that the rules amount to, if they do.
    fn preset(&self) -> Option<usize> {
        G::Rules::PRESETS.iter().position(|preset| G::Rules::preset(preset.name) == Ok(self.rules))
    }

    /// A row's label and its value.
    pub fn describe(&self, row: FormRow) -> (String, String) {
        match row {
            FormRow::Seats => ("Seats".into(), self.players.len().to_string()),
            FormRow::Player(seat) => (self.seating()[seat].name.clone(), self.players[seat].to_string()),
            FormRow::Level => ("Every bot".into(), self.opponents().map(|bots| bots.to_string()).unwrap_or_default()),
            FormRow::Preset => {
                ("Preset".into(), self.preset().map_or("your own", |at| G::Rules::PRESETS[at].name).into())
            }
            FormRow::Rule(at) => (G::Rules::RULES[at].label.into(), (G::Rules::RULES[at].say)(&self.rules)),
        }
    }

    /// Paragraphs, each with a label that may be empty. What tells of the present value comes first.
    pub fn help(&self, row: FormRow) -> Vec<(&'static str, String)> {
        let (least, most) = (G::INFO.seats.start(), G::INFO.seats.end());
        let mut paragraphs: Vec<(&str, String)> = match row {
            FormRow::Seats => vec![("", format!("{} is for {least} to {most} seats.", G::INFO.title))],
            FormRow::Player(_) => {
                let bots = offered::<G>().into_iter().map(|bot| (bot.name, bot.about.to_owned()));
                let guest = self.offers_guests.then(|| (Player::GUEST, "A friend, who joins by ssh.".to_owned()));
                bots.chain([(Player::HUMAN, "Several may share the keyboard.".to_owned())]).chain(guest).collect()
            }
            FormRow::Level => levels::<G>().into_iter().map(|bot| (bot.name, bot.about.to_owned())).collect(),
            FormRow::Preset => G::Rules::PRESETS.iter().map(|preset| (preset.name, preset.about.to_owned())).collect(),
            FormRow::Rule(at) => vec![("", G::Rules::RULES[at].help.to_owned())],
        };
        let (_, value) = self.describe(row);
        paragraphs.sort_few_by_key(|(label, _)| *label != value);
        paragraphs
    }

    pub fn change(&mut self, row: FormRow, direction: isize) {
        match row {
            FormRow::Seats => {
                let seats = cycled(&G::INFO.seats.clone().collect::<Vec<_>>(), &self.players.len(), direction);
                self.players.resize(seats, self.newcomer());
            }
            FormRow::Player(seat) => {
                let people = [Player::Human].into_iter().chain(self.offers_guests.then_some(Player::Guest));
                let choices: Vec<_> =
                    offered::<G>().into_iter().map(|bot| Player::bot(bot.name)).chain(people).collect();
                self.players[seat] = cycled(&choices, &self.players[seat], direction);
            }
            FormRow::Level => self.step_level(direction),
            FormRow::Preset => {
                if self.preset().is_none() {
                    self.own_rules = Some(self.rules);
                }
                let presets = G::Rules::PRESETS.iter().filter_map(|preset| G::Rules::preset(preset.name).ok());
                let choices: Vec<_> = self.own_rules.into_iter().chain(presets).collect();
                self.rules = cycled(&choices, &self.rules, direction);
            }
            FormRow::Rule(at) => {
                let rule = &G::Rules::RULES[at];
                let next = cycled(&(rule.choices)(), &(rule.get)(&self.rules), direction);
                (rule.set)(&mut self.rules, &next);
            }
        }
    }

    pub fn set(&mut self, row: FormRow, text: &str) -> Result<(), FileError> {
        match row {
            FormRow::Player(seat) => {
                self.players[seat] = Player::read::<G>(text).map_err(|cause| FileError::Player { seat, cause })?;
            }
            FormRow::Rule(at) => self.rules.set(G::Rules::RULES[at].name, &Value::typed(text))?,
            FormRow::Seats | FormRow::Level | FormRow::Preset => {}
        }
        Ok(())
    }
}
