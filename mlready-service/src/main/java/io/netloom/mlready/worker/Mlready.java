package io.netloom.mlready.worker;

import io.micrometer.core.instrument.MeterRegistry;
import io.netloom.schemas.control.ShardNotice;
import io.netloom.schemas.kafka.Cluster;
import io.netloom.schemas.kafka.Group;
import io.netloom.schemas.service.OutputFolder;
import io.netloom.schemas.service.Service;
import io.netloom.schemas.service.WorkQueue;

/** The mlready service, without Quarkus. */
public final class Mlready {
    private Mlready() {}

    public static Service start(Cluster cluster, MeterRegistry meters, OutputFolder output) {
        return new Service(
                "mlready",
                cluster,
                meters,
                (session, started) -> {
                    var builder = new Builder(session);
                    started.accept(builder);
                    started.accept(new WorkQueue<>(session, Group.MLREADY, ShardNotice.class, notice -> {
                        builder.prompt(notice, output.dataset(notice.dataset()));
                        return true;
                    }));
                },
                output::problem);
    }
}
