use super::chances::Chances;
use super::pots::Pot;
use super::rules::Rules;
use super::showdown::{Holding, kicker};
use super::tracker::{Action, Audit, Inference, Step};
use super::{Chips, Holdem, Move, Street, View};
use engine::cards::{Card, CardSet, Rank};
use engine::lists::SortFew;
use engine::{Cancel, Deal, Eye, Game, PerSeat, Seat, Sight};
use table::{Events, Pacing, SceneOf, Study};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    BlindsRose,
    Rebought(Seat, Chips),
    Posted(Seat, Chips),
    Acted {
        seat: Seat,
        action: Action,
        is_all_in: bool,
    },
    /// The lines that the tracker has just worked out, each with whether it is right.
    Tracked(Vec<(Step, bool)>),
    StreetDealt {
        street: Street,
        cards: Vec<Card>,
    },
    Shown(Seat, CardSet),
    Returned(Seat, Chips),
    /// With the winner's hand, where it was shown.
    PotPaid {
        pot: Pot,
        is_side_pot: bool,
        hand: Option<WinningHand>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WinningHand {
    cards: CardSet,
    /// Where the best hand that lost has the same name.
    kicker: Option<Rank>,
}

impl WinningHand {
    /// `a pair of aces, queen kicker`.
    pub fn named(self, name: fn(CardSet) -> String) -> String {
        name(self.cards) + &self.kicker.map_or(String::new(), |rank| format!(", {} kicker", rank.name()))
    }
}

/// It moves left if it has no chips.
fn tracker_seat(rules: &Rules, view: &View<'_>) -> Seat {
    let dealt_in = view.setup().dealt_in();
    let wanted = rules.tracker.0.unwrap_or_default();
    if dealt_in.contains(wanted) { wanted } else { dealt_in.after(wanted).unwrap_or(wanted) }
}

/// The steps by which the tracker came to its log of this hand.
pub fn inference(rules: &Rules, view: &View<'_>) -> Inference {
    Audit::working(view.setup(), view.moves().map(|(_, choice)| choice), tracker_seat(rules, view), view.unit())
}

/// The tracker's seat, and its work on this hand so far.
pub fn audit(rules: &Rules, view: &View<'_>) -> (Seat, Audit) {
    let seat = tracker_seat(rules, view);
    (seat, Audit::of(view.setup(), view.moves().map(|(_, choice)| choice), seat))
}

/// A seat's cards with the board, where they may be seen.
pub fn seven_cards(view: &View<'_>, seat: Seat) -> Option<CardSet> {
    let hand = view.hand_of(seat).filter(|hand| hand.len() == 2)?;
    Some(hand | view.board().iter().copied().collect::<CardSet>())
}

/// The winner's cards, where the pot was decided by them.
pub fn winning_hand(view: &View<'_>, pot: &Pot) -> Option<WinningHand> {
    let cards = seven_cards(view, pot.winners.first().filter(|_| pot.contenders.has_several())?)?;
    let losers = pot.contenders.iter().filter(|&seat| !pot.winners.contains(seat));
    let next_best = losers.filter_map(|seat| seven_cards(view, seat)).max_by_key(|&it| Holding::of(it).strength());
    Some(WinningHand { cards, kicker: next_best.and_then(|loser| kicker(cards, loser)) })
}

/// What follows by itself once so many cards of the board are out: a street, or the showdown and the payout.
fn table_events(mut cards_out: usize, view: &View<'_>) -> Vec<Event> {
    let mut events = Vec::new();
    if view.is_showdown() {
        for seat in view.betting().live.iter() {
            events.extend(view.hand_of(seat).filter(|hand| !hand.is_empty()).map(|hand| Event::Shown(seat, hand)));
        }
    }
    for street in Street::ALL {
        if let Some(cards) = view.board().get(cards_out..street.board_size()).filter(|cards| !cards.is_empty()) {
            events.push(Event::StreetDealt { street, cards: cards.to_vec() });
            cards_out = street.board_size();
        }
    }
    if let Some(payout) = view.payout() {
        events.extend(payout.returned.map(|(seat, chips)| Event::Returned(seat, chips)));
        for (index, pot) in payout.pots.iter().enumerate() {
            events.push(Event::PotPaid { pot: *pot, is_side_pot: index > 0, hand: winning_hand(view, pot) });
        }
    }
    events
}

/// What has changed since the hand before: the blinds, and who has rebought.
pub fn news(scene: &SceneOf<'_, Holdem>) -> Vec<Event> {
    let setup = scene.view.setup();
    let mut events = Vec::new();
    if let Some(earlier) = scene.cursor().deal.checked_sub(1).map(|deal| scene.view_of(deal)) {
        if earlier.setup().least_bet < setup.least_bet {
            events.push(Event::BlindsRose);
        }
        if let Some(stacks) = earlier.final_stacks() {
            let emptied = stacks.seats_where(|stack| stack == 0);
            let rebought = emptied.iter().filter(|&seat| setup.stacks[seat] > 0);
            events.extend(rebought.map(|seat| Event::Rebought(seat, setup.stacks[seat])));
        }
    }
    events
}

impl Events for Holdem {
    type Event = Event;

    fn opening_events(scene: &SceneOf<'_, Self>) -> Vec<Event> {
        let view = &scene.view;
        let setup = view.setup();
        let mut events = news(scene);
        let mut posters: Vec<Seat> = scene.all_seats().filter(|&seat| view.betting().bets[seat] > 0).collect();
        posters.sort_few_by_key(|&seat| setup.blinds[seat]);
        events.extend(posters.into_iter().map(|seat| Event::Posted(seat, view.betting().bets[seat])));
        events.extend(table_events(0, view));
        events
    }

    fn move_events(before: &View<'_>, scene: &SceneOf<'_, Self>) -> Vec<Event> {
        let view = &scene.view;
        let Some((seat, choice)) = view.moves().next_back() else { return Vec::new() };
        let action = Action::of(before.betting(), seat, choice);
        let mut events = vec![Event::Acted { seat, action, is_all_in: view.stacks()[seat.index()] == 0 }];
        let known = audit(scene.rules, before).1.inferred.len();
        let tracked: Vec<_> = audit(scene.rules, view).1.marked().skip(known).collect();
        if tracked.iter().any(|(step, _)| step.is_action()) {
            events.push(Event::Tracked(tracked));
        }
        events.extend(table_events(before.board().len(), view));
        events
    }
}

impl Pacing for Holdem {
    fn beats(view: &View<'_>, is_over: bool) -> u32 {
        let is_new_street = view.history().last().is_some_and(|(before, ..)| before.street != view.street());
        match is_over {
            // A showdown has its own wait, once it is scored.
            true if view.is_showdown() => 0,
            true => 3,
            false => 1 + u32::from(is_new_street),
        }
    }

    fn plainest(view: &View<'_>) -> Option<Move> {
        [Move::Check, Move::Fold].into_iter().find(|&choice| Self::judge(view, choice).is_ok())
    }

    fn moves_on(view: &View<'_>) -> bool {
        !view.is_showdown()
    }

    fn has_left(view: &View<'_>, seat: Seat) -> bool {
        !view.is_in_hand(seat)
    }
}

impl Study for Holdem {
    const WORKBENCHES: &'static [table::Workbench] = crate::solving::WORKBENCHES;

    /// At a showdown, with the cards to come unknown. A hand history may not show every hand.
    fn chances(deal: &Deal<Self>, _: &Cancel) -> Option<PerSeat<f64>> {
        let view = deal.view(Eye { seat: Seat::new(0), sight: Sight::Open });
        Some(Chances::seen_in(&view, view.board().len())?.shares)
    }
}
