"""Several environments, whose engines work at the same time."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from netloom._env import Env, Transition
from netloom._errors import NetloomError
from netloom._network import Network
from netloom._protocol import Arrays


class VectorEnv(gymnasium.vector.VectorEnv[Arrays, Any, NDArray[Any]]):
    """`num_envs` of `Env`, each with a process of its own. One whose episode has ended is reset by the next step.

    Further keywords are those of `Env`.
    """

    def __init__(self, sweep: str | os.PathLike[str], num_envs: int, **keywords: Any) -> None:
        if num_envs < 1:
            raise NetloomError(f"num_envs is {num_envs}; it must be 1 or more.")
        with ThreadPoolExecutor(os.cpu_count()) as starting:
            self._envs = list(starting.map(lambda _: Env(sweep, **keywords), range(num_envs)))
        self._ended = np.zeros(num_envs, bool)
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.num_envs = num_envs
        self.single_observation_space = self._envs[0].observation_space
        self.single_action_space = self._envs[0].action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    @property
    def networks(self) -> list[Network]:
        """Of the episodes that are under way."""
        return [env.network for env in self._envs]

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Arrays, dict[str, Any]]:
        """Environment `i` gets `seed + i`."""
        super().reset(seed=seed)
        self._ended[:] = False
        begun = [
            env.reset(seed=None if seed is None else seed + i, options=options) for i, env in enumerate(self._envs)
        ]
        return _stack([observation for observation, _ in begun]), self._merge([info for _, info in begun])

    def step(
        self, actions: Sequence[ArrayLike | None] | NDArray[Any]
    ) -> tuple[Arrays, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """After an action that is refused, the environments are out of step, and need a reset."""
        if len(actions) != self.num_envs:
            raise NetloomError(f"There are {len(actions)} actions for {self.num_envs} environments.")
        for env, action, ended in zip(self._envs, actions, self._ended, strict=True):
            if not ended:
                env._submit(action)
        steps, refusals = [], []
        for env, ended in zip(self._envs, self._ended, strict=True):
            try:
                steps.append(_again(env) if ended else env._collect())
            except NetloomError as refusal:
                refusals.append(refusal)
        if refusals:
            raise refusals[0]
        observations, rewards, terminated, truncated, infos = zip(*steps, strict=True)
        self._ended = np.array(truncated)
        return _stack(observations), np.array(rewards), np.array(terminated), np.array(truncated), self._merge(infos)

    def close_extras(self, **kwargs: Any) -> None:
        for env in self._envs:
            env.close()

    def _merge(self, infos: Sequence[dict[str, Any]]) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        for i, info in enumerate(infos):
            merged = self._add_info(merged, info, i)
        return merged


def _again(env: Env) -> Transition:
    observation, info = env.reset()
    return observation, 0.0, False, False, info


def _stack(observations: Sequence[Arrays]) -> Arrays:
    return {name: np.array([observation[name] for observation in observations]) for name in observations[0]}
