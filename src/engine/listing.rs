/// How a game is presented to somebody who is choosing one.
#[derive(Debug)]
pub struct Listing {
    pub blurb: &'static str,
    /// A few cards that stand for it in the lobby.
    pub emblem: &'static str,
}
