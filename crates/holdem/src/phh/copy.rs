//! Writing the hands of a history out again, with its own fields and comments as they stand.

use std::collections::BTreeSet;
use std::io;
use std::io::Write;

use toml::de::DeValue;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::entries::{Contents, Entry};
use super::fields::Fields;
use super::sections::Section;
use super::write::{optional_fields, toml_key, toml_string};
use super::{Hand, Skip};
use engine::text::{is_control_code, printable};

/// A hand to be written.
pub struct Copied<'a> {
    entry: &'a Entry,
    /// The lines that an export always has, and this hand lacks.
    added: String,
}

impl<'a> Copied<'a> {
    pub fn new(entry: &'a Entry, hand: &Hand, file: &str) -> Result<Self, Skip> {
        let own = Fields::parse(entry.fields(file), entry.section.first_line)?;
        let lacking = optional_fields(&hand.deal, &hand.names).into_iter().filter(|(name, _)| !own.has(name));
        Ok(Self { entry, added: lacking.map(|(name, value)| format!("{name} = {value}\n")).collect() })
    }
}

/// One hand has no header. Several keep theirs if each has a plain one of its own, and else are numbered from 1.
pub fn write_copies(out: &mut impl Write, file: &str, contents: &Contents, hands: &[Copied<'_>]) -> io::Result<()> {
    if hands.is_empty() {
        return Ok(());
    }
    for note in &contents.notes {
        write_section(out, file, note, &note.header.path, &file[note.body.clone()])?;
    }
    let is_alone =
        hands.len() == 1 && contents.notes.iter().all(|note| note.header.path.is_empty() && note.body.is_empty());
    let own_paths: BTreeSet<&Vec<String>> = hands.iter().map(|hand| &hand.entry.section.header.path).collect();
    let keeps_headers = own_paths.len() == hands.len() && own_paths.iter().all(|path| path.len() == 1);
    for (Copied { entry, added }, number) in hands.iter().zip(1_u64..) {
        let own_path = &entry.section.header.path;
        let path = if is_alone {
            Vec::new()
        } else if keeps_headers {
            own_path.clone()
        } else {
            vec![number.to_string()]
        };
        let mut section = entry.section.clone();
        section.header.is_array = false;
        write_section(out, file, &section, &path, entry.fields(file))?;
        out.write_all(added.as_bytes())?;
        for table in &entry.tables {
            let path = [&path[..], &table.header.path[own_path.len()..]].concat();
            write_section(out, file, table, &path, &file[table.body.clone()])?;
        }
    }
    Ok(())
}

/// What a terminal would obey is escaped in a string, which keeps its meaning, and replaced in a comment.
fn write_safely(out: &mut impl Write, toml: &str) -> io::Result<()> {
    let is_safe = |text: &str| !text.contains(|letter| is_control_code(letter) && letter != '\n' && letter != '\t');
    if is_safe(toml) {
        return out.write_all(toml.as_bytes());
    }
    for token in Source::new(toml).lex() {
        let text = &toml[token.span().start()..token.span().end()];
        if is_safe(text) {
            out.write_all(text.as_bytes())?;
            continue;
        }
        let value = DeValue::parse(text).ok().filter(|_| token.kind() != TokenKind::Comment);
        let string = value.and_then(|value| value.get_ref().as_str().map(toml_string));
        out.write_all(string.unwrap_or_else(|| printable(text)).as_bytes())?;
    }
    Ok(())
}

fn write_section(out: &mut impl Write, file: &str, section: &Section, path: &[String], fields: &str) -> io::Result<()> {
    write_safely(out, &file[section.lead.clone()])?;
    let name = path.iter().map(|key| toml_key(key)).collect::<Vec<_>>().join(".");
    let header = match path {
        [] => String::new(),
        _ if section.header.is_array => format!("[[{name}]]"),
        _ => format!("[{name}]"),
    };
    for text in [format!("{header} {}", section.header.comment).trim(), fields] {
        write_safely(out, text)?;
        if !text.is_empty() && !text.ends_with('\n') {
            writeln!(out)?;
        }
    }
    Ok(())
}
