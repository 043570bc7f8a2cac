"""What two cards are worth, before the flop and on a board. A card is written as in a request: `Ah`."""

from functools import cache
from itertools import combinations_with_replacement
from math import comb

RANKS = "23456789TJQKA"
RANK = {letter: rank for rank, letter in enumerate(RANKS)}
ACE = RANK["A"]
HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS = range(8)
# Each straight's top rank, and a bit for each of its ranks, from the best down to the wheel.
STRAIGHTS = [(low + 4, 0b11111 << low) for low in range(8, -1, -1)] + [(3, 0b1111 | 1 << ACE)]
# Adding these up counts the cards of each rank in one number, three bits to a rank.
TALLY = [1 << 3 * rank for rank in range(13)]
RANK_PAIRS = list(combinations_with_replacement(range(13), 2))


def name_of(hand: list[str]) -> str:
    """`AKs`, `T9o` or `77`."""
    low, high = sorted((card[0] for card in hand), key=RANKS.index)
    if low == high:
        return high + low
    return high + low + ("s" if hand[0][1] == hand[1][1] else "o")


def hands(text: str) -> frozenset[str]:
    """Reads a range as players write it: `77+` is sevens or better, and `KTs+` is KTs, KJs and KQs."""
    names = set()
    for word in text.split():
        names.add(word.rstrip("+"))
        if word.endswith("+") and word[0] == word[1]:
            names.update(letter * 2 for letter in RANKS[RANK[word[0]] :])
        elif word.endswith("+"):
            names.update(word[0] + kicker + word[2] for kicker in RANKS[RANK[word[1]] : RANK[word[0]]])
    return frozenset(names)


def rank_bits(cards: list[str]) -> int:
    return sum({1 << RANK[card[0]] for card in cards})


@cache
def straight_top(bits: int) -> int | None:
    return next((top for top, needed in STRAIGHTS if bits & needed == needed), None)


@cache
def value_without_suits(tally: int) -> tuple[int, ...]:
    """The best five cards, as a kind of hand and then the ranks that break ties."""
    held = [rank for rank in range(ACE, -1, -1) if tally >> 3 * rank & 7]
    first, second, *_ = sorted(held, key=lambda rank: -(tally >> 3 * rank & 7))
    most, next_most = tally >> 3 * first & 7, tally >> 3 * second & 7
    kickers = [rank for rank in held if rank != first]
    if most >= 4:
        return (QUADS, first, kickers[0])
    if most == 3 and next_most >= 2:
        return (FULL_HOUSE, first, second)
    if (top := straight_top(sum(1 << rank for rank in held))) is not None:
        return (STRAIGHT, top)
    if most == 3:
        return (TRIPS, first, *kickers[:2])
    if next_most == 2:
        kickers.remove(second)
        return (TWO_PAIR, first, second, kickers[0])
    return (PAIR, first, *kickers[:3]) if most == 2 else (HIGH_CARD, *held[:5])


def longest_suit(cards: list[str]) -> list[str]:
    suits = [card[1] for card in cards]
    longest = max("cdhs", key=suits.count)
    return [card for card in cards if card[1] == longest]


def flush_risk(hand: list[str], board: list[str]) -> tuple[bool, float]:
    """Whether the hand has a flush, and the share of other hands with a better one."""
    suited = longest_suit(board)
    if len(suited) < 3:
        return False, 0.0
    own = [RANK[card[0]] for card in hand if card[1] == suited[0][1]]
    seen = own + [RANK[card[0]] for card in suited]
    unseen = [rank for rank in range(13) if rank not in seen]
    has_flush = len(seen) >= 5
    to_beat = max([*own, min(seen)]) if has_flush else -1
    better = sum(rank > to_beat for rank in unseen)
    # On three of a suit, both cards must be of it.
    pool = len(unseen) if len(suited) == 3 else 50 - len(board)
    return has_flush, (comb(pool, 2) - comb(pool - better, 2)) / comb(50 - len(board), 2)


def share_ahead(hand: list[str], board: list[str]) -> float:
    """About what share of all other hands beat this one now. A tie counts half, and straight flushes are ignored."""
    on_board = sum(TALLY[RANK[card[0]]] for card in board)
    seen = on_board + sum(TALLY[RANK[card[0]]] for card in hand)
    left = [4 - (seen >> 3 * rank & 7) for rank in range(13)]
    has_flush, better_flushes = flush_risk(hand, board)
    own = value_without_suits(seen)
    if has_flush:
        own = max(own, (FLUSH,))
    ahead = 0.0
    for low, high in RANK_PAIRS:
        ways = comb(left[low], 2) if low == high else left[low] * left[high]
        if ways and (theirs := value_without_suits(on_board + TALLY[low] + TALLY[high])) >= own:
            ahead += ways if theirs > own else ways / 2
    share = ahead / comb(50 - len(board), 2)
    return share if own[0] > FLUSH else share + (1 - share) * better_flushes


def has_draw(hand: list[str], board: list[str]) -> bool:
    """Four to a flush, or two ranks that make a straight, with a card to come and with help from the hand."""
    if len(board) == 5:
        return False
    suited = longest_suit(hand + board)
    if len(suited) == 4 and any(card in suited for card in hand):
        return True
    return straight_outs(rank_bits(hand + board)) - straight_outs(rank_bits(board)) >= 2


@cache
def straight_outs(bits: int) -> int:
    """How many ranks would complete a straight that is not there yet."""
    if straight_top(bits) is not None:
        return 0
    return sum(straight_top(bits | 1 << rank) is not None for rank in range(13))


def is_scary(board: list[str]) -> bool:
    """A paired board, three or more of a suit, four to a straight, or a late ace or king above the rest."""
    ranks = [RANK[card[0]] for card in board]
    overcard = len(board) > 3 and ranks[-1] >= RANK["K"] and ranks[-1] > max(ranks[:-1])
    paired = len(set(ranks)) < len(ranks)
    return overcard or paired or len(longest_suit(board)) >= 3 or straight_outs(rank_bits(board)) > 0
