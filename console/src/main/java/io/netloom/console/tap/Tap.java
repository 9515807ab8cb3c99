package io.netloom.console.tap;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import org.apache.kafka.common.KafkaException;

/** Prints a source's selected steps until there are enough, there can be no more, or nobody is reading. */
record Tap(TapSource source, StepFilter selection, Printer printer, BooleanSupplier outputClosed) {
    private static final long TOPIC_WAIT_MILLIS = 100;

    void follow(boolean fromStart, long limit) throws IOException, InterruptedException {
        Rehearsal.play(source.cluster().wire(), printer.showsEpisodes());
        StepFilter needsEpisode = printer.showsEpisodes() ? selection : null;
        try (var feed = new StepFeed(source.cluster(), fromStart, needsEpisode, printer::notice)) {
            if (attach(feed)) {
                print(feed, limit);
            }
        } catch (KafkaException e) {
            if (!source.gone()) {
                throw source.unreachable(e);
            }
        } finally {
            printer.flush(true);
        }
    }

    private boolean attach(StepFeed feed) throws InterruptedException {
        for (int tries = 0; !feed.attach(); tries++) {
            if (source.gone()) {
                return false;
            }
            if (tries == 20) {
                printer.notice("Waiting for netloom's services to create their topics.");
            }
            Thread.sleep(TOPIC_WAIT_MILLIS);
        }
        printer.notice("Tapping " + source.description() + ".");
        return true;
    }

    private void print(StepFeed feed, long limit) {
        long left = limit;
        while (left > 0 && !outputClosed.getAsBoolean()) {
            List<Tapped> arrived = feed.next();
            List<Tapped> wanted = arrived.stream()
                    .filter(tapped -> selection.test(tapped.step()))
                    .limit(left)
                    .toList();
            wanted.forEach(printer::print);
            printer.flush(false);
            left -= wanted.size();
            if (arrived.isEmpty() && source.gone()) {
                if (feed.unread() > 0) {
                    printer.notice(String.format(
                            Locale.ROOT, "The run ended with at least %,d events unread.", feed.unread()));
                }
                return;
            }
            if (arrived.isEmpty() && source.runEnded() && feed.caughtUp()) {
                return;
            }
        }
    }
}
