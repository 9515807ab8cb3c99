import io.netloom.model.Engines;
import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.schemas.telemetry.FlowPaths;
import io.netloom.schemas.telemetry.Step;
import io.netloom.schemas.telemetry.Telemetry;
import io.netloom.sweep.Plan;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * {@code ModelExport SWEEP FOLDER} writes each episode's graph, paths and arrivals as the numbers that ns3_udp.cc reads.
 * The sweep has one router and no events, tracks all flows and logs their paths.
 */
public final class ModelExport {
    private ModelExport() {}

    public static void main(String[] arguments) throws IOException {
        Plan plan = SweepFile.read(Path.of(arguments[0])).plan();
        for (int episode = 0; episode < plan.episodes(); episode++) {
            try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(Path.of(arguments[1], episode + ".txt")))) {
                Engines.usual().simulate("bench", plan.episode(episode), telemetry -> write(telemetry, out));
            }
        }
    }

    private static void write(Telemetry telemetry, PrintWriter out) {
        if (telemetry instanceof EpisodeHead head) {
            line(out, head.nodeRole().length, head.edgeU().length, head.flowSink().length, head.steps());
            for (int e = 0; e < head.edgeU().length; e++) {
                line(out, head.edgeU()[e], head.edgeV()[e], head.capacity()[e], head.latency()[e]);
            }
        } else if (telemetry instanceof FlowPaths paths) {
            for (FlowPaths.Row row : paths.paths()) {
                line(out, row.path().length);
                for (short node : row.path()) {
                    line(out, node);
                }
            }
        } else if (telemetry instanceof Step step) {
            line(out, step.flows().offered());
        }
    }

    private static void line(PrintWriter out, int... numbers) {
        for (int number : numbers) {
            out.print(number + " ");
        }
        out.println();
    }
}
