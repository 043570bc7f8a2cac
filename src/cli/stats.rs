//! `stats`: a person's record, and the standings.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

use anyhow::{Result, bail};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde_json::{Map, Value, json};
use unicode_width::UnicodeWidthStr;

use crate::catalog::finish_grading;
use crate::games::GameId;
use crate::stats::{Figures, Person, Stats, words};
use crate::{SETUPS, games};
use engine::expert::Grade;
use engine::text::{grouped, in_column, printable, signed};
use shell::{Files, Out, complain, is_a_word, say, say_json};
use table::store::{Grades, Home, Placing, Settings, Standings, Store, Tally};

#[derive(clap::Args)]
pub struct Args {
    /// A game, for your own record at it; or hand histories, hold'em saves, logs or folders, for each player's figures
    #[arg(value_name = "GAME|FILE")]
    targets: Vec<PathBuf>,
    /// Whose record, if not your own
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Out) -> Result<()> {
    let game = match &args.targets[..] {
        [] => None,
        [only] => match games::named_unless_a_file(only) {
            Ok(Some(game)) => Some(game),
            Err(unknown)
                if is_a_word(only)
                    && !SETUPS.find(only).exists()
                    && SETUPS.text_of(&only.to_string_lossy()).is_none() =>
            {
                bail!("{unknown}. No file has that name either")
            }
            Ok(None) | Err(_) => {
                return games::histories()?.print_figures(
                    Files::named(&args.targets, &SETUPS),
                    args.player.as_deref(),
                    args.json,
                    out,
                );
            }
        },
        files => {
            return games::histories()?.print_figures(
                Files::named(files, &SETUPS),
                args.player.as_deref(),
                args.json,
                out,
            );
        }
    };
    print_record(game, args.player.as_deref(), args.json, out)
}

fn print_record(game: Option<GameId>, player: Option<&str>, is_json: bool, out: &mut Out) -> Result<()> {
    let store = Store::open(Home::find(), || {});
    finish_grading(&store);
    if let Some(warning) = store.warning() {
        complain(&warning);
    }
    let home = store.home;
    let settings = Settings::load(&home).unwrap_or_else(|cause| {
        complain(&format!("your name is not known: {cause}"));
        Settings::default()
    });
    let stats = Stats::read(&home, &settings, &TimeZone::system());
    for fault in &stats.faults {
        complain(&format!("{fault}; the rest of the record counts"));
    }
    let person = player.map_or(Ok(stats.own()), |name| stats.person(name))?;
    let today = words::today();
    if is_json {
        for game in game.map_or_else(games::all, |game| vec![game]) {
            say_json(out, &as_json(&stats, person, game, today))?;
        }
        return Ok(());
    }
    print_person(person, game, today, out)?;
    let standings = stats.standings(game);
    let rows = standings.iter().map(|(place, person)| row(&format!("{place}. {}", person.name), person.at(game)));
    print_table("Standings", rows.collect(), out)?;
    for each in game.map_or_else(games::all, |game| vec![game]) {
        for (title, table) in stats.among_friends(each).into_iter().flat_map(Standings::tables) {
            let title = format!("{} with friends. {title}", each.info().title);
            let headings = [&title, "Matches", "Won", "Deals", "Won", "Points"].map(str::to_owned).into();
            print_rows([headings].into_iter().chain(table.iter().map(placing_row)).collect(), out)?;
        }
    }
    Ok(())
}

fn placing_row(row: &Placing) -> Vec<String> {
    let counts = [row.matches, row.matches_won, row.deals, row.deals_won].map(|count| grouped(count as u64));
    [vec![format!("{}. {}", row.place, printable(&row.player))], counts.into(), vec![signed(row.points)]].concat()
}

