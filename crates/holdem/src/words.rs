use std::sync::Arc;

use super::coach::Odds;
use super::events::{Event, inference, seven_cards, winning_hand};
use super::pots::{Pot, winnable_pot};
use super::showdown::{brief_hand_name, hand_name};
use super::tracker::{Action, Step};
use super::{Chips, Holdem, Move};
use crate::figures;
use engine::cards::{Card, CardSet};
use engine::expert::Measure;
use engine::lists::SortFew;
use engine::text::{Text, capitalised, sign};
use engine::{Outcome, Seat, SeatSet, Unit, Working, text};
use table::store::Settings;
use table::{Ending, Sheet, SheetRow, Wording, Words};

type Scene<'a> = table::SceneOf<'a, Holdem>;

pub fn chips(scene: &Scene<'_>, chips: Chips) -> String {
    chips_in(scene, chips, u16::MAX)
}

/// The columns of `1.23M`.
pub const SHORT: u16 = 5;
/// The columns of a prompt on the smallest screen.
const PROMPT: usize = 78;
/// The columns of a score on a sheet, without its sign.
const SCORE: u16 = 7;

/// Shortened if it needs more columns than these. Speech has room for every figure.
pub fn chips_in(scene: &Scene<'_>, chips: Chips, room: u16) -> String {
    if !scene.counts_in_big_blinds {
        return as_dealt(scene, chips, room);
    }
    let big_blind = u128::from(scene.view.setup().least_bet.max(1));
    let tenths = Chips::try_from((u128::from(chips) * 10 + big_blind / 2) / big_blind).unwrap_or(Chips::MAX);
    let exact = format!("{} BB", Unit::with_decimals(1).grouped(tenths));
    if exact.len() <= room.into() {
        exact
    } else {
        format!("{}BB", Unit::with_decimals(1).fitted(tenths, room.saturating_sub(2)))
    }
}

/// In chips, or in a history's own money.
fn as_dealt(scene: &Scene<'_>, chips: Chips, room: u16) -> String {
    scene.standing.carry.unit().fitted(chips, if scene.wording == Wording::Spoken { u16::MAX } else { room })
}

/// The sentence with its amounts in full, or shortened if it is then too long for a prompt, or else also with its
/// hand named briefly.
fn fitting(scene: &Scene<'_>, sentence: impl Fn(u16, fn(CardSet) -> String) -> Text) -> Text {
    let fits = |text: &Text| scene.wording == Wording::Spoken || text.written().chars().count() <= PROMPT;
    let mut wordings = [u16::MAX, SHORT].into_iter().map(|room| sentence(room, hand_name));
    wordings.find(fits).unwrap_or_else(|| sentence(SHORT, brief_hand_name))
}

/// The higher card first.
pub fn by_rank(hand: CardSet) -> Vec<Card> {
    let mut cards: Vec<Card> = hand.iter().collect();
    cards.sort_few_by_key(|card| std::cmp::Reverse((card.rank(), card.suit())));
    cards
}

/// `Ayu wins 120`.
pub fn pot_taken(scene: &Scene<'_>, pot: &Pot, room: u16) -> String {
    let verb = if pot.winners.has_several() { "split" } else { "win" };
    format!("{} {}", scene.they(pot.winners, verb), chips_in(scene, pot.chips, room))
}

/// The main pot with every side pot that went the same way, and the winners of the other side pots.
fn main_winnings(pots: &[Pot]) -> Option<(Pot, SeatSet)> {
    let main = *pots.first()?;
    let (same, other): (Vec<&Pot>, Vec<&Pot>) = pots.iter().partition(|pot| pot.winners == main.winners);
    let chips = same.iter().map(|pot| pot.chips).sum();
    Some((Pot { chips, ..main }, other.iter().flat_map(|pot| pot.winners.iter()).collect()))
}

/// `Ayu raises to 60`.
pub fn deed(scene: &Scene<'_>, seat: Seat, action: Action) -> String {
    let does = scene.says(seat, action.verb());
    match action {
        Action::Folds | Action::Checks => does,
        Action::Calls(amount) | Action::Bets(amount) => format!("{does} {}", chips(scene, amount)),
        Action::Raises { to, .. } => format!("{does} to {}", chips(scene, to)),
    }
}

/// The stack with the pots paid, once they are.
pub fn stack(scene: &Scene<'_>, seat: Seat) -> Option<Chips> {
    let stacks = scene.view.final_stacks().unwrap_or(scene.view.betting().stacks);
    scene.standing.carry.is_stack_known(seat).then_some(stacks[seat])
}

/// The humans who have just lost their last chip, in a match that goes on.
pub fn broke_humans(scene: &Scene<'_>) -> SeatSet {
    if !scene.is_seated() || scene.turn.is_some() || scene.champions().is_some() {
        return SeatSet::EMPTY;
    }
    let has_just_lost_all = |&seat: &Seat| stack(scene, seat) == Some(0) && scene.view.setup().stacks[seat] > 0;
    scene.humans().iter().filter(has_just_lost_all).collect()
}

