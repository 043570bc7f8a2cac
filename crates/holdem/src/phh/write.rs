//! Writing a deal as PHH.

use super::Hand;
use super::hand::ID_FIELD;
use crate::betting::Setup;
use crate::pots::staked;
use crate::{Chips, Holdem, Move, Street};
use engine::cards::Card;
use engine::lists::SortFew;
use engine::text::escaped;
use engine::{Deal, Eye, Seat};

/// One hand as PHH, without a header.
pub fn hand_text(Hand { id, names, deal, collected, source }: &Hand) -> String {
    let setup = deal.view(Eye::of(Seat::new(0))).setup();
    let unit = deal.standing.carry.unit();
    let recorded = deal.standing.carry.recorded.as_deref();
    let mut forced = players(setup);
    if forced.len() == 2 {
        forced.reverse();
    }
    let sign = |seat| if recorded.is_some_and(|recorded| recorded.posts.contains(seat)) { "-" } else { "" };
    let mut fields = vec![
        ("variant", "'NT'".to_owned()),
        ("antes", list(&forced, |seat| unit.plain(setup.antes[seat]))),
        ("blinds_or_straddles", list(&forced, |seat| format!("{}{}", sign(seat), unit.plain(setup.blinds[seat])))),
        ("min_bet", unit.plain(if setup.min_raise || recorded.is_some() { setup.least_bet } else { 1 })),
        ("starting_stacks", list(&players(setup), |seat| stack(deal, seat, setup.stacks[seat]))),
        ("actions", format!("['{}']", actions(deal).join("', '"))),
    ];
    let mut optional = optional_fields(deal, names);
    // The antes' flag stands above the antes.
    fields.insert(1, optional.remove(0));
    if let Some(collected) = collected.filter(|_| source.site.is_some()) {
        // The stacks are the site's own, after rake.
        let staked = staked(setup, deal.view(Eye::of(Seat::new(0))).betting());
        let after = |seat| unit.plain(setup.stacks[seat] - staked[seat] + collected[seat] as Chips);
        optional.retain(|(name, _)| *name != "finishing_stacks");
        optional.push(("finishing_stacks", list(&players(setup), after)));
        optional.extend(source.fields(names, unit));
    }
    fields.extend(optional);
    fields.extend(id.as_ref().map(|id| (ID_FIELD, toml_string(id))));
    fields.iter().map(|(name, value)| format!("{name} = {value}\n")).collect()
}

/// The fields that PHH does not require, and an export has.
pub fn optional_fields(deal: &Deal<Holdem>, names: &[String]) -> Vec<(&'static str, String)> {
    let view = deal.view(Eye::of(Seat::new(0)));
    let players = players(view.setup());
    let mut fields = vec![
        ("ante_trimming_status", (!view.setup().dead_antes).to_string()),
        ("players", list(&players, |seat| toml_string(&names[seat.index()]))),
    ];
    if let Some(stacks) = view.final_stacks() {
        fields.push(("finishing_stacks", list(&players, |seat| stack(deal, seat, stacks[seat]))));
    }
    fields
}

/// p1 is at the dealer's left, and the dealer is last.
fn players(setup: &Setup) -> Vec<Seat> {
    setup.dealer.round(setup.seats()).filter(|&seat| setup.stacks[seat] > 0).collect()
}

fn actions(deal: &Deal<Holdem>) -> Vec<String> {
    let view = deal.view(Eye::of(Seat::new(0)));
    let unit = deal.standing.carry.unit();
    let recorded = deal.standing.carry.recorded.as_deref();
    let players = players(view.setup());
    let player = |seat| format!("p{}", 1 + players.iter().take_while(|&&other| other != seat).count());
    let cards = |slots: &[Option<Card>]| {
        slots.iter().map(|slot| slot.map_or("??".into(), |card| card.to_string())).collect::<String>()
    };
    let hole = |seat| cards(deal.cards.hand_slots(seat));

    let mut actions: Vec<String> =
        players.iter().map(|&seat| format!("d dh {} {}", player(seat), hole(seat))).collect();
    let mut dealt = Street::Preflop;
    let mut deal_up_to = |street, actions: &mut Vec<String>| {
        while dealt < street {
            actions.push(format!("d db {}", cards(&deal.cards.row()[dealt.board_size()..dealt.next().board_size()])));
            dealt = dealt.next();
        }
    };
    for (before, seat, choice) in view.history() {
        deal_up_to(before.street, &mut actions);
        actions.push(match choice {
            Move::Fold => format!("{} f", player(seat)),
            Move::Check | Move::Call => format!("{} cc", player(seat)),
            Move::Bet(total) | Move::Raise(total) => format!("{} cbr {}", player(seat), unit.plain(total)),
        });
    }
    if view.is_showdown() {
        let mut live: Vec<Seat> = players.iter().copied().filter(|&seat| view.is_in_hand(seat)).collect();
        let muck = |seat: Seat| recorded.and_then(|recorded| recorded.ending.mucks[seat]);
        live.sort_few_by_key(|&seat| muck(seat));
        actions.extend(live.into_iter().map(|seat| {
            if muck(seat).is_some() {
                format!("{} sm", player(seat))
            } else {
                format!("{} sm {}", player(seat), hole(seat))
            }
        }));
        deal_up_to(Street::River, &mut actions);
    }
    actions
}

fn stack(deal: &Deal<Holdem>, seat: Seat, chips: Chips) -> String {
    let stakes = &deal.standing.carry;
    if stakes.is_stack_known(seat) { stakes.unit().plain(chips) } else { "inf".into() }
}

fn list(seats: &[Seat], item: impl Fn(Seat) -> String) -> String {
    format!("[{}]", seats.iter().map(|&seat| item(seat)).collect::<Vec<_>>().join(", "))
}

/// A JSON string is a TOML string too, and always stays on one line.
pub fn toml_string(text: &str) -> String {
    escaped(serde_json::json!(text).to_string())
}

pub fn toml_key(key: &str) -> String {
    let is_bare = !key.is_empty() && key.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
    if is_bare { key.to_owned() } else { toml_string(key) }
}
