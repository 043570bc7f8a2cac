//! Who will be able to reach a table, which the lobbies say before any port is opened.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use crate::{Host, HostError};
use engine::text::as_sentence;
use felt::help::HelpPage;
use felt::{
    Canvas, Constraint, Context, Frame, HELP_AND_BACK, Hit, Ink, Input, Key, KeyMap, Layout, Line, Margin, Nav, Page,
    Row, centred, wrapped,
};
use table::Preferences;
use table::lines::{Console, Exit};

const WIDEST: u16 = 76;
/// Of this machine's addresses. More would not fit the smallest screen.
const MOST_OFFERED: usize = 4;
const SAFEGUARD: &str = "Only somebody who has one of your invitations gets in, and only to their seat.";

/// This machine's addresses on its networks. The system's own list is asked, so nothing goes over a network.
pub fn own_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().into_iter().flatten();
    let usable = interfaces.filter(|it| it.is_oper_up() && !it.is_loopback() && !it.is_link_local());
    let mut addresses: Vec<IpAddr> = usable.map(|it| it.ip()).collect();
    addresses.sort_by_key(IpAddr::is_ipv6);
    addresses
}

/// `every address`, `192.168.1.7`.
pub fn place(address: IpAddr) -> String {
    match address {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => "every IPv4 address".into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => "every address".into(),
        _ => address.to_string(),
    }
}

fn who_can_reach(address: IpAddr) -> &'static str {
    match address {
        _ if address.is_loopback() => "Only people on this machine",
        _ if address.is_unspecified() => "Anybody on any network that this machine is on",
        _ => "Anybody who can reach this one address",
    }
}

type Open = Box<dyn Fn(SocketAddr) -> Result<Host, HostError>>;

/// A table that is ready to be hosted, once its host has seen who could reach it.
pub struct ReachQuestion {
    title: &'static str,
    port: u16,
    /// The usual one first.
    addresses: Vec<IpAddr>,
    row: usize,
    open: Open,
    fault: Option<String>,
}

#[derive(Clone, Copy)]
enum Action {
    Step(isize),
    Open,
    Help,
    Back,
    Quit,
}

impl ReachQuestion {
    pub fn new(title: &'static str, usual: SocketAddr, open: Open) -> Self {
        let mut own = own_addresses();
        own.truncate(MOST_OFFERED);
        let others = [Ipv6Addr::UNSPECIFIED.into()].into_iter().chain(own).chain([Ipv4Addr::LOCALHOST.into()]);
        let addresses = [usual.ip()].into_iter().chain(others.filter(|&other| other != usual.ip())).collect();
        Self { title, port: usual.port(), addresses, row: 0, open, fault: None }
    }

    fn address(&self) -> SocketAddr {
        (self.addresses[self.row], self.port).into()
    }

    fn in_words(&self) -> String {
        let address = self.addresses[self.row];
        let port = if self.port == 0 { "a free port".into() } else { format!("port {}", self.port) };
        format!("{} will be able to reach the table, on {port} of {}.", who_can_reach(address), place(address))
    }

    fn keys() -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        keys.bind(Key::Enter, Action::Open, "open the table");
        keys.up_and_down(Action::Step, "choose");
        keys.bind('?', Action::Help, "this help").help_only();
        keys.bind(Key::Esc, Action::Back, "back");
        keys.bind('q', Action::Quit, "quit");
        keys
    }
}

impl Page for ReachQuestion {
    fn input(&mut self, input: Input, context: &mut Context) -> Nav {
        self.fault = None;
        let action = match input {
            _ if let Some(Row(row)) = input.clicked() => Some(Action::Step(row as isize - self.row as isize)),
            _ => Self::keys().answer(&input),
        };
        match action {
            Some(Action::Step(rows)) => self.row = self.row.saturating_add_signed(rows).min(self.addresses.len() - 1),
            Some(Action::Open) => match (self.open)(self.address()) {
                Ok(table) => return Nav::Replace(table.into_page(context)),
                Err(fault) => self.fault = Some(as_sentence(fault)),
            },
            Some(Action::Help) => return Nav::Push(Box::new(HelpPage::for_keys(Self::keys().help().collect()))),
            Some(Action::Back) => return Nav::Back,
            Some(Action::Quit) => return Nav::Quit,
            None => {}
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        canvas.backdrop(frame.body);
        let row = |(row, &address): (usize, &IpAddr)| {
            let who = if address.is_unspecified() { "Anybody on your networks" } else { who_can_reach(address) };
            (Some(row), Line::plain(who).right_in(Ink::Info, place(address)))
        };
        let rows: Vec<_> = self.addresses.iter().enumerate().map(row).collect();
        let notes = wrapped([Line::plain(self.in_words()), Line::faint(SAFEGUARD)], WIDEST.min(frame.body.width) - 2);
        let menu_rows = rows.len() as u16 * if frame.is_narrow() { 2 } else { 1 } + 2;
        let heights = [1, menu_rows, (notes.len() as u16).max(4), canvas.button_rows(frame.body.height >= 32)];
        let page = centred(frame.body, WIDEST, heights.iter().sum::<u16>() + 3);
        let [heading, menu, note, buttons] = Layout::vertical(heights.map(Constraint::Length)).spacing(1).areas(page);
        canvas.text_centred(heading, Ink::Accent, "Who should be able to reach the table?");
        canvas.menu(menu, &rows, self.row);
        canvas.lines(note.inner(Margin::new(1, 0)), &notes);
        let back = ("Back", false, Hit::Key(Key::Esc));
        canvas.buttons(buttons, &[("Open the table", true, Hit::Key(Key::Enter)), back]);

        let title = [self.title.into(), "with friends".into()];
        frame.title(canvas, &title, context.warning().as_deref(), HELP_AND_BACK);
        let prompt = match &self.fault {
            Some(fault) => Line::new(Ink::Bad, fault),
            None => Line::heading("No port is open yet. Enter opens it."),
        };
        frame.footer(canvas, prompt, &Self::keys());
    }
}

impl ReachQuestion {
    /// A table that only this machine can reach is opened unasked, so that a script needs no answer.
    pub fn run_in_lines(self, console: &mut Console, preferences: &Preferences) -> io::Result<Exit> {
        console.say(self.in_words())?;
        if !self.address().ip().is_loopback() {
            console.say(format!("{SAFEGUARD} Press Enter to open it, or type no."))?;
            let Some(answer) = console.read_line()? else { return Ok(Exit::Quit) };
            if !["", "y", "yes"].contains(&answer.to_lowercase().as_str()) {
                return console.say("No port was opened.").map(|()| Exit::Lobby);
            }
        }
        match (self.open)(self.address()) {
            Ok(table) => table.run_in_lines(console, preferences),
            Err(fault) => console.say(as_sentence(fault)).map(|()| Exit::Lobby),
        }
    }
}
