#!/usr/bin/env python3
"""How long `stats` takes, as a whole process: for a record of 5,000 saves, and for 100,000 hands of a history.

cargo build --release && python3 benches/stats.py
"""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

SAVES = 5_000
HANDS = 100_000
RUNS = 5


def timed(command: list[str], home: Path) -> tuple[float, list[str]]:
    """The median of the runs in seconds, and the lines of the last."""
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        run = subprocess.run(command, capture_output=True, check=True, text=True, env=environment(home))
        times.append(time.perf_counter() - start)
    return statistics.median(times), run.stdout.splitlines()


def environment(home: Path) -> dict[str, str]:
    return os.environ | {"CARDTABLE_HOME": str(home)}


def fill(binary: str, home: Path) -> None:
    """Plays one match of four deals by the hints, and copies all that it leaves as so many other matches."""
    command = [binary, "play", "sevens", "--lines", "--seed=1", "--rule=rounds=4"]
    subprocess.run(command, input="hint\n\n" * 200, capture_output=True, check=True, text=True, env=environment(home))
    (save,) = (home / "tables").glob("*.ron")
    text, journal = save.read_text(), (home / "record.jsonl").read_text()
    match = json.loads(journal.splitlines()[0])["match"]
    with (home / "record.jsonl").open("a") as record:
        for copy in range(1, SAVES):
            save.with_name(f"copy-{copy}.ron").write_text(text.replace(match, f"{copy:016x}"))
            record.write(journal.replace(match, f"{copy:016x}"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", default="target/release/cardtable", help="the program to measure")
    binary = parser.parse_args().binary
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        fill(binary, home)
        seconds, lines = timed([binary, "stats", "sevens", "--json"], home)
        print(f"{SAVES:,} saves with {json.loads(lines[0])['played']:,} deals: {1e3 * seconds:.0f} ms")

        log, history = home / "log.jsonl", home / "hands.phhs"
        seats = "--seats=" + ",".join(["random"] * 6)
        subprocess.run(
            [binary, "arena", "holdem", seats, f"--deals={HANDS}", f"--log={log}"], capture_output=True, check=True
        )
        with history.open("w") as out:
            subprocess.run([binary, "export", "--phh", log], stdout=out, check=True)
        seconds, lines = timed([binary, "stats", str(history)], home)
        print(f"A history of {lines[-1]}: {seconds:.2f} s")


if __name__ == "__main__":
    main()
