//! A match: its seats, its deals and moves, and a cursor that undo, redo, replay and loading all move.

use std::{collections::BTreeSet, sync::Arc};

use super::{Cards, CardsError, Deal, Game, MAX_SEATS, Played, Player, Refusal, Seat, SeatSet, Standing};
use crate::cards::{Card, Seed};

const NAMES: [&str; MAX_SEATS] = ["Ayu", "Budi", "Citra", "Dewi", "Eko", "Fajar", "Gita", "Hadi", "Indah", "Joko"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    pub name: String,
    pub player: Player,
}

impl Seating {
    /// The name of a human who plays alone.
    pub const YOU: &str = "You";

    /// Names the seats that have no name. "You" is kept only for a lone human.
    pub fn named(mut seats: Vec<Self>) -> Vec<Self> {
        let humans = seats.iter().filter(|seat| seat.player == Player::Human).count();
        let mut spare: Vec<_> =
            NAMES.into_iter().filter(|name| seats.iter().all(|seat| seat.name != *name)).rev().collect();
        for seat in seats.iter_mut().filter(|seat| seat.name.is_empty() || seat.name == Self::YOU) {
            let alone = humans == 1 && seat.player == Player::Human;
            seat.name = if alone { Self::YOU } else { spare.pop().unwrap_or_default() }.to_owned();
        }
        seats
    }
}

/// What a file settles about a deal before it is dealt.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Given {
    pub dealer: Option<Seat>,
    pub hands: Vec<Vec<Card>>,
    pub row: Vec<Card>,
}

impl Given {
    /// All that is known of these cards.
    pub fn of(dealer: Seat, cards: &Cards) -> Self {
        let known = |slots: &[Option<Card>]| slots.iter().flatten().copied().collect();
        Self {
            dealer: Some(dealer),
            hands: Seat::all(cards.seats()).map(|seat| known(cards.hand_slots(seat))).collect(),
            row: known(cards.row()),
        }
    }

    /// Deals what is left out from the seed.
    pub fn deal<G: Game>(
        &self,
        rules: G::Rules,
        mut standing: Standing<G>,
        seed: Seed,
        number: u64,
    ) -> Result<Deal<G>, CardsError> {
        standing.dealer = self.dealer.unwrap_or(standing.dealer);
        let mut cards = G::blank(&rules, &standing);
        cards.give(&self.hands, &self.row)?;
        let cards = cards.deal_rest(&mut seed.for_cards(number), |cards| G::is_fit(&rules, cards))?;
        Ok(Deal::new(rules, standing, cards))
    }

