//! All of hosting that can fail: the terms, the guests' codes and the port.

use std::net::SocketAddr;
use std::path::PathBuf;

use super::guest_list::GuestList;
use super::secrets::Codes;
use super::server::Listener;
use super::{HostError, Invitations, guest_list, secrets};
use engine::file::TableFile;
use engine::{Match, Player};
use table::Terms;
use table::store::{Home, Lock, Settings};

/// What is left out is as it was when this match was last hosted.
#[derive(Clone, Copy, Default)]
pub struct Options {
    pub listen: Option<SocketAddr>,
    pub clock: Option<u32>,
    pub allows_hints: bool,
    pub cards: CardSource,
}

/// Who could know the cards of a match that is to be hosted.
#[derive(Clone, Copy, Default)]
pub struct CardSource {
    is_prepared: bool,
    is_seed_chosen: bool,
    is_resumed: bool,
}

impl CardSource {
    /// A save has a seed whether or not anybody chose it, so only one in a setup or in the options counts.
    pub fn of(file: &TableFile, is_seed_given: bool) -> Self {
        let is_seed_chosen = is_seed_given || file.seed.is_some() && file.id.is_none();
        let is_prepared = if file.is_hosted { is_seed_given || !file.later.is_empty() } else { file.settles_cards() };
        Self { is_prepared, is_seed_chosen, is_resumed: file.is_hosted }
    }
}

/// It listens, but lets nobody in and starts no thread.
pub struct Venue {
    pub(super) listener: Listener,
    pub(super) list: GuestList,
    /// Where the list is until the first deal.
    pub(super) waiting: Option<PathBuf>,
    pub(super) party_lock: Lock,
}

/// Where the match is hosted unless the host says otherwise: where it last was, or else where the settings say.
pub fn usual_address(opened: &Match, home: &Home) -> Result<SocketAddr, HostError> {
    let setting = Settings::listen_address(home).map_err(HostError::Settings)?;
    Ok(match GuestList::of_match(home, &opened.provenance.id)? {
        // Every address was only the default, and gives way to a narrower setting. The port is in the guests' lines.
        Some(earlier) if earlier.address.ip().is_unspecified() => (setting.ip(), earlier.address.port()).into(),
        Some(earlier) => earlier.address,
        None => setting,
    })
}

fn terms(opened: &Match, options: Options, earlier: Option<Terms>) -> Terms {
    let cards = options.cards;
    Terms {
        clock: options.clock.or(earlier.and_then(|terms| terms.clock)),
        allows_hints: options.allows_hints || earlier.is_some_and(|terms| terms.allows_hints),
        is_prepared: cards.is_prepared || earlier.is_some_and(|terms| terms.is_prepared),
        deals_afresh: earlier.map_or(!cards.is_seed_chosen, |terms| terms.deals_afresh || !terms.is_prepared),
        resumed_at: cards.is_resumed.then(|| opened.cursor().deal),
    }
}

impl Venue {
    /// The match is made ready for guests too.
    pub fn open(opened: &mut Match, options: Options, home: &Home) -> Result<Self, HostError> {
        let address = options.listen.unwrap_or(usual_address(opened, home)?);
        let mut earlier = GuestList::of_match(home, &opened.provenance.id)?;
        let terms = terms(opened, options, earlier.as_ref().map(|list| list.terms));
        if terms.deals_afresh {
            opened.deal_afresh()?;
        }
        if !terms.is_prepared {
            // Or an undo would bring back cards that have been seen, and the save would hold them meanwhile.
            opened.given = [].into();
        }

        let mut waiting = None;
        if earlier.is_none() && !options.cards.is_resumed {
            let path = guest_list::path_before_the_deal(home, opened);
            let left = GuestList::left_waiting(&path, !opened.locals().is_empty())?;
            let party = left.as_ref().and_then(|list| list.party.as_ref());
            // If a table like this one is waiting now, the file and the codes are that one's.
            if party.map_or(Ok(true), |party| guest_list::hold_party(home, party).map(|lock| lock.is_some()))? {
                (earlier, waiting) = (left, Some(path));
            }
        }
        let (party, codes) = earlier.map(|list| (list.party, list.codes)).unzip();
        let party = party.flatten().unwrap_or_else(|| opened.provenance.id.clone());
        let party_lock = guest_list::hold_party(home, &party)?.ok_or(HostError::InUse)?;
        let codes = Codes::for_seats(opened.seats.iter().map(|seat| seat.player == Player::Guest), codes)?;

        let listener = Listener::bind(address, secrets::host_key(home)?)?;
        let list = GuestList { address: listener.address, terms, codes, party: Some(party) };
        if let Some(path) = &waiting {
            list.write(path)?;
        }
        Ok(Self { listener, list, waiting, party_lock })
    }

    pub fn invitations(&self) -> Invitations {
        Invitations::new(self.listener.address, self.listener.fingerprint.clone(), self.list.codes.clone())
    }
}
