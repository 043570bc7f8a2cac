//! Each fact in words. No verb has to agree with a name, since a seat may be called "You".

use std::fmt;

use super::fact::{Amount, Fact};
use super::spot::Draw;
use crate::showdown::{Holding, Kind, brief_hand_name};
use crate::words::by_rank;
use engine::cards::{CardSet, faces};
use engine::text::{Text, count};
use engine::{Seat, text};

/// The columns of `1,234,567`. A longer amount is shortened.
const AMOUNT: u16 = 9;

impl fmt::Display for Amount {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.unit.fitted(self.chips, AMOUNT))
    }
}

fn held(hand: CardSet) -> Text {
    faces(by_rank(hand))
}

/// `a pair of kings`, or for cards that make nothing, `A♠ 9♦`.
fn named(cards: CardSet) -> Text {
    if Holding::of(cards).kind() == Kind::HighCard { held(cards) } else { brief_hand_name(cards).into() }
}

fn times(number: usize) -> String {
    match number {
        1 => String::new(),
        2 => " twice".into(),
        _ => format!(" {number} times"),
    }
}

fn made_by(draw: Draw) -> &'static str {
    match (draw.makes_straight, draw.makes_flush) {
        (true, true) => "a straight or a flush",
        (true, false) => "a straight",
        (false, _) => "a flush",
    }
}

fn when(draw: Draw) -> &'static str {
    if draw.buys_two { "by the river" } else { "next" }
}

