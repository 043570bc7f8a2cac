//! Judges a play by the best way to group the cards that it leaves, by how hard it is to beat, and by who is close
//! to going out.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;

use crate::{
    engine::{
        PerSeat, Seat,
        expert::{Playout, Policy, Sink, Weights, features},
    },
    games::bigtwo::{
        combo::{Combo, Kind},
        order::{Bits, lowest_few, of_ranks, ranks_with, singles},
        plays::each_play,
        round::{Round, scores},
        rules::Rules,
    },
};

features! { "bigtwo";
    SIZES[56] "The situation: for me and then each seat from my left, by its cards, 0 to 13.";
    TO_BEAT[16] "By the size of the last play: single, pair, triple or five; by how many seats to my left its player sits, 0 to 3.";
    UNSEEN_TOP[15] "For the kings, the aces and the twos, by how many are unseen.";
    KEPT_RISK[18] "A single, pair or triple that is kept, by its risk.";
    KEPT[52] "A group that is kept: for each rank from the three up, one to four cards.";
    KEPT_FIVE[5] "A five-card play that is kept, by kind from the straight up.";
    PLAY[50] "By leading or following; by pass, single, pair, triple or five; by threat. Threat is the fewest cards of another seat: 1, 2, 3, up to 5, more.";
    HEIGHT[48] "By leading or following; by size; by risk. Risk is how much that is unseen could beat it, from 0 to 5.";
    BLOCK[24] "Another seat has just as many cards as the play: by single or larger; by whether that seat is next; by risk.";
    FINISH[21] "By the groups left, from 0 to 6; by whether the play is safe, nearly safe, or neither.";
    TEMPO[24] "By the groups left less twice my unbeatable singles, from -2 to 5; by how safe the play is.";
    CARDS_LEFT[5] "For each card left, by threat.";
    DOUBLE_PENALTY[5] "Ten or more cards are left, by threat.";
    LAST_TO_ANSWER[18] "A play by how many have passed, from 0 to 2; by risk.";
    LET_IT_GO[5] "A pass, by the cards of the seat that played: 1, 2, 3, up to 5, more.";
    TOP_KEPT[12] "By whether another seat has one card; by the risk of my best card that is left.";
}

const MOST_FIVES: usize = 24;
/// What a hasty seat gives to be rid of a group, and to lead two cards more.
const HASTE: f32 = 7.0;

/// A hand's five-card plays, found once for a whole play-out. Of very many, a spread from the strongest down is kept.
#[derive(Clone)]
pub struct Fives(ArrayVec<Combo, MOST_FIVES>);

impl Fives {
    pub fn of(rules: &Rules, hand: Bits) -> Self {
        let mut all = Vec::new();
        let _ = each_play(rules, hand, None, |combo| {
            if combo.kind.size() == 5 {
                all.push(combo);
            }
            ControlFlow::Continue(())
        });
        all.sort_unstable();
        Self(all.iter().rev().step_by(all.len().div_ceil(MOST_FIVES).max(1)).rev().copied().collect())
    }
}

/// The weights for what is kept, as a table over two ranks at a time.
pub struct Worths {
    two_ranks: [[f32; 256]; 7],
    fives: [f32; 5],
}

impl Worths {
    pub fn new(weights: &Weights) -> Self {
        let group = |rank: usize, cards: usize| {
            if cards == 0 || rank > 12 { 0.0 } else { weights.usual(KEPT, 4 * rank + cards.count_ones() as usize - 1) }
        };
        let two_ranks = std::array::from_fn(|pair| {
            std::array::from_fn(|cards| group(2 * pair, cards & 15) + group(2 * pair + 1, cards >> 4))
        });
        Self { two_ranks, fives: std::array::from_fn(|kind| weights.usual(KEPT_FIVE, kind)) }
    }

    fn of_loose(&self, cards: Bits) -> f32 {
        self.two_ranks.iter().zip(cards.to_le_bytes()).map(|(table, cards)| table[usize::from(cards)]).sum()
    }

    /// The one or two five-card plays that are best kept whole.
    fn plan<'a>(&self, hand: Bits, fives: &[&'a Combo]) -> [Option<&'a Combo>; 2] {
        let worth = |five: &Combo| self.fives[five.kind as usize - Kind::Straight as usize];
        let mut best = (if fives.is_empty() { 0.0 } else { self.of_loose(hand) }, [None, None]);
        for (index, &first) in fives.iter().enumerate().filter(|(_, five)| five.cards & !hand == 0) {
            let rest = hand ^ first.cards;
            for second in fives[..index].iter().copied().filter(|five| five.cards & !rest == 0).map(Some).chain([None])
            {
                let total = worth(first)
                    + second.map_or(0.0, worth)
                    + self.of_loose(rest ^ second.map_or(0, |five| five.cards));
                if total > best.0 {
                    best = (total, [Some(first), second]);
                }
            }
        }
        best.1
    }
}

