import io.netloom.model.packet.PacketEngine;
import io.netloom.schemas.telemetry.EndedTransfers;
import io.netloom.sweep.SweepFile;
import java.nio.file.Path;
import java.util.LongSummaryStatistics;

/** {@code CountTransfers SWEEP} simulates a sweep's first episode, and keeps nothing but two counts. */
public final class CountTransfers {
    public static void main(String[] arguments) {
        var finished = new LongSummaryStatistics();
        new PacketEngine()
                .simulate("bench", SweepFile.read(Path.of(arguments[0])).plan().episode(0), event -> {
                    if (event instanceof EndedTransfers ended) {
                        ended.transfers().forEach(row -> finished.accept(Double.isNaN(row.completionS()) ? 0 : 1));
                    }
                });
        System.out.printf("{\"transfers\": %s, \"finished\": %s}%n", finished.getCount(), finished.getSum());
    }
}
