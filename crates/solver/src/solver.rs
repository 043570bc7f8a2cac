//! Discounted counterfactual regret minimisation, with alternating updates and regrets that stop at zero.

use std::sync::{Mutex, PoisonError};

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::board::Board;
use crate::cells::{LANES, Lanes};
use crate::equity::{mass_beside, shares_by_hand};
use crate::hand::{Hand, Renaming};
use crate::position::{Figures, Next, Position, Step};
use crate::tree::{Ending, Link, Tree};
use crate::walk::{Aim, Focus, Handed, Later, Lesson, Room, ThreadRooms, Walk};
use crate::{Range, Spot, SpotError};
use engine::cards::{Card, CardSet};

/// The rounds before the first measure of exploitability.
const FIRST_ROUNDS: u32 = 16;

/// What a solver may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// 0 stands for one on each core. The result is the same for any number.
    pub threads: usize,
    /// In bytes.
    pub memory: u64,
}

impl Default for Limits {
    /// Every core, and 4 GB.
    fn default() -> Self {
        Self { threads: 0, memory: 4 << 30 }
    }
}

/// How far a solver has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// In each, both seats learn once.
    pub rounds: u32,
    /// The mean of what the two best responses gain, in percent of the pot.
    pub exploitability: f64,
}

/// A spot, and the strategies that have been found for it so far.
pub struct Solver {
    spot: Spot,
    tree: Tree,
    board: Board,
    /// By seat: its hands, and their weights, which add up to 1.
    hands: [Vec<Hand>; 2],
    weights: [Vec<f32>; 2],
    /// The weight of all the pairs of hands that can be dealt.
    pairs: f64,
    rounds: u32,
    latest: Option<Progress>,
    memory: u64,
    /// A river has no cards to share out.
    pool: Option<ThreadPool>,
    room: Room,
    thread_rooms: ThreadRooms,
    /// One batch of each, for the first street's one root.
    root_reach: Vec<Lanes>,
    root_results: Vec<Lanes>,
}

/// A spot that has been checked and measured, for which no memory has been taken yet.
struct Plan {
    cards: CardSet,
    tree: Tree,
    hands: [Vec<Hand>; 2],
    symmetries: Vec<Renaming>,
    /// The larger range's, in whole chunks.
    most_hands: usize,
    threads: usize,
}

impl Plan {
    fn new(spot: &Spot, threads: usize) -> Result<Self, SpotError> {
        let cards = spot.check()?;
        let tree = spot.tree()?;
        let hands =
            spot.ranges.each_ref().map(|range| Vec::from_iter(range.hands(cards).into_iter().map(|(hand, _)| hand)));
        let most_hands = hands[0].len().max(hands[1].len()).next_multiple_of(LANES);
        if tree.streets.len() == 1 {
            return Ok(Self { cards, tree, hands, symmetries: Vec::new(), most_hands, threads: 0 });
        }
        let wanted = if threads == 0 { std::thread::available_parallelism().map_or(1, usize::from) } else { threads };
        let symmetries = Range::symmetries(&spot.ranges, cards);
        Ok(Self { cards, tree, hands, symmetries, most_hands, threads: wanted.min(52 - cards.len()) })
    }

    /// What one card to come hands back.
    fn card_results(&self) -> usize {
        self.tree.streets.get(1).map_or(0, |next| next.batches() * self.most_hands)
    }

    fn memory(&self) -> u64 {
        let streets = &self.tree.streets;
        let room = |depth: usize| Room::memory(&streets[depth..], self.most_hands);
        let rooms = room(0) + self.threads as u64 * (1..streets.len()).map(room).sum::<u64>();
        let results = (52 - self.cards.len()) * self.card_results() + 2 * self.most_hands;
        Board::memory(self.cards, &self.hands, &self.symmetries, streets)
            + rooms
            + (results * size_of::<Lanes>()) as u64
    }
}

impl Spot {
    /// The bytes that solving it takes on one thread. It is quick, and takes none of them.
    ///
    /// # Errors
    /// As [`Solver::new`], but for the limit.
    pub fn memory(&self) -> Result<u64, SpotError> {
        Ok(Plan::new(self, 1)?.memory())
    }
}

