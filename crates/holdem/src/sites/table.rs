//! How a site's hand begins: who was dealt in, in what order, and what each had to post.

use super::figures::Cents;
use super::lines::{Deed, Event, Post, Transcript};
use super::site::Site;
use crate::Chips;
use crate::betting::Setup;
use crate::ending::Ending;
use crate::phh::{Money, Skip, Unit, skip};
use crate::recorded::{MOST_RECORDED, Recorded};
use engine::text::quoted;
use engine::{PerSeat, Seat, SeatSet};

/// Those who were dealt in, from the button's left.
pub struct Table<'a> {
    pub site: &'a Site,
    pub transcript: &'a Transcript<'a>,
    /// By place in the transcript's list.
    pub seat_of: Vec<Option<Seat>>,
    pub names: Vec<String>,
    pub unit: Unit,
}

pub fn deeds<'a>(transcript: &'a Transcript<'_>) -> impl Iterator<Item = (usize, &'a Deed)> + Clone {
    transcript
        .events
        .iter()
        .filter_map(|(_, event)| if let Event::Did(player, deed) = event { Some((*player, deed)) } else { None })
}

pub fn amount_of(deed: &Deed) -> Option<Cents> {
    match *deed {
        Deed::Posts(_, cents)
        | Deed::Calls(cents)
        | Deed::Adds(cents)
        | Deed::RaisesTo(cents)
        | Deed::TakesBack(cents)
        | Deed::Collects(cents)
        | Deed::SellsHand(cents) => Some(cents),
        _ => None,
    }
}

impl<'a> Table<'a> {
    pub fn of(site: &'a Site, transcript: &'a Transcript<'a>, wanted: Unit) -> Result<Self, Skip> {
        let (players, deeds) = (&transcript.players, deeds(transcript));
        let takes_part = |index: &usize| {
            let plays = |deed| amount_of(deed).is_some() || matches!(deed, Deed::Folds | Deed::Checks);
            players[*index].stack > 0 && deeds.clone().any(|(player, deed)| player == *index && plays(deed))
        };
        let mut order: Vec<usize> = (0..players.len()).filter(takes_part).collect();
        if order.len() < 2 {
            skip!("it is cut short, or fewer than two of its seats take part");
        }
        // With no button named, the blinds come first, and of two players the big one does.
        let opens = |post| post == Post::Big || post == Post::Small && order.len() > 2;
        let first_blind = deeds.clone().find(|(_, deed)| matches!(deed, Deed::Posts(post, _) if opens(*post)));
        let first_number = transcript.button.map(|button| button.saturating_add(1));
        let Some(first_number) = first_number.or(first_blind.map(|(player, _)| players[player].seat_number)) else {
            skip!("it names no button and no blind")
        };
        order.sort_by_key(|&index| (players[index].seat_number < first_number, players[index].seat_number));

        let amounts = deeds.filter_map(|(_, deed)| amount_of(deed)).chain(players.iter().map(|player| player.stack));
        let stated = transcript.pot.into_iter().flat_map(|(pot, fees)| [pot, fees]);
        let mut amounts = amounts.chain(stated).chain(transcript.big_blind).chain(transcript.cap);
        let largest = amounts.clone().max().unwrap_or(0);
        let has_cents = matches!(transcript.money, Money::Cash(_)) || amounts.any(|cents| cents % 100 != 0);
        let unit = if has_cents || wanted > Unit::WHOLE { Unit::CENT } else { Unit::WHOLE };
        if largest > MOST_RECORDED {
            skip!("an amount is too large");
        }
        let name = |(place, &index): (usize, &usize)| match players[index].name {
            name if name.trim().is_empty() => format!("p{}", place + 1),
            name => name.to_owned(),
        };
        Ok(Self {
            site,
            transcript,
            seat_of: (0..players.len()).map(|index| order.iter().position(|&it| it == index).map(Seat::new)).collect(),
            names: order.iter().enumerate().map(name).collect(),
            unit,
        })
    }

    pub fn chips(&self, cents: Cents) -> Chips {
        if self.unit == Unit::WHOLE { cents / 100 } else { cents }
    }

    pub fn name(&self, seat: Seat) -> String {
        quoted(&self.names[seat.index()])
    }

    pub fn opening(&self) -> Result<Recorded, Skip> {
        let seats = self.names.len();
        let mut stacks = PerSeat::filled(seats, 0);
        for (player, seat) in self.transcript.players.iter().zip(&self.seat_of) {
            if let Some(seat) = *seat {
                stacks[seat] = self.chips(player.stack.min(self.transcript.cap.unwrap_or(Cents::MAX))).max(1);
            }
        }
        let posts = deeds(self.transcript).filter_map(|(player, deed)| match *deed {
            Deed::Posts(post, cents) => Some((self.seat_of[player]?, post, self.chips(cents))),
            _ => None,
        });
        let first = |wanted| posts.clone().find(|&(_, post, _)| post == wanted).map(|(seat, _, chips)| (seat, chips));
        let ante_of = |seat| posts.clone().find(|it| it.0 == seat && it.1 == Post::Ante).map_or(0, |it| it.2);
        let stated = self.transcript.big_blind.map(|cents| self.chips(cents));
        let (big_seat, big) = match first(Post::Big) {
            // The others owe a whole blind, though its seat could not pay one.
            Some((seat, posted)) if posted + ante_of(seat) >= stacks[seat] => (Some(seat), stated.max(Some(posted))),
            Some((seat, posted)) => (Some(seat), Some(posted)),
            None => {
                (first(Post::Small).map(|(seat, _)| seat.left(seats)).filter(|&it| ante_of(it) >= stacks[it]), stated)
            }
        };
        let Some(big) = big.or(first(Post::Ante).map(|(_, ante)| ante)).filter(|&big| big > 0) else {
            skip!("it has no big blind")
        };

        let (mut antes, mut blinds) = (PerSeat::filled(seats, 0), PerSeat::filled(seats, 0));
        let (mut last_blind, mut late, mut has_dead_blind, mut has_big) = (big_seat, SeatSet::EMPTY, false, false);
        for (seat, post, chips) in posts.clone() {
            let live = match post {
                Post::Ante => 0,
                Post::Small if self.site.has_dead_small_blinds && blinds.iter().any(|&blind| blind > 0) => 0,
                Post::Missed if chips < big => 0,
                Post::Missed => big,
                Post::Small | Post::Big | Post::Straddle => chips,
            };
            antes[seat] = (antes[seat] + chips - live).min(MOST_RECORDED);
            blinds[seat] = blinds[seat].max(live);
            has_dead_blind |= post != Post::Ante && live < chips;
            has_big |= post == Post::Big;
            match post {
                Post::Straddle => last_blind = Some(seat),
                Post::Small if live > 0 && has_big => late = late.with(seat),
                Post::Big | Post::Missed if live > 0 && Some(seat) != big_seat => late = late.with(seat),
                _ => {}
            }
        }
        if let Some(seat) = big_seat {
            blinds[seat] = blinds[seat].max(big);
        }
        let dealer = Seat::new(seats - 1);
        let setup = Setup {
            stacks,
            antes,
            blinds,
            dealer,
            last_blind: last_blind.unwrap_or(dealer),
            least_bet: big,
            dead_antes: has_dead_blind || antes.contains(&0),
            min_raise: true,
            free_folds: true,
            starts_on_flop: blinds.iter().all(|&blind| blind == 0),
        };
        Ok(Recorded { setup, unit: self.unit, unknown_stacks: SeatSet::EMPTY, posts: late, ending: Ending::new(seats) })
    }
}
