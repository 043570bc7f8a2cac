//! `solve truf`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args as _, FromArgMatches};
use serde_json::json;

use crate::{Truf, open_cards};
use engine::Erased;
use shell::{Commands, GameCommand, Out, SolveOptions, TextFile, say, say_json};

#[derive(clap::Args)]
struct Args {
    /// A table file
    #[arg(default_value = "-")]
    file: PathBuf,
}

pub static COMMANDS: Commands = Commands {
    own: &[],
    solver: Some(GameCommand {
        define: || {
            let command = Args::augment_args(clap::Command::new("truf"))
                .about("Print the tricks that each declarer takes in each strain with open cards");
            command.after_help("Example:\n  cardtable solve truf saves/truf-example.ron")
        },
        run: |matches, setups, out| {
            let (args, options) = (Args::from_arg_matches(matches)?, SolveOptions::from_arg_matches(matches)?);
            solve(&options, &setups.open(&args.file)?.table_text()?, out)?;
            Ok(shell::Next::End)
        },
    }),
    histories: None,
};

fn solve(options: &SolveOptions, text: &TextFile, out: &mut Out) -> Result<()> {
    options.in_batches(
        &options.deals_of(Erased::<Truf>::GAME, text)?,
        |deal| open_cards::table(deal.of()),
        |number, _, table| {
            let table = table.with_context(|| format!("{}: deal {number}", text.name))?;
            let [c, d, h, s, nt] = table;
            if options.json {
                return Ok(say_json(out, &json!({"c": c, "d": d, "h": h, "s": s, "nt": nt}))?);
            }
            say(out, format!("{:<23}♣   ♦   ♥   ♠  NT", format!("Deal {number}")))?;
            for (seat, place) in ["first", "second", "third", "fourth"].iter().enumerate() {
                let declarer = format!("{place} seat declares");
                say(out, format!("{declarer:<20}{}", table.map(|strain| format!("{:>4}", strain[seat])).concat()))?;
            }
            Ok(())
        },
    )
}
