package io.netloom.console.system;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.netloom.console.doctor.Doctor;
import io.netloom.console.doctor.Finding;
import io.netloom.dataset.store.folder.OutputFolder;
import io.netloom.mlready.worker.Mlready;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.Environment;
import io.netloom.runtime.service.Service;
import io.netloom.runtime.submit.Submissions;
import io.netloom.schemas.control.Presence.Role;
import io.netloom.schemas.control.Roster;
import io.netloom.simulator.worker.Simulators;
import io.netloom.sink.Sink;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One user's stack on a broker that others share: its variables, its folder, and its services in the test's process. */
final class Tenant implements AutoCloseable {
    final MeterRegistry meters = new SimpleMeterRegistry();
    final Map<String, String> variables;
    final Cluster cluster;
    final OutputFolder output;
    private final List<Service> services = new ArrayList<>();
    private final List<Child> children = new ArrayList<>();
    private @Nullable Submissions submissions;

    /** Its folder is {@code prefix} in {@code folder}. */
    Tenant(String bootstrap, String prefix, Path folder, Map<String, String> more) {
        variables = new HashMap<>(Map.of(
                "NETLOOM_BOOTSTRAP",
                bootstrap,
                "NETLOOM_PREFIX",
                prefix,
                "NETLOOM_OUTPUT",
                folder.resolve(prefix).toString(),
                "NETLOOM_STATE",
                folder.resolve("state").toString(),
                "NETLOOM_STEP_PARTITIONS",
                "2"));
        variables.putAll(more);
        cluster = Cluster.of(new Environment(variables));
        output = new OutputFolder(Path.of(new Environment(variables).output()), null);
    }

    Submissions submissions() throws IOException {
        if (submissions == null) {
            submissions = new Submissions(cluster);
        }
        return submissions;
    }

    /** It leaves the steps alone, so that a tap finds them after the run. */
    Service sink() {
        return keep(Sink.start(
                cluster, meters, output, Sink.Settings.of(new Environment(variables), 1, Duration.ofHours(1))));
    }

    Service simulators(int count) {
        return keep(Simulators.start(cluster, meters, count));
    }

    Service mlready(OutputFolder folder) {
        return keep(Mlready.start(cluster, meters, folder));
    }

    private Service keep(Service service) {
        services.add(service);
        return service;
    }

    void awaitRoster(Predicate<Roster> wanted) {
        Waits.until(() -> submissions().roster(), wanted);
    }

    void awaitServing(Role... roles) {
        awaitRoster(roster ->
                Arrays.stream(roles).allMatch(role -> roster.lacking(role).isEmpty()));
    }

    Child netloom(Object... arguments) {
        return netloomWith(Map.of(), arguments);
    }

    Child netloomWith(Map<String, String> more, Object... arguments) {
        children.add(Child.netloom(Child.JAVA, with(more), arguments));
        return children.get(children.size() - 1);
    }

    Map<Doctor.Check, Finding> doctor() throws InterruptedException {
        return doctor(Map.of());
    }

    Map<Doctor.Check, Finding> doctor(Map<String, String> more) throws InterruptedException {
        return Doctor.examine(new Environment(with(more)), Cluster::of);
    }

    static void expect(
            Map<Doctor.Check, Finding> findings, Doctor.Check check, Finding.Verdict verdict, String... words) {
        Finding finding = requireNonNull(findings.get(check));
        assertThat(finding.verdict()).as("%s in %s", check, findings).isEqualTo(verdict);
        assertThat(finding.detail() + ". " + finding.mend()).contains(words);
    }

    private Map<String, String> with(Map<String, String> more) {
        Map<String, String> all = new HashMap<>(variables);
        all.putAll(more);
        return all;
    }

    @Override
    public void close() {
        children.forEach(Child::close);
        services.forEach(Service::stop);
        services.forEach(Service::close);
        if (submissions != null) {
            submissions.close();
        }
        cluster.close();
    }
}
