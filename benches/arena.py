#!/usr/bin/env python3
"""The arena's speed beside OpenSpiel's hearts on one core, then its use of two threads and of memory.

cargo build --release && pip install open_spiel && python3 benches/arena.py
"""

import json
import os
import statistics
import subprocess
import sys
import time

import pyspiel

BINARY = "target/release/cardtable"
TABLES = [("truf", "greedy", 4), ("sevens", "bfs", 4), ("holdem", "random", 6), ("bigtwo", "greedy", 4)]
ROUNDS = 9


def command(game: str, bot: str, seats: int, deals: int, *options: str) -> list[str]:
    return [BINARY, "arena", game, "--seats", ",".join([bot] * seats), "--deals", str(deals), "--json", *options]


def arena_rate(game: str, bot: str, seats: int, threads: int) -> float:
    start = time.perf_counter()
    run = subprocess.run(command(game, bot, seats, 400_000, f"--threads={threads}"), capture_output=True, check=True)
    return float(json.loads(run.stdout)["games"]) / (time.perf_counter() - start)


def two_processes_rate(game: str, bot: str, seats: int) -> float:
    """What the machine gives two runs that share nothing, which is the most that two threads could get."""
    start = time.perf_counter()
    arguments = command(game, bot, seats, 400_000, "--threads=1")
    for run in [subprocess.Popen(arguments, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) for _ in range(2)]:
        run.wait()
    return 800_000 / (time.perf_counter() - start)


def rates_of(table: tuple[str, str, int]) -> list[float]:
    return [arena_rate(*table, 1), arena_rate(*table, 2), two_processes_rate(*table)]


def hearts_rate() -> float:
    game = pyspiel.load_game("hearts")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
    start = time.perf_counter()
    for seed in range(20_000):
        pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
    return 20_000 / (time.perf_counter() - start)


def peak_megabytes(arguments: list[str]) -> float:
    """Read from /proc while it runs, because a child's rusage counts this script's memory too."""
    peak = 0
    with subprocess.Popen(arguments, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        while child.poll() is None:
            with open(f"/proc/{child.pid}/status") as status:
                peak = next((int(line.split()[1]) for line in status if line.startswith("VmHWM")), peak)
            time.sleep(0.005)
    return peak / 1024


def main() -> None:
    # The rounds interleave the contestants, so that a noisy moment falls on all of them.
    rounds = [[hearts_rate(), *(rate for table in TABLES for rate in rates_of(table))] for _ in range(ROUNDS)]
    hearts, *rates = (statistics.median(column) for column in zip(*rounds, strict=True))
    print(f"OpenSpiel hearts, random   {hearts:9,.0f} games/s")
    for (game, bot, seats), one, two, apart in zip(TABLES, rates[::3], rates[1::3], rates[2::3], strict=True):
        scaling = f"{two / one:.2f}x on two threads, {apart / one:.2f}x in two processes"
        print(f"{game:7}{seats} {bot:17} {one:9,.0f} games/s  {one / hearts:4.1f}x hearts  {scaling}")
    if "--memory" in sys.argv:
        for log in ([], ["--log", os.devnull]):
            peaks = [peak_megabytes(command(*TABLES[2], deals, *log)) for deals in (100_000, 10_000_000)]
            print(
                f"{'with' if log else 'without'} a log: {peaks[0]:.1f} MB at 100,000 deals, {peaks[1]:.1f} MB at 10 million"
            )


if __name__ == "__main__":
    main()
