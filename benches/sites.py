#!/usr/bin/env python3
"""`stats` over hands in a site's text, beside the same hands as PHH.

cargo build --release && python3 benches/sites.py
"""

import argparse
import datetime
import itertools
import json
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

NAMES = ["Ayu", "Budi", "Citra", "Dewi", "Eko", "Fajar"]
STREETS = [("FLOP", 3), ("TURN", 4), ("RIVER", 5)]
STACK, SMALL, BIG = 1000, 5, 10
START = datetime.datetime(2026, 3, 1, 20, tzinfo=datetime.UTC)


def dollars(cents: int) -> str:
    return f"${cents // 100}.{cents % 100:02}"


def as_text(number: int, record: dict[str, Any]) -> str:
    """An arena's six-handed hand as PokerStars writes one, dealt to seat 0."""
    dealer, board = record["dealer"], record["board"]
    small, big = (dealer + 1) % 6, (dealer + 2) % 6
    when = (START + datetime.timedelta(minutes=number)).strftime("%Y/%m/%d %H:%M:%S")
    lines = [f"PokerStars Hand #{number}:  Hold'em No Limit ($0.05/$0.10 USD) - {when} ET"]
    lines.append(f"Table 'Arena' 6-max Seat #{dealer + 1} is the button")
    lines += [f"Seat {seat + 1}: {name} ({dollars(STACK)} in chips)" for seat, name in enumerate(NAMES)]
    lines.append(f"{NAMES[small]}: posts small blind {dollars(SMALL)}")
    lines.append(f"{NAMES[big]}: posts big blind {dollars(BIG)}")
    lines += ["*** HOLE CARDS ***", f"Dealt to {NAMES[0]} [{' '.join(record['hands'][0])}]"]
    paid = [SMALL if seat == small else BIG if seat == big else 0 for seat in range(6)]
    live, acted, floor, streets = set(range(6)), set[int](), 0, list(STREETS)

    def deal() -> None:
        name, size = streets.pop(0)
        old = f"[{' '.join(board[: size - 1])}] [{board[size - 1]}]" if size > 3 else f"[{' '.join(board[:3])}]"
        lines.append(f"*** {name} *** {old}")

    for move in record["moves"]:
        if all(seat in acted and paid[seat] == max(paid) for seat in live if paid[seat] < STACK):
            deal()
            acted, floor = set(), max(paid)
        seat, (verb, *total), high = move["seat"], move["move"].split(), max(paid)
        goal = floor + int(total[0]) if total else paid[seat] if verb == "fold" else high
        amount = f" {dollars(goal - high)} to {dollars(goal - floor)}" if verb == "raise" else ""
        amount = f" {dollars(goal - paid[seat])}" if verb in ("call", "bet") else amount
        lines.append(f"{NAMES[seat]}: {verb}s{amount}")
        paid[seat] = goal
        acted.add(seat)
        live -= {seat} if verb == "fold" else set()
    top, matched = paid.index(max(paid)), sorted(paid)[-2]
    if paid[top] > matched:
        lines.append(f"Uncalled bet ({dollars(paid[top] - matched)}) returned to {NAMES[top]}")
        paid[top] = matched
    if len(live) > 1:
        while streets:
            deal()
        lines += [f"{NAMES[seat]}: shows [{' '.join(record['hands'][seat])}]" for seat in sorted(live)]
    taken = [score + staked for score, staked in zip(record["scores"], paid, strict=True)]
    lines += [f"{name} collected {dollars(cents)} from pot" for name, cents in zip(NAMES, taken, strict=True) if cents]
    lines += ["*** SUMMARY ***", f"Total pot {dollars(sum(paid))} | Rake $0"]
    lines += [f"Seat {seat + 1}: {NAMES[seat]} folded" for seat in range(6) if seat not in live]
    return "\n".join(lines) + "\n\n"


def history(binary: str, hands: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "hands.jsonl")
        rules = [f"--rule={rule}" for rule in (f"stacks={STACK}", f"small_blind={SMALL}", f"big_blind={BIG}")]
        table = ["holdem", "--seats=casual,club,club,tight,club,loose", f"--deals={hands}", "--seed=1", *rules]
        subprocess.run([binary, "arena", *table, f"--log={log}"], capture_output=True, check=True)
        with log.open() as records:
            return "".join(
                as_text(number, json.loads(line)) for number, line in enumerate(itertools.islice(records, hands), 1)
            )


def timed_stats(binary: str, file: Path) -> tuple[float, str]:
    start = time.perf_counter()
    done = subprocess.run([binary, "stats", str(file), "--json"], capture_output=True, check=True, text=True)
    assert not done.stderr, done.stderr[:500]
    return time.perf_counter() - start, done.stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", default="target/release/cardtable")
    parser.add_argument("--hands", type=int, default=100_000)
    arguments = parser.parse_args()
    text = history(arguments.binary, arguments.hands)
    with tempfile.TemporaryDirectory() as folder:
        site, phh, larger = (Path(folder, name) for name in ("site.txt", "same.phhs", "larger"))
        site.write_text(text)
        with phh.open("w") as out:
            subprocess.run([arguments.binary, "export", "--phh", str(site)], stdout=out, check=True)
        larger.mkdir()
        for copy in range(10):
            (larger / f"{copy}.txt").write_text(text.replace("Hand #", f"Hand #{copy}-"))
        rounds = [[timed_stats(arguments.binary, file) for file in (site, phh)] for _ in range(3)]
        assert rounds[0][0][1] == rounds[0][1][1], "the two formats give different figures"
        as_site, as_phh = (min(each[side][0] for each in rounds) for side in (0, 1))
        tenfold, _ = timed_stats(arguments.binary, larger)
    print(f"{arguments.hands:,} hands as PHH: {as_phh:.2f} s")
    print(f"As a site's text: {as_site:.2f} s, which is {as_site / as_phh:.2f} times that")
    print(f"Ten times as many: {tenfold:.2f} s, which is {tenfold / as_site:.1f} times as long")


if __name__ == "__main__":
    main()
