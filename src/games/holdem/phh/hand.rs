//! From a hand's fields to a deal that the rules accept.

use std::sync::Arc;

use super::{
    Recorded, Skip, Unit,
    actions::{self, Action},
    fields::Fields,
    money::{Amount, DEEP_STACK},
    skip,
};
use crate::{
    cards::{Card, Seed},
    engine::{
        Cards, Deal, Given, MAX_SEATS, Match, PerSeat, Played, Player, Seat, SeatSet, Seating, Standing, rules::Number,
    },
    games::holdem::{
        Chips, Holdem, Move,
        betting::{Betting, Phase, Setup},
        rules::{AnteFrom, MOST_CHIPS, Rules, Stacks, TrackerSeat},
        stakes::Stakes,
    },
    text::quoted,
};

pub struct Hand {
    pub names: Vec<String>,
    /// Played as far as the history goes. Cards that it never shows are left out.
    pub deal: Deal<Holdem>,
}

/// What the actions add to the setup.
struct Course {
    moves: Vec<Played<Move>>,
    holes: Vec<Vec<Card>>,
    board: Vec<Option<Card>>,
    mucks: PerSeat<Option<u8>>,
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

        let mut recorded = read_setup(&fields, seats, &actions, unit)?;
        // Real tables do not all keep the rule on the least raise.
        let course = follow(&recorded, &actions).or_else(|_| {
            recorded.setup.min_raise = false;
            follow(&recorded, &actions).map_err(|(index, cause)| at(index, &cause))
        })?;
        recorded.mucks = course.mucks;

        let mut cards = Cards::blank(seats, |_| 2, 5);
        cards
            .give(&course.holes, &[])
            .and_then(|()| cards.give_row(course.board))
            .map_err(|cause| Skip(cause.to_string()))?;
        let (rules, setup) = (nearest_rules(&recorded.setup), recorded.setup);
        let carry = Stakes { stacks: setup.stacks, doublings: 0, recorded: Some(Arc::new(recorded)) };
        let mut deal =
            Deal::new(rules, Standing { dealer: setup.dealer, carry, ..Standing::fresh(&rules, seats) }, cards);
        course.moves.into_iter().for_each(|played| deal.repeat(played));

        let given = fields.texts("players").ok().filter(|names| names.len() == seats).unwrap_or_default();
        let name = |seat: usize| {
            given
                .get(seat)
                .filter(|name| !name.trim().is_empty())
                .map_or_else(|| format!("p{}", seat + 1), |name| (*name).to_owned())
        };
        Ok(Self { names: (0..seats).map(name).collect(), deal })
    }

    pub fn unit(&self) -> Unit {
        self.deal.standing.carry.unit()
    }

    fn seated(&self, player: &Player) -> Vec<Seating> {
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
        (same_pots && Setup { free_folds: false, dead_antes: ruled.dead_antes, ..real } == ruled).then_some(())?;

        // A table file gives a board from its first card on, with no gaps.
        cards.row().is_sorted_by_key(Option::is_none).then_some(())?;

        let seed = Seed::fresh();
        let mut deal = Given::of(standing.dealer, cards).deal(*rules, fresh, seed, 0).ok()?;
        self.deal.moves().iter().try_for_each(|played| deal.play(played.choice)).ok()?;
        Some(Match::new(self.seated(&Player::bot("greedy")), seed, deal))
    }
}

