package io.netloom.console.dashboard;

import io.netloom.bucket.StoreFailure;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.submit.BrokerFailure;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.util.Map;
import org.apache.kafka.common.KafkaException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A request that is answered with an error status and a message for the user. */
final class Refusal extends RuntimeException {
    private static final Logger LOG = LoggerFactory.getLogger(Refusal.class);

    private final int status;

    Refusal(int status, String message) {
        super(message, null, false, false);
        this.status = status;
    }

    static Refusal notFound(String message) {
        return new Refusal(404, message);
    }

    static Refusal of(Exception e) {
        if (e instanceof Refusal refusal) {
            return refusal;
        } else if (e instanceof BadInput) {
            return new Refusal(400, String.valueOf(e.getMessage()));
        } else if (e instanceof KafkaException) {
            return new Refusal(503, "The broker cannot be reached: " + Cluster.reason(e) + ".");
        } else if (e instanceof BrokerFailure || e instanceof StoreFailure) {
            return new Refusal(503, String.valueOf(e.getMessage()));
        } else if (e instanceof NoSuchFileException missing) {
            return new Refusal(500, missing.getFile() + " is missing. Run `netloom verify` on the dataset.");
        } else if (e instanceof RuntimeException && !(e instanceof UncheckedIOException)) {
            LOG.error("A request failed", e);
        }
        return new Refusal(500, String.valueOf(e.getMessage()));
    }

    /** A person who opens an address gets a page, and a program gets JSON. */
    void send(Exchange exchange) throws IOException {
        String message = String.valueOf(getMessage());
        if (!exchange.path().startsWith("/api/")
                && exchange.header("Accept").orElse("").contains("text/html")) {
            RefusalPage.send(exchange, status, message);
        } else {
            exchange.sendJson(status, Map.of("error", message));
        }
    }
}
