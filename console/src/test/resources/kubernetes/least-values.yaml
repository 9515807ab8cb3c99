# What a user must set. No test reaches these addresses.
image: images.invalid/netloom:0.1.0
kafka: {bootstrap: "kafka.invalid:9092"}
bucket: {url: "s3://datasets/netloom", region: us-east-1}
