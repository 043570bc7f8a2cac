//! The record in sentences, for the line mode, and the phrases that every showing of it shares.

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::{Figures, Person, Stats, Trend};
use crate::games;
use crate::games::GameId;
use engine::Seating;
use engine::expert::Grade;
use engine::text::{as_sentence, count, grouped};
use table::store::Tally;

pub const NOTHING_YET: &str = "Finish a deal, and the record starts.";

pub fn today() -> Date {
    ZonedDateTime::now().date()
}

pub fn percent(share: f32) -> String {
    format!("{:.0}%", 100.0 * share)
}

/// `12 of 40`, or with three more won with help, `12 of 40, and 3 helped`.
pub fn won_of(tally: Tally) -> String {
    let helped =
        if tally.won_with_help > 0 { format!(", and {} helped", grouped(tally.won_with_help)) } else { String::new() };
    format!("{} of {}{helped}", grouped(tally.won), grouped(tally.played))
}

/// `Your record at Sevens`, `Ayu's record`.
pub fn title(person: &Person, game: Option<GameId>) -> String {
    let whose = if person.name == Seating::YOU { "Your".to_owned() } else { format!("{}'s", person.name) };
    format!("{whose} record{}", game.map(|game| format!(" at {}", game.info().title)).unwrap_or_default())
}

pub fn best_moves(figures: &Figures) -> Option<String> {
    let share = percent(figures.grades.share(Grade::Best)?);
    let trend = Trend::of(figures)
        .map(|trend| format!(": {} at first, and {} lately", percent(trend.at_first()), percent(trend.lately())));
    let moves = count(figures.grades.moves() as usize, "unaided move");
    Some(format!("Best moves were {share} of {moves}{}.", trend.unwrap_or_default()))
}

pub fn streaks(figures: &Figures, today: Date) -> String {
    let (wins, days) = (figures.wins, figures.days_in_a_row(today));
    format!(
        "Wins in a row: {}, at best {}. Days in a row: {}, at best {}.",
        wins.current, wins.best, days.current, days.best
    )
}

fn spoken(tally: Tally) -> String {
    let helped =
        if tally.won_with_help > 0 { format!(", and {} more with help", tally.won_with_help) } else { String::new() };
    format!("won {} of {}{helped}", tally.won, count(tally.played as usize, "deal"))
}

pub fn bests(bests: table::store::Bests) -> String {
    format!("On your own: {}", bests.in_words().to_lowercase())
}

pub fn sentences(stats: &Stats, person: &Person, game: Option<GameId>, today: Date) -> Vec<String> {
    let figures = person.at(game);
    let mut lines = Vec::new();
    if figures.total.played == 0 {
        lines.push(format!("{} is empty. {NOTHING_YET}", title(person, game)));
    } else {
        lines.push(format!("{}: {}.", title(person, game), spoken(figures.total)));
        for each in games::all().into_iter().filter(|&each| game.is_none() && person.at(Some(each)).total.played > 0) {
            lines.push(format!("{}: {}.", each.info().title, spoken(person.at(Some(each)).total)));
        }
        lines.extend(figures.by_opposition.iter().map(|(row, &tally)| format!("{}: {}.", row.phrase(), spoken(tally))));
        lines.push(streaks(figures, today));
        lines.extend(figures.bests.map(bests));
        lines.extend(best_moves(figures));
    }
    for (place, person) in stats.standings(game) {
        lines.push(format!("In place {place}, {} {}.", person.name, spoken(person.at(game).total)));
    }
    for each in game.map_or_else(games::all, |game| vec![game]) {
        if let Some(standings) = stats.among_friends(each) {
            lines.push(format!("{} with friends.", each.info().title));
            lines.extend(standings.in_words());
        }
    }
    lines
}

/// The answer to `record`, followed by a game, a name, both or neither.
pub fn answer(stats: &Stats, asked: &str) -> Vec<String> {
    let mut cuts = asked.match_indices(' ').map(|(at, _)| at).chain([asked.len()]);
    let with_game = cuts.find_map(|at| Some((Some(games::named(&asked[..at]).ok()?), asked[at..].trim())));
    let (game, name) = with_game.unwrap_or((None, asked));
    let person = if name.is_empty() { Ok(stats.own()) } else { stats.person(name) };
    match person {
        Ok(person) => sentences(stats, person, game, today()),
        Err(unknown) => vec![as_sentence(unknown)],
    }
}
