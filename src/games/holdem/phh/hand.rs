//! From a hand's fields to a deal that the rules accept.

use super::{Skip, Unit, actions, collected, fields::Fields, replay::Replay, setup, skip};
use crate::{
    cards::Seed,
    engine::{Cards, Deal, Given, MAX_SEATS, Match, PerSeat, Player, Seat, Seating, Standing},
    games::holdem::{Holdem, betting::Setup, recorded::Recorded},
    text::quoted,
};

pub struct Hand {
    pub names: Vec<String>,
    /// Played as far as the history goes. Cards that it never shows are left out.
    pub deal: Deal<Holdem>,
    /// What each seat took from the pots after rake, in chips, where the history says so.
    pub collected: Option<PerSeat<f64>>,
}

impl Hand {
    pub(super) fn read(text: &str, first_line: usize, unit: Unit) -> Result<Self, Skip> {
        let fields = Fields::parse(text, first_line)?;
        let variant = fields.text("variant")?;
        if !variant.trim().eq_ignore_ascii_case("NT") {
            skip!("its variant is {}, and only NT is no-limit hold'em", quoted(variant));
        }
        let seats = fields.amounts("starting_stacks")?.len();
        if !(2..=MAX_SEATS).contains(&seats) {
            skip!("it has {seats} players, and a table has 2 to {MAX_SEATS}");
        }
        let written = fields.texts("actions")?;
        let at =
            |index: usize, cause: &str| Skip(format!("action {} ({}): {cause}", index + 1, quoted(written[index])));
        let actions = written
            .iter()
            .enumerate()
            .map(|(index, text)| actions::read(text, seats).map_err(|cause| at(index, cause)));
        let actions = actions.collect::<Result<Vec<_>, _>>()?;

        let mut opening = setup::read(&fields, seats, &actions, unit)?;
        // Real tables do not all keep the rule on the least raise.
        let replay = Replay::of(&opening, &actions).or_else(|_| {
            opening.recorded.setup.min_raise = false;
            Replay::of(&opening, &actions).map_err(|(index, cause)| at(index, &cause))
        })?;
        let mut recorded = opening.recorded;
        recorded.ending.mucks = replay.mucks;
        let gains = gains(&fields, &recorded);
        if let Some(gains) = gains {
            recorded.ending.rank_by_gains(&recorded.setup, &replay.betting, gains);
        }
        let collected = collected::read(&fields, &recorded, &replay.betting, gains);

        let mut cards = Cards::blank(seats, |_| 2, 5);
        cards
            .give(&replay.holes, &[])
            .and_then(|()| cards.give_row(replay.board))
            .map_err(|cause| Skip(cause.to_string()))?;
        let rules = setup::nearest_rules(&recorded.setup);
        let mut standing = Standing::<Holdem>::fresh(&rules, seats);
        standing.dealer = recorded.setup.dealer;
        standing.carry.set_recorded(recorded);
        let mut deal = Deal::new(rules, standing, cards);
        for played in replay.moves {
            deal.repeat(played);
        }
        Ok(Self { names: names(&fields, seats), deal, collected })
    }

    pub fn unit(&self) -> Unit {
        self.deal.standing.carry.unit()
    }

    pub fn seated(&self, player: &Player) -> Vec<Seating> {
        self.names.iter().map(|name| Seating { name: name.clone(), player: player.clone() }).collect()
    }

    /// The hand as a match of one deal.
    pub fn to_match(&self) -> Match<Holdem> {
        Match::new(self.seated(&Player::Human), Seed(0), self.deal.clone())
    }

    /// The same hand at a table of bots, if a table file could hold it. The seed deals the cards that are not known.
    pub fn at_a_table(&self) -> Option<Match<Holdem>> {
        let Deal { rules, cards, standing, .. } = &self.deal;
        let fresh = Standing::<Holdem>::fresh(rules, self.names.len());
        let [real, ruled] = [&standing.carry, &fresh.carry].map(|stakes| stakes.setup(rules, standing.dealer));
        // Equal antes that every seat can pay come to the same, dead or not.
        let same_pots = real.dead_antes == ruled.dead_antes
            || real
                .antes
                .iter()
                .zip(real.stacks.iter())
                .all(|(&ante, &stack)| ante == real.antes[Seat::new(0)] && ante < stack);
        if !same_pots || (Setup { free_folds: false, dead_antes: ruled.dead_antes, ..real }) != ruled {
            return None;
        }

        // A table file gives a board from its first card on, with no gaps.
        if !cards.row().is_sorted_by_key(Option::is_none) {
            return None;
        }

        let seed = Seed::fresh();
        let mut deal = Given::of(standing.dealer, cards).deal(*rules, fresh, seed, 0).ok()?;
        for played in self.deal.moves() {
            deal.play(played.choice).ok()?;
        }
        Some(Match::new(self.seated(&Player::bot("greedy")), seed, deal))
    }
}

/// The hand is whole without `players`, so one that does not name every seat leaves the actions' own `p1`, `p2`.
fn names(fields: &Fields<'_>, seats: usize) -> Vec<String> {
    let mut names: Vec<String> = (1..=seats).map(|number| format!("p{number}")).collect();
    if let Ok(players) = fields.texts("players")
        && players.len() == seats
    {
        for (name, player) in names.iter_mut().zip(players) {
            if !player.trim().is_empty() {
                player.clone_into(name);
            }
        }
    }
    names
}

/// What `finishing_stacks` says that each known stack gained. Without it, a showdown may stay undecided.
fn gains(fields: &Fields<'_>, recorded: &Recorded) -> Option<PerSeat<Option<f64>>> {
    let setup = &recorded.setup;
    let finish = fields.amounts("finishing_stacks").ok().filter(|finish| finish.len() == setup.seats())?;
    Some(PerSeat::from_fn(setup.seats(), |seat| {
        let stack = finish[seat.index()].filter(|_| !recorded.unknown_stacks.contains(seat))?;
        Some(stack.fractional_chips(recorded.unit) - setup.stacks[seat] as f64)
    }))
}
