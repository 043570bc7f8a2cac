use std::io;

use anyhow::Result;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::games;
use crate::games::GameId;
use engine::file::TableFile;
use engine::rules::AnyRules;
use engine::text;
use shell::{Out, TableOptions, say, say_json};
use table::guide;
use table::guide::{Paragraph, RuleInForce};

const MOST_COLUMNS: usize = 80;
const GAP: &str = "  ";

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = games::named, help = games::choices())]
    game: GameId,
    #[command(flatten)]
    options: TableOptions,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Out) -> Result<()> {
    let game = args.game;
    let file = args.options.apply(game, TableFile::default())?;
    let rules = file.settled_rules(game, &file.seating(game)?)?;
    if args.json {
        return Ok(say_json(out, &as_json(game, &*rules))?);
    }
    let mut paragraphs = guide::how_to_play(game, &*rules);
    paragraphs.push(Paragraph::Heading("Rules in force".into()));
    paragraphs.extend(guide::house_rules(game, &*rules).iter().map(RuleInForce::entry));
    print_paragraphs(game.info().title, &paragraphs, out)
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
        |paragraph: &Paragraph| if let Paragraph::Entry(label, _) = paragraph { label.written().width() } else { 0 };
    let column = block.iter().map(label_width).max().unwrap_or(0);
    let mut lines = Vec::new();
    for paragraph in block {
        match paragraph {
            Paragraph::Heading(text) => lines.extend(wrapped(&text.to_uppercase(), width, "", "")),
            Paragraph::Text(text) => lines.extend(wrapped(text.written(), width, "", "")),
            // There is no room for two columns.
            Paragraph::Entry(label, meaning) if 2 * (column + 2 * GAP.len()) > width => {
                lines.extend(wrapped(text!("{label}: {meaning}").written(), width, "", GAP));
            }
            Paragraph::Entry(label, meaning) => {
                let start = format!("{GAP}{:column$}{GAP}", label.written());
                lines.extend(wrapped(meaning.written(), width, &start, &" ".repeat(start.width())));
            }
        }
    }
    lines
}

fn wrapped(text: &str, width: usize, first: &str, rest: &str) -> Vec<String> {
    let options = textwrap::Options::new(width).initial_indent(first).subsequent_indent(rest);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

fn as_json(game: GameId, rules: &dyn AnyRules) -> serde_json::Value {
    let paragraph = |paragraph| match paragraph {
        Paragraph::Heading(text) => json!({ "heading": text }),
        Paragraph::Text(text) => json!({ "text": text }),
        Paragraph::Entry(label, meaning) => json!({ "label": label, "meaning": meaning }),
    };
    let names = rules.each().into_iter().map(|rule| rule.name.to_owned());
    let in_words = guide::house_rules(game, rules).into_iter().map(|rule| json!(rule));
    json!({
        "game": game.info().key,
        "rules": rules.to_json(),
        "introduction": guide::introduction(game, rules).iter().map(guide::Row::line).collect::<Vec<_>>(),
        "how_to_play": guide::how_to_play(game, rules).into_iter().map(paragraph).collect::<Vec<_>>(),
        "house_rules": names.zip(in_words).collect::<serde_json::Map<_, _>>(),
    })
}
