use ratatui::buffer::Buffer;

use crate::text::ascii_of;

/// Redraws a finished frame in ASCII, a cell for a cell, so that no screen has to think of it.
pub fn flatten(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        cell.set_char(cell.symbol().chars().next().filter(|first| !first.is_ascii()).map_or('?', ascii_of));
    }
}
