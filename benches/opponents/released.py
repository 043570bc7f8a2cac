"""Seats another build's expert, by asking for its hint on a table file made from the request."""

import json
import subprocess
import zlib
from typing import Any


def table_file(request: dict[str, Any]) -> str:
    """The stacks are those of the rules, which is right only in the arena, where each deal starts afresh."""
    view = request["view"]
    hands = [""] * len(view["stacks"])
    hands[request["seat"]] = " ".join(view["hand"])
    deal = {
        "dealer": view["dealer"],
        "hands": hands,
        "board": " ".join(view["board"]),
        "moves": [played["move"] for played in view["moves"]],
    }
    # Its dice differ from one position to the next, and yet a run can be repeated.
    seed = zlib.crc32(json.dumps(deal).encode())
    seats = json.dumps(["expert"] * len(hands))
    return f'(game: "holdem", seats: {seats}, seed: {seed}, rules: {ron(request["rules"])}, deals: [{ron(deal)}])'


def ron(fields: dict[str, Any]) -> str:
    return "(" + ", ".join(f"{name}: {json.dumps(value)}" for name, value in fields.items()) + ")"


def ask(program: str, request: dict[str, Any]) -> str:
    command = [program, "hint", "--json", "--bot=expert"]
    hint = subprocess.run(command, input=table_file(request), stdout=subprocess.PIPE, text=True, check=True)
    return str(json.loads(hint.stdout)["move"])
