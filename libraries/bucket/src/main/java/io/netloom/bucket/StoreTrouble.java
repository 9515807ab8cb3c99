package io.netloom.bucket;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import software.amazon.awssdk.awscore.exception.AwsErrorDetails;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.exception.ApiCallAttemptTimeoutException;
import software.amazon.awssdk.core.exception.ApiCallTimeoutException;
import software.amazon.awssdk.core.exception.SdkException;

/** What a failed request means: whether to try again, and what to tell the user. */
record StoreTrouble(SdkException failure) {
    private static final int NOT_FOUND = 404;
    private static final int PRECONDITION_FAILED = 412;

    /** The HTTP status, or 0 if there was no answer. */
    int status() {
        return failure instanceof AwsServiceException answer ? answer.statusCode() : 0;
    }

    /** The store's own word for it, if that is a plain one. An answer to HEAD has none. */
    String code() {
        return details()
                .map(AwsErrorDetails::errorCode)
                .filter(code -> code.matches("[A-Za-z0-9.]{1,64}"))
                .orElse("");
    }

    boolean isMissingKey() {
        return status() == NOT_FOUND && !code().equals("NoSuchBucket");
    }

    /** Amazon answers If-Match on a missing key as it would a read. */
    boolean isLostCondition() {
        return status() == PRECONDITION_FAILED || isMissingKey();
    }

    boolean isBrokenConnection() {
        return has(IOException.class) && !has(ConnectException.class) && !has(SocketTimeoutException.class);
    }

    /**
     * 409 is the answer to one of two conditional writes that met. With no status, only a fault of the local disk is
     * lasting: a listing that breaks off shows as no more than bad XML.
     */
    boolean mayPass() {
        return switch (status()) {
            case 0 -> !has(UncheckedIOException.class);
            case 408, 409, 429, 500, 502, 503, 504 -> true;
            default -> code().equals("RequestTimeout");
        };
    }

    /** {@code store} names the store, as in "the store at http://host". */
    String explain(String store, String bucket) {
        if (status() == 0) {
            return unanswered(store);
        }
        String answer = " (" + (status() + " " + code()).strip() + ")";
        return switch (code()) {
            case "NoSuchBucket" -> store + " has no bucket \"" + bucket + "\". Create it, or check AWS_ENDPOINT_URL";
            case "InvalidAccessKeyId", "SignatureDoesNotMatch", "InvalidToken", "InvalidTokenId", "ExpiredToken" ->
                store + " does not accept the credentials" + answer
                        + ". Check AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or the profile or role in use";
            case "PermanentRedirect", "AuthorizationHeaderMalformed" ->
                store + " has the bucket in another region" + answer + ". Set AWS_REGION to it";
            case "RequestTimeTooSkewed" -> store + " finds this machine's clock wrong" + answer;
            default ->
                status() == 403
                        ? store + " denies access" + answer
                                + ". The key must be allowed to list the bucket and get objects, and to write also to put and delete them"
                        : store + (mayPass() ? " keeps failing" : " refused a request") + answer;
        };
    }

    private String unanswered(String store) {
        for (Throwable cause : causes().toList()) {
            if (cause instanceof UncheckedIOException local) {
                return String.valueOf(local.getMessage());
            }
        }
        return store + " cannot be reached: " + silence() + ". Check AWS_ENDPOINT_URL, and that the store is up";
    }

    private String silence() {
        if (isTimeout() || has(SocketTimeoutException.class)) {
            return "it does not answer";
        }
        if (has(UnknownHostException.class)) {
            return "its host is unknown";
        }
        if (has(SSLException.class)) {
            return "TLS failed, as it does if the store speaks plain http, or Java does not trust its certificate";
        }
        return has(ConnectException.class)
                ? "the connection was refused"
                : has(IOException.class) ? "the connection broke" : "its answer broke off, or is not S3's";
    }

    private boolean isTimeout() {
        return has(ApiCallTimeoutException.class) || has(ApiCallAttemptTimeoutException.class);
    }

    private boolean has(Class<? extends Throwable> kind) {
        return causes().anyMatch(kind::isInstance);
    }

    private Stream<Throwable> causes() {
        return Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause);
    }

    private Optional<AwsErrorDetails> details() {
        return failure instanceof AwsServiceException answer
                ? Optional.ofNullable(answer.awsErrorDetails())
                : Optional.empty();
    }
}
