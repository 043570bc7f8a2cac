use std::io;

use anyhow::Result;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::{Out, options::TableOptions, say, say_json};
use crate::{
    engine::{
        file::TableFile,
        rules::{Declared, HouseRules},
    },
    games::{GameId, with_game},
    table::{
        Words,
        guide::{self, Paragraph, RuleInForce},
    },
};

const MOST_COLUMNS: usize = 80;
const GAP: &str = "  ";

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = GameId::named, help = GameId::choices())]
    game: GameId,
    #[command(flatten)]
    options: TableOptions,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Out) -> Result<()> {
    with_game!(args.game, G => print::<G>(args, out))
}

fn print<G: Words>(args: &Args, out: &mut Out) -> Result<()> {
    let file = args.options.apply::<G::Rules>(TableFile::default())?;
    let rules = file.settled_rules(&file.seating::<G>()?)?;
    if args.json {
        return Ok(say_json(out, &as_json::<G>(&rules))?);
    }
    let mut paragraphs = guide::how_to_play::<G>(&rules);
    paragraphs.push(Paragraph::Heading("Rules in force".into()));
    paragraphs.extend(guide::house_rules::<G>(&rules).iter().map(RuleInForce::entry));
    print_paragraphs(G::INFO.title, &paragraphs, out)
}

fn print_paragraphs(title: &str, paragraphs: &[Paragraph], out: &mut Out) -> Result<()> {
    let terminal = terminal_size::terminal_size_of(io::stdout());
    let width = terminal.map_or(MOST_COLUMNS, |(columns, _)| usize::from(columns.0).min(MOST_COLUMNS));
    say(out, title)?;
    for block in paragraphs.chunk_by(|one, next| matches!((one, next), (Paragraph::Entry(..), Paragraph::Entry(..)))) {
        say(out, "")?;
        for line in laid_out(block, width) {
            say(out, line)?;
        }
    }
    Ok(())
}

/// A block is a heading, a text, or entries whose columns line up.
fn laid_out(block: &[Paragraph], width: usize) -> Vec<String> {
    let label_width =
        |paragraph: &Paragraph| if let Paragraph::Entry(label, _) = paragraph { label.width() } else { 0 };
    let column = block.iter().map(label_width).max().unwrap_or(0);
    let mut lines = Vec::new();
    for paragraph in block {
        match paragraph {
            Paragraph::Heading(text) => lines.extend(wrapped(&text.to_uppercase(), width, "", "")),
            Paragraph::Text(text) => lines.extend(wrapped(text, width, "", "")),
            // There is no room for two columns.
            Paragraph::Entry(label, meaning) if 2 * (column + 2 * GAP.len()) > width => {
                lines.extend(wrapped(&format!("{label}: {meaning}"), width, "", GAP));
            }
            Paragraph::Entry(label, meaning) => {
                let start = format!("{GAP}{label:column$}{GAP}");
                lines.extend(wrapped(meaning, width, &start, &" ".repeat(start.width())));
            }
        }
    }
    lines
}

fn wrapped(text: &str, width: usize, first: &str, rest: &str) -> Vec<String> {
    let options = textwrap::Options::new(width).initial_indent(first).subsequent_indent(rest);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

fn as_json<G: Words>(rules: &G::Rules) -> serde_json::Value {
    let paragraph = |paragraph| match paragraph {
        Paragraph::Heading(text) => json!({ "heading": text }),
        Paragraph::Text(text) => json!({ "text": text }),
        Paragraph::Entry(label, meaning) => json!({ "label": label, "meaning": meaning }),
    };
    let names = G::Rules::RULES.iter().map(|rule| rule.name.to_owned());
    let in_words = guide::house_rules::<G>(rules).into_iter().map(|rule| json!(rule));
    json!({
        "game": G::INFO.key,
        "rules": rules.to_json(),
        "introduction": guide::introduction::<G>(rules),
        "how_to_play": guide::how_to_play::<G>(rules).into_iter().map(paragraph).collect::<Vec<_>>(),
        "house_rules": names.zip(in_words).collect::<serde_json::Map<_, _>>(),
    })
}
