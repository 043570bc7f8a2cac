#!/usr/bin/env python3
"""What the hold'em expert wins from each style in benches/opponents, in big blinds per 100 hands.

cargo build --release && python3 benches/holdem.py [--only TEXT] [--hands PLURIBUS.phhs]
"""

import argparse
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from opponents import STYLES

# No training or tuning uses this seed.
SEED = 20_261_225
BIG_BLIND = 20
# Stacks, in big blinds.
DEEP, SHORT = 100, 10
BUILT_IN = ["greedy", "random"]


@dataclass(frozen=True)
class Table:
    name: str
    seats: int
    big_blinds: int
    deals: int


TABLES = [Table("Heads-up", 2, DEEP, 4000), Table("Six-handed", 6, DEEP, 700), Table("10 big blinds", 2, SHORT, 3000)]
# Times the usual deals at the deep tables: more where large pots make the result vary, and fewer where it is plain.
DEEP_SHARES = {
    **dict.fromkeys(["lag", "blind3bet", "shover", "pushfold_anytwo"], 2.5),
    **dict.fromkeys(["barreller", "check_raiser", "floater", "overbet_bluff", "scare_cards", "turn_raiser"], 1.5),
    **dict.fromkeys(["caller", "random"], 0.5),
}


def usual_deals(opponent: str, table: Table) -> float:
    return table.deals * (DEEP_SHARES.get(opponent, 1) if table.big_blinds > SHORT else 1)


def engine_option(opponent: str) -> list[str]:
    if opponent in BUILT_IN:
        return []
    return [f"--engine={opponent}={shlex.join([sys.executable, '-m', 'opponents', opponent])}"]


def play(opponent: str, table: Table, options: argparse.Namespace) -> str:
    """One match, as the cells for its result and its deals."""
    deals = max(2, round(usual_deals(opponent, table) * options.scale))
    seats = ",".join([options.bot] + [opponent] * (table.seats - 1))
    command = [options.binary, "arena", "holdem", f"--seats={seats}", f"--deals={deals}", f"--seed={options.seed}"]
    command += [f"--rule=big_blind={BIG_BLIND}", f"--rule=stacks={table.big_blinds * BIG_BLIND}"]
    command += ["--isolate=no"] if opponent == "learner" else []
    command += ["--threads=1", "--json", *engine_option(opponent)]
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).resolve().parent)}
    bot = json.loads(output_of(command, environment))["bots"][0]
    return f"{100 * bot['mean_score'] / BIG_BLIND:+.0f} ± {100 * bot['ci95'] / BIG_BLIND:.0f} | {deals:,}"


def output_of(command: list[str], environment: dict[str, str] | None = None) -> str:
    run = subprocess.run(command, capture_output=True, check=False, encoding="utf-8", env=environment)
    if run.returncode:
        sys.exit(f"{shlex.join(command)} failed:\n{run.stderr}")
    return run.stdout


def print_matches(opponents: list[str], tables: list[Table], options: argparse.Namespace) -> None:
    print("| Against | " + " | ".join(f"{table.name} | Deals" for table in tables) + " |")
    print("|---" * (1 + 2 * len(tables)) + "|", flush=True)
    # Matches run side by side, each on one thread, so that each starts only one engine.
    pool = ThreadPoolExecutor(options.jobs)
    try:
        rows = {name: [pool.submit(play, name, table, options) for table in tables] for name in opponents}
        for name, matches in rows.items():
            cells = " | ".join(match.result() for match in matches)
            print(f"| `{name}` | {cells.replace('-', '−')} |", flush=True)
    finally:
        pool.shutdown(cancel_futures=True)


def print_agreement(binary: str, path: str) -> None:
    kinds = {"fold": "fold", "check": "call", "call": "call", "bet": "raise", "raise": "raise"}
    decisions = map(json.loads, output_of([binary, "review", "--json", path]).splitlines())
    same = [kinds[it["played"].split()[0]] == kinds[it["best"].split()[0]] for it in decisions]
    if not same:
        sys.exit(f"{path} has no decision to compare")
    print(f"The expert makes the same kind of move in {sum(same) / len(same):.1%} of {len(same):,} real decisions.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", default="target/release/cardtable", help="the program to measure")
    parser.add_argument("--bot", default="expert", help="the bot to measure")
    parser.add_argument("--only", default="", help="only opponents or tables with these texts, such as lag,nit,heads")
    parser.add_argument("--scale", type=float, default=1, help="play this share of the usual deals")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="how many matches to play at once")
    parser.add_argument("--hands", help="a hand history whose decisions to compare; with --scale 0, nothing else")
    options = parser.parse_args()

    opponents = [*STYLES, *BUILT_IN]
    texts = options.only.lower().split(",") if options.only else []
    for text in texts:
        if not any(text in name.lower() for name in opponents + [table.name for table in TABLES]):
            parser.error(f"--only: no opponent or table has {text!r} in its name. There are {', '.join(opponents)}")
    chosen = [name for name in opponents if any(text in name for text in texts)]
    tables = [table for table in TABLES if any(text in table.name.lower() for text in texts)]
    if options.scale > 0:
        print_matches(chosen or opponents, tables or TABLES, options)
    if options.hands:
        print_agreement(options.binary, options.hands)


if __name__ == "__main__":
    main()
