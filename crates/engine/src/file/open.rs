//! From a file as written to a match that the rules accept.

use std::sync::Arc;

use super::syntax::{CardList, DealFile};
use super::{DealError, FileError, SeatFile, TableFile};
use crate::cards::Seed;
use crate::rules::AnyRules;
use crate::{
    AnyGame, Deal, Erased, Game, Given, Info, MAX_SEATS, Match, Player, Provenance, Seat, Seating, Standing, TableCards,
};

impl TableFile {
    /// One human among the game's textbook bots, unless the file says otherwise.
    pub fn seating(&self, game: &dyn AnyGame) -> Result<Vec<Seating>, FileError> {
        self.seating_up_to(game, *game.info().seats.end())
    }

    /// At a game for one, the arena takes several players, and each plays alone.
    pub fn arena_seating(&self, game: &dyn AnyGame) -> Result<Vec<Seating>, FileError> {
        self.seating_up_to(game, if game.info().is_for_one() { MAX_SEATS } else { *game.info().seats.end() })
    }

    fn seating_up_to(&self, game: &dyn AnyGame, most: usize) -> Result<Vec<Seating>, FileError> {
        let info = game.info();
        let usual = vec![SeatFile::default(); info.usual_seats];
        let written = self.seats.as_ref().unwrap_or(&usual);
        let least = *info.seats.start();
        if !(least..=most).contains(&written.len()) {
            return Err(FileError::Seats { game: info.title, least, most, found: written.len() });
        }
        let seats = written.iter().enumerate().map(|(seat, written)| {
            let player = match &written.player {
                Some(name) if written.engine => Player::Engine(name.trim().to_owned()),
                Some(player) => Player::read(game, player).map_err(|cause| FileError::Player { seat, cause })?,
                None if seat == 0 => Player::Human,
                None => game.opponent(),
            };
            Ok(Seating { name: written.name.trim().to_owned(), player })
        });
        seats.collect::<Result<_, _>>().map(Seating::named)
    }

    /// Whether whoever has the file could know the cards.
    pub fn settles_cards(&self) -> bool {
        let has_cards = |deal: &DealFile| !deal.hands.is_empty() || deal.board.is_some() || deal.layout.is_some();
        self.seed.is_some() || self.deals.iter().chain(&self.later).any(has_cards)
    }

    pub fn settled_rules(&self, game: &dyn AnyGame, seats: &[Seating]) -> Result<Box<dyn AnyRules>, FileError> {
        let mut rules = self.rules.applied_to(game, self.preset.as_deref())?;
        rules.settle_for(seats.len(), seats.iter().position(|seat| seat.player == Player::Human).map(Seat::new))?;
        Ok(rules)
    }

    /// Deals the cards and plays the moves. The cursor is left where the moves end.
    ///
    /// A hosted match is refused until it is over, so that no command shows the guests' cards by oversight.
    pub fn open(&self, game: &dyn AnyGame) -> Result<Match, FileError> {
        let opened = self.open_whole(game)?;
        if self.is_hosted && opened.champions().is_none() { Err(FileError::Hosted) } else { Ok(opened) }
    }

    /// For looking back. Of a hosted match it gives only the finished deals.
    pub fn open_past(&self, game: &dyn AnyGame) -> Result<Match, FileError> {
        let opened = self.open_whole(game)?;
        if self.is_hosted { opened.finished_part().ok_or(FileError::HostedFirstDeal) } else { Ok(opened) }
    }

    /// With the unfinished deal of a hosted match, for a caller that hosts it or shows none of its cards.
    pub fn open_whole(&self, game: &dyn AnyGame) -> Result<Match, FileError> {
        game.open(self)
    }

    pub(crate) fn play_out<G: Game>(&self) -> Result<Match, FileError> {
        let seats = self.seating(Erased::<G>::GAME)?;
        let rules: G::Rules = *self.settled_rules(Erased::<G>::GAME, &seats)?.of();
        let seed = self.seed.map_or_else(Seed::fresh, Seed);
        let mut given = self.prepared_deals(G::INFO, seats.len())?;

        let fresh = Standing::fresh(&rules, seats.len());
        let mut first = dealt::<G>(given.first().unwrap_or(&Given::default()), rules, fresh, seed, 0)
            .map_err(|cause| self.error_in(0, cause))?;
        play_moves(&mut first, 0, self.deals.first().map_or(&[], |written| &written.moves))?;
        let mut opened = Match::new(seats, seed, Box::new(first));
        opened.given = given.as_slice().into();

        for (number, written) in self.deals.iter().enumerate().skip(1) {
            let Some(standing) = opened.now().of::<G>().next_standing() else { break };
            let usual_dealer = standing.dealer;
            // Moves were written for the deal as it is given, so only a deal without them is fitted to the match.
            let deal = if written.moves.is_empty() {
                given[number].deal_fitted(rules, standing, seed.for_cards(number as u64)).map_err(DealError::from)
            } else {
                dealt(&given[number], rules, standing, seed, number)
            };
            let mut deal = deal.map_err(|cause| self.error_in(number, cause))?;
            play_moves(&mut deal, number, &written.moves)?;
            opened.push(Box::new(deal));
            // After an undo the rules may name another dealer, and this one was only their choice.
            given[number].dealer.take_if(|dealer| *dealer == usual_dealer);
        }
        self.check_unplayed_deals::<G>(&opened)?;

        opened.given = given.into();
        opened.title.clone_from(&self.title);
        opened.about.clone_from(&self.about);
        opened.helped = (0..self.deals.len()).filter(|&deal| self.deals[deal].helped).collect();
        opened.helped.extend(&self.helped_later);
        opened.provenance = self.provenance(opened.seats.len(), opened.deals_ended())?;
        Ok(opened)
    }

