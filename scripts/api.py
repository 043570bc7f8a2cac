#!/usr/bin/env python3
"""Checks that each declaration of a release's public API is still in the docs, word for word.

cargo doc --no-deps --lib && python3 scripts/api.py target/doc/cardtable tests/frozen/1/api.txt

With no list, it prints the declarations, as a release's list is made.
"""

import argparse
import html
import re
import sys
from pathlib import Path

# Items, their methods, variants and fields, and the traits that they have.
DECLARATION = re.compile(
    r'<h[34] class="code-header">(.*?)</h[34]>|<span id="structfield\.[^>]*>.*?<code>(.*?)</code>'
    r'|<pre class="rust item-decl"><code>(.*?)(?:\{|</code>)',
    re.DOTALL,
)
# What follows these is another crate's doing.
FOREIGN = re.compile(r'id="(?:blanket-implementations|implementors|deref-methods)')


def declarations(docs: Path) -> set[str]:
    found = set()
    for page in docs.rglob("*.*.html"):
        for parts in DECLARATION.findall(FOREIGN.split(page.read_text(encoding="utf-8"))[0]):
            words = html.unescape(re.sub(r"<[^>]*>", "", "".join(parts).replace("<div", " <div"))).split()
            found.add(f"{page.relative_to(docs).with_suffix('').as_posix()}: {' '.join(words)}")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("docs", type=Path)
    parser.add_argument("released", type=Path, nargs="?")
    options = parser.parse_args()
    now = declarations(options.docs)
    if options.released is None:
        print("\n".join(sorted(now)))
    elif gone := sorted(set(options.released.read_text(encoding="utf-8").splitlines()) - now):
        sys.exit("\n".join(["These have gone from the public API, or changed:", *gone]))


if __name__ == "__main__":
    main()
