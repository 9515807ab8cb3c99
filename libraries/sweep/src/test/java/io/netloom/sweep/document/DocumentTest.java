package io.netloom.sweep.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocumentTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "UTF-32LE,true", "windows-1252,false"})
    void anyEncodingAndLineEndReadsTheSame(String charset, boolean mark) throws IOException {
        String text = (mark ? "\uFEFF" : "") + "a: 1\r\n\rcity: Z\u00fcrich\r\n";
        Node city = Document.read(Files.write(folder.resolve("s"), text.getBytes(Charset.forName(charset))))
                .require("city");
        assertThat(city.asString()).isEqualTo("Z\u00fcrich");
        assertThat(city.line()).isEqualTo(3);
    }

    @Test
    void jsonMayHaveTabsAndKnowsItsLines() {
        Node root = Document.parse("{\n\t\"a\": [\n\t\t{\"b\": \"x\\/y\"}]}", "s.json");
        assertThat(root.require("a").asList().get(0).require("b").error("no")).hasMessage("s.json:3: a[0].b: no");
    }

    @Test
    void pastedSpacesAndALeadingCommentAreHarmless() {
        assertThat(Document.parse("a:\n\u00a0 b:\u00a01", "s").toJson()).hasToString("{\"a\":{\"b\":1}}");
        assertThat(Document.parse("// mine\n{\"a\": 1,}", "s").toJson()).hasToString("{\"a\":1}");
    }

    @Test
    void aliasesAndMergesAreFollowed() {
        Node root = Document.parse("a: &base {x: 1, y: [2]}\nb: {<<: *base, x: 3}\n---\n", "s");
        assertThat(root.require("b").toJson()).hasToString("{\"x\":3,\"y\":[2]}");
    }

    @Test
    void whatIsNotPlainYamlOrJsonIsNamed() {
        assertRefused("a:\n\tb: 1", "s:2: YAML does not allow a tab here");
        assertRefused("a: [1\nb: 2", "s:2: not valid YAML");
        assertRefused("a: 1\n---\nb: 2", "s:3: a second YAML document");
        assertRefused("a: !!java.io.File x", "tag");
        assertRefused("a: *.gml", "s:1:");
        assertRefused("a: &a [*a]", "no finished anchor");
        assertRefused("a: 1\nb: \u0001", "s:2: YAML does not allow the character U+0001");
        assertRefused("{\"a\": 1,\n\"a\": 2}", "s:2: a: the key \"a\" is repeated");
        assertRefused("{\"a\": [1", "s:1: not valid JSON");
    }

    @Test
    void bombsAreRefused() throws IOException {
        assertRefused("[".repeat(500_000), "nested more than 32 levels");
        assertRefused("{\"a\":".repeat(100_000), "nested more than 32 levels");
        assertRefused(
                "a0: &a0 [x, x]\n"
                        + IntStream.range(1, 30)
                                .mapToObj(i -> "a%d: &a%d [%s]\n".formatted(i, i, ("*a" + (i - 1) + ",").repeat(9)))
                                .collect(Collectors.joining()),
                "aliases expand past");
        Path huge = folder.resolve("huge.yaml");
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength(2_000_000);
        }
        assertThatThrownBy(() -> Document.read(huge))
                .hasMessageContaining("has 2,000,000 bytes; the limit for a sweep file is 1 MB");
    }

    private static void assertRefused(String text, String message) {
        assertThatThrownBy(() -> Document.parse(text, "s"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }
}
