package io.netloom.sweep.document;

import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.UnsupportedCharsetException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.mozilla.universalchardet.ReaderFactory;

/** A user's file, decoded from whichever encoding an editor saved it in. Lines end in {@code \n}. */
public record TextFile(String text, String sha256) {
    private static final int MEGABYTE = 1 << 20;
    private static final int OPENING = 1 << 18;
    private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");
    private static final String SAVE_MARKED = "Save it as UTF-8 with a byte order mark (BOM)";

    /** Reads at most {@code megabytes}; {@code kind} names the file in messages, as in "sweep file". */
    public static TextFile read(Path file, String kind, int megabytes) {
        byte[] bytes = bytes(file, kind, megabytes);
        return new TextFile(decode(bytes, file.toString(), kind), sha256(bytes));
    }

    /**
     * Reads a file that may be too large to hold. {@code reader} gets the whole lines at its start, to tell its layout by,
     * and then all of it.
     */
    public static <T> T stream(Path file, String kind, BiFunction<String, Reader, T> reader) {
        byte[] start = opened(file, kind, in -> in.readNBytes(OPENING));
        String opening = decode(start, file.toString(), kind);
        int end = start.length < OPENING ? -1 : opening.lastIndexOf('\n');
        try (Reader all = ReaderFactory.createBufferedReader(file.toFile(), WINDOWS_1252)) {
            return reader.apply(end > 0 ? opening.substring(0, end) : opening, all);
        } catch (IOException | UncheckedIOException e) {
            throw unreadable(file, kind, e);
        }
    }

    /** As {@link #read}, but not decoded. */
    public static byte[] bytes(Path file, String kind, int megabytes) {
        return opened(file, kind, in -> {
            checkSize(file.toString(), Files.size(file), kind, megabytes);
            // A pipe has no size, so the read is bounded too.
            byte[] bytes = in.readNBytes(megabytes * MEGABYTE + 1);
            checkSize(file.toString(), bytes.length, kind, megabytes);
            return bytes;
        });
    }

    private interface ByteReading {
        byte[] from(InputStream in) throws IOException;
    }

    private static byte[] opened(Path file, String kind, ByteReading reading) {
        if (Files.isDirectory(file)) {
            throw new BadInput(file + ": is a folder, not a " + kind);
        }
        try (InputStream in = Files.newInputStream(file)) {
            return reading.from(in);
        } catch (NoSuchFileException e) {
            throw new BadInput(file + ": no such " + kind, e);
        } catch (AccessDeniedException e) {
            throw new BadInput(file + ": no permission to read this " + kind, e);
        } catch (IOException e) {
            throw unreadable(file, kind, e);
        }
    }

    private static BadInput unreadable(Path file, String kind, Exception cause) {
        return new BadInput(file + ": cannot read this " + kind + ": " + cause.getMessage(), cause);
    }

    /** Refuses more than {@code megabytes}, giving the limit and the value. */
    static void checkSize(String source, long bytes, String kind, int megabytes) {
        if (bytes > (long) megabytes * MEGABYTE) {
            throw new BadInput(String.format(
                    Locale.ROOT,
                    "%s: has %,d bytes; the limit for a %s is %d MB (%,d bytes)",
                    source,
                    bytes,
                    kind,
                    megabytes,
                    megabytes * MEGABYTE));
        }
    }

    /** The SHA-256 of {@code bytes}, in hexadecimal. */
    public static String sha256(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Drops a byte order mark and unifies line ends. */
    static String normalise(String text) {
        return (text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    /** The text of bytes that came from {@code source}, such as a request's body. */
    public static String decode(byte[] bytes, String source, String kind) {
        if (startsWith(bytes, 0x1f, 0x8b) || startsWith(bytes, 'P', 'K', 3, 4)) {
            throw new BadInput(source + ": is compressed or a spreadsheet; a " + kind + " is plain text");
        }
        StringWriter decoded = new StringWriter(bytes.length);
        try (Reader reader = ReaderFactory.createBufferedReader(bytes, WINDOWS_1252)) {
            reader.transferTo(decoded);
        } catch (IOException | UnsupportedCharsetException e) {
            throw new BadInput(source + ": cannot tell this " + kind + "'s encoding. " + SAVE_MARKED, e);
        }
        String text = decoded.toString();
        if (text.indexOf('\0') >= 0) {
            throw new BadInput(source + ": holds zero bytes; a " + kind + " is plain text. " + SAVE_MARKED);
        }
        return normalise(text);
    }

    private static boolean startsWith(byte[] bytes, int... prefix) {
        return bytes.length >= prefix.length
                && IntStream.range(0, prefix.length).allMatch(i -> bytes[i] == (byte) prefix[i]);
    }
}
