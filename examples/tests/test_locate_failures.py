import re

import locate_failures
import netloom
import pytest
import torch
from failure_scores import average_precision, best_threshold, measures
from torch_geometric.data import Batch

SCORE = torch.tensor([0.1, 0.9, 0.5, 0.5, 0.7])
TRUTH = torch.tensor([False, True, True, False, False])


def test_equal_scores_are_flagged_together():
    assert average_precision(SCORE, TRUTH) == pytest.approx((1 + 2 / 4) / 2)
    assert average_precision(torch.zeros(5), TRUTH) == pytest.approx(2 / 5)


def test_the_threshold_has_the_highest_f1():
    assert best_threshold(SCORE, torch.tensor([False, True, False, False, True])) == pytest.approx(0.7)


def test_one_kind_of_fault_does_not_count_against_the_other():
    found = measures(SCORE, 0.8, failed=SCORE == 0.9, degraded=SCORE == 0.7)

    assert (found["average precision, failed"], found["average precision, degraded"]) == (1, 1)
    assert (found["precision"], found["recall, failed"], found["recall, degraded"]) == (1, 1, 0)


def test_faults_are_told_apart_by_their_events(datasets):
    data = netloom.open(datasets / "faults")
    batch = Batch.from_data_list(list(data.cache("failure_localisation").graphs("test")))

    failed, degraded = locate_failures.faults(data, batch)

    step = batch.step[batch.batch[batch.edge_index[0, ::2]]]
    assert torch.equal(failed | degraded, batch.y[::2].bool())
    assert step[failed].unique().tolist() == [20, 30, 40, 50, 90]
    assert step[degraded].unique().tolist() == [40, 50, 60, 70]


def test_rules_and_model_rank_far_better_than_chance(datasets, capsys):
    locate_failures.main([str(datasets / "faults"), "--epochs", "5"])

    test = capsys.readouterr().out.split("test:")[1]
    edges, failed, degraded, rules, model = map(float, re.findall(r"\d[\d.]*", test)[:5])
    assert min(rules, model) > 3 * (failed + degraded) / edges
