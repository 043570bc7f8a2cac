//! The lobby of the line mode, and the start and end of a run in it.

use std::io;
use std::sync::Arc;

use anyhow::Result;
use jiff::civil::Date;

use crate::catalog::{
    Catalog, Draft, Entry, Opener, Purpose, Ready, open_daily, open_lesson, open_match, open_practice, open_typed_path,
    start_grader,
};
use crate::games;
use crate::games::GameId;
use crate::stats::{Stats, words};
use engine::outside::Engines;
use engine::text::{Text, as_sentence, capitalised, count, list};
use table::lines::{Console, Exit};
use table::store::Home;
use table::{Preferences, Services, lines};

/// More saves than this would take minutes to hear.
const MOST_LISTED: usize = 20;

const HELP: [&str; 12] = [
    "play NAME, or just NAME: a game, a setup, a saved table or a file.",
    "watch NAME, replay NAME: bots play it, or its moves are told one by one.",
    "learn GAME, daily GAME, practice GAME: a guided first deal, today's deal, and your own past mistakes.",
    "calendar GAME: the daily deals that you have played. daily GAME 2026-12-24: that day's.",
    "host NAME: friends take the bots' seats, by ssh.",
    "continue: the table that was last left unfinished.",
    "level, level GAME, level GAME LEVEL: who you play against. The levels are novice, casual, club and expert.",
    "odds on, odds off: whether your turn at hold'em tells the price of a call and your share.",
    "auto on, auto off: whether a turn with one legal card plays itself.",
    "record, record GAME, record NAME: deals won, streaks, best moves and the standings.",
    "games, setups, tables: lists of each.",
    "rules GAME, help, quit.",
];

struct LineLobby<'a> {
    console: &'a mut Console,
    services: &'a Services,
    preferences: Preferences,
    catalog: Catalog,
}

/// Runs until the user quits or the input ends. Returns a warning if something was not saved.
pub fn run(is_ascii: bool, engines: Engines, first: Option<Opener>) -> Result<Option<String>> {
    let mut console = Console::start(is_ascii)?;
    let services = Services::start(Home::find(), console.waker());
    let services = Services { engines, grader: start_grader(&services.store), ..services };
    console.tell_warnings_of(&services.store);
    let preferences = Preferences::load(&services.store);
    let mut lobby = LineLobby { console: &mut console, services: &services, preferences, catalog: Catalog::default() };
    let result = lobby.run(first.map(|open| open(&services)));
    let warning = services.finish();
    result.and_then(|()| console.flush())?;
    Ok(warning)
}

