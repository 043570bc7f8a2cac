//! `solve tripeaks`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args as _, FromArgMatches};

use crate::solver::{WrittenCard, read_layouts};
use crate::unknown_cards::advise;
use crate::{Goal, Move, Solution, Solver, TriPeaks};
use engine::cards::Rank;
use engine::text::{Text, count, signed};
use engine::{Deal, Erased, text};
use shell::{Commands, Document, GameCommand, Kind, Out, SolveOptions, say, say_json};

#[derive(clap::Args)]
struct Args {
    /// Layouts of 52 cards each (the places in order, the waste, the stock) with ?? for an unknown one, or a table file
    #[arg(default_value = "-")]
    file: PathBuf,
    /// What to make as good as it can be
    #[arg(long, value_enum, default_value = "cards")]
    goal: Goal,
}

pub static COMMANDS: Commands = Commands {
    own: &[],
    solver: Some(GameCommand {
        define: || {
            let command = Args::augment_args(clap::Command::new("tripeaks"))
                .about("Find the most cards in the fewest moves, or the best score");
            command.after_help("Example:\n  cardtable solve tripeaks saves/tripeaks-example.ron --goal score")
        },
        run: |matches, setups, out| {
            let (args, options) = (Args::from_arg_matches(matches)?, SolveOptions::from_arg_matches(matches)?);
            solve(&options, setups.open(&args.file)?, args.goal, out)?;
            Ok(shell::Next::End)
        },
    }),
    histories: None,
};

fn solve(options: &SolveOptions, document: Document, goal: Goal, out: &mut Out) -> Result<()> {
    let (kind, name) = (document.kind, document.name.clone());
    let text = if kind == Kind::Log { document.table_text() } else { document.text() }?;
    let (solver, layouts) = if kind == Kind::Table {
        let deals = options.deals_of(Erased::<TriPeaks>::GAME, &text)?;
        let deals: Vec<&Deal<TriPeaks>> = deals.iter().map(|deal| deal.of()).collect();
        // Suits that the file did not give were made up for the screen, and would mislead here.
        let file = text.table_file(Erased::<TriPeaks>::GAME)?;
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
        (Solver(deals[0].rules), deals.iter().copied().zip((0..).map(has_own_suits)).map(written).collect())
    } else {
        (
            Solver::with_rules(options.rules.iter().map(|(name, value)| (name.as_str(), value.as_str())))?,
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
    options.in_batches(&layouts, solve, |number, layout, solution| {
        let solution = solution.with_context(|| format!("{name}: layout {number}"))?;
        if options.json {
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
fn narrate(solver: &Solver, layout: &[WrittenCard], solution: &Solution, goal: Goal) -> Vec<Text> {
    let rows: Vec<usize> = solver.rows().collect();
    let name = |index: usize| layout[index].face();
    let result = match (solution.won, goal) {
        _ if !is_known(layout) => text!(
            "not exact, since some cards are unknown. Until one is turned, the expert takes {}",
            count(solution.cleared, "card")
        ),
        (true, _) => "won".into(),
        (false, Goal::Score) => text!("{} of {} cards cleared", solution.cleared, rows.len()),
        (false, _) => text!("cannot be won; {} of {} cards cleared", solution.cleared, rows.len()),
    };
    let (moves, score) = (count(solution.moves.len(), "move"), signed(solution.score));
    let mut lines = vec![text!("{result} in {moves}, scoring {score}. The waste starts with {}.", name(rows.len()))];
    let mut turned = rows.len();
    for (&choice, number) in solution.moves.iter().zip(1..) {
        lines.push(if let Move::Take(place) = choice {
            let along = 1 + rows[..place].iter().filter(|&&row| row == rows[place]).count();
            text!(
                "{number:>3}. take {:<4} row {} from the top, card {along} from the left (place {place})",
                name(place),
                rows[place] + 1
            )
        } else {
            turned += 1;
            text!("{number:>3}. draw {}", name(turned))
        });
    }
    lines
}