fn read_setup(fields: &Fields<'_>, seats: usize, actions: &[Option<Action>], unit: Unit) -> Result<Recorded, Skip> {
    let [stacks, antes, blinds] = ["starting_stacks", "antes", "blinds_or_straddles"].map(|name| fields.amounts(name));
    let (stacks, mut antes, mut blinds, least_bet) = (stacks?, antes?, blinds?, fields.amount("min_bet")?);
    if antes.len() != seats || blinds.len() != seats {
        skip!("antes and blinds_or_straddles must each have an amount for each of the {seats} players");
    }
    if seats == 2 {
        antes.reverse();
        blinds.reverse();
    }
    let wagers =
        actions.iter().filter_map(|action| if let Some(Action::Wager(_, total)) = action { Some(total) } else { None });
    let unit = [&stacks, &antes, &blinds]
        .into_iter()
        .flatten()
        .flatten()
        .chain(wagers)
        .chain([&least_bet])
        .map(|amount| amount.unit())
        .fold(unit, Unit::max);
    let chips = |name: &str, amounts: &[Option<Amount>], unknown: Option<Chips>| {
        let one = |amount: &Option<Amount>| {
            amount.map_or(unknown, |amount| {
                amount.chips(unit).filter(|_| !amount.is_negative || name.starts_with("blinds"))
            })
        };
        let all = amounts.iter().map(one).collect::<Option<Vec<_>>>().and_then(|all| PerSeat::from_slice(&all));
        all.map_or_else(|| skip!("{name} has an amount that is negative or too large"), Ok)
    };
    let those = |amounts: &[Option<Amount>], test: fn(Option<Amount>) -> bool| {
        Seat::all(seats).filter(|seat| test(amounts[seat.index()])).collect::<SeatSet>()
    };
    let (unknown_stacks, posts) =
        (those(&stacks, |stack| stack.is_none()), those(&blinds, |blind| blind.is_some_and(|blind| blind.is_negative)));
    let (stacks, blinds) =
        (chips("starting_stacks", &stacks, Some(DEEP_STACK))?, chips("blinds_or_straddles", &blinds, None)?);
    if stacks.contains(&0) {
        skip!("a player has no chips");
    }

    let first_to_act = actions.iter().flatten().find_map(|action| match action {
        Action::Fold(seat) | Action::CheckOrCall(seat) | Action::Wager(seat, _) => Some(*seat),
        _ => None,
    });
    let dealer = Seat::new(seats - 1);
    let last_blind = match first_to_act {
        // Programs differ on which of two equal blinds is the big one.
        Some(first) if seats == 2 && blinds[dealer] == blinds[Seat::new(0)] => first.left(seats),
        _ => Seat::all(seats).max_by_key(|&seat| if posts.contains(seat) { 0 } else { blinds[seat] }).unwrap_or(dealer),
    };
    let setup = Setup {
        stacks,
        antes: chips("antes", &antes, None)?,
        blinds,
        dealer,
        last_blind,
        least_bet: chips("min_bet", &[Some(least_bet)], None)?[Seat::new(0)].max(1),
        dead_antes: !(fields.has("ante_trimming_status") && fields.flag("ante_trimming_status")?),
        min_raise: true,
        free_folds: true,
    };
    Ok(Recorded { setup, unit, unknown_stacks, posts, mucks: PerSeat::filled(seats, None) })
}

/// Plays the actions through the betting. An error has the action's index.
fn follow(recorded: &Recorded, actions: &[Option<Action>]) -> Result<Course, (usize, String)> {
    let mut betting = Betting::new(&recorded.setup);
    let mut course = Course {
        moves: Vec::new(),
        holes: vec![Vec::new(); recorded.setup.seats()],
        board: Vec::new(),
        mucks: recorded.mucks,
    };
    for (index, action) in actions.iter().enumerate() {
        action
            .iter()
            .try_for_each(|action| course.take(action, &mut betting, recorded.unit))
            .map_err(|cause| (index, cause))?;
    }
    Ok(course)
}

impl Course {
    fn take(&mut self, action: &Action, betting: &mut Betting, unit: Unit) -> Result<(), String> {
        let (seat, choice) = match *action {
            Action::Hole(seat, ref cards) | Action::Show(seat, ref cards) => {
                let hole = &mut self.holes[seat.index()];
                let new: Vec<Card> = cards.iter().flatten().copied().filter(|card| !hole.contains(card)).collect();
                hole.extend(new);
                return if cards.len() > 2 || hole.len() > 2 {
                    Err("that would give the player more than two cards".into())
                } else {
                    Ok(())
                };
            }
            Action::Board(ref cards) => {
                self.board.extend(cards);
                let due = if betting.phase == Phase::Over { 5 } else { betting.street.board_size() };
                return if self.board.len() > due { Err("those cards are not due yet".into()) } else { Ok(()) };
            }
            Action::Muck(seat) if betting.phase == Phase::Over || !betting.live.contains(seat) => {
                self.mucks[seat] = self.mucks[seat].or(Some(self.mucks.iter().flatten().count() as u8));
                return Ok(());
            }
            Action::Muck(_) => return Err("a hand is mucked before the betting is over".into()),
            // Some writers give a last check to a seat that has nobody left to bet against.
            Action::CheckOrCall(seat) if betting.phase == Phase::Over && betting.with_chips == SeatSet::of(seat) => {
                return Ok(());
            }
            Action::Fold(seat) => (seat, Move::Fold),
            Action::CheckOrCall(seat) => (seat, betting.check_or_call(seat)),
            Action::Wager(seat, total) => (seat, betting.wager(total.chips(unit).ok_or("the amount is too large")?)),
        };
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

/// The rules that come nearest to a real hand's setup. The hand itself is played from the setup.
fn nearest_rules(setup: &Setup) -> Rules {
    let big_seat = Seat::new(usize::from(setup.seats() > 2));
    let small_seat = Seat::new(usize::from(setup.seats() == 2));
    let big = setup.blinds[big_seat].clamp(1, MOST_CHIPS);
    Rules {
        small_blind: Number(setup.blinds[small_seat].clamp(1, big)),
        big_blind: Number(big),
        ante: Number(setup.antes[big_seat].min(MOST_CHIPS)),
        ante_from: if setup.antes[small_seat] == setup.antes[big_seat] { AnteFrom::All } else { AnteFrom::BigBlind },
        stacks: Stacks(PerSeat::from_fn(setup.seats(), |seat| setup.stacks[seat].min(MOST_CHIPS))),
        min_raise: setup.min_raise,
        tracker: TrackerSeat(Some(Seat::new(0))),
        ..Rules::default()
    }
}
