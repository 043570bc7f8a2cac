//! The levels below the expert err, but not where a person would not. `benches/ladder.py` measures the whole ladder.

use super::{Harness, open, random_move, tables};
use crate::{
    Arena,
    cards::Seed,
    engine::{Agent, Cancel, Deal, Decision, Detail, Eye, Game, Level, Player},
    games::{
        bigtwo::BigTwo,
        sevens::Sevens,
        tripeaks::{self, TriPeaks},
        truf::{Seen, Truf},
    },
    screen::Screen,
    ui::Key,
};

const LOWER_LEVELS: [Level; 3] = [Level::Novice, Level::Casual, Level::Club];

fn decide<G: Game>(player: &Player, deal: &Deal<G>, seed: u64, detail: Detail) -> Decision<G::Move> {
    let agent = Agent::<G>::of(player, &Default::default()).unwrap();
    agent.decide(deal, Seed(seed), 0, &Cancel::default(), detail).unwrap()
}

fn after<G: Game>(deal: &Deal<G>, choice: G::Move) -> Deal<G> {
    let mut next = deal.clone();
    next.play(choice).unwrap();
    next
}

/// Goes through deals that a bot plays. Where `is_spot`, and some moves are right and some wrong,
/// every level must make a right one whatever its dice.
fn never_errs<G: Game>(
    bot: &str,
    rules: &str,
    deals: u64,
    is_spot: impl Fn(&Deal<G>) -> bool,
    is_right: impl Fn(&Deal<G>, G::Move) -> bool,
) {
    let mut spots = 0;
    for seed in 0..deals {
        let mut deal = open::<G>(&format!("(seed: {seed}, rules: ({rules}))")).now().clone();
        while let Some(legal) = deal.actor_view().map(|view| G::legal(&view)) {
            let right = || legal.iter().filter(|&&choice| is_right(&deal, choice)).count();
            if is_spot(&deal) && (1..legal.len()).contains(&right()) {
                spots += 1;
                for (level, seed) in LOWER_LEVELS.into_iter().flat_map(|level| (0..4).map(move |seed| (level, seed))) {
                    let choice = decide(&level.player(), &deal, seed, Detail::Silent).choice;
                    assert!(is_right(&deal, choice), "{level:?} chose {choice:?} after {:?}", deal.moves());
                }
            }
            deal.play(super::ask(bot, &deal)).unwrap();
        }
    }
    assert!(spots >= 20, "only {spots} spots came up");
}

#[test]
fn at_big_two_each_goes_out_when_it_can() {
    never_errs::<BigTwo>(
        "greedy",
        "",
        100,
        |deal| deal.actor_view().unwrap().hand().len() <= 5,
        |deal, play| after(deal, play).turn().is_none(),
    );
}

#[test]
fn at_tri_peaks_each_finds_a_run_in_sight_that_clears_the_peaks() {
    fn clears(deal: &Deal<TriPeaks>, choice: tripeaks::Move) -> bool {
        if choice == tripeaks::Move::Draw {
            return false;
        }
        let next = after(deal, choice);
        match next.actor_view() {
            Some(view) => TriPeaks::legal(&view).into_iter().any(|choice| clears(&next, choice)),
            None => !next.outcome().unwrap().winners.is_empty(),
        }
    }
    never_errs::<TriPeaks>(
        "greedy",
        "",
        100,
        |deal| deal.actor_view().is_some_and(|view| view.left() == view.uncovered()),
        clears,
    );
}

fn is_last_to_an_open_trick(deal: &Deal<Truf>) -> bool {
    let view = deal.actor_view().unwrap();
    view.trick().len() == 3 && view.trick().all(|(_, seen)| matches!(seen, Seen::Move(_)))
}

fn wins_the_trick(deal: &Deal<Truf>, choice: <Truf as Game>::Move) -> bool {
    let seat = deal.turn().unwrap();
    let won = |deal: &Deal<Truf>| deal.view(Eye::of(seat)).tricks_won(seat);
    won(&after(deal, choice)) > won(deal)
}

#[test]
fn at_truf_each_takes_the_last_trick_that_it_needs() {
    let needs_one = |deal: &Deal<Truf>| {
        let view = deal.actor_view().unwrap();
        view.contract().unwrap().needs(view.seat()) == view.tricks_won(view.seat()) + 1
    };
    never_errs::<Truf>("random", "", 300, |deal| is_last_to_an_open_trick(deal) && needs_one(deal), wins_the_trick);
}

#[test]
fn at_truf_none_trumps_partners_sure_trick() {
    let is_partners = |deal: &Deal<Truf>| {
        Truf::legal(&deal.actor_view().unwrap()).into_iter().all(|choice| wins_the_trick(deal, choice))
    };
    never_errs::<Truf>(
        "greedy",
        "face_down: false",
        400,
        |deal| is_last_to_an_open_trick(deal) && is_partners(deal),
        |deal, choice| {
            let trumps = deal.actor_view().unwrap().trumps();
            !matches!(choice, crate::games::truf::Move::Play(card) if Some(card.suit()) == trumps)
        },
    );
}

fn climbs<G: Game>(deals: u64) {
    let wins = |seats: &[&str]| Arena::<G>::new(seats.to_vec()).seed(1).threads(1).run(deals).unwrap().bots;
    for [upper, lower] in [["novice", "random"], ["greedy", "novice"], ["casual", "novice"], ["club", "casual"]] {
        let lead = if G::INFO.usual_seats == 1 {
            wins(&[upper])[0].win_rate - wins(&[lower])[0].win_rate
        } else {
            let bots = wins(&[upper, lower, upper, lower]);
            bots[0].mean_score - bots[1].mean_score
        };
        assert!(lead > 0.0, "at {}, {upper} leads {lower} by {lead}", G::INFO.title);
    }
}

#[test]
fn each_level_beats_the_one_below_and_greedy_beats_the_novice() {
    climbs::<BigTwo>(150);
    climbs::<Truf>(250);
    climbs::<Sevens>(500);
    climbs::<TriPeaks>(600);
}

fn shows_its_working<G: Screen>() {
    for (mut opened, level) in tables::<G>(3).into_iter().rev().zip(LOWER_LEVELS) {
        let (mut deal, dice) = (opened.now().clone(), &mut opened.seed.for_move(0, 0));
        while let Some(next) = random_move(&deal, dice) {
            let working = decide(&level.player(), &deal, 1, Detail::Working).why.working.unwrap();
            for sentence in (0..working.steps()).map(|step| working.sentence(step, &[])) {
                assert!(sentence.ends_with('.') && sentence.chars().count() <= 150, "{sentence}");
            }
            deal.play(next).unwrap();
        }
        for seat in &mut opened.seats {
            seat.player = level.player();
        }
        let mut table = Harness::watching(&opened);
        table.until_thought().press("x").until("How good each move seems");
        for step in 0..7 {
            table.frame(80 + 25 * step, 24 + 7 * step);
            table.key(Key::Right);
        }
    }
}

#[test]
fn each_shows_its_working() {
    shows_its_working::<BigTwo>();
    shows_its_working::<Truf>();
    shows_its_working::<Sevens>();
    shows_its_working::<TriPeaks>();
}
