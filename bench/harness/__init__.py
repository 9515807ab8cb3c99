"""What a comparison is made of."""

from harness.checkout import Checkout
from harness.comparison import Comparison, Figures, Limit, Ratio, Skip, WrongOutput, check
from harness.process import CPU, MEMORY, WALL, Child, Usage
from harness.workspace import Bench

__all__ = [
    "CPU",
    "MEMORY",
    "WALL",
    "Bench",
    "Checkout",
    "Child",
    "Comparison",
    "Figures",
    "Limit",
    "Ratio",
    "Skip",
    "Usage",
    "WrongOutput",
    "check",
]
