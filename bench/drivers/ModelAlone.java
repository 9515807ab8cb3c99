import io.netloom.model.Engines;
import io.netloom.schemas.telemetry.RouterSummary;
import io.netloom.schemas.telemetry.Step;
import io.netloom.schemas.telemetry.Telemetry;
import io.netloom.sweep.SweepFile;
import java.nio.file.Path;

/** Simulates a sweep on one thread and only counts the events: {@code ModelAlone SWEEP}. */
public final class ModelAlone {
    private long steps;
    private long delivered;

    public static void main(String[] args) {
        var plan = SweepFile.read(Path.of(args[0])).plan();
        var totals = new ModelAlone();
        for (int episode = 0; episode < plan.episodes(); episode++) {
            Engines.usual().simulate("bench", plan.episode(episode), totals::count);
        }
        System.out.println("{\"steps\": " + totals.steps + ", \"delivered\": " + totals.delivered + "}");
    }

    private void count(Telemetry event) {
        if (event instanceof Step) {
            steps++;
        } else if (event instanceof RouterSummary summary) {
            delivered += summary.delivered();
        }
    }
}
