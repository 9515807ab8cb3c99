package io.netloom.bucket;

import java.net.URI;
import java.time.Duration;
import java.util.Map;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.regions.Region;

/** Everything that a client needs to reach a test's store, so that it looks nowhere else. */
public record StoreAccess(int port, String key, String secret) {
    private static final String REGION = "us-east-1";

    public String endpoint() {
        return "http://127.0.0.1:" + port;
    }

    StoreAccess atPort(int other) {
        return new StoreAccess(other, key, secret);
    }

    /** For a process. It reads no profile of whoever runs the tests. */
    public Map<String, String> environment() {
        return Map.of(
                "AWS_ENDPOINT_URL",
                endpoint(),
                "AWS_REGION",
                REGION,
                "AWS_ACCESS_KEY_ID",
                key,
                "AWS_SECRET_ACCESS_KEY",
                secret,
                "AWS_EC2_METADATA_DISABLED",
                "true",
                "AWS_CONFIG_FILE",
                "no-such-file",
                "AWS_SHARED_CREDENTIALS_FILE",
                "no-such-file");
    }

    /** With a client of its own, as another process would have. */
    public Bucket bucket(String address) {
        return bucket(address, Duration.ofSeconds(30));
    }

    public Bucket bucket(String address, Duration patience) {
        StoreClient client = client(patience);
        return new Bucket(() -> client, BucketAddress.parse(address).orElseThrow(), false);
    }

    StoreClient client(Duration patience) {
        return new StoreClient(
                builder -> builder.endpointOverride(URI.create(endpoint()))
                        .region(Region.of(REGION))
                        .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create(key, secret))),
                patience);
    }
}
