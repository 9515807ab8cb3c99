package io.netloom.console.dashboard;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run's card in the Runs view. */
record RunCard(Browser browser, String run) {
    /** Takes a name and a number of shards, each of one short episode. */
    static final String SHARDS = """
            name: %s
            steps: 50
            replicates: %d
            episodes_per_shard: 1
            routers: [shortest_path]
            design: {topology: grid, size: 9}
            """;

    /** A pace at which no episode ends during a test. */
    static final String CRAWL = "0.01";

    /** The card of the run that Submit says it started. */
    static RunCard started(Browser browser) {
        return started(browser, "#answer");
    }

    static RunCard started(Browser browser, String answer) {
        return named(browser, browser.awaitText(answer, text -> text.startsWith("Started run ")));
    }

    /** The card of the run that the sentence names. */
    static RunCard named(Browser browser, String sentence) {
        return new RunCard(browser, sentence.replaceFirst("(?s).*? run (\\w+).*", "$1"));
    }

    String part(String selector) {
        return "[data-run='" + run + "'] " + selector;
    }

    void awaitState(String state) {
        browser.awaitText(part(".state"), state::equals);
    }

    boolean offers(String action) {
        return !browser.text(part(action + ":not([hidden])")).isEmpty();
    }

    /** Empty if the card has no such figure. */
    String figure(String label) {
        List<String> texts = List.of(browser.text(part(".figures :is(dt, dd)")).split("\\|", -1));
        return texts.contains(label) ? texts.get(texts.indexOf(label) + 1) : "";
    }

    /** How many squares show each state. */
    Map<String, Integer> squares() {
        String states = (String) browser.script(
                "return [...document.querySelectorAll(arguments[0])].map(e => e.classList[1]).join()",
                part(".shards i"));
        return Stream.of(states.split(",", -1)).collect(Collectors.toMap(state -> state, state -> 1, Integer::sum));
    }
}
