package io.netloom.sweep.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.OwnInputs;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RouterFilesTest extends InASweepFolder {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "source,target,weight / A,B,1 / B,C,2 / C,D,3 / D,A,4 / A,C,5.5 / C,A,6",
                "c a 6 / a c 5.5 / b a 1 / c b 2 / d c 3 / a d 4",
                "id;From;To;Mbps;OSPF cost / 0;A;B;9;1 / 1;B;C;9;2 / 2;C;D;9;3 / 3;D;A;9;4 / 4;A;C;9;5,5 / 5;C;A;9;6 / 6;A;B;9;1"
            })
    void aWeightHoldsBothWaysUnlessTheWayBackHasItsOwn(String weights) {
        assertThat(routing(files.with("own.csv", weights).graph(sweep("weights")))
                        .weights())
                .containsExactly(1, 1, 2, 2, 3, 3, 4, 4, 5.5, 6);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "path,share / A > B > C,0.75 / A > C,0.25 / D > A,1",
                "D A,1 / A C,0.25 / A B C,0.75",
                "path share / A B C 0.75 / A C 0.25 / D A 1",
                "Share;Note;Path / 75%;main;A->B->C / 0,25;;A->C / 1;;D->A"
            })
    void pathsReadAlikeHoweverTheyAreWritten(String paths) {
        assertThat(routing(files.with("own.csv", paths).graph(sweep("paths"))).paths())
                .extracting(path -> Arrays.toString(path.nodes()) + " " + path.share())
                .containsExactly("[0, 1, 2] 0.75", "[0, 2] 0.25", "[3, 0] 1.0");
    }

    @Test
    void numberedNodesAndNamesWithBlanksAreNotTakenForShares() {
        files.with("net.csv", "0,1 / 1,2 / 0,2").with("own.csv", "0 1 2,0.5 / 0 2,0.5");
        assertThat(routing(files.graph(sweep("paths"))).paths())
                .extracting(path -> path.nodes().length)
                .containsExactly(3, 2);

        files.with("net.csv", "New York,Boston / Boston,Ann Arbor")
                .with("own.csv", "path / New York > Boston > Ann Arbor");
        assertThat(routing(files.graph(sweep("paths"))).paths())
                .singleElement()
                .extracting(OwnInputs.SharedPath::share)
                .isEqualTo(1.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        weights | A,B,1 / B,X,2                       | own.csv:2: the topology has no node "X"
        weights | A,B,1 / B,D,2                       | own.csv:2: net.csv has no link from "B" to "D"
        weights | A,B,1 / B,C,-2                      | own.csv:2: the weight of "B C -2" is "-2"; expected a number above 0
        weights | A,B,0                               | own.csv:1: the weight of "A B 0" is "0"
        weights | A,B,1 / B,C,1 / C,D,1 / D,A,1       | own.csv: gives no weight to the link between "A" and "C"
        weights | A,B,1 / A,B,2                       | own.csv:2: this link has the weight 2, and on line 1 it has 1
        weights | A,B,1 / B,C,1e12                    | own.csv:2: the weight 1e12 is more than 1,000,000,000 times
        weights | from,to,cost,metric / A,B,1,2       | own.csv:1: cannot tell which column
        paths   | A B X,1                             | own.csv:1: the topology has no node "X"
        paths   | A B,1 / A B D,1                     | own.csv:2: net.csv has no link from "B" to "D"
        paths   | A B C A D,1                         | own.csv:1: the path "A > B > C > A > D" comes to "A" twice
        paths   | A C,0.5 / D A,1 / A B C,0.4         | own.csv:3: the shares from "A" to "C" add up to 0.9, but must add up to 1
        paths   | A C,0.5 / A > C,0.5                 | own.csv:2: the path "A > C" is repeated
        paths   | A C,-1                              | own.csv:1: the share is "-1"
        paths   | A,1                                 | own.csv:1: the path "A" has 1 node
        paths   | A,B,C,1                             | own.csv:1: expected `path,share`
        """)
    void aBadFileIsRefusedByLineAndValue(String kind, String text, String message) {
        files.with("own.csv", text).refuses(sweep(kind), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        topology: net}      | topology: [net, grid]}             | "own.csv" belongs to a topology from a file, and the design also has grid
        own: {paths         | ecmp: {paths                       | the name "ecmp" is taken
        own: {paths         | own: {weights: random, paths       | expected one of {weights: FILE}
        routers: own        | routers: onw                       | unknown value "onw". Did you mean "own"?
        routers: own        | network: {calibrate: adaptive}     | adaptive has no fixed routes of its own
        own.csv             | gone.csv                           | levels.router.own.paths: no such file
        """)
    void aRouterThatDoesNotFitItsSweepIsRefused(String good, String bad, String message) {
        files.with("own.csv", "A C,1").refuses(sweep("paths").replace(good, bad), message);
    }

    @Test
    void aSweepThatIsSentAsTextCannotNameARoutersFile() {
        assertThatThrownBy(() -> SweepFile.parse(
                        "{routers: own, design: {topology: grid}, levels: {router: {own: {weights: /etc/hosts}}}}",
                        "s"))
                .hasMessageContaining("cannot name a file");
    }

    @Test
    void whatAFileSaysDecidesTheIdentityAndNotItsNameOrOrder() {
        Sweep first = files.with("own.csv", "A C,0.5 / A B C,0.5").read(sweep("paths"));
        Sweep renamed = files.with("other.csv", "A > B > C;50% / A > C;50%")
                .read(sweep("paths").replace("own.csv", "other.csv"));
        Sweep changed = files.with("own.csv", "A C,0.4 / A B C,0.6").resume(sweep("paths"), first);

        assertThat(renamed.identity()).isEqualTo(first.identity());
        assertThat(renamed.conflictWith(first)).isEmpty();
        assertThat(changed.conflictWith(first)).isPresent();
    }

    /** The weights name nodes by ids, which a stored graph no longer has. */
    @ParameterizedTest
    @ValueSource(strings = {"own.csv", "net.csv", "own.csv net.csv"})
    void aDatasetStandsInForFilesThatAreGone(String gone) throws IOException {
        files.with(
                "net.csv", "graph [ node [ id 7 label \"A\" ] node [ id 9 label \"B\" ] edge [ source 7 target 9 ] ]");
        Sweep stored = files.with("own.csv", "7,9,3").read(sweep("weights"));
        files.delete(gone.split(" ", -1));

        Sweep resumed = files.resume(sweep("weights"), stored);

        assertThat(resumed.identity()).isEqualTo(stored.identity());
        assertThat(resumed.configNaming("in")).isEqualTo(stored.configNaming("in"));
        assertThat(resumed.warnings()).anyMatch(warning -> warning.contains("is gone"));
    }

    @Test
    void aSavedConfigNeedsOnlyItsInputAndRefusesOneThatIsCutShort() throws IOException {
        Sweep sweep = files.with("own.csv", "A C,0.5 / A B C,0.5").read(sweep("paths"));
        byte[] input = sweep.inputs().get(0).content().get();
        Path kept = Files.write(files.folder().resolve(sweep.inputs().get(0).fileName()), input);
        files.delete("net.csv", "own.csv");

        assertThat(files.read(sweep.configNaming(".")).identity()).isEqualTo(sweep.identity());
        assertThat(Sweep.of(sweep.spec()).identity()).isEqualTo(sweep.identity());
        for (int length = 1; length < input.length; length += 7) {
            Files.write(kept, Arrays.copyOf(input, length));
            files.refuses(sweep.configNaming("."), "the file is damaged");
        }
    }

    private static String sweep(String kind) {
        return "{routers: own, design: {topology: net}, levels: {topology: {net: {file: net.csv}}, router: {own: {"
                + kind + ": own.csv}}}}";
    }

    private static OwnInputs.OwnRouting routing(FixedGraph graph) {
        return graph.own().routing("own").orElseThrow();
    }
}
