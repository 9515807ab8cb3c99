"""Rounds as text."""

from collections.abc import Sequence
from statistics import median

from harness.comparison import Comparison, Limit, Ratio, Rounds


def summarise(comparison: Comparison, rounds: Rounds) -> str:
    rows = [("", "median", "lowest to highest", "")]
    for figure in dict.fromkeys(figure for runs in rounds.values() for figure in runs[0]):
        for side, runs in rounds.items():
            if figure in runs[0]:
                rows.append(_row(f"{figure}: {side}", [run[figure] for run in runs], ""))
    rows += [_row(target.title(), target.values(rounds), _verdict(target, rounds)) for target in comparison.targets]
    wide = [max(len(row[column]) for row in rows) for column in range(3)]
    return "\n".join(f"  {a:<{wide[0]}}  {b:>{wide[1]}}  {c:<{wide[2]}}  {d}".rstrip() for a, b, c, d in rows)


def met(target: Ratio | Limit, rounds: Rounds) -> bool:
    return target.allow(median(target.values(rounds)))


def _verdict(target: Ratio | Limit, rounds: Rounds) -> str:
    return target.wording() and f"{'met' if met(target, rounds) else 'MISSED'}: {target.wording()}"


def _row(title: str, values: Sequence[float], verdict: str) -> tuple[str, str, str, str]:
    return title, _number(median(values)), f"{_number(min(values))} to {_number(max(values))}", verdict


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
