//! One walk of the tree for one seat: the other's reach goes down, and this seat's results come back up.
//!
//! Figures lie in one of two ways. A row has a move's figure for every hand, eight hands to a vector, which suits the
//! decisions. A batch has a vector for every hand, with eight ends in it, which suits the passes over the cards.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use crate::board::{Board, Learnt, Side};
use crate::cells::{Cell, LANES, Lanes, Rounding, each_lane, load, transposed, vectorised};
use crate::outlook::Outlook;
use crate::tree::{Batch, Decision, Group, MOST_MOVES, Street};

/// The least reach in a round of learning, where the likeliest hand has 1. So a hand has a strategy even after a move
/// that it never makes.
const TREMBLE: f32 = 1e-6;
/// Keeps a product of shares clear of the floats that are too small to be quick.
const LEAST_REACH: f32 = 1e-20;
/// The sum of the likeliest hand, near the top of what a cell holds.
const TOP_SUM: f32 = 32.0;

/// What a round of learning keeps of the earlier ones.
#[derive(Clone, Copy)]
pub struct Lesson {
    pub regrets_kept: f32,
    pub sums_kept: f32,
    /// What a reach is multiplied by, as it is added to the sums.
    sums_gain: f32,
    /// The reach of the other seat's likeliest hand.
    top_reach: f32,
    rounding: Rounding,
}

impl Lesson {
    /// For a round from 1, against a range with these weights.
    pub fn of_round(round: u32, weights: &[f32]) -> Self {
        let done = (round - 1) as f32;
        // Early rounds fade: regrets by the power 1.5 of their number, and strategies by the power 7.
        let power = done * done.sqrt();
        let sums_kept = [done / (done + 1.0); 7].iter().product::<f32>();
        let top_reach = weights.iter().copied().fold(0.0, f32::max);
        let sums_gain = (1.0 - sums_kept) * TOP_SUM / top_reach;
        Self {
            regrets_kept: power / (power + 1.0),
            sums_kept,
            sums_gain,
            top_reach,
            rounding: Rounding::of_round(round),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Aim {
    /// Both seats play by their regrets. This seat's are updated, and the other's strategy is added to its sums.
    Learn(Lesson),
    /// The other plays its average strategy, and this seat its best answer to that.
    BestResponse,
    /// Both play their average strategies.
    Average,
}

impl Aim {
    /// A group of hands may have the reach of a whole range.
    pub fn for_groups(self) -> Self {
        let Self::Learn(lesson) = self else { return self };
        Self::Learn(Lesson { sums_gain: lesson.sums_gain * lesson.top_reach, top_reach: 1.0, ..lesson })
    }
}

/// Limits a walk to one decision, whose figures are then left in its street's rows.
pub struct Focus {
    /// The boards that lead to it, each by its place among the next ones.
    pub boards: Vec<usize>,
    pub group: usize,
    pub ends: Range<usize>,
}

/// The room for one street's figures.
pub struct Room {
    /// The other seat's rows, and this seat's.
    pub reach: Vec<Lanes>,
    pub results: Vec<Lanes>,
    /// One batch of each, with a spare place.
    batch_reach: Vec<Lanes>,
    batch_results: Vec<Lanes>,
    /// The batches that go to the next street, and come back.
    onward_reach: Vec<Lanes>,
    onward_results: Vec<Lanes>,
}

impl Room {
    /// In vectors, for a street and those after it, and for so many hands in whole chunks.
    fn sizes(streets: &[Street], hands: usize) -> [usize; 3] {
        let rows = streets[0].groups.iter().flat_map(|group| group.rows).max().unwrap_or(0);
        [rows * hands / LANES, hands + 1, streets.get(1).map_or(0, Street::batches) * hands]
    }

    pub fn memory(streets: &[Street], hands: usize) -> u64 {
        (2 * size_of::<Lanes>() * Self::sizes(streets, hands).iter().sum::<usize>()) as u64
    }

    pub fn new(streets: &[Street], hands: usize) -> Self {
        let [reach, batch_reach, onward_reach] = Self::sizes(streets, hands).map(|size| vec![Lanes::ZERO; size]);
        let (results, batch_results, onward_results) = (reach.clone(), batch_reach.clone(), onward_reach.clone());
        Self { reach, results, batch_reach, batch_results, onward_reach, onward_results }
    }
}

/// What lets threads share out the first card to come.
pub struct ThreadRooms {
    /// For each thread, a room for each later street.
    pub rooms: Vec<Mutex<Vec<Room>>>,
    /// Each card's results. They are added up in order, so that the sum is the same for any number of threads.
    pub results: Vec<Vec<Lanes>>,
}

/// The rooms for the streets after one, or what stands in for those streets.
pub enum Later<'a, 'b> {
    Shared(&'a mut ThreadRooms),
    Own(&'a mut [Room]),
    Grouped(&'a mut Outlook<'b>),
}

/// Batches that a street hands to the next: the other seat's reach, and room for this seat's results to be added.
/// The hands are in that street's order.
pub struct Handed<'a> {
    pub reach: &'a [Lanes],
    pub results: &'a mut [Lanes],
}

pub struct Walk<'a> {
    pub streets: &'a [Street],
    pub seat: usize,
    pub aim: Aim,
    pub focus: Option<&'a Focus>,
}

/// Calls a function with the number of moves as a constant where it is small, so that its loops are unrolled.
macro_rules! unrolled {
    ($moves:expr, $function:ident($($argument:expr),*)) => {
        match $moves {
            2 => $function::<2>(2, $($argument),*),
            3 => $function::<3>(3, $($argument),*),
            4 => $function::<4>(4, $($argument),*),
            5 => $function::<5>(5, $($argument),*),
            moves => $function::<MOST_MOVES>(moves, $($argument),*),
        }
    };
}

impl Walk<'_> {
    pub fn street(&self, depth: usize, board: &mut Board, handed: Handed<'_>, room: &mut Room, later: Later<'_, '_>) {
        vectorised!(self.on_board(depth, board, handed, room, later));
    }

    #[inline(always)]
    fn on_board(&self, depth: usize, board: &mut Board, handed: Handed<'_>, room: &mut Room, mut later: Later<'_, '_>) {
        let street = &self.streets[depth];
        let Board { sides, learnt, next, chance, .. } = board;
        let (own, other) = (&sides[self.seat], &sides[1 - self.seat]);
        let mut handed = Batches::new(handed, street.batches(), *chance);
        let focus = self.focus.filter(|focus| focus.boards.len() == depth);
        for (_, group) in
            street.groups.iter().enumerate().filter(|(index, _)| focus.is_none_or(|it| it.group == *index))
        {
            for (batch, rows) in group.roots.clone().zip(room.reach.chunks_mut(LANES * other.chunks().max(1))) {
                handed.take_roots(batch, other, rows);
            }
            self.go_down(street, group, &mut learnt[1 - self.seat], other.chunks(), &mut room.reach);
            room.results[..group.rows[self.seat] * own.chunks()].fill(Lanes::ZERO);
            let ends = Ends { street, seat: self.seat, own, other, counted: focus.map(|focus| &focus.ends) };
            ends.settle(group, room);
            if let Later::Grouped(outlook) = &mut later {
                ends.look_ahead(group, outlook, self.aim, room);
            } else if !next.is_empty() {
                ends.send_on(group, &handed, room);
                let batches = self.streets[depth + 1].batches();
                let reach = &room.onward_reach[..batches * other.entries.len()];
                let results = &mut room.onward_results[..batches * own.entries.len()];
                self.deal(depth, next, Handed { reach, results }, &mut later);
                ends.take_back(group, &mut handed, room);
            }
            self.come_up(street, group, &mut learnt[self.seat], own.chunks(), &mut room.results);
            for (batch, rows) in group.roots.clone().zip(room.results.chunks(LANES * own.chunks().max(1))) {
                handed.give_roots(batch, own, rows);
            }
        }
        for batch in (street.root_batches()..street.batches()).filter(|_| next.is_empty()) {
            handed.take(batch, other, &mut room.batch_reach);
            own.showdown(other, &room.batch_reach, &mut room.batch_results);
            handed.give(batch, own, &room.batch_results);
        }
    }

    /// Walks the next street for each card.
    fn deal(
        &self,
        depth: usize,
        boards: &mut [Board],
        Handed { reach, results }: Handed<'_>,
        later: &mut Later<'_, '_>,
    ) {
        results.fill(Lanes::ZERO);
        let only = self.focus.and_then(|focus| focus.boards.get(depth).copied());
        let walk = |board: &mut Board, results: &mut [Lanes], rooms: &mut [Room]| {
            if let [room, rest @ ..] = rooms {
                self.street(depth + 1, board, Handed { reach, results }, room, Later::Own(rest));
            }
        };
        let is_wanted = |place: usize| only.is_none_or(|only| only == place);
        match later {
            // A board with no hand left for a seat has no results.
            _ if reach.is_empty() || results.is_empty() => {}
            Later::Grouped(_) => {}
            Later::Own(rooms) => {
                for (_, board) in boards.iter_mut().enumerate().filter(|(place, _)| is_wanted(*place)) {
                    walk(board, results, rooms);
                }
            }
            Later::Shared(thread_rooms) if let Some(only) = only => {
                walk(
                    &mut boards[only],
                    results,
                    thread_rooms.rooms[0].get_mut().unwrap_or_else(PoisonError::into_inner),
                );
            }
            Later::Shared(ThreadRooms { rooms, results: by_card }) => {
                let size = results.len();
                boards.par_iter_mut().zip(&mut *by_card).with_max_len(1).for_each(|(board, results)| {
                    results[..size].fill(Lanes::ZERO);
                    let rooms = &rooms[rayon::current_thread_index().unwrap_or(0)];
                    walk(board, &mut results[..size], &mut rooms.lock().unwrap_or_else(PoisonError::into_inner));
                });
                for card_results in by_card {
                    for (sum, &result) in results.iter_mut().zip(card_results.iter()) {
                        *sum += result;
                    }
                }
            }
        }
    }

    pub fn go_down(&self, street: &Street, group: &Group, learnt: &mut Learnt, chunks: usize, reach: &mut [Lanes]) {
        vectorised!({
            for decision in group.decisions[1 - self.seat].iter().map(|&index| &street.decisions[index]) {
                let (cells, before, after) = parts(decision, chunks, reach);
                let (regrets, sums) = (&learnt.regrets[cells.clone()], &mut learnt.sums[cells]);
                match &self.aim {
                    Aim::Learn(lesson) => {
                        unrolled!(decision.moves.len(), split_and_sum(regrets, sums, before, after, lesson));
                    }
                    _ => unrolled!(decision.moves.len(), split(sums, before, after)),
                }
            }
        });
    }

    pub fn come_up(&self, street: &Street, group: &Group, learnt: &mut Learnt, chunks: usize, results: &mut [Lanes]) {
        vectorised!({
            for decision in group.decisions[self.seat].iter().rev().map(|&index| &street.decisions[index]) {
                let (cells, before, after) = parts(decision, chunks, results);
                match &self.aim {
                    Aim::Learn(lesson) => {
                        unrolled!(decision.moves.len(), regret(&mut learnt.regrets[cells], before, after, lesson));
                    }
                    Aim::Average => unrolled!(decision.moves.len(), mix(&learnt.sums[cells], before, after)),
                    Aim::BestResponse => unrolled!(decision.moves.len(), best(before, after)),
                }
            }
        });
    }
}

/// A decision's cells, the row of its seat's move before, and the rows of its own moves.
#[inline(always)]
fn parts<'a>(
    decision: &Decision,
    chunks: usize,
    rows: &'a mut [Lanes],
) -> (Range<usize>, &'a mut [Lanes], &'a mut [Lanes]) {
    let (size, first_cell) = (decision.moves.len() * chunks, decision.moves_before * chunks);
    let (earlier, later) = rows.split_at_mut(decision.first_row * chunks);
    (first_cell..first_cell + size, &mut earlier[decision.rows[decision.seat] * chunks..][..chunks], &mut later[..size])
}

/// One chunk's cells as figures, and their sum.
#[inline(always)]
fn loaded<const ROOM: usize>(cells: &[Cell]) -> ([Lanes; ROOM], Lanes) {
    let mut figures = [Lanes::ZERO; ROOM];
    for (figure, &cell) in figures.iter_mut().zip(cells) {
        *figure = load(cell);
    }
    let mut whole = figures[0];
    for &figure in &figures[1..cells.len()] {
        whole += figure;
    }
    (figures, whole)
}

#[inline(always)]
fn split<const ROOM: usize>(moves: usize, sums: &[Cell], before: &[Lanes], after: &mut [Lanes]) {
    for (chunk, (cells, &reach)) in sums.chunks_exact(moves).zip(before).enumerate() {
        let (shares, whole) = loaded::<ROOM>(cells);
        let unit = reach.max(Lanes::splat(LEAST_REACH)) / whole;
        for place in 0..moves {
            after[place * before.len() + chunk] = shares[place] * unit;
        }
    }
}

#[inline(always)]
fn split_and_sum<const ROOM: usize>(
    moves: usize,
    regrets: &[Cell],
    sums: &mut [Cell],
    before: &[Lanes],
    after: &mut [Lanes],
    lesson: &Lesson,
) {
    let [least, kept, gain] = [TREMBLE * lesson.top_reach, lesson.sums_kept, lesson.sums_gain].map(Lanes::splat);
    for (chunk, ((cells, sums), &reach)) in
        regrets.chunks_exact(moves).zip(sums.chunks_exact_mut(moves)).zip(before).enumerate()
    {
        let (shares, whole) = loaded::<ROOM>(cells);
        let unit = reach.max(least) / whole;
        for place in 0..moves {
            let reach = shares[place] * unit;
            after[place * before.len() + chunk] = reach;
            sums[place] = lesson.rounding.store(load(sums[place]) * kept + reach * gain);
        }
    }
}

/// A chunk's result at a decision, where its moves have these shares.
#[inline(always)]
fn expected(moves: usize, shares: &[Lanes], whole: Lanes, result: impl Fn(usize) -> Lanes) -> Lanes {
    let mut sum = shares[0] * result(0);
    for (place, &share) in shares[..moves].iter().enumerate().skip(1) {
        sum += share * result(place);
    }
    sum / whole
}

#[inline(always)]
fn regret<const ROOM: usize>(
    moves: usize,
    regrets: &mut [Cell],
    before: &mut [Lanes],
    after: &[Lanes],
    lesson: &Lesson,
) {
    let (chunks, kept) = (before.len(), Lanes::splat(lesson.regrets_kept));
    for (chunk, (cells, sum)) in regrets.chunks_exact_mut(moves).zip(before).enumerate() {
        let (shares, whole) = loaded::<ROOM>(cells);
        let mean = expected(moves, &shares, whole, |place| after[place * chunks + chunk]);
        *sum += mean;
        for place in 0..moves {
            cells[place] = lesson.rounding.store(shares[place] * kept + (after[place * chunks + chunk] - mean));
        }
    }
}

#[inline(always)]
fn mix<const ROOM: usize>(moves: usize, sums: &[Cell], before: &mut [Lanes], after: &[Lanes]) {
    let chunks = before.len();
    for (chunk, (cells, sum)) in sums.chunks_exact(moves).zip(before).enumerate() {
        let (shares, whole) = loaded::<ROOM>(cells);
        *sum += expected(moves, &shares, whole, |place| after[place * chunks + chunk]);
    }
}

#[inline(always)]
fn best<const ROOM: usize>(moves: usize, before: &mut [Lanes], after: &[Lanes]) {
    let chunks = before.len();
    for (chunk, sum) in before.iter_mut().enumerate() {
        let mut best = after[chunk];
        for place in 1..moves {
            best = best.max(after[place * chunks + chunk]);
        }
        *sum += best;
    }
}

/// What a board was handed, which it reads and writes in its own order of the hands.
struct Batches<'a> {
    handed: Handed<'a>,
    /// How long a batch of reach is, and one of results.
    lengths: [usize; 2],
    chance: Lanes,
}

