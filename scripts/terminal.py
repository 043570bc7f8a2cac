"""Run the real program in a pseudo-terminal, and draw its screen as a picture.

It needs `pip install pyte pillow`, the DejaVu Sans Mono font, and `cargo build --release`.
"""

import functools
import os
import pathlib
import pty
import select
import subprocess
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager

import pyte
from PIL import Image, ImageDraw, ImageFont

ROOT = pathlib.Path(__file__).parent.parent
PROGRAM = os.environ.get("CARDTABLE", str(ROOT / "target/release/cardtable"))
WIDTH, HEIGHT, FONT_SIZE = 8, 16, 13
END_OF_FRAME = b"\x1b[?2026l"
# Blocks are drawn as shapes, since fonts leave gaps between them.
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
EIGHTHS = " ▁▂▃▄▅▆▇"
SETTINGS = '(pace: 4, introduced: ["holdem", "bigtwo", "truf", "sevens", "tripeaks"])'


@functools.cache
def cell_picture(letter: str, ink: str, ground: str, is_bold: bool) -> Image.Image:
    cell = Image.new("RGB", (WIDTH, HEIGHT), "#" + ground.replace("default", "000000"))
    draw = ImageDraw.Draw(cell)
    colour = "#" + ink.replace("default", "ffffff")
    if letter in QUADRANTS:
        for dot in range(4):
            if QUADRANTS.index(letter) >> dot & 1:
                left, top = dot % 2 * WIDTH // 2, dot // 2 * HEIGHT // 2
                draw.rectangle((left, top, left + WIDTH // 2 - 1, top + HEIGHT // 2 - 1), colour)
    elif letter in EIGHTHS:
        draw.rectangle((0, HEIGHT - EIGHTHS.index(letter) * HEIGHT // 8, WIDTH, HEIGHT), colour)
    else:
        font = ImageFont.truetype("DejaVuSansMono-Bold.ttf" if is_bold else "DejaVuSansMono.ttf", FONT_SIZE)
        draw.text((0, 0), letter, colour, font)
    return cell


class Recording:
    """All that the program writes, a frame at a time, with when each came."""

    def __init__(self, terminal: int, columns: int, rows: int) -> None:
        self.terminal = terminal
        self.size = columns, rows
        self.frames: list[tuple[float, bytes]] = []
        self.unfinished = b""

    def wait(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while select.select([self.terminal], [], [], max(0.0, end - time.monotonic()))[0]:
            *whole, self.unfinished = (self.unfinished + os.read(self.terminal, 1 << 16)).split(END_OF_FRAME)
            self.frames += [(time.monotonic(), frame) for frame in whole]

    def press(self, keys: str, then_wait: float) -> None:
        os.write(self.terminal, keys.encode())
        self.wait(then_wait)

    def pictures(self, least_gap: float) -> Iterator[tuple[float, Image.Image]]:
        """Of frames that come closer together than the gap, some are passed over, but never the last."""
        screen = pyte.Screen(*self.size)
        stream = pyte.ByteStream(screen)
        last_shown = float("-inf")
        following = [at for at, _ in self.frames[1:]] + [float("inf")]
        for (at, frame), next_at in zip(self.frames, following, strict=True):
            stream.feed(frame)
            if at - last_shown >= least_gap or next_at - at >= least_gap:
                last_shown = at
                yield at, self.draw(screen)

    def last_picture(self) -> Image.Image:
        screen = pyte.Screen(*self.size)
        pyte.ByteStream(screen).feed(b"".join(frame for _, frame in self.frames))
        return self.draw(screen)

    def draw(self, screen: pyte.Screen) -> Image.Image:
        picture = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT))
        for y in range(screen.lines):
            for x in range(screen.columns):
                cell = screen.buffer[y][x]
                picture.paste(cell_picture(cell.data or " ", cell.fg, cell.bg, cell.bold), (x * WIDTH, y * HEIGHT))
        return picture


@contextmanager
def running(arguments: list[str], columns: int, rows: int, table: str = "") -> Iterator[Recording]:
    """`table` is written to table.ron, in the fresh folder where the program runs and keeps its files."""
    terminal, its_end = pty.openpty()
    termios.tcsetwinsize(its_end, (rows, columns))
    with tempfile.TemporaryDirectory() as home:
        pathlib.Path(home, "settings.ron").write_text(SETTINGS)
        pathlib.Path(home, "table.ron").write_text(table)
        environment = {"CARDTABLE_HOME": home, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        program = subprocess.Popen(
            [PROGRAM, *arguments], stdin=its_end, stdout=its_end, cwd=home, env=environment, start_new_session=True
        )
        try:
            yield Recording(terminal, columns, rows)
        finally:
            program.kill()
            program.wait()
