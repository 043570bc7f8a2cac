//! The line that each guest is sent.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use serde_json::{Value, json};

use super::secrets::{Codes, Role};
use super::{Host, reach};
use engine::Seat;
use table::Scene;

#[derive(Clone)]
pub struct Invitations {
    pub(super) address: SocketAddr,
    /// Where a guest on the same network finds this machine.
    pub(super) reached_at: IpAddr,
    pub(super) fingerprint: String,
    pub(super) codes: Codes,
}

/// What a host in the line mode may call the spectators' line.
const SPECTATORS: [&str; 4] = ["spectators", "spectator", "watch", "to watch"];

impl Invitations {
    pub(super) fn new(address: SocketAddr, fingerprint: String, codes: Codes) -> Self {
        let reached_at = match address.ip() {
            every if every.is_unspecified() => {
                let own = reach::own_addresses().into_iter().find(|own| own.is_ipv4() || every.is_ipv6());
                own.unwrap_or(Ipv4Addr::LOCALHOST.into())
            }
            one => one,
        };
        Self { address, reached_at, fingerprint, codes }
    }

    /// For a guest's seat, or with none for spectators.
    pub fn line_for(&self, seat: Option<Seat>) -> Option<String> {
        let code = self.codes.of(seat.map_or(Role::Spectator, Role::Player))?;
        Some(format!("ssh -p {} {code}@{}", self.address.port(), self.reached_at))
    }

    pub fn listening(&self) -> String {
        match self.address.ip() {
            address if address.is_unspecified() => {
                format!("Listening on port {} of {}.", self.address.port(), reach::place(address))
            }
            _ => format!("Listening on {}.", self.address),
        }
    }

    pub fn in_words(&self, scene: &Scene<'_>) -> Vec<String> {
        let mut lines =
            vec![format!("Hosting {}. {} Send each guest their own line.", scene.game.info().title, self.listening())];
        lines.extend(
            scene.guests().filter_map(|seat| Some(format!("{}: {}", scene.name(seat), self.line_for(Some(seat))?))),
        );
        lines.extend(self.line_for(None).map(|line| format!("To watch: {line}")));
        lines.push(format!("The key's fingerprint is {}", self.fingerprint));
        lines
    }

    pub fn to_json(&self) -> Value {
        json!({
            "port": self.address.port(),
            "fingerprint": self.fingerprint,
            "codes": self.codes.seats,
            "spectator": self.codes.spectator,
        })
    }
}

/// What a host in the line mode may ask about the invitations. `None` if it is something else.
pub(super) fn answer(host: &Host, request: &str, scene: &Scene<'_>) -> Option<Vec<String>> {
    if request == "invitations" {
        return Some(host.invitations().in_words(scene));
    }
    let name = request.strip_prefix("code ")?;
    let seat = scene.guest_called(name);
    if seat.is_none() && !SPECTATORS.contains(&name.trim()) {
        return Some(vec!["No guest has that name. Type code and a guest's name, or code spectators.".into()]);
    }
    let whom = seat.map_or("spectators", |seat| scene.name(seat));
    Some(vec![match host.renew_code(seat) {
        Ok(()) => format!("The new line for {whom}: {}", host.invitations().line_for(seat)?),
        Err(fault) => format!("Nothing is changed: {fault}."),
    }])
}
