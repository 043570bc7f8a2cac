"""Styles that press a habit after the flop: odd sizes, and lines that take a memory to read."""

from .cards import is_scary, longest_suit
from .solid import MONSTER, SHOWDOWN, STRONG, VALUE, can_bluff, is_worth_a_call, tight_aggressive
from .spot import FLOP, PREFLOP, RIVER, TURN, Spot


def may_bet(spot: Spot) -> bool:
    return spot.street != PREFLOP and not spot.owed


def faces_one_bet(spot: Spot) -> bool:
    """After the flop, against one seat, and with enough behind to make it fold."""
    return spot.street != PREFLOP and spot.raises == 1 and spot.opponents == 1 and spot.high < spot.reach / 3


def senses_weakness(spot: Spot) -> bool:
    """Whether it has been checked to, or nobody bet the street before."""
    return spot.is_last or not spot.raisers[spot.street - 1]


def min_bettor(spot: Spot) -> str:
    """Makes the least bet and the least raise, which need very few folds, with all but its strong hands."""
    if may_bet(spot) and spot.danger > STRONG:
        return spot.least()
    if faces_one_bet(spot) and not spot.was_resisted:
        return spot.least()
    if spot.street == PREFLOP and spot.raises == 1 and spot.opponents == 1 and spot.high <= 3 * spot.blind:
        return spot.least()
    return tight_aggressive(spot)


def overbet_value(spot: Spot) -> str:
    """Bets twice the pot with strong hands and everything with the best, and never bluffs that way."""
    if spot.street != PREFLOP and spot.danger <= MONSTER / 2:
        return spot.all_in() if spot.street >= TURN else spot.bet(3)
    if may_bet(spot) and spot.danger <= STRONG:
        return spot.bet(2)
    return tight_aggressive(spot)


def overbet_bluff(spot: Spot) -> str:
    """Bets over twice the pot with nothing, once the other seat has shown weakness by a check."""
    if may_bet(spot) and spot.street >= TURN and senses_weakness(spot) and can_bluff(spot):
        return spot.bet(2.2)
    return tight_aggressive(spot)


def sized_by_hand(spot: Spot) -> str:
    """Bluffs small and bets big for value, which only a player with a memory can punish."""
    if may_bet(spot) and spot.danger <= VALUE:
        return spot.bet(1.4 if spot.danger <= STRONG else 0.7)
    if may_bet(spot) and can_bluff(spot):
        return spot.bet(0.27)
    return tight_aggressive(spot)


def check_raiser(spot: Spot) -> str:
    """Checks and raises every flop against one seat, and bets the turn again with a draw or a hand."""
    if spot.street == FLOP and may_bet(spot) and not spot.is_last:
        return spot.stay()
    if spot.street == FLOP and faces_one_bet(spot):
        return spot.bet(0.6)
    return tight_aggressive(spot)


def turn_raiser(spot: Spot) -> str:
    """Calls the flop, raises the turn as if it had been trapping, and bets the river."""
    if faces_one_bet(spot) and spot.street == FLOP and spot.price <= 0.3:
        return spot.stay()
    if faces_one_bet(spot) and spot.street == TURN and not STRONG < spot.danger <= SHOWDOWN:
        return spot.bet(0.7)
    if may_bet(spot) and spot.street == RIVER and spot.led_before and spot.danger > SHOWDOWN:
        return spot.bet(0.8)
    return tight_aggressive(spot)


def floater(spot: Spot) -> str:
    """Calls the flop with anything, and bets as soon as the other seat gives up."""
    if faces_one_bet(spot) and spot.street == FLOP and spot.price <= 0.33:
        return spot.stay()
    if may_bet(spot) and senses_weakness(spot) and can_bluff(spot):
        return spot.bet(0.6)
    return tight_aggressive(spot)


def station(spot: Spot) -> str:
    """Never bluffs, calls down light, and bets any fair pair for value."""
    if spot.street == PREFLOP:
        return tight_aggressive(spot)
    if spot.danger <= MONSTER:
        return spot.bet(1)
    if spot.owed:
        return spot.stay() if is_worth_a_call(spot, defended=1.3) else spot.leave()
    return spot.bet(0.9 if spot.danger <= VALUE else 0.5) if spot.danger <= 0.36 else spot.stay()


def scare_cards(spot: Spot) -> str:
    """Bets and raises on paired boards, flushes, straights and overcards, where most hands look worse."""
    if spot.street != PREFLOP and is_scary(spot.board) and can_bluff(spot):
        if not spot.owed:
            return spot.bet(1.1 if len(longest_suit(spot.board)) >= 4 else 0.75)
        if faces_one_bet(spot) and spot.price <= 0.27:
            return spot.bet(0.8)
    return tight_aggressive(spot)


def river_bluffer(spot: Spot) -> str:
    """Honest until the river, where it bets or raises every hand that cannot win a showdown."""
    if spot.street == RIVER and can_bluff(spot) and (not spot.owed or faces_one_bet(spot)):
        return spot.bet(1)
    if may_bet(spot) and spot.danger > VALUE:
        return spot.stay()
    return tight_aggressive(spot)


def small_leader(spot: Spot) -> str:
    """Leads a quarter of the pot into the raiser on every street, to set its own price."""
    if may_bet(spot) and not spot.is_last and (not spot.led_before or spot.danger > VALUE):
        return spot.bet(0.25)
    return tight_aggressive(spot)


def barreller(spot: Spot) -> str:
    """Bets small to keep weak hands in, then more on each street to push them out of a larger pot."""
    if may_bet(spot) and (spot.danger <= STRONG or can_bluff(spot)):
        return spot.bet({FLOP: 0.3, TURN: 0.75, RIVER: 1.5}[spot.street])
    return tight_aggressive(spot)
