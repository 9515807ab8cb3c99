name: netloom-bench
channels: [conda-forge]
dependencies:
  - python>=3.11
  - numpy
  - pandas
  - pyarrow
