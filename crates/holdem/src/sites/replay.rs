//! Playing what a site says through the rules, and holding the result to the site's own pot and payouts.

use super::lines::{Deed, Event, Transcript};
use super::site::{Site, StatedPot, Unmatched};
use super::table::{Table, amount_of, deeds};
use crate::betting::{Betting, Phase, Setup};
use crate::phh::{Hand, Money, Replay, Skip, Source, Unit, identify, misfit, skip};
use crate::pots::{Payout, staked};
use crate::recorded::MOST_RECORDED;
use crate::{Chips, Move};
use engine::{Eye, PerSeat, Seat, SeatSet};

/// Where a site does not state its rake, more than this share of the pot cannot be rake and a jackpot's fee.
const MOST_UNSTATED_RAKE: f64 = 0.2;

pub fn hand_of(site: &'static Site, number: &str, transcript: &Transcript<'_>, wanted: Unit) -> Result<Hand, Skip> {
    let table = Table::of(site, transcript, wanted)?;
    let mut recorded = table.opening()?;
    // Real tables do not all keep the rule on the least raise.
    let mut played = table.play(&recorded.setup).or_else(|_| {
        recorded.setup.min_raise = false;
        table.play(&recorded.setup)
    })?;
    let (betting, seats) = (played.replay.betting, table.names.len());
    let staked = staked(&recorded.setup, &betting);
    let pot: Chips = staked.iter().sum();
    let unawarded = table.balance(&mut played, pot)?;

    let mut collected = PerSeat::from_fn(seats, |seat| played.collected[seat] as f64);
    for seat in played.mucked.iter().filter(|&seat| played.collected[seat] == 0 && betting.live.contains(seat)) {
        played.replay.muck(seat).map_err(Skip)?;
    }
    recorded.ending.mucks = played.replay.mucks;
    let gains = PerSeat::from_fn(seats, |seat| Some(collected[seat] - staked[seat] as f64));
    recorded.ending.rank_by_gains(&recorded.setup, &betting, gains);
    let deal = played.replay.into_deal(recorded)?;

    let mut cash_outs = played.cash_outs;
    let payout = deal.view(Eye::of(Seat::new(0))).payout();
    if unawarded > 0 {
        // The house keeps the pots of those who sold their hands.
        let won = |seat| payout.as_ref().map_or(0, |payout| payout.won[seat]) as f64;
        let kept: f64 = played.sellers.iter().map(won).sum();
        if kept == 0.0 {
            skip!("it does not add up: {} of the pot goes to nobody", table.unit.plain(unawarded));
        }
        for seat in played.sellers.iter() {
            let share = (unawarded as f64 * won(seat) / kept).round();
            collected[seat] += share;
            cash_outs[seat] -= share;
        }
    }
    let is_paid_for_losing =
        |payout: &Payout| Seat::all(seats).find(|&seat| payout.won[seat] == 0 && collected[seat] > 0.0);
    if let Some(payout) = &payout
        && let Some(seat) = is_paid_for_losing(payout).or_else(|| misfit(payout, &collected, pot as f64))
    {
        let (name, won) = (table.name(seat), table.unit.plain(payout.won[seat]));
        skip!(
            "it contradicts itself: by the cards and the betting {name} takes {won}, and by its payouts another amount"
        );
    }
    if let Some(seat) = Seat::all(seats).find(|&seat| collected[seat] > 0.0 && !betting.live.contains(seat)) {
        skip!("it contradicts itself: {} is paid, and has folded", table.name(seat));
    }

    // Every game at PokerNow numbers its hands from 1.
    let night = transcript.time.filter(|_| site.pot == StatedPot::AllPaidOut).map(|time| time.to_string());
    let origin = format!("{}\0{number}{}", site.name.to_lowercase(), night.unwrap_or_default());
    let source = Source {
        site: Some(site.name),
        money: transcript.money.clone(),
        time: transcript.time,
        hero: played.dealt.first().filter(|_| !played.dealt.has_several()),
        cash_outs: cash_outs.iter().any(|&paid| paid != 0.0).then_some(cash_outs),
    };
    Ok(Hand { id: Some(identify(&origin, &deal)), names: table.names, deal, collected: Some(collected), source })
}

/// What the events add to the setup.
struct Played {
    replay: Replay,
    collected: PerSeat<Chips>,
    cash_outs: PerSeat<f64>,
    taken_back: Option<Chips>,
    /// What the rules made seats call beyond any stack that was against them, and the site did not.
    overpaid: Chips,
    dealt: SeatSet,
    gone: SeatSet,
    mucked: SeatSet,
    sellers: SeatSet,
}

