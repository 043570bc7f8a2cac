pub mod count;
pub mod expert;
mod greedy;
pub mod working;

use crate::bids::worth;
use crate::turn::{Aim, Turn};
use crate::{Move, TrufSolo, View, coach};
use engine::amateur::{Amateur, Skill};
use engine::cards::{Card, CardSet};
use engine::expert::Policy;
use engine::reason::shared;
use engine::{Appraise, BotEntry, Bots, Reasoner, amateur, random};
use expert::policy::WEIGHTS;

impl Bots<Self> for TrufSolo {
    const BOTS: &'static [BotEntry<Self>] = &[
        BotEntry {
            options: greedy::OPTIONS,
            ..BotEntry::<Self>::new("greedy", "Bids what it counts, and plays by a few maxims.", greedy::choose)
        },
        engine::expert::entry(),
        random(),
        amateur::novice(),
        amateur::casual(),
        amateur::club(),
    ];
    const OPPONENT: &'static str = "greedy";
    const EXPERT: Option<Appraise<Self>> = Some(expert::appraise);
    const REASONS: Reasoner<Self> = |view, contrast, _| shared(coach::facts(view, contrast));
    /// A little under half a trick.
    const SMALL_CHANGE: fn(&View<'_>) -> f64 = |_| 0.6;
    #[cfg(feature = "tuner")]
    const COURSE: Option<&'static dyn engine::expert::tuner::Tuning> = Some(&expert::COURSE);

    fn tempting(view: &View<'_>) -> Option<Move> {
        greedy::plain_move(&Turn::of(view))
    }
}

/// What the rule of thumb counts for each rank of a card, and for a card that does what it wants with this trick.
const WORTH_A_RANK: f32 = 0.3;
const APPEAL_OF_THE_AIM: f32 = 10.0;

impl Amateur for TrufSolo {
    const NOVICE: Skill = Skill { foresight: 0.0, memory: 0, blur: 2.5 };
    const CASUAL: Skill = Skill { foresight: 0.5, memory: 8, blur: 1.5 };
    const CLUB: Skill = Skill { foresight: 0.92, memory: 24, blur: 1.0 };
    const CLOSE_GAP: f32 = 1.0;

    fn gone(view: &View<'_>) -> Vec<Card> {
        view.gone_in_order()
    }

    fn candidates(view: &View<'_>, forgotten: CardSet) -> Vec<(Move, f32)> {
        let turn = Turn::of(view);
        Turn { unseen: turn.unseen | forgotten, ..turn }.ranked(&WEIGHTS)
    }

    fn rule_of_thumb(view: &View<'_>) -> &'static str {
        match Turn::of(view).aim() {
            _ if view.is_bidding() => "count a trick for each high card",
            Aim::Duck => "play low, to stay out of the trick",
            _ => "go high if that may take the trick, and else play low",
        }
    }

    fn appeal(view: &View<'_>, choice: Move) -> f32 {
        let turn = Turn::of(view);
        let counted = count::halves(turn.hand) as f32 / 2.0;
        let height = |card: Card| WORTH_A_RANK * card.rank().index() as f32;
        match (choice, turn.aim()) {
            (Move::Bid(card), _) => -(worth(card) as f32 - counted).abs(),
            (Move::Up, _) => counted - turn.bid() as f32,
            (Move::Down, _) => 0.0,
            (Move::Play(card), Aim::Duck) => APPEAL_OF_THE_AIM * f32::from(turn.loses(card)) - height(card),
            (Move::Play(card), _) if turn.loses(card) => -height(card),
            (Move::Play(card), _) => APPEAL_OF_THE_AIM + height(card),
        }
    }
}
