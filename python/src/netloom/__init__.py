"""Read netloom's datasets and caches, tap its live steps, and train routing policies in its simulators."""

from netloom._cache import Cache
from netloom._dataset import Dataset, open
from netloom._errors import NetloomError

__all__ = ["Cache", "Dataset", "NetloomError", "open"]
