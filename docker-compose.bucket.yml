# docker compose -f docker-compose.yml -f docker-compose.bucket.yml up
# keeps the datasets in the bucket s3://netloom of a local SeaweedFS, and not in ./out.

# Not the shell's AWS_* variables, which may hold your keys to a real account.
x-keys: &keys
  AWS_ACCESS_KEY_ID: "${NETLOOM_STORE_KEY:-netloom}"
  AWS_SECRET_ACCESS_KEY: "${NETLOOM_STORE_SECRET:-netloom-local}"

x-uses-bucket: &uses-bucket
  user: "${NETLOOM_USER:-1000:1000}"
  volumes: !reset []
  depends_on:
    bucket: {condition: service_completed_successfully}
  environment:
    <<: *keys
    NETLOOM_OUTPUT: s3://netloom
    AWS_ENDPOINT_URL: http://store:8333
    AWS_REGION: us-east-1
    AWS_EC2_METADATA_DISABLED: "true"

services:
  store:
    # Before 4.18, racing conditional writes all won.
    image: &seaweedfs chrislusf/seaweedfs:4.18
    restart: unless-stopped
    # It takes about 30 s to stop by itself.
    stop_grace_period: 40s
    ports: ["127.0.0.1:8333:8333"]
    volumes: ["store:/data"]
    environment: *keys
    # The image's own entrypoint would reserve a gigabyte of disk for each volume file.
    entrypoint: [weed]
    command:
      - server
      - -dir=/data
      # The master, the volume server and the filer ask for no key, so other containers must not reach them.
      - -ip=127.0.0.1
      - -ip.bind=127.0.0.1
      - -master.port=9333
      - -master.telemetry=false
      - -master.volumeSizeLimitMB=1024
      - -volume.port=8080
      - -volume.max=0
      - -volume.preStopSeconds=0
      - -filer.port=8888
      - -s3
      - -s3.ip.bind=0.0.0.0
      - -s3.port=8333
      - -s3.port.iceberg=0
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8333/healthz"]
      interval: 5s
      timeout: 5s
      retries: 6
      start_period: 60s

  # Makes the bucket, unless it is there.
  bucket:
    image: *seaweedfs
    network_mode: service:store
    depends_on:
      store: {condition: service_healthy}
    entrypoint: [sh, -c]
    command: ["echo s3.bucket.create -name netloom | weed shell -master=127.0.0.1:9333"]
    restart: "no"

  # It still builds the image, but has no folder to prepare.
  folder:
    volumes: !reset []

  sink: *uses-bucket
  mlready: *uses-bucket
  dashboard: *uses-bucket

volumes:
  store:
