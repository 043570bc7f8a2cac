//! Finding what speaks for one move against another, the most telling first.

use std::collections::HashMap;

use super::Fact;
use crate::layout::Layout;
use crate::shape::{Places, each};
use crate::solver::shortest;
use crate::{Move, View};
use engine::cards::{Card, CardSet};

/// A stock of so many cards is running out, if the peaks have more.
const LOW_STOCK: usize = 6;
/// A gap of one unseen card is worth a word only where there is no other.
const CLEAR_GAP: usize = 2;

/// A card that can be taken, and what can be seen to follow.
struct Take {
    place: usize,
    card: Card,
    longest: Run,
    most_uncovering: Run,
    /// At once.
    uncovers: usize,
    /// The cards next to it in rank that are face down or in the stock.
    ways: usize,
}

impl Take {
    fn of(view: &View<'_>, choice: Move) -> Option<Self> {
        let place = choice.place()?;
        let card = view.card(place)?;
        Some(Self {
            place,
            card,
            longest: Run::longest(view, place),
            most_uncovering: Run::most_uncovering(view, place),
            uncovers: view.shape().freed_by(place, view.left()).count_ones() as usize,
            ways: view.cards_to_come().iter().filter(|&other| are_neighbours(view, card, other)).count(),
        })
    }

    fn clears(&self, view: &View<'_>) -> bool {
        self.longest.len() == view.cards_left()
    }

    fn is_last_chance(&self, view: &View<'_>) -> bool {
        self.ways == 0 && !self.has_neighbour_in_sight(view)
    }

    fn has_neighbour_in_sight(&self, view: &View<'_>) -> bool {
        view.cards_at(view.uncovered()).iter().any(|other| are_neighbours(view, self.card, other))
    }

    fn twin(&self, view: &View<'_>) -> Option<Card> {
        (view.cards_at(view.uncovered()).of_rank(self.card.rank()) - self.card).lowest()
    }

    /// The uncovered cards that share the covering of a card with this one.
    fn fellows(&self, view: &View<'_>) -> CardSet {
        let places = &view.shape().places;
        let covering = each(places[self.place].covers).fold(0, |all, above| all | places[above].covered_by);
        view.cards_at(covering & view.uncovered()) - self.card
    }

    fn held_up(&self, view: &View<'_>) -> usize {
        let above = |row: &Places| Some(each(*row).fold(0, |all, place| all | view.shape().places[place].covers));
        let rows = std::iter::successors(above(&(1 << self.place)), above).take_while(|&row| row != 0);
        rows.map(|row| row.count_ones() as usize).sum()
    }

    fn points(&self, view: &View<'_>) -> i32 {
        view.rules().scoring.take(view.position().streak + 1) + self.peak_points(view)
    }

    fn peak_points(&self, view: &View<'_>) -> i32 {
        let shape = view.shape();
        let cleared = shape.peaks_cleared(view.left()) + 1;
        if self.place < shape.peaks { view.rules().scoring.peak(cleared, shape.peaks) } else { 0 }
    }
}

/// The card that starts the longest run in sight.
pub fn longest_take(view: &View<'_>) -> Option<Move> {
    let places = crate::moves::legal(view).filter_map(Move::place);
    places.max_by_key(|&place| Run::longest(view, place).len()).map(Move::Take)
}

pub fn facts(view: &View<'_>, better: Move, worse: Move) -> Vec<Fact> {
    let (take, other) = (Take::of(view, better), Take::of(view, worse));
    if let Some(take) = take.as_ref().filter(|take| take.clears(view))
        && !other.as_ref().is_some_and(|other| other.clears(view))
    {
        return vec![Fact::Clears { run: take.longest.cards(view) }];
    }
    let mut facts = open_card_facts(view, better, worse);
    match (&take, &other) {
        (Some(take), Some(other)) => facts.extend(between_takes(view, take, other)),
        (Some(take), None) => facts.extend(against_drawing(view, take)),
        (None, Some(other)) if other.uncovers == 0 => facts.extend(will_keep(view, other)),
        (None, _) => {}
    }
    facts
}

