//! A match: its seats, its deals and moves, and a cursor that undo, redo, replay and loading all move.

use std::{collections::BTreeSet, sync::Arc, time::SystemTime};

use super::{
    CardsError, Deal, Game, Given, MatchId, Played, Player, Provenance, Refusal, Seat, SeatSet, Seating, Stamp,
    Standing,
};
use crate::cards::{Dice, Seed};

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
    /// The deals in which a human took a hint, undid a move or saw hidden cards. Some may not be dealt yet.
    pub helped: BTreeSet<usize>,
    pub provenance: Provenance,
    /// Each deal is shuffled by the system, and the seed decides only the bots' chance.
    deals_afresh: bool,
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
            provenance: Provenance::fresh(0),
            deals_afresh: false,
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

    /// From now on nothing that a file holds foretells a deal. Before any move, the first is dealt again too.
    pub fn deal_afresh(&mut self) -> Result<(), CardsError> {
        self.deals_afresh = true;
        if self.end() == Cursor::default() {
            self.now = self.prepared_deal(0, self.now.standing.clone())?;
            self.cut();
        }
        Ok(())
    }

    /// Only the deals that have ended, with nothing left from which a later one follows. `None` if none has.
    pub fn finished_part(mut self) -> Option<Self> {
        if self.champions().is_none() {
            self.seek(Cursor { deal: self.deals_ended().checked_sub(1)?, moves: usize::MAX });
            self.cut();
            self.given = self.given.iter().take(self.deals.len()).cloned().collect();
            self.seed = Seed::fresh();
        }
        Some(self)
    }

    /// The same position as a match of its own. The deals that have ended by the cursor never count for it.
    pub fn fork(&self) -> Self {
        let mut fork = self.clone();
        fork.provenance.id = MatchId::fresh();
        fork.provenance.inherited = self.deals_ended();
        fork.provenance.forget_from(self.deals_ended());
        fork
    }

    /// Stamps the deal at the cursor as played at this table, if it is over and has no stamp yet.
    pub fn note_played(&mut self, time: SystemTime) {
        if self.now.outcome().is_some() {
            let stamp = || Arc::new(Stamp::new(time, &self.seats));
            self.provenance.stamps.entry(self.deal_number).or_insert_with(stamp);
        }
    }

    /// How many deals have ended by the cursor.
    pub fn deals_ended(&self) -> usize {
        self.deal_number + usize::from(self.now.outcome().is_some())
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
        let later =
            (self.deals.len()..self.given.len()).map(|number| self.prepared_deal(number, self.now.standing.clone()));
        self.deals.iter().map(|deal| Ok(Deal::clone(deal))).chain(later).collect()
    }

    /// The deal of this number as it is dealt at this standing, in play and when a file is opened.
    pub(super) fn prepared_deal(&self, number: usize, standing: Standing<G>) -> Result<Deal<G>, CardsError> {
        let given = self.given.get(number).map(|given| given.fitted_to(self.rules(), &standing));
        let dice = if self.deals_afresh { Dice::unforeseeable() } else { self.seed.for_cards(number as u64) };
        given.unwrap_or_default().deal_with(*self.rules(), standing, dice)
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

    /// The seats of people, guests among them.
    pub fn humans(&self) -> SeatSet {
        Seat::all(self.seats.len()).filter(|&seat| self.player(seat).is_person()).collect()
    }

    /// The seats that are played at this machine's keyboard.
    pub fn locals(&self) -> SeatSet {
        self.humans().iter().filter(|&seat| *self.player(seat) == Player::Human).collect()
    }

    pub fn has_guests(&self) -> bool {
        self.humans() != self.locals()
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
                self.seek(Cursor { deal: self.deal_number + 1, moves: 0 });
            }
            None => return false,
        }
        true
    }

    /// Goes on within this deal until a seat has a choice.
    pub fn skip_forced_moves(&mut self) {
        while let Some(only) = self.now.forced() {
            if self.move_ahead().is_some() {
                self.step_forward();
            } else if self.play(only).is_err() {
                return;
            }
        }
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
        self.provenance.forget_from(self.deals_ended());
    }

    pub fn play(&mut self, choice: G::Move) -> Result<(), Refusal> {
        self.now.play(choice)?;
        self.provenance.forget_from(self.deal_number);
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
            self.push(self.prepared_deal(self.deals.len(), standing)?);
        }
        Ok(true)
    }

    /// Where one of these seats last had something to decide, before the cursor.
    pub fn last_decision_of(&self, seats: SeatSet) -> Option<Cursor> {
        (0..=self.deal_number).rev().find_map(|deal| {
            let played = if deal == self.deal_number { &self.now } else { &*self.deals[deal] };
            let mut found = None;
            played.retrace(|before, next| {
                if seats.contains(next.seat) && before.forced_pass().is_none() {
                    found = Some(Cursor { deal, moves: before.moves().len() });
                }
            });
            found
        })
    }
}
