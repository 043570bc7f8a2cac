//! Playing a hand's actions through the betting.

use super::actions::{Dealt, PhhAction};
use super::money::Amount;
use super::setup::{Opening, nearest_rules};
use super::{Skip, Unit};
use crate::betting::{Betting, Phase, Setup};
use crate::recorded::Recorded;
use crate::{Chips, Holdem, Move, Street};
use engine::cards::Card;
use engine::{Cards, Deal, PerSeat, Played, Seat, SeatSet, Standing};

/// The most by which rounded amounts can miss a stack: half a chip for the stack, the ante and each street.
const ROUNDING_SLACK: Chips = 3;

/// What the actions add to the setup.
pub struct Replay {
    pub betting: Betting,
    pub moves: Vec<Played<Move>>,
    pub holes: Vec<Vec<Card>>,
    pub board: Vec<Option<Card>>,
    pub mucks: PerSeat<Option<u8>>,
}

impl Replay {
    pub fn new(setup: &Setup) -> Self {
        Self {
            betting: Betting::new(setup),
            moves: Vec::new(),
            holes: vec![Vec::new(); setup.seats()],
            board: Vec::new(),
            mucks: PerSeat::filled(setup.seats(), None),
        }
    }

    pub fn into_deal(self, recorded: Recorded) -> Result<Deal<Holdem>, Skip> {
        let seats = recorded.setup.seats();
        let mut cards = Cards::blank(seats, |_| 2, 5);
        let given = cards.give(&self.holes, &[]).and_then(|()| cards.give_row(self.board));
        given.map_err(|cause| Skip(cause.to_string()))?;
        let rules = nearest_rules(&recorded.setup);
        let mut standing = Standing::<Holdem>::fresh(&rules, seats);
        standing.dealer = recorded.setup.dealer;
        standing.carry.set_recorded(recorded);
        let mut deal = Deal::start(rules, standing, cards);
        for played in self.moves {
            deal.repeat(played);
        }
        Ok(deal)
    }

    /// An error has the action's index.
    pub(super) fn of(opening: &Opening, actions: &[Option<PhhAction>]) -> Result<Self, (usize, String)> {
        let mut replay = Self::new(&opening.recorded.setup);
        for (index, action) in actions.iter().enumerate() {
            if let Some(action) = action {
                replay.take(action, opening).map_err(|cause| (index, cause))?;
            }
        }
        Ok(replay)
    }

    fn take(&mut self, action: &PhhAction, opening: &Opening) -> Result<(), String> {
        let betting = &self.betting;
        match *action {
            PhhAction::Hole(seat, ref cards) | PhhAction::Show(seat, ref cards) => self.learn_hole(seat, cards),
            PhhAction::Board(ref cards) => self.deal_board(cards),
            PhhAction::Muck(seat) => self.muck(seat),
            // Some writers give a last check to a seat that has nobody left to bet against.
            PhhAction::CheckOrCall(seat) if betting.phase == Phase::Over && betting.with_chips == SeatSet::of(seat) => {
                Ok(())
            }
            PhhAction::CheckOrCall(seat) => self.play(seat, betting.check_or_call(seat)),
            PhhAction::Fold(seat) => self.play(seat, Move::Fold),
            PhhAction::Wager(seat, total) => {
                self.wager(seat, self.wagered(seat, total, opening)?, opening.recorded.unit)
            }
        }
    }

    /// The betting's own refusal counts in chips, and the file may count in dollars.
    fn wager(&mut self, seat: Seat, total: Chips, unit: Unit) -> Result<(), String> {
        let choice = self.betting.wager(total);
        let what = if let Move::Bet(_) = choice { "bet is" } else { "raise is to" };
        match self.betting.raise_range(seat).ok().filter(|_| self.betting.turn() == Some(seat)) {
            Some(range) if total < *range.start() => Err(format!("the least {what} {}", unit.plain(*range.start()))),
            Some(range) if total > *range.end() => {
                Err(format!("the greatest {what} {}, which is all in", unit.plain(*range.end())))
            }
            _ => self.play(seat, choice),
        }
    }

    pub fn learn_hole(&mut self, seat: Seat, cards: &Dealt) -> Result<(), String> {
        let hole = &mut self.holes[seat.index()];
        let new: Vec<Card> = cards.iter().flatten().copied().filter(|card| !hole.contains(card)).collect();
        hole.extend(new);
        if cards.len() > 2 || hole.len() > 2 {
            return Err("that would give the player more than two cards".into());
        }
        Ok(())
    }

    pub fn deal_board(&mut self, cards: &Dealt) -> Result<(), String> {
        self.board.extend(cards);
        if self.board.len() > Street::River.board_size() {
            return Err("that starts a second board, and a hand that is run twice or on two boards is not read".into());
        }
        if self.betting.phase != Phase::Over && self.board.len() > self.betting.street.board_size() {
            return Err("those cards are not due yet, or are a second board, which is not read".into());
        }
        Ok(())
    }

    pub fn muck(&mut self, seat: Seat) -> Result<(), String> {
        if self.betting.phase != Phase::Over && self.betting.live.contains(seat) {
            return Err("a hand is mucked before the betting is over".into());
        }
        if self.mucks[seat].is_none() {
            self.mucks[seat] = Some(self.mucks.iter().flatten().count() as u8);
        }
        Ok(())
    }

    /// Where amounts were rounded, a bet of about a whole stack is that stack: the seat's own, or one that it covers.
    fn wagered(&self, seat: Seat, total: Amount, opening: &Opening) -> Result<Chips, String> {
        let total = total.chips(opening.recorded.unit).ok_or("the amount is too large")?;
        if !opening.is_rounded {
            return Ok(total);
        }
        let is_near = |reach: &Chips| reach.abs_diff(total) <= ROUNDING_SLACK;
        let reaches = self.betting.with_chips.iter().map(|other| self.betting.reach(other));
        Ok(reaches.filter(is_near).max().map_or(total, |reach| reach.min(self.betting.reach(seat))))
    }

    pub fn play(&mut self, seat: Seat, choice: Move) -> Result<(), String> {
        let betting = &mut self.betting;
        match betting.turn() {
            Some(actor) if actor != seat => return Err(format!("it is p{}'s turn", actor.index() + 1)),
            Some(_) if self.board.len() < betting.street.board_size() => {
                return Err(format!("the {} has not been dealt", betting.street.name()));
            }
            _ => betting.judge(choice).map_err(|refusal| refusal.to_string())?,
        }
        betting.act(choice);
        betting.deal();
        self.moves.push(Played { seat, choice });
        Ok(())
    }
}