    fn prepared_deals(&self, info: &Info, seats: usize) -> Result<Vec<Given>, FileError> {
        let mut prepared = Vec::new();
        for (number, written) in self.deals.iter().chain(&self.later).enumerate() {
            let tells_of_play = !written.moves.is_empty() || written.helped || written.played.is_some();
            if number >= self.deals.len() && tells_of_play {
                return Err(self.error_in(number, DealError::NotDealt));
            }
            prepared.push(written.given(info, seats).map_err(|cause| self.error_in(number, cause))?);
        }
        Ok(prepared)
    }

    /// Tries the deals that have no moves with every seat in, so that a mistake in one does not wait for its turn,
    /// and so that whether the file opens does not hang on how play went.
    fn check_unplayed_deals<G: Game>(&self, opened: &Match) -> Result<(), FileError> {
        let rules = opened.now().of::<G>().rules;
        let mut standing = Standing::<G>::fresh(&rules, opened.seats.len());
        for (number, given) in opened.given.iter().enumerate() {
            let has_moves = self.deals.get(number).is_some_and(|written| !written.moves.is_empty());
            standing.deals_played = number;
            match opened.deals().get(number) {
                Some(reached) => standing.dealer = reached.scoreboard().dealer,
                None if has_moves && opened.champions().is_some() => {
                    return Err(self.error_in(number, DealError::Surplus));
                }
                None if has_moves => return Err(self.error_in(number, DealError::Early)),
                None if G::champions(&rules, &standing).is_some() => {
                    return Err(self.error_in(number, DealError::Surplus));
                }
                None => standing.pass_the_deal(),
            }
            if number > 0 && !has_moves {
                let tried = given.deal(rules, standing.clone(), opened.seed, number as u64);
                standing.dealer = tried.map_err(|cause| self.error_in(number, cause.into()))?.standing.dealer;
            }
        }
        Ok(())
    }

    /// A file that does not say which match it is starts a new one, which inherits the deals that have ended.
    fn provenance(&self, seats: usize, deals_ended: usize) -> Result<Provenance, FileError> {
        let mut provenance = Provenance::fresh(deals_ended);
        if let Some(id) = &self.id {
            provenance.id = id.clone();
            provenance.inherited = self.inherited;
        }
        for (number, written) in self.deals.iter().enumerate().take(deals_ended) {
            let Some(stamp) = &written.played else { continue };
            if stamp.by.len() != seats {
                return Err(self.error_in(number, DealError::Stamp(seats)));
            }
            provenance.stamps.insert(number, Arc::new(stamp.clone()));
        }
        Ok(provenance)
    }

    fn error_in(&self, deal: usize, cause: DealError) -> FileError {
        match deal.checked_sub(self.deals.len()) {
            Some(index) if index < self.later.len() => FileError::Later { index, cause },
            _ => FileError::Deal { deal, cause },
        }
    }
}

/// Deals a deal that must stand as it is given.
pub(crate) fn dealt<G: Game>(
    given: &Given,
    rules: G::Rules,
    standing: Standing<G>,
    seed: Seed,
    number: usize,
) -> Result<Deal<G>, DealError> {
    let fitted = given.fitted_to(&rules, &standing);
    let deal = given.deal(rules, standing, seed, number as u64)?;
    if fitted.dealer != given.dealer {
        return Err(DealError::DealerOut(deal.standing.dealer.index()));
    }
    Ok(deal)
}

pub(crate) fn play_moves<G: Game>(deal: &mut Deal<G>, number: usize, moves: &[String]) -> Result<(), FileError> {
    for (index, text) in moves.iter().enumerate() {
        deal.play_written(text).map_err(|cause| FileError::Move { deal: number, index, text: text.clone(), cause })?;
    }
    Ok(())
}

impl SeatFile {
    pub(super) fn is_guest(&self) -> bool {
        !self.engine && self.player.as_ref().is_some_and(|player| player.trim().eq_ignore_ascii_case(Player::GUEST))
    }
}

impl DealFile {
    pub(crate) fn given(&self, info: &Info, seats: usize) -> Result<Given, DealError> {
        let foreign = |field| DealError::Field { game: info.title, field };
        if let Some(dealer) = self.dealer.filter(|&dealer| dealer >= seats) {
            return Err(DealError::Dealer { dealer, seats });
        }
        if info.row == Some(TableCards::Layout) && !self.hands.is_empty() {
            return Err(foreign("hands"));
        }
        let mut row = Vec::new();
        for (kind, written) in [(TableCards::Board, &self.board), (TableCards::Layout, &self.layout)] {
            match written {
                Some(CardList(cards)) if info.row == Some(kind) => row = kind.read(cards)?,
                Some(_) => return Err(foreign(kind.name())),
                None => {}
            }
        }
        let hands = self.hands.iter().map(|CardList(cards)| TableCards::Board.read(cards)).collect::<Result<_, _>>()?;
        Ok(Given { dealer: self.dealer.map(Seat::new), hands, row })
    }
}
