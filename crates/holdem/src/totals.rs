//! One player's figures over many hands, by position and by kind of money, and how they are written.

use std::collections::BTreeMap;

use crate::figures::{Figures, Rate, big_blind};
use crate::phh::{Hand, Money};
use crate::position::Position;
use engine::text::{grouped, sign};
use engine::{Json, object};

pub const NO_FIGURE: &str = "–";

/// What a hand was played for.
#[derive(Clone, Debug, PartialEq)]
pub struct Stake {
    pub money: Money,
    /// In that money.
    pub big_blind: f64,
}

impl Stake {
    pub fn of(hand: &Hand) -> Self {
        let big_blind = big_blind(hand) as f64 / 10_f64.powi(hand.unit().decimals() as i32);
        Self { money: hand.source.money.clone(), big_blind }
    }

    /// By the big blind, as in `$0.10`. A tournament's levels are all one.
    pub fn name(&self) -> String {
        if self.money == Money::Tournament { "tournaments".into() } else { self.money.text(self.big_blind) }
    }
}

/// A result in each kind of money.
#[derive(Clone, Debug, Default)]
pub struct Nets(BTreeMap<Money, f64>);

impl Nets {
    pub fn add(&mut self, money: &Money, amount: f64) {
        match self.0.get_mut(money) {
            Some(net) => *net += amount,
            None => _ = self.0.insert(money.clone(), amount),
        }
    }

    pub fn has(&self, money: &Money) -> bool {
        self.0.contains_key(money)
    }

    pub fn text(&self) -> String {
        let nets: Vec<String> = self.0.iter().map(|(money, &net)| money.signed(net)).collect();
        if nets.is_empty() { NO_FIGURE.into() } else { nets.join(", ") }
    }

    /// Without the noise of adding floats.
    fn rounded(&self) -> impl Iterator<Item = (&str, f64)> {
        self.0.iter().map(|(money, net)| (money.name(), (net * 1e6).round() / 1e6 + 0.0))
    }

    /// `None` where there are several kinds of money.
    pub fn sole(&self) -> Option<f64> {
        self.rounded().next().filter(|_| self.0.len() == 1).map(|(_, net)| net)
    }

    pub fn by_name(&self) -> BTreeMap<&str, f64> {
        self.rounded().collect()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Totals {
    by_position: [Figures; Position::ALL.len()],
    pub nets: Nets,
}

/// A heading, and the figure under it.
pub type Column = (&'static str, fn(&Figures) -> String);

pub const MAIN_COLUMNS: [Column; 5] = [
    ("hands", |it| grouped(it.hands)),
    ("plays", |it| percent(it.vpip)),
    ("raises", |it| percent(it.pfr)),
    ("3-bet", |it| percent(it.three_bet)),
    ("bb/100", |it| it.bb_per_100().map_or(NO_FIGURE.into(), |rate| engine::text::signed(rate.round() as i64))),
];

pub const PRESSURE_COLUMNS: [Column; 4] = [
    ("c-bet", |it| percent(it.c_bet)),
    ("folds", |it| percent(it.fold_to_c_bet)),
    ("steal", |it| percent(it.steal)),
    ("folds", |it| percent(it.fold_to_steal)),
];

pub const PRESSURE_LEGEND: [&str; 3] =
    ["c-bet: bets the flop, as the raiser.", "steal: opens from CO, BTN or SB.", "folds: how often you fold to one."];

impl Totals {
    /// The figures are of one hand.
    pub fn add(&mut self, figures: Figures, position: Position, stake: &Stake) {
        self.by_position[position as usize] += figures;
        if figures.settled > 0 {
            self.nets.add(&stake.money, figures.big_blinds_won * stake.big_blind);
        }
    }

    pub fn merge(&mut self, more: Self) {
        for (figures, more) in self.by_position.iter_mut().zip(more.by_position) {
            *figures += more;
        }
        for (money, net) in more.nets.0 {
            self.nets.add(&money, net);
        }
    }

    pub fn all(&self) -> Figures {
        let mut all = Figures::default();
        for figures in self.by_position {
            all += figures;
        }
        all
    }

    fn positions(&self) -> impl Iterator<Item = (&'static str, Figures)> {
        Position::ALL.map(Position::name).into_iter().zip(self.by_position).filter(|(_, figures)| figures.hands > 0)
    }

    /// The headings, a row for each position, and one for all of them.
    pub fn table(&self, columns: &[Column]) -> Vec<String> {
        let mut rows = vec![("", Vec::from_iter(columns.iter().map(|(heading, _)| (*heading).to_owned())))];
        for (name, figures) in self.positions().chain([("All", self.all())]) {
            rows.push((name, columns.iter().map(|(_, figure)| figure(&figures)).collect()));
        }
        let width = |column: usize| rows.iter().map(|(_, cells)| cells[column].chars().count()).max().unwrap_or(0);
        let line = |(name, cells): &(&str, Vec<String>)| {
            let cells = cells.iter().enumerate().map(|(column, cell)| format!(" {cell:>0$}", width(column)));
            format!("{name:<3}") + &cells.collect::<String>()
        };
        rows.iter().map(line).collect()
    }

    pub fn to_json(&self) -> Json {
        let mut fields = figures_json(&self.all());
        let by_position: Json =
            self.positions().map(|(name, figures)| (name.into(), figures_json(&figures).into())).collect();
        fields.extend(
            object! { "net": self.nets.sole(), "net_by_money": self.nets.by_name(), "by_position": by_position },
        );
        fields
    }
}

fn figures_json(figures: &Figures) -> Json {
    object! {
        "hands": figures.hands,
        "vpip": figures.vpip.share(),
        "pfr": figures.pfr.share(),
        "three_bet": figures.three_bet.share(),
        "c_bet": figures.c_bet.share(),
        "fold_to_c_bet": figures.fold_to_c_bet.share(),
        "steal": figures.steal.share(),
        "fold_to_steal": figures.fold_to_steal.share(),
        "aggression_factor": figures.aggression_factor(),
        "went_to_showdown": figures.went_to_showdown.share(),
        "won_at_showdown": figures.won_at_showdown.share(),
        "bb_per_100": figures.bb_per_100(),
        "counts": object! {
            "vpip": figures.vpip,
            "pfr": figures.pfr,
            "three_bet": figures.three_bet,
            "c_bet": figures.c_bet,
            "fold_to_c_bet": figures.fold_to_c_bet,
            "steal": figures.steal,
            "fold_to_steal": figures.fold_to_steal,
            "bets_and_raises": figures.wagers,
            "calls": figures.calls,
            "went_to_showdown": figures.went_to_showdown,
            "won_at_showdown": figures.won_at_showdown,
            "big_blinds_won": figures.big_blinds_won,
            "hands_with_result": figures.settled,
        },
    }
}

pub fn percent(rate: Rate) -> String {
    rate.share().map_or(NO_FIGURE.into(), |share| format!("{:.0}%", 100.0 * share))
}

/// `+1,234.5`.
pub fn tenths(value: f64) -> String {
    let tenths = (10.0 * value).round() as i64;
    format!("{}{}.{}", sign(tenths), grouped(tenths.unsigned_abs() / 10), tenths.unsigned_abs() % 10)
}
