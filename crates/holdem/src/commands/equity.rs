//! `equity`.

use anyhow::{Context, Result};
use serde_json::json;

use crate::solving::read_cards;
use engine::text::{grouped, in_column};
use shell::{Out, say, say_json};
use solver::Range;

/// A longer range is cut short in the table.
const LONGEST_LABEL: usize = 40;

#[derive(clap::Args)]
pub struct Args {
    /// Two to ten hands or ranges, such as AhKh, QQ+,AKs or any
    #[arg(required = true, value_name = "HAND|RANGE")]
    ranges: Vec<String>,
    /// The shared cards so far, such as "Qs Jh 2h"
    #[arg(long, value_name = "CARDS", default_value = "", hide_default_value = true)]
    board: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Out) -> Result<()> {
    let read = |(text, number): (&String, usize)| text.parse::<Range>().with_context(|| format!("range {number}"));
    let ranges = args.ranges.iter().zip(1..).map(read).collect::<Result<Vec<_>>>()?;
    let found = solver::equity(&ranges, &read_cards(&args.board).context("--board")?)?;
    if args.json {
        let shares: Vec<f64> = found.shares.iter().map(|share| (share * 1e6).round() / 1e6).collect();
        return Ok(say_json(out, &json!({"equity": shares, "exact": found.samples.is_none()}))?);
    }
    let label = |text: &String| match text.char_indices().nth(LONGEST_LABEL) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.clone(),
    };
    let labels: Vec<String> = args.ranges.iter().map(label).collect();
    let column = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    for (label, share) in labels.iter().zip(&found.shares) {
        say(out, format!("{}  {:>6.2}%", in_column(label, column), 100.0 * share))?;
    }
    let method = match found.samples {
        None => "Every deal was counted.".into(),
        Some(samples) => format!(
            "From {} random deals, and within {:.2}% at 95%.",
            grouped(samples as u64),
            98.0 / (samples as f64).sqrt()
        ),
    };
    Ok(say(out, method)?)
}
