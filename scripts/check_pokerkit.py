#!/usr/bin/env python3
"""Export 1,000 random hands as PHH, and check that PokerKit loads them and agrees on the final stacks.

pip install pokerkit && python3 scripts/check_pokerkit.py [BINARY]
"""

import collections
import io
import json
import subprocess
import sys
import tempfile
import warnings
from typing import Any

from pokerkit import HandHistory

BINARY = sys.argv[1] if len(sys.argv) > 1 else "target/release/cardtable"
TABLES = [
    ["stacks=2000,2000,2000,2000,2000,2000"],
    ["stacks=300,45"],
    ["stacks=12,400,33,150,2000,70,500,9,260", "ante=3"],
    ["stacks=90,25,600,210", "ante=20", "ante_from=big-blind"],
    ["stacks=500,120,61"],
]


def play(rules: list[str], seed: int) -> list[tuple[HandHistory, dict[str, Any]]]:
    seats = ",".join(["random"] * (rules[0].count(",") + 1))
    with tempfile.NamedTemporaryFile("r", suffix=".jsonl") as log:
        options = [f"--seats={seats}", "--deals=200", f"--seed={seed}", f"--log={log.name}"]
        arena = [BINARY, "arena", "holdem", *options, *(f"--rule={rule}" for rule in rules)]
        subprocess.run(arena, check=True, capture_output=True)
        exported = subprocess.run([BINARY, "export", "--phh", log.name], check=True, capture_output=True).stdout
        return list(zip(HandHistory.load_all(io.BytesIO(exported)), map(json.loads, log), strict=True))


def departure(hand: HandHistory, record: dict[str, Any], stacks: list[int] | None) -> str | None:
    """Which of PokerKit's known departures from our rules arises in this hand, if any."""
    two_seats = len(hand.starting_stacks) == 2
    least_bet, ours = hand.min_bet or 0, hand.finishing_stacks or []
    big = 0 if two_seats else 1
    if hand.starting_stacks[big] - hand.antes[1] < least_bet:
        return "a short big blind"
    if any(move["move"].startswith("bet") and int(move["move"][4:]) < least_bet for move in record["moves"]):
        return "an opening all-in for less"
    if stacks and all(abs(one - other) < len(stacks) for one, other in zip(ours, stacks, strict=True)):
        return "odd chips"
    return None


def main() -> None:
    warnings.simplefilter("ignore")
    verdicts: collections.Counter[str] = collections.Counter()
    for hand, record in (pair for seed, rules in enumerate(TABLES) for pair in play(rules, seed)):
        try:
            stacks = list(list(hand)[-1].stacks)
        except ValueError:
            stacks = None
        verdict = "agree" if stacks == hand.finishing_stacks else departure(hand, record, stacks) or "DISAGREE"
        verdicts[verdict] += 1
        if verdict == "DISAGREE":
            print(hand.dumps(), "PokerKit:", stacks, "\n")
    print(dict(verdicts))
    sys.exit(verdicts["DISAGREE"] > 0 or verdicts.total() != 1000)


if __name__ == "__main__":
    main()
