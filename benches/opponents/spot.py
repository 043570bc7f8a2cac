"""A request, read as a player reads the table, and the moves that are legal in it."""

import zlib
from collections.abc import Callable
from functools import cached_property
from typing import Any

from . import cards

PREFLOP, FLOP, TURN, RIVER = range(4)
STREETS = {"preflop": PREFLOP, "flop": FLOP, "turn": TURN, "river": RIVER}
# The share of a range that is taken to be left after each bet or raise, and after each re-raise before the flop.
LEFT_AFTER_A_BET = 0.65
LEFT_AFTER_A_RERAISE = 0.7


class Spot:
    def __init__(self, request: dict[str, Any]) -> None:
        self.view: dict[str, Any] = request["view"]
        self.legal: list[str] = request["legal"]
        self.seat: int = request["seat"]
        self.hand: list[str] = self.view["hand"]
        self.board: list[str] = self.view["board"]
        self.street = STREETS[self.view["street"]]
        self.pot: int = self.view["pot"]
        self.owed: int = self.view["to_call"]
        self.high: int = max(self.view["bets"])
        self.blind: int = max(self.view["blinds"])
        self.opponents = len(self.view["in_hand"]) - 1

    @cached_property
    def raisers(self) -> list[list[int]]:
        """For each street, the seats that bet or raised, in order."""
        raisers: list[list[int]] = [[], [], [], []]
        street = PREFLOP
        acted: set[int] = set()
        for played in self.view["moves"]:
            # A seat acts twice on a street only when it owes chips, so this is the next street.
            if played["seat"] in acted and played["move"].startswith(("check", "bet")):
                street += 1
                acted.clear()
            acted.add(played["seat"])
            if played["move"].startswith(("bet", "raise")):
                raisers[street].append(played["seat"])
        return raisers

    @property
    def raises(self) -> int:
        """The bets and raises on this street."""
        return len(self.raisers[self.street])

    @property
    def led_before(self) -> bool:
        """Whether this seat made the last bet or raise of the street before."""
        return self.raisers[self.street - 1][-1:] == [self.seat]

    @property
    def was_resisted(self) -> bool:
        """Whether anybody has raised after the flop."""
        return any(len(seats) > 1 for seats in self.raisers[FLOP:])

    @property
    def callers(self) -> int:
        """Before the flop, the seats that limped or called."""
        return sum(played["move"] == "call" for played in self.view["moves"])

    @property
    def yet_to_act(self) -> int:
        """Before the flop, the other seats that have made no move."""
        acted = {played["seat"] for played in self.view["moves"]}
        return len(set(self.view["in_hand"]) - acted - {self.seat})

    @property
    def is_last(self) -> bool:
        """Whether it acts last after the flop."""
        seats = len(self.view["stacks"])
        last: int = max(self.view["in_hand"], key=lambda seat: (seat - self.view["dealer"] - 1) % seats)
        return last == self.seat

    @cached_property
    def reach(self) -> int:
        """The most that it can win or lose against one seat on this street."""
        totals: dict[int, int] = {
            seat: self.view["stacks"][seat] + self.view["bets"][seat] for seat in self.view["in_hand"]
        }
        own = totals.pop(self.seat)
        return min(own, max(totals.values()))

    @property
    def depth(self) -> float:
        return self.reach / self.blind

    @property
    def price(self) -> float:
        """The share of the pot that a call must win."""
        cost: int = min(self.owed, self.view["stacks"][self.seat])
        unmatched: int = sum(max(0, bet - self.reach) for bet in self.view["bets"])
        return cost / (self.pot - unmatched + cost)

    @cached_property
    def name(self) -> str:
        return cards.name_of(self.hand)

    @cached_property
    def danger(self) -> float:
        """About what share of the hands that would have come this far beat it, leaving out a bet that it faces."""
        bets = sum(len(seats) for seats in self.raisers[FLOP:]) - (self.owed > 0)
        reraises = max(0, len(self.raisers[PREFLOP]) - 1)
        left = LEFT_AFTER_A_BET ** (bets + self.was_resisted) * LEFT_AFTER_A_RERAISE**reraises
        return float(cards.share_ahead(self.hand, self.board) * self.opponents**0.6 / left)

    @cached_property
    def has_draw(self) -> bool:
        return cards.has_draw(self.hand, self.board)

    def sometimes(self, share: float) -> bool:
        """Chance comes from the cards, so a run is the same on any number of threads."""
        return zlib.crc32("".join(self.hand + self.board).encode()) % 1000 < 1000 * share

    def stay(self) -> str:
        return "call" if "call" in self.legal else "check"

    def leave(self) -> str:
        return "fold" if "fold" in self.legal else "check"

    def wager(self, total: float) -> str:
        """Bets or raises to `total`, kept within the legal amounts. Stays if no raise is allowed."""
        sizes = [move.split() for move in self.legal if " " in move]
        if not sizes:
            return self.stay()
        return f"{sizes[0][0]} {min(max(int(total), int(sizes[0][1])), int(sizes[-1][1]))}"

    def bet(self, share: float) -> str:
        """Bets or raises by this share of the pot as it stands after calling."""
        return self.wager(self.high + share * (self.pot + self.owed))

    def least(self) -> str:
        return self.wager(0)

    def all_in(self) -> str:
        return self.wager(self.view["stacks"][self.seat] + self.view["bets"][self.seat])


Style = Callable[[Spot], str]
