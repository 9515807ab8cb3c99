"""Holds all that the package reads of one dataset against another."""

import netloom
import networkx as nx
from numpy.testing import assert_equal


def assert_same(bucket: netloom.Dataset, folder: netloom.Dataset) -> None:
    for name in "tables", "splits", "caches", "units", "complete":
        assert getattr(bucket, name) == getattr(folder, name)
    for table in folder.tables:
        for split in None, "test":
            # As text, NaN equals NaN.
            assert str(bucket.table(table, split).to_pydict()) == str(folder.table(table, split).to_pydict())
    for episode in range(2) if folder.tables else []:
        assert str(nx.to_dict_of_dicts(bucket.graph(episode))) == str(nx.to_dict_of_dicts(folder.graph(episode)))
        assert dict(bucket.graph(episode).nodes) == dict(folder.graph(episode).nodes)
    assert folder.caches
    for name in folder.caches:
        ours, theirs = bucket.cache(name), folder.cache(name)
        assert (ours.kind, ours.splits, ours.features) == (theirs.kind, theirs.splits, theirs.features)
        for split in theirs.splits:
            assert_equal(list(ours.arrays(split)), list(theirs.arrays(split)))
        assert_equal(list(ours.samples(theirs.splits[-1])), list(theirs.samples(theirs.splits[-1])))
