package io.netloom.policy.program;

import io.netloom.policy.protocol.BadMessage;
import io.netloom.policy.protocol.Message;
import io.netloom.policy.protocol.MessageReader;
import io.netloom.policy.protocol.PolicyMessages;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.key.Amount;
import io.netloom.sweep.policy.PolicyFolder;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * A policy's program, for one thread at a time. Its pipes are served by a thread of its own, so whatever the program does, the
 * caller can give up on it. An interrupt of the caller is a {@link CancellationException}.
 */
final class PolicyProcess {
    /** Waking this often uses CPU time, by which a simulator tells the ledger that its episode is alive. */
    private static final long WAKE_MILLIS = 100;

    /** For a program to end by itself when it is asked to. */
    private static final Duration GRACE = Duration.ofSeconds(1);

    /** For an ended program's status and last output. They come at once, unless the machine is busy or a stray child holds a pipe. */
    private static final Duration AFTERMATH = Duration.ofSeconds(5);

    private final PolicyFolder folder;
    private final ProcessTree tree;
    private final Process process;
    private final MessageReader answers;
    private final ErrorTail tail = new ErrorTail();
    private final CompletableFuture<Void> errorsRead = new CompletableFuture<>();
    private final ExecutorService pipes = Executors.newSingleThreadExecutor(PolicyProcess::daemon);

    PolicyProcess(PolicyFolder folder) {
        this.folder = folder;
        try {
            tree = new ProcessTree(folder);
        } catch (IOException e) {
            throw new PolicyFailure(subject() + " cannot be started: " + e.getMessage());
        }
        process = tree.root();
        answers = new MessageReader(process.getInputStream());
        daemon(this::readErrors).start();
    }

    PolicyFolder folder() {
        return folder;
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** What it prints before it is ready, as while it imports, counts as standard error. */
    void awaitReady() {
        String when = "as it started";
        Message first = await(when, () -> {
            answers.skipText(tail);
            return answers.read();
        });
        tree.look();
        if (!first.type().equals(PolicyMessages.READY)) {
            throw fail("sent " + Words.quote(first.type()) + " " + when + ", in place of ready");
        }
    }

    /** Sends the messages, and returns the answer to the last. {@code when} is a phrase such as "at step 10". */
    Message ask(List<byte[]> messages, String when) {
        return await(when, () -> {
            OutputStream in = process.getOutputStream();
            for (byte[] message : messages) {
                in.write(message);
            }
            in.flush();
            return answers.read();
        });
    }

    private Message await(String when, Callable<Message> exchange) {
        long deadline = System.nanoTime() + folder.timeout().toNanos();
        Future<Message> answer = pipes.submit(exchange);
        boolean hasEnded = false;
        while (true) {
            tree.lookIfDue();
            try {
                return answer.get(WAKE_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                if (!hasEnded && !process.isAlive()) {
                    // What it wrote last may be unread. Its output ends once no child of it holds the pipe.
                    hasEnded = true;
                    tree.kill();
                    deadline = System.nanoTime() + AFTERMATH.toNanos();
                } else if (System.nanoTime() - deadline > 0) {
                    throw hasEnded ? ended(when) : timedOut(when);
                }
            } catch (ExecutionException e) {
                if (e.getCause() instanceof Error error) {
                    throw error;
                }
                throw e.getCause() instanceof BadMessage bad ? answeredWrongly(when, bad) : ended(when);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException("interrupted while waiting for " + subject());
            }
        }
    }

    PolicyFailure answeredWrongly(String when, BadMessage how) {
        return fail("answered wrongly " + when + ": " + how.getMessage());
    }

    private PolicyFailure timedOut(String when) {
        return fail("gave no answer " + when + " within "
                + Amount.TIME.text((double) folder.timeout().toMillis() / 1000) + ", the timeout of its "
                + PolicyFolder.SETTINGS);
    }

    private PolicyFailure ended(String when) {
        tree.look();
        return fail(
                within(AFTERMATH, process.onExit())
                        ? "ended with status " + process.exitValue() + " " + when
                        : "closed its standard input or output " + when);
    }

    /** Ends the program, and returns the failure to throw. */
    PolicyFailure fail(String clause) {
        kill();
        within(AFTERMATH, errorsRead);
        String printed = tail.text();
        return new PolicyFailure(
                subject() + " " + clause + (printed.isEmpty() ? "." : ". The end of its standard error:\n" + printed));
    }

    /** Closes their input, which asks them to end, and a moment later kills what is left. */
    static void dismiss(List<PolicyProcess> programs) {
        for (PolicyProcess program : programs) {
            program.tree.look();
            daemon(() -> close(program.process.getOutputStream())).start();
        }
        within(
                GRACE,
                CompletableFuture.allOf(programs.stream()
                        .map(program -> program.process.onExit())
                        .toArray(CompletableFuture<?>[]::new)));
        programs.forEach(PolicyProcess::kill);
    }

    void kill() {
        tree.kill();
        pipes.shutdown();
        within(AFTERMATH, process.onExit());
    }

    private String subject() {
        return "the policy " + folder.path().getFileName();
    }

    private void readErrors() {
        try (InputStream errors = process.getErrorStream()) {
            errors.transferTo(tail);
        } catch (IOException closed) {
            // What has been read is all that there is.
        } finally {
            errorsRead.complete(null);
        }
    }

    private static void close(OutputStream input) {
        try {
            input.close();
        } catch (IOException ended) {
            // It needs no asking.
        }
    }

    /** Waits at most this long, even on an interrupted thread, and returns whether it came. */
    private static boolean within(Duration time, CompletableFuture<?> event) {
        return event.thenApply(came -> true)
                .completeOnTimeout(false, time.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private static Thread daemon(Runnable work) {
        var thread = new Thread(work, "netloom-policy");
        thread.setDaemon(true);
        return thread;
    }
}
