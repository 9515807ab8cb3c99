package io.netloom.console.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class BpftraceTextTest extends Reports {
    @Test
    void suffixesAreBinaryInEitherCase() throws IOException {
        write("bpf/io.txt", """
                Attaching 3 probes...
                @calls[java]: 12
                @bytes[java, 7]:
                [1]             10 |@@    |
                [512, 1k)       50 |@@@@@@|
                [1M, 2M)        40 |@@@@@ |
                [2m, 1G)         0 |      |
                """);

        var maps = json().get("bpftrace");

        assertThat(maps).hasSize(1);
        assertThat(maps.at("/0/label").asText()).isEqualTo("bytes[java, 7]");
        assertThat(maps.at("/0/total").asInt()).isEqualTo(100);
        assertThat(maps.at("/0/p50").asInt()).isEqualTo(768);
        assertThat(maps.at("/0/p99").asInt()).isEqualTo(3 << 19);
        assertThat(maps.at("/0/max_bucket").asInt()).isEqualTo(2 << 20);
        assertJson(maps.at("/0/buckets/0"), "{'range': '[1]', 'low': 1, 'high': 1, 'count': 10}");
    }

    @Test
    void anOpenBucketStandsAtItsFiniteBound() throws IOException {
        write("bpf/drift.txt", "@:\n(..., -5)  3 |@@@|\n[-5, 20)  0 |   |\n[20, ...)  2 |@@ |\n");

        var map = json().at("/bpftrace/0");

        assertThat(map.get("label").asText()).isEqualTo("@");
        assertThat(map.get("p50").asInt()).isEqualTo(-5);
        assertThat(map.get("p99").asInt()).isEqualTo(20);
    }

    @Test
    void aKeyMayBeAStackTrace() throws IOException {
        write("bpf/stacks.txt", "@us[\n    fsync+1\n    main+9\n]:\n[2, 4)  1 |@|\n");

        assertThat(json().at("/bpftrace/0/label").asText()).isEqualTo("us[ fsync+1 main+9 ]");
    }

    @Test
    void aDamagedBucketIsNamed() throws IOException {
        write("bpf/a.txt", "@us:\n[2, 4)  1 |@|\n[4, 8x)  1 |@|\n");

        assertThat(warnings()).singleElement().asString().startsWith("bpf/a.txt:3: expected a bucket");
    }
}
