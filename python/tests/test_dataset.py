import csv
import json
import shutil
from pathlib import Path
from typing import Any

import duckdb
import netloom
import networkx as nx
import pyarrow as pa
import pytest
from netloom import NetloomError
from places import CHECKOUT, RELEASED
from tapped_runs import TappedRun


@pytest.fixture(params=["released", "slotted", "packet"])
def data(request: pytest.FixtureRequest) -> netloom.Dataset:
    if request.param == "released":
        return netloom.open(RELEASED / "dataset")
    runs: dict[str, TappedRun] = request.getfixturevalue("runs")
    return runs[request.param].data


def edit(file: Path, **changes: Any) -> None:
    file.write_text(json.dumps(json.loads(file.read_text()) | changes))


def test_every_table_by_split_is_what_duckdb_joins(data: netloom.Dataset) -> None:
    assert data.splits[:3] == ("train", "validation", "test")
    assert set(data.tables) == {folder.name for folder in (data.path / "data").glob("[a-z]*/")}
    for name in set(data.tables) - {"episodes"}:
        for split in data.splits:
            expected = duckdb.execute(
                """select t.* exclude (filename, file_row_number),
                          split, topology, size, traffic_profile, load_level, dynamics_level, replicate
                   from read_parquet(?, filename = true, file_row_number = true) t join read_parquet(?) using (episode_id)
                   where split = ? order by t.filename, t.file_row_number""",
                [f"{data.path}/data/{name}/*", f"{data.path}/data/episodes/*", split],
            ).to_arrow_table()
            # As text, NaN equals NaN.
            assert str(data.table(name, split).to_pydict()) == str(expected.to_pydict())


