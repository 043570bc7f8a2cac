//! Judges a play by the best way to group the cards that it leaves, by how hard it is to beat, and by who is close
//! to going out.

use arrayvec::ArrayVec;

use super::clues::{Rivals, Shown, height, size_class};
use super::grouping::{Fives, MOST_FIVES};
use super::imagined::Imagined;
use crate::combo::{Combo, Kind};
use crate::order::{Bits, lowest_few, of_ranks, ranks_with, singles};
use crate::rules::{Bombs, Flush, Penalty, Rules};
use engine::expert::{Policy, Sink, features};

/// Thirteen cards make no more candidates than this.
const MOST_PLAYS: usize = 96;
/// The score for going out, which is above any other.
const GOING_OUT: f32 = 1000.0;

fn threat(cards: usize) -> usize {
    [0, 0, 1, 2, 3, 3, 4][cards.min(6)]
}

/// Those that change how a hand is best played. The order of the suits and of the straights does not.
fn house_rules(rules: &Rules) -> [bool; 8] {
    [
        rules.pass_locks,
        rules.bombs == Bombs::Any,
        rules.penalty == Penalty::Plain,
        rules.penalty == Penalty::Twos,
        !rules.triples,
        !rules.kinds_beat,
        rules.flush == Flush::None,
        rules.four_cards,
    ]
}

/// For each kind of five-card play, four bands by the rank of its middle card.
fn five_height(five: &Combo) -> usize {
    let middle = lowest_few(five.cards, 3).ilog2() as usize / 4;
    4 * (five.kind as usize - Kind::Straight as usize).min(3) + middle * 4 / 13
}

fn add_if_unanswered(rivals: &Rivals, class: usize, height: u8, sink: &mut impl Sink<Option<Combo>>) {
    let [by_passes, by_leads] = rivals.ceilings[class];
    if height >= by_leads {
        sink.on(UNANSWERED, 2 * class + usize::from(height < by_passes));
    }
}

/// So many cards of one rank: its lowest, and those with the top one instead, which may win where they would not.
#[inline]
fn low_and_high(cards: Bits, size: usize) -> impl Iterator<Item = Bits> + Clone {
    let low = lowest_few(cards, size);
    let high = lowest_few(cards, size - 1) | 1 << cards.ilog2();
    [low].into_iter().chain((high != low).then_some(high))
}

/// Each four of a kind, and for each two ranks the lowest pair of the lower with a pair of the upper.
fn fours(hand: Bits) -> impl Iterator<Item = Bits> {
    let ranks = move |copies| singles(ranks_with(hand, copies)).map(move |rank| of_ranks(hand, rank));
    let two_pairs = ranks(2).flat_map(move |upper| {
        let upper_pairs = low_and_high(upper, 2);
        let lower_pairs = ranks(2).take_while(move |&lower| lower < upper).map(|lower| lowest_few(lower, 2));
        lower_pairs.flat_map(move |lower| upper_pairs.clone().map(move |pair| pair | lower))
    });
    two_pairs.chain(ranks(4))
}

/// What the seat to act knows, worked out once for all its candidates. Of another hand it reads only the size.
pub struct PolicyInput<'a> {
    deal: &'a Imagined<'a>,
    hand: Bits,
    fives: ArrayVec<&'a Combo, MOST_FIVES>,
}

/// The groups of the cards that a play leaves.
struct Kept {
    loose: Bits,
    groups: usize,
    /// How many groups an unseen play could beat.
    losers: usize,
}

impl<'a> PolicyInput<'a> {
    pub fn new(deal: &'a Imagined<'a>, fives: &'a Fives) -> Self {
        let hand = deal.hands[deal.round.turn];
        Self { deal, hand, fives: fives.0.iter().filter(|five| five.cards & !hand == 0).collect() }
    }
}

impl Policy for PolicyInput<'_> {
    type Move = Option<Combo>;

    fn consider(&self, sink: &mut impl Sink<Option<Combo>>) {
        let mut plays = ArrayVec::<Option<Combo>, MOST_PLAYS>::new();
        self.each_candidate(|play| plays.push(Some(play)));
        if self.deal.round.last.is_some() {
            plays.push(None);
        }
        if let [only] = plays[..] {
            return sink.candidate(only);
        }
        let rivals = Rivals::new(self.deal);
        self.add_situation(&rivals, sink);
        for &play in &plays {
            self.add_candidate(&rivals, play, sink);
        }
    }
}

