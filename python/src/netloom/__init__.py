"""Read netloom's datasets and caches, tap its live steps, and train routing policies in its simulators."""

from netloom._errors import NetloomError

__all__ = ["NetloomError"]
