//! A position of the solver, summed up for a reader: by cell of the grid, and by kind of hand.

use super::Problem;
use engine::cards::{Card, CardSet, Rank, Suit};
use engine::text;
use engine::text::Text;
use solver::{Class, Figures, Hand, Holding, Kind, Position, Progress};

/// A hand that has made its seat's moves less often than this, beside the likeliest, is not in the range.
const LEAST_REACH: f32 = 0.002;

/// Some hands of a range, together.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// Their share of the range.
    pub frequency: f64,
    /// Their mean weight, where the range's likeliest hand has 1.
    pub fullness: f32,
    pub mix: Vec<f64>,
    pub value: f64,
    pub equity: f64,
}

/// One seat's range at a position.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub position: &'a Position,
    pub seat: usize,
    top_weight: f32,
}

impl<'a> Reading<'a> {
    pub fn new(position: &'a Position, seat: usize) -> Self {
        Self { position, seat, top_weight: position.ranges[seat].iter().map(|it| it.weight).fold(0.0, f32::max) }
    }

    pub fn figures(self, hand: Hand) -> Option<&'a Figures> {
        self.position.ranges[self.seat].iter().find(|it| it.hand == hand)
    }

    pub fn is_held(self, figures: &Figures) -> bool {
        figures.weight >= LEAST_REACH * self.top_weight && figures.frequency > 0.0
    }

    pub fn held(self) -> impl Iterator<Item = &'a Figures> {
        self.position.ranges[self.seat].iter().filter(move |it| self.is_held(it))
    }

    /// `count` is how many such hands the board leaves.
    fn summary(self, hands: &[&Figures], count: usize) -> Option<Summary> {
        let frequency: f64 = hands.iter().map(|it| it.frequency).sum();
        let mean = |figure: &dyn Fn(&Figures) -> f64| {
            hands.iter().map(|it| it.frequency * figure(it)).sum::<f64>() / frequency
        };
        Some(Summary {
            frequency,
            mix: (0..hands.first()?.mix.len()).map(|place| mean(&|it| it.mix[place].into())).collect(),
            fullness: hands.iter().map(|it| it.weight).sum::<f32>() / self.top_weight / count as f32,
            value: mean(&|it| it.value),
            equity: mean(&|it| it.equity),
        })
    }

    /// By [`Class::index`].
    pub fn cells(self) -> Vec<Option<Summary>> {
        let (mut hands, board) = (vec![Vec::new(); 169], self.position.board.iter().copied().collect());
        for figures in self.held() {
            hands[figures.hand.class().index()].push(figures);
        }
        Class::all()
            .map(|class| self.summary(&hands[class.index()], class.hands().filter(|hand| !hand.meets(board)).count()))
            .collect()
    }

    /// What the range is made of, from the best.
    pub fn kinds(self) -> Vec<(&'static str, Summary)> {
        let (mut hands, board) = (vec![Vec::new(); KINDS.len()], self.position.board.iter().copied().collect());
        for figures in self.held() {
            hands[kind_of(figures.hand, board) as usize].push(figures);
        }
        KINDS
            .into_iter()
            .zip(hands)
            .filter_map(|(name, hands)| Some((name, self.summary(&hands, hands.len())?)))
            .collect()
    }

    /// The equities of so many equal slices of the range, from the weakest.
    pub fn equities(self, slices: usize) -> Vec<f32> {
        let mut hands: Vec<&Figures> = self.held().collect();
        hands.sort_by(|one, other| one.equity.total_cmp(&other.equity));
        let (mut passed, mut equities) = (0.0, Vec::new());
        for figures in hands {
            passed += figures.frequency;
            equities.resize(((passed * slices as f64).round() as usize).min(slices), figures.equity as f32);
        }
        equities
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum HandKind {
    FullHouse,
    Flush,
    Straight,
    Three,
    TwoPair,
    Overpair,
    TopPair,
    SecondPair,
    WeakPair,
    FlushDraw,
    StraightDraw,
    AceHigh,
    Nothing,
}

/// By [`HandKind`].
const KINDS: [&str; 13] = [
    "Full house+",
    "Flush",
    "Straight",
    "Set or trips",
    "Two pair",
    "Overpair",
    "Top pair",
    "Second pair",
    "Weak pair",
    "Flush draw",
    "Straight draw",
    "Ace high",
    "Nothing",
];

/// By what the two cards add to the board.
fn kind_of(hand: Hand, board: CardSet) -> HandKind {
    let (all, shared) = (Holding::of(board | hand.set()), Holding::of(board));
    let [high, low] = hand.cards().map(Card::rank);
    let ranks_above =
        |rank: Rank| Rank::all().filter(|&other| other > rank && !board.of_rank(other).is_empty()).count();
    let paired: Vec<Rank> = [high, low].into_iter().filter(|&rank| !board.of_rank(rank).is_empty()).collect();
    let is_better =
        all.kind() != shared.kind() || all.strength() > shared.strength() && all.kind() != Kind::FourOfAKind;
    let is_straight_with = |cards: CardSet, rank: Rank| {
        let ranks = cards.ranks() | 1 << rank.index();
        let ranks = u32::from(ranks) << 1 | u32::from(ranks >> 12);
        (0..10).any(|lowest| ranks >> lowest & 0b11111 == 0b11111)
    };
    let is_flush_draw =
        |suit: Suit| (board | hand.set()).in_suit(suit).len() == 4 && !hand.set().in_suit(suit).is_empty();
    match all.kind() {
        Kind::FullHouse | Kind::FourOfAKind | Kind::StraightFlush | Kind::RoyalFlush if is_better => {
            HandKind::FullHouse
        }
        Kind::Flush if is_better => HandKind::Flush,
        Kind::Straight if is_better => HandKind::Straight,
        Kind::Flush | Kind::Straight | Kind::FullHouse | Kind::StraightFlush | Kind::RoyalFlush => HandKind::Nothing,
        Kind::ThreeOfAKind if !paired.is_empty() => HandKind::Three,
        _ if paired.len() == 2 => HandKind::TwoPair,
        _ if high == low => [HandKind::Overpair, HandKind::SecondPair, HandKind::WeakPair][ranks_above(high).min(2)],
        _ if let [rank] = paired[..] => {
            [HandKind::TopPair, HandKind::SecondPair, HandKind::WeakPair][ranks_above(rank).min(2)]
        }
        _ if board.len() < 5 && Suit::ALL.into_iter().any(is_flush_draw) => HandKind::FlushDraw,
        _ if board.len() < 5
            && Rank::all().any(|rank| is_straight_with(board | hand.set(), rank) && !is_straight_with(board, rank)) =>
        {
            HandKind::StraightDraw
        }
        _ if high == Rank::ACE => HandKind::AceHigh,
        _ => HandKind::Nothing,
    }
}

pub fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

/// `A♥K♥`.
pub fn hand_text(hand: Hand) -> Text {
    Text::join(hand.cards(), Text::meaning(engine::text::Meaning::Sign(" and "), ""))
}

/// The place of the likeliest move, and its share.
pub fn likeliest(mix: &[f64]) -> Option<(usize, f64)> {
    mix.iter().copied().enumerate().rev().max_by(|one, other| one.1.total_cmp(&other.1))
}

pub fn progress_text(progress: Progress) -> String {
    format!(
        "Exploitability {:.2}% of the pot, after {}",
        progress.exploitability,
        engine::text::count(progress.rounds as usize, "round")
    )
}

impl Problem {
    /// `check 71%, bet 330 29%`.
    pub fn mix_text(&self, position: &Position, mix: impl IntoIterator<Item = f64>) -> String {
        let moves =
            position.choice().map_or(&[][..], |(_, moves)| moves).iter().zip(mix).filter(|(_, share)| *share >= 0.005);
        Vec::from_iter(moves.map(|(&choice, share)| format!("{} {}", self.label(position, choice), percent(share))))
            .join(", ")
    }

    /// `K♥Q♥: check 71%, bet 330 29%. Value 960, equity 82%.`
    pub fn hand_sentence(&self, position: &Position, figures: &Figures) -> Text {
        let mix = self.mix_text(position, figures.mix.iter().map(|&share| share.into()));
        let mix = if mix.is_empty() { mix } else { format!("{mix}; ") };
        text!(
            "{}: {mix}value {}, equity {}.",
            hand_text(figures.hand),
            self.chips(figures.value),
            percent(figures.equity)
        )
    }

    /// Why there is no move to make.
    pub fn ending_text(&self, position: &Position) -> String {
        match position.next {
            solver::Next::Fold { seat } => {
                format!("{}, and the hand is over.", engine::Seating::says(&self.names[seat], "fold"))
            }
            solver::Next::Showdown => format!("It goes to a showdown, for {}.", self.unit.grouped(position.pot)),
            _ => format!("Choose the {}.", if position.board.len() == 3 { "turn" } else { "river" }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hand_is_named_by_what_it_adds_to_the_board() {
        for (board, cards, kind) in [
            ("Qs 9h 4h", "Ah Ad", HandKind::Overpair),
            ("Qs 9h 4h", "Qd 2c", HandKind::TopPair),
            ("Qs 9h 4h", "Td Tc", HandKind::SecondPair),
            ("Qs 9h 4h", "4d 4c", HandKind::Three),
            ("Qs 9h 4h", "Ah 2h", HandKind::FlushDraw),
            ("Qs 9h 4h", "Jd Tc", HandKind::StraightDraw),
            ("Qs 3h 4h", "Ad 2c", HandKind::StraightDraw),
            ("Qs Qh 4h", "Ad 4c", HandKind::SecondPair),
            ("Qs Qh 4h", "Ad 8c", HandKind::AceHigh),
            ("Qs 9h 4h 2c 3d", "Jh Th", HandKind::Nothing),
            ("9c 8d 7s 6h 5c", "Ad Ah", HandKind::Nothing),
            ("9c 8d 7s 6h 5c", "Td 2h", HandKind::Straight),
        ] {
            let cards = super::super::read_cards(cards).unwrap();
            assert_eq!(
                kind_of(Hand::new(cards[0], cards[1]).unwrap(), board.parse().unwrap()),
                kind,
                "{cards:?} on {board}"
            );
        }
    }
}
