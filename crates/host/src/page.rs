//! The host's own screen: the invitations, and the table.

use std::time::Instant;

use super::{CTRL_Z_WARNING, Host};
use engine::text::{as_sentence, count};
use engine::{Seat, text};
use felt::help::HelpPage;
use felt::{
    Canvas, Constraint, Context, Field, Frame, HELP_AND_BACK, Hit, Ink, Input, Key, KeyMap, Layout, Line, Margin, Nav,
    Page, Row, TablePage, centred, padded, whole_paragraphs, wrapped,
};
use table::{ClientId, Command, Presence, Scene};

const NAME_WIDTH: u16 = 14;
const WIDEST: u16 = 100;

#[derive(Clone, Copy)]
enum Action {
    Step(isize),
    Copy,
    Deal,
    StandIn(Seat, bool),
    /// With no seat, for the spectators.
    NewCode(Option<Seat>),
    Name(Seat),
    Hints(bool),
    ToTable,
    Help,
    Leave,
    Quit,
}

pub struct HostPage {
    table: TablePage,
    host: Host,
    client: ClientId,
    shows_invitations: bool,
    row: usize,
    notice: Option<Line>,
    /// For this seat.
    new_name: Option<(Seat, Field)>,
}

/// The guests' seats, and then the spectators.
fn rows(scene: &Scene<'_>) -> Vec<Option<Seat>> {
    scene.guests().map(Some).chain([None]).collect()
}

impl HostPage {
    pub fn new(host: Host, client: ClientId, context: &mut Context) -> Self {
        let table = TablePage::at(host.game, host.table.clone(), client, context);
        Self { table, host, client, shows_invitations: true, row: 0, notice: None, new_name: None }
    }

    fn keys(&self, scene: &Scene<'_>) -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        if scene.has_begun() {
            keys.bind(Key::Enter, Action::ToTable, "to the table");
            keys.unlisted(Key::Esc, Action::ToTable);
            keys.unlisted('i', Action::ToTable);
        } else {
            keys.bind(Key::Enter, Action::Deal, "deal");
            keys.bind(Key::Esc, Action::Leave, "stop hosting").help_only();
        }
        keys.bind('y', Action::Copy, "copy");
        if let Some(seat) = rows(scene)[self.row] {
            keys.bind('n', Action::Name(seat), "name");
            match scene.presence(seat).filter(|_| scene.has_begun()) {
                Some(Presence::StoodIn) => _ = keys.bind('b', Action::StandIn(seat, false), "wait for them"),
                Some(Presence::Away | Presence::Invited) => _ = keys.bind('b', Action::StandIn(seat, true), "bot"),
                _ => {}
            }
        }
        keys.bind('c', Action::NewCode(rows(scene)[self.row]), "new code");
        keys.bind(
            'h',
            Action::Hints(!scene.allows_hints()),
            if scene.allows_hints() { "no hints" } else { "allow hints" },
        );
        keys.up_and_down(Action::Step, "move");
        keys.bind('?', Action::Help, "this help").help_only();
        keys.bind('q', Action::Quit, "quit");
        keys
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Result<Nav, Box<dyn std::error::Error>> {
        let mut table = self.host.table.lock();
        let mut link = table.link(self.client, context.now);
        let rows = rows(&link.scene());
        match action {
            Action::Step(steps) => self.row = self.row.saturating_add_signed(steps).min(rows.len() - 1),
            Action::Copy => {
                context.to_copy = self.host.invitations().line_for(rows[self.row]);
                self.notice = Some(Line::heading(
                    "Copied, if your terminal allows it. If not, drag with Shift held, or on a Mac with Option or Fn.",
                ));
            }
            Action::Deal => {
                link.send(Command::Begin)?;
                self.shows_invitations = false;
            }
            Action::StandIn(seat, is_wanted) => link.send(Command::StandIn(seat, is_wanted))?,
            Action::NewCode(seat) => {
                self.host.renew_code(seat)?;
                let scene = link.scene();
                let whom = seat.map_or("spectators", |seat| scene.name(seat));
                self.notice = Some(Line::heading(format!("The old line for {whom} no longer works.")));
            }
            Action::Name(seat) => self.new_name = Some((seat, Field::new("This seat is for:"))),
            Action::Hints(are_allowed) => link.send(Command::AllowHints(are_allowed))?,
            Action::ToTable => self.shows_invitations = false,
            Action::Help => {
                let scene = link.scene();
                return Ok(Nav::Push(Box::new(HelpPage::for_game(
                    scene.game,
                    scene.rules,
                    self.keys(&scene).help().collect(),
                ))));
            }
            Action::Leave => return Ok(Nav::Back),
            Action::Quit => return Ok(Nav::Quit),
        }
        Ok(Nav::Stay)
    }

