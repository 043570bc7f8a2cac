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
        host::{Host, Options, Venue},
        store::Autosave,
    };
    anyhow::ensure!(opened.seats.len() > 1, "{} is for one player, so it has no seat for a friend", G::INFO.title);
    let is_changed = invite(&mut opened);
    let is_prepared = file.map(Text::table_file::<G>).transpose()?.is_some_and(|file| file.settles_cards());
    let venue = Venue::open(&opened, Options { is_prepared, ..Options::default() }, &services.store.home)?;
    let resumed =
        file.filter(|_| !is_changed).and_then(|file| Autosave::resume(&services.store, &file.path, &file.text));
    Ok(Box::new(Host::new(venue, super::introduce(opened, file, &settings.name), resumed, services)))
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
