package io.netloom.console.dashboard;

import static io.netloom.console.dashboard.Browser.patiently;

import java.util.List;

/** The Network view of a dataset, as a test works it. */
record ReplayPage(Browser browser) {
    /** Returns once every panel has its figures, and its map is drawn. */
    void open(String query) {
        browser.go("#/network?" + query);
        awaitFigures();
        // A map learns its size in the first frame that it is part of.
        browser.script("await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
    }

    void awaitFigures() {
        browser.awaitText(".panel[aria-busy=false] .readout", readouts -> readouts.matches(".+\\|.+"));
    }

    void seek(int step) {
        browser.set("#slider", step);
        awaitStep(step);
    }

    void awaitStep(int step) {
        patiently().until(() -> step() == step);
        awaitFigures();
    }

    int step() {
        return Integer.parseInt((String) browser.script("return document.getElementById('step').value"));
    }

    /** The names on the first map. */
    List<String> labels() {
        String labels = browser.text(".panel:first-child .labels text");
        return labels.isEmpty() ? List.of() : List.of(labels.split("\\|", -1));
    }
}
