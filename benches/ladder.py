#!/usr/bin/env python3
"""The ladder of levels in each game: by how much each player leads the one below, with its 95% interval.

cargo build --release && python3 benches/ladder.py [--only GAME] [--scale SHARE] [--no-expert]

It prints a Markdown table, and fails if a step is not clear of its interval.
"""

import argparse
import json
import math
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

# The levels were set on seeds below 100, so this one is fresh.
SEED = 20_261_226
ERRORS_IN_95 = 1.96
# Each is the stronger player and then the weaker.
STEPS = [("novice", "random"), ("greedy", "novice"), ("casual", "novice"), ("club", "casual"), ("expert", "club")]


@dataclass(frozen=True)
class Ladder:
    game: str
    title: str
    unit: str
    seats: int
    deals: int
    # Fewer where the expert plays its moves out, which takes a thousand times as long.
    # None where luck would hide the step in any run of hours: benches/experts takes the luck out.
    expert_deals: int


LADDERS = [
    Ladder("holdem", "Hold'em", "chips a hand", 2, 100_000, 0),
    Ladder("bigtwo", "Big Two", "points a deal", 4, 2_000, 100),
    Ladder("truf", "Truf Pass", "points a deal", 4, 3_000, 130),
    Ladder("trufsolo", "Truf Solo", "points a deal", 4, 6_000, 300),
    Ladder("sevens", "Sevens", "points a deal", 4, 4_000, 300),
    Ladder("tripeaks", "Tri-Peaks", "deals won in 100", 1, 6_000, 700),
]


@dataclass(frozen=True)
class Arena:
    binary: str
    seed: int

    def results(self, game: str, seats: list[str], deals: int) -> dict[str, list[float]]:
        """Each player's mean result in each deal: its score, or at a game for one, 100 for a win."""
        found: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
        with tempfile.TemporaryDirectory() as folder:
            log = Path(folder, "log.jsonl")
            options = [f"--seats={','.join(seats)}", f"--deals={deals}", f"--seed={self.seed}", f"--log={log}"]
            subprocess.run([self.binary, "arena", game, "--one-order", *options], stdout=subprocess.DEVNULL, check=True)
            with log.open() as lines:
                for record in map(json.loads, lines):
                    scores = record["scores"] if len(seats) > 1 else [100 * len(record["winners"])]
                    for player, score in zip(record["seats"], scores, strict=True):
                        found[player][record["deal"]].append(score)
        return {player: [statistics.fmean(by_deal[deal]) for deal in range(deals)] for player, by_deal in found.items()}

    def lead(self, ladder: Ladder, upper: str, lower: str, deals: int) -> tuple[float, float]:
        """The mean gap on the same cards, and half the width of its interval. The two take alternate seats."""
        if ladder.seats == 1:
            results = self.results(ladder.game, [upper], deals) | self.results(ladder.game, [lower], deals)
        else:
            results = self.results(ladder.game, [upper, lower] * (ladder.seats // 2), deals)
        gaps = [one - other for one, other in zip(results[upper], results[lower], strict=True)]
        return statistics.fmean(gaps), ERRORS_IN_95 * statistics.stdev(gaps) / math.sqrt(deals)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", choices=[ladder.game for ladder in LADDERS], action="append", help="may be repeated")
    parser.add_argument("--scale", type=float, default=1, help="play this share of the usual deals")
    parser.add_argument("--no-expert", action="store_true", help="leave out the last step, which takes most time")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--binary", default="target/release/cardtable")
    options = parser.parse_args()
    arena = Arena(options.binary, options.seed)
    steps = STEPS[:-1] if options.no_expert else STEPS

    print("| Game | Lead in |", *(f"`{upper}` over `{lower}` |" for upper, lower in steps))
    print("|---" * (2 + len(steps)) + "|")
    unclear = []
    for ladder in LADDERS:
        if options.only and ladder.game not in options.only:
            continue
        cells = []
        for upper, lower in steps:
            deals = ladder.expert_deals if upper == "expert" else ladder.deals
            if not deals:
                cells.append("|")
                continue
            mean, half_width = arena.lead(ladder, upper, lower, max(2, round(deals * options.scale)))
            cells.append(f"{mean:.2f} ± {half_width:.2f} |")
            if mean <= half_width:
                unclear.append(f"{upper} over {lower} at {ladder.title}")
        print(f"| {ladder.title} | {ladder.unit} |", *cells, flush=True)
    if unclear:
        sys.exit(f"Not clear of its interval: {'; '.join(unclear)}")


if __name__ == "__main__":
    main()
