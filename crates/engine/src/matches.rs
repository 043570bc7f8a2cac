//! A match: its seats, its deals and moves, and a cursor that undo, redo, replay and loading all move.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;
use std::time::SystemTime;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::cards::{Dice, Seed};
use crate::rules::AnyRules;
use crate::{AnyDeal, AnyGame, AnyMove, CardsError, Given, Played, Player, Refusal, Seat, SeatSet, Seating};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cursor {
    pub deal: usize,
    pub moves: usize,
}

#[derive(Clone, Debug)]
pub struct Match {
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
    deals: Vec<Arc<dyn AnyDeal>>,
    deal_number: usize,
    now: Box<dyn AnyDeal>,
}

impl Match {
    /// A match whose cursor is where this deal's moves end.
    pub fn new(seats: Vec<Seating>, seed: Seed, first: Box<dyn AnyDeal>) -> Self {
        Self {
            title: String::new(),
            about: String::new(),
            seats,
            seed,
            given: Arc::default(),
            helped: BTreeSet::new(),
            provenance: Provenance::fresh(0),
            deals_afresh: false,
            deals: vec![first.boxed().into()],
            deal_number: 0,
            now: first,
        }
    }

    /// Adds a deal that follows the last, and puts the cursor where its moves end.
    pub fn push(&mut self, deal: Box<dyn AnyDeal>) {
        self.deal_number = self.deals.len();
        self.deals.push(deal.boxed().into());
        self.now = deal;
    }

    /// The same table on fresh cards.
    pub fn rematch(&self) -> Result<Self, CardsError> {
        let seed = Seed::fresh();
        Ok(Self::new(self.seats.clone(), seed, self.game().lone_deal(self.rules(), self.seats.len(), seed, 0)?))
    }

