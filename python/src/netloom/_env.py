"""A sweep's episodes as a Gymnasium environment."""

import os
import warnings
from collections.abc import Callable
from typing import Any, Literal, TypeAlias

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike

from netloom import _protocol
from netloom._env_process import EnvProcess
from netloom._errors import NetloomError
from netloom._network import Network, network_of
from netloom._policy import Policy
from netloom._protocol import Arrays, Message

Reward: TypeAlias = Callable[[Network, Arrays], float]
Transition: TypeAlias = tuple[Arrays, float, bool, bool, dict[str, Any]]

_BY_NODE = {"queue_depth", "node_dropped"}
_BY_FLOW = {"offered"}
_LIGHTEST_WEIGHT = 1e-3


def _minus_loss(network: Network, observation: Arrays) -> float:
    dropped = observation["dropped"].item()
    return -dropped / (dropped + observation["delivered"].item()) if dropped else 0.0


class Env(gymnasium.Env[Arrays, ArrayLike | None]):
    """The episodes of one split of a sweep, with the learner as their router. It makes no dataset.

    A step lasts `every` steps of the engine. `action` chooses the action space, and `reward` is a function of the
    network and the observation: by default, minus the share that was lost of the packets that left the network.
    Where the episodes differ in size, observations and actions are padded to the largest.
    """

    def __init__(
        self,
        sweep: str | os.PathLike[str],
        *,
        split: str = "train",
        every: int | None = None,
        action: Literal["weights", "scores"] = "weights",
        reward: Reward = _minus_loss,
    ) -> None:
        if action not in ("weights", "scores"):
            raise NetloomError(f'action is {action!r}; it must be "weights" or "scores".')
        self._arguments = [f"--split={split}", *([] if every is None else [f"--every={every}"]), os.path.abspath(sweep)]
        self._reward = reward
        self._process: EnvProcess | None = None
        self._unanswered = False
        self._under_way = False
        self._padded = False
        ready = self._start()
        for warning in ready.text.splitlines():
            warnings.warn(warning, stacklevel=2)
        self.episodes: tuple[int, ...] = tuple(ready.arrays["episodes"].tolist())
        self._most = nodes, links, flows = [int(ready.arrays[name]) for name in ("nodes", "links", "flows")]
        self.network: Network
        first = self._begin(self.episodes[0])
        self._under_way = False
        self._shapes = {
            name: (nodes if name in _BY_NODE else flows if name in _BY_FLOW else links,) if values.ndim else ()
            for name, values in first.items()
        }
        self.observation_space = spaces.Dict({name: _amounts(self._shapes[name], first[name].dtype) for name in first})
        self.action_space = (
            spaces.Box(_LIGHTEST_WEIGHT, 1, (links,)) if action == "weights" else spaces.Box(-1, 1, (links, nodes))
        )

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Arrays, dict[str, Any]]:
        """Begins one of `episodes`: `options["episode_id"]`, or else one that is drawn. `network` is then its own."""
        super().reset(seed=seed)
        unknown = sorted(set(options or {}) - {"episode_id"})
        if unknown:
            raise NetloomError(f'reset has no option "{unknown[0]}". Its only one is "episode_id".')
        episode_id = options["episode_id"] if options else self.episodes[self.np_random.integers(len(self.episodes))]
        return self._pad(self._begin(episode_id)), {"episode_id": int(episode_id)}

    def step(self, action: ArrayLike | None) -> Transition:
        """The last step is truncated, and its info has the episode's row of `router_summary` as `summary`."""
        self._submit(action)
        return self._collect()

    def play(self, policy: Policy, episode_id: int) -> dict[str, float]:
        """Runs an episode as a sweep would, unpadded. Returns its row of `router_summary`, and the total `reward`."""
        observation, total = self._begin(episode_id), 0.0
        policy.begin(self.network)
        while True:
            self._answer(policy.act(self.network, observation))
            observation, summary = self._observe()
            total += self._reward(self.network, observation)
            if summary:
                return summary | {"reward": total}

    def close(self) -> None:
        if self._process is not None:
            self._process.close()
        self._process, self._under_way = None, False

    def _submit(self, action: ArrayLike | None) -> None:
        """The first half of a step. The engine works until `_collect`."""
        if self._padded and action is not None and np.shape(action) == self.action_space.shape:
            values = np.asarray(action)[: self.network.links]
            action = values if values.ndim == 1 else values[:, : self.network.nodes]
        self._answer(action)

    def _collect(self) -> Transition:
        observation, summary = self._observe()
        reward = self._reward(self.network, observation)
        return self._pad(observation), reward, False, bool(summary), {"summary": summary} if summary else {}

    def _start(self) -> Message:
        self.close()
        self._process = EnvProcess(self._arguments)
        self._unanswered = True
        ready = self._receive()
        self._unanswered = False
        return ready

    def _begin(self, episode_id: int) -> Arrays:
        if self._process is None or self._unanswered:
            # After `close`, a crash, or an interrupt that left a reply half read.
            self._start()
        self._send(_protocol.encode("reset", "episode_id", np.asarray(episode_id)))
        self.network = network_of(self._receive())
        self._padded = [self.network.nodes, self.network.links, self.network.flows] != self._most
        self._under_way = True
        return self._observe()[0]

    def _answer(self, action: ArrayLike | None) -> None:
        if not self._under_way or self._unanswered:
            raise gymnasium.error.ResetNeeded("No episode is under way. Call reset() first.")
        self._send(_protocol.answer(action))

    def _observe(self) -> tuple[Arrays, dict[str, float]]:
        """The summary is empty until the episode ends."""
        observation, summary = self._receive(), {}
        if observation.type == "end":
            summary = {name: value.item() for name, value in self._receive().arrays.items()}
            self._under_way = False
        self._unanswered = False
        return observation.arrays, summary

    def _send(self, message: bytes) -> None:
        assert self._process is not None
        self._unanswered = True
        self._process.send(message)

    def _receive(self) -> Message:
        assert self._process is not None
        message = self._process.receive()
        if message.type == "error":
            self._unanswered = False
            raise NetloomError(message.text[0].upper() + message.text[1:] + ".")
        return message

    def _pad(self, observation: Arrays) -> Arrays:
        if not self._padded:
            return observation
        padded = dict(observation)
        for name, values in observation.items():
            if values.ndim:
                padded[name] = np.zeros(self._shapes[name], values.dtype)
                padded[name][: len(values)] = values
        return padded


def _amounts(shape: tuple[int, ...], dtype: np.dtype[Any]) -> spaces.Box:
    return spaces.Box(0, 2**62, shape, dtype.type)
