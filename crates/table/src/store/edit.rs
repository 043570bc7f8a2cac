//! Changes values in a RON file that a person may have written, and keeps its comments and its layout.

use std::ops::Range;

/// `text`, with each value that differs between `old` and `new` set as `new` has it. All three are sound RON.
pub fn edited(text: &str, old: &str, new: &str) -> String {
    let mut editor = Editor { text, changes: Vec::new() };
    editor.set(&Node::of(text), Some(&Node::of(old)), &Node::of(new));
    editor.changes.sort_by_key(|(place, _)| place.start);
    let mut result = text.to_owned();
    for (place, replacement) in editor.changes.iter().rev() {
        result.replace_range(place.clone(), replacement);
    }
    result
}

/// The places of the words, strings and marks in a text. Spaces and comments lie between them.
fn tokens(text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let gap = comment_length(rest).or(first.is_whitespace().then_some(first.len_utf8()));
        let length = gap.unwrap_or_else(|| token_length(rest));
        if gap.is_none() {
            found.push(at..at + length);
        }
        at += length;
    }
    found
}

fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    let (mut depth, mut at) = (0, 0);
    while at < text.len() {
        match &text.as_bytes()[at..] {
            [b'/', b'*', ..] => (depth, at) = (depth + 1, at + 2),
            _ if depth == 0 => break,
            [b'*', b'/', ..] => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
        if depth == 0 {
            break;
        }
    }
    (at > 0).then_some(at)
}

fn token_length(text: &str) -> usize {
    if let Some(rest) = text.strip_prefix('r')
        && let Some(inside) = rest.trim_start_matches('#').strip_prefix('"')
    {
        let opening = text.len() - inside.len();
        let closing = format!("\"{}", "#".repeat(opening - 2));
        return inside.find(&closing).map_or(text.len(), |end| opening + end + closing.len());
    }
    if let Some(quote) = text.chars().next().filter(|first| "\"'".contains(*first)) {
        let mut letters = text.char_indices().skip(1);
        while let Some((at, letter)) = letters.next() {
            if letter == '\\' {
                letters.next();
            } else if letter == quote {
                return at + 1;
            }
        }
        return text.len();
    }
    text.find(|letter: char| letter.is_whitespace() || "()[]{},:/".contains(letter)).unwrap_or(text.len()).max(1)
}

/// A value, and where it stands in its text.
struct Node<'a> {
    source: &'a str,
    place: Range<usize>,
    bracket: Option<&'a str>,
    items: Vec<Item<'a>>,
}

struct Item<'a> {
    /// A field's name, a map's key, or the place in a list.
    key: String,
    start: usize,
    value: Node<'a>,
    comma: Option<usize>,
}

impl<'a> Node<'a> {
    fn of(source: &'a str) -> Self {
        let all = tokens(source);
        let mut rest = all.as_slice();
        // Attributes, as in `#![enable(implicit_some)]`.
        while rest.first().is_some_and(|token| source[token.clone()].starts_with('#')) {
            rest = &rest[rest.iter().position(|token| &source[token.clone()] == "]").map_or(1, |end| end + 1)..];
        }
        Self::read(source, &mut rest)
    }

    fn read(source: &'a str, rest: &mut &[Range<usize>]) -> Self {
        let word = |rest: &[Range<usize>], ahead: usize| rest.get(ahead).map_or("", |token| &source[token.clone()]);
        let take = |rest: &mut &[Range<usize>]| rest.split_off_first().cloned().unwrap_or(source.len()..source.len());
        let start = rest.first().map_or(source.len(), |token| token.start);
        // A name before a bracket, as in `Some(7)`.
        if word(rest, 0).starts_with(char::is_alphabetic) && word(rest, 1) == "(" {
            take(rest);
        }
        let bracket = Some(word(rest, 0)).filter(|first| ["(", "[", "{"].contains(first));
        let mut end = take(rest).end;
        let mut items = Vec::new();
        if bracket.is_some() {
            while ![")", "]", "}", ""].contains(&word(rest, 0)) {
                let (start, mut key) = (rest[0].start, items.len().to_string());
                if word(rest, 1) == ":" {
                    key = ron::from_str(word(rest, 0)).unwrap_or_else(|_| word(rest, 0).to_lowercase());
                    *rest = &rest[2..];
                }
                let value = Self::read(source, rest);
                items.push(Item { key, start, value, comma: (word(rest, 0) == ",").then(|| take(rest).start) });
            }
            end = take(rest).end;
        }
        Self { source, place: start..end, bracket, items }
    }

    fn text(&self) -> &'a str {
        &self.source[self.place.clone()]
    }

    fn get(&self, key: &str) -> Option<&Self> {
        self.items.iter().find(|item| item.key == key).map(|item| &item.value)
    }

    /// Whether its items are known by name, and not by their order.
    fn has_keys(&self) -> bool {
        self.items.iter().all(|item| item.start < item.value.place.start) && self.bracket.is_some_and(|it| it != "[")
    }
}

