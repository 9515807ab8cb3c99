package io.netloom.mlready.worker;

import io.micrometer.core.instrument.MeterRegistry;
import io.netloom.dataset.store.DatasetRoot;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.ShareGroup;
import io.netloom.runtime.service.Service;
import io.netloom.runtime.service.WorkQueue;
import io.netloom.schemas.control.ShardNotice;

/** The mlready service, without Quarkus. */
public final class Mlready {
    private Mlready() {}

    public static Service start(Cluster cluster, MeterRegistry meters, DatasetRoot output) {
        return new Service(
                "mlready",
                cluster,
                meters,
                (session, started) -> {
                    var builder = new CacheUpdater(session);
                    started.accept(builder);
                    started.accept(new WorkQueue<>(session, ShareGroup.MLREADY, ShardNotice.class, notice -> {
                        builder.prompt(notice, output.dataset(notice.dataset()));
                        return true;
                    }));
                },
                output::problem);
    }
}
