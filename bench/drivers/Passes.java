import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Repeats some work in one JVM, and prints the CPU seconds that the whole process used in each pass, as a JSON list. */
final class Passes {
    interface Pass {
        void run(int pass) throws IOException;
    }

    static void time(int passes, Pass work) throws IOException {
        List<Double> seconds = new ArrayList<>();
        for (int pass = 0; pass < passes; pass++) {
            Duration before = cpu();
            work.run(pass);
            seconds.add(cpu().minus(before).toNanos() / 1e9);
        }
        System.out.println(seconds);
    }

    private static Duration cpu() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
