#!/usr/bin/env python3
"""Steps a second through `cardtable env` from Python, beside OpenSpiel's Python interface, all on one core.

pip install open_spiel && cargo build --release && python3 benches/env.py
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import pyspiel

GAMES = {"holdem": 6, "bigtwo": 4, "truf": 4, "sevens": 4, "tripeaks": 1}
TABLES = 32
SECONDS = 1.5
ROUNDS = 3


def through_env(binary: str, game: str) -> float:
    """Every seat is the caller's, and picks at random. A step is a move sent, with the next view read."""
    with subprocess.Popen([binary, "env"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as program:
        assert program.stdin and program.stdout
        fresh = {"new": game, "seats": [None] * GAMES[game]}
        answers: list[dict[str, Any]] = [{"table": table} for table in range(TABLES)]
        steps, start = 0, time.perf_counter()
        while time.perf_counter() < start + SECONDS:
            requests = [
                {"table": it["table"], "move": random.choice(it["legal"])}
                if "legal" in it
                else fresh | {"table": it["table"]}
                for it in answers
            ]
            steps += sum("move" in request for request in requests)
            program.stdin.write(json.dumps(requests).encode() + b"\n")
            program.stdin.flush()
            answers = json.loads(program.stdout.readline())
        return steps / (time.perf_counter() - start)


def through_open_spiel() -> float:
    """Hearts, in the same process. A step is a move made, with the next seat's tensor and legal actions read."""
    game, steps, start = pyspiel.load_game("hearts"), 0, time.perf_counter()
    while time.perf_counter() < start + SECONDS:
        state = game.new_initial_state()
        while not state.is_terminal():
            if not state.is_chance_node():
                state.information_state_tensor()
                steps += 1
            state.apply_action(random.choice(state.legal_actions()))
    return steps / (time.perf_counter() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", default="target/release/cardtable")
    binary = parser.parse_args().binary
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    runs: dict[str, Callable[[], float]] = {game: partial(through_env, binary, game) for game in GAMES}
    runs["OpenSpiel's hearts"] = through_open_spiel
    rounds = [{name: run() for name, run in runs.items()} for _ in range(ROUNDS)]
    for name in runs:
        print(f"{name:20}{statistics.median(rates[name] for rates in rounds):10,.0f} steps a second")


if __name__ == "__main__":
    main()
