//! Opening a table for friends.

use anyhow::Result;

use super::AnyTable;
use crate::{
    document::Text,
    engine::{Game, Match, Player, Seat},
    games::Complete,
    store::Settings,
    table::Services,
};

/// A table with no guest's seat gets some: those of the humans after the first, or else the bots'. It is then a match
/// of its own. Says whether it was changed.
pub fn invite<G: Game>(opened: &mut Match<G>) -> bool {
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

#[cfg(feature = "host")]
pub fn open_for_friends<G: Complete>(
    mut opened: Match<G>,
    file: Option<&Text>,
    settings: &Settings,
    services: &Services,
) -> Result<Box<dyn AnyTable>> {
    use crate::{
        host::{CardSource, Host, Options, ReachQuestion, Venue, usual_address},
        store::Autosave,
    };
    anyhow::ensure!(opened.seats.len() > 1, "{} is for one player, so it has no seat for a friend", G::INFO.title);
    let save = if invite(&mut opened) { None } else { file.cloned() };
    let written = file.map(Text::table_file::<G>).transpose()?;
    let cards = written.map_or_else(CardSource::default, |written| CardSource::of(&written, false));
    let (opened, services) = (super::introduce(opened, file, &settings.name), services.clone());
    let usual = usual_address(&opened, &services.store.home)?;
    let open = move |address| -> Result<Box<dyn AnyTable>> {
        let (mut opened, options) = (opened.clone(), Options { listen: Some(address), cards, ..Options::default() });
        let venue = Venue::open(&mut opened, options, &services.store.home)?;
        let resumed = save.as_ref().and_then(|save| Autosave::resume(&services.store, &save.path, &save.text));
        Ok(Box::new(Host::new(venue, opened, resumed, &services)))
    };
    Ok(Box::new(ReachQuestion::new(G::INFO.title, usual, Box::new(open))))
}

#[cfg(not(feature = "host"))]
pub fn open_for_friends<G: Complete>(
    _: Match<G>,
    _: Option<&Text>,
    _: &Settings,
    _: &Services,
) -> Result<Box<dyn AnyTable>> {
    anyhow::bail!("this program cannot host, as it was built without the host feature")
}

#[cfg(feature = "host")]
impl<G: Complete> AnyTable for crate::host::Host<G> {
    fn into_page(self: Box<Self>, context: &mut crate::screen::Context) -> Box<dyn crate::screen::Page> {
        crate::host::Host::into_page(*self, context)
    }

    fn run_in_lines(
        self: Box<Self>,
        console: &mut crate::lines::Console,
        preferences: &mut crate::table::Preferences,
    ) -> std::io::Result<crate::lines::Exit> {
        crate::host::Host::run_in_lines(*self, console, preferences)
    }
}