impl<'a> Batches<'a> {
    fn new(handed: Handed<'a>, count: usize, chance: f32) -> Self {
        Self {
            lengths: [handed.reach.len() / count, handed.results.len() / count],
            handed,
            chance: Lanes::splat(chance),
        }
    }

    #[inline(always)]
    fn take(&self, batch: usize, side: &Side, reach: &mut [Lanes]) {
        let given = &self.handed.reach[batch * self.lengths[0]..];
        for (entry, reach) in side.hands().iter().zip(reach) {
            *reach = given[usize::from(entry.before)];
        }
    }

    #[inline(always)]
    fn give(&mut self, batch: usize, side: &Side, results: &[Lanes]) {
        let sums = &mut self.handed.results[batch * self.lengths[1]..];
        for (entry, &result) in side.hands().iter().zip(results) {
            sums[usize::from(entry.before)] += result * self.chance;
        }
    }

    /// As eight rows.
    #[inline(always)]
    fn take_roots(&self, batch: usize, side: &Side, rows: &mut [Lanes]) {
        let (given, chunks) = (&self.handed.reach[batch * self.lengths[0]..], side.chunks());
        for (chunk, entries) in side.entries.as_chunks::<LANES>().0.iter().enumerate() {
            let by_root = turned(|lane| given[usize::from(entries[lane].before)]);
            for (root, reach) in by_root.into_iter().enumerate() {
                rows[root * chunks + chunk] = reach;
            }
        }
    }

