//! What the tests of every game share: seeded tables and positions, and the check of a coach's facts.

#![allow(clippy::unwrap_used, reason = "a failure here is a failed test")]

use std::marker::PhantomData;

use crate::cards::{Card, CardSet, Dice, Seed};
use crate::expert::Advice;
use crate::file::{FileError, SeatFile, TableFile};
use crate::rules::{Declared, HouseRules};
use crate::{
    AnyDeal, AnyMove, Cancel, Contrast, Deal, Decision, Detail, Erased, Game, Level, Match, Mind, Player, Question,
    Refusal, Seat, Seating,
};

/// A match whose deals and moves have their game's own types.
#[derive(Clone, Debug)]
pub struct MatchOf<G>(Match, PhantomData<G>);

impl<G: Game> MatchOf<G> {
    pub fn new(seats: Vec<Seating>, seed: Seed, first: Deal<G>) -> Self {
        Match::new(seats, seed, Box::new(first)).into()
    }

    pub fn now(&self) -> &Deal<G> {
        self.0.now().of()
    }

    pub fn rules(&self) -> &G::Rules {
        &self.now().rules
    }

    pub fn so_far(&self) -> impl Iterator<Item = &Deal<G>> {
        self.0.so_far().map(|deal| deal.of())
    }

    pub fn play(&mut self, choice: G::Move) -> Result<(), Refusal> {
        self.0.play(&AnyMove::new(choice))
    }
}

impl<G> From<Match> for MatchOf<G> {
    fn from(opened: Match) -> Self {
        Self(opened, PhantomData)
    }
}

impl<G> From<MatchOf<G>> for Match {
    fn from(opened: MatchOf<G>) -> Self {
        opened.0
    }
}

impl<G> std::ops::Deref for MatchOf<G> {
    type Target = Match;

    fn deref(&self) -> &Match {
        &self.0
    }
}

impl<G> std::ops::DerefMut for MatchOf<G> {
    fn deref_mut(&mut self) -> &mut Match {
        &mut self.0
    }
}

pub fn open<G: Game>(text: &str) -> MatchOf<G> {
    TableFile::read(Erased::<G>::GAME, text)
        .and_then(|file| file.open(Erased::<G>::GAME))
        .map_or_else(|fault| panic!("{fault}\n{text}"), MatchOf::from)
}

pub fn described<G: Game>(view: &G::View<'_>) -> serde_json::Value {
    serde_json::to_value(G::describe(view)).unwrap()
}

/// What the bot thinks with the dice of this seed.
pub fn decide(bot: &str, deal: &dyn AnyDeal, seed: u64, detail: Detail) -> Decision {
    let question = Question::to(Player::read(deal.game(), bot).unwrap());
    deal.decide(&question, Mind::new(Seed(seed).for_move(0, deal.moves_made()), &Cancel::default(), detail)).unwrap()
}

pub fn ask<G: Game>(bot: &str, deal: &Deal<G>) -> G::Move {
    decide(bot, deal, 1, Detail::Silent).choice.get()
}

/// A bot's name for the suites that ask thousands of times, where the expert takes few samples.
pub fn hasty(bot: &str) -> &str {
    if bot == "expert" { "expert:1" } else { bot }
}

/// For the slow sweeps: a seeded third of the [`tables`], or all of them if `CARDTABLE_THOROUGH` is set.
pub fn some_tables<G: Game>(mixes: u64) -> Vec<MatchOf<G>> {
    let mut tables = tables::<G>(mixes);
    if std::env::var_os("CARDTABLE_THOROUGH").is_none() {
        Seed(mixes).for_cards(0).shuffle(&mut tables);
        tables.truncate(tables.len().div_ceil(3));
    }
    tables
}

/// A table for every preset and number of seats, and for seeded mixes of house rules.
pub fn tables<G: Game>(mixes: u64) -> Vec<MatchOf<G>> {
    let seated = |seats: usize, seed: u64| TableFile {
        seats: Some(vec![SeatFile::of("random"); seats]),
        seed: Some(seed),
        ..TableFile::default()
    };
    let presets = || G::Rules::PRESETS.iter().map(|preset| Some(preset.name.to_owned())).chain([None]);
    let plain = G::INFO.seats.clone().flat_map(|seats| {
        presets().zip(0..).map(move |(preset, i)| TableFile { preset, ..seated(seats, 100 * seats as u64 + i) })
    });
    let mixed = (0..).filter_map(|seed| {
        let dice = &mut Seed(seed).for_cards(u64::MAX);
        let mut file = seated(dice.pick(&G::INFO.seats.clone().collect::<Vec<_>>())?, seed);
        for rule in G::Rules::RULES {
            let choices = (rule.choices)();
            if dice.below(3) > 0 {
                file.rules
                    .add(Erased::<G>::GAME, rule.name, choices[dice.below(choices.len() as u64) as usize].clone())
                    .unwrap();
            }
        }
        match file.open(Erased::<G>::GAME) {
            Err(FileError::Rule(_)) => None,
            opened => Some(opened.unwrap()),
        }
    });
    plain
        .map(|file| file.open(Erased::<G>::GAME).unwrap())
        .chain(mixed.take(mixes as usize))
        .map(MatchOf::from)
        .collect()
}

