package io.netloom.sweep.topology;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.schemas.BadInput;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.sweep.SweepFile;
import io.netloom.sweep.formats.Draft;
import io.netloom.sweep.formats.Formats;
import io.netloom.sweep.formats.ReadingRules;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One network in every format: a triangle of A, B and C with D hanging off C, at speeds 8:4:2:1. */
final class Fixtures {
    static final String GML = """
            Creator "by hand"
            # A comment with a [ bracket
            graph [
              label "a ] in a string"
              node [ id 10 label "A" Longitude 0 Latitude 0 graphics [ fill [ r 1 ] ] ]
              node [ id 20 label "B" Longitude 4 Latitude 0 ]
              node [ id 30 label "C" Longitude 4 Latitude 3 ]
              node [ id 40 label "D" Longitude 5 Latitude 3 ]
              edge [ source 10 target 20 LinkSpeed "8" LinkSpeedUnits "G" LinkSpeedRaw 8000000000.0 ]
              edge [ source 20 target 30 LinkSpeedRaw 4e9 ]
              edge [ source 30 target 10 LinkSpeedRaw 2000000000 ]
              edge [ source 30 target 40 LinkSpeedRaw 1000000000 ]
            ]
            """;
    static final String GRAPHML = """
            <?xml version="1.0" encoding="utf-8"?>
            <graphml xmlns="http://graphml.graphdrawing.org/xmlns">
              <key id="d0" for="edge" attr.name="LinkSpeedRaw"><default>1</default></key>
              <key id="d1" for="node" attr.name="label"/>
              <graph edgedefault="undirected">
                <edge source="n0" target="n1"><data key="d0">8</data></edge>
                <node id="n0"><data key="d1">A</data></node>
                <node id="n1"><data key="d1"><![CDATA[B]]></data></node>
                <node id="C"/><node id="D"/>
                <edge source="n1" target="C"><data key="d0">4.0</data></edge>
                <edge source="C" target="n0"><data key="d0">2</data></edge>
                <edge source="C" target="D"/>
              </graph>
            </graphml>
            """;
    static final String JSON = """
            {"directed": false, "graph": {"stats": {"demands": 12}, "demands": {"0": {"3": 5.0, "1": 0}, "3": {"0": 2.5}}},
             "nodes": [{"id": 0, "name": "A", "pos": [0, 0]}, {"id": 1, "name": "B"}, {"id": "2", "name": "C"}, {"id": 3, "name": "D"}],
             "edges": [{"source": 0, "target": 1, "capacity": 8, "dist": 400, "ecmp_fwd": {"uni": 50}},
                       {"source": 1, "target": 2, "capacity": 4, "dist": 300},
                       {"source": 2, "target": 0, "capacity": 2, "dist": 200},
                       {"source": 2, "target": 3, "capacity": 1, "dist": 10}]}
            """;
    static final String SNDLIB = """
            ?SNDlib native format; type: network; version: 1.0
            META (
              origin = a survey (of sorts)
              unit = MBITPERSEC
            )
            NODES (
              A ( 0 0 )
              B ( 4 0 )
              C ( 4 3 )
              D
            )
            LINKS (
              L1 ( A B ) 80.00 0.00 0.00 0.00 ( 400.00 1.00 )
              L2 ( B C ) 40.00 0.00 0.00 0.00 ( )
              L3 ( C A ) 20.00 0.00 0.00 0.00 ( )
              L4 ( C D ) 10.00 0.00 0.00 0.00 ( )
            )
            DEMANDS (
              D1 ( A D ) 1 5.00 UNLIMITED
              D2 ( D A ) 1 2.50 3
            )
            ADMISSIBLE_PATHS (
              D1 ( P_0 ( L3 L4 ) )
            )
            """;
    static final String SNDLIB_XML =
            """
            <?xml version="1.0" encoding="ISO-8859-1"?>
            <network xmlns="http://sndlib.zib.de/network"><networkStructure>
             <nodes coordinatesType="pixel">
              <node id="A"><coordinates><x>300</x><y>500</y></coordinates></node><node id="B"/><node id="C"/><node id="D"/>
             </nodes>
             <links>%s%s%s%s</links></networkStructure>
             <demands>
              <demand id="1"><source>A</source><target>D</target><demandValue> 5 </demandValue></demand>
              <demand id="2"><source>D</source><target>A</target><demandValue>2.5</demandValue></demand>
             </demands>
            </network>
            """.formatted(link("A", "B", 8), link("B", "C", 4), link("C", "A", 2), link("C", "D", 1));
    static final String REPETITA = """
            NODES 4
            label x y
            A 0.0 0.0
            B 0.0 0.0
            C 0.0 0.0
            D 0.0 0.0

            EDGES 5
            label src dest weight bw delay
            e0 0 1 10 8000 40
            e1 1 0 10 8000 40
            e2 1 2 10 4000 30
            e3 2 0 10 2000 20
            e4 2 3 10 1000 1
            """;
    static final String REPETITA_DEMANDS = "DEMANDS 2\nlabel src dest bw\nd0 0 3 5\nd1 3 0 2.5\n";
    static final String CSV = "source,target,capacity,delay\nA,B,8,4\nB,C,4,3\nC,A,2,2\n\"C\",D,1,0.1\n";
    static final String MATRIX = ",A,B,C,D\nA,0,0,0,5\nB,,,,\nC,0,0,0,0\nD,2.5,0,0,0\n";
    static final String DOT = """
            /* drawn by hand */
            strict graph "the net" {
              graph [rankdir=LR]; node [shape=box, label="\\N"]
              edge [capacity="1Gbps"]  // unless told otherwise
              A:eth0 -- "B" [capacity=8Gbps, label=<<b>trunk</b>>];
              subgraph cluster_0 { edge [capacity="4 Gb/s"]; B -- C }
              C -- { A D }
              A -- C [capacity="2" + "Gbps"]
            }
            """;
    static final String BRITE = """
            Topology: ( 4 Nodes, 4 Edges )
            Model (1 - RTWaxman):  4 1000 100 1  2  0.15 0.2 1 1 10.0 1024.0

            Nodes: ( 4 )
            A\t0\t0\t2\t2\t-1\tRT_NODE
            B\t400\t0\t2\t2\t-1\tRT_NODE
            C\t400\t300\t3\t3\t-1\tRT_NODE
            D\t500\t300\t1\t1\t-1\tRT_NODE

            Edges: ( 4 )
            0\tA\tB\t400.0\t1.2\t80.0\t-1\t-1\tE_RT\tU
            1\tB\tC\t300.0\t0.9\t40.0\t-1\t-1\tE_RT\tU
            2\tC\tA\t500.0\t0.6\t20.0\t-1\t-1\tE_RT\tU
            3\tC\tD\t100.0\t0.3\t10.0\t-1\t-1\tE_RT\tU
            """;
    static final String HPCC = """
            4 1 4
            2
            0 1 200Gbps 0.004ms 0
            1 2 100Gbps 3us 0
            2 0 50Gbps 2000ns 0
            2 3 25Gbps 0.001ms 0
            """;
    static final String SIMAI = HPCC.replace("4 1 4\n2", "4 2 1 1 4 A100\n2 3 ");
    static final String INET = "4 4\n0\t0\t0\n1\t40\t0\n2\t40\t30\n3\t50\t30\n0\t1\t40\n1\t2\t30\n2\t0\t50\n2\t3\t10\n";
    static final String AS_RELATIONSHIPS = "# source:topology|BGP\n0|1|-1|bgp\n1|2|0|bgp\n2|0|0|mlp\n2|3|-1|bgp\n";
    static final String ROCKETFUEL_MAP = """
            0 @Ayr,+UK + bb\t(2) &1 -> <1> <2> {-90} =a.example! r0
            1 @Bude,+UK  \t(2) -> <0> <2> =b.example r0
            2 @? + \t(3) -> <0> <1> <3> =c.example r1
            3 @Cork,+IE bb\t(1) -> <2> =d.example r0
            -90 =outside.example r1
            """;
    static final String ROCKETFUEL_LATENCIES = """
            Ayr0 Bude,+UK1 8
            Bude,+UK1 Fort+William,+UK2 6
            Fort+William,+UK2 Ayr0 4
            Fort+William,+UK2 Cork,+IE3 2
            """;
    static final String TGF = "1 A\n2 B\n3 C\n4 D\n#\n1 2\n2 3 the \"north\n3 1\n3 4\n";
    static final String ADJACENCY = "capacity,A,B,C,D\nA,0,8,2,0\nB,8,0,4,0\nC,2,4,0,1\nD,0,0,1,0\n";

