use std::{fmt, io};

use serde::Serialize;

use super::Lineup;
use super::bets::Bets;
use super::totals::Totals;
use crate::csv::{Csv, cell, text_cell};
use crate::lists::SortFew;
use crate::rules::Bounds;
use crate::text::{count, grouped, printable};

const BAR: usize = 25;

/// The result of a run. It prints as a table, and serialises as the JSON of `cardtable arena`.
///
/// ```
/// # use cardtable::{Arena, games::sevens::Sevens};
/// let summary = Arena::<Sevens>::new(["bfs", "random", "random"]).seed(1).run(100)?;
/// assert_eq!((summary.games, summary.bots[0].name.as_str()), (300, "bfs"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The game's name in commands and files.
    pub game: String,
    /// How many deals were played.
    pub deals: u64,
    /// A deal is one game for each order of the seats in which it was played.
    pub games: u64,
    /// Each bot, in the order in which they first sit. Seats with one name are pooled.
    pub bots: Vec<BotSummary>,
    /// The seed of the run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// How long it took.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<f64>,
    lead: Option<Lead>,
    /// Orders of the seats that the run never plays.
    orders_left_out: u64,
    /// Whether each engine was kept from seeing a deal twice. It is not known of a run without engines.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) isolated: Option<bool>,
}

/// How one bot did.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BotSummary {
    /// Its name in the seats.
    pub name: String,
    /// Its games, counting each seat that it had in each.
    pub games: u64,
    /// The share of those that it won, from 0 to 1.
    pub win_rate: f64,
    /// Its mean score in them.
    pub mean_score: f64,
    /// Half the width of the 95% interval of the mean score, taken over deals. It needs two deals.
    pub ci95: Option<f64>,
    /// Its mean time for a move with a choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ms_per_move: Option<f64>,
    /// How many positions it expanded in a game, on average, if it searches.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub positions: Option<f64>,
}

/// The best bot against the next, compared deal by deal.
#[derive(Clone, Debug, PartialEq, Serialize)]
struct Lead {
    first: String,
    second: String,
    mean: f64,
    ci95: Option<f64>,
    clear: bool,
}

/// What turns a bot's total for a deal into its mean for a game.
fn weight(lineup: &Lineup, totals: &Totals, bot: usize) -> f64 {
    lineup.tables() as f64 / (lineup.seats_of(bot) as f64 * totals.games_a_deal())
}

pub(super) fn best_two(lineup: &Lineup, totals: &Totals) -> Option<[usize; 2]> {
    let score = |bot| totals.estimate(&[(bot, weight(lineup, totals, bot))]).mean;
    let mut ranking: Vec<usize> = (0..lineup.names.len()).collect();
    ranking.sort_few_by(|&one, &other| score(other).total_cmp(&score(one)));
    ranking.first_chunk().copied()
}

impl Lead {
    /// A run that stops when its lead is clear is judged by its bets.
    fn of(lineup: &Lineup, totals: &Totals, bounds: Bounds, bets: Option<&Bets>) -> Option<Self> {
        let bots @ [first, second] = best_two(lineup, totals)?;
        let gap = totals.estimate(&[(first, weight(lineup, totals, first)), (second, -weight(lineup, totals, second))]);
        let mean = gap.mean;
        let (ci95, clear) = if let Some(bets) = bets {
            (bets.least_lead(bots, mean).map(|least| mean - least), bets.prove(bots))
        } else {
            // Student's t takes the spread so far for the whole truth, so its verdict must also survive a rare bad deal.
            let margin = gap.margin(-bounds.widest_lead(lineup.seats_of(second), lineup.table_size()));
            let parts = |half: Option<f64>| half.is_some_and(|half| mean > half);
            let clear = parts(gap.ci95()) && parts(margin);
            (if parts(gap.ci95()) && !clear { margin } else { gap.ci95() }, clear)
        };
        let [first, second] = bots.map(|bot| lineup.names[bot].clone());
        Some(Self { first, second, mean, ci95, clear })
    }
}

impl Summary {
    pub(super) fn new(game: &str, lineup: &Lineup, totals: &Totals, bounds: Bounds, bets: Option<&Bets>) -> Self {
        let summarise = |(bot, name): (usize, &String)| {
            let games = totals.games / lineup.tables() * lineup.seats_of(bot) as u64;
            let score = totals.estimate(&[(bot, weight(lineup, totals, bot))]);
            let (mean_score, ci95) = (score.mean, score.ci95());
            let win_rate = totals.wins[bot] as f64 / games.max(1) as f64;
            let positions = totals.searched[bot].mean();
            BotSummary { name: name.clone(), games, win_rate, mean_score, ci95, ms_per_move: None, positions }
        };
        Self {
            game: game.to_owned(),
            deals: totals.deals,
            games: totals.games,
            bots: lineup.names.iter().enumerate().map(summarise).collect(),
            seed: None,
            seconds: None,
            lead: Lead::of(lineup, totals, bounds, bets),
            isolated: None,
            orders_left_out: lineup.orders_left_out(),
        }
    }

