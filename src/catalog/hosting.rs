//! Opening a table for friends.

use anyhow::Result;

use super::Ready;
#[cfg(feature = "host")]
use crate::games;
use engine::Match;
#[cfg(feature = "host")]
use engine::{Player, Seat};
use shell::TextFile;
use table::Services;
use table::store::Settings;

/// A table with no guest's seat gets some: those of the humans after the first, or else the bots'. It is then a match
/// of its own. Says whether it was changed.
#[cfg(feature = "host")]
pub fn invite(opened: &mut Match) -> bool {
    if opened.has_guests() {
        return false;
    }
    let (humans, own) = (opened.humans(), opened.humans().first());
    *opened = opened.fork();
    for (seat, seating) in Seat::all(opened.seats.len()).zip(&mut opened.seats) {
        if Some(seat) != own && (humans.contains(seat) || !humans.has_several()) {
            seating.player = Player::Guest;
        }
    }
    true
}

/// Guests keep their names from one match to the next. `chosen` are those that the host has given to seats.
#[cfg(feature = "host")]
pub fn welcome_back(opened: &mut Match, chosen: &[String], home: &table::store::Home) -> Result<()> {
    let settings = Settings::load(home).map_err(host::HostError::Settings)?;
    // The lobby and `stats` tell of a damaged record.
    table::store::Ledger::read(home, settings, &mut Vec::new()).welcome_back(&mut opened.seats, chosen);
    Ok(())
}

#[cfg(feature = "host")]
pub fn names_in(file: &engine::file::TableFile) -> Vec<String> {
    file.seats.iter().flatten().map(|seat| seat.name.clone()).collect()
}

#[cfg(feature = "host")]
pub fn open_for_friends(
    mut opened: Match,
    file: Option<&TextFile>,
    settings: &Settings,
    services: &Services,
) -> Result<Ready> {
    use host::{CardSource, Host, Options, ReachQuestion, Venue, usual_address};
    use table::store::Autosave;
    let game = games::whole(opened.game());
    anyhow::ensure!(opened.seats.len() > 1, "{} is for one player, so it has no seat for a friend", game.info().title);
    let save = if invite(&mut opened) { None } else { file.cloned() };
    let written = file.map(|file| file.table_file(game)).transpose()?;
    let in_form = || settings.forms.get(game.info().key).map_or_else(Vec::new, |form| form.names.clone());
    services.store.flush();
    welcome_back(&mut opened, &written.as_ref().map_or_else(in_form, names_in), &services.store.home)?;
    let cards = written.map_or_else(CardSource::default, |written| CardSource::of(&written, false));
    let (opened, services) = (super::introduce(opened, file, &settings.name), services.clone());
    let usual = usual_address(&opened, &services.store.home)?;
    let open = move |address| {
        let (mut opened, options) = (opened.clone(), Options { listen: Some(address), cards, ..Options::default() });
        let venue = Venue::open(&mut opened, options, &services.store.home)?;
        let resumed = save.as_ref().and_then(|save| Autosave::resume(&services.store, &save.path, &save.text));
        Ok(Host::new(game, &crate::ASSETS, venue, opened, resumed, &services))
    };
    Ok(Ready::ToHost(ReachQuestion::new(game.info().title, usual, Box::new(open))))
}

#[cfg(not(feature = "host"))]
pub fn open_for_friends(_: Match, _: Option<&TextFile>, _: &Settings, _: &Services) -> Result<Ready> {
    anyhow::bail!("this program cannot host, as it was built without the host feature")
}
