use ratatui::buffer::Buffer;

/// Redraws a finished frame in ASCII, a cell for a cell, so that no screen has to think of it.
pub fn flatten(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        cell.set_char(match cell.symbol().chars().next().unwrap_or(' ') {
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
        });
    }
}
