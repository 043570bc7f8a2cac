//! Hosting with nobody at the host's own terminal, as on a server.

use std::io;
use std::sync::mpsc;
use std::time::Instant;

use super::{CTRL_Z_WARNING, Host, Signal};
use engine::text;
use engine::text::Text;
use table::{Command, DecisionState, Event, Pace, PeopleEvent, Wording, platform};

impl Host {
    /// Tells of who comes and goes, and never of a card.
    pub fn run_unattended(
        mut self,
        pace: Pace,
        signals: &mpsc::Receiver<Signal>,
        mut invite: impl FnMut(Vec<String>) -> io::Result<()>,
        mut tell: impl FnMut(String),
    ) -> io::Result<()> {
        let _guard = platform::ask_before_stopping(CTRL_Z_WARNING)?;
        let client = self.open_doors(Wording::Spoken, pace);
        let lines = self.invitations().in_words(&self.table.lock().scene(client));
        invite(lines)?;
        let mut warning = None;
        while signals.recv() == Ok(Signal::Wake) {
            let mut table = self.table.lock();
            let mut link = table.link(client, Instant::now());
            let mut news = Vec::new();
            for event in link.take_events() {
                match event {
                    Event::People(Some(PeopleEvent::Said(..))) => {}
                    Event::People(Some(change)) => news.push(Text::from(link.scene().tell_of(&change))),
                    Event::Scored => news.extend(link.scene().verdict()),
                    Event::News(other) => news.push(other.sentence()),
                    _ => {}
                }
            }
            // Nobody is here to say who plays on for an engine that has failed.
            if matches!(link.scene().decision, DecisionState::Failed(_)) {
                news.push(text!("{} From now on, {}.", link.scene().status(), self.game.opponent()));
                news.extend(
                    link.send(Command::Reseat(self.game.bot(&self.game.opponent()).map(|bot| bot.name)))
                        .err()
                        .map(|denial| denial.sentence()),
                );
            }
            drop(table);
            let latest = self.services.store.warning();
            news.extend(latest.clone().filter(|_| latest != warning).map(Text::from));
            warning = latest;
            for line in news {
                tell(line.spoken());
            }
        }
        Ok(())
    }
}
