//! The levels below the expert at Truf Pass. They choose among the expert's own calls, and a beginner errs by bidding
//! too little, so a partner can believe every bid.

use super::expert::imagined::Imagined;
use super::expert::weights::WEIGHTS;
use super::points;
use crate::{Move, SEATS, Seen, Truf, View, partner, side};
use engine::amateur::{Amateur, Skill};
use engine::cards::{Card, CardSet};
use engine::expert::Policy;
use tricks::beats;

/// The rule of thumb bids 7 where its points and twice its trumps come to this, and wants more for each trick above.
const STRENGTH_TO_BID: f32 = 23.0;
const STRENGTH_A_TRICK: f32 = 4.0;
/// What it takes no trump to be worth, in trumps.
const NO_TRUMP_LENGTH: usize = 2;
/// Below that of a pass, by more than any level misjudges.
const DOUBLE_APPEAL: f32 = -20.0;
/// What it counts for each rank of a card, and for a card that would take the trick as it stands.
const WORTH_A_RANK: f32 = 0.5;
const WINNING_APPEAL: f32 = 10.0;

impl Amateur for Truf {
    const NOVICE: Skill = Skill { foresight: 0.0, memory: 0, blur: 2.0 };
    const CASUAL: Skill = Skill { foresight: 0.55, memory: 8, blur: 1.5 };
    const CLUB: Skill = Skill { foresight: 0.95, memory: 24, blur: 1.0 };
    const CLOSE_GAP: f32 = 1.0;

    fn obvious(view: &View<'_>) -> Option<(Move, &'static str)> {
        let needed = view.contract().filter(|_| !view.is_bidding())?.needs(view.seat());
        if view.tricks_won(view.seat()) + 1 != needed || is_partners_trick(view) {
            return None;
        }
        let winner = view.playable().iter().find(|&card| is_sure_to_win(view, card))?;
        Some((Move::Play(winner), "takes the last trick that its side needs"))
    }

    fn gone(view: &View<'_>) -> Vec<Card> {
        view.gone_in_order()
    }

    fn candidates(view: &View<'_>, forgotten: CardSet) -> Vec<(Move, f32)> {
        let mut candidates = as_remembered(view, forgotten).ranked(&WEIGHTS);
        if !is_partners_trick(view) {
            return candidates;
        }
        let plain_cards = view.playable() - view.trumps_in(view.hand());
        if view.suit_led().is_some_and(|led| !view.hand().in_suit(led).is_empty()) || plain_cards.is_empty() {
            return view.playable().lowest().map(|card| (Move::Play(card), 0.0)).into_iter().collect();
        }
        candidates.retain(|(choice, _)| choice.card().is_some_and(|card| plain_cards.contains(card)));
        candidates
    }

    fn rule_of_thumb(view: &View<'_>) -> &'static str {
        match view.suit_led() {
            _ if view.is_bidding() => "bid only with a good hand and a long suit",
            None => "lead your high cards first",
            Some(_) => "take the trick if you can, or else play low",
        }
    }

    fn appeal(view: &View<'_>, choice: Move) -> f32 {
        match choice {
            Move::Pass => 0.0,
            Move::Double | Move::Redouble => DOUBLE_APPEAL,
            Move::Bid(bid) => {
                let length = bid.trumps().map_or(NO_TRUMP_LENGTH, |suit| view.hand().in_suit(suit).len());
                let strength = (points(view.hand()) + 2 * length) as f32;
                strength - STRENGTH_TO_BID - STRENGTH_A_TRICK * (bid.tricks() - 7) as f32
            }
            Move::Play(card) => {
                let height = WORTH_A_RANK * card.rank().index() as f32;
                match view.suit_led() {
                    None => height,
                    Some(_) if beats_the_face_up_cards(view, card) => WINNING_APPEAL - height,
                    Some(_) => -height,
                }
            }
        }
    }
}

/// The table for the policy, which reads no other hand. A forgotten trick leaves neither its cards nor its voids.
fn as_remembered(view: &View<'_>, forgotten: CardSet) -> Imagined {
    let mut hands = [CardSet::EMPTY; SEATS];
    let played = view.plays().filter(|&(seat, _)| seat == view.seat()).filter_map(|(_, seen)| seen.card());
    hands[view.seat().index()] = view.hand() | played.collect::<CardSet>();
    let mut table = Imagined::new(view.rules(), view.dealer(), hands);
    for call in view.calls() {
        table.apply(call.choice);
    }
    let before_play = table;
    for trick in view.finished_tricks() {
        for played in trick {
            table.apply(played.choice);
        }
        if !(table.tricks.gone & forgotten).is_empty() {
            let mut tricks = table.tricks;
            tricks.gone = CardSet::EMPTY;
            table = before_play;
            table.tricks = tricks;
        }
    }
    // Any unseen trump stands for one that lies face down.
    let mut unseen_trumps = view.trumps_in(view.unseen()).iter();
    for (_, seen) in view.trick() {
        if let Some(card) = seen.card().or_else(|| unseen_trumps.next()) {
            table.apply(Move::Play(card));
        }
    }
    table
}

fn is_master(view: &View<'_>, card: Card) -> bool {
    view.unseen().in_suit(card.suit()).iter().all(|other| other.rank() < card.rank())
}

fn is_last(view: &View<'_>) -> bool {
    view.trick().len() == SEATS - 1
}

fn has_opponent_trumped_face_down(view: &View<'_>) -> bool {
    view.trick().any(|(seat, seen)| side(seat) != side(view.seat()) && matches!(seen, Seen::FaceDown(_)))
}

/// Where a trump lies face down, only another can.
fn beats_the_face_up_cards(view: &View<'_>, card: Card) -> bool {
    let is_trump = Some(card.suit()) == view.trumps();
    let is_trumped = view.trick().any(|(_, seen)| seen.suit() == view.trumps());
    let can_win = is_trump || !is_trumped && view.suit_led().is_none_or(|led| led == card.suit());
    can_win && view.face_up().iter().all(|other| !beats(other, card, view.trumps()))
}

fn is_sure_to_win(view: &View<'_>, card: Card) -> bool {
    let may_be_trumped = Some(card.suit()) != view.trumps() && !view.trumps_in(view.unseen()).is_empty();
    let is_safe = is_last(view) && !has_opponent_trumped_face_down(view) || is_master(view, card) && !may_be_trumped;
    is_safe && beats_the_face_up_cards(view, card)
}

/// Partner holds the trick, and no higher card of that suit is to come.
fn is_partners_trick(view: &View<'_>) -> bool {
    let Some((_, seen)) = view.trick().find(|&(seat, _)| seat == partner(view.seat())) else { return false };
    match seen.card() {
        _ if has_opponent_trumped_face_down(view) => false,
        None => is_last(view),
        Some(card) => beats_the_face_up_cards(view, card) && (is_last(view) || is_master(view, card)),
    }
}
