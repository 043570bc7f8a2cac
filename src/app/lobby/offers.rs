//! What each game offers besides a match.

use std::path::PathBuf;

use anyhow::Result;

use crate::app::calendar::CalendarPage;
use crate::app::form::Form;
use crate::app::record::RecordPage;
use crate::catalog::{Draft, Opponents, Purpose, open_daily, open_lesson, open_practice};
use crate::games::{self, GameId};
use crate::stats::words::today;
use engine::Level;
use felt::{Context, Ink, Line, Nav};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Lesson,
    Daily,
    Calendar,
    Practice,
    Record,
    Workbench,
    Hands,
    Friends,
}

impl Offer {
    pub fn of(game: GameId) -> Vec<Self> {
        let friends = (cfg!(feature = "host") && *game.info().seats.end() > 1).then_some(Self::Friends);
        let coached = [Self::Daily, Self::Calendar, Self::Practice].into_iter().filter(|_| game.has_expert());
        let has_histories = games::histories().is_ok_and(|histories| games::whole(histories.game()) == game);
        game.lesson()
            .map(|_| Self::Lesson)
            .into_iter()
            .chain(coached)
            .chain([Self::Record])
            .chain(game.workbenches().first().map(|_| Self::Workbench))
            .chain(has_histories.then_some(Self::Hands))
            .chain(friends)
            .collect()
    }

    pub fn label(self, game: GameId) -> String {
        match self {
            Self::Lesson => "Learn".into(),
            Self::Calendar => "Calendar".into(),
            Self::Daily => "Today's deal".into(),
            Self::Practice => "Practice".into(),
            Self::Record => "Record".into(),
            Self::Workbench => {
                game.workbenches().first().map_or(String::new(), |it| engine::text::capitalised(it.name))
            }
            Self::Hands => "Hands".into(),
            Self::Friends => "Friends".into(),
        }
    }

    pub fn about(self, game: GameId) -> String {
        let title = game.info().title;
        match self {
            Self::Lesson => format!("A guided first deal of {title}, in about three minutes."),
            Self::Daily => format!("The same {title} cards for everybody today. Can you beat the expert's result?"),
            Self::Calendar => {
                format!("Each day's deal of {title}: those that you have played, and those that you missed.")
            }
            Self::Practice => format!("Your own past mistakes at {title}, until you get them right."),
            Self::Record => "Deals won by level, streaks, your share of best moves, and the standings.".into(),
            Self::Workbench => game.workbenches().first().map_or("", |it| it.about).into(),
            Self::Hands => {
                "Your own hands, from here or from a poker site: winnings, costly habits, and drills.".into()
            }
            Self::Friends => format!("Host {title}, and send each friend one line. They need only ssh."),
        }
    }

    /// It works while the cursor is on the game's tile.
    pub fn key(self) -> (char, &'static str) {
        match self {
            Self::Lesson => ('g', "guided deal"),
            Self::Daily => ('t', "today's deal"),
            Self::Calendar => ('c', "calendar"),
            Self::Practice => ('p', "practice"),
            Self::Record => ('r', "record"),
            Self::Workbench => ('v', "solver"),
            Self::Hands => ('y', "your hands"),
            Self::Friends => ('f', "play with friends"),
        }
    }

    pub fn take_up(self, game: GameId, context: &mut Context) -> Result<Nav> {
        let open = match self {
            Self::Lesson => open_lesson(game)?,
            Self::Daily => open_daily(game, today())?,
            Self::Practice => open_practice(game, None, &context.services.store)?,
            Self::Calendar => return Ok(Nav::Push(Box::new(CalendarPage::new(game, context)))),
            Self::Record => return Ok(Nav::Push(Box::new(RecordPage::new(game, context)))),
            Self::Workbench => {
                let page = game.workbenches().first().and_then(|it| game.workbench_page(&it.fresh?(), context));
                return Ok(page.map_or(Nav::Stay, Nav::Push));
            }
            Self::Hands => return own_hands(Vec::new(), context),
            Self::Friends => {
                return Ok(Nav::Push(Box::new(Form::new(game, context, Purpose::Host))));
            }
        };
        Ok(Nav::Push(open(&context.services).into_page(context)))
    }
}

/// With no paths they are those of one's own tables.
pub fn own_hands(paths: Vec<PathBuf>, context: &Context) -> Result<Nav> {
    let histories = games::histories()?;
    let page = games::whole(histories.game()).workbench_page(&histories.own_hands(paths), context);
    Ok(page.map_or(Nav::Stay, Nav::Push))
}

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
