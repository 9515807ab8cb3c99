package io.netloom.console.system;

import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.scratch.TemporaryFolders;
import io.netloom.runtime.submit.Submissions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A broker process and any services around it, all killed at the end. */
final class Stack implements AutoCloseable {
    final Path output;
    final String bootstrap;
    final Submissions submissions;
    private final Path brokerData;
    private final Map<String, String> environment = new HashMap<>();
    private final List<ServiceProcess> services = new ArrayList<>();
    private Child broker;

    Stack(Path folder, int patienceSeconds) throws IOException {
        output = folder.resolve("out");
        brokerData = folder.resolve("broker");
        broker = Child.netloom("broker", "--port", 0, "--data", brokerData);
        bootstrap = broker.awaitOutput("(127.0.0.1:\\d+)\n");
        environment.putAll(Map.of(
                "NETLOOM_BOOTSTRAP",
                bootstrap,
                "NETLOOM_OUTPUT",
                output.toString(),
                "NETLOOM_SIMULATORS",
                "1",
                "NETLOOM_WRITERS",
                "1",
                "NETLOOM_PATIENCE_SECONDS",
                Integer.toString(patienceSeconds)));
        submissions = new Submissions(Cluster.embedded(bootstrap));
    }

    ServiceProcess start(String kind) {
        services.add(ServiceProcess.start(kind, environment));
        return services.get(services.size() - 1);
    }

    Child broker() {
        return broker;
    }

    /** Kills the broker and starts another at its address, with its data or without. */
    void restartBroker(boolean keepData) {
        broker.close();
        if (!keepData) {
            TemporaryFolders.delete(brokerData);
        }
        broker = Child.netloom(
                "broker", "--port", bootstrap.substring(bootstrap.indexOf(':') + 1), "--data", brokerData);
    }

    Child netloom(Object... arguments) {
        return Child.netloom(Child.JAVA, environment, arguments);
    }

    @Override
    public void close() {
        submissions.close();
        services.forEach(ServiceProcess::close);
        broker.close();
    }
}
