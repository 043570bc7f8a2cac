//! A working for a report: a search's tree as JSON, CSV or DOT, and any other's steps as CSV.

use std::io;
use std::io::Write;

use serde::{Serialize, Serializer};

use super::{Fate, NodeId, Search};
use crate::Working;
use crate::csv::{Csv, cell, text_cell};
use crate::text::{ascii_line, grouped, printable};

/// Graphviz would take minutes over more.
const MOST_DRAWN: usize = 5000;

#[derive(Serialize)]
struct Row {
    id: NodeId,
    parent: Option<NodeId>,
    #[serde(rename = "move")]
    choice: Option<String>,
    priority: Option<f64>,
    bound: Option<usize>,
    fate: Fate,
    /// The step at which it met its fate, from 1 as the working counts them.
    step: Option<u32>,
    /// Whether it is on the line that the search chose.
    best: bool,
    name: String,
    depth: usize,
    key: String,
}

/// A finished search's positions, in the order made. They are made as they are written, since they may be millions.
pub struct Rows<'a> {
    search: &'a dyn Search,
    last_step: usize,
    best_line: Vec<NodeId>,
}

impl<'a> Rows<'a> {
    /// `None` if it is no search.
    pub fn of(working: &'a dyn Working) -> Option<Self> {
        let (search, last_step) = (working.search()?, working.steps() - 1);
        Some(Self { search, last_step, best_line: search.path(search.best_at(last_step)) })
    }

    fn row(&self, id: NodeId) -> Row {
        let (node, facts) = (self.search.nodes()[id], self.search.facts(id, self.last_step));
        let parent = self.search.parent(id);
        Row {
            id,
            parent,
            choice: parent.map(|_| facts.choice),
            priority: facts.priority,
            bound: facts.bound,
            fate: node.fate,
            step: (node.fate != Fate::Waiting).then(|| node.closed + 1),
            best: self.best_line.binary_search(&id).is_ok(),
            name: facts.name.written().to_owned(),
            depth: self.search.path(id).len() - 1,
            key: self.search.key(id),
        }
    }

    fn all(&self) -> impl Iterator<Item = Row> {
        (0..self.search.nodes().len()).map(|id| self.row(id))
    }
}

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.all())
    }
}

fn word(fate: Fate) -> &'static str {
    ["waiting", "expanded", "cut", "repeat"][fate as usize]
}

/// It keeps to ASCII where it can, since a spreadsheet has to guess the encoding.
pub fn write_csv(working: &dyn Working, names: &[&str], out: impl Write) -> io::Result<()> {
    let mut csv = Csv::new(out);
    if let Some(rows) = Rows::of(working) {
        csv.row(["id", "parent", "move", "priority", "bound", "fate", "step", "best", "name", "depth", "key"])?;
        for Row { id, parent, choice, priority, bound, fate, step, best, name, depth, key } in rows.all() {
            let (fate, best, name) = (word(fate).to_owned(), best.to_string(), ascii_line(&name));
            csv.row([
                id.to_string(),
                cell(parent),
                cell(choice),
                cell(priority),
                cell(bound),
                fate,
                cell(step),
                best,
                name,
                depth.to_string(),
                key,
            ])?;
        }
    } else {
        csv.row(["step", "part", "sentence"])?;
        for step in 0..working.steps() {
            let part = cell(working.part_at(step).map(|part| part.name()));
            csv.row([(step + 1).to_string(), part, text_cell(&working.sentence(step, names).spoken())])?;
        }
    }
    csv.finish()
}

fn dot_string(lines: &[String]) -> String {
    let escaped = lines.iter().map(|line| printable(line).replace('\\', "\\\\").replace('"', "\\\""));
    format!("\"{}\"", Vec::from_iter(escaped).join("\\n"))
}

/// Of a large tree it draws the first positions, and the best line.
pub fn write_dot(rows: &Rows<'_>, title: &str, mut out: impl Write) -> io::Result<()> {
    let all = rows.search.nodes().len();
    let mut caption = vec![title.to_owned(), rows.search.best_in_words(rows.last_step).written().to_owned()];
    caption.push("green: the best line; red: cut; blue: waiting; grey: a repeat".into());
    if all > MOST_DRAWN {
        let (drawn, all) = (grouped(MOST_DRAWN as u64), grouped(all as u64));
        caption.push(format!("the first {drawn} of {all} positions, and the best line"));
    }
    writeln!(out, "digraph search {{\n  graph [label={}, labelloc=t, fontname=Helvetica];", dot_string(&caption))?;
    writeln!(out, "  node [shape=box, style=\"rounded,filled\", fontname=Helvetica, fontsize=11];")?;
    let later_best = rows.best_line.iter().copied().filter(|&id| id >= MOST_DRAWN);
    for row in (0..all.min(MOST_DRAWN)).chain(later_best).map(|id| rows.row(id)) {
        let figures = [row.priority.map(|it| format!("priority {it}")), row.bound.map(|it| format!("bound {it}"))];
        let fate = format!("{}{}", word(row.fate), cell(row.step.map(|step| format!(" at step {step}"))));
        let label = Vec::from_iter([Some(row.name)].into_iter().chain(figures).flatten().chain([fate]));
        let colour = match row.fate {
            _ if row.best => "#b9e6c3",
            Fate::Cut => "#f6b8b8",
            Fate::Expanded => "#ffffff",
            Fate::Repeat => "#dddddd",
            Fate::Waiting => "#c5dcf7",
        };
        let width = if row.best { 3 } else { 1 };
        writeln!(out, "  {} [label={}, fillcolor=\"{colour}\", penwidth={width}];", row.id, dot_string(&label))?;
        if let Some(parent) = row.parent {
            writeln!(out, "  {parent} -> {} [penwidth={width}];", row.id)?;
        }
    }
    writeln!(out, "}}")?;
    out.flush()
}
