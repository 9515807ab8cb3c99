name: netloom-bench
channels: [conda-forge]
dependencies:
  - python>=3.11
  - gymnasium
  - minio-server
  - numpy
  - pandas
  - pyarrow
