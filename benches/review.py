#!/usr/bin/env python3
"""How fair a review's grades are: it should spare the expert's own moves, and catch the costly ones of `random`.

cargo build --release && python3 benches/review.py [--scale SHARE] [--only GAME]
"""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

SEED = 20_261_226
# The seats, and the deals that give each bot about a hundred decisions.
TABLES = [("holdem", 3, 30), ("bigtwo", 4, 3), ("truf", 4, 2), ("trufsolo", 4, 2), ("sevens", 4, 3), ("tripeaks", 1, 3)]


def reviewed(binary: str, log: Path) -> list[dict[str, Any]]:
    lines = subprocess.run([binary, "review", "--json", log], capture_output=True, check=True).stdout.splitlines()
    return [json.loads(line) for line in lines]


def played(binary: str, folder: str, game: str, seats: list[str], deals: int) -> Path:
    log = Path(folder, f"{game}-{seats[0]}.jsonl")
    command = [binary, "arena", game, f"--seats={','.join(seats)}", f"--deals={deals}", f"--seed={SEED}"]
    subprocess.run([*command, f"--log={log}"], capture_output=True, check=True)
    return log


def measure(binary: str, game: str, seats: int, deals: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        own = reviewed(binary, played(binary, folder, game, ["expert"] * seats, deals))
        random = reviewed(binary, played(binary, folder, game, ["random"] * seats, max(2, deals // 2)))
    costly = sorted(random, key=lambda decision: -decision["cost"])[: len(random) // 10]
    reasoned = sum(bool(decision["reasons"]) for decision in own) / len(own)
    blamed = sum(decision["mistake"] for decision in own)
    caught = sum(decision["mistake"] for decision in costly)
    return f"| {game} | {reasoned:.0%} | {blamed} of {len(own)} | {caught} of {len(costly)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", default="target/release/cardtable", help="the program to measure")
    parser.add_argument("--scale", type=float, default=1, help="play this share of the usual deals")
    parser.add_argument("--only", default="", help="only this game")
    options = parser.parse_args()
    print("| Game | With a reason | The expert's moves called mistakes | The costliest tenth of `random`'s |")
    print("|---|---|---|---|")
    for game, seats, deals in TABLES:
        if options.only in game:
            print(measure(options.binary, game, seats, max(2, round(deals * options.scale))), flush=True)


if __name__ == "__main__":
    main()
