package io.netloom.runtime.kafka;

import java.util.Objects;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.RetriableException;

/**
 * Why a call to Kafka failed, in words that point at the cause.
 *
 * @param message one sentence, without its full stop
 * @param passing whether waiting may mend it
 */
public record KafkaTrouble(String message, boolean passing) {
    private static final int PROBE_MILLIS = 2000;

    /** After a time-out it asks Kafka once more, to tell a slow cluster from one that cannot be reached. */
    public static KafkaTrouble of(Cluster cluster, Throwable failure) {
        String kafka = "Kafka at " + cluster.bootstrap();
        String reason = Cluster.reason(failure).replaceAll("\\.$", "");
        if (has(failure, Unfit.class)) {
            return new KafkaTrouble(kafka + " " + reason, false);
        } else if (has(failure, AuthenticationException.class)) {
            return new KafkaTrouble(kafka + " refuses the login: " + reason, false);
        } else if (has(failure, AuthorizationException.class)) {
            return new KafkaTrouble(
                    kafka + " denies this user a right: " + reason + ". " + Rights.advice(cluster.names()), false);
        } else if (has(failure, RetriableException.class)
                || has(failure, java.util.concurrent.TimeoutException.class)
                || reason.contains("No resolvable")) {
            return new KafkaTrouble(
                    (answers(cluster) ? kafka + " answers, but did not do as asked: " : "Cannot reach " + kafka + ": ")
                            + reason,
                    true);
        }
        return new KafkaTrouble(kafka + " cannot be used: " + reason, false);
    }

    /** Whether the failure or any of its causes is of this type. */
    public static boolean has(Throwable failure, Class<? extends Throwable> type) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(16)
                .anyMatch(type::isInstance);
    }

    private static boolean answers(Cluster cluster) {
        try (var topics = new Topics(cluster)) {
            Topics.join(topics.admin()
                    .describeCluster(new DescribeClusterOptions().timeoutMs(PROBE_MILLIS))
                    .clusterId());
            return true;
        } catch (InterruptException e) {
            throw e;
        } catch (KafkaException e) {
            return false;
        }
    }
}
