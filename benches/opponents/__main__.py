"""A hold'em engine that plays one style.

cardtable arena holdem --seats expert,nit --engine nit="python3 -m benches.opponents nit"
"""

import argparse
import json
import sys

from . import STYLES
from .regulars import LEARNER
from .spot import Spot


def main() -> None:
    parser = argparse.ArgumentParser(prog="opponents", description=__doc__)
    parser.add_argument("style", choices=STYLES)
    options = parser.parse_args()
    for line in sys.stdin:
        request = json.loads(line)
        if "result" in request:
            LEARNER.note_result(request["result"])
            continue
        answer = {"id": request["id"], "move": STYLES[options.style](Spot(request))}
        sys.stdout.write(json.dumps(answer | {"results": options.style == "learner"}) + "\n")
        sys.stdout.flush()


main()
