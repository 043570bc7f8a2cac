//! The line that each guest is sent.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use serde_json::{Value, json};

use super::{Codes, Host};
use crate::{engine::Seat, games::Complete, table::Scene};

#[derive(Clone)]
pub struct Invitations {
    pub(super) address: SocketAddr,
    /// Where a guest on the same network finds this machine.
    pub(super) reached_at: IpAddr,
    pub(super) fingerprint: String,
    pub(super) codes: Codes,
}

/// The system's own list is asked, so nothing goes over the network.
fn own_address() -> IpAddr {
    let interfaces = if_addrs::get_if_addrs().into_iter().flatten();
    let mut usable =
        interfaces.filter(|it| it.is_oper_up() && !it.is_loopback() && !it.is_link_local()).map(|it| it.ip());
    usable.find(IpAddr::is_ipv4).unwrap_or(Ipv4Addr::LOCALHOST.into())
}

impl Invitations {
    pub(super) fn new(address: SocketAddr, fingerprint: String, codes: Codes) -> Self {
        let reached_at = if address.ip().is_unspecified() { own_address() } else { address.ip() };
        Self { address, reached_at, fingerprint, codes }
    }

    /// For a guest's seat, or with none for spectators.
    pub fn line_for(&self, seat: Option<Seat>) -> Option<String> {
        let code = seat.map_or(Some(&self.codes.spectator), |seat| self.codes.seats[seat.index()].as_ref())?;
        Some(format!("ssh -p {} {code}@{}", self.address.port(), self.reached_at))
    }

    pub fn listening(&self) -> String {
        match self.address.ip() {
            address if address.is_unspecified() => {
                format!("Listening on port {} of every address.", self.address.port())
            }
            _ => format!("Listening on {}.", self.address),
        }
    }

    pub fn in_words<G: Complete>(&self, scene: &Scene<'_, G>) -> Vec<String> {
        let mut lines =
            vec![format!("Hosting {}. {} Send each guest their own line.", G::INFO.title, self.listening())];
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
pub(super) fn answer<G: Complete>(host: &Host<G>, request: &str, scene: &Scene<'_, G>) -> Option<Vec<String>> {
    if request == "invitations" {
        return Some(host.invitations().in_words(scene));
    }
    let name = request.strip_prefix("code ")?;
    let Some(seat) = scene.guest_called(name) else { return Some(vec!["No guest has that name.".into()]) };
    Some(vec![match host.renew_code(seat) {
        Ok(()) => format!("The new line for {}: {}", scene.name(seat), host.invitations().line_for(Some(seat))?),
        Err(fault) => format!("Nothing is changed: {fault}."),
    }])
}
