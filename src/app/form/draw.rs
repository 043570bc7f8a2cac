//! The form's rows, beside the table that they would make.

use super::{Aim, Form, Typing};
use crate::app::{draw_title, preview};
use crate::catalog::{FormRow, SeatSummary};
use felt::{
    Canvas, Choice, Constraint, Context, Field, Frame, Hit, Ink, Key, Layout, Line, Margin, Rect, whole_paragraphs,
};

/// The rows kept for the help of the chosen row.
const HELP_ROWS: u16 = 8;

impl Form {
    pub(super) fn paint(&self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        canvas.backdrop(frame.body);
        let (menu, side) = frame.split_for_menu();
        self.paint_rows(canvas, menu);
        if let Some(side) = side {
            self.paint_side(canvas, side);
        }

        let (title, prompt) = match &self.aim {
            Aim::Edit { name, path: Some(_) } => {
                (name.as_str(), "Enter saves the setup. Its deals and its seed are kept.")
            }
            Aim::Edit { name, path: None } => (name.as_str(), "Enter saves a copy among your own setups."),
            Aim::Host => ("with friends", "Make each friend's seat a guest. Enter gives you the lines to send them."),
            Aim::Play | Aim::Watch => ("new table", "Change what you like, or press Enter to start."),
        };
        draw_title(canvas, frame, [self.draft.game.info().title, title], context);
        match &self.typing {
            Some(Typing::Value(field) | Typing::SeatName(_, field)) => {
                frame.footer(canvas, field.line(), &Field::keys("set"));
            }
            Some(Typing::SetupName(field)) => frame.footer(canvas, field.line(), &Field::keys("save")),
            Some(Typing::Options(_, form)) => form.draw(canvas, frame),
            None => frame.footer(canvas, self.notice.clone().unwrap_or_else(|| Line::heading(prompt)), &self.keys()),
        }
    }

    fn paint_side(&self, canvas: &mut Canvas<'_>, side: Rect) {
        let is_roomy = side.height >= 30;
        let button_rows = if is_roomy { 3 } else { 1 };
        let heights = [Constraint::Fill(1), Constraint::Length(HELP_ROWS), Constraint::Length(button_rows)];
        let side = side.inner(Margin::new(1 + side.width / 40, is_roomy.into()));
        let [table, help, buttons] = Layout::vertical(heights).spacing(1).areas(side);
        let seats: Vec<_> =
            self.draft.seating().into_iter().map(|seating| SeatSummary { seating, total: String::new() }).collect();
        let lit = if let FormRow::Player(seat) = self.current() { Some(seat) } else { None };
        preview::draw_table(canvas, table, self.draft.game.info().emblem, &seats, lit);
        paint_help(canvas, help, &self.draft.describe(self.current()).0, self.draft.help(self.current()));
        paint_buttons(canvas, buttons, &self.aim);
    }

    fn paint_rows(&self, canvas: &mut Canvas<'_>, menu: Rect) {
        let choice = |(index, row): (usize, FormRow)| {
            let heading = match index {
                0 => Some("Who plays"),
                _ => (row == self.draft.first_rule_row()).then_some("House rules"),
            };
            let (label, value) = self.draft.describe(row);
            let note = if let FormRow::Rule(at) = row { self.draft.rules.each()[at].help } else { "" };
            Choice { heading, label, value, note }
        };
        let choices: Vec<_> = self.draft.rows().into_iter().enumerate().map(choice).collect();
        canvas.choices(menu, &choices, self.row);
    }
}

fn paint_help(canvas: &mut Canvas<'_>, area: Rect, title: &str, help: Vec<(&str, String)>) {
    let text = canvas.section(area, title);
    let paragraphs = help.into_iter().map(|(label, words)| match label {
        "" => Line::plain(words),
        _ => Line::new(Ink::Info, format!("{label}: ")).then(Ink::Plain, words),
    });
    canvas.lines(text, &whole_paragraphs(paragraphs, text));
}

fn paint_buttons(canvas: &mut Canvas<'_>, area: Rect, aim: &Aim) {
    let button = |label: &str, letter: char, is_aim: bool| {
        (label.to_owned(), is_aim, Hit::Key(if is_aim { Key::Enter } else { letter.into() }))
    };
    let buttons = [
        if matches!(aim, Aim::Host) {
            button("Invite", 'p', true)
        } else {
            button("Play", 'p', matches!(aim, Aim::Play))
        },
        button("Watch", 'w', matches!(aim, Aim::Watch)),
        button("Save", 's', matches!(aim, Aim::Edit { .. })),
    ];
    canvas.buttons(area, &buttons);
}
