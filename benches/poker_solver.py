#!/usr/bin/env python3
"""The poker solver's time to 0.5% beside postflop-solver's, which the cases give in games of OpenSpiel's hearts.

cargo build --release && pip install open_spiel && python3 benches/poker_solver.py [river] [turn] [flop] [deep]
"""

import json
import statistics
import subprocess
import sys
from pathlib import Path
from typing import Any

from arena import BINARY, hearts_rate

CASES = [json.loads(line) for line in Path("tests/cases/solver.jsonl").read_text().splitlines()]
# The cards on the board, and the runs of which the best counts.
STREETS = {"river": (5, 5), "turn": (4, 2), "flop": (3, 1)}
# Button against big blind at 100 big blinds, with the first case's ranges. No two suits of this board are alike.
DEEP = {**CASES[0], "board": "Qs 9h 4c", "pot": 110, "stack": 1950, "bets": [0.66], "raises": [3]}


def solve(case: dict[str, Any], threads: int) -> dict[str, Any]:
    options = [f"--{name}={case[name]}" for name in ("board", "oop", "ip", "pot", "stack")]
    options += [f"--{name}={','.join(map(str, case[name])) or 'none'}" for name in ("bets", "raises")]
    command = [BINARY, "solve", "holdem", *options, f"--threads={threads}", "--json"]
    result: dict[str, Any] = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    return result


def check(case: dict[str, Any], result: dict[str, Any]) -> None:
    least, most = case["value_between"]
    slack = result["exploitability"] / 100 * case["pot"]
    is_right = least - slack <= result["value"] <= most + slack and abs(result["equity"] - case["equity"]) < 3e-6
    if not is_right or result["hands"] != case["hands"]:
        sys.exit(f"{case['id']}: the value {result['value']}, the equity or the hands are wrong")


def measure(street: str, hearts: float) -> None:
    cards, runs = STREETS[street]
    rows = []
    for case in (case for case in CASES if len(case["board"].split()) == cards):
        results = [solve(case, threads) for _ in range(runs) for threads in (1, 2)]
        check(case, results[0])
        one, two = (min(result["seconds"] for result in results[first::2]) for first in (0, 1))
        rows.append((case["peer_hearts"] / hearts / one, one / two, results[0]["memory"] / 1e6 / case["peer_mb"]))
        print(f"  {case['id']} {one:8.3f} s  {describe(*rows[-1])}", flush=True)
    print(f"{street:16}  {describe(*map(statistics.geometric_mean, zip(*rows, strict=True)))}", flush=True)


def describe(speed: float, gain: float, memory: float) -> str:
    return f"{speed:.1f}x the peer, {gain:.2f}x on two threads, in {memory:.0%} of its memory"


def main() -> None:
    wanted = sys.argv[1:] or [*STREETS, "deep"]
    hearts = max(hearts_rate() for _ in range(3))
    print(f"OpenSpiel hearts: {hearts:,.0f} games/s")
    for street in filter(STREETS.__contains__, wanted):
        measure(street, hearts)
    if "deep" in wanted:
        result = solve(DEEP, 2)
        print(f"A deep flop: {result['seconds']:.0f} s on two threads, in {result['memory'] / 2**30:.1f} GB")


if __name__ == "__main__":
    main()
