//! What lies over the table and takes its keys: the help, a field, or a question.

use super::client::Client;
use super::race::Race;
use super::stepper::Stepper;
use super::thinking::Opinions;
use super::{Context, Nav};
use crate::ScreenGame;
use crate::ui::{Canvas, Field, Frame, Input, KeyMap, Line, Reader, Typed};
use table::store::{Name, SlotError};
use table::{Command, Denial, Link, Scene};

pub(super) enum Overlay {
    Working(Box<Stepper>),
    Race(Box<Race>),
    Opinions(Opinions),
    Reader(Reader),
    TypedMove(Field),
    SaveName(Field),
    ConfirmOverwrite(Name),
    ConfirmUndo,
    Chat(Field),
    OwnName(Field),
    /// A slow arrow key can reach a host as Esc, so nobody leaves a hosted table unasked.
    ConfirmLeave {
        quits: bool,
    },
}

impl Overlay {
    /// A move may be typed while the others play.
    pub fn holds_the_table(&self) -> bool {
        !matches!(self, Self::TypedMove(_))
    }

    /// Whether it is stepped through, with no words being typed.
    pub fn is_stepped(&self) -> bool {
        matches!(self, Self::Working(_)) || matches!(self, Self::Race(race) if !race.is_typing())
    }

    pub fn copy_of_field(&self) -> Option<Self> {
        match self {
            Self::TypedMove(field) => Some(Self::TypedMove(field.clone())),
            Self::SaveName(field) => Some(Self::SaveName(field.clone())),
            Self::Chat(field) => Some(Self::Chat(field.clone())),
            Self::OwnName(field) => Some(Self::OwnName(field.clone())),
            _ => None,
        }
    }

    pub fn draw(
        &mut self,
        game: &dyn ScreenGame,
        scene: &Scene<'_>,
        canvas: &mut Canvas<'_>,
        frame: Frame,
        context: &Context,
    ) {
        let question = match self {
            Self::Working(stepper) => return stepper.draw(game, scene, canvas, frame, context),
            Self::Race(race) => return race.draw(game, scene, canvas, frame, context),
            Self::Opinions(opinions) => return opinions.draw(scene, canvas, frame),
            Self::Reader(reader) => {
                reader.draw(canvas, frame.body);
                return frame.footer(canvas, Line::faint("The table waits."), &Reader::keys());
            }
            Self::TypedMove(field) => return frame.footer(canvas, field.line(), &Field::keys("play it")),
            Self::SaveName(field) => return frame.footer(canvas, field.line(), &Field::keys("save")),
            Self::Chat(field) => return frame.footer(canvas, field.line(), &Field::keys("send")),
            Self::OwnName(field) => return frame.footer(canvas, field.line(), &Field::keys("set")),
            Self::ConfirmLeave { .. } if scene.is_host() => "Close the table for everybody? It stays saved.".into(),
            Self::ConfirmLeave { .. } => "Leave the table? The same line brings you back.".into(),
            Self::ConfirmOverwrite(name) => format!("Another table is saved as \"{name}\". Replace it?"),
            Self::ConfirmUndo => "Undo the last decision? Ask the others first.".into(),
        };
        frame.footer(canvas, Line::heading(question), &KeyMap::yes_or_no());
    }
}

impl Client {
    pub fn overlay_input(
        &mut self,
        mut overlay: Overlay,
        input: &Input,
        link: &mut Link<'_>,
        context: &Context,
    ) -> Nav {
        let is_typing = matches!(
            overlay,
            Overlay::TypedMove(_) | Overlay::SaveName(_) | Overlay::Chat(_) | Overlay::OwnName(_) | Overlay::Race(_)
        );
        if !is_typing && input.is_letter('q') {
            return Nav::Quit;
        }
        if let Overlay::Opinions(opinions) = overlay {
            self.overlay = opinions.input(input, &link.scene());
            return Nav::Stay;
        }
        let answer = KeyMap::is_yes(input);
        let stays_open = match &mut overlay {
            Overlay::Opinions(_) => true,
            Overlay::Working(stepper) => stepper.input(input, context),
            Overlay::Race(race) => race.input(input, link, context),
            Overlay::Reader(reader) => reader.input(input),
            Overlay::TypedMove(field) => match field.input(input) {
                Typed::Entered(text) => {
                    self.play_typed(&text, link, context);
                    false
                }
                typed => typed == Typed::Editing,
            },
            Overlay::SaveName(field) => field.take(input, |name| {
                self.send(Command::SaveAs { name: name.parse()?, overwrite: false }, link, context);
                Ok::<_, SlotError>(())
            }),
            Overlay::Chat(field) => field.take(input, |text| link.send(Command::Say(text.to_owned()))),
            Overlay::OwnName(field) => field.take(input, |name| link.send(Command::Rename(name.to_owned()))),
            Overlay::ConfirmLeave { quits } if answer == Some(true) => {
                return if *quits { Nav::Quit } else { Nav::Back };
            }
            Overlay::ConfirmOverwrite(name) if answer == Some(true) => {
                self.send(Command::SaveAs { name: name.clone(), overwrite: true }, link, context);
                false
            }
            Overlay::ConfirmUndo if answer == Some(true) => {
                self.send(Command::Undo, link, context);
                false
            }
            Overlay::ConfirmOverwrite(_) | Overlay::ConfirmUndo | Overlay::ConfirmLeave { .. } => {
                self.note_odd_answer(input, context.now);
                answer.is_none()
            }
        };
        if stays_open {
            self.overlay = Some(overlay);
        }
        Nav::Stay
    }

    fn play_typed(&mut self, text: &str, link: &mut Link<'_>, context: &Context) {
        let command: Result<_, Denial> = link.scene().read_move(text);
        match command {
            Ok(command) => self.send(command, link, context),
            Err(denial) => self.complain(denial.sentence(), context),
        }
    }
}
