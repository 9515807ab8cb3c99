# Second readers for the tests, the examples' packages, and the linters.
name: netloom-ci
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.12
  - datasets
  - docker-compose
  - fastavro
  - mypy
  - numpy
  - pandas
  - pyarrow
  - python-confluent-kafka
  - python-duckdb
  - pytorch-cpu
  - pytorch_geometric
  - ruff
  - shellcheck
