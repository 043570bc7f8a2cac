#!/usr/bin/env python3
"""Tracking a large hand history beside PokerKit merely replaying it, and one call at the problem's limits.

cargo build --release && pip install pokerkit && python3 benches/tracker.py HANDS.phhs
"""

import re
import statistics
import subprocess
import sys
import tempfile
import time

from pokerkit import HandHistory

BINARY = "target/release/cardtable"


def seconds(*arguments: str, given: str = "") -> float:
    start = time.perf_counter()
    subprocess.run(arguments, input=given, text=True, capture_output=True, check=True)
    return time.perf_counter() - start


def largest_call() -> str:
    """Nine seats with names of 20 letters raise by one chip, 1,000 times."""
    names = [f"Player{seat}".ljust(20, "x") for seat in range(9)]
    bets = [1, 2] + [0] * 7
    actions = []
    for turn in range(2, 1011):
        bets[turn % 9] = turn + 1
        actions.append(f"{names[turn % 9]} raises 1 to {turn + 1}")
    seats = [f"{name} 20000" for name in names]
    stacks = " ".join(str(20_000 - bet) for bet in bets)
    return "\n".join(["1 2 0", f"9 9 {1002 % 9 + 1}", "preflop", *seats, "1000", *actions[:1000], stacks])


def main() -> None:
    with open(sys.argv[1], "rb") as file:
        start = time.perf_counter()
        replayed = sum(1 for hand in HandHistory.load_all(file) if list(hand))
        peer = replayed / (time.perf_counter() - start)
        file.seek(0)
        hands = re.split(r"^\[\d+\]\n", file.read().decode(), flags=re.MULTILINE)[1:]
    print(f"PokerKit replaying   {peer:8,.0f} hands/s")
    for size in (10_000, 100_000):
        with tempfile.NamedTemporaryFile("w", suffix=".phhs") as large:
            large.writelines(f"[{number + 1}]\n{hands[number % len(hands)]}" for number in range(size))
            large.flush()
            took = statistics.median(seconds(BINARY, "track", large.name) for _ in range(3))
        print(f"track, {size:7,} hands {size / took:8,.0f} hands/s  {took:.2f} s  {size / took / peer:.0f}x PokerKit")
    call = largest_call()
    ours, empty = (
        statistics.median(seconds(*run, given=call) for _ in range(200)) for run in [(BINARY, "track"), ("true",)]
    )
    print(f"one call at the limits: {1e3 * ours:.2f} ms as a whole process; `true` takes {1e3 * empty:.2f} ms")


if __name__ == "__main__":
    main()
