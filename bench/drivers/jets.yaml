# The cache that cache_jets times. mlready's tests hold it against NumPy.
caches:
  - name: jets
    kind: tensor
    source: {files: "{split}/*.parquet"}
    objects: {constituents: [pt, eta, phi]}
    top: {k: 32, by: pt}
    normaliser: scale
    centered: [eta, phi]
    target: label
    classes: 5
