package io.netloom.sweep.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.schemas.spec.FixedGraph;
import io.netloom.sweep.Plan;
import io.netloom.sweep.Sweep;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SeriesFilesTest extends InASweepFolder {

    private static final String TRIANGLE = "A,B / B,C / C,A";
    private static final String SWEEP = """
        {steps: 5, splits: {train: 0.334, validation: 0.333, test: 0.333}, design: {topology: net},
         levels: {topology: {net: {file: net.csv, demands: tm.txt, steps_per_matrix: 5}}}}
        """;
    private static final String RAMP = """
        {steps: 10, replicates: %s, design: {topology: net}, levels: {topology: {net: {file: net.csv, demands: tm.txt, steps_per_matrix: 4}}}}
        """;

    /** A to B has 1.5, 2 and 3, and C to A has 0, 5 and 6. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 1.5 0 0 0 0 0 0 0 / 0 2 0 0 0 0 5 0 0 / 0 3 0 0 0 0 6 0 0",
                "0 1,5 0 0 0 0 0 0 0 / 0 2,0 0 0 0 0 5 0 0 / 0 3,0 0 0 0 0 6 0 0",
                "# diagonal left out / 1.5e0\t0 0 0 0 0 /  / 2 0 0 0 5 0 # busy / 3 0 0 0 6 0",
                "10,,1.5,0,0,,0,0,0, / 20,,2,0,0,,0,5,0, / 30,,3,0,0,,0,6,0,",
                "2026-03-01 23:55 0 1.5 0 0 0 0 0 0 0 / 2026-03-02 00:00 0 2 0 0 0 0 5 0 0 / 2026-03-02 00:05 0 3 0 0 0 0 6 0 0",
                ",0,1,2,3,4,5,6,7,8 / 0,0,1.5,0,0,0,0,0,0,0 / 1,0,2,0,0,0,0,5,0,0 / 2,0,3,0,0,0,0,6,0,0",
                "0 1.5 0 / 0 0 0 / 0 0 0 /  / 0 2 0 / 0 0 0 / 5 0 0 /  / 0 3 0 / 0 0 0 / 6 0 0",
                "Our week / C>A;a_b;Time;Remark / 6;3;100;late / 0;1,5;9 / 5;2;10",
                "# from Monday to Friday / 1.5 0 0 0 0 0 / 2 0 0 0 5 0 / 3 0 0 0 6 0",
                "# C->A A->B / 0 1.5 / 5 2 / 6 3",
                "time,source,target,demand / 9,A,B,1.5 / 10,A,B,2 / 100,A,B,3 / 100,C,A,6 / 10,C,A,5",
                "from to t demand / A B 2026-03-01T13:00+02:00 1.5 / C A 2026-03-01T12:30Z 6 / A B 2026-03-01T12:30Z 3 / A B 2026-03-01T12:00Z 2 / C A 2026-03-01T12:00Z 5",
                "Date,From,To,Mbps / 31.12.2025,A,B,1.5 / 1.1.2026,A,B,2 / 1.1.2026,C,A,5 / 2.1.2026,A,B,3 / 2.1.2026,C,A,6",
                "time,source,target,demand,unit / 1,A,B,1.5,Mbps / 2,A,B,2000,kbps / 2,C,A,5,Mbps / 3,A,B,3,Mbps / 3,C,A,0.006,Gbps"
            })
    void everyLayoutGivesTheSameSeries(String series) {
        assertIsTheSeries(files.with("net.csv", TRIANGLE).with("tm.txt", series).graph(SWEEP));
    }

    @Test
    void aTimeOfDayIsNotTakenForAPairOfNumberedNodes() {
        files.with("net.csv", "10,11").with("tm.txt", "10:11 0 1 0 0 / 10:12 0 2 0 0 / 10:13 0 3 0 0");

        assertThat(files.graph(SWEEP).own().series()).containsExactly(1, 2, 3);
    }

    @Test
    void aGlobPlaysItsFilesByTheNumbersInTheirNamesAndInOneUnit() {
        files.with("net.csv", TRIANGLE)
                .with("tm-9.txt", "from,to,Mbps / A,B,1.5")
                .with("tm-10.txt", "from,to,kbps / C,A,5000 / A,B,2000")
                .with("tm-100.txt", "from,to,Mbps / a,b,3 / c,a,6");
        String glob = SWEEP.replace("tm.txt", "'tm-*.txt'");

        assertIsTheSeries(files.graph(glob));
        files.with("tm-100.txt", "A,B,3")
                .refuses(glob, "tm-100.txt: gives its demands no unit, and an earlier file of the series gives one");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        0 1 0 0 0 0 0 0 0 / 0 2 0 0 0 0 5 0                     | tm.txt:2: this row has 8 cells, but line 1 has 9
        0 1 0 0 0 0 0 0 0 / 0 2 0 0 0 0 5 0 0 1                 | tm.txt:2: this row has 10 cells, but line 1 has 9
        0 1 0 0 0 / 0 2 0 0 0                                   | tm.txt:1: this row has 5 values, and a matrix of the topology's 3 nodes has 9
        0 1 0 / 0 0 0 / 0 0 0 / 0 2 0                           | tm.txt:4: the last matrix has 1 of its 3 rows
        0 1 0 0 0 0 0 0 0 / 0 -2 0 0 0 0 5 0 0                  | tm.txt:2: the demand "-2" is negative
        0 1 0 0 0 0 0 0 0 / 0 2x 0 0 0 0 5 0 0                  | tm.txt:2: demand is "2x"
        7 1 0 0 0 0 1 / 3 2 0 0 0 0 2                           | tm.txt:2: the first column is taken for times, but "3" is less
        1 2 5 / 1 3 4 / 2 3 1                                   | tm.txt:1: as a matrix, "1 2 5" has a demand from a node to itself
        time,A>B,A>X / 1,2,3                                    | tm.txt:1: the column "A>X" does not name two nodes
        time,A>B / 1,2 / 1,3                                    | tm.txt:3: the time "1" is repeated; it is also on line 2
        time,A>B / 1,2 / 2,3 / Total,5                          | tm.txt:4: "Total" is not a time of the same kind as the "1" on line 2
        time,from,to,demand / 1,A,B,2 / 2,A,X,3                 | tm.txt:3: the topology has no node "X"
        time,from,to,demand / 1,A,B,2 / 1,A,B,3                 | tm.txt:3: "1 A B 3" repeats a pair
        time,from,to,demand / 1,A,B,2Mbps / 2,A,B,3             | tm.txt:3: this is demand with no unit, but an earlier line has a value with a unit
        from,to,demand / A,B,2                                  | tm.txt:1: with `steps_per_matrix`, a list needs rows under the columns `time`
        time,A>B / 1,0 / 2,0 / 3,1                              | the series of net has no demand in its train part
        time,A>B / 1,1 / 2,1                                    | the series of net has 2 matrices, of which 0 are train's part, and train needs 1
        """)
    void aBadSeriesIsRefusedByLineAndValue(String series, String message) {
        files.with("net.csv", TRIANGLE).with("tm.txt", series).refuses(SWEEP, message);
    }

    @Test
    void splitsFollowTimeAndMoreReplicatesMoveNoEpisode() {
        files.with("tm.txt", ramp(100, 1));
        Plan few = files.read(RAMP.formatted(4)).plan();
        Plan many = files.read(RAMP.formatted(20)).plan();

        assertThat(firstMatrices(few)).containsExactly("train 0", "validation 70", "test 85", "train 3");
        assertThat(firstMatrices(many))
                .startsWith(firstMatrices(few).toArray(String[]::new))
                .doesNotHaveDuplicates()
                .contains("train 39", "validation 76", "test 91");
        files.refuses(
                RAMP.formatted(34),
                "has 100 matrices, of which 70 are train's part, and train needs 72: 24 replicates of 3 each");
    }

    @Test
    void calibrationNeverSeesWhatComesAfterTheTrainPart() {
        for (int later : List.of(1, 1000)) {
            Plan plan = files.with("tm.txt", ramp(100, later))
                    .read(RAMP.formatted(3))
                    .plan();

            assertThat(plan.episode(2).stretch().orElseThrow().trainMean()).containsExactly(35.5);
        }
    }

    @Test
    void aDatasetStandsInForASeriesThatIsGoneButNotForOtherStepsPerMatrix() throws IOException {
        Sweep stored = files.with("tm.txt", ramp(100, 1)).read(RAMP.formatted(3));
        files.delete("tm.txt");

        assertThat(files.resume(RAMP.formatted(5), stored).conflictWith(stored)).isEmpty();
        assertThat(files.resume(RAMP.formatted(3).replace("matrix: 4", "matrix: 5"), stored)
                        .conflictWith(stored)
                        .orElseThrow())
                .contains("steps_per_matrix is 5 in this sweep, but 4 in the dataset");
    }

    /** It is longer than the start by which a file's layout is told. */
    @Test
    void aLongSeriesIsReadToItsEnd() {
        FixedGraph graph = files.with("tm.txt", ramp(50_000, 1)).graph(RAMP.formatted(3));

        assertThat(graph.own().series()).hasSize(50_000).endsWith(49_999f, 50_000f);
    }

    /** One flow whose demand counts the matrices. From the 71st on it is multiplied. */
    private static String ramp(int matrices, int later) {
        return IntStream.rangeClosed(1, matrices)
                .mapToObj(time -> time + "," + time * (time > 70 ? later : 1))
                .collect(Collectors.joining("\n", "time,A>C\n", ""));
    }

    private static List<String> firstMatrices(Plan plan) {
        return IntStream.range(0, plan.episodes())
                .mapToObj(plan::episode)
                .map(spec -> spec.split() + " " + spec.stretch().orElseThrow().firstMatrix())
                .toList();
    }

    private static void assertIsTheSeries(FixedGraph graph) {
        assertThat(graph.demandSource()).containsExactly(0, 2);
        assertThat(graph.demandSink()).containsExactly(1, 0);
        assertThat(graph.own().series()).containsExactly(1.5f, 0, 2, 5, 3, 6);
    }
}
