//! What a lobby shows of a table file.

use crate::games::GameId;
use engine::text::{count, grouped, list, signed};
use engine::{Match, Seat, Seating};
use table::guide::RuleInForce;
use table::{Daily, guide};

#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "tui"), expect(dead_code, reason = "the line mode has no preview"))]
pub struct Summary {
    pub game: GameId,
    pub title: String,
    pub about: String,
    pub progress: String,
    /// Who is ahead, once anybody is.
    pub lead: Option<String>,
    pub seats: Vec<SeatSummary>,
    pub rules: Vec<RuleInForce>,
    pub is_finished: bool,
    /// The day whose deal this is, with the result once that is done.
    pub daily: Option<(jiff::civil::Date, Option<i64>)>,
}

#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "tui"), expect(dead_code, reason = "the line mode has no preview"))]
pub struct SeatSummary {
    pub seating: Seating,
    /// Empty until a deal has been played.
    pub total: String,
}

impl Summary {
    pub(super) fn of(game: GameId, opened: &Match) -> Self {
        let standing = opened.now().latest_scoreboard();
        let is_finished = opened.champions().is_some();
        let totals: Vec<i64> = Seat::all(opened.seats.len()).map(|seat| standing.totals[seat]).collect();
        let seat = |(seating, &total): (&Seating, &i64)| SeatSummary {
            seating: seating.clone(),
            total: if standing.deals_played == 0 { String::new() } else { signed(total) },
        };
        let progress = if is_finished {
            format!("over after {}", count(standing.deals_played, "deal"))
        } else {
            format!("deal {}", opened.cursor().deal + 1)
        };
        let lead = match opened.champions() {
            Some(champions) if totals.len() > 1 => {
                Some(format!("{} won", list(champions.iter().map(|seat| &opened.seats[seat.index()].name), "and")))
            }
            _ => lead(&opened.seats, &totals),
        };
        Self {
            game,
            title: opened.title.clone(),
            about: opened.about.clone(),
            progress,
            lead,
            seats: opened.seats.iter().zip(&totals).map(seat).collect(),
            rules: guide::house_rules(game, opened.rules()),
            is_finished,
            daily: Daily::progress(opened),
        }
    }

    /// `Big Two, deal 2. Ayu leads by 17.`
    #[cfg(feature = "tui")]
    pub fn standing(&self) -> String {
        let lead = self.lead.as_ref().map(|lead| format!(" {lead}.")).unwrap_or_default();
        format!("{}, {}.{lead}", self.game.info().title, self.progress)
    }
}

fn lead(seats: &[Seating], totals: &[i64]) -> Option<String> {
    let best = *totals.iter().max()?;
    let next = *totals.iter().filter(|&&total| total < best).max()?;
    let leaders = seats.iter().zip(totals).filter(|&(_, &total)| total == best);
    let names: Vec<&str> = leaders.map(|(seat, _)| seat.name.as_str()).collect();
    let verb = if names.len() > 1 || names == [Seating::YOU] { "lead" } else { "leads" };
    Some(format!("{} {verb} by {}", list(names, "and"), grouped(best.abs_diff(next))))
}