impl PolicyInput<'_> {
    fn each_candidate(&self, mut visit: impl FnMut(Combo)) {
        let (deal, hand) = (self.deal, self.hand);
        let (rules, last) = (deal.rules, deal.round.last_play());
        let opens =
            |cards: Bits| deal.opening == 0 || cards == deal.opening || cards & deal.opening != 0 && !rules.open_alone;
        let mut offer = |combo: Combo| {
            if opens(combo.cards) && last.is_none_or(|last| combo.beats(rules, last)) {
                visit(combo);
            }
        };
        let wants = |kind| last.is_none_or(|last| last.kind == kind);
        let above = if wants(Kind::Single) { hand & !last.map_or(0, |last| last.cards - 1) } else { 0 };
        for combo in singles(above).filter_map(|card| Combo::of(rules, card).ok()) {
            offer(combo);
        }
        for size in [Kind::Pair, Kind::Triple].into_iter().filter(|&kind| wants(kind)).map(Kind::size) {
            for cards in singles(ranks_with(hand, size as u64)).map(|rank| of_ranks(hand, rank)) {
                for combo in low_and_high(cards, size).filter_map(|cards| Combo::of(rules, cards).ok()) {
                    offer(combo);
                }
            }
        }
        if rules.four_cards && last.is_none_or(|last| last.kind.size() == 4) {
            for combo in fours(hand).filter_map(|cards| Combo::of(rules, cards).ok()) {
                offer(combo);
            }
        }
        for &&five in &self.fives {
            offer(five);
        }
    }

    fn add_situation(&self, rivals: &Rivals, sink: &mut impl Sink<Option<Combo>>) {
        let round = &self.deal.round;
        sink.on(SIZES, self.hand.count_ones() as usize);
        for (index, (cards, shown)) in rivals.seats.iter().enumerate() {
            sink.on(SIZES, 14 * (index + 1) + cards);
            sink.on(SEAT_LEADS, 4 * index + usize::from(shown.least_led));
        }
        if let Some((player, last)) = round.last {
            sink.on(TO_BEAT, 4 * size_class(last.kind) + round.turn.steps_to(player, self.deal.hands.len()));
            sink.on(RISK_TO_BEAT, 6 * size_class(last.kind) + rivals.risks.of(last));
        }
        sink.on(PLAIN_SEATS, self.deal.plain_seats);
        for (case, _) in house_rules(self.deal.rules).into_iter().enumerate().filter(|&(_, is_on)| is_on) {
            sink.on(HOUSE, case);
        }
        for top in 0..3 {
            sink.on(UNSEEN_TOP, 5 * top + (rivals.unseen >> (4 * (10 + top)) & 15).count_ones() as usize);
        }
    }

    #[inline]
    fn add_kept(&self, rivals: &Rivals, rest: Bits, sink: &mut impl Sink<Option<Combo>>) -> Kept {
        const COPIES_LESS_ONE: [usize; 16] = [0, 0, 0, 1, 0, 1, 1, 2, 0, 1, 1, 2, 1, 2, 2, 3];
        let mut kept = Kept { loose: rest, groups: 0, losers: 0 };
        for five in self.deal.worths.plan(rest, &self.fives).into_iter().flatten() {
            sink.on(KEPT_FIVE, five.kind as usize - Kind::Straight as usize);
            sink.on(KEPT_FIVE_HEIGHT, five_height(five));
            add_if_unanswered(rivals, 3, height(five), sink);
            kept.loose ^= five.cards;
            kept.groups += 1;
            kept.losers += usize::from(rivals.most >= 5 && five.kind < Kind::FullHouse);
        }
        for rank in singles(ranks_with(kept.loose, 1)).map(Bits::trailing_zeros) {
            let cards = kept.loose & 15 << rank;
            let copies = COPIES_LESS_ONE[(cards >> rank & 15) as usize];
            let class = copies.min(2);
            let risk = if rivals.most > class { rivals.risks.of_group(cards, class + 1) } else { 0 };
            sink.on(KEPT, rank as usize + copies);
            sink.on(KEPT_RISK, 6 * class + risk);
            add_if_unanswered(rivals, class, rank as u8 + 3, sink);
            kept.groups += 1;
            kept.losers += usize::from(risk > 0);
        }
        kept
    }

    /// Gives its risk.
    #[inline]
    fn add_play(&self, rivals: &Rivals, play: Combo, sink: &mut impl Sink<Option<Combo>>) -> usize {
        let (size, class) = (play.kind.size(), size_class(play.kind));
        let follows = usize::from(self.deal.round.last.is_some());
        let risk = if rivals.most < size { 0 } else { rivals.risks.of(play) };
        sink.on(HEIGHT, 6 * (4 * follows + class) + risk);
        sink.on(LAST_TO_ANSWER, 6 * self.deal.round.passed.len().min(2) + risk);
        if rivals.seats.iter().any(|&(cards, _)| cards == size) {
            sink.on(BLOCK, 6 * (2 * usize::from(size > 1) + usize::from(rivals.seats[0].0 == size)) + risk);
        }
        let answers = |&(cards, shown): &(usize, Shown)| {
            shown.may_answer(class, height(&play)).map(|may| usize::from(may & (cards >= size)))
        };
        let counts = rivals.seats.iter().map(answers).map(|[by_passes, by_leads]| 4 * by_passes + by_leads);
        sink.on(ANSWERS, 16 * class + counts.sum::<usize>());
        sink.on(NEXT_ANSWERS, 2 * class + answers(&rivals.seats[0])[0]);
        if size == 5 {
            sink.on(PLAYED_FIVE, 5 * follows + play.kind as usize - Kind::Straight as usize);
            sink.on(PLAYED_FIVE_HEIGHT, five_height(&play));
        }
        risk
    }

    #[inline]
    fn add_candidate(&self, rivals: &Rivals, play: Option<Combo>, sink: &mut impl Sink<Option<Combo>>) {
        sink.candidate(play);
        let rest = self.hand ^ play.map_or(0, |play| play.cards);
        if rest == 0 {
            return sink.prefer(GOING_OUT);
        }
        let Kept { loose, groups, losers } = self.add_kept(rivals, rest, sink);
        let last = self.deal.round.last;
        let mut safety = 2;
        if let Some(play) = play {
            safety = self.add_play(rivals, play, sink).div_ceil(2).min(2);
        } else if let Some((player, _)) = last {
            sink.on(LET_IT_GO, threat(self.deal.hands[player].count_ones() as usize));
        }
        let (threat, is_one_from_out) = (threat(rivals.fewest), usize::from(rivals.fewest == 1));
        let unbeatable = (loose & !0 << rivals.unseen.max(1).ilog2()).count_ones() as usize;
        let size = play.map_or(0, |play| play.kind.size());
        sink.on(PLAY, 5 * (5 * usize::from(last.is_some()) + size.min(4)) + threat);
        sink.on(FINISH, 3 * groups.min(6) + safety);
        sink.on(LOSERS, 3 * losers.min(6) + safety);
        sink.on(TEMPO, 3 * (groups + 2).saturating_sub(2 * unbeatable).min(7) + safety);
        sink.add(CARDS_LEFT, threat, rest.count_ones() as f32 / 2.0);
        if rest.count_ones() >= 10 {
            sink.on(DOUBLE_PENALTY, threat);
        }
        sink.on(TOP_KEPT, 6 * is_one_from_out + rivals.risks.of_group(rest, 1));
        let lone_ranks = ranks_with(loose, 1) & !ranks_with(loose, 2);
        sink.on(LOW_KEPT, 13 * is_one_from_out + (lone_ranks.trailing_zeros() as usize / 4).min(12));
    }
}

