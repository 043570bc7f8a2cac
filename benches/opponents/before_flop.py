"""Styles that press a habit before the flop."""

from .cards import hands
from .solid import (
    MONSTER,
    OPENS,
    SHORT,
    SHOVES,
    STRONG,
    TOP_3,
    TOP_6,
    TOP_10,
    TOP_17,
    TOP_27,
    TOP_45,
    is_worth_a_call,
    plays_for_stacks,
    tight_aggressive,
)
from .spot import FLOP, PREFLOP, RIVER, Spot

# An ace or a king makes the best hands less likely, and suited cards do well when called.
LIGHT_RAISES = hands("A2s+ A2o+ K5s+ KTo+ Q9s+ J9s+ T8s+ 97s+ 87s 76s 65s 54s")


def nit(spot: Spot) -> str:
    """Plays few hands, limps the best to re-raise, and lets the other seat bluff until the river."""
    if spot.street == PREFLOP:
        if spot.name in TOP_6 and spot.owed and not spot.raises:
            return spot.stay()
        if spot.name in TOP_3 and spot.raises:
            return spot.bet(1.2)
        playable = TOP_45 if spot.opponents == 1 else TOP_17
        return tight_aggressive(spot) if spot.name in playable else spot.leave()
    if spot.street == RIVER and spot.danger <= (MONSTER if spot.owed else STRONG):
        return spot.bet(1.2)
    return spot.stay() if is_worth_a_call(spot, defended=0.55) else spot.leave()


def limp_stab(spot: Spot) -> str:
    """Limps all that it plays, so that a limp says nothing, and bets half the pot wherever nobody has."""
    if spot.street == PREFLOP:
        if not spot.raises and (spot.yet_to_act <= 1 or spot.name in OPENS[spot.yet_to_act]):
            return spot.stay()
    elif not spot.owed and spot.opponents <= 2 and not any(spot.raisers[FLOP:]):
        return spot.bet(0.5)
    return tight_aggressive(spot)


def squeezer(spot: Spot) -> str:
    """Raises limpers, squeezes and four-bets light, and follows up with a small bet on the flop."""
    if spot.street == PREFLOP and spot.high < spot.reach / 4:
        light = spot.name in LIGHT_RAISES or spot.name in TOP_10
        if spot.callers and spot.raises <= 1 and (light or spot.yet_to_act == 0):
            return spot.bet(1.2)
        if spot.raises in (1, 2) and light and spot.yet_to_act <= 2:
            return spot.all_in() if spot.depth <= 2 * SHORT else spot.bet(1.2 if spot.raises == 1 else 0.7)
    if spot.street == FLOP and spot.led_before and not spot.owed:
        return spot.bet(0.33)
    return tight_aggressive(spot)


def big_opener(spot: Spot) -> str:
    """Raises far too much with good hands and the least with the rest, against a bot that reads no size."""
    if spot.street == PREFLOP:
        if spot.raises and spot.name in TOP_3:
            return spot.all_in()
        if not spot.raises and spot.name in (TOP_17 if spot.yet_to_act <= 1 else TOP_6):
            return spot.wager(7 * spot.blind)
        if not spot.raises and spot.owed and spot.name in OPENS[spot.yet_to_act]:
            return spot.least()
    return tight_aggressive(spot)


def push_fold(spot: Spot) -> str:
    """Shoves or folds, close to the Nash ranges at 10 big blinds. When deep, it shoves over raises instead."""
    if spot.street != PREFLOP:
        return tight_aggressive(spot)
    if spot.depth > SHORT:
        resteals = spot.raises and spot.high < spot.reach / 4 and spot.name in TOP_10
        return spot.all_in() if resteals else tight_aggressive(spot)
    shoves = plays_for_stacks(spot) if spot.raises else spot.name in SHOVES[spot.yet_to_act]
    return spot.all_in() if shoves else spot.leave()


def min_raiser(spot: Spot) -> str:
    """Steals with the least raise, even at 10 big blinds, with any two cards in late seats."""
    if spot.street == PREFLOP and not spot.raises and (spot.yet_to_act <= 2 or spot.name in TOP_27):
        return spot.least()
    if spot.street == FLOP and spot.led_before and not spot.owed:
        return spot.bet(0.3)
    return tight_aggressive(spot)
