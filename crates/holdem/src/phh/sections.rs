//! Cuts TOML at its headers with the toml crate's lexer, since parsing a whole large file at once takes gigabytes.

use std::ops::Range;

use toml::de::{DeTable, DeValue};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// The fields that every hand has.
const HAND_FIELDS: [&str; 6] = ["variant", "antes", "blinds_or_straddles", "min_bet", "starting_stacks", "actions"];

/// One of a hand's fields could be a word of the writer's own, and a hand with a fault may lack some.
pub fn are_keys_of_a_hand<'a>(keys: impl Iterator<Item = &'a str>) -> bool {
    keys.filter(|key| HAND_FIELDS.contains(key)).count() >= 2
}

/// A header and the fields under it. The first section of a file has no header.
#[derive(Clone, Debug, Default)]
pub struct Section {
    /// The comments and blank lines above the header.
    pub lead: Range<usize>,
    pub header: Header,
    pub body: Range<usize>,
    pub first_line: usize,
    pub has_hand_fields: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Header {
    pub path: Vec<String>,
    /// Written with double brackets.
    pub is_array: bool,
    pub comment: String,
}

impl Header {
    /// A mistyped header is taken as it stands, so that the hand under it is not lost.
    fn read(line: &str) -> Self {
        let mut header = Self::default();
        // Nearly every header is a bare number, which needs no parser.
        let name = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        if let Some(number) = name.filter(|name| name.bytes().all(|byte| byte.is_ascii_digit())) {
            header.path.push(number.to_owned());
            return header;
        }
        if let Some(comment) = Source::new(line).lex().find(|token| token.kind() == TokenKind::Comment) {
            header.comment = line[comment.span().start()..].to_owned();
        }
        let name = line[..line.len() - header.comment.len()].trim();
        header.is_array = name.starts_with("[[");
        let Ok(root) = DeTable::parse(name) else {
            header.path.push(name.trim_matches(['[', ']', '"', '\'', ' ']).to_owned());
            return header;
        };
        let mut table = Some(root.get_ref());
        while let Some((key, value)) = table.and_then(|table| table.iter().next()) {
            header.path.push(key.get_ref().to_string());
            table = if let DeValue::Table(inner) = value.get_ref() { Some(inner) } else { None };
        }
        header
    }
}

pub fn sections(file: &str) -> Vec<Section> {
    let mut sections = Vec::new();
    let mut section = Section { first_line: 1, ..Section::default() };
    loop {
        let start = section.body.start;
        let body = scan_body(&file[start..]);
        section.has_hand_fields = body.has_hand_fields;
        let Some(next_header) = body.next_header.map(|offset| start + offset) else {
            section.body.end = file.len();
            sections.push(section);
            return sections;
        };
        section.body.end = start + body.length;
        let header_line = file[next_header..].split_inclusive('\n').next().unwrap_or("");
        let next_body = next_header + header_line.len();
        let next = Section {
            lead: section.body.end..next_header,
            header: Header::read(header_line.trim_end()),
            body: next_body..next_body,
            first_line: section.first_line + file[start..next_body].bytes().filter(|&byte| byte == b'\n').count(),
            has_hand_fields: false,
        };
        sections.push(section);
        section = next;
    }
}

struct Body {
    /// Up to the end of the line of its last field.
    length: usize,
    next_header: Option<usize>,
    has_hand_fields: bool,
}

fn scan_body(text: &str) -> Body {
    let mut keys = Vec::new();
    let mut open_brackets = Vec::new();
    let mut line_start = Some(0);
    let mut length = 0;
    let mut next_header = None;
    // The first line that opens with a bracket inside a string or a list.
    let mut lookalike = None;
    let mut scanned = text.len();
    for token in Source::new(text).lex() {
        let (start, end) = (token.span().start(), token.span().end());
        let is_in_list = open_brackets.last() == Some(&TokenKind::LeftSquareBracket);
        match token.kind() {
            TokenKind::Whitespace | TokenKind::Comment | TokenKind::Eof => continue,
            TokenKind::Newline => {
                if line_start.is_none() {
                    length = end;
                }
                line_start = Some(end);
                continue;
            }
            TokenKind::LeftSquareBracket if line_start.is_some() && !is_in_list => {
                next_header = line_start;
                scanned = start;
                break;
            }
            // No list holds this, so the list was left open.
            TokenKind::Equals if is_in_list && lookalike.is_some() => {
                scanned = end;
                break;
            }
            TokenKind::LeftSquareBracket => {
                lookalike = lookalike.or(line_start);
                open_brackets.push(token.kind());
            }
            TokenKind::LeftCurlyBracket => open_brackets.push(token.kind()),
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => _ = open_brackets.pop(),
            TokenKind::MlBasicString | TokenKind::MlLiteralString => {
                lookalike = lookalike.or_else(|| text[start..end].find("\n[").map(|offset| start + offset + 1));
            }
            _ if line_start.is_some() && open_brackets.is_empty() => {
                keys.push(text[start..end].trim_matches(['"', '\'']));
            }
            _ => {}
        }
        line_start = None;
    }
    // A string or a list that is never closed must not swallow the hands after it.
    if let Some(header) = lookalike
        && DeTable::parse(&text[..scanned]).is_err()
    {
        length = header;
        next_header = Some(header);
    }
    Body { length, next_header, has_hand_fields: are_keys_of_a_hand(keys.into_iter()) }
}