pub fn random_move<G: Game>(deal: &Deal<G>, dice: &mut Dice) -> Option<G::Move> {
    dice.pick(&G::legal(&deal.actor_view()?))
}

/// Of a position's legal moves, so many are set against each other.
const MOVES_COMPARED: usize = 5;

/// Every position with a choice in a deal by this bot, at each preset and number of seats and at seeded mixes of
/// house rules.
pub fn decisions<G: Game>(bot: &str, mixes: u64) -> Vec<Deal<G>> {
    let mut decisions = Vec::new();
    for table in some_tables::<G>(mixes) {
        let mut deal = table.now().clone();
        while deal.turn().is_some() {
            if deal.forced().is_none() {
                decisions.push(deal.clone());
            }
            deal.play(deal.forced().unwrap_or_else(|| ask(hasty(bot), &deal))).unwrap();
        }
    }
    decisions
}

pub fn contrasts<G: Game>(deal: &Deal<G>) -> Vec<Contrast<G::Move>> {
    let mut moves = G::legal(&deal.actor_view().unwrap());
    let last = moves.pop();
    Seed(1).for_move(0, deal.played().len()).shuffle(&mut moves);
    moves.truncate(MOVES_COMPARED - 1);
    moves.extend(last);
    let pairs = moves.iter().flat_map(|&better| moves.iter().map(move |&worse| Contrast { better, worse }));
    pairs.filter(|pair| pair.better != pair.worse).collect()
}

/// Hands `check` pairs of moves in seeded positions. It gives each fact found there, and whether that is true.
pub fn check_every_fact<G: Game>(mixes: u64, check: impl Fn(&Deal<G>, Contrast<G::Move>) -> Vec<(String, bool)>) {
    let mut checked = 0;
    for deal in decisions::<G>("club", mixes) {
        let position = || described::<G>(&deal.actor_view().unwrap());
        for contrast in contrasts(&deal) {
            for (fact, is_true) in check(&deal, contrast) {
                assert!(is_true, "{fact}\nis false of {contrast:?} in {}", position());
                checked += 1;
            }
        }
    }
    assert!(checked > 1000, "only {checked} facts were checked");
}

/// One deal, with a bot in each of so many seats.
pub fn deal<G: Game>(seats: usize, rules: &str, deal: &str) -> Deal<G> {
    open::<G>(&format!("(seats: {:?}, seed: 1, rules: ({rules}), deals: [({deal})])", vec!["random"; seats]))
        .now()
        .clone()
}

pub fn legal<G: Game>(deal: &Deal<G>) -> Vec<String> {
    G::legal(&deal.actor_view().unwrap()).into_iter().map(|choice| G::spell(&deal.rules, choice)).collect()
}

pub fn scores<G: Game>(deal: &Deal<G>) -> Vec<i64> {
    deal.outcome().unwrap().scores.to_vec()
}

/// As at a table, where a search keeps its line.
pub fn played_out<G: Game>(mut deal: Deal<G>, bot: &str) -> Deal<G> {
    let (question, cancel) = (Question::to(Player::read(Erased::<G>::GAME, bot).unwrap()), Cancel::default());
    while deal.turn().is_some() {
        let mind = Mind::new(Seed(1).for_move(0, deal.played().len()), &cancel, Detail::Silent);
        deal.play(deal.decide(&question, mind).unwrap().choice.get()).unwrap();
    }
    deal
}

pub fn finish_deal<G: Game>(opened: &mut MatchOf<G>) {
    while opened.now().turn().is_some() {
        opened.play(ask("greedy", opened.now())).unwrap();
    }
}

/// Its move, which must be the same on many deals of the cards that are left out.
pub fn expert_move<G: Game>(seats: usize, rules: &str, cards: &str) -> String {
    let on_seed = |seed| {
        let opened = open::<G>(&format!(
            "(seats: {:?}, seed: {seed}, rules: ({rules}), deals: [({cards})])",
            vec!["random"; seats]
        ));
        assert!(opened.now().forced().is_none(), "with one legal move the test could not fail");
        G::spell(opened.rules(), ask("expert", opened.now()))
    };
    let moves: Vec<String> = (0..6).map(on_seed).collect();
    assert!(moves.iter().all(|choice| *choice == moves[0]), "{moves:?}");
    moves[0].clone()
}

/// Each text gives this move, as files write it, or a refusal that has these words.
#[track_caller]
pub fn reads<G: Game>(deal: &Deal<G>, texts: &[&str], expected: Result<&str, &str>) {
    for text in texts {
        match (deal.read_move(text), expected) {
            (Ok(choice), Ok(spelled)) => assert_eq!(G::spell(&deal.rules, choice), spelled, "{text}"),
            (Err(refusal), Err(words)) => assert!(refusal.to_string().contains(words), "{text}: {refusal}"),
            (read, _) => panic!("{text} gave {read:?}"),
        }
    }
}