impl LineLobby<'_> {
    fn run(&mut self, mut table: Option<Ready>) -> io::Result<()> {
        self.console.say_all(self.preferences.fault.clone())?;
        loop {
            if let Some(table) = table
                && table.run_in_lines(self.console, &mut self.preferences)? == Exit::Quit
            {
                return Ok(());
            }
            table = self.choose()?;
            if table.is_none() {
                return Ok(());
            }
        }
    }

    /// `None` is to quit.
    fn choose(&mut self) -> io::Result<Option<Ready>> {
        self.catalog = self.catalog.refreshed(&self.services.store);
        self.greet()?;
        while let Some(line) = self.console.read_line()? {
            let (verb, name) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
            let (purpose, name) = match (verb.to_lowercase().as_str(), name.trim()) {
                ("quit" | "q" | "exit", "") => break,
                ("continue", "") => match self.catalog.latest_unfinished() {
                    Some(entry) => (Purpose::Play, entry.name.clone()),
                    None => {
                        self.console.say("No table is unfinished.")?;
                        continue;
                    }
                },
                ("play", name) if !name.is_empty() => (Purpose::Play, name.to_owned()),
                ("host", name) if !name.is_empty() => (Purpose::Host, name.to_owned()),
                ("watch", name) if !name.is_empty() => (Purpose::Watch, name.to_owned()),
                ("replay", name) if !name.is_empty() => (Purpose::Replay, name.to_owned()),
                (verb @ ("learn" | "daily" | "today" | "practice" | "practise"), game) => {
                    match self.open_exercise(verb, game) {
                        Ok(open) => return Ok(Some(open(self.services))),
                        Err(cause) => self.console.say(as_sentence(cause))?,
                    }
                    continue;
                }
                (name, "") if let Some(ready) = workbench_named(name) => return Ok(Some(ready)),
                ("level" | "levels", words) => {
                    self.console.say_all(answer(words, &mut self.preferences))?;
                    continue;
                }
                ("odds", choice @ ("on" | "off")) => {
                    self.preferences.change(|settings| settings.pot_odds = choice == "on");
                    self.console.say(format!("Pot odds at hold'em are {choice}."))?;
                    continue;
                }
                ("auto", choice @ ("on" | "off")) => {
                    self.preferences.change(|settings| settings.play_only_card = choice == "on");
                    self.console.say(format!("Playing an only card by itself is {choice}."))?;
                    continue;
                }
                (verb, name) if let Some(report) = self.report(verb, name) => {
                    self.console.say_all(report)?;
                    continue;
                }
                _ => (Purpose::Play, line.clone()),
            };
            match self.open(&name, purpose) {
                Ok(table) => return Ok(Some(table)),
                Err(cause) => self
                    .console
                    .say(format!("{cause:#}; type play and a game, or games, setups, tables, help or quit."))?,
            }
        }
        Ok(None)
    }

    fn greet(&mut self) -> io::Result<()> {
        let games = list(games::all().iter().map(|game| game.info().title), "and");
        self.console.say(format!("This is the lobby of cardtable. The games are {games}."))?;
        self.console.say_all(self.catalog.stats.complaint())?;
        if let Some(entry) = self.catalog.latest_unfinished() {
            self.console.say(format!("Type continue for {}", describe(entry)))?;
        }
        self.console.say("Type play, learn or watch and a game, or help.")
    }

    fn report(&self, verb: &str, name: &str) -> Option<Vec<String>> {
        Some(match (verb, name) {
            ("help" | "?" | "" | "play" | "watch" | "replay" | "host", "") => {
                let workbenches = games::all().into_iter().filter_map(|game| game.workbenches().first());
                workbenches.map(|it| format!("{}: {}", it.name, it.about)).chain(HELP.map(str::to_owned)).collect()
            }
            ("games", "") => games::all().into_iter().map(|game| self.describe_game(game)).collect(),
            ("setups", "") => self.catalog.setups.iter().map(|entry| describe(entry)).collect(),
            ("tables" | "saves", "") => list_tables(&self.catalog.tables),
            ("record" | "stats", asked) => words::answer(&Stats::of(&self.services.store), asked),
            ("calendar", name) => {
                games::named(name).map_or_else(|it| vec![as_sentence(it)], |game| self.calendar(game))
            }
            ("rules", name) => match games::named(name) {
                Ok(game) => lines::rules(game, &*Draft::load(game, &self.preferences.settings).rules)
                    .iter()
                    .map(Text::spoken)
                    .collect(),
                Err(unknown) => vec![as_sentence(unknown)],
            },
            _ => return None,
        })
    }

    fn calendar(&self, game: GameId) -> Vec<String> {
        let dailies = self.catalog.dailies(game);
        let told = |(day, result): (&Date, &Option<i64>)| match result {
            Some(score) => format!("{day}: you scored {}.", engine::text::signed(*score)),
            None => format!("{day}: begun."),
        };
        let heading = format!("You have opened {} of {}.", count(dailies.len(), "daily deal"), game.info().title);
        [heading].into_iter().chain(dailies.iter().rev().take(MOST_LISTED).map(told)).collect()
    }

    fn describe_game(&self, game: GameId) -> String {
        let aliases: String = game.info().aliases.iter().map(|alias| format!(", or {alias}")).collect();
        let about = format!("{}{aliases}: {}", game.info().title, game.info().blurb);
        match Some(self.catalog.stats.own().at(Some(game)).total).filter(|tally| tally.played > 0) {
            Some(tally) => format!(
                "{about} You have played {}, won {}, and won {} more with help.",
                count(tally.played as usize, "deal"),
                tally.won,
                tally.won_with_help
            ),
            None => about,
        }
    }

    fn open_exercise(&self, verb: &str, game: &str) -> Result<Opener> {
        let dated = game.rsplit_once(' ').and_then(|(game, day)| Some((game, day.parse().ok()?)));
        let (game, day) = dated.unwrap_or((game, words::today()));
        let game = games::named(game)?;
        match verb {
            "learn" => open_lesson(game),
            "daily" | "today" => open_daily(game, day),
            _ => open_practice(game, None, &self.services.store),
        }
    }

    fn open(&self, name: &str, purpose: Purpose) -> Result<Ready> {
        let settings = &self.preferences.settings;
        let mut entries = self.catalog.tables.iter().chain(&self.catalog.setups);
        match (games::named(name), entries.find(|entry| entry.name.eq_ignore_ascii_case(name))) {
            (Ok(game), entry) if purpose != Purpose::Replay && (entry.is_none() || game.info().is_titled(name)) => {
                self.new_table(game, purpose)
            }
            (_, Some(entry)) => entry.open(purpose, settings, self.services),
            (Ok(_), None) => anyhow::bail!("Only a setup, a saved table or a file can be replayed"),
            _ if name.contains(['.', '/', '\\']) => Ok(open_typed_path(name, purpose, settings, self.services)?.0),
            _ => anyhow::bail!("There is no game, setup or table called {}", engine::text::quoted(name)),
        }
    }

    /// With the seats and rules that the form last had.
    fn new_table(&self, game: GameId, purpose: Purpose) -> Result<Ready> {
        let opened = Draft::load(game, &self.preferences.settings).open()?;
        open_match(opened, None, purpose, &self.preferences.settings, self.services)
    }
}

