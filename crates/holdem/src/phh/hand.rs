//! From a hand's fields to a deal that the rules accept.

use std::fmt::Write;

use super::fields::Fields;
use super::replay::Replay;
use super::{Skip, Source, Unit, actions, collected, setup, skip};
use crate::betting::Setup;
use crate::recorded::Recorded;
use crate::{Holdem, Move};
use engine::cards::Seed;
use engine::text::{fingerprint, quoted};
use engine::{Deal, Eye, Given, MAX_SEATS, Match, PerSeat, Player, Seat, Seating, Standing};

/// The field in which an export keeps a hand's `id`.
pub(super) const ID_FIELD: &str = "_cardtable_id";

#[derive(Clone)]
pub struct Hand {
    /// It is the same in every copy of the hand. One that its history does not number has none.
    pub id: Option<String>,
    pub names: Vec<String>,
    /// Played as far as the history goes. Cards that it never shows are left out.
    pub deal: Deal<Holdem>,
    /// What each seat took from the pots after rake, in chips, where the history says so.
    pub collected: Option<PerSeat<f64>>,
    pub source: Source,
}

impl Hand {
    /// The deal of this number at a table or in the arena, where every card is known.
    pub fn dealt(number: u64, names: Vec<String>, players: &[String], deal: Deal<Holdem>) -> Self {
        let hands = Seat::all(names.len()).flat_map(|seat| deal.cards.hand_slots(seat));
        let cards: String = hands.chain(deal.cards.row()).flatten().map(ToString::to_string).collect();
        let id = identify(&format!("{number}\0{}\0{cards}", players.join("\0")), &deal);
        Self { id: Some(id), names, deal, collected: None, source: Source::default() }
    }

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
        for name in ["players", "finishing_stacks", "winnings"] {
            fields.require_one_for_each(name, seats)?;
        }
        let gains = gains(&fields, &recorded);
        if let Some(gains) = gains {
            recorded.ending.rank_by_gains(&recorded.setup, &replay.betting, gains);
        }
        let collected = collected::read(&fields, &recorded, &replay.betting, gains);

        let deal = replay.into_deal(recorded)?;
        collected::check(&fields, &deal, gains, collected)?;
        let names = names(&fields, seats)?;
        let source = Source::read(&fields, &names, &actions, deal.standing.carry.unit());
        Ok(Self { id: written_id(&fields, &names, &deal), names, deal, collected, source })
    }

    pub fn unit(&self) -> Unit {
        self.deal.standing.carry.unit()
    }

    pub fn seated(&self, player: &Player) -> Vec<Seating> {
        self.names.iter().map(|name| Seating { name: name.clone(), player: player.clone() }).collect()
    }

    /// The hand as a match of one deal.
    pub fn to_match(&self) -> Match {
        Match::new(self.seated(&Player::Human), Seed(0), Box::new(self.deal.clone()))
    }

    /// The same hand at a table of bots, if a table file could hold it. The seed deals the cards that are not known.
    pub fn at_a_table(&self) -> Option<Match> {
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
        for played in self.deal.played() {
            deal.play(played.choice).ok()?;
        }
        Some(Match::new(self.seated(&Player::bot("greedy")), seed, Box::new(deal)))
    }
}

/// The hand is whole without `players`. A seat with no name keeps the actions' own `p1` or `p2`.
fn names(fields: &Fields<'_>, seats: usize) -> Result<Vec<String>, Skip> {
    let mut names: Vec<String> = (1..=seats).map(|number| format!("p{number}")).collect();
    if fields.has("players") {
        for (name, player) in names.iter_mut().zip(fields.texts("players")?) {
            if !player.trim().is_empty() {
                player.clone_into(name);
            }
        }
    }
    Ok(names)
}

/// By the venue and the number. With no venue, the players stand in for it.
fn written_id(fields: &Fields<'_>, names: &[String], deal: &Deal<Holdem>) -> Option<String> {
    if let Some(id) = fields.label(ID_FIELD) {
        return Some(id);
    }
    let number = fields.label("hand")?;
    let venue = fields.label("venue").map_or_else(|| names.join("\0"), |venue| venue.to_lowercase());
    Some(identify(&format!("{venue}\0{number}"), deal))
}

/// The stakes and the betting are part of it, since a home game numbers its hands from 1 every night.
pub fn identify(origin: &str, deal: &Deal<Holdem>) -> String {
    let setup = deal.view(Eye::of(Seat::new(0))).setup();
    let scale = 10_u128.pow(Unit::FINEST.decimals() - deal.standing.carry.unit().decimals());
    let known_stacks = Seat::all(setup.seats()).filter(|&seat| deal.standing.carry.is_stack_known(seat));
    let stakes =
        known_stacks.map(|seat| setup.stacks[seat]).chain(setup.blinds.iter().chain(setup.antes.iter()).copied());
    let mut text = String::with_capacity(256);
    for chips in stakes {
        let _ = write!(text, "{} ", u128::from(chips) * scale);
    }
    for played in deal.played() {
        match played.choice {
            Move::Fold => text.push('f'),
            Move::Check | Move::Call => text.push('c'),
            Move::Bet(total) | Move::Raise(total) => _ = write!(text, "r{}", u128::from(total) * scale),
        }
    }
    fingerprint(&(text + origin))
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
