"""Regulars who play as `tight_aggressive` does, but go after a bot that folds too much."""

from collections import Counter
from typing import Any

from .solid import MONSTER, STRONG, VALUE, can_bluff, tight_aggressive
from .spot import PREFLOP, RIVER, Spot

# A bet that asks no more than this share of the pot of a call is small.
SMALL_PRICE = 0.23


def regular(spot: Spot) -> str:
    """Has four more rules, and never changes them."""
    if spot.street == PREFLOP:
        return tight_aggressive(spot)
    if not spot.owed and spot.is_last and spot.street == RIVER and (can_bluff(spot) or spot.danger <= MONSTER):
        return spot.bet(1.25)
    if not spot.owed and spot.is_last and can_bluff(spot) and not spot.has_draw:
        return spot.bet(0.2)
    if spot.owed and spot.raises == 1 and spot.price <= SMALL_PRICE and can_bluff(spot):
        return spot.bet(0.35)
    return tight_aggressive(spot)


class Learner:
    """Counts how often each size of each kind of wager wins the pot at once, and bluffs with whichever pays best."""

    SIZES = (0.2, 0.35, 0.7, 1.25)
    # So many imagined tries, a little better than breaking even, make it try each size before it trusts a count.
    PRIOR_TRIES = 12
    OPTIMISM = 0.08

    def __init__(self) -> None:
        self.tries: Counter[tuple[object, float]] = Counter()
        self.folds: Counter[tuple[object, float]] = Counter()
        # Its last wager in this deal, and how many moves the deal would have if a fold answered it.
        self.open: tuple[tuple[object, float], int] | None = None

    def gain(self, kind: object, size: float, spot: Spot) -> float:
        """What a bluff with no outs wins, in chips."""
        risk = spot.owed + size * (spot.pot + spot.owed)
        hoped = risk / (risk + spot.pot) + self.OPTIMISM
        folds = (self.folds[kind, size] + self.PRIOR_TRIES * hoped) / (self.tries[kind, size] + self.PRIOR_TRIES)
        return folds * spot.pot - (1 - folds) * risk

    def play(self, spot: Spot) -> str:
        self.note_answer(has_folded=False)
        if spot.street == PREFLOP or spot.raises > 1:
            return tight_aggressive(spot)
        kind = (spot.street, spot.is_last, spot.led_before, spot.owed and 1 + (spot.price > SMALL_PRICE))
        size = max(self.SIZES, key=lambda size: self.gain(kind, size, spot))
        is_bluff = can_bluff(spot) and self.gain(kind, size, spot) > 0
        if is_bluff:
            self.open = ((kind, size), len(spot.view["moves"]) + 2)
            return spot.bet(size)
        if not spot.owed and spot.street == RIVER and spot.danger <= VALUE:
            return spot.bet(1.25 if spot.danger <= STRONG else 0.7)
        return tight_aggressive(spot)

    def note_result(self, result: dict[str, Any]) -> None:
        moves = result["view"]["moves"]
        self.note_answer(self.open is not None and len(moves) == self.open[1] and moves[-1]["move"] == "fold")

    def note_answer(self, has_folded: bool) -> None:
        if self.open:
            self.tries[self.open[0]] += 1
            self.folds[self.open[0]] += has_folded
        self.open = None


LEARNER = Learner()


def learner(spot: Spot) -> str:
    """Learns where the other seat folds. It needs the whole match in one process."""
    return LEARNER.play(spot)
