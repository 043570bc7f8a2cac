use engine::Game;
use engine::Notation;
use engine::Refusal;
use engine::refuse;
use engine::text::grouped;

use super::Holdem;
use super::Move;
use super::View;
use super::moves::chips;

impl Notation<Self> for Holdem {
    fn spell(_: &crate::rules::Rules, choice: Move) -> String {
        choice.to_string()
    }

    /// Also takes `all in`, and a call with its amount.
    fn read(view: &View<'_>, text: &str) -> Result<Move, Refusal> {
        let plain = text.to_lowercase().replace("all-in", "all in").replace("allin", "all in");
        match plain.split_whitespace().collect::<Vec<_>>()[..] {
            ["call", amount] => {
                if chips(amount)? != view.to_call() && view.to_call() > 0 {
                    refuse!("a call is {} here", grouped(view.to_call()));
                }
                Ok(Move::Call)
            }
            ["all", "in"] | ["go", "all", "in"] => all_in(view),
            ["all", "in", amount] | ["all", "in", "for", amount] | ["go", "all", "in", "for", amount] => {
                let total = view.betting().reach(view.seat());
                if ![total, view.stacks()[view.seat().index()]].contains(&chips(amount)?) {
                    refuse!("all in is {} here", grouped(total));
                }
                all_in(view)
            }
            _ => text.parse(),
        }
    }

    fn describe(view: &<Self as Game>::View<'_>) -> impl serde::Serialize {
        view.describe()
    }

    fn label(_: &View<'_>, choice: Move) -> String {
        choice.to_string()
    }
}

/// It is a call where that takes the whole stack, or all that anybody could match.
fn all_in(view: &View<'_>) -> Result<Move, Refusal> {
    let (betting, seat) = (view.betting(), view.seat());
    match betting.raise_range(seat) {
        Ok(range) => Ok(betting.wager(*range.end())),
        Err(reason) if betting.reach(seat) > betting.high && betting.raise_could_be_answered(seat) => {
            refuse!("{reason}")
        }
        Err(_) => Ok(betting.check_or_call(seat)),
    }
}
