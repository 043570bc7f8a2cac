//! The players' figures as a table, and as JSON.

use std::io;

use unicode_width::UnicodeWidthStr;

use super::players::Players;
use crate::totals::{NO_FIGURE, Totals, percent, tenths};
use engine::text::{count, grouped, in_column, printable};
use shell::{Out, say, say_json};

const HEADINGS: [&str; 9] = ["Hands", "VPIP", "PFR", "3-bet", "AF", "WTSD", "W$SD", "bb/100", "Net"];
const LEGEND: [&str; 3] = [
    "VPIP: put chips in by choice before the flop. PFR: raised there.",
    "3-bet: raised a first raise. AF: bets and raises for each call, after the flop.",
    "WTSD: went to showdown, of flops seen. W$SD: won there. –: never had the chance.",
];
/// A longer name pushes only its own row out of line.
const WIDEST_NAME: usize = 24;

pub fn print(players: &Players, out: &mut Out) -> io::Result<()> {
    if players.hands > 0 {
        print_rows(players, out)?;
        say(out, "")?;
        for line in LEGEND {
            say(out, line)?;
        }
    }
    if players.has_unnamed() {
        say(out, "p1, p2 and so on are places from the button's left, in hands that name nobody.")?;
    }
    let mut totals = vec![count(players.hands, "hand")];
    let others = [
        (players.repeated, "repeated and left out"),
        (players.unfinished, "unfinished and left out"),
        (players.skipped, "skipped"),
    ];
    for (hands, why) in others {
        totals.extend((hands > 0).then(|| format!("{} {why}", grouped(hands as u64))));
    }
    say(out, totals.join(", "))
}

fn print_rows(players: &Players, out: &mut Out) -> io::Result<()> {
    let mut rows = vec![("Player", HEADINGS.map(str::to_owned))];
    rows.extend(players.in_order().into_iter().map(|(name, totals)| (name, cells(totals))));
    let name_width = rows.iter().map(|(name, _)| printable(name).width()).max().unwrap_or(0).min(WIDEST_NAME);
    let widths: [usize; 9] =
        std::array::from_fn(|column| rows.iter().map(|(_, row)| row[column].width()).max().unwrap_or(0));
    for (name, row) in &rows {
        let cells: Vec<String> = row.iter().zip(widths).map(|(cell, width)| format!("{cell:>width$}")).collect();
        say(out, format!("{}  {}", in_column(name, name_width), cells.join("  ")))?;
    }
    Ok(())
}

fn cells(totals: &Totals) -> [String; 9] {
    let figures = totals.all();
    let aggression = match figures.aggression_factor() {
        Some(factor) => format!("{factor:.1}"),
        None if figures.wagers > 0 => "inf".into(),
        None => NO_FIGURE.into(),
    };
    [
        grouped(figures.hands),
        percent(figures.vpip),
        percent(figures.pfr),
        percent(figures.three_bet),
        aggression,
        percent(figures.went_to_showdown),
        percent(figures.won_at_showdown),
        figures.bb_per_100().map_or(NO_FIGURE.into(), tenths),
        totals.nets.text(),
    ]
}

pub fn print_json(players: &Players, out: &mut Out) -> io::Result<()> {
    for (name, totals) in players.in_order() {
        let mut line = engine::object! { "name": name };
        line.extend(totals.to_json());
        say_json(out, &line.into())?;
    }
    Ok(())
}
