#!/usr/bin/env python3
"""Make the README's picture: run the real program in a pseudo-terminal, and draw its screen as SVG.

cargo build --release && pip install pyte && python3 scripts/picture.py > docs/table.svg
"""

import html
import itertools
import os
import pathlib
import pty
import select
import subprocess
import tempfile
import termios

import pyte

COLUMNS, ROWS = 114, 34
WIDTH, HEIGHT = 8, 17
TABLE = """(
    game: "holdem", seed: 4, preset: "cash",
    seats: ["human", "expert", "greedy", "expert", "greedy", "expert"],
    deals: [(
        dealer: 0, hands: ["Ks Qs"], board: "Kd 9s 4s 2h",
        moves: ["fold", "raise 60", "fold", "call", "fold", "call", "check", "bet 110", "call", "call", "check", "bet 300"],
    )],
)"""
# Blocks are drawn as shapes, since fonts leave gaps between them: width, height and opacity.
BLOCKS = {"▏": (1, HEIGHT, 1.0), "▀": (WIDTH, HEIGHT // 2, 1.0), "▒": (WIDTH, HEIGHT, 0.5), "░": (WIDTH, HEIGHT, 0.25)}


def capture() -> pyte.Screen:
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.ByteStream(screen)
    master, slave = pty.openpty()
    termios.tcsetwinsize(slave, (ROWS, COLUMNS))
    with tempfile.TemporaryDirectory() as home:
        pathlib.Path(home, "settings.ron").write_text('(introduced: ["holdem"])')
        pathlib.Path(home, "table.ron").write_text(TABLE)
        command = ["target/release/cardtable", "play", f"{home}/table.ron", "--theme", "felt"]
        environment = os.environ | {"CARDTABLE_HOME": home}
        with subprocess.Popen(command, stdin=slave, stdout=slave, env=environment, start_new_session=True) as program:
            while select.select([master], [], [], 1)[0]:
                stream.feed(os.read(master, 1 << 16))
            program.terminate()
    return screen


def main() -> None:
    screen = capture()
    print(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {COLUMNS * WIDTH} {ROWS * HEIGHT}" font-size="13"')
    print(
        ' font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" text-anchor="middle" shape-rendering="crispEdges">'
    )
    for row in range(ROWS):
        cells = [(column * WIDTH, screen.buffer[row][column]) for column in range(COLUMNS)]
        top = row * HEIGHT
        for paper, group in itertools.groupby(cells, key=lambda cell: cell[1].bg):
            run = list(group)
            print(f'<rect x="{run[0][0]}" y="{top}" width="{len(run) * WIDTH}" height="{HEIGHT}" fill="#{paper}"/>')
        for left, cell in cells:
            if cell.data in BLOCKS:
                width, height, opacity = BLOCKS[cell.data]
                shape = f'x="{left}" y="{top}" width="{width}" height="{height}" opacity="{opacity}"'
                print(f'<rect {shape} fill="#{cell.fg}"/>')
            elif cell.data.strip():
                style = f'fill="#{cell.fg}"' + (' font-weight="bold"' if cell.bold else "")
                print(f'<text x="{left + WIDTH // 2}" y="{top + 13}" {style}>{html.escape(cell.data)}</text>')
    print("</svg>")


if __name__ == "__main__":
    main()
