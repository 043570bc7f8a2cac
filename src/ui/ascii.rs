use ratatui::buffer::Buffer;

/// Redraws a finished frame in ASCII, a cell for a cell, so that no screen has to think of it.
pub fn flatten(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        cell.set_char(cell.symbol().chars().next().filter(|first| !first.is_ascii()).map_or('?', ascii_of));
    }
}

pub fn ascii_of(symbol: char) -> char {
    match symbol {
        _ if symbol.is_ascii() => symbol,
        '├' => '[',
        '┤' => ']',
        '┊' => ':',
        '♠' => 's',
        '♥' => 'h',
        '♦' => 'd',
        '♣' => 'c',
        '─' | '−' | '–' | '·' => '-',
        '│' | '▏' => '|',
        '╭' | '╮' | '╰' | '╯' | '✓' | '±' => '+',
        '▲' | '↑' => '^',
        '▼' | '↓' => 'v',
        '←' | '‹' => '<',
        '→' | '›' | '▸' => '>',
        '●' | '★' => '*',
        '✗' | '×' => 'x',
        '▒' | '█' => '#',
        '░' | '…' => '.',
        '▀' | '▄' => ' ',
        _ => '?',
    }
}
