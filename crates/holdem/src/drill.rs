//! Dealing one kind of spot: bots play six-handed until it comes up.

use crate::Holdem;
use crate::rules::Rules;
use crate::situation::Situation;
use engine::cards::{Dice, Seed};
use engine::expert::Measure;
use engine::text::as_sentence;
use engine::{Deal, Match, Player, Seating};
use table::Drill;

const SEATS: usize = 6;
/// The rarest spot comes up in about one hand of thirty.
const MOST_HANDS: usize = 10_000;

pub fn drill(situation: Situation, dice: Dice) -> Option<Drill> {
    let measure = Measure { word: "BB", worth: Rules::default().big_blind.0 as f64 };
    Drill::new(as_sentence(situation.phrase()), measure, Box::new(move |dice| spot(situation, dice)), dice)
}

fn spot(situation: Situation, dice: &mut Dice) -> Option<Match> {
    // A sound player seldom limps.
    let bot = if situation == Situation::VsLimp { "loose" } else { "club" };
    for _ in 0..MOST_HANDS {
        let seed = dice.below(u64::MAX);
        let (mut deal, mut spots) = (Deal::<Holdem>::new(SEATS, seed).ok()?, Vec::new());
        while let Some(view) = deal.actor_view() {
            if Situation::of(&view) == Some(situation) && deal.forced().is_none() {
                spots.push(deal.played().len());
            }
            deal.play(deal.ask(bot, dice).ok()?).ok()?;
        }
        if let Some(moves) = dice.pick(&spots) {
            let seats = vec![Seating { name: String::new(), player: Player::bot(bot) }; SEATS];
            let mut found = Match::new(seats, Seed(seed), Box::new(deal.rewound(moves)));
            found.title = "drill".into();
            return Some(found);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_spot_can_be_dealt() {
        for &situation in Situation::all() {
            let dealt = spot(situation, &mut Dice::new(1)).unwrap();
            assert_eq!(Situation::of(&dealt.now().of::<Holdem>().actor_view().unwrap()), Some(situation));
        }
    }
}
