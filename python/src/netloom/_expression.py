"""Computes the expressions of a cache's definition, which netloom checked when it built the cache."""

import ast
import re
from collections.abc import Callable
from typing import Any

import numpy as np

_TOKEN = re.compile(r"(?P<number>(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)|`(?P<quoted>[^`]+)`|(?P<name>[^\W\d][\w.]*)")


def _power(base: Any, exponent: Any) -> Any:
    return np.where(exponent == 2, base * base, np.power(base, exponent))


def _wrap(angle: Any) -> Any:
    rest = np.fmod(angle, 2 * np.pi)
    return np.where(rest >= np.pi, rest - 2 * np.pi, np.where(rest < -np.pi, rest + 2 * np.pi, rest))


_OPERATORS: dict[type[ast.AST], Callable[..., Any]] = {
    ast.Add: np.add,
    ast.Sub: np.subtract,
    ast.Mult: np.multiply,
    ast.Div: np.divide,
    ast.Pow: _power,
    ast.USub: np.negative,
    ast.UAdd: np.positive,
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{name: getattr(np, name) for name in ["abs", "sqrt", "exp", "log", "log1p", "sin", "cos", "sinh", "cosh"]},
    "min": np.minimum,
    "max": np.maximum,
    "wrap": _wrap,
}


class Expression:
    """With ** for ^, the grammar is Python's. So Python parses it, once each name and number is a placeholder."""

    def __init__(self, text: str) -> None:
        self._atoms: list[str | np.float64] = []
        source = " ".join(_TOKEN.sub(self._placeholder, text).replace("^", "**").split())
        self._tree = ast.parse(source, mode="eval").body
        self.names = [atom for atom in self._atoms if isinstance(atom, str)]

    def _placeholder(self, token: re.Match[str]) -> str:
        self._atoms.append(np.float64(token["number"]) if token["number"] else token["quoted"] or token["name"])
        return f"_{len(self._atoms) - 1}"

    def evaluate(self, values: Callable[[str], Any]) -> Any:
        """`values` gives what a name stands for, in float64."""
        with np.errstate(all="ignore"):
            return self._value(self._tree, values)

    def _value(self, node: ast.expr, values: Callable[[str], Any]) -> Any:
        match node:
            case ast.BinOp(left, operator, right):
                return _OPERATORS[type(operator)](self._value(left, values), self._value(right, values))
            case ast.UnaryOp(sign, operand):
                return _OPERATORS[type(sign)](self._value(operand, values))
            case ast.Call(ast.Name(function), arguments):
                return _FUNCTIONS[str(self._atoms[int(function[1:])])](*(self._value(it, values) for it in arguments))
        assert isinstance(node, ast.Name)
        atom = self._atoms[int(node.id[1:])]
        return values(atom) if isinstance(atom, str) else atom