impl Solver {
    /// Lays out the tree, with every move as likely as any other.
    ///
    /// # Errors
    /// If the spot is wrong, or needs more memory than the limit.
    pub fn new(spot: &Spot, limits: Limits) -> Result<Self, SpotError> {
        let plan = Plan::new(spot, limits.threads)?;
        let (memory, card_results) = (plan.memory(), plan.card_results());
        if memory > limits.memory {
            return Err(SpotError::TooLarge(memory, limits.memory));
        }
        let Plan { cards, tree, hands, symmetries, most_hands, threads } = plan;
        let pool = (threads > 0).then(|| ThreadPoolBuilder::new().num_threads(threads).build()).transpose();
        let pool = pool.map_err(|cause| SpotError::Threads(cause.to_string()))?;
        let board = within(pool.as_ref(), || Board::new(cards, &hands, symmetries, &tree.streets));
        let weights = [0, 1].map(|seat| {
            let given = || hands[seat].iter().map(|&hand| f64::from(spot.ranges[seat].weight(hand)));
            let total: f64 = given().sum();
            given().map(|weight| (weight / total) as f32).collect::<Vec<f32>>()
        });
        let weighed = |seat: usize| Vec::from_iter(hands[seat].iter().copied().zip(weights[seat].iter().copied()));
        let pairs =
            mass_beside(&hands[0], &weighed(1)).iter().zip(&weights[0]).map(|(mass, &own)| mass * f64::from(own)).sum();
        let rooms = || (1..tree.streets.len()).map(|depth| Room::new(&tree.streets[depth..], most_hands)).collect();
        let thread_rooms = ThreadRooms {
            rooms: (0..threads).map(|_| Mutex::new(rooms())).collect(),
            results: vec![vec![Lanes::ZERO; card_results]; board.next.len()],
        };
        let (room, root) = (Room::new(&tree.streets, most_hands), vec![Lanes::ZERO; most_hands]);
        Ok(Self {
            spot: spot.clone(),
            tree,
            board,
            hands,
            weights,
            pairs,
            rounds: 0,
            latest: None,
            memory,
            pool,
            room,
            thread_rooms,
            root_reach: root.clone(),
            root_results: root,
        })
    }

    /// What it solves.
    pub fn spot(&self) -> &Spot {
        &self.spot
    }

    /// In bytes.
    pub fn memory(&self) -> u64 {
        self.memory
    }

    /// How many decisions the tree has, with each street's cards counted once.
    pub fn decisions(&self) -> usize {
        self.tree.streets.iter().map(|street| street.decisions.len()).sum()
    }

    /// Gives what the seat wins of the other's chips and of the other's half of the pot.
    fn walk(&mut self, seat: usize, aim: Aim, focus: Option<&Focus>) -> f64 {
        for (reach, &weight) in self.root_reach.iter_mut().zip(&self.weights[1 - seat]) {
            *reach = Lanes::splat(weight);
        }
        self.root_results.fill(Lanes::ZERO);
        let walk = Walk { streets: &self.tree.streets, seat, aim, focus };
        let handed = Handed { reach: &self.root_reach, results: &mut self.root_results };
        within(self.pool.as_ref(), || {
            walk.street(0, &mut self.board, handed, &mut self.room, Later::Shared(&mut self.thread_rooms));
        });
        let results = self.root_results.iter().zip(&self.weights[seat]);
        results.map(|(result, &weight)| f64::from(result.0[0]) * f64::from(weight)).sum::<f64>() * self.tree.scale
            / self.pairs
    }

    /// One round of learning for each seat.
    pub fn round(&mut self) {
        self.rounds += 1;
        for seat in [0, 1] {
            self.walk(seat, Aim::Learn(Lesson::of_round(self.rounds, &self.weights[1 - seat])), None);
        }
    }

    /// The last measure that was made.
    pub fn latest(&self) -> Option<Progress> {
        self.latest
    }

    /// How many have been run.
    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    /// Measures the average strategies, which are the ones that [`Solver::position`] gives. It costs less than a round.
    pub fn progress(&mut self) -> Progress {
        if let Some(latest) = self.latest.filter(|latest| latest.rounds == self.rounds) {
            return latest;
        }
        let gains: f64 = [0, 1].map(|seat| self.walk(seat, Aim::BestResponse, None)).iter().sum();
        let progress = Progress { rounds: self.rounds, exploitability: (50.0 * gains / self.spot.pot as f64).max(0.0) };
        self.latest = Some(progress);
        progress
    }

