//! The table around a game's felt: the title, the prompt, and whatever lies on top.

use super::{Desk, Ending, Mode, Overlay, Screen, Stage, Table, Tabled, Thought, guide};
use crate::{
    engine::{Seat, Seating},
    ui::{Canvas, Field, Frame, Hit, Ink, Key, KeyMap, Line, Reader, Rect, Surface, centred},
};

impl<G: Tabled> Table<G> {
    pub(super) fn ending(&self) -> Option<Ending> {
        self.game.now().outcome().map(|outcome| G::Screen::ending(&self.scene(), &outcome))
    }

    pub(super) fn paint(&self, canvas: &mut Canvas<'_>, frame: Frame, desk: &Desk) {
        let (felt, side) = frame.split();
        frame.title(
            canvas,
            &self.title(),
            desk.store.warning().as_deref(),
            &[('?'.into(), "? help"), (Key::Esc, if self.review.is_some() { "Esc back" } else { "Esc lobby" })],
        );
        canvas.fill(felt, Surface::Felt);
        self.screen.felt(&self.scene(), canvas, felt);
        self.paint_panel(canvas, side);
        match self.stage() {
            Stage::Cover(seat) if self.overlay.is_none() => self.paint_cover(canvas, felt, seat),
            Stage::Sheet => self.paint_sheet(canvas, felt),
            _ => {}
        }
        if self.shows_introduction {
            let lines = guide::introduction::<G>(self.game.rules());
            let area = Rect { y: frame.body.y, ..centred(frame.body, 80, lines.len() as u16 + 2) };
            let inner = canvas.dialog(area, &format!("New to {}?", G::INFO.title), Hit::Nothing);
            canvas.lines(inner, &lines);
            canvas.text_right(
                Rect { y: inner.bottom(), height: 1, ..inner },
                Ink::Faint,
                " any key closes this · ? has the whole rules ",
            );
        }
        let question = |text: String| Line::heading(text);
        match &self.overlay {
            None => frame.footer(
                canvas,
                self.notice.clone().or_else(|| self.review_prompt()).unwrap_or_else(|| self.prompt()),
                &self.keys(),
            ),
            Some(Overlay::Reader(reader)) => {
                reader.draw(canvas, frame.body);
                frame.footer(canvas, Line::faint("The table waits."), &Reader::keys());
            }
            Some(Overlay::TypedMove(field)) => frame.footer(canvas, field.line(), &Field::keys("play it")),
            Some(Overlay::SaveName(field)) => frame.footer(canvas, field.line(), &Field::keys("save")),
            Some(Overlay::ConfirmOverwrite(name)) => {
                frame.footer(
                    canvas,
                    question(format!("Another table is saved as \"{name}\". Replace it?")),
                    &KeyMap::yes_or_no(),
                );
            }
            Some(Overlay::ConfirmUndo) => frame.footer(
                canvas,
                question("Undo the last decision? Ask the others first.".into()),
                &KeyMap::yes_or_no(),
            ),
        }
    }

    fn title(&self) -> String {
        let mode = match self.mode {
            Mode::Play => "",
            Mode::Watch if self.is_paused => "paused",
            Mode::Watch => "watching",
            Mode::Replay if self.review.is_some() => "review",
            Mode::Replay => "replay",
        };
        let sight = if self.eye().is_open() { "all cards shown" } else { "" };
        // What matters least comes last, since the end may be cut.
        let parts = [G::INFO.title, mode, sight, &G::Screen::title(&self.scene()), &self.game.title];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
    }

    fn prompt(&self) -> Line {
        let scene = self.scene();
        match self.stage() {
            Stage::Cover(seat) => Line::heading(format!("Pass the keyboard to {}.", scene.name(seat))),
            Stage::Human if matches!(self.thought, Thought::Pending(_)) => Line::heading("Thinking of a hint…"),
            Stage::Human => Line::heading(self.screen.prompt(&scene)),
            Stage::Stuck if scene.name(self.viewer) == Seating::YOU => {
                Line::heading("You have nothing to play, and pass.")
            }
            Stage::Stuck => Line::heading(format!("{} has nothing to play, and passes.", scene.name(self.viewer))),
            Stage::Automatic(seat) if let Thought::Failed(failure) = &self.thought => Line::new(
                Ink::Bad,
                format!("Play is paused: {} {failure}. Who plays for {}?", scene.player(seat), scene.name(seat)),
            ),
            Stage::Automatic(seat) => match self.intent() {
                Some(choice) => {
                    Line::heading(format!("{} will {}.", scene.name(seat), G::Screen::phrase(&scene, choice)))
                }
                None if self.mode == Mode::Replay => {
                    Line::heading(format!("The moves end here, with {} to play.", scene.name(seat)))
                }
                None => Line::plain(format!("{} is thinking…", scene.name(seat))),
            },
            Stage::Sheet if let Some(verdict) = self.verdict() => Line::heading(verdict),
            Stage::Ending | Stage::Sheet => Line::heading(
                self.ending()
                    .map_or("The record does not show the cards that would decide this deal.".into(), |ending| {
                        ending.summary
                    }),
            ),
        }
    }

    fn paint_cover(&self, canvas: &mut Canvas<'_>, felt: Rect, seat: Seat) {
        let inner = canvas.dialog(centred(felt, felt.width, 5), "Every hand is hidden", Hit::Key(Key::Enter));
        canvas.text_centred(
            centred(inner, inner.width, 1),
            Ink::Strong,
            &format!("Pass the keyboard to {}", self.scene().name(seat)),
        );
    }

    fn paint_sheet(&self, canvas: &mut Canvas<'_>, felt: Rect) {
        let Some(mut sheet) = self.ending().and_then(|ending| ending.sheet) else { return };
        sheet.notes.extend_from_slice(&self.studies.sheet_notes);
        let title = match (self.game.champions(), self.game.seats.len()) {
            (None, _) => "Score sheet",
            (Some(_), 1) => "The game is over",
            (Some(_), _) => "The match is over",
        };
        sheet.draw(canvas, felt, title, self.verdict().map(Line::heading));
    }

    /// Who won a match that is over, where there was anybody to beat.
    fn verdict(&self) -> Option<String> {
        let champions = self.game.champions().filter(|_| self.game.seats.len() > 1 && self.album.is_none())?;
        Some(if champions.len() == self.game.seats.len() {
            "The match is drawn.".into()
        } else {
            format!("{} the match.", self.scene().they(champions, "win"))
        })
    }
}