#[derive(Clone, Copy)]
pub struct Imagined<'a> {
    pub rules: &'a Rules,
    pub worths: &'a Worths,
    pub fives: &'a [Fives],
    pub hands: PerSeat<Bits>,
    /// In any hand, or not dealt.
    pub unplayed: Bits,
    pub round: Round,
    pub opening: Bits,
    /// The seats that like to be rid of their groups, the largest first, as many people do.
    pub is_hasty: PerSeat<bool>,
}

/// What the seat to act knows, worked out once for all its candidates.
struct Outlook<'a> {
    hand: Bits,
    fives: ArrayVec<&'a Combo, MOST_FIVES>,
    unseen: Bits,
    risks: Risks,
    /// A bit for each size of hand that another seat has.
    sizes: u32,
    next_size: u32,
}

fn threat(cards: u32) -> usize {
    [0, 0, 1, 2, 3, 3, 4][cards.min(6) as usize]
}

/// A bit for each unseen card, then for each rank with two unseen, and with three.
struct Risks([Bits; 3]);

impl Risks {
    fn new(unseen: Bits) -> Self {
        Self([unseen, ranks_with(unseen, 2), ranks_with(unseen, 3)])
    }

    fn of_group(&self, cards: Bits, size: usize) -> usize {
        const BY_HIGHER: [[usize; 13]; 2] =
            [[0, 1, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5], [0, 1, 2, 3, 3, 4, 4, 5, 5, 5, 5, 5, 5]];
        let higher = self.0[size - 1] >> cards.max(1).ilog2() >> 1;
        BY_HIGHER[usize::from(size > 1)][higher.count_ones().min(12) as usize]
    }

    fn of(&self, Combo { cards, kind, .. }: Combo) -> usize {
        match kind {
            Kind::Single | Kind::Pair | Kind::Triple => self.of_group(cards, kind.size()),
            Kind::Straight => 5 - usize::from(cards >> 32 != 0),
            Kind::Flush => 3,
            Kind::FullHouse => 2 - usize::from(ranks_with(cards, 3) >> 28 != 0),
            Kind::Four | Kind::StraightFlush => 0,
        }
    }
}

