#!/usr/bin/env python3
"""An engine that plays every game, badly. Copy it, and make `choose` better.

cardtable arena sevens --seats mine,bfs,bfs,bfs --engine mine="python3 examples/engine.py"
"""

import json
import sys
from typing import Any

RANKS = "23456789TJQKA"


def choose(game: str, view: dict[str, Any], legal: list[str]) -> tuple[str, str]:
    """Return a move and the reason for it."""
    if game == "holdem":
        first, second = (card[0] for card in view["hand"])
        is_good = first == second or RANKS.index(first) + RANKS.index(second) >= 18
        if "check" in legal:
            return "check", "It is free."
        return ("call", "A pair or two high cards.") if is_good else ("fold", "A poor hand.")
    if game == "truf" and view["bidding"] and "pass" in legal:
        return "pass", "I leave the bidding to others."
    if game == "bigtwo":
        plays = [move for move in legal if move != "pass"] or legal
        return max(plays, key=lambda move: len(move.split())), "It sheds most cards."
    return legal[0], "It is the first legal move."


def main() -> None:
    for line in sys.stdin:
        request = json.loads(line)
        move, reason = choose(request["game"], request["view"], request["legal"])
        # Without the flush the answer would wait in Python's buffer until the timeout.
        print(json.dumps({"id": request["id"], "move": move, "why": [reason]}), flush=True)


if __name__ == "__main__":
    main()