fn tracked(scene: &Scene<'_>, lines: &[(Step, bool)]) -> String {
    let line = |&(step, is_right): &(Step, bool)| {
        let Step::Act { seat, action, .. } = step else { return None };
        Some(format!("{}{}", deed(scene, seat, action), if is_right { "" } else { ", which is wrong" }))
    };
    format!("The tracker, from the stacks alone: {}.", lines.iter().filter_map(line).collect::<Vec<_>>().join("; "))
}

impl Words for Holdem {
    const GUIDE: &'static str = include_str!("../assets/guide.txt");
    const LESSON: Option<&'static str> = Some(include_str!("../assets/lesson.ron"));

    const DEAL_WORD: &'static str = "hand";

    fn points(scene: &Scene<'_>, score: i64) -> String {
        format!("{}{}", sign(score), chips_in(scene, score.unsigned_abs(), SCORE))
    }

    fn amount(scene: &Scene<'_>, amount: u64) -> String {
        if scene.counts_in_big_blinds { chips(scene, amount) } else { scene.view.unit().plain(amount) }
    }

    /// A hand for money counts in cents, which nobody thinks in.
    fn measure(scene: &Scene<'_>) -> Option<Measure> {
        let is_wanted = scene.counts_in_big_blinds || scene.view.unit() != Unit::WHOLE;
        is_wanted.then(|| Measure { word: "BB", worth: scene.view.setup().least_bet as f64 })
    }

    fn title(scene: &Scene<'_>) -> Vec<Text> {
        let forced_bets = scene.standing.carry.forced_bets(scene.rules);
        let [small, big, ante] = forced_bets.map(|amount| as_dealt(scene, amount, SCORE));
        let ante = if scene.rules.ante.0 > 0 { text!(", ante {ante}") } else { Text::default() };
        let hand = scene.standing.deals_played + 1;
        match scene.wording {
            _ if scene.view.setup().starts_on_flop => vec![text!("hand {hand}, a bomb pot{ante}")],
            Wording::Symbols => vec![text!("hand {hand}"), text!("blinds {small}/{big}{ante}")],
            Wording::Spoken => vec![text!("hand {hand}"), text!("blinds {small} and {big}{ante}")],
        }
    }

    fn task(scene: &Scene<'_>) -> Text {
        let view = &scene.view;
        let winnable = winnable_pot(view.betting(), view.seat());
        let is_short = view.to_call() > 0 && winnable < view.pot();
        let (stake, pot) = if is_short { ("to win", winnable) } else { ("pot", view.pot()) };
        fitting(scene, |room, name| {
            let owed = if view.to_call() == 0 { "nothing".into() } else { chips_in(scene, view.to_call(), room) };
            let task = text!("{}: {owed} to call, {stake} {}.", scene.your_turn(), chips_in(scene, pot, room));
            match seven_cards(view, view.seat()) {
                Some(cards) => text!("{task} You have {}.", name(cards)),
                None => task,
            }
        })
    }

    fn aside(scene: &Scene<'_>, settings: &Settings) -> Option<Text> {
        if !settings.pot_odds || !scene.allows_hints() {
            return None;
        }
        let odds = Odds::of(&scene.view, &engine::Cancel::default())?;
        Some(text!("{}.", odds.wordings(&scene.names()).next()?))
    }

    fn phrase(scene: &Scene<'_>, choice: Move) -> Text {
        let betting = scene.view.betting();
        let seat = scene.turn.unwrap_or(scene.viewer());
        match choice {
            Move::Fold | Move::Check => choice.to_string().into(),
            Move::Call => text!("call {}", chips(scene, betting.call_cost(seat))),
            Move::Bet(total) | Move::Raise(total) if total == betting.reach(seat) => {
                text!("go all in for {}", chips(scene, total))
            }
            Move::Bet(total) => text!("bet {}", chips(scene, total)),
            Move::Raise(total) => text!("raise to {}", chips(scene, total)),
        }
    }

    fn tell(scene: &Scene<'_>, event: &Event) -> Text {
        match *event {
            Event::BlindsRose => "The blinds have doubled.".into(),
            Event::Rebought(seat, amount) => text!("{} for {}.", scene.says(seat, "rebuy"), chips(scene, amount)),
            Event::Posted(seat, amount) => text!("{} {}.", scene.says(seat, "post"), chips(scene, amount)),
            Event::Acted { seat, action, is_all_in } => {
                text!("{}{}.", deed(scene, seat, action), if is_all_in { ", all in" } else { "" })
            }
            Event::Tracked(ref lines) => tracked(scene, lines).into(),
            Event::StreetDealt { street, ref cards } => {
                text!("The {} is {}.", street.name(), scene.cards(cards.iter().copied()))
            }
            Event::Shown(seat, hand) => text!("{} {}.", scene.says(seat, "show"), scene.cards(by_rank(hand))),
            Event::Returned(seat, amount) => {
                text!("{} back {} that nobody matched.", scene.says(seat, "take"), chips(scene, amount))
            }
            Event::PotPaid { pot, is_side_pot, hand } => {
                let from = if is_side_pot { " from a side pot" } else { "" };
                fitting(scene, |room, name| {
                    let with = hand.map_or(Text::default(), |hand| text!(" with {}", hand.named(name)));
                    text!("{}{from}{with}.", pot_taken(scene, &pot, room))
                })
            }
        }
    }