    static final Map<String, String> BY_FORMAT = new TreeMap<>(Map.ofEntries(
            Map.entry("gml", GML),
            Map.entry("graphml", GRAPHML),
            Map.entry("node-link-json", JSON),
            Map.entry("sndlib-native", SNDLIB),
            Map.entry("sndlib-xml", SNDLIB_XML),
            Map.entry("repetita", REPETITA),
            Map.entry("edge-list", CSV),
            Map.entry("dot", DOT),
            Map.entry("brite", BRITE),
            Map.entry("hpcc", HPCC),
            Map.entry("simai", SIMAI),
            Map.entry("inet", INET),
            Map.entry("caida-as-rel", AS_RELATIONSHIPS),
            Map.entry("rocketfuel-map", ROCKETFUEL_MAP),
            Map.entry("rocketfuel-latencies", ROCKETFUEL_LATENCIES),
            Map.entry("tgf", TGF),
            Map.entry("adjacency-matrix", ADJACENCY)));

    static final Set<String> FORMATS = BY_FORMAT.keySet();

    private Fixtures() {}

    static TopologyFile read(String text) {
        Draft draft = Formats.topology(text, "f", ReadingRules.CURRENT);
        return TopologyFile.of(draft, draft, "f", "", SweepFile.usualNetwork(), AssumedUnits.NONE);
    }

