#!/usr/bin/env python3
"""Make the manual's pictures from the real program.

cargo build --release && pip install pyte pillow && python3 scripts/pictures.py
"""

import itertools
import sys
import tempfile
from pathlib import Path

from PIL import Image
from terminal import PROGRAM, ROOT, running

COLUMNS, ROWS = 120, 36
# Twenty-five frames a second, which a GIF's hundredths of a second can hold exactly.
FRAME_SECONDS = 0.04
LAST_FRAME_SECONDS = 1.2
RIGHT = "\x1b[C"
HOLDEM = """(
    game: "holdem", seed: 4, preset: "cash",
    seats: ["human", "greedy", "greedy", "greedy", "greedy", "greedy"],
    deals: [(dealer: 0, hands: ["Qs Js", "7d 2c", "9h 3c", "Kh Kd", "8c 3d", "6h 2d"], board: "Ts 9s 4d 4c Ks")],
)"""
# For each scene: the command, its table file, and each key with the seconds to wait after it.
SCENES = [
    ([], "", [("", 0.3), (RIGHT, 0.1)]),
    (["play", "table.ron"], HOLDEM, [("", 3.2), ("a", 0.7), ("\r", 9.0)]),
    (["play", "bigtwo", "--seed", "3"], "", [("", 2.6), ("\t", 0.7), ("\r", 1.8)]),
    (["play", "tripeaks", "--seed", "3"], "", [("", 1.4), ("\r", 0.6), ("\r", 0.6), ("\r", 0.6)]),
]
# For each still: its file, the example, the key that opens its page, and the keys that lead to its step.
STILLS = [
    ("greedy.png", "bigtwo-example", "x", [RIGHT] * 7),
    ("bfs.png", "sevens-example", "x", [RIGHT] * 4),
    ("search.png", "tripeaks-bound-example", "x", ["\t"]),
    ("race.png", "tripeaks-bound-example", "r", ["\t"] * 3),
]
PHONE = (44, 30)
PHONE_GAP = 24
PHONES = [("bigtwo", ["o", "\t"]), ("holdem", ["r"]), ("trufsolo", ["h"])]


def stills() -> None:
    for name, example, opener, keys in STILLS:
        with running(["watch", example], COLUMNS, ROWS) as recording:
            recording.wait(1.5)
            recording.press(opener, 1.5)
            for key in keys:
                recording.press(key, 0.5)
        recording.last_picture().quantize(255, Image.Quantize.MAXCOVERAGE).save(ROOT / "docs" / name, optimize=True)


def own_hands() -> None:
    """Over hands that the arena plays, written as a site would."""
    sys.path.append(str(ROOT / "benches"))
    from sites import history

    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "hands.txt")
        file.write_text(history(PROGRAM, 400))
        with running(["hands", str(file)], COLUMNS, ROWS) as recording:
            recording.wait(100)
    recording.last_picture().quantize(255, Image.Quantize.MAXCOVERAGE).save(ROOT / "docs/hands.png", optimize=True)


def phones() -> None:
    pictures = []
    for game, keys in PHONES:
        with running(["play", game, "--seed=4"], *PHONE) as recording:
            recording.wait(6)
            for key in keys:
                recording.press(key, 1.5)
        pictures.append(recording.last_picture())
    pitch = pictures[0].width + PHONE_GAP
    strip = Image.new("RGB", (pitch * len(pictures) - PHONE_GAP, pictures[0].height), "white")
    for index, picture in enumerate(pictures):
        strip.paste(picture, (index * pitch, 0))
    strip.quantize(255, Image.Quantize.MAXCOVERAGE).save(ROOT / "docs/phone.png", optimize=True)


def moving_picture() -> None:
    frames: list[tuple[Image.Image, float]] = []
    for arguments, table, keys in SCENES:
        with running(arguments, COLUMNS, ROWS, table) as recording:
            for key, seconds in keys:
                recording.press(key, seconds)
        timed = list(recording.pictures(FRAME_SECONDS))
        stays = [later - at for (at, _), (later, _) in itertools.pairwise(timed)] + [LAST_FRAME_SECONDS]
        frames += [(picture, stay) for (_, picture), stay in zip(timed, stays, strict=True)]

    # One palette for all, so that a frame need hold only what has changed.
    samples = [picture for picture, _ in frames[:: max(1, len(frames) // 12)]]
    strip = Image.new("RGB", (samples[0].width, samples[0].height * len(samples)))
    for index, sample in enumerate(samples):
        strip.paste(sample, (0, index * sample.height))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture, _ in frames)
    milliseconds = [max(20, round(stay * 100) * 10) for _, stay in frames]
    first.save(ROOT / "docs/table.gif", save_all=True, append_images=rest, duration=milliseconds, loop=0)


if __name__ == "__main__":
    moving_picture()
    stills()
    phones()
    own_hands()