fn print_person(person: &Person, game: Option<GameId>, today: Date, out: &mut Out) -> io::Result<()> {
    let figures = person.at(game);
    if figures.total.played == 0 {
        return say(out, format!("{} is empty. {}", words::title(person, game), words::NOTHING_YET));
    }
    say(out, words::title(person, game))?;
    let games = game.map_or_else(games::all, |game| vec![game]);
    print_table("Game", games.into_iter().map(|each| row(each.info().title, person.at(Some(each)))).collect(), out)?;
    let rows = figures.by_opposition.iter().map(|(opposition, &tally)| tally_row(opposition.name(), tally));
    print_table("Opponents", rows.collect(), out)?;
    say(out, "")?;
    say(out, words::streaks(figures, today))?;
    figures.bests.map_or(Ok(()), |bests| say(out, words::bests(bests)))?;
    words::best_moves(figures).map_or(Ok(()), |sentence| say(out, sentence))
}

fn tally_row(label: &str, tally: Tally) -> Vec<String> {
    let share = if tally.played == 0 { "-".into() } else { words::percent(tally.share_won()) };
    vec![printable(label), grouped(tally.played), grouped(tally.won), share, grouped(tally.won_with_help)]
}

fn row(label: &str, figures: &Figures) -> Vec<String> {
    let best_moves = figures.grades.share(Grade::Best).map_or("-".into(), words::percent);
    [tally_row(label, figures.total), vec![figures.wins.best.to_string(), best_moves]].concat()
}

/// With as many of the columns as its rows have. A table with no rows is left out.
fn print_table(title: &str, mut rows: Vec<Vec<String>>, out: &mut Out) -> io::Result<()> {
    let Some(columns) = rows.first().map(Vec::len) else { return Ok(()) };
    let headings = [title, "Played", "Won", "Share", "With help", "Best streak", "Best moves"];
    rows.insert(0, headings[..columns].iter().map(|&heading| heading.to_owned()).collect());
    print_rows(rows, out)
}

/// The first has the headings.
fn print_rows(rows: Vec<Vec<String>>, out: &mut Out) -> io::Result<()> {
    let widths: Vec<usize> =
        (0..rows[0].len()).map(|at| rows.iter().map(|row| row[at].width()).fold(0, usize::max)).collect();
    say(out, "")?;
    for row in rows {
        let figures: String =
            row.iter().zip(&widths).skip(1).map(|(cell, width)| format!("  {cell:>width$}")).collect();
        say(out, in_column(&row[0], widths[0]) + &figures)?;
    }
    Ok(())
}

fn as_json(stats: &Stats, person: &Person, game: GameId, today: Date) -> Value {
    let figures = person.at(Some(game));
    let levels = figures.by_opposition.iter().map(|(opposition, tally)| (opposition.name().to_owned(), json!(tally)));
    let grades = Grade::ALL.map(|grade| (grade.name().to_owned(), json!(figures.grades.of(grade))));
    let standings = stats.standings(Some(game)).into_iter().map(|(place, person)| {
        let Tally { played, won, won_with_help } = person.at(Some(game)).total;
        json!({ "place": place, "player": person.name, "played": played, "won": won, "won_with_help": won_with_help })
    });
    let moves = figures.grades.moves();
    json!({
        "game": game.info().key,
        "played": figures.total.played,
        "won": figures.total.won,
        "won_with_help": figures.total.won_with_help,
        "player": person.name,
        "by_level": levels.collect::<Map<_, _>>(),
        "streak": figures.wins,
        "days_in_a_row": figures.days_in_a_row(today),
        "grades": Map::from_iter(grades),
        "best_share": (moves > 0).then(|| figures.grades.of(Grade::Best) as f64 / moves as f64),
        "days": days(figures),
        "standings": standings.collect::<Vec<_>>(),
        "with_friends": stats.among_friends(game),
        "bests": figures.bests,
    })
}

fn days(figures: &Figures) -> Vec<Value> {
    let mut days: BTreeMap<Date, (Tally, Grades)> =
        figures.by_day.iter().map(|(&day, &tally)| (day, (tally, Grades::default()))).collect();
    for &(day, grades) in &figures.graded {
        days.entry(day).or_default().1 += grades;
    }
    let day = |(date, (tally, grades)): (Date, (Tally, Grades))| json!({ "date": date, "played": tally.played, "won": tally.won, "moves": grades.moves(), "best": grades.of(Grade::Best) });
    days.into_iter().map(day).collect()
}
