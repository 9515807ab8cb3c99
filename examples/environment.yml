name: netloom-examples
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.12
  - gymnasium
  - networkx
  - numpy
  - pyarrow
  - python-duckdb
  - pytorch-cpu
  - pytorch_geometric