fn describe(entry: &Entry) -> String {
    match &entry.summary {
        Ok(summary) if summary.about.is_empty() => {
            format!("{}: {}, {}.", entry.name, summary.game.info().title, summary.progress)
        }
        Ok(summary) => format!("{}: {}", entry.name, summary.about),
        Err(cause) => format!("{} is damaged, and is left as it is: {cause}.", entry.name),
    }
}

fn list_tables(tables: &[Arc<Entry>]) -> Vec<String> {
    let mut lines: Vec<String> = tables.iter().take(MOST_LISTED).map(|entry| describe(entry)).collect();
    match tables.len() {
        0 => lines.push("No table is saved yet.".into()),
        all if all > MOST_LISTED => lines.push(format!("And {}.", count(all - MOST_LISTED, "older table"))),
        _ => {}
    }
    lines
}

/// `words` are nothing, a game, or a game and a level.
pub fn answer(words: &str, preferences: &mut Preferences) -> Vec<String> {
    let describe = |game| Draft::load(game, &preferences.settings).opponents_in_words();
    if words.is_empty() {
        return games::all().into_iter().map(describe).collect();
    }
    if let Ok(game) = games::named(words) {
        return vec![describe(game)];
    }
    let (game, level) = words.rsplit_once(char::is_whitespace).unwrap_or((words, ""));
    vec![match games::named(game.trim()) {
        Ok(game) => set(game, level, preferences),
        Err(unknown) => format!("{}. Type level, a game and a level.", capitalised(&unknown.to_string())),
    }]
}

fn set(game: GameId, level: &str, preferences: &mut Preferences) -> String {
    let mut draft = Draft::load(game, &preferences.settings);
    if draft.opponents().is_some() {
        if let Err(unknown) = draft.set_level(level) {
            return as_sentence(unknown);
        }
        preferences.change(|settings| draft.remember_in(settings));
    }
    draft.opponents_in_words()
}

fn workbench_named(name: &str) -> Option<Ready> {
    games::all().into_iter().find_map(|game| {
        Some(Ready::Workbench(game, game.workbenches().first().filter(|it| it.name == name)?.fresh?()))
    })
}
