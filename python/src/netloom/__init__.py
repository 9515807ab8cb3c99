"""Read netloom's datasets and caches, tap its live steps, and train routing policies in its simulators."""

from typing import TYPE_CHECKING

from netloom._cache import Cache
from netloom._dataset import Dataset, open
from netloom._errors import NetloomError
from netloom._extras import require as _require
from netloom._network import Network
from netloom._policy import Policy
from netloom._tap import tap

__all__ = ["Cache", "Dataset", "Env", "NetloomError", "Network", "Policy", "VectorEnv", "open", "tap"]

if TYPE_CHECKING:
    from netloom._env import Env
    from netloom._vector_env import VectorEnv
else:

    def __getattr__(name: str) -> type:
        """The environments are Gymnasium's subclasses, so they are imported when they are asked for."""
        if name not in ("Env", "VectorEnv"):
            raise AttributeError(f"module 'netloom' has no attribute {name!r}")
        _require("env", "gymnasium")
        from netloom import _vector_env

        return getattr(_vector_env, name)
