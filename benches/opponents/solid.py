"""A sound tight-aggressive player. The other styles each press one habit, and otherwise play as this one does."""

from .cards import hands
from .crude import CALLS_TEN_BLINDS
from .spot import FLOP, PREFLOP, RIVER, Spot

TOP_3 = hands("QQ+ AKs AKo")
TOP_6 = hands("99+ AJs+ KQs AQo+")
TOP_10 = hands("66+ A9s+ KJs+ AJo+ KQo")
TOP_17 = hands("44+ A3s+ K9s+ QTs+ JTs T9s ATo+ KJo+")
TOP_27 = hands("22+ A2s+ K7s+ Q8s+ J8s+ T8s+ 98s 87s 76s A8o+ KTo+ QTo+ JTo")
TOP_45 = hands("22+ A2s+ K2s+ Q4s+ J6s+ T6s+ 96s+ 86s+ 75s+ 65s 54s A2o+ K8o+ Q9o+ J9o+ T9o")
TOP_58 = hands("22+ A2s+ K2s+ Q2s+ J3s+ T4s+ 95s+ 84s+ 74s+ 64s+ 53s+ 43s A2o+ K2o+ Q7o+ J8o+ T8o+ 97o+ 87o 76o")
TOP_80 = TOP_58 | hands("J2s T2s+ 92s+ 82s+ 72s+ 62s+ 52s 42s 32s Q2o+ J5o+ T6o+ 96o 86o 75o 65o 54o")
# By the number of seats yet to act.
OPENS = [TOP_27, TOP_80, TOP_45, TOP_27, TOP_27, TOP_17, TOP_17, TOP_10, TOP_10, TOP_10]
SHOVES = [TOP_27, TOP_58, CALLS_TEN_BLINDS, TOP_27, TOP_27, TOP_17, TOP_17, TOP_10, TOP_10, TOP_10]

# In big blinds.
SHORT = 15
# The most `danger` at which a hand is of each class.
MONSTER, STRONG, VALUE, SHOWDOWN = 0.04, 0.10, 0.24, 0.45
# The share of its hands with which it would call a bet of next to nothing.
DEFENDED = 0.72


def tight_aggressive(spot: Spot) -> str:
    """Opens by position, bets good hands and draws, and calls by the price."""
    if spot.street == PREFLOP:
        return against_a_raise(spot) if spot.raises else unraised(spot)
    return against_a_bet(spot) if spot.owed else unbet(spot)


def unraised(spot: Spot) -> str:
    raises_with = SHOVES if spot.depth <= SHORT else OPENS
    if spot.name not in (TOP_17 if spot.callers and spot.yet_to_act else raises_with[spot.yet_to_act]):
        return spot.stay() if spot.yet_to_act <= 1 and spot.name in TOP_80 else spot.leave()
    if spot.depth > SHORT:
        return spot.wager((2.5 + 1.5 * spot.callers) * spot.blind)
    return spot.least() if spot.name in TOP_6 or spot.name not in TOP_45 else spot.all_in()


def is_blind_battle(spot: Spot) -> bool:
    """Whether every other seat folded to the blinds, so that both ranges are wide."""
    blinds = spot.view["blinds"]
    return all(blinds[played["seat"]] or played["move"] == "fold" for played in spot.view["moves"])


def plays_for_stacks(spot: Spot) -> bool:
    wide = is_blind_battle(spot)
    if spot.price < 0.3:
        return spot.name in (TOP_80 if wide else TOP_27)
    if spot.depth <= SHORT:
        return spot.name in (CALLS_TEN_BLINDS if wide else TOP_17 if spot.raises == 1 else TOP_6)
    if spot.depth <= 3 * SHORT:
        return spot.name in (TOP_10 if wide else TOP_6)
    return spot.name in (TOP_6 if wide else TOP_3)


def against_a_raise(spot: Spot) -> str:
    if spot.high >= spot.reach / 3 or spot.raises > 3:
        return spot.all_in() if plays_for_stacks(spot) else spot.leave()
    wide = is_blind_battle(spot)
    if spot.depth <= SHORT and spot.name in (TOP_27 if wide else TOP_10):
        return spot.all_in()
    if spot.raises == 1:
        if spot.name in (TOP_17 if wide else TOP_6):
            return spot.wager((3.5 + spot.callers) * spot.high)
        if spot.high > 4 * spot.blind:
            calls_with = TOP_27 if wide else TOP_10
        elif spot.yet_to_act == 0:
            calls_with = TOP_58 if wide else TOP_45
        else:
            calls_with = TOP_10
    else:
        if spot.name in TOP_3:
            return spot.wager(2.4 * spot.high)
        calls_with = [TOP_27, TOP_10, TOP_3][spot.raises - 2 + (not wide)]
    return spot.stay() if spot.name in calls_with else spot.leave()


def unbet(spot: Spot) -> str:
    if spot.street == FLOP and spot.raisers[PREFLOP] and not spot.led_before and not spot.is_last:
        return spot.stay()
    if spot.danger <= VALUE or spot.has_draw:
        return spot.bet(0.7)
    if spot.led_before and can_bluff(spot) and spot.sometimes(0.6 if spot.street == FLOP else 0.25):
        return spot.bet(0.4 if spot.street == FLOP else 0.7)
    return spot.stay()


def against_a_bet(spot: Spot) -> str:
    if spot.danger <= MONSTER:
        return spot.bet(0.8)
    return spot.stay() if is_worth_a_call(spot) else spot.leave()


def is_worth_a_call(spot: Spot, defended: float = DEFENDED) -> bool:
    cards_to_come = RIVER - spot.street
    if spot.has_draw and spot.price <= 0.17 + 0.08 * cards_to_come:
        return True
    # The share of its hands that leaves a bluff of this size no profit.
    unexploitable = (1 - 2 * spot.price) / (1 - spot.price)
    return spot.danger <= max(MONSTER, defended * unexploitable)


def can_bluff(spot: Spot) -> bool:
    """A hand that will not win a showdown, against one seat that has shown no great strength."""
    return spot.opponents == 1 and not spot.was_resisted and spot.danger > SHOWDOWN
