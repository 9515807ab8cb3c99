"""Words a figure that was measured once for each seed."""

from statistics import mean


def spread(figures: list[float], digits: int) -> str:
    """The mean, and the range if there are several."""
    extremes = f" ({min(figures):.{digits}f}-{max(figures):.{digits}f})" if len(figures) > 1 else ""
    return f"{mean(figures):.{digits}f}{extremes}"
