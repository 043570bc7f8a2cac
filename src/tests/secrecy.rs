//! Swapping two cards that a seat cannot see changes neither its view, nor its screen, nor its bot's move.

use super::{Harness, ask, random_move, table::Bench, tables};
use crate::{
    cards::{Card, CardSet, Dice},
    engine::{Bots, Deal, Eye, Game, Match, Notation, Player, Seat, SeatSet, Sight},
    games::{bigtwo::BigTwo, each_game, holdem::Holdem, sevens::Sevens, tripeaks::TriPeaks, truf::Truf},
    screen::Screen,
    table::Command,
};

/// What the rules let a seat see, worked out here without the help of its view.
pub trait Secrets: Screen {
    fn seen(deal: &Deal<Self>, seat: Seat) -> CardSet;

    /// Whether the seat knows the suit of a card that it has not seen.
    fn knows_suit(_: &Deal<Self>, _: Card) -> bool {
        false
    }
}

fn cards_in<G: Game>(deal: &Deal<G>, choice: G::Move) -> CardSet {
    G::Notation::spell(&deal.rules, choice).split(' ').filter_map(|word| word.parse::<Card>().ok()).collect()
}

/// The seat's own hand, and every move that is written as cards alone.
fn own_and_played<G: Game>(deal: &Deal<G>, seat: Seat) -> CardSet {
    deal.moves()
        .iter()
        .filter_map(|played| G::Notation::spell(&deal.rules, played.choice).parse::<CardSet>().ok())
        .collect::<CardSet>()
        | deal.cards.hands()[seat]
}

impl Secrets for Sevens {
    fn seen(deal: &Deal<Self>, seat: Seat) -> CardSet {
        own_and_played(deal, seat)
    }
}

impl Secrets for BigTwo {
    fn seen(deal: &Deal<Self>, seat: Seat) -> CardSet {
        own_and_played(deal, seat)
    }
}

fn face_down_trumps(deal: &Deal<Truf>) -> CardSet {
    let cards: Vec<Card> = deal.moves().iter().flat_map(|played| cards_in(deal, played.choice)).collect();
    let trumps = deal.view(Eye::of(Seat::new(0))).contract().and_then(|contract| contract.bid.trumps());
    cards[cards.len() / 4 * 4..]
        .iter()
        .copied()
        .filter(|card| deal.rules.face_down && Some(card.suit()) == trumps)
        .collect()
}

impl Secrets for Truf {
    fn seen(deal: &Deal<Self>, seat: Seat) -> CardSet {
        (own_and_played(deal, seat) - face_down_trumps(deal)) | deal.cards.hands()[seat]
    }

    fn knows_suit(deal: &Deal<Self>, card: Card) -> bool {
        face_down_trumps(deal).contains(card)
    }
}

impl Secrets for Holdem {
    fn seen(deal: &Deal<Self>, seat: Seat) -> CardSet {
        let board = deal.cards.row().iter().flatten().take(deal.view(Eye::of(seat)).street().board_size());
        deal.cards.hands()[seat] | board.copied().collect::<CardSet>()
    }
}

impl Secrets for TriPeaks {
    fn seen(deal: &Deal<Self>, seat: Seat) -> CardSet {
        let view = deal.view(Eye::of(seat));
        let draws = deal.moves().iter().filter(|played| played.choice.to_string() == "draw").count();
        let is_seen = |index: usize| match view.shape().places.get(index) {
            Some(place) => place.covered_by & view.left() == 0,
            None => index <= view.places() + draws,
        };
        deal.cards
            .row()
            .iter()
            .flatten()
            .enumerate()
            .filter(|&(index, _)| deal.rules.open || is_seen(index))
            .map(|(_, &card)| card)
            .collect()
    }
}

/// The same play with two unseen cards swapped, if the rules would have let it go the same way.
pub fn twin<G: Secrets>(deal: &Deal<G>, seat: Seat, dice: &mut Dice) -> Option<Deal<G>> {
    let hidden = CardSet::DECK - G::seen(deal, seat);
    // Cards played face down are the likeliest to leak.
    let face_down = hidden & deal.moves().iter().map(|played| cards_in(deal, played.choice)).collect();
    let one = dice.pick(&if face_down.is_empty() { hidden } else { face_down }.iter().collect::<Vec<_>>())?;
    let other = dice
        .pick(&if G::knows_suit(deal, one) { hidden.in_suit(one.suit()) } else { hidden }.iter().collect::<Vec<_>>())?;
    let mut twin = Deal::<G>::new(deal.rules, deal.standing.clone(), deal.cards.swapped(one, other));
    for played in deal.moves() {
        let swap = |word: &str| {
            [(one, other), (other, one)]
                .iter()
                .find(|(from, _)| word.parse() == Ok(*from))
                .map_or(word.to_owned(), |(_, to)| to.to_string())
        };
        let text = G::Notation::spell(&deal.rules, played.choice).split(' ').map(swap).collect::<Vec<_>>().join(" ");
        (twin.turn() == Some(played.seat) && twin.play(text.parse().ok()?).is_ok()).then_some(())?;
    }
    (twin.turn() == deal.turn() && one != other).then_some(twin)
}