fn against_drawing(view: &View<'_>, take: &Take) -> Vec<Fact> {
    let (card, stock, left) = (take.card, view.stock_size(), view.cards_left());
    let mut facts = Vec::from_iter(take.is_last_chance(view).then_some(Fact::LastChance { card }));
    // A run is no reason for this card where another card starts a longer one.
    let is_longest = longest_take(view)
        .and_then(Move::place)
        .is_none_or(|place| Run::longest(view, place).len() <= take.longest.len());
    facts.extend(longer_run(view, take, None).filter(|_| is_longest));
    facts.extend(uncovers_more(view, take, None));
    facts.extend(peak(view, take));
    if stock <= LOW_STOCK && stock < left {
        facts.push(Fact::StockIsLow { stock, left });
    } else if facts.is_empty() {
        facts.push(Fact::SavesDraw { card });
    }
    let (streak, cost) = (view.position().streak, -view.rules().scoring.draw());
    if streak > 0 {
        facts.push(Fact::Streak { streak, card, points: take.points(view), cost });
    }
    facts
}

fn between_takes(view: &View<'_>, take: &Take, other: &Take) -> Vec<Fact> {
    let is_dead_end = |take: &Take| view.stock_size() == 0 && take.most_uncovering.uncovers == 0 && !take.clears(view);
    let mut facts = Vec::new();
    if is_dead_end(other) && !is_dead_end(take) && !view.rules().open {
        facts.push(Fact::DeadEnd { other: other.card });
    }
    if take.is_last_chance(view) && take.card.rank() != other.card.rank() && !other.is_last_chance(view) {
        facts.push(Fact::LastChance { card: take.card });
    }
    facts.extend(longer_run(view, take, Some(other)));
    facts.extend(uncovers_more(view, take, Some(other)));
    // Where one run takes both cards, little else hangs on which comes first.
    let takes_both = take.longest.places.contains(&other.place);
    if !facts.is_empty() && takes_both {
        return facts;
    }
    facts.extend(unseen_ranks(view, take, other, CLEAR_GAP));
    if let Some(twin) = take.twin(view).filter(|_| other.twin(view).is_none() && view.stock_size() > 0)
        && !take.longest.cards(view).contains(&twin)
    {
        facts.push(Fact::Twin { card: take.card, twin, kept: other.card });
    }
    let (held, other_held) = (take.held_up(view), other.held_up(view));
    if held > other_held && (facts.is_empty() || take.uncovers == other.uncovers) {
        facts.push(Fact::HoldsUp { card: take.card, held, other: other.card, other_held });
    }
    let alone = take.fellows(view) - other.card;
    if facts.is_empty() && other.uncovers == 0 && alone.len() > (other.fellows(view) - take.card).len() {
        facts.push(Fact::Loosens { card: take.card, alone });
    }
    let is_left_whole = other.longest.places.iter().all(|place| !take.longest.places.contains(place));
    if other.longest.len() > take.longest.len() && is_left_whole {
        facts.extend(will_keep(view, other));
    }
    facts.extend(peak(view, take).filter(|_| peak(view, other).is_none()));
    if facts.is_empty() {
        facts.extend(unseen_ranks(view, take, other, 1));
    }
    facts
}

fn longer_run(view: &View<'_>, take: &Take, other: Option<&Take>) -> Option<Fact> {
    let other_length = other.map_or(0, |other| other.longest.len());
    (take.longest.len() > other_length.max(1)).then(|| Fact::Run {
        run: take.longest.cards(view),
        other: other.map(|other| other.card),
        other_length,
    })
}

fn uncovers_more(view: &View<'_>, take: &Take, other: Option<&Take>) -> Option<Fact> {
    let (at_once, in_a_run) = other.map_or((0, 0), |other| (other.uncovers, other.most_uncovering.uncovers));
    let (run, other) = (&take.most_uncovering, other.map(|other| other.card));
    if run.len() > 1 && run.uncovers > in_a_run && !view.rules().open {
        return Some(Fact::Uncovers { run: run.cards(view), uncovers: run.uncovers, other, other_uncovers: in_a_run });
    }
    (take.uncovers > at_once).then(|| Fact::Uncovers {
        run: vec![take.card],
        uncovers: take.uncovers,
        other,
        other_uncovers: at_once,
    })
}

fn unseen_ranks(view: &View<'_>, take: &Take, other: &Take, least_gap: usize) -> Option<Fact> {
    let (card, ways, other_ways) = (take.card, take.ways, other.ways);
    if view.rules().open {
        return None;
    }
    if take.uncovers > 0 && take.longest.len() == 1 && ways >= other_ways + least_gap {
        return Some(Fact::LikelyToGoOn { card, ways, other: other.card, other_ways });
    }
    (ways + least_gap <= other_ways && view.stock_size() > 0 && !take.is_last_chance(view))
        .then_some(Fact::HardToTake { card, ways, other: other.card, other_ways })
}

