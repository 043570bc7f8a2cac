use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use serde_json::json;

use super::{
    Out,
    hands::{Units, each_hand},
    options::Threads,
    say, say_json,
};
use crate::{
    cards::Seed,
    document::{Document, Kind, Text},
    engine::{
        Cancel, Deal, Eye, Game, Seat, SeatSet,
        expert::{self, Judgement},
    },
    games::{holdem::phh::Unit, with_game},
    text::count,
};

/// Deals wait in memory until so many can be shared among the threads.
const BATCH: usize = 64;

#[derive(clap::Args)]
pub struct Args {
    /// A table file or a hand history
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Review only this seat, counted from 0 [default: every seat whose cards are known]
    #[arg(long, value_name = "N")]
    seat: Option<usize>,
    #[command(flatten)]
    threads: Threads,
    /// Print a line of JSON for each decision with a choice
    #[arg(long)]
    json: bool,
}

struct Subject<G: Game> {
    number: u64,
    names: Vec<String>,
    deal: Deal<G>,
    /// What one point of the deal is in the file's own units.
    unit: Unit,
}

struct Reviewer<'a, G: Game> {
    args: &'a Args,
    seed: Seed,
    pool: rayon::ThreadPool,
    waiting: Vec<Subject<G>>,
    decisions: usize,
    agreed: usize,
    mistakes: usize,
}

pub fn run(args: &Args, out: &mut Out) -> Result<()> {
    let document = Document::open(&args.file)?;
    if document.kind != Kind::History {
        let text = document.table_text()?;
        return with_game!(text.game()?, G => table_file::<G>(args, &text, out));
    }
    let (name, mut reviewer) = (document.name.clone(), Reviewer::new(args, Seed(0))?);
    let hands = each_hand(document, Units::Shared, |place, hand| {
        reviewer.add(Subject { number: place.index, unit: hand.unit(), names: hand.names, deal: hand.deal }, out)
    });
    hands?.require_some(&name)?;
    reviewer.work_through(out)?;
    if reviewer.decisions == 0 {
        super::complain(&format!("{name}: no seat that was asked for made a decision with its cards known"));
    }
    reviewer.finish(out)
}

fn table_file<G: Game>(args: &Args, text: &Text, out: &mut Out) -> Result<()> {
    let file = text.table_file::<G>()?;
    let game = file.open::<G>().context(text.name.clone())?;
    ensure!(
        args.seat.is_none_or(|seat| seat < game.seats.len()),
        "{}: there is no such seat: its seats are 0 to {}",
        text.name,
        game.seats.len() - 1
    );
    let mut reviewer = Reviewer::new(args, Seed(file.seed.unwrap_or(0)))?;
    for (deal, number) in game.so_far().zip(0..) {
        reviewer.add(
            Subject {
                number,
                names: game.seats.iter().map(|seat| seat.name.clone()).collect(),
                deal: deal.clone(),
                unit: Unit::WHOLE,
            },
            out,
        )?;
    }
    reviewer.finish(out)
}

impl<'a, G: Game> Reviewer<'a, G> {
    fn new(args: &'a Args, seed: Seed) -> Result<Self> {
        Ok(Self {
            args,
            seed,
            pool: crate::engine::thinking_pool(args.threads.count())?,
            waiting: Vec::new(),
            decisions: 0,
            agreed: 0,
            mistakes: 0,
        })
    }

    fn add(&mut self, subject: Subject<G>, out: &mut Out) -> Result<()> {
        self.waiting.push(subject);
        if self.waiting.len() == BATCH { self.work_through(out) } else { Ok(()) }
    }

    fn work_through(&mut self, out: &mut Out) -> Result<()> {
        let (subjects, seed, only) = (std::mem::take(&mut self.waiting), self.seed, self.args.seat);
        let review = |subject: &Subject<G>| {
            let seats: SeatSet =
                Seat::all(subject.names.len()).filter(|seat| only.is_none_or(|only| only == seat.index())).collect();
            expert::review(&subject.deal, seats, seed, subject.number, &Cancel::default())
        };
        let reviews: Vec<_> = self.pool.install(|| subjects.par_iter().map(review).collect());
        subjects.iter().zip(reviews).try_for_each(|(subject, judgements)| {
            judgements.iter().try_for_each(|judgement| self.print(subject, judgement, out))
        })
    }

    fn print(&mut self, subject: &Subject<G>, judgement: &Judgement<G::Move>, out: &mut Out) -> Result<()> {
        let Judgement { index, played, best, .. } = *judgement;
        let [cost, noise] = [judgement.cost, judgement.noise].map(|points| (points * 1e4).round() / 1e4);
        self.decisions += 1;
        self.agreed += usize::from(best == played.choice);
        self.mistakes += usize::from(judgement.is_mistake());
        if self.args.json {
            let [made, best] = [played.choice, best].map(|choice| G::spell(&subject.deal.rules, choice));
            let line = json!({
                "deal": subject.number, "index": index, "seat": played.seat, "played": made, "best": best,
                "cost": cost, "noise": noise, "mistake": judgement.is_mistake(), "unit": subject.unit.worth(),
            });
            say_json(out, &line)?;
        } else if judgement.is_mistake() {
            let before = subject.deal.rewound(index);
            let in_units = |label: String| match label.split_once(' ').map(|(verb, chips)| (verb, chips.parse())) {
                Some((verb, Ok(chips))) => format!("{verb} {}", subject.unit.plain(chips)),
                _ => label,
            };
            let [made, best] =
                [played.choice, best].map(|choice| in_units(G::label(&before.view(Eye::of(played.seat)), choice)));
            let [cost, noise] = [cost, noise].map(|points| points * subject.unit.worth());
            let (deal, name) = (subject.number + 1, &subject.names[played.seat.index()]);
            say(
                out,
                format!(
                    "deal {deal}, move {}, {name}: {made}; the expert's {best} is worth {cost:.2} ± {noise:.2} more",
                    index + 1
                ),
            )?;
        }
        Ok(())
    }

    fn finish(mut self, out: &mut Out) -> Result<()> {
        self.work_through(out)?;
        if !self.args.json {
            let (decisions, mistakes) = (count(self.decisions, "decision"), count(self.mistakes, "clear mistake"));
            say(out, format!("{decisions} with a choice: {} as the expert would play, and {mistakes}.", self.agreed))?;
        }
        Ok(())
    }
}