    /// From now on nothing that a file holds foretells a deal. Before any move, the first is dealt again too.
    pub fn deal_afresh(&mut self) -> Result<(), CardsError> {
        self.deals_afresh = true;
        if self.end() == Cursor::default() {
            self.now = self.now.deal_again(&self.given_for(0), self.dice_for(0))?;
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

    pub fn game(&self) -> &'static dyn AnyGame {
        self.now.game()
    }

    pub fn rules(&self) -> &dyn AnyRules {
        self.now.rules()
    }

    /// The deal at the cursor, played up to the cursor.
    pub fn now(&self) -> &dyn AnyDeal {
        &*self.now
    }

    /// Every deal with all its recorded moves, those past the cursor too.
    pub fn deals(&self) -> &[Arc<dyn AnyDeal>] {
        &self.deals
    }

    /// The deals as far as the cursor.
    pub fn so_far(&self) -> impl Iterator<Item = &dyn AnyDeal> {
        self.deals[..self.deal_number].iter().map(Arc::as_ref).chain([self.now()])
    }

    /// The deals that have been reached, and the cards of those that the setup gives for later.
    pub fn listed_deals(&self) -> Result<Vec<Box<dyn AnyDeal>>, CardsError> {
        let later = (self.deals.len()..self.given.len())
            .map(|number| self.now.deal_again(&self.given[number], self.dice_for(number)));
        self.deals.iter().map(|deal| Ok(deal.boxed())).chain(later).collect()
    }

    fn given_for(&self, deal: usize) -> Given {
        self.given.get(deal).cloned().unwrap_or_default()
    }

    fn dice_for(&self, deal: usize) -> Dice {
        if self.deals_afresh { Dice::unforeseeable() } else { self.seed.for_cards(deal as u64) }
    }

    pub fn cursor(&self) -> Cursor {
        Cursor { deal: self.deal_number, moves: self.now.moves_made() }
    }

    pub fn end(&self) -> Cursor {
        let deal = self.deals.len() - 1;
        Cursor { deal, moves: self.deals[deal].moves_made() }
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

    /// How many deals, from the first, lie before both cursors and are as they were in an earlier copy of the match.
    pub fn deals_unchanged_since(&self, earlier: &Self) -> usize {
        let deals = self.deals[..self.deal_number].iter().zip(&earlier.deals[..earlier.deal_number]);
        let same_play = deals.take_while(|(now, then)| Arc::ptr_eq(now, then)).count();
        let other_help = self.helped.symmetric_difference(&earlier.helped).next().copied();
        let other_stamp = self.provenance.first_other_stamp(&earlier.provenance);
        [other_help, other_stamp].into_iter().flatten().fold(same_play, usize::min)
    }

    pub fn champions(&self) -> Option<SeatSet> {
        self.now.champions()
    }

    /// The recorded move just after the cursor, in the same deal.
    pub fn move_ahead(&self) -> Option<Played<AnyMove>> {
        self.deals[self.deal_number].move_at(self.now.moves_made())
    }

    pub fn seek(&mut self, to: Cursor) {
        self.deal_number = to.deal.min(self.deals.len() - 1);
        self.now = self.deals[self.deal_number].rewound(to.moves);
    }

    /// Goes one recorded move, or one deal, forward. False at the end.
    pub fn step_forward(&mut self) -> bool {
        match self.move_ahead() {
            Some(played) => self.now.repeat(&played),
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
            } else if self.play(&only).is_err() {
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
        self.deals[self.deal_number] = self.now.boxed().into();
        self.provenance.forget_from(self.deals_ended());
    }

    pub fn play(&mut self, choice: &AnyMove) -> Result<(), Refusal> {
        self.now.play(choice)?;
        self.provenance.forget_from(self.deal_number);
        self.cut();
        Ok(())
    }

    /// Goes on from a finished deal to the next, dealing it if need be. False if none follows.
    pub fn next_deal(&mut self) -> Result<bool, CardsError> {
        if self.now.outcome().is_none() || self.champions().is_some() {
            return Ok(false);
        }
        let number = self.deals.len();
        if !self.step_forward()
            && let Some(next) = self.now.deal_next(&self.given_for(number), self.dice_for(number))
        {
            self.push(next?);
        }
        Ok(true)
    }

    /// Where one of these seats last had something to decide, before the cursor.
    pub fn last_decision_of(&self, seats: SeatSet) -> Option<Cursor> {
        (0..=self.deal_number).rev().find_map(|deal| {
            let played = if deal == self.deal_number { self.now() } else { &*self.deals[deal] };
            let mut found = None;
            played.retrace(|before, next| {
                if seats.contains(next.seat) && before.forced_pass().is_none() {
                    found = Some(Cursor { deal, moves: before.moves_made() });
                }
            });
            found
        })
    }
}

/// Tells a match from every other, even from one with the same seed and seats.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MatchId(String);

impl MatchId {
    pub fn fresh() -> Self {
        Self(format!("{:016x}", rand::random::<u64>()))
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// When a deal was finished, and who sat at the table then.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stamp {
    pub at: Timestamp,
    /// Each seat's name and player.
    pub by: Vec<(String, String)>,
}

impl Stamp {
    pub fn new(time: SystemTime, seats: &[Seating]) -> Self {
        // Only a clock that is wrong by thousands of years is out of range.
        let exact = Timestamp::try_from(time).unwrap_or(Timestamp::UNIX_EPOCH);
        Self {
            at: Timestamp::from_second(exact.as_second()).unwrap_or(exact),
            by: seats.iter().map(|seat| (seat.name.clone(), seat.player.to_string())).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Provenance {
    pub id: MatchId,
    /// So many deals had ended before this table took the match on. They never count for it.
    pub inherited: usize,
    /// By deal number.
    pub stamps: BTreeMap<usize, Arc<Stamp>>,
}

impl Provenance {
    pub fn fresh(inherited: usize) -> Self {
        Self { id: MatchId::fresh(), inherited, stamps: BTreeMap::new() }
    }

    /// The stamp of a deal that counts for this table.
    pub fn own_stamp(&self, deal: usize) -> Option<&Stamp> {
        self.stamps.get(&deal).filter(|_| deal >= self.inherited).map(Arc::as_ref)
    }

    fn first_other_stamp(&self, other: &Self) -> Option<usize> {
        let (mut own, mut others) = (self.stamps.iter(), other.stamps.iter());
        loop {
            match (own.next(), others.next()) {
                (Some(one), Some(another)) if one == another => {}
                (one, another) => return one.into_iter().chain(another).map(|(&deal, _)| deal).min(),
            }
        }
    }

    /// The deals that a guest has played in this seat count under another name.
    pub fn rename_guest(&mut self, seat: crate::Seat, name: &str) {
        for stamp in self.stamps.values_mut() {
            if let Some((known_as, _)) =
                Arc::make_mut(stamp).by.get_mut(seat.index()).filter(|by| by.1 == Player::GUEST)
            {
                name.clone_into(known_as);
            }
        }
    }

    /// A deal that a bot finished in a guest's seat is the bot's.
    pub fn credit(&mut self, deal: usize, seat: crate::Seat, bot: &Player) {
        if let Some(by) = self.stamps.get_mut(&deal).and_then(|stamp| Arc::make_mut(stamp).by.get_mut(seat.index())) {
            by.1 = bot.to_string();
        }
    }

    pub fn forget_from(&mut self, deal: usize) {
        self.stamps.split_off(&deal);
    }
}