impl Table<'_> {
    fn play(&self, setup: &Setup) -> Result<Played, Skip> {
        let mut played = Played {
            replay: Replay::new(setup),
            collected: PerSeat::filled(setup.seats(), 0),
            cash_outs: PerSeat::filled(setup.seats(), 0.0),
            taken_back: None,
            overpaid: 0,
            dealt: SeatSet::EMPTY,
            gone: SeatSet::EMPTY,
            mucked: SeatSet::EMPTY,
            sellers: SeatSet::EMPTY,
        };
        let mut shared_cards = None;
        for (place, event) in &self.transcript.events {
            let done = match event {
                Event::Did(player, deed) => match self.seat_of[*player] {
                    Some(seat) => self.act(&mut played, seat, deed),
                    None if amount_of(deed).is_some() => Err("that player has no chips".into()),
                    None => Ok(()),
                },
                Event::Dealt(street, cards) if played.replay.board.len() + cards.len() == street.board_size() => {
                    played.fold_those_gone(None).and_then(|()| played.replay.deal_board(cards))
                }
                Event::Dealt(..) => Err("that street is out of its order".into()),
                Event::DealtAgain(_) if played.replay.betting.phase != Phase::Over => {
                    Err("the betting is on two boards, which is not read".into())
                }
                Event::DealtAgain(street) => {
                    shared_cards = shared_cards.or(Some([0, 0, 3, 4][*street as usize]));
                    Ok(())
                }
            };
            done.map_err(|cause| place.fault(cause))?;
        }
        played.fold_those_gone(None).map_err(Skip)?;
        if let Some(seat) = played.replay.betting.turn() {
            skip!("it is cut short: {} is still to act", self.name(seat));
        }
        // No one board decides such a hand, so the payouts alone say who won.
        played.replay.board.truncate(shared_cards.unwrap_or(usize::MAX));
        Ok(played)
    }

    fn act(&self, played: &mut Played, seat: Seat, deed: &Deed) -> Result<(), String> {
        let is_over = played.replay.betting.phase == Phase::Over;
        match *deed {
            Deed::Posts(..) if !played.replay.moves.is_empty() => {
                return Err("that is posted after the first move".into());
            }
            Deed::Posts(..) | Deed::Nothing => {}
            // Some sites give a turn to a seat that has nobody left to bet against.
            Deed::Checks if is_over => {}
            Deed::Folds if is_over => played.mucked = played.mucked.with(seat),
            Deed::Folds | Deed::Checks | Deed::Calls(_) | Deed::Adds(_) | Deed::RaisesTo(_) => {
                played.fold_those_gone(Some(seat))?;
                let (choice, overpaid) = self.move_of(&played.replay.betting, seat, deed)?;
                played.overpaid += overpaid;
                return played.replay.play(seat, choice);
            }
            Deed::Leaves => played.gone = played.gone.with(seat),
            Deed::IsDealt(ref cards) => {
                played.dealt = played.dealt.with(seat);
                return played.replay.learn_hole(seat, cards);
            }
            Deed::Shows(ref cards) => return played.replay.learn_hole(seat, cards),
            Deed::Mucks(ref cards) => {
                played.mucked = played.mucked.with(seat);
                return played.replay.learn_hole(seat, cards);
            }
            Deed::TakesBack(cents) => {
                played.taken_back = Some(played.taken_back.unwrap_or(0).saturating_add(self.chips(cents)));
            }
            Deed::Collects(cents) => {
                played.collected[seat] = (played.collected[seat] + self.chips(cents)).min(100 * MOST_RECORDED);
            }
            Deed::SellsHand(cents) => {
                played.sellers = played.sellers.with(seat);
                played.cash_outs[seat] += self.chips(cents) as f64;
            }
            Deed::IsInsured(cents) => played.cash_outs[seat] += cents as f64 / 100.0 / self.unit.worth(),
        }
        Ok(())
    }

    /// The move, and what the rules take for it beyond the amount that is written.
    fn move_of(&self, betting: &Betting, seat: Seat, deed: &Deed) -> Result<(Move, Chips), String> {
        match betting.turn() {
            Some(actor) if actor != seat => return Err(format!("it is the turn of {}", self.name(actor))),
            Some(_) => {}
            None => return Err("the betting is over".into()),
        }
        let bet = betting.bets[seat];
        let total = match *deed {
            Deed::Folds => return Ok((Move::Fold, 0)),
            Deed::Calls(cents) if self.site.calls_to_a_total => self.chips(cents),
            Deed::Calls(cents) | Deed::Adds(cents) => bet + self.chips(cents),
            Deed::RaisesTo(cents) => self.chips(cents),
            _ => bet,
        };
        let called = bet + betting.call_cost(seat);
        if total > betting.reach(seat) {
            Err(format!("that player can put in only {}", self.unit.plain(betting.stacks[seat])))
        } else if total > betting.high && !matches!(deed, Deed::Calls(_)) {
            Ok((betting.wager(total), 0))
        } else if total == called || total == called.min(betting.most_at_stake(seat)) {
            Ok((betting.check_or_call(seat), called - total))
        } else {
            Err(format!("by the lines before it, a call costs {}", self.unit.plain(called - bet)))
        }
    }

    /// Takes a bet that nobody matched out of the winnings, and checks the site's sums. Gives what was not awarded.
    fn balance(&self, played: &mut Played, pot: Chips) -> Result<Chips, Skip> {
        let plain = |chips| self.unit.plain(chips);
        let returned = Payout::new(&played.replay.betting, Some).and_then(|payout| payout.returned);
        let unmatched = returned.map_or(0, |(_, chips)| chips.saturating_sub(played.overpaid));
        if let Some(stated) = played.taken_back.filter(|&stated| stated != unmatched) {
            skip!("it does not add up: it returns {}, and {} was not matched", plain(stated), plain(unmatched));
        }
        if played.collected.iter().all(|&chips| chips == 0) && played.sellers.is_empty() {
            skip!("it is cut short: nobody is paid");
        }
        let counted = match (self.site.unmatched, returned.filter(|_| played.taken_back.is_none())) {
            (Unmatched::Won, Some(_)) => unmatched,
            (Unmatched::Either, Some((seat, _))) => {
                let has_own_line = deeds(self.transcript).any(|(player, deed)| {
                    let is_that_amount = matches!(*deed, Deed::Collects(cents) if self.chips(cents) == unmatched);
                    is_that_amount && self.seat_of[player] == Some(seat) && played.collected[seat] > unmatched
                });
                if has_own_line || played.collected.iter().sum::<Chips>() > pot { unmatched } else { 0 }
            }
            _ => 0,
        };
        if let Some((seat, _)) = returned {
            // A seat that loses the pots may be told of no winnings, though its bet comes back.
            played.collected[seat] = played.collected[seat].saturating_sub(counted);
        }
        let (pot, paid) = (pot + self.chips(self.transcript.gift), played.collected.iter().sum::<Chips>());
        let stated = self.transcript.pot.map(|(total, fees)| (self.chips(total), self.chips(fees)));
        let (total, fees) = match (self.site.pot, stated) {
            (StatedPot::BeforeRake, Some(stated)) => stated,
            (StatedPot::AfterRake, Some((total, fees))) => ((total + fees).saturating_sub(counted), fees),
            (StatedPot::BeforeRake | StatedPot::AfterRake, None) => skip!("it is cut short: its total pot is missing"),
            (StatedPot::Never, _) if self.transcript.money != Money::Tournament => {
                (pot, pot.saturating_sub(paid).min((MOST_UNSTATED_RAKE * pot as f64).ceil() as Chips))
            }
            (StatedPot::Never | StatedPot::AllPaidOut, _) => (pot, 0),
        };
        if total != pot {
            skip!("it does not add up: its total pot is {}, and its bets come to {}", plain(total), plain(pot));
        }
        match pot.checked_sub(paid + fees) {
            Some(unawarded) if unawarded == 0 || !played.sellers.is_empty() => Ok(unawarded),
            _ => skip!(
                "it does not add up: it pays out {} of a pot of {}, with a rake of {}",
                plain(paid),
                plain(pot),
                plain(fees)
            ),
        }
    }
}

impl Played {
    /// A player who leaves in mid-hand has no line for the fold.
    fn fold_those_gone(&mut self, next_to_act: Option<Seat>) -> Result<(), String> {
        while let Some(seat) =
            self.replay.betting.turn().filter(|&seat| self.gone.contains(seat) && Some(seat) != next_to_act)
            && self.replay.board.len() >= self.replay.betting.street.board_size()
        {
            self.replay.play(seat, Move::Fold)?;
        }
        Ok(())
    }
}
