package io.netloom.sweep.document;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.schemas.BadInput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFileTest {
    private static final List<String> ACCENTED = List.of(
            "Zürich,Bern,10\n",
            "Genève,Besançon,10\n",
            "Köln,Malmö,10\nMalmö,Århus,10\nÅrhus,Tromsø,10\n",
            "São Paulo,Bogotá,10\nL’Aquila,Évora,10\u00a0Gbps\n");

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "windows-1252,false"})
    void aFewAccentedNamesSurviveAnywhereInAShortOrALongFile(String charset, boolean mark) {
        for (String plain : List.of("", "node1,node2,10\n".repeat(10_000))) {
            for (String names : ACCENTED) {
                for (String text : List.of(names + plain, plain + names)) {
                    byte[] saved = ((mark ? "\uFEFF" : "") + text).getBytes(Charset.forName(charset));
                    assertThat(decode(saved)).as(names).isEqualTo(text);
                }
            }
        }
    }

    @Test
    void aCompressedFileIsNamedAsSuch() throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(bytes)) {
            gzip.write("A,B\n".getBytes(UTF_8));
        }
        assertRefused(bytes.toByteArray(), "f: is compressed or a spreadsheet; a topology file is plain text");
    }

    @Test
    void zeroBytesAreRefusedAsIsUtf16WithoutItsMark() {
        assertRefused("A,B\n\0".getBytes(UTF_8), "f: holds zero bytes");
        assertRefused("A,B\n".getBytes(UTF_16LE), "f: holds zero bytes");
    }

    /** The detector takes these tildes and braces for HZ, a Chinese encoding that Java lacks. */
    @Test
    void anEncodingThatCannotBeToldIsRefusedWithARemedyThatWorks() {
        String text = "a~{bc~}d\n";
        assertRefused(text.getBytes(UTF_8), "f: cannot tell this topology file's encoding. Save it as UTF-8 with a");
        assertThat(decode(("\uFEFF" + text).getBytes(UTF_8))).isEqualTo(text);
    }

    private static String decode(byte[] bytes) {
        return TextFile.decode(bytes, "f", "topology file");
    }

    private static void assertRefused(byte[] bytes, String message) {
        assertThatThrownBy(() -> decode(bytes)).isInstanceOf(BadInput.class).hasMessageStartingWith(message);
    }
}
