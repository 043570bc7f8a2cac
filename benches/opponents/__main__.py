"""A hold'em engine that plays one style, or relays another build's expert.

cardtable arena holdem --seats expert,nit --engine nit="python3 -m benches.opponents nit"
"""

import argparse
import json
import sys

from . import STYLES
from .released import ask
from .spot import Spot


def main() -> None:
    parser = argparse.ArgumentParser(prog="opponents", description=__doc__)
    player = parser.add_mutually_exclusive_group(required=True)
    player.add_argument("style", nargs="?", choices=STYLES)
    player.add_argument("--released", metavar="PATH", help="play as the expert of this program, in the arena only")
    options = parser.parse_args()
    for line in sys.stdin:
        request = json.loads(line)
        move = ask(options.released, request) if options.released else STYLES[options.style](Spot(request))
        sys.stdout.write(json.dumps({"id": request["id"], "move": move}) + "\n")
        sys.stdout.flush()


main()
