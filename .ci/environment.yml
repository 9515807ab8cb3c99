# Second readers, object stores and Kubernetes for the tests; the Python package's extras and build tools; the linters.
name: netloom-ci
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.12
  - datasets
  - docker-compose
  - etcd
  - fastavro
  - gymnasium
  - hatchling
  - kubernetes-helm
  - kubernetes-server
  - minio-server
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
  - seaweedfs
  - shellcheck
