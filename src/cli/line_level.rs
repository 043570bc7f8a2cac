//! `level` in the lobby of the line mode: hearing who each game's opponents are, and choosing them.

use engine::text::as_sentence;
use engine::text::capitalised;
use table::Preferences;

use crate::catalog::Draft;
use crate::games;
use crate::games::GameId;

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
