use crate::{
    cards::Card,
    engine::{Deal, Eye, Seat},
    games::holdem::{Holdem, Move, Street},
    text::escaped,
};

/// One hand as PHH, without a header.
pub fn hand_text(deal: &Deal<Holdem>, names: &[String]) -> String {
    let (view, stakes) = (deal.view(Eye::of(Seat::new(0))), &deal.standing.carry);
    let (setup, unit, recorded) = (view.setup(), stakes.unit(), stakes.recorded.as_deref());
    // p1 is at the dealer's left, and the dealer is last.
    let players: Vec<Seat> = setup.dealer.round(setup.seats()).filter(|&seat| setup.stacks[seat] > 0).collect();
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
        let muck = |seat: Seat| recorded.and_then(|recorded| recorded.mucks[seat]);
        live.sort_by_key(|&seat| muck(seat));
        actions.extend(live.into_iter().map(|seat| {
            if muck(seat).is_some() {
                format!("{} sm", player(seat))
            } else {
                format!("{} sm {}", player(seat), hole(seat))
            }
        }));
        deal_up_to(Street::River, &mut actions);
    }

    let list = |seats: &[Seat], item: &dyn Fn(Seat) -> String| {
        format!("[{}]", seats.iter().map(|&seat| item(seat)).collect::<Vec<_>>().join(", "))
    };
    let forced: Vec<Seat> = if players.len() == 2 { players.iter().rev().copied().collect() } else { players.clone() };
    let sign = |seat| if recorded.is_some_and(|recorded| recorded.posts.contains(seat)) { "-" } else { "" };
    let stack = |seat, chips| if stakes.is_stack_known(seat) { unit.plain(chips) } else { "inf".into() };
    let mut lines = vec![
        "variant = 'NT'".to_owned(),
        format!("ante_trimming_status = {}", !setup.dead_antes),
        format!("antes = {}", list(&forced, &|seat| unit.plain(setup.antes[seat]))),
        format!(
            "blinds_or_straddles = {}",
            list(&forced, &|seat| format!("{}{}", sign(seat), unit.plain(setup.blinds[seat])))
        ),
        format!("min_bet = {}", unit.plain(if setup.min_raise || recorded.is_some() { setup.least_bet } else { 1 })),
        format!("starting_stacks = {}", list(&players, &|seat| stack(seat, setup.stacks[seat]))),
        format!("actions = ['{}']", actions.join("', '")),
        // A JSON string is a TOML string too, and always stays on one line.
        format!("players = {}", list(&players, &|seat| escaped(serde_json::json!(names[seat.index()]).to_string()))),
    ];
    let finish = view.payout().map(|payout| payout.stacks(view.betting()));
    lines.extend(
        finish.map(|stacks| format!("finishing_stacks = {}", list(&players, &|seat| stack(seat, stacks[seat])))),
    );
    lines.join("\n") + "\n"
}
