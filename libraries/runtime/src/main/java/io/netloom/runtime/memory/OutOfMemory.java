package io.netloom.runtime.memory;

import org.jspecify.annotations.Nullable;

/** What to tell a user whose process ran out of memory. */
public final class OutOfMemory {
    private static final int DEEPEST_CAUSE = 16;

    private OutOfMemory() {}

    /** The failure itself, or the one of its causes, that is a lack of memory. It allocates nothing. */
    static @Nullable OutOfMemoryError behind(Throwable failure) {
        Throwable cause = failure;
        for (int depth = 0; cause != null && depth < DEEPEST_CAUSE; depth++) {
            if (cause instanceof OutOfMemoryError error) {
                return error;
            }
            cause = cause.getCause();
        }
        return null;
    }

    /** The advice for this error, which is not always about the heap. */
    public static String advice(OutOfMemoryError error) {
        String reason = String.valueOf(error.getMessage());
        if (reason.contains("native thread")) {
            return "Out of memory: the system refused another thread. Raise its limit on processes, use fewer"
                    + " simulators, or give threads smaller stacks, as in JAVA_OPTS=-Xss512k";
        }
        if (reason.contains("Metaspace")) {
            return "Out of memory: Java has no room for more classes. Raise its limit, as in"
                    + " JAVA_OPTS=-XX:MaxMetaspaceSize=512m";
        }
        return advice();
    }

    /** The advice for a full heap. Its example is at least twice the present limit. */
    public static String advice() {
        long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        return "Out of memory: Java's heap is limited to about " + megabytes
                + " MB. Raise the limit, as in JAVA_OPTS=-Xmx" + (2 * megabytes / 1024 + 1) + "g";
    }

    /** The advice if the failure is a lack of memory, and else its own words. */
    public static String explain(Throwable failure) {
        OutOfMemoryError error = behind(failure);
        return error == null ? failure.toString() : advice(error);
    }
}