    /// Drops the cards of seats that turn out to be dealt none, as a seat is that has lost its chips.
    fn for_seats_in(&self, blank: &Cards) -> Self {
        let hands = Seat::all(blank.seats()).zip(&self.hands);
        let hands = hands.map(|(seat, hand)| if blank.hand_slots(seat).is_empty() { Vec::new() } else { hand.clone() });
        Self { hands: hands.collect(), ..self.clone() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cursor {
    pub deal: usize,
    pub moves: usize,
}

#[derive(Clone, Debug)]
pub struct Match<G: Game> {
    pub title: String,
    pub about: String,
    pub seats: Vec<Seating>,
    pub seed: Seed,
    /// By deal number, so that a deal that is undone comes back with the same cards.
    pub given: Arc<[Given]>,
    /// The deals in which a human took a hint or undid a move.
    pub helped: BTreeSet<usize>,
    /// Never empty. Shared, so that a copy for saving costs little however long the match is.
    deals: Vec<Arc<Deal<G>>>,
    deal_number: usize,
    now: Deal<G>,
}

impl<G: Game> Match<G> {
    /// A match whose cursor is where this deal's moves end.
    pub fn new(seats: Vec<Seating>, seed: Seed, first: Deal<G>) -> Self {
        Self {
            title: String::new(),
            about: String::new(),
            seats,
            seed,
            given: Arc::default(),
            helped: BTreeSet::new(),
            deals: vec![Arc::new(first.clone())],
            deal_number: 0,
            now: first,
        }
    }

    /// Adds a deal that follows the last, and puts the cursor where its moves end.
    pub fn push(&mut self, deal: Deal<G>) {
        self.deal_number = self.deals.len();
        self.deals.push(Arc::new(deal.clone()));
        self.now = deal;
    }

    /// The same table on fresh cards.
    pub fn rematch(&self) -> Result<Self, CardsError> {
        let (rules, seed) = (*self.rules(), Seed::fresh());
        let first = Given::default().deal(rules, Standing::fresh(&rules, self.seats.len()), seed, 0)?;
        Ok(Self::new(self.seats.clone(), seed, first))
    }

    pub fn rules(&self) -> &G::Rules {
        &self.now.rules
    }

    /// The deal at the cursor, played up to the cursor.
    pub fn now(&self) -> &Deal<G> {
        &self.now
    }

    /// Every deal with all its recorded moves, those past the cursor too.
    pub fn deals(&self) -> &[Arc<Deal<G>>] {
        &self.deals
    }

    /// The deals as far as the cursor.
    pub fn so_far(&self) -> impl Iterator<Item = &Deal<G>> {
        self.deals[..self.deal_number].iter().map(Arc::as_ref).chain([&self.now])
    }

    /// The deals that have been reached, and the cards of those that the setup gives for later.
    pub fn listed_deals(&self) -> Result<Vec<Deal<G>>, CardsError> {
        let later = self.given.iter().zip(0..).skip(self.deals.len());
        let later =
            later.map(|(given, number)| given.deal(*self.rules(), self.now.standing.clone(), self.seed, number));
        self.deals.iter().map(|deal| Ok(Deal::clone(deal))).chain(later).collect()
    }

    pub fn cursor(&self) -> Cursor {
        Cursor { deal: self.deal_number, moves: self.now.moves().len() }
    }

    pub fn end(&self) -> Cursor {
        let deal = self.deals.len() - 1;
        Cursor { deal, moves: self.deals[deal].moves().len() }
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.seats[seat.index()].player
    }

    pub fn humans(&self) -> SeatSet {
        Seat::all(self.seats.len()).filter(|&seat| *self.player(seat) == Player::Human).collect()
    }

    pub fn champions(&self) -> Option<SeatSet> {
        G::champions(self.rules(), &self.now.standing_after()?)
    }

    /// The recorded move just after the cursor, in the same deal.
    pub fn move_ahead(&self) -> Option<Played<G::Move>> {
        self.deals[self.deal_number].moves().get(self.now.moves().len()).copied()
    }

    pub fn seek(&mut self, to: Cursor) {
        self.deal_number = to.deal.min(self.deals.len() - 1);
        self.now = self.deals[self.deal_number].rewound(to.moves);
    }

    /// Goes one recorded move, or one deal, forward. False at the end.
    pub fn step_forward(&mut self) -> bool {
        match self.move_ahead() {
            Some(played) => self.now.repeat(played),
            None if self.deal_number + 1 < self.deals.len() => {
                self.seek(Cursor { deal: self.deal_number + 1, moves: 0 })
            }
            None => return false,
        }
        true
    }

    /// Goes back one move, or to the end of the deal before. False at the start.
    pub fn step_back(&mut self) -> bool {
        match self.cursor() {
            Cursor { deal: 0, moves: 0 } => return false,
            Cursor { deal, moves: 0 } => self.seek(Cursor { deal: deal - 1, moves: usize::MAX }),
            Cursor { deal, moves } => self.seek(Cursor { deal, moves: moves - 1 }),
        }
        true
    }

    /// Forgets whatever was recorded past the cursor.
    pub fn cut(&mut self) {
        self.deals.truncate(self.deal_number + 1);
        self.deals[self.deal_number] = Arc::new(self.now.clone());
    }

    pub fn play(&mut self, choice: G::Move) -> Result<(), Refusal> {
        self.now.play(choice)?;
        self.cut();
        Ok(())
    }

    /// Goes on from a finished deal to the next, dealing it if need be. False if none follows.
    pub fn next_deal(&mut self) -> Result<bool, CardsError> {
        let rules = *self.rules();
        let Some(standing) = self.now.standing_after().filter(|after| G::champions(&rules, after).is_none()) else {
            return Ok(false);
        };
        if !self.step_forward() {
            let number = self.deals.len();
            let given = self.given.get(number).map(|given| given.for_seats_in(&G::blank(&rules, &standing)));
            self.push(given.unwrap_or_default().deal(rules, standing, self.seed, number as u64)?);
        }
        Ok(true)
    }

    /// Where a human last had something to decide, before the cursor.
    pub fn last_human_decision(&self) -> Option<Cursor> {
        let humans = self.humans();
        (0..=self.deal_number).rev().find_map(|deal| {
            let played = if deal == self.deal_number { &self.now } else { &*self.deals[deal] };
            let mut found = None;
            played.retrace(|before, next| {
                if humans.contains(next.seat) && before.forced_pass().is_none() {
                    found = Some(Cursor { deal, moves: before.moves().len() });
                }
            });
            found
        })
    }
}