    static TopologyFile read(String text, String demands) {
        Draft draft = Formats.topology(text, "f", ReadingRules.CURRENT);
        return TopologyFile.of(
                draft,
                Formats.demands(demands, "d", draft.sites(), ReadingRules.CURRENT),
                "f",
                "",
                SweepFile.usualNetwork(),
                AssumedUnits.NONE);
    }

    /** Text in which a slash ends a line, for tables of cases. */
    static String lines(String slashed) {
        return slashed.replace(" / ", "\n");
    }

    static void assertRefused(String text, String message) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(BadInput.class).hasMessageContaining(message);
    }

    /** Edges as {@code name-name:capacity}. */
    static String edges(TopologyFile file) {
        FixedGraph graph = file.graph();
        return IntStream.range(0, graph.edgeU().length)
                .mapToObj(e -> file.nodeNames().get(graph.edgeU()[e]) + "-"
                        + file.nodeNames().get(graph.edgeV()[e]) + ":" + graph.capacity()[e])
                .collect(Collectors.joining(" "));
    }

    /** Demands as {@code name>name:weight}. */
    static String demands(TopologyFile file) {
        FixedGraph graph = file.graph();
        return IntStream.range(0, graph.demandWeight().length)
                .mapToObj(d -> file.nodeNames().get(graph.demandSource()[d]) + ">"
                        + file.nodeNames().get(graph.demandSink()[d]) + ":" + graph.demandWeight()[d])
                .collect(Collectors.joining(" "));
    }

    private static String link(String source, String target, int capacity) {
        return """
                <link><source>%s</source><target>%s</target><preInstalledModule><capacity>%s</capacity></preInstalledModule>
                <additionalModules><addModule><capacity>400</capacity></addModule></additionalModules></link>
                """.formatted(source, target, capacity);
    }
}
