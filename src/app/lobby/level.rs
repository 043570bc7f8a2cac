//! Each game's level, which is that of the bots in its form.

use engine::Level;
use felt::Context;
use felt::Ink;
use felt::Line;

use crate::catalog::Draft;
use crate::catalog::Opponents;
use crate::games::GameId;

pub fn opponents(game: GameId, context: &Context) -> Option<Opponents> {
    Draft::load(game, &context.preferences.settings).opponents()
}

/// Goes on to the next level, and says how that plays.
pub fn raise_level(game: GameId, context: &mut Context) -> String {
    let mut draft = Draft::load(game, &context.preferences.settings);
    draft.step_level(1);
    context.preferences.change(|settings| draft.remember_in(settings));
    draft.opponents_in_words()
}

/// For the game's tile: `●●○○ casual`.
pub fn level_line(game: GameId, context: &Context) -> Line {
    match opponents(game, context) {
        None => Line::faint("no bots"),
        Some(Opponents::All(player)) if let Some(level) = Level::of(&player) => {
            let dots: String = Level::ALL.iter().map(|&step| if step <= level { '●' } else { '○' }).collect();
            Line::new(Ink::Info, format!("{dots} {}", level.name()))
        }
        Some(others) => Line::new(Ink::Info, format!("{others} bots")),
    }
}
