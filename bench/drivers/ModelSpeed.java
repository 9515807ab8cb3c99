import io.netloom.model.Engines;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.telemetry.PacketStep;
import io.netloom.schemas.telemetry.Step;
import io.netloom.schemas.telemetry.StepEvent;
import io.netloom.schemas.telemetry.Telemetry;
import io.netloom.sweep.Plan;
import io.netloom.sweep.SweepFile;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * {@code ModelSpeed WARM_UP_SWEEP SWEEP...} runs the model alone on one thread. For each sweep after the first, it prints
 * what was simulated and the thread's CPU time. Of that, {@code set_up} went by before an episode's first step was out.
 */
public final class ModelSpeed {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private ModelSpeed() {}

    public static void main(String[] sweeps) {
        simulate(sweeps[0]);
        StringBuilder json = new StringBuilder();
        for (int i = 1; i < sweeps.length; i++) {
            json.append(i == 1 ? "[" : ", ").append(simulate(sweeps[i]));
        }
        System.out.println(json.append("]"));
    }

    private static String simulate(String sweep) {
        Plan plan = SweepFile.read(Path.of(sweep)).plan();
        Counts counts = new Counts();
        long began = THREADS.getCurrentThreadCpuTime();
        for (int episode = 0; episode < plan.episodes(); episode++) {
            counts.episodeBegan = THREADS.getCurrentThreadCpuTime();
            EpisodeSpec spec = plan.episode(episode);
            Engines.simulating(spec, false).simulate("bench", spec, counts);
        }
        return String.format(
                Locale.ROOT,
                "{\"cpu\": %f, \"set_up\": %f, \"steps\": %d, \"hops\": %d, \"offered\": %d, \"delivered\": %d}",
                (THREADS.getCurrentThreadCpuTime() - began) / 1e9,
                counts.setUp / 1e9,
                counts.steps,
                counts.hops,
                counts.offered,
                counts.delivered);
    }

    private static final class Counts implements Consumer<Telemetry> {
        long episodeBegan;
        long setUp;
        long steps;
        long hops;
        long offered;
        long delivered;

        @Override
        public void accept(Telemetry telemetry) {
            if (telemetry instanceof StepEvent step) {
                if (episodeBegan != 0) {
                    setUp += THREADS.getCurrentThreadCpuTime() - episodeBegan;
                    episodeBegan = 0;
                }
                steps++;
                offered += step.offered();
                delivered += step.delivered();
                hops += step instanceof Step slotted ? hops(slotted) : hops((PacketStep) step);
            }
        }

        private static int hops(Step step) {
            int sent = 0;
            for (int edge = 0; edge < step.loadUv().length; edge++) {
                sent += step.loadUv()[edge] + step.loadVu()[edge];
            }
            return sent;
        }

        private static long hops(PacketStep step) {
            long sent = 0;
            for (int edge = 0; edge < step.loadUv().length; edge++) {
                sent += step.loadUv()[edge] + step.loadVu()[edge];
            }
            return sent;
        }
    }
}