    /// The round at which the target should be met, or an earlier one to look again.
    fn next_measure(&self, target: f64) -> u32 {
        let Some(latest) = self.latest.filter(|latest| latest.rounds > 0) else { return FIRST_ROUNDS };
        // Exploitability falls about as the square of the rounds at first, and more slowly later.
        let needed = f64::from(latest.rounds) * (latest.exploitability / target).sqrt();
        (needed.ceil() as u32).clamp(latest.rounds + 1 + latest.rounds / 25, 2 * latest.rounds + 1)
    }

    /// Learns until the exploitability is at most `target` percent of the pot, or until [`MOST_ROUNDS`].
    ///
    /// `goes_on` is asked before each round, with the rounds so far and the latest measure. If it says no, a later
    /// call takes up where this one stopped, and comes to the same result. Gives `None` if it was stopped.
    pub fn solve(&mut self, target: f64, mut goes_on: impl FnMut(u32, Option<Progress>) -> bool) -> Option<Progress> {
        loop {
            let is_done = |latest: &Progress| {
                latest.rounds == self.rounds && (latest.exploitability <= target || latest.rounds >= MOST_ROUNDS)
            };
            if let Some(latest) = self.latest.filter(is_done) {
                return Some(latest);
            }
            while self.rounds < self.next_measure(target).min(MOST_ROUNDS) {
                if !goes_on(self.rounds, self.latest) {
                    return None;
                }
                self.round();
            }
            self.progress();
        }
    }

    /// What the average strategies do after these moves and cards, or `None` if the tree has no such line.
    pub fn position(&mut self, path: &[Step]) -> Option<Position> {
        let (mut boards, mut renaming, mut cards) = (Vec::new(), Renaming::NONE, self.spot.board.clone());
        let (mut board, mut link) = (&self.board, Link::Decision(0));
        for &step in path {
            let street = &self.tree.streets[boards.len()];
            link = match (step, link) {
                (Step::Move(choice), Link::Decision(index)) => {
                    street.decisions[index].moves.iter().find(|(it, _)| *it == choice)?.1
                }
                (Step::Card(card), Link::End(index)) if let Ending::NextStreet(root) = street.ends[index].ending => {
                    let (place, further) = board.place_of(renaming.card(card))?;
                    (board, renaming) = (&board.next[place], renaming.then(further));
                    boards.push(place);
                    cards.push(card);
                    Link::Decision(self.tree.streets[boards.len()].roots[root])
                }
                _ => return None,
            };
        }
        let street = &self.tree.streets[boards.len()];
        let (paid, next) = match link {
            Link::Decision(index) => {
                let decision = &street.decisions[index];
                (
                    decision.paid,
                    Next::Move {
                        seat: decision.seat,
                        moves: decision.moves.iter().map(|&(choice, _)| choice).collect(),
                    },
                )
            }
            Link::End(index) => match street.ends[index].ending {
                Ending::Fold(seat) => (street.ends[index].paid, Next::Fold { seat }),
                Ending::Showdown => (street.ends[index].paid, Next::Showdown),
                Ending::NextStreet(_) => (street.ends[index].paid, Next::Card),
            },
        };
        let ranges = if let Link::Decision(index) = link {
            self.figures(boards, index, renaming, &cards)
        } else {
            Default::default()
        };
        let (pot, stacks) = (self.spot.pot + paid[0] + paid[1], paid.map(|paid| self.spot.stack - paid));
        Some(Position { board: cards, pot, stacks, next, ranges })
    }

