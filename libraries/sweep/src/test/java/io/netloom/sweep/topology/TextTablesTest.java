package io.netloom.sweep.topology;

import static io.netloom.sweep.topology.Fixtures.demands;
import static io.netloom.sweep.topology.Fixtures.edges;
import static io.netloom.sweep.topology.Fixtures.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.schemas.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextTablesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "A B 3\nB C 1.5",
                "A,B,3\n\n,,\nB,C,1.5,\n",
                "A B 3,0\nB C 1,5",
                "  A   B 3  # the trunk\nB \t C 1.5\n% a comment\n",
                "Source;Target;Bandwidth (Gbps)\nA;B;3\nB;C;1,5",
                "sep=|\nfrom|to|speed\nA|B|3\nB|C|1.5",
                "Links of 2024,,\n\nid,capacity_mbps,dst,src\n1,\"3,000\",B,A\n2,\"1,500\",C,B",
                "node1\tnode2\tbw\tnote\nA\tB\t3 Gbps\t\"two\nlines\"\nB\tC\t1500Mbit/s",
                "# u v delay capacity\nA B 1 3\nB C 9 1.5",
                "src,dst,capacity\nA,B,3\nsrc,dst,capacity\nB,C,1.5",
                "von,nach,capacity\nA,B,3\nB,C,1.5",
                "A B {'capacity': 3, 'colour': 'red'}\nB C {'capacity': 1.5}",
                "A,B,3\nB,A,3\nB,C,1\nB,C,0.5"
            })
    void anEdgeListReadsTheSameHoweverItWasSaved(String text) {
        assertThat(edges(read(text))).isEqualTo("A-B:32 B-C:16");
    }

    @Test
    void nodesNamedLikeAHeaderAreStillNodes() {
        assertThat(edges(read("u v\nv w"))).isEqualTo("u-v:16 v-w:16");
        assertThat(edges(read("u v\n1 2.0\n2 3"))).isEqualTo("1-2:16 2-3:16");
    }

    @Test
    void aWeightIsNotGuessedToBeASpeed() {
        TopologyFile file = read("source,target,weight\nA,B,3\nB,C,1");
        assertThat(edges(file)).isEqualTo("A-B:16 B-C:16");
        assertThat(file.warnings().get(0)).startsWith("ignored 1 column (\"weight\")");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            A;B;1,500/B;C;2                  | f:1: "1,500" may hold decimals or thousands
            A,B,10G/B,C,100                  | f:2: this is capacity with no unit
            A,B/B/B,C                        | f:2: expected a source and a target
            from,to,bw/A,B,1,5               | f:2: this row has 4 cells, but the header has 3
            A,B/"B,C/C,D                     | f:2: this quote is never closed
            Oslo,Bern/bern,Rome/Oslo,Rome    | f:2: the nodes "bern" and "Bern" differ only in letter case
            from,bw,delay/A,1,2/B,3,4        | needs the columns `source` and `target`
            Oslo,Bern/Bern.,Rome/Oslo,Rome   | "Bern." and "Bern" differ only in
            0 1 1 0 1/1 0 1 1 0              | at most 4 can be read without a header
            """)
    void anEdgeListThatCouldBeMisreadIsRefused(String rows, String message) {
        assertThatThrownBy(() -> read(rows.replace('/', '\n')))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "source,target,demand\nA,D,5\nD,A,2.5",
                "10 40 5\n40 10 2.5",
                "Mbps;To;From\n5;d;a\n2,5;a;d",
                Fixtures.MATRIX,
                "remark,D,A,node\nbusy,5,0,A\n,0,2.5,D",
                "note,from,to,demand\nx,A,D,5\nx,D,A,2.5",
                "Peak hour,,,,\nfrom/to,D,A\nA,5,0\nD,-,2.5",
                "A B C D\nA 0 0 0 5\nB 0 0 0 0\nC 0 0 0 0\nD 2.5 0 0 0",
                "A,B,C,D\n0,0,0,5\n0,0,0,0\n0,0,0,0\n2.5,0,0,0",
                "0 0 0 5\n0 0 0 0\n0 0 0 0\n2.5 0 0 0",
                Fixtures.SNDLIB
            })
    void demandsMayBeAListOrAMatrixByIdOrLabel(String text) {
        assertThat(demands(read(Fixtures.GML, text))).isEqualTo("A>D:5.0 D>A:2.5");
    }

    @Test
    void aMatrixOfNumberedNodesIsNotTakenForAList() {
        String triangle = "0 1\n1 2\n2 0";
        assertThat(demands(read(triangle, "0,0,2\n1,0,0\n0,0,0"))).isEqualTo("0>2:2.0 1>0:1.0");
        assertThat(demands(read(triangle, ",0,1,2\n0,0,0,2\n1,1,0,0\n2,0,0,0"))).isEqualTo("0>2:2.0 1>0:1.0");
        assertThat(demands(read(triangle, "0,1,2\n1,2,1\n2,0,1"))).isEqualTo("0>1:2.0 1>2:1.0 2>0:1.0");
    }

    @Test
    void demandsThatDoNotFitTheTopologyAreRefused() {
        assertThatThrownBy(() -> read(Fixtures.GML, "A,D,1\nA,E,1"))
                .hasMessageStartingWith("d:2: the topology has no node \"E\"");
        assertThatThrownBy(() -> read(Fixtures.GML.replace("\"B\"", "\"A\""), "A,D,1"))
                .hasMessageContaining("several nodes have the label \"A\"");
        assertThatThrownBy(() -> read(Fixtures.GML, "A,D,0")).hasMessageContaining("has no positive demand");
    }
}
