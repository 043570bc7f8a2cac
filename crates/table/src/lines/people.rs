//! What can be typed at a hosted table, besides all that can at any other.

use std::io;

use super::requests::QUIT;
use super::{Console, Exit, LineClient, reports};
use crate::store::Settings;
use crate::{ClientId, Command, DecisionState, Pace, Scene, SharedTable};
use engine::text;
use engine::text::Text;

/// A host's own requests, which the table knows nothing of. It gives `None` for any other.
pub type Hosting<'a> = &'a dyn Fn(&str, &Scene<'_>) -> Option<Vec<String>>;

/// For a client that has joined a hosted table.
pub fn run_shared(
    table: &SharedTable,
    id: ClientId,
    console: &mut Console,
    settings: &Settings,
    hosting: Option<Hosting<'_>>,
) -> io::Result<Exit> {
    let mut client = LineClient { hosting, ..LineClient::new(table.hold(), id, console, settings, Pace::FASTEST) };
    let greeting = [
        vec![text!("This is {} with friends.", client.table.game().info().title), who(&client.scene())],
        client.scene().terms_in_words().into_iter().map(Text::from).collect(),
    ];
    client.console.say_all(greeting.concat())?;
    client.greet(false)?;
    client.run_among_people()
}

/// These need not wait for the bots.
fn is_urgent(line: &str) -> bool {
    let verb = line.split_whitespace().next().unwrap_or_default().to_lowercase();
    QUIT.contains(&verb.as_str()) || ["say", "name", "who", "standings", "help"].contains(&verb.as_str())
}

pub fn help(scene: &Scene<'_>) -> Vec<Text> {
    let mut lines = Vec::new();
    if !scene.own_seats.is_empty() {
        lines.extend([
            "A move: type it as you hear it, or in short, such as Qh for the queen of hearts.",
            "say and some words: chat. name and a name: what the others call you.",
            "undo: ask to take back your last move. yes, no: answer somebody who asks.",
            "review, summary: the decisions that cost you most in the last finished deal, or in the match.",
        ]);
        lines.extend(
            scene.allows_hints().then_some("hint: the expert's move and its reasons. An empty line then plays it."),
        );
    }
    if scene.is_host() {
        lines.extend([
            "deal: start, with bots for those who have not come. hints on, hints off: for everybody.",
            "bot NAME, wait NAME: hand an absent guest's seat to a bot, or wait for them.",
            "invitations: the lines to send. code NAME, code spectators: make a new one.",
            "rename NAME to NAME: say who has a guest's seat, and so whose record it adds to.",
        ]);
    }
    lines.push("standings: the evening's table and the running one. auto on, auto off: an only card plays itself.");
    lines.push("who, hand, table, score, moves, rules, quit: the people, your cards, the position and the rest.");
    lines.into_iter().map(Text::from).collect()
}

pub fn who(scene: &Scene<'_>) -> Text {
    let state =
        |seat| scene.presence(seat).map_or_else(|| scene.player(seat).to_string(), |presence| presence.word().into());
    text!("At the table: {}.", scene.each_seat(|seat| text!("({})", state(seat))))
}

impl LineClient<'_> {
    /// A line is taken only while the table waits for people, so that one typed ahead is not lost on a bot's turn.
    fn run_among_people(&mut self) -> io::Result<Exit> {
        let mut last_prompt = Text::default();
        while !self.console.is_interrupted() {
            self.tell_events()?;
            if self.play_only_card() {
                continue;
            }
            let is_at_rest = match self.scene().decision {
                DecisionState::Pending => false,
                DecisionState::Failed(_) => true,
                DecisionState::None | DecisionState::Ready(_) => {
                    self.table.waits_for_people() || self.table.is_at_rest()
                }
            };
            let prompt = reports::prompt(&self.scene(), self.settings);
            if is_at_rest && (!self.has_prompted || prompt != last_prompt) {
                self.console.say(&prompt)?;
                self.has_prompted = true;
                last_prompt = prompt;
            }
            let line = match is_at_rest && self.console.has_input() {
                true => self.console.read_line()?.or(Some(QUIT[0].to_owned())),
                false => self.console.take_line_if(is_urgent),
            };
            let Some(line) = line else {
                self.wait(None)?;
                continue;
            };
            if let Some(exit) = self.answer(&line)? {
                return Ok(exit);
            }
        }
        Ok(Exit::Quit)
    }

    /// `request` is the line in small letters.
    pub(super) fn people_command(&self, request: &str, line: &str) -> Option<Command> {
        let scene = self.scene();
        scene.hosted.as_ref()?;
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Some(match (verb.to_lowercase().as_str(), request) {
            ("say", _) => Command::Say(rest.to_owned()),
            ("name", _) => Command::Rename(rest.to_owned()),
            ("rename", _) => {
                let (old, new) = rest.split_once(" to ")?;
                Command::NameGuest(scene.guest_called(old)?, new.to_owned())
            }
            (verb @ ("bot" | "wait"), _) => Command::StandIn(scene.guest_called(rest)?, verb == "bot"),
            (_, "yes" | "y") => Command::Agree(true),
            (_, "no" | "n") => Command::Agree(false),
            (_, "deal" | "start") => Command::Begin,
            (_, "hints on") => Command::AllowHints(true),
            (_, "hints off") => Command::AllowHints(false),
            _ => return None,
        })
    }
}