pub const WIDTH: usize = 32;

features! { <WIDTH>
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
    LOW_KEPT[26] "By whether another seat has one card; by the rank of my lowest loose single that is left.";
    LOSERS[21] "By the groups left that could be beaten, 0 to 6; by how safe the play is.";
    ANSWERS[64] "A play: by size; by the other seats that have not passed on a lower one, 0 to 3; by those of them that have not led fewer cards either.";
    NEXT_ANSWERS[8] "A play: by size; by whether the next seat has not passed on a lower one.";
    UNANSWERED[8] "A group that is kept, where each other seat has passed on a lower one or has too few cards: by size; and where only leads of fewer cards say so.";
    PLAYED_FIVE[10] "A five-card play: by leading or following; by kind.";
    SEAT_LEADS[12] "The situation: for each other seat from my left, by the fewest cards that it has led: one, two, three, or five or none.";
    RISK_TO_BEAT[24] "The situation: by the size of the last play; by its risk.";
    KEPT_FIVE_HEIGHT[16] "A five-card play that is kept: by kind, up to four of a kind; by the rank of its middle card, in four bands.";
    PLAYED_FIVE_HEIGHT[16] "A five-card play: likewise.";
    PLAIN_SEATS[4] "The situation: by how many seats play by the book.";
    HOUSE[8] "The situation: a pass locks; bombs beat all; 1 a card; twos double; no triples; like answers like; no flushes; four cards.";
}
