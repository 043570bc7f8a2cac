//! What a history says of a hand, besides its play.

use jiff::civil::{Date, DateTime};

use super::actions::PhhAction;
use super::fields::Fields;
use super::write::toml_string;
use crate::sites::symbol_of;
use engine::text::sign;
use engine::{PerSeat, Seat, SeatSet, Unit};

const HERO_FIELD: &str = "_hero";
const TOURNAMENT_FIELD: &str = "_tournament";
const CASH_OUTS_FIELD: &str = "_cash_outs";

#[derive(Clone, Debug, Default)]
pub struct Source {
    /// The site whose own text it was read from.
    pub site: Option<&'static str>,
    pub money: Money,
    pub time: Option<DateTime>,
    /// The seat whose history it is.
    pub hero: Option<Seat>,
    /// In chips, what the house paid or charged each seat for cashing out, beyond the pots.
    pub cash_outs: Option<PerSeat<f64>>,
}

/// What a hand was played for. Two kinds are never added up.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Money {
    /// By the currency's code.
    Cash(String),
    Tournament,
    /// Play money, or money that is not named.
    #[default]
    Chips,
}

impl Money {
    pub fn name(&self) -> &str {
        match self {
            Self::Cash(code) => code,
            Self::Tournament => "tournament chips",
            Self::Chips => "chips",
        }
    }

    /// `$0.25`, `12.50 CAD` or `1,500 chips`.
    pub fn text(&self, amount: f64) -> String {
        let size = Unit::CENT.grouped((100.0 * amount.abs()).round() as u64);
        symbol_of(self.name()).map_or_else(|| format!("{size} {}", self.name()), |symbol| format!("{symbol}{size}"))
    }

    pub fn signed(&self, amount: f64) -> String {
        format!("{}{}", sign((100.0 * amount).round() as i64), self.text(amount))
    }
}

impl Source {
    /// Each of these fields is optional, and one that cannot be read says nothing.
    pub(super) fn read(fields: &Fields<'_>, names: &[String], actions: &[Option<PhhAction>], unit: Unit) -> Self {
        let dealt_face_up = actions.iter().flatten().filter_map(|action| match action {
            PhhAction::Hole(seat, cards) if cards.iter().any(Option::is_some) => Some(*seat),
            _ => None,
        });
        let dealt_face_up: SeatSet = dealt_face_up.collect();
        let named = fields.label(HERO_FIELD).and_then(|hero| names.iter().position(|name| name.trim() == hero));
        let money = match fields.label("currency") {
            _ if fields.has(TOURNAMENT_FIELD) => Money::Tournament,
            Some(code) => Money::Cash(code.to_uppercase()),
            None => Money::Chips,
        };
        Self {
            site: None,
            money,
            time: date(fields).map(DateTime::from),
            hero: named.map(Seat::new).or(dealt_face_up.first().filter(|_| !dealt_face_up.has_several())),
            cash_outs: cash_outs(fields, names.len(), unit),
        }
    }

    /// For an export. The names are in the order of PHH's players.
    pub(super) fn fields(&self, names: &[String], unit: Unit) -> Vec<(&'static str, String)> {
        let mut fields = Vec::from_iter(self.site.map(|site| ("venue", toml_string(site))));
        match &self.money {
            Money::Cash(code) => fields.push(("currency", toml_string(code))),
            Money::Tournament => fields.push((TOURNAMENT_FIELD, "true".into())),
            Money::Chips => {}
        }
        if let Some(time) = self.time {
            let parts = [("year", time.year()), ("month", time.month().into()), ("day", time.day().into())];
            fields.extend(parts.map(|(name, number)| (name, number.to_string())));
        }
        fields.extend(self.hero.map(|hero| (HERO_FIELD, toml_string(&names[hero.index()]))));
        if let Some(cash_outs) = self.cash_outs {
            let written = |&chips: &f64| {
                format!("{}{}", if chips < 0.0 { "-" } else { "" }, unit.plain(chips.abs().round() as u64))
            };
            fields
                .push((CASH_OUTS_FIELD, format!("[{}]", cash_outs.iter().map(written).collect::<Vec<_>>().join(", "))));
        }
        fields
    }
}

fn date(fields: &Fields<'_>) -> Option<Date> {
    let year = fields.label("year")?.parse().ok()?;
    Date::new(year, fields.label("month")?.parse().ok()?, fields.label("day")?.parse().ok()?).ok()
}

fn cash_outs(fields: &Fields<'_>, seats: usize, unit: Unit) -> Option<PerSeat<f64>> {
    let amounts = fields.has(CASH_OUTS_FIELD).then(|| fields.amounts(CASH_OUTS_FIELD).ok())??;
    let chips =
        amounts.into_iter().flatten().map(|it| it.fractional_chips(unit) * if it.is_negative { -1.0 } else { 1.0 });
    PerSeat::from_slice(&chips.collect::<Vec<_>>()).filter(|chips| chips.len() == seats)
}
