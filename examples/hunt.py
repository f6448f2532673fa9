"""A hunt in Muster, in the shape of PettingZoo's parallel interface, and a small learner for it.

    python3 examples/hunt.py [COMMAND...]

COMMAND starts Muster, and is `npx muster` unless it is given. Nothing else needs to be installed.
"""

from __future__ import annotations

import json
import math
import random
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

Json = dict[str, Any]

ACTIONS = ("wait", "attack", "cast", "loot", "approach", "wander", "revive")
REWARDS = {"KILL": 1.0, "LOOT": 0.5, "DEATH": -2.0}
TICKS_A_STEP = 10
STEPS_AN_EPISODE = 60
HUNTERS = 2
# Slimes of the first levels live there.
CAMP = "larkmead/dewy-hollow"


class MusterError(Exception):
    """Muster has refused a request, or has ended."""


class Muster:
    """A `muster env` process."""

    def __init__(self, command: Sequence[str]) -> None:
        self._process = subprocess.Popen(
            [*command, "env", "--bots", "0"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )

    def ask(self, request: Json) -> Json:
        assert self._process.stdin and self._process.stdout
        print(json.dumps(request), file=self._process.stdin, flush=True)
        line = self._process.stdout.readline()
        if not line:
            raise MusterError(f"Muster has ended with the status {self._process.wait()}.")
        answer: Json = json.loads(line)
        if "error" in answer:
            raise MusterError(answer["message"])
        return answer

    def close(self) -> None:
        self._process.communicate()


class Observation(NamedTuple):
    attacking: bool
    sees_loot: bool
    # For each of ACTIONS, whether it is possible now.
    action_mask: tuple[bool, ...]


@dataclass(frozen=True)
class Discrete:
    n: int


def commands_of(agent: Json, dice: random.Random) -> dict[str, Json | None]:
    """The command that each possible action stands for, from among those that Muster would accept."""
    view = agent["view"]
    if view is None:
        return {"wait": None}
    entities = {entity["id"]: entity for entity in view["entities"]}
    me = entities[view["self"]["id"]]

    def distance(one: Json, other: Json) -> float:
        return math.hypot(one["x"] - other["x"], one["y"] - other["y"])

    def of_type(*types: str) -> list[Json]:
        return [action for action in agent["actions"] if action["type"] in types]

    def at_nearest_monster(actions: list[Json]) -> list[Json]:
        aimed = [each for each in actions if entities.get(each["target"], me)["kind"] == "monster"]
        return sorted(aimed, key=lambda each: distance(me, entities[each["target"]]))

    steps = of_type("walk")
    corpses = [entity for entity in entities.values() if entity.get("lootable")]
    corpse = min(corpses, key=lambda each: distance(me, each), default=None)
    choices = {
        "attack": at_nearest_monster(of_type("attack")),
        "cast": at_nearest_monster(of_type("ability")),
        "loot": of_type("loot"),
        "approach": [{"type": "walk", "x": corpse["x"], "y": corpse["y"]}] if corpse and steps else [],
        "wander": dice.sample(steps, len(steps)),
        "revive": of_type("release", "resurrect"),
    }
    return {"wait": None} | {name: commands[0] for name, commands in choices.items() if commands}


class HuntEnv:
    """Knights hunt for a minute. Each is rewarded for its kills and its loot."""

    def __init__(self, command: Sequence[str]) -> None:
        self.metadata = {"name": "muster_hunt_v0"}
        self.possible_agents = [f"Hunter{number}" for number in range(HUNTERS)]
        self.agents: list[str] = []
        # After an episode's last step, it stands for all that has happened in it.
        self.state_hash = ""
        self._muster = Muster(command)
        self._dice = random.Random(0)
        self._steps = 0
        self._commands: dict[str, dict[str, Json | None]] = {}

    def action_space(self, agent: str) -> Discrete:
        return Discrete(len(ACTIONS))

    def reset(
        self, seed: int | None = None, options: Json | None = None
    ) -> tuple[dict[str, Observation], dict[str, Json]]:
        if seed is None:
            seed = self._dice.randrange(2**32)
        self._dice.seed(seed)
        self.agents, self._steps = list(self.possible_agents), 0
        sheets = [{"name": name, "class": "knight", "level": 3, "at": CAMP} for name in self.agents]
        answer = self._muster.ask({"op": "reset", "seed": seed, "agents": sheets})
        return self._observe(answer), {name: {} for name in self.agents}

    def step(
        self, actions: dict[str, int]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Json]]:
        """An action that is not possible counts as waiting."""
        self._steps += 1
        is_over = self._steps >= STEPS_AN_EPISODE
        commands = {name: self._commands[name].get(ACTIONS[action]) for name, action in actions.items()}
        answer = self._muster.ask({"op": "step", "ticks": TICKS_A_STEP, "actions": commands, "hash": is_over})
        self.state_hash = answer.get("hash", "")
        names, results = self.agents, answer["agents"]
        self.agents = [] if is_over else names
        rewards = {
            name: sum(REWARDS.get(event["type"], 0.0) for event in results[name]["events"] if event["actor"] == name)
            for name in names
        }
        infos = {name: {"command": commands.get(name), "events": results[name]["events"]} for name in names}
        return self._observe(answer), rewards, dict.fromkeys(names, False), dict.fromkeys(names, is_over), infos

    def close(self) -> None:
        self._muster.close()

    def _observe(self, answer: Json) -> dict[str, Observation]:
        self._commands = {name: commands_of(agent, self._dice) for name, agent in answer["agents"].items()}
        return {
            name: Observation(
                attacking=bool(agent["view"] and agent["view"]["self"]["attacking"]),
                sees_loot="approach" in self._commands[name],
                action_mask=tuple(action in self._commands[name] for action in ACTIONS),
            )
            for name, agent in answer["agents"].items()
        }