fn will_keep(view: &View<'_>, kept: &Take) -> Option<Fact> {
    (kept.ways > 0 && view.stock_size() > 0 && !view.rules().open)
        .then(|| Fact::WillKeep { run: kept.longest.cards(view), ways: kept.ways })
}

fn peak(view: &View<'_>, take: &Take) -> Option<Fact> {
    let points = take.peak_points(view);
    (points > 0).then_some(Fact::Peak { card: take.card, points })
}

/// The line from a move that clears the most cards with the fewest draws.
struct BestLine {
    moves: Vec<Move>,
    left: usize,
    draws: usize,
}

impl BestLine {
    fn after(view: &View<'_>, layout: &Layout, first: Move) -> Self {
        let mut moves = vec![first];
        moves.extend(shortest(layout, &layout.after(view.position(), first)));
        let draws = moves.iter().filter(|&&choice| choice == Move::Draw).count();
        Self { left: view.cards_left() - (moves.len() - draws), draws, moves }
    }

    /// Where the line takes this place and goes on from it.
    fn link(&self, view: &View<'_>, place: usize) -> Option<Fact> {
        let mut stock = view.stock()?.iter().copied();
        let on_waste = |&choice: &Move| if let Move::Take(place) = choice { view.card(place) } else { stock.next() };
        let cards: Vec<Card> = self.moves.iter().map(on_waste).collect::<Option<_>>()?;
        let at = self.moves.iter().position(|&choice| choice == Move::Take(place))?;
        if *self.moves.get(at + 1)? == Move::Draw {
            return None;
        }
        Some(Fact::Link { from: cards[at.checked_sub(1)?], kept: cards[at], to: cards[at + 1] })
    }
}

/// With every card face up there is nothing to guess, and what a move leads to is a fact too.
fn open_card_facts(view: &View<'_>, better: Move, worse: Move) -> Vec<Fact> {
    let Some(layout) = view.layout().filter(|_| view.rules().open) else { return Vec::new() };
    let [line, other_line] = [better, worse].map(|first| BestLine::after(view, layout, first));
    let [card, other] = [better, worse].map(|choice| view.card(choice.place()?));
    let verdict = if line.left < other_line.left {
        Fact::LeavesFewer { card, left: line.left, other, other_left: other_line.left }
    } else if line.left == other_line.left && line.draws < other_line.draws {
        Fact::FewerDraws { card, draws: line.draws, other, other_draws: other_line.draws }
    } else {
        return Vec::new();
    };
    let link = worse.place().and_then(|place| line.link(view, place));
    [verdict].into_iter().chain(link).collect()
}

#[derive(Clone, Default)]
pub struct Run {
    pub places: Vec<usize>,
    pub uncovers: usize,
}

impl Run {
    /// Of two as long, the one that uncovers more.
    pub fn longest(view: &View<'_>, start: usize) -> Self {
        Search { view, merit: |run| (run.len(), run.uncovers), known: HashMap::new() }.best(start, view.left())
    }

    /// Of two that uncover as many, the shorter.
    pub fn most_uncovering(view: &View<'_>, start: usize) -> Self {
        let merit = |run: &Self| (run.uncovers, usize::MAX - run.len());
        Search { view, merit, known: HashMap::new() }.best(start, view.left())
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn cards(&self, view: &View<'_>) -> Vec<Card> {
        self.places.iter().filter_map(|&place| view.card(place)).collect()
    }
}

pub fn are_neighbours(view: &View<'_>, one: Card, other: Card) -> bool {
    view.rules().are_neighbours(one.rank(), other.rank())
}

struct Search<'a> {
    view: &'a View<'a>,
    merit: fn(&Run) -> (usize, usize),
    /// By the first place and the places left. Many orders of the same cards meet there.
    known: HashMap<(usize, Places), Run>,
}

impl Search<'_> {
    fn best(&mut self, place: usize, before: Places) -> Run {
        if let Some(run) = self.known.get(&(place, before)) {
            return run.clone();
        }
        let (view, left) = (self.view, before & !(1 << place));
        let follows =
            |&next: &usize| view.card(place).zip(view.card(next)).is_some_and(|(a, b)| are_neighbours(view, a, b));
        let mut run = Run::default();
        for next in each(view.shape().uncovered(left)).filter(follows) {
            let rest = self.best(next, left);
            if (self.merit)(&rest) > (self.merit)(&run) {
                run = rest;
            }
        }
        run.places.insert(0, place);
        run.uncovers += view.shape().freed_by(place, left).count_ones() as usize;
        self.known.insert((place, before), run.clone());
        run
    }
}
