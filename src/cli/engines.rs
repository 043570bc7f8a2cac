//! The options that name outside engines.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use crate::games::GameId;
use engine::file::TableFile;
use engine::outside::{Engines, ErrorLog};
use engine::record::EngineNotes;
use engine::text::quoted;
use engine::{Failure, Player, Seating};
use shell::assignment;
use table::store::{Home, Name};

#[derive(clap::Args)]
pub struct EngineOptions {
    /// Lets a program of your own take the seats of this name. May be repeated
    #[arg(long = "engine", value_name = "NAME=COMMAND", value_parser = assignment)]
    engines: Vec<(String, String)>,
    /// How long an engine has for a move. It has 10 seconds more to start
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    timeout: Duration,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .filter(|seconds| (0.001..=86_400.0).contains(seconds))
        .map(Duration::from_secs_f64)
        .ok_or("write a number from 0.001 to 86400")
}

/// Splits a command as a shell does. Where paths are written with backslashes, a backslash escapes nothing.
fn command_words(command: &str, path_separator: char) -> Result<Vec<String>, shell_words::ParseError> {
    if path_separator != '\\' {
        return shell_words::split(command);
    }
    // No argument can hold a NUL, so it stands in for the backslash.
    let words = shell_words::split(&command.replace('\\', "\0"))?;
    Ok(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

/// Engines that are stopped, and waited for, when this is dropped.
pub struct RunningEngines(pub Engines);

impl Drop for RunningEngines {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl EngineOptions {
    pub fn only_name(&self) -> Option<&str> {
        if let [(name, _)] = &self.engines[..] { Some(name) } else { None }
    }
    /// Marks the file's seats that the engines take. No engine starts until it is asked for a move.
    pub fn admit(&self, game: GameId, file: &mut TableFile) -> Result<RunningEngines> {
        let mut engines = Engines::default();
        for (name, command) in &self.engines {
            let place = || format!("--engine {}", quoted(name));
            let file_name = name.parse::<Name>().with_context(place)?.to_string();
            let words = command_words(command, std::path::MAIN_SEPARATOR).with_context(place)?;
            // A save of an earlier release may have an engine with a bot's name.
            let has_seat = file.seats.iter().flatten().any(|seat| seat.engine && seat.player.as_ref() == Some(name));
            ensure!(
                has_seat || Player::read(game, name).is_err(),
                "{}: that is the name of a built-in player",
                place()
            );
            ensure!(!words.is_empty(), "{}: the command is empty", place());
            // Without a log, the end of its standard error is still quoted if it fails.
            let log = ErrorLog::claim(&Home::find().0.join("engines"), &file_name).ok();
            ensure!(engines.add(name, words, self.timeout, log), "{}: the name is given twice", place());
        }
        for seat in file.seats.iter_mut().flatten() {
            seat.engine |= seat.player.as_deref().is_some_and(|player| engines.named(player).is_some());
        }
        Ok(RunningEngines(engines))
    }
}

impl RunningEngines {
    /// An engine of that name, or else one of the game's bots. `flag` is the option that named it.
    pub fn bot(&self, game: GameId, name: &str, flag: &str) -> Result<Player> {
        if self.0.named(name).is_some() {
            return Ok(Player::Engine(name.to_owned()));
        }
        let player = Player::read(game, name)?;
        ensure!(!player.is_person(), "{flag} takes a bot, and a human is none");
        Ok(player)
    }

    /// A file never starts a program, so each engine in a seat must have been named again.
    pub fn cover(&self, seats: &[Seating]) -> Result<()> {
        match seats.iter().find(|seat| matches!(&seat.player, Player::Engine(name) if self.0.named(name).is_none())) {
            Some(seat) => {
                bail!("the seat of {} is played by an engine, and needs --engine {}=COMMAND", seat.name, seat.player)
            }
            None => Ok(()),
        }
    }

    /// What a log says of the engines in these seats, if there are any.
    pub fn notes(&self, seats: &[Seating], isolated: bool) -> Option<EngineNotes> {
        let command = |seat: &Seating| match &seat.player {
            Player::Engine(name) => Some((name.to_lowercase(), self.0.named(name)?.fingerprint())),
            _ => None,
        };
        let notes = EngineNotes { commands: seats.iter().filter_map(command).collect(), isolated };
        (!notes.commands.is_empty()).then_some(notes)
    }

    /// What an engine did wrong, and the last that it wrote to its standard error.
    pub fn describe(&self, name: &str, place: &str, failure: &Failure) -> String {
        let mut lines = vec![format!("engine {name}, in {place}, {failure}")];
        if let Failure::Engine(error) = failure {
            lines.extend(error.last_words.iter().map(|line| format!("  {name}: {line}")));
        }
        let log = self.0.named(name).and_then(|engine| engine.error_log.clone()).filter(|log| !log.is_empty());
        lines.extend(log.map(|log| format!("Its standard error is kept in {}", log.path.display())));
        lines.join("\n")
    }
}

#[cfg(test)]
mod tests {
    use super::command_words;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let words = command_words(r#"C:\bots\mine.exe "D:\My Bots\" '\\host\share'"#, '\\').unwrap();
        assert_eq!(words, [r"C:\bots\mine.exe", r"D:\My Bots\", r"\\host\share"]);
        assert_eq!(command_words(r"my\ bot -v", '/').unwrap(), ["my bot", "-v"]);
    }
}
