//! Opening whatever file is named in the lobby.

use std::path::Path;

use super::shelf::{Opening, Source};
use crate::table::{Desk, Page};

pub fn any_file(path: &Path, desk: &mut Desk) -> Result<Box<dyn Page>, String> {
    Source::File(path.to_owned()).open(Opening::Play, desk)
}
