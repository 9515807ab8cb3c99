"""Where the tests find the checkout, and what a release made."""

from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
RELEASED = CHECKOUT / "compatibility/515fbf8"
