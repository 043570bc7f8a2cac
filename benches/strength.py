#!/usr/bin/env python3
"""The experts' strength at their default effort, and whether more effort helps. Hold'em's is in holdem.py.

cargo build --release && python3 benches/strength.py [--scale SHARE] [--only TEXT] [--slowest]
"""

import argparse
import json
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

# The weights were tuned by self-play and the margins on seeds below 100, so this one is fresh.
SEED = 20_261_225
MATCHES = [
    ("bigtwo", "E,greedy,greedy,greedy", 160),
    ("truf", "E,greedy,E,greedy", 400),
    ("trufsolo", "E,greedy,greedy,greedy", 300),
    ("sevens", "E,bfs,bfs,bfs", 400),
    ("tripeaks", "E", 2000),
]
LARGEST_TABLES = [
    ("bigtwo", 4, 15),
    ("truf", 4, 15),
    ("trufsolo", 4, 15),
    ("sevens", 8, 10),
    ("tripeaks", 1, 15),
    ("holdem", 9, 50),
]


def arena(binary: str, game: str, seats: str, deals: int) -> list[dict[str, Any]]:
    command = [binary, "arena", game, f"--seats={seats}", f"--deals={deals}", f"--seed={SEED}", "--json"]
    return list(json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["bots"])


def report(binary: str, game: str, seats: str, deals: int) -> None:
    expert, *others = arena(binary, game, seats, deals)
    line = f"{game:9}{seats:43}{deals:5} deals {expert['mean_score']:+8.2f} ± {expert['ci95']:5.2f}"
    lead = ""
    # Their scores do not add up to zero.
    if game in ("sevens", "trufsolo"):
        lead = f"  the others {others[0]['mean_score']:+.2f} ± {others[0]['ci95']:.2f}"
    print(f"{line}  won {expert['win_rate']:5.1%}  {expert['ms_per_move']:5.1f} ms a move{lead}", flush=True)


def slowest(binary: str, game: str, seats: int, deals: int) -> None:
    """Times `hint` as a whole process, at every position of some deals."""
    times = []
    with tempfile.TemporaryDirectory() as folder:
        log, table = Path(folder, "log.jsonl"), Path(folder, "table.ron")
        players = ["expert:1"] * seats
        command = [binary, "arena", game, f"--seats={','.join(players)}", f"--deals={deals}", f"--seed={SEED}"]
        subprocess.run([*command, f"--log={log}"], capture_output=True, check=True)
        for record in map(json.loads, log.read_text().splitlines()):
            cards: dict[str, Any] = {"hands": [" ".join(hand) for hand in record.get("hands", [])]}
            cards |= {field: " ".join(record.get(field, [])) for field in ("board", "layout")}
            dealt = "".join(f"{field}: {json.dumps(value)}, " for field, value in cards.items() if value)
            moves = [played["move"] for played in record["moves"]]
            for made in range(len(moves)):
                deal = f"(dealer: {record['dealer']}, {dealt}moves: {json.dumps(moves[:made])})"
                table.write_text(f'(game: "{game}", seats: {json.dumps(players)}, deals: [{deal}])')
                start = time.perf_counter()
                subprocess.run([binary, "hint", table], capture_output=True, check=True)
                times.append(time.perf_counter() - start)
    print(f"{game:9}{seats} seats: the slowest of {len(times)} moves took {1e3 * max(times):.0f} ms", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", default="target/release/cardtable", help="the program to measure")
    parser.add_argument("--scale", type=float, default=1, help="play this share of the usual deals")
    parser.add_argument("--only", default="", help="only the lines with this text, such as a game")
    parser.add_argument("--efforts", default="100", help="efforts to compare on the same deals, such as 10,100,300")
    parser.add_argument("--slowest", action="store_true", help="also look for each expert's slowest move")
    options = parser.parse_args()
    for game, seats, deals in MATCHES:
        for effort in options.efforts.split(",") if options.only in f"{game} {seats}" else []:
            report(options.binary, game, seats.replace("E", f"expert:{effort}"), max(2, round(deals * options.scale)))
    for table in LARGEST_TABLES if options.slowest else []:
        slowest(options.binary, *table)


if __name__ == "__main__":
    main()