    fn held(scene: &Scene<'_>, seat: Seat) -> Option<Vec<Card>> {
        scene.view.hand_of(seat).map(by_rank)
    }

    fn position(scene: &Scene<'_>) -> Vec<Text> {
        let view = &scene.view;
        let board = match view.board() {
            [] => "No shared card is out yet.".into(),
            cards => text!("The board is {}.", scene.cards(cards.iter().copied())),
        };
        let button = text!("{} the button.", scene.says(view.dealer(), "have"));
        let mut lines = vec![board, text!("The pot is {}. {button}", chips(scene, view.pot()))];
        for seat in scene.all_seats().filter(|&seat| view.is_in_hand(seat)) {
            let behind = stack(scene, seat).map_or("an unknown stack".into(), |stack| chips(scene, stack));
            lines.push(match view.betting().bets[seat] {
                bet if bet == 0 || scene.turn.is_none() => text!("{} {behind}.", scene.says(seat, "have")),
                bet => text!("{} {behind}, and a bet of {}.", scene.says(seat, "have"), chips(scene, bet)),
            });
        }
        let out: Vec<&str> =
            scene.all_seats().filter(|&seat| !view.is_in_hand(seat)).map(|seat| scene.whom(seat)).collect();
        if !out.is_empty() {
            lines.push(text!("Out of the hand: {}.", Text::list(out, "and")));
        }
        lines
    }

    fn details(scene: &Scene<'_>) -> Vec<Text> {
        let view = &scene.view;
        let this_street = view.history().filter(|(before, ..)| before.street == view.street());
        let deeds: Vec<Text> = this_street
            .map(|(before, seat, choice)| deed(scene, seat, Action::of(&before, seat, choice)).into())
            .collect();
        (!deeds.is_empty()).then(|| text!("In this round: {}.", Text::join(deeds, "; "))).into_iter().collect()
    }

    fn table_working(scene: &Scene<'_>) -> Option<Arc<dyn Working>> {
        Some(Arc::new(inference(scene.rules, &scene.view)))
    }

    fn score(scene: &Scene<'_>) -> Text {
        text!(
            "Stacks: {}.",
            scene.each_seat(|seat| stack(scene, seat).map_or("unknown".into(), |stack| chips(scene, stack)))
        )
    }

    fn ending(scene: &Scene<'_>, _: &Outcome) -> Ending {
        let view = &scene.view;
        let (main_pot, others) = view.payout().and_then(|payout| main_winnings(&payout.pots)).unzip();
        let rest = match others.unwrap_or(SeatSet::EMPTY) {
            SeatSet::EMPTY => String::new(),
            seats if seats.has_several() => " Others take side pots.".into(),
            seat => format!(" {} the rest.", scene.they(seat, "take")),
        };
        let broke = broke_humans(scene);
        let summary = fitting(scene, |room, name| {
            let result = match main_pot.map(|pot| (pot_taken(scene, &pot, room), winning_hand(view, &pot))) {
                Some((taken, Some(hand))) => format!("{taken} with {}.{rest}", hand.named(name)),
                Some((taken, None)) if view.is_showdown() => format!("{taken}.{rest}"),
                Some((taken, None)) => format!("{taken}; nobody called."),
                None => "The hand is over.".into(),
            };
            if broke.is_empty() {
                return result.into();
            }
            text!("{result} {} out of chips.", capitalised(&scene.they(broke, "run")))
        });
        Ending { summary, sheet: scene.match_winners().map(|_| last_sheet(scene)) }
    }
}

/// The seats in the order in which they finished.
fn last_sheet(scene: &Scene<'_>) -> Sheet {
    let (view, totals, places) = (&scene.view, scene.latest_standing().totals, figures::places(scene));
    let mut seats: Vec<Seat> = scene.all_seats().collect();
    seats.sort_few_by_key(|&seat| places[seat]);
    let row = |seat| SheetRow {
        seats: SeatSet::of(seat),
        cards: view.hand_of(seat).into_iter().flatten().collect(),
        figures: [figures::ordinal(places[seat]), Holdem::points(scene, totals[seat])],
    };
    let board = (!view.board().is_empty()).then(|| text!("Board: {}", scene.cards(view.board().iter().copied())));
    Sheet {
        columns: ["place", "total"],
        rows: seats.into_iter().map(row).collect(),
        notes: board.into_iter().collect(),
    }
}