impl Fact {
    #[expect(clippy::too_many_lines, reason = "it is a list, with a sentence for each fact")]
    pub(super) fn sentence(&self, names: &[&str]) -> Text {
        let name = |seat: Seat| names[seat.index()];
        match *self {
            Self::GoodPrice { needs, share } => {
                text!("A call needs {needs}%, and this hand has about {share}% against the likely hands.")
            }
            Self::BadPrice { needs, share } => {
                text!("A call needs {needs}%, and this hand has only about {share}% against the likely hands.")
            }
            Self::NotEvenACall { needs, share } => {
                text!("Even a call needs {needs}%, and this hand has only about {share}% against the likely hands.")
            }
            Self::JustACall { needs, share } => {
                text!("A call needs {needs}%, and this hand has about {share}%: enough to call, but thin for a raise.")
            }
            Self::ClosePrice { needs, .. } => {
                text!("It is close: a call needs {needs}%, and this hand has about that.")
            }

            Self::Outs(draw) => {
                let (outs, made, chance) = (draw.outs.len(), made_by(draw), draw.chance);
                text!("{outs} cards make you {made}, and one comes {} {chance}% of the time.", when(draw))
            }
            Self::OutsIfCalled(draw) => {
                text!("If you are called, {} cards still make you {}.", draw.outs.len(), made_by(draw))
            }
            Self::FewOuts { draw, needs } => {
                let (outs, chance) = (draw.outs.len(), draw.chance);
                text!(
                    "One of your {outs} outs comes {} only {chance}% of the time, and a call needs {needs}%.",
                    when(draw)
                )
            }
            Self::NoOuts { hand } => text!("{} pairs nothing, and has no straight or flush draw.", held(hand)),

            Self::ActsLast => "You act last on every street to come.".into(),
            Self::ActsBefore { other } => text!("You would act before {} on every street to come.", name(other)),
            Self::ManyBehind { seats, better } => {
                text!("{seats} seats have yet to act, and about {better}% of the time one has a better hand.")
            }
            Self::FewBehind { seats } => {
                text!("Nobody has come in, and you have only {} to get past.", count(seats, "seat"))
            }
            Self::MayCallToo { seats } => {
                text!(
                    "With {} yet to answer, beating the bettor is not enough: a better hand may call too.",
                    count(seats, "seat")
                )
            }
            Self::RaiserBehind { other } => {
                text!("{} led the last round and will act after you: check to the raiser.", name(other))
            }

            Self::ShortStack { left, pot } => {
                text!("The smaller stack leaves only {left} to play for, with {pot} in the pot already.")
            }
            Self::FewBlinds { blinds } => {
                text!(
                    "The smaller stack is only about {}: too short to play slowly.",
                    count(blinds as usize, "big blind")
                )
            }
            Self::MoreToWin { left, call } => {
                text!("The call is {call}, and if you hit there is {left} more to win.")
            }
            Self::MoreToPay { left } => {
                text!("A call may not be the end of it: {left} more can still be bet at you.")
            }

            Self::StrongLine { other, wagers, ahead } => {
                let (other, times) = (name(other), times(wagers));
                text!("{other} bet or raised{times}, and about {ahead}% of the hands that do so are ahead of yours.")
            }
            Self::WeakLine { other, checks, ahead } => {
                let (other, times) = (name(other), times(checks));
                text!("{other} checked{times}, and only about {ahead}% of the hands that do so are ahead of yours.")
            }

            Self::Value { cards, share, rivals: 1 } => {
                text!("With {} you have about {share}%, so make worse hands pay.", named(cards))
            }
            Self::Value { cards, share, rivals } => {
                text!("With {} you have about {share}% against {rivals} others, so make worse hands pay.", named(cards))
            }
            Self::TooWeak { cards, share } => {
                text!("With {} you have only about {share}%, so a bet would be a bluff.", named(cards))
            }
            Self::Nuts { cards, is_final: true } => text!("You have {}, and no hand beats that.", named(cards)),
            Self::Nuts { cards, .. } => text!("You have {}, and no hand beats that yet.", named(cards)),
            Self::Trap { cards, share, is_call: true } => {
                text!("With {} you have about {share}%, and just calling keeps worse hands in.", named(cards))
            }
            Self::Trap { cards, share, .. } => {
                text!("With {} you have about {share}%, and can afford to check and let worse hands bet.", named(cards))
            }

            Self::GoodBluff { needs, missed } => {
                text!("A bluff must work {needs}% of the time, and about {missed}% of the time nobody else has paired.")
            }
            Self::BadBluff { needs, missed } => {
                let paired = 100 - missed;
                text!(
                    "A bluff must work {needs}% of the time, but about {paired}% of the time somebody has paired, or better."
                )
            }
            Self::Steal { risk, pot, needs } => {
                text!("Risking {risk} to take {pot} at once pays if it works {needs}% of the time.")
            }
            Self::TwoWays { pot, share } => {
                text!("It can win two ways: the {pot} at once, or later with a hand that has about {share}% now.")
            }
            Self::DearSteal { risk, pot, needs } => {
                text!("As a bluff it risks {risk} to win {pot}, and must work {needs}% of the time.")
            }
            Self::NobodyFolds { other } => text!("With {} all in, no bluff can win the main pot.", name(other)),
            Self::Blocker { ace } => text!("Your {ace} makes aces and ace-king less likely against you."),

            Self::GoodStart { hand, top } => text!("{} is in about the top {top}% of starting hands.", held(hand)),
            Self::PoorStart { hand, top } => text!("About {top}% of starting hands are better than {}.", held(hand)),
            Self::FairStart { hand, top } => {
                text!("{} is no hand for a big pot: about {top}% of starting hands are better.", held(hand))
            }
            Self::Suited { hand } => text!("{} can make both straights and flushes.", held(hand)),

            Self::FreeCard { street } => text!("A check shows you the {} for nothing.", street.name()),
            Self::NoFreeCard { cards, share } => {
                text!("With {} you have about {share}%, and a check lets worse hands catch up for free.", named(cards))
            }
            Self::FreeCheck => "A check costs nothing, and keeps you in the hand.".into(),

            Self::SmallPot { cards, share } => {
                text!("With {} you have about {share}%, which is a hand for a small pot.", named(cards))
            }
            Self::FreeShowdown { cards, share } => {
                text!("A check ends the betting, and with {} you still win about {share}% of the time.", named(cards))
            }
            Self::BetterHandsStay { other, ahead } => {
                text!("About {ahead}% of the hands that {} may hold beat yours, and those seldom fold.", name(other))
            }

            Self::CheaperBluff { totals: [small, large], needs: [less, more] } => {
                text!("As a bluff, {small} must work {less}% of the time, and {large} must work {more}%.")
            }
            Self::EasierCall { totals: [small, large], share } => {
                text!("With about {share}% you want worse hands to call, and {small} is easier to call than {large}.")
            }
            Self::HarderCall { totals: [large, small], asks: [more, less] } => {
                text!("{large} is harder to call than {small}: a caller needs {more}%, not {less}%.")
            }
            Self::BiggerPot { share, extra } => {
                text!("You have about {share}%, and a caller pays {extra} more for the larger size.")
            }
            Self::Overbet { risk, pot } => text!("There is no need to risk {risk} for a pot of {pot}."),
            Self::SameSize { most } => text!("Nobody can match more than {most}, so the two sizes come to the same."),
        }
    }
}
