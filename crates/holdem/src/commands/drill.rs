//! `drill`.

use anyhow::{Context, Result};

use crate::Holdem;
use crate::situation::Situation;
use engine::Erased;
use engine::cards::Dice;
use engine::text::{capitalised, in_column};
use shell::{Next, Out, say};

#[derive(clap::Args)]
pub struct Args {
    /// The kind of spot. With none, they are listed
    #[arg(ignore_case = true, hide_possible_values = true)]
    spot: Option<Situation>,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Next> {
    let Some(situation) = args.spot else {
        for situation in Situation::all() {
            say(out, format!("{} {}", in_column(&situation.key(), 15), capitalised(situation.phrase())))?;
        }
        return Ok(Next::End);
    };
    let drill = crate::drill::drill(situation, Dice::unforeseeable()).context("no such spot came up")?;
    Ok(Next::Drill(Erased::<Holdem>::GAME, Box::new(drill)))
}