    /// `renaming` turns the real cards into those of the boards that were solved.
    fn figures(&mut self, boards: Vec<usize>, index: usize, renaming: Renaming, cards: &[Card]) -> [Vec<Figures>; 2] {
        let depth = boards.len();
        let decision = &self.tree.streets[depth].decisions[index];
        let (actor, rows, paid) = (decision.seat, decision.rows, decision.paid);
        let move_rows = decision.first_row..decision.first_row + decision.moves.len();
        let hands = [0, 1].map(|seat| self.hands_on(&boards, seat, renaming));
        let focus = Focus { boards, group: decision.group, ends: decision.ends.clone() };

        // By seat, then by row, then by hand. The actor has a row for each move, and the other its one.
        let (mut reach, mut results) = ([Vec::new(), Vec::new()], [Vec::new(), Vec::new()]);
        let rows_of = |seat: usize| if seat == actor { move_rows.clone() } else { rows[seat]..rows[seat] + 1 };
        for seat in [0, 1] {
            self.walk(seat, Aim::Average, Some(&focus));
            let room = match depth {
                0 => &self.room,
                _ => &self.thread_rooms.rooms[0].get_mut().unwrap_or_else(PoisonError::into_inner)[depth - 1],
            };
            results[seat] = read_rows(&room.results, rows_of(seat), hands[seat].len());
            reach[1 - seat] = read_rows(&room.reach, rows_of(1 - seat), hands[1 - seat].len());
        }

        let weighed = [0, 1].map(|seat| {
            let total: f32 = self.hands[seat].iter().map(|&hand| self.spot.ranges[seat].weight(hand)).sum();
            let weight = |place: usize| reach[seat].iter().map(|row| row[place]).sum::<f32>() * total;
            Vec::from_iter(hands[seat].iter().enumerate().map(|(place, &hand)| (hand, weight(place))))
        });
        let shares = shares_by_hand(cards, [&weighed[0], &weighed[1]]);
        [0, 1].map(|seat| {
            let faced = mass_beside(&hands[seat], &weighed[1 - seat]);
            let others_total: f64 =
                self.hands[1 - seat].iter().map(|&hand| f64::from(self.spot.ranges[1 - seat].weight(hand))).sum();
            let figures = |(place, &(hand, weight)): (usize, &(Hand, f32))| {
                let chips = |row: &Vec<f32>| {
                    let won = if faced[place] > 0.0 {
                        f64::from(row[place]) * self.tree.scale * others_total / faced[place]
                    } else {
                        0.0
                    };
                    won + self.spot.pot as f64 / 2.0 + paid[seat] as f64
                };
                let whole: f32 = reach[seat].iter().map(|row| row[place]).sum();
                let mut mix: Vec<f32> = reach[seat].iter().map(|row| row[place] / whole).collect();
                let mut move_values: Vec<f64> = results[seat].iter().map(chips).collect();
                let value = mix.iter().zip(&move_values).map(|(&share, value)| f64::from(share) * value).sum();
                if seat != actor {
                    mix.clear();
                    move_values.clear();
                }
                Figures {
                    hand,
                    weight,
                    frequency: f64::from(weight) * faced[place],
                    equity: shares[seat][place],
                    value,
                    mix,
                    move_values,
                }
            };
            let mut all: Vec<Figures> = weighed[seat].iter().enumerate().map(figures).collect();
            let total: f64 = all.iter().map(|it| it.frequency).sum();
            for it in all.iter_mut().filter(|_| total > 0.0) {
                it.frequency /= total;
            }
            all.sort_unstable_by_key(|it| std::cmp::Reverse(it.hand.index()));
            all
        })
    }

    /// The seat's real hands, in the order of the board that stands for theirs.
    fn hands_on(&self, boards: &[usize], seat: usize, renaming: Renaming) -> Vec<Hand> {
        let in_order = |board: &Board, before: &[Hand]| -> Vec<Hand> {
            board.sides[seat].hands().iter().map(|entry| before[usize::from(entry.before)]).collect()
        };
        let (mut board, mut hands) = (&self.board, in_order(&self.board, &self.hands[seat]));
        for &place in boards {
            board = &board.next[place];
            hands = in_order(board, &hands);
        }
        hands.into_iter().map(|hand| renaming.undone().hand(hand)).collect()
    }
}

/// Where [`Solver::solve`] gives up on a target that 16 bits cannot meet.
pub const MOST_ROUNDS: u32 = 10_000;

fn read_rows(all: &[Lanes], rows: std::ops::Range<usize>, hands: usize) -> Vec<Vec<f32>> {
    let figures: &[f32] = bytemuck::cast_slice(all);
    rows.map(|row| figures[row * hands.next_multiple_of(LANES)..][..hands].to_vec()).collect()
}

fn within<T: Send>(pool: Option<&ThreadPool>, work: impl FnOnce() -> T + Send) -> T {
    match pool {
        Some(pool) => pool.install(work),
        None => work(),
    }
}
