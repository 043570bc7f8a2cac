#!/usr/bin/env python3
"""Sevens as a PettingZoo environment, over `cardtable env`. Run it to put it through PettingZoo's own test.

pip install pettingzoo && python3 examples/sevens_env.py
"""

import json
import os
import random
import subprocess
from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

PROGRAM = os.environ.get("CARDTABLE", "cardtable")
# An action is a place in this list. A pass is always forced, so nobody is asked for one.
CARDS = [rank + suit for suit in "cdhs" for rank in "A23456789TJQK"]

Observation = dict[str, NDArray[np.int8]]


def marked(cards: Sequence[str]) -> NDArray[np.int8]:
    marks = np.zeros(len(CARDS), np.int8)
    marks[[CARDS.index(card) for card in cards]] = 1
    return marks


def observation_of(view: dict[str, Any], legal: Sequence[str]) -> Observation:
    """The hand and then the table, each as 52 marks. It serves for an engine's request too."""
    return {"observation": np.concatenate([marked(view["hand"]), marked(view["table"])]), "action_mask": marked(legal)}


class SevensEnv(AECEnv[str, Observation, int]):  # type: ignore[misc, unused-ignore]
    """A seat that is None is an agent's, and any other is that bot's. The reward is the score, at the end."""

    metadata: ClassVar[dict[str, Any]] = {"name": "sevens_v0", "render_modes": []}  # type: ignore[misc, unused-ignore]

    def __init__(self, seats: Sequence[str | None] = (None, None, None, None)) -> None:
        super().__init__()
        self.seats = seats
        self.seat_of = {f"seat_{seat}": seat for seat, bot in enumerate(seats) if bot is None}
        self.possible_agents = list(self.seat_of)
        parts = {"observation": 2 * len(CARDS), "action_mask": len(CARDS)}
        self.observed = spaces.Dict({part: spaces.Box(0, 1, (size,), np.int8) for part, size in parts.items()})
        self.actions = spaces.Discrete(len(CARDS))
        self.dice = random.Random()
        self.latest: dict[str, Observation] = {}
        self.program = subprocess.Popen([PROGRAM, "env"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observed

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.actions

    def observe(self, agent: str) -> Observation:
        """What the agent saw at its latest turn, with no action open unless that is now."""
        is_to_act = agent == self.agent_selection and not self.terminations.get(agent, True)
        return self.latest[agent] if is_to_act else self.latest[agent] | {"action_mask": marked([])}

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self.dice.seed(seed)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self.latest = dict.fromkeys(self.agents, observation_of({"hand": [], "table": []}, []))
        deal = {"seed": self.dice.getrandbits(53), "deal": self.dice.randrange(len(self.seats))}
        self.ask({"new": "sevens", "seats": self.seats} | deal)

    def step(self, action: int | None) -> None:
        if action is None or self.terminations[self.agent_selection]:
            self._was_dead_step(action)  # type: ignore[arg-type, unused-ignore]
        else:
            self.ask({"move": CARDS[action]})

    def ask(self, request: dict[str, Any]) -> None:
        assert self.program.stdin and self.program.stdout
        print(json.dumps({"table": 0} | request), file=self.program.stdin, flush=True)
        answer = json.loads(self.program.stdout.readline())
        if "error" in answer:
            raise ValueError(answer["error"])
        if "scores" in answer:
            self.rewards = {agent: float(answer["scores"][seat]) for agent, seat in self.seat_of.items()}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self.agent_selection = f"seat_{answer['seat']}"
            self.latest[self.agent_selection] = observation_of(answer["view"], answer["legal"])

    def close(self) -> None:
        self.program.communicate()


if __name__ == "__main__":
    from pettingzoo.test import api_test

    api_test(SevensEnv(), num_cycles=1000)
