use std::fmt;

use serde::Serialize;

use super::totals::Totals;
use crate::text::{count, printable};

const BAR: usize = 25;

/// The result of a run. It prints as a table, and serialises as the JSON of `cardtable arena`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The game's name in commands and files.
    pub game: String,
    /// How many deals were played.
    pub deals: u64,
    /// The deals times the rotations of each.
    pub games: u64,
    /// Each bot, in the order in which they first sit. Seats with one name are pooled.
    pub bots: Vec<BotSummary>,
    /// The seed of the run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// How long it took.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<f64>,
    #[serde(skip)]
    lead: Option<Lead>,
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
}

/// The best bot against the next, compared deal by deal.
#[derive(Clone, Debug, PartialEq)]
struct Lead {
    bots: [usize; 2],
    margin: f64,
    ci95: Option<f64>,
}

impl Summary {
    /// `seats` says which of the names sits in each seat.
    pub(super) fn new(game: &str, names: &[String], seats: &[usize], rotations: usize, totals: &Totals) -> Self {
        let games_a_deal = |bot: usize| (seats.iter().filter(|&&seated| seated == bot).count() * rotations) as u64;
        let weight = |bot| 1.0 / games_a_deal(bot) as f64;
        let summarise = |(bot, name): (usize, &String)| {
            let (games, (mean_score, ci95)) =
                (totals.deals * games_a_deal(bot), totals.estimate(&[(bot, weight(bot))]));
            BotSummary {
                name: name.clone(),
                games,
                win_rate: totals.wins[bot] as f64 / games.max(1) as f64,
                mean_score,
                ci95,
                ms_per_move: None,
            }
        };
        let bots: Vec<_> = names.iter().enumerate().map(summarise).collect();
        let mut ranking: Vec<usize> = (0..bots.len()).collect();
        ranking.sort_by(|&one, &other| bots[other].mean_score.total_cmp(&bots[one].mean_score));
        let lead = ranking.first_chunk().map(|&[first, second]| {
            let (margin, ci95) = totals.estimate(&[(first, weight(first)), (second, -weight(second))]);
            Lead { bots: [first, second], margin, ci95 }
        });
        Self {
            game: game.to_owned(),
            deals: totals.deals,
            games: totals.deals * rotations as u64,
            bots,
            seed: None,
            seconds: None,
            lead,
        }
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
        writeln!(
            out,
            "\n\n{:<width$}{:>8}{:>12}{:>10}{timed}  score and its interval",
            "bot", "won", "score", "± 95%"
        )?;
        for (index, bot) in self.bots.iter().enumerate() {
            let interval = bot.ci95.map_or("?".into(), |half| format!("{half:.2}"));
            let time = bot.ms_per_move.map(|time| format!("{time:>10.4}")).unwrap_or_default();
            let row = format!(
                "{:<width$}{:>7.1}% {:>+11.2} {interval:>9}{time}  {}",
                name(index),
                100.0 * bot.win_rate,
                bot.mean_score,
                self.bar(bot)
            );
            writeln!(out, "{}", row.trim_end())?;
        }
        let Some(Lead { bots: [first, second], margin, ci95: Some(half) }) = self.lead else { return Ok(()) };
        if margin == 0.0 {
            return writeln!(out, "\n{} and {} are level.", name(first), name(second));
        }
        let verdict =
            if margin > half { "That is beyond chance" } else { "That could be chance; more deals would tell" };
        writeln!(out, "\n{} leads {} by {margin:.2} ± {half:.2} a game. {verdict}.", name(first), name(second))
    }
}
