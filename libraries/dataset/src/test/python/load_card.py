"""Loads each table that a dataset's card lists with Hugging Face datasets, offline, and prints its name and rows."""

import os
import sys
from pathlib import Path


def main(folder: Path) -> None:
    os.environ.update(HF_HUB_OFFLINE="1", HF_DATASETS_OFFLINE="1", HF_HOME=str(folder.parent / "huggingface"))
    import datasets  # It reads the environment as it is imported.

    datasets.disable_progress_bars()
    for name in datasets.get_dataset_config_names(str(folder)):
        table = datasets.load_dataset(str(folder), name, split="full")
        print(name, table.num_rows, table.features["episode_id"].dtype)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