struct Editor<'a> {
    text: &'a str,
    changes: Vec<(Range<usize>, String)>,
}

impl Editor<'_> {
    fn set(&mut self, target: &Node<'_>, old: Option<&Node<'_>>, new: &Node<'_>) {
        if old.is_some_and(|old| old.text() == new.text()) {
            return;
        }
        let is_list = target.bracket == Some("[");
        if target.bracket != new.bracket || !(is_list || target.has_keys() && new.has_keys()) {
            return self.replace(target.place.clone(), new.text());
        }
        let was = |key: &str| old.and_then(|old| old.get(key));
        let mut last_kept = None;
        for item in &target.items {
            match new.get(&item.key) {
                // A set may stand in another order than `old` has it.
                Some(value) => self.set(&item.value, was(&item.key).filter(|_| !is_list || value.has_keys()), value),
                None if is_list || was(&item.key).is_some() => {
                    self.replace(item.start..item.comma.map_or(item.value.place.end, |comma| comma + 1), "");
                    continue;
                }
                None => {}
            }
            last_kept = Some(item);
        }
        let is_changed = |item: &Item<'_>| is_list || was(&item.key).is_none_or(|old| old.text() != item.value.text());
        let added: Vec<_> =
            new.items.iter().filter(|item| target.get(&item.key).is_none() && is_changed(item)).collect();
        if !added.is_empty() {
            self.add(target, last_kept, &added);
        }
    }

    /// Puts items before the closing bracket, on lines of their own if the others have them.
    fn add(&mut self, target: &Node<'_>, last: Option<&Item<'_>>, added: &[&Item<'_>]) {
        if let Some(last) = last.filter(|last| last.comma.is_none()) {
            self.changes.push((last.value.place.end..last.value.place.end, ",".into()));
        }
        let mut text = String::new();
        for item in added {
            let (source, start) = (item.value.source, item.start);
            let written = &source[start..item.value.place.end];
            if target.text().contains('\n') {
                text += &format!("\n{}{written},", indent_at(source, start));
            } else {
                text += &format!("{}{written},", if last.is_some() || !text.is_empty() { " " } else { "" });
            }
        }
        if !target.text().contains('\n') {
            text.pop();
        }
        let closing = target.place.end - 1;
        let content_end = self.text[..closing].trim_end().len();
        let end =
            self.changes.iter().map(|(place, _)| place.end).filter(|&end| end <= closing).fold(content_end, usize::max);
        self.changes.push((end..end, text));
    }

    /// Comments within the place stay, and a line that is left empty goes.
    fn replace(&mut self, mut place: Range<usize>, replacement: &str) {
        let old = &self.text[place.clone()];
        let indent = indent_at(self.text, place.start);
        let mut text = String::new();
        for pair in tokens(old).windows(2) {
            let comment = old[pair[0].end..pair[1].start].trim();
            if !comment.is_empty() {
                text += &format!("{comment}\n{indent}");
            }
        }
        text += replacement;
        if text.is_empty()
            && self.text[place.end..].starts_with('\n')
            && self.text[..place.start].ends_with(&format!("\n{indent}"))
        {
            place.start -= indent.len() + 1;
        }
        self.changes.push((place, text));
    }
}

/// The spaces with which the line starts.
fn indent_at(text: &str, at: usize) -> &str {
    let line = &text[text[..at].rfind('\n').map_or(0, |end| end + 1)..at];
    &line[..line.len() - line.trim_start().len()]
}

#[cfg(test)]
mod tests {
    use super::edited;

    #[test]
    fn only_what_changed_is_touched() {
        for (text, old, new, wanted) in [
            ("(a: 1, b: 9) // c", "(a: 1, b: 2)", "(a: 5, b: 2)", "(a: 5, b: 9) // c"),
            ("()", "(a: 1, b: 2)", "(a: 1, b: 3)", "(b: 3)"),
            ("(a: 1 // one\n)", "(a: 1)", "(a: 1,\n  b: 2)", "(a: 1, // one\n  b: 2,\n)"),
            ("(s: [\"b\", \"a\"])", "(s: [\"a\", \"b\"])", "(s: [\"a\", \"b\", \"c\"])", "(s: [\"a\", \"b\", \"c\"])"),
            ("{\n \"a\": 1,\n \"b\": 2\n}", "{\"a\": 1}", "{}", "{\n \"b\": 2\n}"),
            ("(a: [1, /* /* x */ */ 2])", "(a: [1, 2])", "(a: 7)", "(a: /* /* x */ */\n7)"),
            (
                "#![enable(x)] T(a: r#\"\")//\"#, b: '\\'')",
                "(c: 1)",
                "(c: 2)",
                "#![enable(x)] T(a: r#\"\")//\"#, b: '\\'', c: 2)",
            ),
        ] {
            assert_eq!(edited(text, old, new), wanted);
        }
    }
}
