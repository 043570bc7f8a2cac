#!/usr/bin/env python3
"""Learns Sevens from its scores against `random`, by REINFORCE, and then plays as an engine.

python3 examples/learn_sevens.py learn weights.npy
cardtable arena sevens --seats mine,random,random,random --engine mine="python3 examples/learn_sevens.py play weights.npy"
"""

import argparse
import json
import sys

import numpy as np
from numpy.typing import NDArray
from sevens_env import CARDS, Observation, SevensEnv, observation_of

DEALS = 20_000
RATE = 0.003
# How quickly the running mean of the scores forgets.
FORGETTING = 0.005
SEVEN = 6

Floats = NDArray[np.float64]


def waits_for(card: int, other: int) -> bool:
    """Whether the other card cannot be laid until this one is."""
    (suit, rank), (other_suit, other_rank) = divmod(card, 13), divmod(other, 13)
    return suit == other_suit and (SEVEN <= rank < other_rank or other_rank < rank <= SEVEN)


BEHIND = np.array([[waits_for(card, other) for other in range(52)] for card in range(52)], np.float64)
PIPS = (np.arange(52) % 13 + 1) / 13


def features(observation: Observation) -> tuple[NDArray[np.intp], Floats]:
    """The legal actions, and a row for each: its pips, and the cards and pips behind it, mine and the others'."""
    actions = np.flatnonzero(observation["action_mask"])
    mine = observation["observation"][:52]
    behind = BEHIND[actions] @ np.column_stack([mine, mine * PIPS, 1 - mine, (1 - mine) * PIPS])
    return actions, np.column_stack([PIPS[actions], behind])


def learn() -> Floats:
    env, dice = SevensEnv([None, "random", "random", "random"]), np.random.default_rng(1)
    weights, usual_score = np.zeros(5), 0.0
    for deal in range(DEALS):
        env.reset(seed=deal)
        slope = np.zeros_like(weights)
        while not env.terminations["seat_0"]:
            actions, rows = features(env.observe("seat_0"))
            liking = np.exp(rows @ weights - max(rows @ weights))
            chances = liking / liking.sum()
            chosen = dice.choice(len(actions), p=chances)
            slope += rows[chosen] - chances @ rows
            env.step(int(actions[chosen]))
        surprise = env.rewards["seat_0"] - usual_score
        weights += RATE * (1 - deal / DEALS) * surprise * slope
        usual_score += FORGETTING * surprise
    env.close()
    return weights


def play(weights: Floats) -> None:
    for request in map(json.loads, sys.stdin):
        actions, rows = features(observation_of(request["view"], request["legal"]))
        print(json.dumps({"id": request["id"], "move": CARDS[actions[np.argmax(rows @ weights)]]}), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("task", choices=["learn", "play"])
    parser.add_argument("weights", help="a .npy file")
    options = parser.parse_args()
    if options.task == "learn":
        np.save(options.weights, learn())
    else:
        play(np.load(options.weights))


if __name__ == "__main__":
    main()