    #[inline(always)]
    fn give_roots(&mut self, batch: usize, side: &Side, rows: &[Lanes]) {
        let (sums, chunks) = (&mut self.handed.results[batch * self.lengths[1]..], side.chunks());
        for (chunk, entries) in side.hands().chunks(LANES).enumerate() {
            let by_hand = turned(|root| rows[root * chunks + chunk]);
            for (entry, result) in entries.iter().zip(by_hand) {
                sums[usize::from(entry.before)] += result * self.chance;
            }
        }
    }
}

/// The ends of a street on one board.
struct Ends<'a> {
    street: &'a Street,
    seat: usize,
    own: &'a Side,
    other: &'a Side,
    /// Where only some count.
    counted: Option<&'a Range<usize>>,
}

impl Ends<'_> {
    /// The other seat's rows at some ends, as a batch.
    fn gather(&self, batch: &Batch, rows: &[Lanes], reach: &mut [Lanes]) {
        vectorised!({
            let chunks = self.other.chunks();
            let row = |lane: usize| {
                &rows[self.street.ends[batch[lane.min(batch.len() - 1)]].rows[1 - self.seat] * chunks..][..chunks]
            };
            let rows: [&[Lanes]; LANES] = std::array::from_fn(row);
            for (chunk, hands) in reach.as_chunks_mut::<LANES>().0[..chunks].iter_mut().enumerate() {
                *hands = turned(|lane| rows[lane][chunk]);
            }
        });
    }

    /// Adds a batch of results, each at its end's stake, to this seat's rows.
    fn scatter(&self, batch: &Batch, results: &[Lanes], rows: &mut [Lanes]) {
        vectorised!({
            let chunks = self.own.chunks();
            let (mut starts, mut stakes) = ([0; LANES], [Lanes::ZERO; LANES]);
            for (lane, index) in
                batch.iter().enumerate().filter(|(_, index)| self.counted.is_none_or(|ends| ends.contains(index)))
            {
                let end = &self.street.ends[*index];
                (starts[lane], stakes[lane]) = (end.rows[self.seat] * chunks, Lanes::splat(end.stakes[self.seat]));
            }
            for (chunk, &hands) in results.as_chunks::<LANES>().0[..chunks].iter().enumerate() {
                let by_end = transposed(hands);
                for lane in 0..LANES {
                    rows[starts[lane] + chunk] += by_end[lane] * stakes[lane];
                }
            }
        });
    }

    /// The folds and the showdowns.
    #[inline(always)]
    fn settle(&self, group: &Group, room: &mut Room) {
        for batch in &group.folds {
            self.gather(batch, &room.reach, &mut room.batch_reach);
            self.own.fold(self.other, &mut room.batch_reach, &mut room.batch_results);
            self.own.even_out(&mut room.batch_results);
            self.scatter(batch, &room.batch_results, &mut room.results);
        }
        for batch in &group.showdowns {
            self.gather(batch, &room.reach, &mut room.batch_reach);
            self.own.showdown(self.other, &room.batch_reach, &mut room.batch_results);
            self.scatter(batch, &room.batch_results, &mut room.results);
        }
    }

    /// The ends that go on to another street, and the all-ins.
    #[inline(always)]
    fn look_ahead(&self, group: &Group, outlook: &mut Outlook<'_>, aim: Aim, room: &mut Room) {
        let (onward, all_ins) = group.onward.split_at(outlook.batches());
        let mut beside = vec![Lanes::ZERO; self.own.count];
        for (place, batch) in onward.iter().enumerate() {
            self.gather(batch, &room.reach, &mut room.batch_reach);
            outlook.play_on(place, self.seat, aim, &room.batch_reach, &mut room.batch_results);
            // Groups know nothing of the cards that a hand takes out of the other's range, as a fold does.
            self.own.fold(self.other, &mut room.batch_reach, &mut beside);
            let whole = room.batch_reach[..self.other.count].iter().fold(Lanes::ZERO, |sum, &reach| sum + reach);
            for (result, &beside) in room.batch_results.iter_mut().zip(&beside) {
                *result = *result * (beside / whole.max(Lanes::splat(LEAST_REACH)));
            }
            self.scatter(batch, &room.batch_results, &mut room.results);
        }
        let chunks = self.own.chunks();
        for end in all_ins.iter().flatten().map(|&end| &self.street.ends[end]) {
            let reach = &room.reach[end.rows[1 - self.seat] * chunks..][..chunks];
            outlook.all_in(end.stakes[self.seat], reach, &mut room.results[end.rows[self.seat] * chunks..][..chunks]);
        }
    }

    #[inline(always)]
    fn send_on(&self, group: &Group, handed: &Batches<'_>, room: &mut Room) {
        let length = self.other.entries.len();
        for (place, batch) in group.onward.iter().enumerate() {
            self.gather(batch, &room.reach, &mut room.onward_reach[place * length..]);
        }
        for (batch, place) in (self.street.root_batches()..self.street.batches()).zip(group.onward.len()..) {
            handed.take(batch, self.other, &mut room.onward_reach[place * length..]);
        }
    }

    #[inline(always)]
    fn take_back(&self, group: &Group, handed: &mut Batches<'_>, room: &mut Room) {
        let length = self.own.entries.len();
        for place in 0..group.onward.len() + self.street.all_ins {
            let results = &mut room.onward_results[place * length..][..length];
            self.own.even_out(results);
            match group.onward.get(place) {
                Some(batch) => self.scatter(batch, results, &mut room.results),
                None => handed.give(self.street.root_batches() + place - group.onward.len(), self.own, results),
            }
        }
    }
}

/// The transpose of eight vectors.
#[inline(always)]
fn turned(vector: impl Fn(usize) -> Lanes) -> [Lanes; LANES] {
    transposed(each_lane(vector))
}
