package io.netloom.bucket;

import io.netloom.schemas.BadInput;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A place in a bucket, as in {@code s3://bucket/some/prefix}.
 *
 * @param prefix empty, or names with a slash between them and none at either end
 */
public record BucketAddress(String bucket, String prefix) {
    /** One letter is a Windows drive. Without its slashes, only {@code s3:} is taken for a scheme. */
    private static final Pattern SCHEME =
            Pattern.compile("(?i)\\s*(s3(?=:)|[a-z][a-z0-9+.-]+(?=://)):(.*)", Pattern.DOTALL);

    private static final Pattern BUCKET = Pattern.compile("[a-z0-9][a-z0-9._-]{1,61}[a-z0-9]");
    private static final String FORM = "s3://bucket/prefix";

    /** A key has at most 1,024 bytes, of which netloom's own names need some. */
    private static final int LONGEST_PREFIX = 512;

    public static boolean hasScheme(String text) {
        return SCHEME.matcher(text).matches();
    }

    /** Empty for a local path. Any other address that is no bucket's is a {@link BadInput}. */
    public static Optional<BucketAddress> parse(String text) {
        Matcher address = SCHEME.matcher(text);
        if (!address.matches()) {
            return Optional.empty();
        }
        String rest = address.group(2).stripTrailing();
        if (!address.group(1).equalsIgnoreCase("s3")) {
            throw new BadInput(shown(text) + ": netloom has no store for " + address.group(1)
                    + "://. Give a folder, or " + FORM + ", with AWS_ENDPOINT_URL for a store other than Amazon's");
        }
        if (maySpillSecret(rest)) {
            throw new BadInput(shown(text) + ": an address takes no @ and no ?. Write " + FORM
                    + ", and give keys in AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY");
        }
        if (!rest.startsWith("//")) {
            throw new BadInput(text + ": is not of the form " + FORM + ". For a folder of that name, write ./" + text);
        }
        String[] names = rest.substring(2).replaceFirst("/+$", "").split("/", 2);
        var parsed = new BucketAddress(names[0], names.length == 2 ? names[1] : "");
        parsed.check(text);
        return Optional.of(parsed);
    }

    /** The text, or only its scheme if it may hold a password or a signature. */
    public static String shown(String text) {
        return maySpillSecret(text) ? text.substring(0, text.indexOf(':') + 1) + "//..." : text;
    }

    private static boolean maySpillSecret(String text) {
        return text.contains("@") || text.contains("?");
    }

    private void check(String text) {
        if (!BUCKET.matcher(bucket).matches()) {
            throw new BadInput(text + ": \"" + bucket + "\" is not a bucket's name, which has 3 to 63 small letters,"
                    + " digits, dots and hyphens. A store's host and port go in AWS_ENDPOINT_URL");
        }
        boolean unfit = Arrays.stream(prefix.split("/", -1))
                .anyMatch(name -> name.matches("\\.{0,2}|(?s).*[\\\\\\p{Cntrl}].*"));
        if (!prefix.isEmpty() && unfit) {
            throw new BadInput(
                    text + ": a name in the prefix is empty, \".\" or \"..\", or has a backslash or a control"
                            + " character. Stores disagree on what those mean");
        }
        int bytes = prefix.getBytes(StandardCharsets.UTF_8).length;
        if (bytes > LONGEST_PREFIX) {
            throw new BadInput(
                    "s3://" + bucket + ": the prefix has " + bytes + " bytes, and the limit is " + LONGEST_PREFIX);
        }
    }

    /** The key in the bucket of what is called this here. */
    String key(String name) {
        return prefix.isEmpty() ? name : prefix + "/" + name;
    }

    BucketAddress below(String name) {
        return new BucketAddress(bucket, key(name));
    }

    /** The last name in the address. */
    public String name() {
        return prefix.isEmpty() ? bucket : prefix.substring(prefix.lastIndexOf('/') + 1);
    }

    /** The top of a bucket is its own parent. */
    public BucketAddress parent() {
        return new BucketAddress(bucket, prefix.substring(0, Math.max(0, prefix.lastIndexOf('/'))));
    }

    public boolean isWithin(BucketAddress other) {
        return (this + "/").startsWith(other + "/");
    }

    @Override
    public String toString() {
        return "s3://" + bucket + (prefix.isEmpty() ? "" : "/" + prefix);
    }
}
