use std::{io::Write, path::PathBuf};

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use serde_json::json;

use super::{
    Out, complain,
    files::by_name,
    options::{TableOptions, Threads, assignment},
    say, say_json,
};
use crate::{
    cards::Rank,
    catalog::note_shown,
    document::{Document, Kind, Text},
    engine::{Deal, Game, thinking_pool},
    games::{
        tripeaks::{Goal, Move, Solution, Solver, TriPeaks, WrittenCard, advise, read_layouts},
        truf::{Truf, open_cards},
    },
    text::{count, signed},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    puzzle: Puzzle,
    #[command(flatten)]
    threads: Threads,
    /// A house rule, such as peaks=2. May be repeated
    #[arg(long = "rule", global = true, value_name = "KEY=VALUE", value_parser = assignment)]
    rules: Vec<(String, String)>,
    /// Print a line of JSON for each deal
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Puzzle {
    /// Find the most cards in the fewest moves, or the best score
    #[command(after_help = "Example:\n  cardtable solve tripeaks saves/tripeaks-example.ron --goal score")]
    Tripeaks {
        /// Layouts of 52 cards each (the places in order, the waste, the stock) with ?? for an unknown one, or a table file
        #[arg(default_value = "-")]
        file: PathBuf,
        /// What to make as good as it can be
        #[arg(long, value_enum, default_value = "cards")]
        goal: Goal,
    },
    /// Print the tricks that each declarer takes in each strain with open cards
    #[command(after_help = "Example:\n  cardtable solve truf saves/truf-example.ron")]
    Truf {
        /// A table file
        #[arg(default_value = "-")]
        file: PathBuf,
    },
}

pub fn run(args: &Args, out: &mut Out) -> Result<()> {
    match &args.puzzle {
        Puzzle::Tripeaks { file, goal } => tripeaks(args, Document::open(&by_name(file))?, *goal, out),
        Puzzle::Truf { file } => truf(args, &Document::open(&by_name(file))?.table_text()?, out),
    }
}

/// Solves a batch at a time, so that answers come out in order and as they are found.
fn in_batches<P: Sync, A: Send>(
    args: &Args,
    puzzles: &[P],
    solve: impl Fn(&P) -> A + Sync,
    mut print: impl FnMut(usize, &P, A) -> Result<()>,
) -> Result<()> {
    let threads = if puzzles.len() == 1 { 1 } else { args.threads.count() };
    let pool = thinking_pool(threads)?;
    let size = 256 * pool.current_num_threads();
    for (batch, first) in puzzles.chunks(size).zip((1..).step_by(size)) {
        let answers: Vec<A> = pool.install(|| batch.par_iter().map(&solve).collect());
        for ((puzzle, answer), number) in batch.iter().zip(answers).zip(first..) {
            print(number, puzzle, answer)?;
        }
    }
    Ok(())
}

/// Every deal that a table file gives, or else its first.
fn deals_of<G: Game>(args: &Args, text: &Text) -> Result<Vec<Deal<G>>> {
    let game = text.game()?.info();
    ensure!(game.key == G::INFO.key, "{}: this needs {}, and the file is of {}", text.name, G::INFO.title, game.title);
    let options = TableOptions { rules: args.rules.clone(), ..TableOptions::default() };
    let opened = options.apply::<G::Rules>(text.table_file::<G>()?)?.open::<G>().context(text.name.clone())?;
    let deals = opened.listed_deals().context(text.name.clone())?;
    if let Some(warning) = note_shown::<G>(text, 0..deals.len())? {
        complain(&warning);
    }
    Ok(deals)
}

fn tripeaks(args: &Args, document: Document, goal: Goal, out: &mut Out) -> Result<()> {
    let (kind, name) = (document.kind, document.name.clone());
    let text = if kind == Kind::Log { document.table_text() } else { document.text() }?;
    let (solver, layouts) = if kind == Kind::Table {
        let deals = deals_of::<TriPeaks>(args, &text)?;
        // Suits that the file did not give were made up for the screen, and would mislead here.
        let file = text.table_file::<TriPeaks>()?;
        let has_own_suits = |number: usize| {
            let written = file.deals.get(number).and_then(|deal| deal.layout.as_ref());
            written.is_none_or(|layout| {
                read_layouts(&layout.0).map_or(true, |read| read[0].iter().any(|card| card.suit.is_some()))
            })
        };
        let written = |(deal, has_suits): (&Deal<TriPeaks>, bool)| {
            deal.cards
                .row()
                .iter()
                .flatten()
                .map(|card| WrittenCard { rank: Some(card.rank()), suit: has_suits.then(|| card.suit()) })
                .collect()
        };
        (Solver(deals[0].rules), deals.iter().zip((0..).map(has_own_suits)).map(written).collect())
    } else {
        (
            Solver::with_rules(args.rules.iter().map(|(name, value)| (name.as_str(), value.as_str())))?,
            read_layouts(&text.text).context(name.clone())?,
        )
    };
    let solve = |layout: &Vec<WrittenCard>| -> Result<Solution> {
        let ranks: Vec<Option<Rank>> = layout.iter().map(|card| card.rank).collect();
        match ranks.iter().copied().collect::<Option<Vec<Rank>>>() {
            Some(known) => Ok(solver.solve(&known, goal)?),
            None => Ok(advise(&solver.0, &ranks)?),
        }
    };
    in_batches(args, &layouts, solve, |number, layout, solution| {
        let solution = solution.with_context(|| format!("{name}: layout {number}"))?;
        if args.json {
            let mut answer = serde_json::to_value(solution)?;
            answer["exact"] = is_known(layout).into();
            return Ok(say_json(out, &answer)?);
        }
        write!(out, "{}Deal {number}: ", if number > 1 { "\n" } else { "" })?;
        for line in narrate(&solver, layout, &solution, goal) {
            say(out, line)?;
        }
        Ok(())
    })
}

fn is_known(layout: &[WrittenCard]) -> bool {
    layout.iter().all(|card| card.rank.is_some())
}

/// Numbered moves that name each card and where it lies, to follow while playing elsewhere.
fn narrate(solver: &Solver, layout: &[WrittenCard], solution: &Solution, goal: Goal) -> Vec<String> {
    let rows: Vec<usize> = solver.rows().collect();
    let name = |index: usize| layout[index].face();
    let result = match (solution.won, goal) {
        _ if !is_known(layout) => format!(
            "not exact, since some cards are unknown. Until one is turned, the expert takes {}",
            count(solution.cleared, "card")
        ),
        (true, _) => "won".into(),
        (false, Goal::Score) => format!("{} of {} cards cleared", solution.cleared, rows.len()),
        (false, _) => format!("cannot be won; {} of {} cards cleared", solution.cleared, rows.len()),
    };
    let (moves, score) = (count(solution.moves.len(), "move"), signed(solution.score));
    let mut lines = vec![format!("{result} in {moves}, scoring {score}. The waste starts with {}.", name(rows.len()))];
    let mut turned = rows.len();
    for (&choice, number) in solution.moves.iter().zip(1..) {
        lines.push(if let Move::Take(place) = choice {
            let along = 1 + rows[..place].iter().filter(|&&row| row == rows[place]).count();
            format!(
                "{number:>3}. take {:<4} row {} from the top, card {along} from the left (place {place})",
                name(place),
                rows[place] + 1
            )
        } else {
            turned += 1;
            format!("{number:>3}. draw {}", name(turned))
        });
    }
    lines
}

fn truf(args: &Args, text: &Text, out: &mut Out) -> Result<()> {
    in_batches(args, &deals_of::<Truf>(args, text)?, open_cards::table, |number, _, table| {
        let table = table.with_context(|| format!("{}: deal {number}", text.name))?;
        let [c, d, h, s, nt] = table;
        if args.json {
            return Ok(say_json(out, &json!({"c": c, "d": d, "h": h, "s": s, "nt": nt}))?);
        }
        say(out, format!("{:<23}♣   ♦   ♥   ♠  NT", format!("Deal {number}")))?;
        for (seat, place) in ["first", "second", "third", "fourth"].iter().enumerate() {
            let declarer = format!("{place} seat declares");
            say(out, format!("{declarer:<20}{}", table.map(|strain| format!("{:>4}", strain[seat])).concat()))?;
        }
        Ok(())
    })
}