pub const LOWER_LEVELS: [Level; 3] = [Level::Novice, Level::Casual, Level::Club];

pub fn after<G: Game>(deal: &Deal<G>, choice: G::Move) -> Deal<G> {
    let mut next = deal.clone();
    next.play(choice).unwrap();
    next
}

/// Goes through deals that a bot plays. Where `is_spot`, and some moves are right and some wrong,
/// every level must make a right one whatever its dice.
pub fn never_errs<G: Game>(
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
                    let choice = decide(&level.player().to_string(), &deal, seed, Detail::Silent).choice.get();
                    assert!(is_right(&deal, choice), "{level:?} chose {choice:?} after {:?}", deal.played());
                }
            }
            deal.play(ask(bot, &deal)).unwrap();
        }
    }
    assert!(spots >= 20, "only {spots} spots came up");
}

/// Two rows of the narrowest screen.
const LONGEST_SENTENCE: usize = 150;

/// The bot's move and working at each position of seeded games, under many rules.
pub fn each_working<G: Game, W: crate::Working>(bot: &str, check: impl Fn(G::Move, &W)) {
    for mut position in tables::<G>(8) {
        let dice = &mut position.seed.for_move(0, 0);
        while let Some(next) = random_move(position.now(), dice) {
            let decision = decide(bot, position.now(), 1, Detail::Working);
            assert_eq!(decision.choice, decide(bot, position.now(), 1, Detail::Silent).choice);
            let working = decision.why.working.unwrap();
            for step in 0..working.steps() {
                let sentence = working.sentence(step, &["Citra"; 10]);
                let sentence = sentence.written();
                assert!(sentence.ends_with('.') && sentence.chars().count() <= LONGEST_SENTENCE, "{sentence}");
            }
            check(decision.choice.get(), working.as_type().unwrap());
            position.play(next).unwrap();
        }
    }
}

/// What the rules let a seat see, worked out here without the help of its view.
pub trait Secrets: Game {
    fn seen(deal: &Deal<Self>, seat: Seat) -> CardSet {
        own_and_played(deal, seat)
    }

    /// Whether the seat knows the suit of a card that it has not seen.
    fn knows_suit(_: &Deal<Self>, _: Card) -> bool {
        false
    }
}

pub fn cards_in<G: Game>(deal: &Deal<G>, choice: G::Move) -> CardSet {
    G::spell(&deal.rules, choice).split(' ').filter_map(|word| word.parse::<Card>().ok()).collect()
}

/// The seat's own hand, and every move that is written as cards alone.
pub fn own_and_played<G: Game>(deal: &Deal<G>, seat: Seat) -> CardSet {
    deal.played()
        .iter()
        .filter_map(|played| G::spell(&deal.rules, played.choice).parse::<CardSet>().ok())
        .collect::<CardSet>()
        | deal.cards.hands()[seat]
}

/// The same play with two unseen cards swapped, if the rules would have let it go the same way.
pub fn twin<G: Secrets>(deal: &Deal<G>, seat: Seat, dice: &mut Dice) -> Option<Deal<G>> {
    let hidden = CardSet::DECK - G::seen(deal, seat);
    // Cards played face down are the likeliest to leak.
    let face_down = hidden & deal.played().iter().map(|played| cards_in(deal, played.choice)).collect();
    let one = dice.pick(&if face_down.is_empty() { hidden } else { face_down }.iter().collect::<Vec<_>>())?;
    let other = dice
        .pick(&if G::knows_suit(deal, one) { hidden.in_suit(one.suit()) } else { hidden }.iter().collect::<Vec<_>>())?;
    let mut twin = Deal::<G>::start(deal.rules, deal.standing.clone(), deal.cards.swapped(one, other));
    for played in deal.played() {
        let swap = |word: &str| {
            [(one, other), (other, one)]
                .iter()
                .find(|(from, _)| word.parse() == Ok(*from))
                .map_or(word.to_owned(), |(_, to)| to.to_string())
        };
        let text = G::spell(&deal.rules, played.choice).split(' ').map(swap).collect::<Vec<_>>().join(" ");
        (twin.turn() == Some(played.seat) && twin.play(text.parse().ok()?).is_ok()).then_some(())?;
    }
    (twin.turn() == deal.turn() && one != other).then_some(twin)
}

/// What the expert advises at this effort. The seed should make no difference.
pub fn advise(effort: u32, deal: &dyn AnyDeal, asked: Option<AnyMove>, seed: u64) -> Advice {
    let expert = Player::read(deal.game(), &format!("expert:{effort}")).unwrap();
    let question = Question { is_for_advice: true, asked, ..Question::to(expert) };
    let cancel = Cancel::default();
    let mind = Mind::new(Seed(seed).for_move(0, deal.moves_made()), &cancel, Detail::Silent);
    deal.decide(&question, mind).unwrap().advice.unwrap()
}
