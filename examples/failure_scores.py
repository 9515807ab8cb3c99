"""Measures of a ranking in which few entries are positive."""

import torch
from torch import Tensor


def curve(score: Tensor, truth: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """Each distinct score from the highest down, with the precision and recall of flagging all that reach it."""
    ranked, order = score.sort(descending=True)
    threshold, equal = ranked.unique_consecutive(return_counts=True)
    flagged = equal.cumsum(0)
    found = truth[order].cumsum(0)[flagged - 1]
    return threshold, found / flagged, found / truth.sum()


def average_precision(score: Tensor, truth: Tensor) -> float:
    """1 if all positives come first, and their share if the score says nothing."""
    _, precision, recall = curve(score, truth)
    return float(precision @ recall.diff(prepend=torch.zeros(1)))


def best_threshold(score: Tensor, truth: Tensor) -> float:
    """The one with the highest F1."""
    threshold, precision, recall = curve(score, truth)
    return float(threshold[(precision * recall / (precision + recall)).nan_to_num().argmax()])


def measures(score: Tensor, threshold: float, failed: Tensor, degraded: Tensor) -> dict[str, float]:
    """Each kind of fault is also ranked against the healthy edges alone."""
    truth, flagged = failed | degraded, score >= threshold
    return {
        "average precision": average_precision(score, truth),
        "average precision, failed": average_precision(score[~degraded], failed[~degraded]),
        "average precision, degraded": average_precision(score[~failed], degraded[~failed]),
        "precision": float(truth[flagged].float().mean()),
        "recall": float(flagged[truth].float().mean()),
        "recall, failed": float(flagged[failed].float().mean()),
        "recall, degraded": float(flagged[degraded].float().mean()),
    }