    fn menu_rows(&self, scene: &Scene<'_>, has_gaps: bool, narrow_room: Option<u16>) -> Vec<(Option<usize>, Line)> {
        let (invitations, mut lines) = (self.host.invitations(), Vec::new());
        for (row, seat) in rows(scene).into_iter().enumerate() {
            let spectators = scene.hosted.as_ref().map_or(0, |hosted| hosted.spectators);
            let (ink, status) = match seat.and_then(|seat| scene.presence(seat)) {
                Some(Presence::Here) => (Ink::Good, "✓ here".into()),
                Some(Presence::Away) => (Ink::Bad, "✗ away".into()),
                Some(presence) => (Ink::Faint, presence.word().into()),
                None => (Ink::Faint, if spectators == 0 { String::new() } else { format!("{spectators} here") }),
            };
            let name = Line::new(Ink::Strong, padded(seat.map_or("To watch", |seat| scene.name(seat)), NAME_WIDTH));
            let invitation = invitations.line_for(seat).unwrap_or_default();
            let told = match narrow_room {
                None => vec![name.then(Ink::Info, invitation).right_in(ink, status)],
                Some(room) => wrapped([name.right_in(ink, status), Line::new(Ink::Info, invitation)], room),
            };
            lines.extend(told.into_iter().map(|line| (Some(row), line)));
            lines.extend(has_gaps.then(|| (None, Line::default())));
        }
        lines.truncate(lines.len() - usize::from(has_gaps));
        lines
    }

    fn draw_invitations(&self, scene: &Scene<'_>, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        canvas.backdrop(frame.body);
        let is_roomy = frame.body.height >= 32;
        let narrow_room = frame.is_narrow().then(|| frame.body.width - 7);
        let rows = self.menu_rows(scene, 2 * rows(scene).len() + 13 <= frame.body.height.into(), narrow_room);
        let heights = match narrow_room {
            None => [if is_roomy { 3 } else { 1 }, rows.len() as u16 + 2, 5, canvas.button_rows(is_roomy)],
            Some(_) => [1, frame.body.height - 7, 6, 0],
        };
        let page = centred(frame.body.inner(Margin::new(1, 0)), WIDEST, heights.iter().sum::<u16>() + 3);
        let spacing = u16::from(page.height >= heights.iter().sum::<u16>() + 3);
        let [heading, menu, notes, buttons] =
            Layout::vertical(heights.map(Constraint::Length)).spacing(spacing).areas(page);
        canvas.text_centred(
            centred(heading, heading.width, 1),
            Ink::Accent,
            if frame.is_narrow() {
                "Send each friend their own line."
            } else {
                "Send each friend their own line. They need only ssh."
            },
        );
        canvas.menu(menu, &rows, self.row);

        let invitations = self.host.invitations();
        let remark = scene.hosted.as_ref().and_then(|hosted| hosted.people.chat.back());
        let lines = [
            Line::plain(invitations.listening()),
            Line::faint("Key: ").then(Ink::Plain, &invitations.fingerprint),
            Line::plain(scene.terms_in_words().join(" ")),
        ];
        let remark =
            remark.map(|remark| Line::new(Ink::Info, format!("{}: ", remark.name)).then(Ink::Plain, &remark.text));
        let notes = notes.inner(Margin::new(1, 0));
        canvas.lines(notes, &whole_paragraphs(lines.into_iter().chain(remark), notes));
        let label = if scene.has_begun() { "To the table" } else { "Deal" };
        canvas.buttons(buttons, &[(label, true, Hit::Key(Key::Enter)), ("Copy the line", false, Hit::Key('y'.into()))]);

        let title = [scene.game.info().title.into(), "with friends".into()];
        frame.title(canvas, &title, context.warning().as_deref(), HELP_AND_BACK);
        let prompt = match scene.guests().filter(|&seat| scene.presence(seat) != Some(Presence::Here)).count() {
            _ if scene.has_begun() => scene.status(),
            0 => "Everybody is here. Enter deals.".into(),
            missing => text!(
                "Waiting for {}. Enter deals now, and bots play for them until they come.",
                count(missing, "guest")
            ),
        };
        if let Some((_, field)) = &self.new_name {
            return frame.footer(canvas, field.line(), &Field::keys("set"));
        }
        frame.footer(canvas, self.notice.clone().unwrap_or_else(|| Line::heading(prompt)), &self.keys(scene));
    }
}

impl Page for HostPage {
    fn input(&mut self, input: Input, context: &mut Context) -> Nav {
        self.notice = None;
        if !self.shows_invitations {
            self.shows_invitations = input.is_letter('i') && !self.table.is_busy();
            return if self.shows_invitations { Nav::Stay } else { self.table.input(input, context) };
        }
        if let Some((seat, mut field)) = self.new_name.take() {
            let mut table = self.host.table.lock();
            let send =
                |name: &str| table.link(self.client, context.now).send(Command::NameGuest(seat, name.to_owned()));
            self.new_name = field.take(&input, send).then_some((seat, field));
            return Nav::Stay;
        }
        let action = match input {
            _ if let Some(Row(row)) = input.clicked() => Some(Action::Step(row as isize - self.row as isize)),
            Input::ClickedAgain(_) => Some(Action::Copy),
            _ => self.keys(&self.host.table.lock().scene(self.client)).answer(&input),
        };
        action.map_or(Ok(Nav::Stay), |action| self.perform(action, context)).unwrap_or_else(|fault| {
            self.notice = Some(Line::new(Ink::Bad, as_sentence(fault)));
            Nav::Stay
        })
    }

    fn tick(&mut self, context: &mut Context) {
        self.table.tick(context);
    }

    fn deadline(&self) -> Option<Instant> {
        self.table.deadline()
    }

    fn cost_of_suspending(&self) -> Option<&'static str> {
        Some(CTRL_Z_WARNING)
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        if self.shows_invitations {
            self.draw_invitations(&self.host.table.lock().scene(self.client), canvas, frame, context);
        } else {
            self.table.draw(canvas, frame, context);
        }
    }
}
