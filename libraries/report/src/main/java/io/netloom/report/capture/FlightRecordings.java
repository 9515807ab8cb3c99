package io.netloom.report.capture;

import io.netloom.report.capture.Profile.Allocation;
import io.netloom.report.capture.Profile.Pauses;
import io.netloom.report.capture.Profile.Site;
import java.io.IOException;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedClass;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordingFile;
import org.jspecify.annotations.Nullable;

/** Reads Java Flight Recorder files, one for each process, into one profile. */
final class FlightRecordings {
    private static final int SITES = 10;

    private record Allocator(String method, String type) {}

    private final CpuAccounts cpu = new CpuAccounts();
    private final Map<Allocator, Long> allocated = new HashMap<>();
    private final DoubleSummaryStatistics pausesMs = new DoubleSummaryStatistics();
    private boolean empty = true;

    static @Nullable Profile read(List<CaptureFile> parts) {
        var recordings = new FlightRecordings();
        for (CaptureFile part : parts) {
            try (var file = new RecordingFile(part.path())) {
                while (file.hasMoreEvents()) {
                    recordings.accept(file.readEvent());
                }
            } catch (IOException | RuntimeException | InternalError e) {
                // The JDK's parser reports a damaged file in all three ways.
                part.warn("is not a whole flight recording: " + e.getMessage());
            }
            recordings.cpu.endProcess();
        }
        return recordings.empty ? null : recordings.profile();
    }

    private void accept(RecordedEvent event) {
        empty = false;
        switch (event.getEventType().getName()) {
            case "jdk.ExecutionSample" -> cpu.javaSample(sampledThread(event), stack(event));
            case "jdk.NativeMethodSample" -> cpu.nativeSample(sampledThread(event), stack(event));
            case "io.netloom.ThreadCpu" ->
                cpu.threadClock(event.getLong("threadId"), event.getString("name"), event.getLong("cpu"));
            case "io.netloom.ProcessCpu" ->
                cpu.processClock(event.getLong("elapsed"), event.getLong("cpu"), event.getInt("cores"));
            case "jdk.ObjectAllocationSample" -> allocate(event);
            case "jdk.GCPhasePause" -> pausesMs.accept(event.getDuration().toNanos() / 1e6);
            default -> {}
        }
    }

    /** Charged to the nearest caller outside the JDK, since that is the code that could allocate less. */
    private void allocate(RecordedEvent event) {
        String method = frames(event)
                .filter(name -> !name.startsWith("java.") && !name.startsWith("jdk.") && !name.startsWith("sun."))
                .findFirst()
                .orElseGet(() -> stack(event).get(0));
        allocated.merge(new Allocator(method, type(event.getClass("objectClass"))), event.getLong("weight"), Long::sum);
    }

    private Profile profile() {
        List<Site> sites = Ranking.largest(allocated, SITES)
                .map(site -> new Site(site.getKey().method(), site.getKey().type(), site.getValue()))
                .toList();
        long bytes = allocated.values().stream().mapToLong(Long::longValue).sum();
        return new Profile(
                cpu.samples(),
                cpu.usage(),
                cpu.stages(),
                cpu.hottestMethods(),
                new Allocation(bytes, sites),
                new Pauses(pausesMs.getCount(), pausesMs.getSum(), Math.max(0, pausesMs.getMax())));
    }

    private static long sampledThread(RecordedEvent event) {
        var thread = event.getThread("sampledThread");
        return thread == null ? -1 : thread.getJavaThreadId();
    }

    private static List<String> stack(RecordedEvent event) {
        return frames(event).toList();
    }

    /** The running method first. Never empty. */
    private static Stream<String> frames(RecordedEvent event) {
        var trace = event.getStackTrace();
        return trace == null || trace.getFrames().isEmpty()
                ? Stream.of("(unknown)")
                : trace.getFrames().stream().map(FlightRecordings::method);
    }

    private static String method(RecordedFrame frame) {
        return frame.getMethod().getType().getName() + "." + frame.getMethod().getName();
    }

    private static String type(@Nullable RecordedClass type) {
        String name = type == null ? "(unknown)" : type.getName();
        int dimensions = name.lastIndexOf('[') + 1;
        if (dimensions == 0) {
            return name;
        }
        int primitive = "ZBCSIJFD".indexOf(name.charAt(dimensions));
        String element = primitive < 0
                ? name.substring(dimensions + 1, name.length() - 1)
                : List.of("boolean", "byte", "char", "short", "int", "long", "float", "double")
                        .get(primitive);
        return element + "[]".repeat(dimensions);
    }
}
