//! The options that set up a table, which `play`, `watch`, `new` and `arena` share.

use anyhow::Result;

use engine::AnyGame;
use engine::file::{SeatFile, TableFile};
use engine::rules::{RuleChanges, Value};

#[derive(clap::Args, Default)]
pub struct TableOptions {
    /// Who sits where, clockwise from seat 0, such as human,greedy,random. It sets the number of seats too
    #[arg(long, value_delimiter = ',', value_name = "PLAYERS")]
    pub seats: Option<Vec<String>>,
    /// The number that decides the cards and the bots' chance [default: fresh]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// A named set of house rules; `cardtable new GAME` lists them
    #[arg(long, value_name = "NAME")]
    pub preset: Option<String>,
    /// A house rule, such as rounds=2. May be repeated
    #[arg(long = "rule", value_name = "KEY=VALUE", value_parser = assignment)]
    pub rules: Vec<(String, String)>,
}

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to use [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=engine::arena::MOST_THREADS as i64))]
    threads: Option<u16>,
}

impl Threads {
    /// 0 stands for one on each core.
    pub fn count(&self) -> usize {
        self.threads.map_or(0, usize::from)
    }
}

pub fn assignment(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=')
        .map(|(name, value)| (name.trim().to_owned(), value.to_owned()))
        .ok_or("write a name, then = and its value")
}

impl TableOptions {
    pub fn is_empty(&self) -> bool {
        self.seats.is_none() && self.seed.is_none() && self.preset.is_none() && self.rules.is_empty()
    }

    /// The options overrule the file. A seat keeps its name.
    pub fn apply(&self, game: &dyn AnyGame, mut file: TableFile) -> Result<TableFile> {
        if let Some(players) = &self.seats {
            let mut names = file.seats.take().into_iter().flatten().map(|seat| seat.name);
            file.seats = Some(
                players
                    .iter()
                    .map(|player| SeatFile { name: names.next().unwrap_or_default(), ..SeatFile::of(player) })
                    .collect(),
            );
        }
        if self.preset.is_some() {
            file.preset.clone_from(&self.preset);
            file.rules = RuleChanges::default();
        }
        file.seed = self.seed.or(file.seed);
        for (name, value) in &self.rules {
            file.rules.add(game, name, Value::typed(value))?;
        }
        Ok(file)
    }
}
