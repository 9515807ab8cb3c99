package io.netloom.bucket;

import io.netloom.schemas.BadInput;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.apache5.Apache5HttpClient;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;

/** The connections to one object store, and what has been found out about its buckets. Threads share one. */
final class StoreClient implements AutoCloseable {
    private static @Nullable StoreClient standard;

    private final SdkHttpClient http = Apache5HttpClient.create();
    private final S3Client s3;
    private final String name;
    private final Duration patience;

    /** The buckets that have answered a listing. */
    final Set<String> reached = ConcurrentHashMap.newKeySet();

    /** The buckets that have passed the {@link WriteProbe}. */
    final Set<String> probed = ConcurrentHashMap.newKeySet();

    /** {@code patience} is how long a request is repeated while a store that has answered before keeps failing. */
    StoreClient(Consumer<S3ClientBuilder> settings, Duration patience) {
        this.patience = patience;
        S3Client plain = build(settings);
        Optional<URI> endpoint = plain.serviceClientConfiguration().endpointOverride();
        if (endpoint.isEmpty()) {
            s3 = plain;
            name = "Amazon S3 in " + plain.serviceClientConfiguration().region();
        } else {
            // Other stores seldom have a host name for each bucket.
            s3 = build(settings.andThen(builder -> builder.forcePathStyle(true)));
            name = "the store at " + withoutSecrets(endpoint.get());
        }
    }

    /** With the SDK's standard settings, from the variables, the system properties and the profile. */
    static synchronized StoreClient standard() {
        if (standard == null) {
            standard = new StoreClient(builder -> {}, Duration.ofSeconds(30));
        }
        return standard;
    }

    private S3Client build(Consumer<S3ClientBuilder> settings) {
        try {
            return S3Client.builder()
                    .httpClient(http)
                    // Some stores refuse the checksums that the SDK adds unasked, and some its bodies in chunks.
                    .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                    .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED)
                    .serviceConfiguration(service -> service.chunkedEncodingEnabled(false))
                    .applyMutation(settings)
                    .build();
        } catch (SdkException | IllegalArgumentException | IllegalStateException | NullPointerException e) {
            throw unusable(String.valueOf(e.getMessage()));
        }
    }

    /** The SDK's message is not passed on, since it may quote a line of the credentials' file. */
    private static BadInput unusable(String complaint) {
        return new BadInput(
                complaint.startsWith("Unable to load region")
                        ? "AWS_REGION: is not set, and no profile gives a region. A store other than Amazon's usually takes us-east-1"
                        : "The AWS settings cannot be used. AWS_ENDPOINT_URL must be of the form https://host:port, and"
                                + " the other AWS_* variables and the profile's files must be as the AWS command line takes them");
    }

    private static String withoutSecrets(URI endpoint) {
        if (endpoint.getHost() == null || !String.valueOf(endpoint.getScheme()).matches("(?i)https?")) {
            throw unusable("");
        }
        return endpoint.getScheme() + "://" + endpoint.getHost()
                + (endpoint.getPort() < 0 ? "" : ":" + endpoint.getPort());
    }

    S3Client s3() {
        return s3;
    }

    /** What messages call the store. */
    String name() {
        return name;
    }

    Duration patience() {
        return patience;
    }

    boolean hasCredentials() {
        try {
            return s3.serviceClientConfiguration()
                            .credentialsProvider()
                            .resolveIdentity()
                            .join()
                    != null;
        } catch (RuntimeException none) {
            return false;
        }
    }

    @Override
    public void close() {
        s3.close();
        http.close();
    }
}
