//! `level` in the lobby of the line mode: hearing who each game's opponents are, and choosing them.

use crate::{
    catalog::Draft,
    engine::Game,
    games::{GameId, with_game},
    table::Preferences,
    text::{as_sentence, capitalised},
};

/// `words` are nothing, a game, or a game and a level.
pub fn answer(words: &str, preferences: &mut Preferences) -> Vec<String> {
    let describe = |game| with_game!(game, G => Draft::<G>::load(&preferences.settings).opponents_in_words());
    if words.is_empty() {
        return GameId::all().into_iter().map(describe).collect();
    }
    if let Ok(game) = GameId::named(words) {
        return vec![describe(game)];
    }
    let (game, level) = words.rsplit_once(char::is_whitespace).unwrap_or((words, ""));
    vec![match GameId::named(game.trim()) {
        Ok(game) => with_game!(game, G => set::<G>(level, preferences)),
        Err(unknown) => format!("{}. Type level, a game and a level.", capitalised(&unknown.to_string())),
    }]
}

fn set<G: Game>(level: &str, preferences: &mut Preferences) -> String {
    let mut draft = Draft::<G>::load(&preferences.settings);
    if draft.opponents().is_some() {
        if let Err(unknown) = draft.set_level(level) {
            return as_sentence(unknown);
        }
        preferences.change(|settings| draft.remember_in(settings));
    }
    draft.opponents_in_words()
}