    /// A row for each bot. The best one's has its lead over the next.
    #[doc(hidden)]
    pub fn write_csv(&self, out: impl io::Write) -> io::Result<()> {
        let mut csv = Csv::new(out);
        csv.row("name,games,win_rate,mean_score,ci95,positions,ms_per_move,lead,lead_ci95,game,deals,seed".split(','))?;
        for bot in &self.bots {
            let lead = self.lead.as_ref().filter(|lead| lead.first == bot.name);
            let [lead, lead_ci95] = [lead.map(|lead| lead.mean), lead.and_then(|lead| lead.ci95)];
            let figures =
                [Some(bot.win_rate), Some(bot.mean_score), bot.ci95, bot.positions, bot.ms_per_move, lead, lead_ci95];
            let run = [text_cell(&self.game), self.deals.to_string(), cell(self.seed)];
            csv.row([text_cell(&bot.name), bot.games.to_string()].into_iter().chain(figures.map(cell)).chain(run))?;
        }
        csv.finish()
    }

    /// The interval as a line, with the mean as a dot, on a scale that all the bots share.
    fn bar(&self, bot: &BotSummary) -> String {
        let ends =
            |bot: &BotSummary| [bot.mean_score - bot.ci95.unwrap_or(0.0), bot.mean_score + bot.ci95.unwrap_or(0.0)];
        let (least, most) = self
            .bots
            .iter()
            .flat_map(ends)
            .fold((0.0_f64, 0.0_f64), |(least, most), end| (least.min(end), most.max(end)));
        let column =
            |score: f64| ((score - least) / (most - least).max(f64::MIN_POSITIVE) * (BAR - 1) as f64).round() as usize;
        let ([low, high], mean, zero) = (ends(bot).map(column), column(bot.mean_score), column(0.0));
        let symbol = |at| match at {
            _ if at == mean => '●',
            _ if at == low => '├',
            _ if at == high => '┤',
            _ if (low..high).contains(&at) => '─',
            _ if at == zero => '┊',
            _ if (zero.min(mean)..zero.max(mean)).contains(&at) => '░',
            _ => ' ',
        };
        (0..BAR).map(symbol).collect()
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "{}: {}, {}",
            printable(&self.game),
            count(self.deals as usize, "deal"),
            count(self.games as usize, "game")
        )?;
        if let Some(seed) = self.seed {
            write!(out, ", seed {seed}")?;
        }
        if let Some(seconds) = self.seconds {
            write!(out, ", {seconds:.2} s")?;
        }
        let name = |bot: usize| printable(&self.bots[bot].name);
        let width = (0..self.bots.len()).map(|bot| name(bot).chars().count()).fold(3, usize::max);
        let timed = if self.seconds.is_some() { "   ms/move" } else { "" };
        let has_search = self.bots.iter().any(|bot| bot.positions.is_some());
        let searched = if has_search { "  positions" } else { "" };
        writeln!(
            out,
            "\n\n{:<width$}{:>8}{:>12}{:>10}{searched}{timed}  score and its interval",
            "bot", "won", "score", "± 95%"
        )?;
        for (index, bot) in self.bots.iter().enumerate() {
            let interval = bot.ci95.map_or("?".into(), |half| format!("{half:.2}"));
            let time = bot.ms_per_move.map(|time| format!("{time:>10.4}")).unwrap_or_default();
            let positions = cell(bot.positions.map(|mean| grouped(mean.round() as u64)));
            let positions = if has_search { format!("{positions:>11}") } else { positions };
            let row = format!(
                "{:<width$}{:>7.1}% {:>+11.2} {interval:>9}{positions}{time}  {}",
                name(index),
                100.0 * bot.win_rate,
                bot.mean_score,
                self.bar(bot)
            );
            writeln!(out, "{}", row.trim_end())?;
        }
        if let Some(Lead { first, second, mean, ci95: Some(half), clear }) = &self.lead {
            let (first, second) = (printable(first), printable(second));
            let verdict = if *clear { "That is beyond chance" } else { "That could be chance; more deals would tell" };
            match *mean == 0.0 {
                true => writeln!(out, "\n{first} and {second} are level.")?,
                false => writeln!(out, "\n{first} leads {second} by {mean:.2} ± {half:.2} a game. {verdict}.")?,
            }
        }
        if self.orders_left_out > 0 {
            let orders = count(self.orders_left_out as usize, "other order");
            writeln!(
                out,
                "Who sits after whom can matter, and this leaves out {orders} of the seats. --all-orders plays them."
            )?;
        }
        if self.isolated == Some(false) {
            writeln!(
                out,
                "The engines were not isolated: each saw a deal from several seats, and could remember its cards."
            )?;
        }
        Ok(())
    }
}
