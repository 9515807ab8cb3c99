package io.netloom.console.dashboard;

import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.RequestBoard;
import io.netloom.runtime.kafka.RosterBoard;
import io.netloom.runtime.kafka.StatusBoard;
import io.netloom.runtime.submit.Submissions;
import io.netloom.schemas.control.Presence;
import io.netloom.schemas.control.Roster;
import io.netloom.schemas.control.RunStatus;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the broker says of runs and services, for as long as it keeps its data. */
final class Boards implements AutoCloseable {
    private final StatusBoard statuses;
    private final RequestBoard requests;
    private final RosterBoard services;

    Boards(Cluster cluster) {
        statuses = new StatusBoard(cluster);
        requests = new RequestBoard(cluster);
        services = new RosterBoard(cluster);
    }

    /** Whether all that the topics held has been read, within this time. */
    boolean awaitCaughtUp(Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        return statuses.awaitCaughtUp(patience)
                && requests.awaitCaughtUp(Duration.ofNanos(deadline - System.nanoTime()))
                && services.awaitCaughtUp(Duration.ofNanos(deadline - System.nanoTime()));
    }

    Roster roster() {
        return services.roster();
    }

    Optional<RunStatus> status(String run) {
        return statuses.run(run);
    }

    /** Oldest first, with the submissions that no sink has answered. Without a roster, nothing is said of services. */
    List<RunView> runs(Optional<Roster> roster) {
        List<RunStatus> answered = statuses.runs();
        return Stream.concat(
                        answered.stream()
                                .map(run -> roster.map(now -> Submissions.asItStands(run, now))
                                        .orElse(run)),
                        unanswered(answered).stream().map(submission -> waiting(submission, roster)))
                .map(run -> view(run, roster))
                .toList();
    }

    /** The ledger answers in order, so an earlier submission that has no status is one that has been forgotten. */
    private List<RequestBoard.Submission> unanswered(List<RunStatus> answered) {
        Set<String> known = answered.stream().map(RunStatus::run).collect(Collectors.toSet());
        List<RequestBoard.Submission> all = requests.submissions();
        int first = all.size();
        while (first > 0 && !known.contains(all.get(first - 1).run())) {
            first--;
        }
        return all.subList(first, all.size());
    }

    private static RunStatus waiting(RequestBoard.Submission submission, Optional<Roster> roster) {
        String why = roster.flatMap(now -> now.lacking(Presence.Role.SINK))
                .map(clause -> ": " + clause)
                .orElse(" to take it up");
        return RunStatus.notStarted(
                        submission.run(),
                        submission.dataset(),
                        submission.millis(),
                        RunStatus.State.OPENING,
                        List.of(),
                        "")
                .with(submission.millis(), RunStatus.WAITING + "a sink" + why + ".");
    }

    private RunView view(RunStatus run, Optional<Roster> roster) {
        Optional<Double> pace = requests.submission(run.run()).map(RequestBoard.Submission::pace);
        Optional<Integer> atWork = roster.flatMap(now -> now.simulatorsOn(run));
        return RunView.of(run, pace.orElse(null), requests.isCancelled(run.run()), atWork.orElse(null));
    }

    @Override
    public void close() {
        statuses.close();
        requests.close();
        services.close();
    }
}
