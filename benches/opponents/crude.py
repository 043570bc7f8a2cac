"""Styles of a few lines, which look at their cards little or not at all."""

from .cards import RANK, hands, rank_bits, straight_top
from .spot import PREFLOP, Spot

CALLS_TEN_BLINDS = hands("22+ A2s+ A2o+ K2s+ K5o+ Q7s+ Q9o+ J8s+ JTo T9s")
# The hands that are worth 12 or more of Bill Chen's points.
TWELVE_POINTS = hands("JJ+ AKs")


def caller(spot: Spot) -> str:
    """Always calls."""
    return spot.stay()


def shover(spot: Spot) -> str:
    """Always goes all in."""
    return spot.all_in()


def blind3bet(spot: Spot) -> str:
    """Never looks at its cards. Opens or 3-bets every hand, bets 3/4 pot whenever it can, and folds to all else."""
    if spot.street == PREFLOP:
        return spot.wager([2.5 * spot.blind, 4 * spot.high][spot.raises]) if spot.raises < 2 else spot.leave()
    return spot.leave() if spot.owed else spot.bet(0.75)


def lag(spot: Spot) -> str:
    """Opens or 3-bets every hand and bets every street, but goes on against a bet or raise only with a hand."""
    if spot.street == PREFLOP:
        if spot.raises >= 2 and spot.name in TWELVE_POINTS:
            return spot.all_in()
    elif spot.owed and (beats_one_pair(spot) or spot.owed == spot.high and has_top_pair(spot)):
        return spot.stay()
    return blind3bet(spot)


def pushfold_anytwo(spot: Spot) -> str:
    """Shoves any two cards, and calls a shove with the Nash range for 10 big blinds."""
    return spot.all_in() if spot.high <= spot.blind or spot.name in CALLS_TEN_BLINDS else spot.leave()


def beats_one_pair(spot: Spot) -> bool:
    cards = spot.hand + spot.board
    suited = max(sum(card[1] == own[1] for card in cards) for own in spot.hand)
    hits = sum(card[0] == own[0] for card in spot.board for own in spot.hand)
    return suited >= 5 or hits >= 2 or straight_top(rank_bits(cards)) is not None


def has_top_pair(spot: Spot) -> bool:
    """An overpair counts too."""
    first, second = (RANK[card[0]] for card in spot.hand)
    top = max(RANK[card[0]] for card in spot.board)
    return top in (first, second) or first == second > top
