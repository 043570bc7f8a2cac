//! From a file as written to a match that the rules accept.

use super::{
    DealError, FileError, SeatFile, TableFile,
    syntax::{CardList, DealFile},
};
use crate::{
    cards::Seed,
    engine::{Deal, Game, Given, Match, Player, Row, Seat, Seating, Standing, rules::HouseRules},
};

impl<R: HouseRules> TableFile<R> {
    /// One human among the game's textbook bots, unless the file says otherwise.
    pub fn seating<G: Game<Rules = R>>(&self) -> Result<Vec<Seating>, FileError> {
        let usual = vec![SeatFile::default(); G::INFO.usual_seats];
        let written = self.seats.as_ref().unwrap_or(&usual);
        let (least, most) = (*G::INFO.seats.start(), *G::INFO.seats.end());
        if !G::INFO.seats.contains(&written.len()) {
            return Err(FileError::Seats { game: G::INFO.title, least, most, found: written.len() });
        }
        let seats = written.iter().enumerate().map(|(seat, written)| {
            let player = match &written.player {
                Some(name) if written.engine => Player::Engine(name.trim().to_owned()),
                Some(player) => Player::read::<G>(player).map_err(|cause| FileError::Player { seat, cause })?,
                None if seat == 0 => Player::Human,
                None => Player::bot(G::INFO.opponent),
            };
            Ok(Seating { name: written.name.trim().to_owned(), player })
        });
        seats.collect::<Result<_, _>>().map(Seating::named)
    }

    pub fn settled_rules(&self, seats: &[Seating]) -> Result<R, FileError> {
        let mut rules = self.rules.applied_to(self.preset.as_deref())?;
        rules.settle(seats.len(), seats.iter().position(|seat| seat.player == Player::Human).map(Seat::new))?;
        Ok(rules)
    }

    /// Deals the cards and plays the moves. The cursor is left where the moves end.
    pub fn open<G: Game<Rules = R>>(&self) -> Result<Match<G>, FileError> {
        let seats = self.seating::<G>()?;
        let rules = self.settled_rules(&seats)?;
        let seed = self.seed.map_or_else(Seed::fresh, Seed);
        let in_deal = |deal| move |cause| FileError::Deal { deal, cause };
        let given =
            self.deals.iter().enumerate().map(|(deal, written)| written.given::<G>(seats.len()).map_err(in_deal(deal)));
        let given = given.collect::<Result<Vec<_>, _>>()?;
        let deal = |number: usize, standing: Standing<G>| {
            let mut deal = dealt(given.get(number).unwrap_or(&Given::default()), rules, standing, seed, number)
                .map_err(in_deal(number))?;
            play_moves(&mut deal, number, self.deals.get(number).map_or(&[], |written| &written.moves))?;
            Ok::<_, FileError>(deal)
        };

        let mut game = Match::new(seats.clone(), seed, deal(0, Standing::fresh(&rules, seats.len()))?);
        let mut later = 1..self.deals.len();
        while let Some(standing) = game.now().standing_after()
            && let Some(number) = later.next()
        {
            if G::champions(&rules, &standing).is_some() {
                return Err(in_deal(number)(DealError::Surplus));
            }
            game.push(deal(number, standing)?);
        }

        // Deals that play has not reached are tried now, so that a mistake in one does not wait for its turn.
        let mut standing = game.now().standing.clone();
        for number in later {
            if !self.deals[number].moves.is_empty() {
                return Err(in_deal(number)(DealError::Early));
            }
            standing.pass_the_deal();
            standing.deals_played += 1;
            if G::champions(&rules, &standing).is_some() {
                return Err(in_deal(number)(DealError::Surplus));
            }
            standing.dealer = given[number]
                .deal(rules, standing.clone(), seed, number as u64)
                .map_err(|cause| in_deal(number)(cause.into()))?
                .standing
                .dealer;
        }

        game.title.clone_from(&self.title);
        game.about.clone_from(&self.about);
        game.helped = (0..self.deals.len()).filter(|&deal| self.deals[deal].helped).collect();
        game.given = given.into();
        Ok(game)
    }
}

pub(in crate::engine) fn dealt<G: Game>(
    given: &Given,
    rules: G::Rules,
    standing: Standing<G>,
    seed: Seed,
    number: usize,
) -> Result<Deal<G>, DealError> {
    let deal = given.deal(rules, standing, seed, number as u64)?;
    let is_out = |seat| deal.cards.hand_slots(seat).is_empty();
    if is_out(deal.standing.dealer) && !Seat::all(deal.cards.seats()).all(is_out) {
        return Err(DealError::DealerOut(deal.standing.dealer.index()));
    }
    Ok(deal)
}

pub(in crate::engine) fn play_moves<G: Game>(
    deal: &mut Deal<G>,
    number: usize,
    moves: &[String],
) -> Result<(), FileError> {
    moves.iter().enumerate().try_for_each(|(index, text)| {
        deal.play_written(text).map_err(|cause| FileError::Move { deal: number, index, text: text.clone(), cause })
    })
}

impl DealFile {
    pub(in crate::engine) fn given<G: Game>(&self, seats: usize) -> Result<Given, DealError> {
        let foreign = |field| DealError::Field { game: G::INFO.title, field };
        if let Some(dealer) = self.dealer.filter(|&dealer| dealer >= seats) {
            return Err(DealError::Dealer { dealer, seats });
        }
        if G::INFO.row == Some(Row::Layout) && !self.hands.is_empty() {
            return Err(foreign("hands"));
        }
        let mut row = Vec::new();
        for (kind, written) in [(Row::Board, &self.board), (Row::Layout, &self.layout)] {
            match written {
                Some(CardList(cards)) if G::INFO.row == Some(kind) => row = kind.read(cards)?,
                Some(_) => return Err(foreign(kind.name())),
                None => {}
            }
        }
        let hands = self.hands.iter().map(|CardList(cards)| Row::Board.read(cards)).collect::<Result<_, _>>()?;
        Ok(Given { dealer: self.dealer.map(Seat::new), hands, row })
    }
}
