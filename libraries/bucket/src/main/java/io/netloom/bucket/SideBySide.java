package io.netloom.bucket;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;

/** Makes many small requests a few at a time, since each spends most of its time on the way. */
public final class SideBySide {
    private static final int AT_ONCE = 16;
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(work -> {
        var thread = new Thread(work, "netloom-request");
        thread.setDaemon(true);
        return thread;
    });

    private SideBySide() {}

    public static <T> void each(List<T> items, Consumer<T> request) {
        map(items, item -> {
            request.accept(item);
            return item;
        });
    }

    /** The answers, in the order of the items. The first failure is thrown, and no further request is begun. */
    public static <T, R> List<R> map(List<T> items, Function<T, R> request) {
        if (items.size() == 1) {
            return List.of(request.apply(items.get(0)));
        }
        List<R> answers = new ArrayList<>();
        try {
            for (int from = 0; from < items.size(); from += AT_ONCE) {
                List<Callable<R>> some = items.subList(from, Math.min(items.size(), from + AT_ONCE)).stream()
                        .<Callable<R>>map(item -> () -> request.apply(item))
                        .toList();
                for (Future<R> answer : THREADS.invokeAll(some)) {
                    answers.add(answer.get());
                }
            }
            return answers;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new StoreFailure("Interrupted while waiting for the store");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        }
    }
}