def test_columns_are_exactly_those_asked_for_and_may_be_the_episodes(data: netloom.Dataset) -> None:
    episodes = data.table("episodes")
    routers = data.table("router_summary", columns=["n_edges", "router", "split"])

    assert episodes["episode_id"].to_pylist() == list(range(6))
    assert routers.column_names == ["n_edges", "router", "split"]
    assert routers["n_edges"].to_pylist()[:: routers.num_rows // 6] == episodes["n_edges"].to_pylist()


def test_batches_are_the_table_in_pieces(data: netloom.Dataset) -> None:
    columns = ["step", "queue_depth", "topology"]
    batches = list(data.batches("network_telemetry", "test", columns, batch_size=25))

    assert max(batch.num_rows for batch in batches) == 25
    assert pa.Table.from_batches(batches) == data.table("network_telemetry", "test", columns)


def test_version_1_has_the_units_that_the_slotted_engine_declares(runs: dict[str, TappedRun]) -> None:
    declared = json.loads((runs["slotted"].folder / "data/manifest.json").read_text())["units"]
    del declared["demands"]

    assert netloom.open(RELEASED / "dataset").units == declared
    assert runs["slotted"].data.units["flow_summary"]["mean_delay"] == "steps"
    assert runs["packet"].data.units["flow_summary"]["mean_delay"] == "seconds"


def test_a_graph_gives_the_distances_of_its_flows(data: netloom.Dataset) -> None:
    graph = data.graph(4)
    flows = [row for row in data.table("flow_summary").to_pylist() if row["episode_id"] == 4]

    assert (len(graph), graph.size()) == (graph.graph["n_nodes"], 2 * graph.graph["n_edges"])
    assert len(graph.graph["events"]) == data.table("events")["episode_id"].to_pylist().count(4) > 0
    for row in flows:
        flow = graph.graph["flows"][row["flow"]]
        distance = nx.shortest_path_length(graph, flow["source"], flow["sink"], weight="latency")
        assert distance == pytest.approx(row["min_latency"])


def test_the_nodes_of_a_file_have_its_names(runs: dict[str, TappedRun]) -> None:
    released, backbone = netloom.open(RELEASED / "dataset"), runs["slotted"].data.graph(1)
    names = nx.get_node_attributes(backbone, "name")
    with (CHECKOUT / "sweeps/backbone/links.csv").open() as file:
        links = {frozenset([link["source"], link["target"]]) for link in csv.DictReader(file)}

    assert {frozenset([names[u], names[v]]) for u, v in backbone.edges} == links
    assert released.graph(0).nodes[4]["name"] == "Zürich"
    assert "name" not in released.graph(1).nodes[4]


def test_a_graph_has_each_direction_of_a_scenario(runs: dict[str, TappedRun]) -> None:
    graph = runs["packet"].data.graph(1)

    assert [graph.edges[0, 1][name] for name in ("link", "capacity", "latency")] == [0, 1e7, 0.001]
    assert [graph.edges[1, 0][name] for name in ("link", "capacity", "latency")] == [1, 23456789, 0.002]
    assert graph.nodes[1]["buffer"] == 17


@pytest.mark.parametrize("fault", ["missing", "damaged", "of another sweep", "of another shard", "without tables"])
def test_a_shard_without_a_sound_commit_makes_the_dataset_partial(released_copy: Path, fault: str) -> None:
    commit = released_copy / "data/_commits/part-00001.json"
    if fault == "missing":
        commit.unlink()
    elif fault == "damaged":
        commit.write_text("{")
    elif fault == "of another shard":
        edit(commit, shard=0)
    elif fault == "without tables":
        edit(commit, files={})
    else:
        edit(commit, sweep="0" * 64)

    with pytest.raises(NetloomError, match="has 4 of its 6 episodes.*partial=True"):
        netloom.open(released_copy)
    data = netloom.open(released_copy, partial=True)
    assert not data.complete
    assert set(data.table("flow_summary")["episode_id"].to_pylist()) == {0, 1, 2, 3}
    with pytest.raises(NetloomError, match="no committed episode 5"):
        data.graph(5)


def test_a_sweep_that_has_grown_is_partial_whatever_the_manifest_says(released_copy: Path) -> None:
    claim = released_copy / "data/_commits/sweep.json"
    edit(claim, config=json.loads(claim.read_text())["config"] | {"replicates": 5})

    with pytest.raises(NetloomError, match="has 4 of its 10 episodes"):
        netloom.open(released_copy)


@pytest.mark.parametrize("table", ["flow_summary", "episodes"])
def test_a_part_that_was_replaced_since_its_commit_gives_no_rows(released_copy: Path, table: str) -> None:
    data = netloom.open(released_copy)
    shutil.copy(released_copy / f"data/{table}/part-00000.parquet", released_copy / f"data/{table}/part-00001.parquet")

    with pytest.raises(
        NetloomError, match=rf"{table}/part-00001.parquet: has \d+ rows .* its commit says .* has grown"
    ):
        data.table("flow_summary")


def test_a_later_version_is_refused_by_name(released_copy: Path) -> None:
    edit(released_copy / "data/_commits/sweep.json", dataset_version="3")

    with pytest.raises(NetloomError, match="sweep.json: has dataset_version 3, and this package reads up to version 2"):
        netloom.open(released_copy)


def test_a_lost_or_damaged_part_is_named(released_copy: Path) -> None:
    (released_copy / "data/events/part-00001.parquet").unlink()
    (released_copy / "data/flow_summary/part-00001.parquet").write_text("not Parquet")
    data = netloom.open(released_copy)

    with pytest.raises(NetloomError, match="events/part-00001.parquet: is missing. Run `netloom verify --repair`"):
        data.table("events")
    with pytest.raises(NetloomError, match="flow_summary/part-00001.parquet: cannot be read"):
        data.table("flow_summary")


def test_an_unknown_name_is_refused_with_those_that_there_are(released_copy: Path) -> None:
    data = netloom.open(released_copy)

    with pytest.raises(NetloomError, match='has no table "flows". It has episodes, events'):
        data.table("flows")
    with pytest.raises(NetloomError, match='has no split "val". It has train, validation, test, unseen'):
        data.batches("events", "val")
    with pytest.raises(NetloomError, match='events: has no column "begin". It has episode_id, kind, start'):
        data.table("events", columns=["begin"])
    with pytest.raises(NetloomError, match='has no cache "delay". It has congestion_graph, flow_delay'):
        data.cache("delay")
    with pytest.raises(NetloomError, match="data: has neither data/_commits nor mlready"):
        netloom.open(released_copy / "data")
    shutil.rmtree(released_copy)
    with pytest.raises(NetloomError, match="dataset: is no folder"):
        netloom.open(released_copy)
