"""Loads `export` with Hugging Face, offline, and compares it with `run`. Its last line is the rows, as JSON."""

import json
import os
import sys
from pathlib import Path

import pyarrow.compute as pc
import pyarrow.parquet as pq

RENAMED = {"all__": "all", "big_ones": "big-ones"}


def main(folder: Path) -> None:
    os.environ.update(HF_HUB_OFFLINE="1", HF_DATASETS_OFFLINE="1", HF_HOME=str(folder / "huggingface"))
    import datasets  # It reads the environment as it is imported.

    datasets.disable_progress_bars()
    export, episodes = str(folder / "export"), pq.read_table(folder / "run/data/episodes")
    rows: dict[str, dict[str, int]] = {}
    for table in datasets.get_dataset_config_names(export):
        whole = pq.read_table(folder / "run/data" / table)
        for split, loaded in datasets.load_dataset(export, table).items():
            ids = episodes.filter(pc.field("split") == RENAMED.get(split, split))["episode_id"]
            expected = whole.filter(pc.field("episode_id").isin(ids))
            assert loaded.data.table.schema.types == expected.schema.types
            # As text, since NaN equals nothing.
            assert repr(loaded.to_list()) == repr(expected.to_pylist()), (table, split)
            rows.setdefault(table, {})[split] = loaded.num_rows
        assert sum(rows[table].values()) == whole.num_rows
    assert datasets.load_dataset(export, "flow_summary", split="train").num_rows == rows["flow_summary"]["train"]
    print(json.dumps(rows))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
