//! A deal with every hand guessed, and with a guess at how each seat plays.

use super::clues::Clues;
use super::grouping::{Fives, Groups, Worths};
use super::policy::PolicyInput;
use crate::combo::Combo;
use crate::order::Bits;
use crate::round::{Round, scores};
use crate::rules::Rules;
use engine::expert::{Playout, Policy, Sink};
use engine::{PerSeat, Seat};

/// How a seat plays, with what that needs of its hand.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "a box would be allocated in every playout")]
pub enum Style {
    /// By the policy.
    Flexible(Fives),
    /// By the book: the weakest whole group that will do.
    Plain(Groups),
}

impl Style {
    pub fn of(rules: &Rules, hand: Bits, is_plain: bool) -> Self {
        if is_plain { Self::Plain(Groups::of(rules, hand)) } else { Self::Flexible(Fives::of(rules, hand)) }
    }

    pub fn count_plain(styles: &[Self]) -> usize {
        styles.iter().filter(|style| matches!(style, Self::Plain(_))).count()
    }
}

#[derive(Clone, Copy)]
pub struct Imagined<'a> {
    pub rules: &'a Rules,
    pub worths: &'a Worths,
    pub styles: &'a [Style],
    /// How many seats are taken to be plain.
    pub plain_seats: usize,
    pub hands: PerSeat<Bits>,
    /// In any hand, or not dealt.
    pub unplayed: Bits,
    pub round: Round,
    pub opening: Bits,
    pub clues: Clues,
}

impl Policy for Imagined<'_> {
    type Move = Option<Combo>;

    #[inline]
    fn consider(&self, sink: &mut impl Sink<Option<Combo>>) {
        let seat = self.round.turn;
        match &self.styles[seat.index()] {
            Style::Flexible(fives) => PolicyInput::new(self, fives).consider(sink),
            Style::Plain(groups) => {
                sink.candidate(groups.usual_play(self.rules, self.hands[seat], self.round.last_play(), self.opening));
            }
        }
    }
}

impl Playout for Imagined<'_> {
    fn turn(&self) -> Option<Seat> {
        (!self.hands.contains(&0)).then_some(self.round.turn)
    }

    fn play(&mut self, play: Option<Combo>) {
        if self.opening == 0 {
            self.clues.note(self.round.turn, self.round.last_play(), play.as_ref());
        }
        let cards = play.map_or(0, |play| play.cards);
        self.hands[self.round.turn] ^= cards;
        self.unplayed ^= cards;
        self.opening = 0;
        self.round.take_turn(self.rules, self.hands.len(), play);
    }

    fn worth(&self, seat: Seat) -> f32 {
        scores(self.rules, &self.hands)[seat] as f32
    }

    fn has_won(&self, seat: Seat) -> bool {
        self.hands[seat] == 0
    }
}