fn screen<G: Screen>(opened: &Match<G>, deal: &Deal<G>, seat: Seat) -> crate::ui::Picture {
    let mut seats = opened.seats.clone();
    seats[seat.index()].player = Player::Human;
    Harness::playing(Match::new(seats, opened.seed, deal.clone())).frame(80, 24)
}

/// All that a second client is given when the deal's last move is made at a table.
fn given_to<G: Screen>(opened: &Match<G>, deal: &Deal<G>, seat: Seat) -> String {
    let Some(last) = deal.moves().last().filter(|last| last.seat != seat) else { return String::new() };
    let mut seats = opened.seats.clone();
    for human in [seat, last.seat] {
        seats[human.index()].player = Player::Human;
    }
    let before = Match::new(seats, opened.seed, deal.rewound(deal.moves().len() - 1));
    let at = before.cursor();
    let is_forced = before.now().forced_pass().is_some();
    let mut bench = Bench::seating(before, &[SeatSet::of(last.seat), SeatSet::of(seat)]);
    if is_forced {
        bench.table.tick(std::time::Instant::now());
    } else {
        bench.send(0, Command::Play { at, choice: last.choice }).unwrap();
    }
    let events = bench.events(1);
    let scene = bench.table.scene(bench.clients[1]);
    assert_eq!(scene.cursor().moves, deal.moves().len());
    let hands: Vec<_> = scene.all_seats().map(|holder| G::held(&scene, holder)).collect();
    format!(
        "{events:?} {hands:?} {:?} {}",
        [G::position(&scene), G::details(&scene), G::consequences(&scene)],
        scene.status()
    )
}

/// Every frame of the deal's last move as the seat sees it, or of the dealing where no move has been made.
fn frames<G: Screen>(opened: &Match<G>, deal: &Deal<G>, seat: Seat) -> Vec<crate::ui::Picture> {
    let mut seats = opened.seats.clone();
    seats[seat.index()].player = Player::Human;
    let mut recorded = Match::new(seats, opened.seed, deal.clone());
    recorded.seek(crate::engine::Cursor { deal: 0, moves: deal.moves().len().saturating_sub(1) });
    let mut table = Harness::new(|context| {
        context.overrides.motion = None;
        context.change_look(|_| {});
        let table = crate::table::Table::as_seen(recorded, &context.services);
        Box::new(crate::screen::TablePage::new(table, context))
    });
    let mut frames = super::motion::film(&mut table);
    if !deal.moves().is_empty() {
        frames.extend(super::motion::film(table.key(crate::ui::Key::Right)));
    }
    frames
}

fn nothing_leaks<G: Secrets>() {
    let mut compared = 0;
    for opened in tables::<G>(20) {
        let (mut deal, dice) = (opened.now().clone(), &mut opened.seed.for_move(0, 0));
        while let Some(choice) = random_move(&deal, dice) {
            let anybody = Seat::new(dice.below(opened.seats.len() as u64) as usize);
            for seat in [deal.turn().unwrap(), anybody] {
                let Some(twin) = twin(&deal, seat, dice) else { continue };
                compared += 1;
                assert_eq!(
                    super::described::<G>(&twin.view(Eye::of(seat))),
                    super::described::<G>(&deal.view(Eye::of(seat)))
                );
                if compared % 5 == 0 {
                    assert_eq!(given_to(&opened, &twin, seat), given_to(&opened, &deal, seat));
                }
                if compared % 97 == 1 {
                    assert!(frames(&opened, &twin, seat) == frames(&opened, &deal, seat), "a frame of motion differs");
                }
                if compared % 7 == 0 {
                    assert_eq!(screen(&opened, &twin, seat), screen(&opened, &deal, seat));
                }
                for bot in G::Bots::ALL
                    .iter()
                    .filter(|bot| bot.sight == Sight::Own && deal.turn() == Some(seat) && compared % 3 == 0)
                {
                    assert_eq!(ask(super::hasty(bot.name), &twin), ask(super::hasty(bot.name), &deal), "{}", bot.name);
                }
            }
            deal.play(choice).unwrap();
        }
    }
    assert!(compared > 200, "only {compared} positions of {} were compared", G::INFO.title);
}

#[test]
fn no_view_screen_or_bot_depends_on_an_unseen_card() {
    each_game!(G => nothing_leaks::<G>());
}
