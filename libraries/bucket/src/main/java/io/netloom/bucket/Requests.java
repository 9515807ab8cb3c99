package io.netloom.bucket;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Predicate;
import software.amazon.awssdk.awscore.AwsRequestOverrideConfiguration;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.s3.S3Client;

/**
 * Sends requests for one place in a bucket. The SDK repeats one a few times within a second or two, and this goes on for as
 * long as a store takes to restart.
 *
 * @param hasty whether to give up within seconds instead, for a caller that must not fall silent
 */
record Requests(StoreClient client, BucketAddress place, boolean hasty) {
    private static final Duration FIRST_ANSWER = Duration.ofSeconds(15);
    private static final Duration HASTY_ANSWER = Duration.ofSeconds(3);
    private static final long LONGEST_PAUSE_MILLIS = 2000;

    /** A socket has no time limit for writing, so a request gets this long, and the time for its body at the rate below. */
    private static final Duration ANY_ANSWER = Duration.ofSeconds(60);

    private static final long SLOWEST_BYTES_A_SECOND = 100_000;

    interface StoreRequest<T> {
        T send(S3Client s3, AwsRequestOverrideConfiguration limits);
    }

    <T> T send(String name, long bytes, StoreRequest<T> request) {
        return sendUnless(trouble -> false, name, bytes, request).orElseThrow();
    }

    /** Empty if the answer is a failure that the caller expects. */
    <T> Optional<T> sendUnless(Predicate<StoreTrouble> expected, String name, long bytes, StoreRequest<T> request) {
        reach();
        var limits = hasty
                ? within(HASTY_ANSWER)
                : AwsRequestOverrideConfiguration.builder()
                        .apiCallAttemptTimeout(ANY_ANSWER.plusSeconds(bytes / SLOWEST_BYTES_A_SECOND))
                        .build();
        long deadline = System.nanoTime() + (hasty ? 0 : client.patience().toNanos());
        for (long pause = 50; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MILLIS)) {
            try {
                return Optional.of(request.send(client.s3(), limits));
            } catch (SdkException e) {
                var trouble = new StoreTrouble(e);
                if (expected.test(trouble)) {
                    return Optional.empty();
                }
                if (!trouble.mayPass() || System.nanoTime() - deadline >= 0) {
                    throw failure(name.isEmpty() ? place : place.below(name), trouble);
                }
            }
            StorePauses.upTo(pause, place.toString());
        }
    }

    /**
     * A listing comes first, and is not waited for. An answer to HEAD would not say what is wrong, and SeaweedFS would
     * answer a PUT by creating a bucket whose name was mistyped.
     */
    private void reach() {
        if (client.reached.contains(place.bucket())) {
            return;
        }
        if (!client.hasCredentials()) {
            throw new StoreFailure(place + ": there are no credentials for " + client.name()
                    + ". Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or AWS_PROFILE, or give this process a role");
        }
        try {
            client.s3()
                    .listObjectsV2(request -> request.bucket(place.bucket())
                            .prefix(place.key(""))
                            .maxKeys(1)
                            .overrideConfiguration(within(hasty ? HASTY_ANSWER : FIRST_ANSWER)));
        } catch (SdkException e) {
            // Threads that were quicker may have filled the pool with connections that the store has closed since.
            if (!client.reached.contains(place.bucket())) {
                throw failure(place, new StoreTrouble(e));
            }
        }
        client.reached.add(place.bucket());
    }

    private static AwsRequestOverrideConfiguration within(Duration time) {
        return AwsRequestOverrideConfiguration.builder().apiCallTimeout(time).build();
    }

    private StoreFailure failure(BucketAddress where, StoreTrouble trouble) {
        return Thread.currentThread().isInterrupted()
                ? StorePauses.interrupted(where.toString())
                : new StoreFailure(where + ": " + trouble.explain(client.name(), place.bucket()));
    }
}
