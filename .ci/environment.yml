# Second readers for the tests, the Python package's extras and build tools, and the linters.
name: netloom-ci
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.12
  - datasets
  - docker-compose
  - fastavro
  - gymnasium
  - hatchling
  - mypy
  - networkx
  - numpy
  - pandas
  - pip
  - psutil
  - pyarrow
  - pytest
  - python-confluent-kafka
  - python-duckdb
  - pytorch-cpu
  - pytorch_geometric
  - ruff
  - shellcheck