def possible(observation: Observation) -> list[int]:
    return [action for action, is_possible in enumerate(observation.action_mask) if is_possible]


class Learner:
    """Q-learning, with one table for all the hunters."""

    RATE, DISCOUNT, CURIOSITY = 0.15, 0.8, 0.3

    def __init__(self, dice: random.Random) -> None:
        self._dice = dice
        self._values: dict[tuple[Observation, int], float] = defaultdict(float)

    def best(self, observation: Observation) -> int:
        actions = possible(observation)
        self._dice.shuffle(actions)
        return max(actions, key=lambda action: self._values[observation, action])

    def explore(self, observation: Observation) -> int:
        is_curious = self._dice.random() < self.CURIOSITY
        return self._dice.choice(possible(observation)) if is_curious else self.best(observation)

    def learn(self, before: Observation, action: int, reward: float, after: Observation) -> None:
        target = reward + self.DISCOUNT * self._values[after, self.best(after)]
        self._values[before, action] += self.RATE * (target - self._values[before, action])


def play(env: HuntEnv, seed: int, choose: Callable[[Observation], int], learner: Learner | None = None) -> float:
    """Plays one episode, and gives a hunter's mean reward."""
    observations, _ = env.reset(seed)
    total = 0.0
    while env.agents:
        actions = {name: choose(observations[name]) for name in env.agents}
        after, rewards, _, _, _ = env.step(actions)
        for name, action in actions.items():
            if learner:
                learner.learn(observations[name], action, rewards[name], after[name])
        observations = after
        total += sum(rewards.values())
    return total / len(env.possible_agents)


def main(command: Sequence[str]) -> None:
    env, dice = HuntEnv(command), random.Random(1)
    learner = Learner(dice)

    def test(label: str, choose: Callable[[Observation], int]) -> None:
        # On seeds that it has not learnt from.
        rewards = [play(env, seed, choose) for seed in range(1001, 1007)]
        print(f"{label}: {sum(rewards) / len(rewards):.1f} an episode", flush=True)

    try:
        test("Random play", lambda observation: dice.choice(possible(observation)))
        test("Before learning", learner.best)
        for seed in range(30):
            play(env, seed, learner.explore, learner)
        test("After learning", learner.best)
    finally:
        env.close()


if __name__ == "__main__":
    main(sys.argv[1:] or ["npx", "muster"])