impl Imagined<'_> {
    fn each_candidate(&self, outlook: &Outlook<'_>, mut visit: impl FnMut(Combo)) {
        let (hand, last) = (outlook.hand, self.round.last_play());
        let opens = |cards: Bits| {
            self.opening == 0 || cards == self.opening || cards & self.opening != 0 && !self.rules.open_alone
        };
        let mut offer = |combo: Combo| {
            (opens(combo.cards) && last.is_none_or(|last| combo.beats(self.rules, last))).then(|| visit(combo))
        };
        let wants = |kind| last.is_none_or(|last| last.kind == kind);
        let above = if wants(Kind::Single) { hand & !last.map_or(0, |last| last.cards - 1) } else { 0 };
        for combo in singles(above).filter_map(|card| Combo::of(self.rules, card).ok()) {
            offer(combo);
        }
        for size in [Kind::Pair, Kind::Triple].into_iter().filter(|&kind| wants(kind)).map(Kind::size) {
            for cards in singles(ranks_with(hand, size as u64)).map(|rank| of_ranks(hand, rank)) {
                // Its lowest cards, and those with the top one, which may win where they would not.
                let (low, high) = (lowest_few(cards, size), lowest_few(cards, size - 1) | 1 << cards.ilog2());
                for combo in [low]
                    .into_iter()
                    .chain((high != low).then_some(high))
                    .filter_map(|cards| Combo::of(self.rules, cards).ok())
                {
                    offer(combo);
                }
            }
        }
        for &&five in &outlook.fives {
            offer(five);
        }
    }

    fn add_situation(&self, outlook: &Outlook<'_>, sink: &mut impl Sink<Option<Combo>>) {
        let (me, seats) = (self.round.turn, self.hands.len());
        for seat in Seat::all(seats) {
            sink.on(SIZES, 14 * me.steps_to(seat, seats) + self.hands[seat].count_ones() as usize);
        }
        if let Some((player, last)) = self.round.last {
            sink.on(TO_BEAT, 4 * (last.kind.size().min(4) - 1) + me.steps_to(player, seats));
        }
        for top in 0..3 {
            sink.on(UNSEEN_TOP, 5 * top + (outlook.unseen >> (4 * (10 + top)) & 15).count_ones() as usize);
        }
    }

    fn add_features(&self, outlook: &Outlook<'_>, play: Option<Combo>, sink: &mut impl Sink<Option<Combo>>) {
        sink.candidate(play);
        let rest = outlook.hand ^ play.map_or(0, |play| play.cards);
        if rest == 0 {
            return sink.prefer(1000.0);
        }
        let (mut loose, mut groups) = (rest, 0);
        for five in self.worths.plan(rest, &outlook.fives).into_iter().flatten() {
            sink.on(KEPT_FIVE, five.kind as usize - Kind::Straight as usize);
            loose ^= five.cards;
            groups += 1;
        }
        for rank in singles(ranks_with(loose, 1)).map(Bits::trailing_zeros) {
            let cards = loose & 15 << rank;
            let copies = [0, 0, 0, 1, 0, 1, 1, 2, 0, 1, 1, 2, 1, 2, 2, 3][(cards >> rank) as usize];
            sink.on(KEPT, rank as usize + copies);
            sink.on(KEPT_RISK, 6 * copies.min(2) + outlook.risks.of_group(cards, copies.min(2) + 1));
            groups += 1;
        }

        let (follows, fewest) = (usize::from(self.round.last.is_some()), outlook.sizes.trailing_zeros());
        let size = play.map_or(0, |play| play.kind.size());
        if self.is_hasty[self.round.turn] {
            sink.prefer(HASTE * ((1 - follows) as f32 * size as f32 * 0.5 - groups as f32));
        }
        let mut safety = 2;
        if let Some(play) = play {
            let risk = if outlook.sizes >> size == 0 { 0 } else { outlook.risks.of(play) };
            safety = risk.div_ceil(2).min(2);
            sink.on(HEIGHT, 6 * (4 * follows + size.min(4) - 1) + risk);
            sink.on(LAST_TO_ANSWER, 6 * self.round.passed.len().min(2) + risk);
            if outlook.sizes >> size & 1 == 1 {
                sink.on(
                    BLOCK,
                    6 * (2 * usize::from(size > 1) + usize::from(outlook.next_size as usize == size)) + risk,
                );
            }
        } else if let Some((player, _)) = self.round.last {
            sink.on(LET_IT_GO, threat(self.hands[player].count_ones()));
        }
        let unbeatable = (loose & !0 << outlook.unseen.max(1).ilog2()).count_ones() as usize;
        sink.on(PLAY, 5 * (5 * follows + size.min(4)) + threat(fewest));
        sink.on(FINISH, 3 * groups.min(6) + safety);
        sink.on(TEMPO, 3 * (groups + 2).saturating_sub(2 * unbeatable).min(7) + safety);
        sink.add(CARDS_LEFT, threat(fewest), rest.count_ones() as f32 / 2.0);
        sink.add(DOUBLE_PENALTY, threat(fewest), f32::from(rest.count_ones() >= 10));
        sink.on(TOP_KEPT, 6 * usize::from(fewest == 1) + outlook.risks.of_group(rest, 1));
    }
}

impl Policy for Imagined<'_> {
    type Move = Option<Combo>;

    fn consider(&self, sink: &mut impl Sink<Option<Combo>>) {
        let (seat, seats) = (self.round.turn, self.hands.len());
        let hand = self.hands[seat];
        let outlook = Outlook {
            hand,
            fives: self.fives[seat.index()].0.iter().filter(|five| five.cards & !hand == 0).collect(),
            unseen: self.unplayed ^ hand,
            risks: Risks::new(self.unplayed ^ hand),
            sizes: seat
                .round(seats)
                .take(seats - 1)
                .fold(0, |sizes, other| sizes | 1 << self.hands[other].count_ones()),
            next_size: self.hands[seat.left(seats)].count_ones(),
        };
        let mut has_play = false;
        self.each_candidate(&outlook, |play| {
            if !std::mem::replace(&mut has_play, true) {
                self.add_situation(&outlook, sink);
            }
            self.add_features(&outlook, Some(play), sink);
        });
        match (self.round.last, has_play) {
            (Some(_), true) => self.add_features(&outlook, None, sink),
            (Some(_), false) => sink.candidate(None),
            (None, _) => {}
        }
    }
}

impl Playout for Imagined<'_> {
    fn turn(&self) -> Option<Seat> {
        (!self.hands.contains(&0)).then_some(self.round.turn)
    }

    fn play(&mut self, play: Option<Combo>) {
        let cards = play.map_or(0, |play| play.cards);
        self.hands[self.round.turn] ^= cards;
        self.unplayed ^= cards;
        self.opening = 0;
        self.round.take_turn(self.rules, self.hands.len(), play);
    }

    #[cfg(feature = "tuner")]
    fn is_biased(&self) -> bool {
        self.is_hasty[self.round.turn]
    }

    fn worth(&self, seat: Seat) -> f32 {
        scores(&PerSeat::from_fn(self.hands.len(), |seat| self.hands[seat].count_ones() as usize))[seat] as f32
    }
}
