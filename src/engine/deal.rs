use super::{Cards, Eye, Game, Notation, Outcome, Played, Refusal, Seat, Standing, refuse};
use crate::cards::Dice;

const MOST_GUESSES: usize = 100;

/// One deal, played up to some move.
#[derive(Clone, Debug)]
pub struct Deal<G: Game> {
    pub rules: G::Rules,
    /// The match as it stood before this deal.
    pub standing: Standing<G>,
    pub cards: Cards,
    state: G::State,
    moves: Vec<Played<G::Move>>,
}

impl<G: Game> Deal<G> {
    pub fn new(rules: G::Rules, standing: Standing<G>, cards: Cards) -> Self {
        Self { state: G::start(&rules, &standing, &cards), rules, standing, cards, moves: Vec::with_capacity(64) }
    }

    /// A whole deal that fits the view, and that the dealer could have dealt.
    pub fn fitting(view: &G::View<'_>, dice: &mut Dice) -> Self {
        let mut deal = G::imagine(view, dice);
        // A prepared deal need not be fit, and may leave no other that is.
        for _ in 0..MOST_GUESSES {
            if G::is_fit(&deal.rules, &deal.cards) {
                break;
            }
            deal = G::imagine(view, dice);
        }
        deal
    }

    /// Takes back every move, and keeps the room for them.
    pub fn restart(&mut self) {
        if !self.moves.is_empty() {
            self.state = G::start(&self.rules, &self.standing, &self.cards);
            self.moves.clear();
        }
    }

    pub fn moves(&self) -> &[Played<G::Move>] {
        &self.moves
    }

    pub fn turn(&self) -> Option<Seat> {
        G::turn(&self.state)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        G::outcome(&self.state)
    }

    pub fn view(&self, eye: Eye) -> G::View<'_> {
        G::view(&self.state, &self.moves, eye)
    }

    /// The view of the seat to act.
    pub fn actor_view(&self) -> Option<G::View<'_>> {
        self.turn().map(|seat| self.view(Eye::of(seat)))
    }

    pub fn forced(&self) -> Option<G::Move> {
        G::forced(&self.actor_view()?)
    }

    /// The pass, where the seat to act can do nothing else.
    pub fn forced_pass(&self) -> Option<G::Move> {
        self.forced().filter(|&only| Some(only) == G::PASS)
    }

    pub fn play(&mut self, choice: G::Move) -> Result<(), Refusal> {
        let Some(seat) = self.turn() else { refuse!("the deal is already over") };
        G::judge(&self.view(Eye::of(seat)), choice)?;
        self.repeat(Played { seat, choice });
        Ok(())
    }

    /// Makes a move that is already known to be legal here.
    pub fn repeat(&mut self, played: Played<G::Move>) {
        G::apply(&mut self.state, played.choice);
        self.moves.push(played);
    }

    /// Reads a move of the seat to act, as files write it or as the screen writes or says it. It may be illegal.
    pub fn read_move(&self, text: &str) -> Result<G::Move, Refusal> {
        let Some(view) = self.actor_view() else { refuse!("the deal is already over") };
        G::Notation::read(&view, text)
    }

    /// Makes a written move, first making any forced passes that the writer left out.
    pub fn play_written(&mut self, text: &str) -> Result<(), Refusal> {
        while let Some(pass) = self.forced_pass() {
            let is_this_seats = |choice| self.actor_view().is_some_and(|view| G::Notation::is_meant_for(&view, choice));
            if self.read_move(text).is_ok_and(|choice| choice == pass || is_this_seats(choice)) {
                break;
            }
            self.play(pass)?;
        }
        self.play(self.read_move(text)?)
    }

    /// The same deal after only its first moves.
    pub fn rewound(&self, moves: usize) -> Self {
        let mut deal = Self::new(self.rules, self.standing.clone(), self.cards.clone());
        for &played in self.moves.iter().take(moves) {
            deal.repeat(played);
        }
        deal
    }

    /// Calls `visit` with the position before each move, and the move.
    pub fn retrace(&self, mut visit: impl FnMut(&Self, Played<G::Move>)) {
        let mut deal = self.rewound(0);
        for &played in &self.moves {
            visit(&deal, played);
            deal.repeat(played);
        }
    }

    pub fn standing_after(&self) -> Option<Standing<G>> {
        let outcome = self.outcome()?;
        let mut standing = self.standing.clone();
        standing.deals_played += 1;
        for (total, score) in standing.totals.iter_mut().zip(outcome.scores.iter()) {
            *total = total.saturating_add(*score);
        }
        G::carry_over(&self.rules, &mut standing, &outcome);
        Some(standing)
    }
}
