package io.netloom.sweep.formats;

import io.netloom.schemas.BadInput;
import io.netloom.sweep.document.Words;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A topology as its file gives it: it may be directed, disconnected, and full of parallel edges. NaN means not given. */
public final class Draft {
    static final int MOST_SITES = 100_000;
    static final int MOST_RECORDS = 250_000;

    /** {@code degrees} says that the position is a longitude and a latitude. */
    public record ListedNode(String id, String name, double x, double y, boolean degrees) {}

    /** The two node ids of a link or demand. */
    public record Ends(String source, String target, int line) {}

    public record Link(Ends ends, double speed, double delay, double length) {}

    public record Demand(Ends ends, double value) {}

    private final String source;
    private final Map<String, ListedNode> sites = new LinkedHashMap<>();
    private final List<Link> links = new ArrayList<>();
    private final List<Demand> demands = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final FileUnits units = new FileUnits(this);
    private final ReadingRules reading;
    private String format = "";
    private boolean directed = true;
    private int weighted;
    private int idleDemands;

    Draft(String source, ReadingRules reading) {
        this.source = source;
        this.reading = reading;
    }

    public String format() {
        return format;
    }

    /** Whether {@code u v} and {@code v u} are the two directions of one link, rather than two parallel links. */
    public boolean directed() {
        return directed;
    }

    public List<ListedNode> sites() {
        return List.copyOf(sites.values());
    }

    public List<Link> links() {
        return Collections.unmodifiableList(links);
    }

    /** The demands above 0. */
    public List<Demand> demands() {
        return Collections.unmodifiableList(demands);
    }

    /** Values of this file's links or demands, with their unit. */
    public Measurements measure(Quantity quantity, double[] values) {
        return units.measure(quantity, values);
    }

    /** The bits a second of a demand of 1, if the file gives its demands a unit. */
    public Optional<Double> demandUnit() {
        Measurements one = measure(Quantity.DEMAND, new double[] {1});
        return one.unit() == null ? Optional.empty() : Optional.of(one.values()[0]);
    }

    /** The bits a second of the unit that speeds are written in, if the file names one and keeps to it. */
    public Optional<Double> speedUnit() {
        return units.writtenUnit(Quantity.SPEED);
    }

    /** What the parser left out or had to assume. */
    public List<String> notes() {
        List<String> all = new ArrayList<>(notes);
        if (weighted > 0) {
            all.add("ignored the `weight` of " + Words.count(weighted, "link")
                    + "; name it `capacity` or `delay` to use it");
        }
        if (idleDemands > 0) {
            all.add("dropped " + Words.count(idleDemands, "demand") + " with no positive value");
        }
        return all;
    }

    public BadInput error(String message) {
        return new BadInput(source + ": " + message);
    }

    public BadInput error(int line, String message) {
        return new BadInput(source + ":" + line + ": " + message);
    }

    String source() {
        return source;
    }

    ReadingRules reading() {
        return reading;
    }

    FileUnits units() {
        return units;
    }

    void setFormat(String name) {
        format = name;
    }

    void setDirected(boolean value) {
        directed = value;
    }

    void note(String note) {
        notes.add(note);
    }

    void addNode(String id, Attributes node) {
        ListedNode site = node.site(id(id));
        if (sites.putIfAbsent(site.id(), site) != null) {
            throw error(node.line(), "the node id " + Words.quote(id) + " is used twice");
        }
        checkCount(sites.size(), MOST_SITES, "nodes", node.line());
    }

    /** For formats that name nodes only in their links. */
    void mention(String id, int line) {
        if (!sites.containsKey(id(id))) {
            addNode(id, new Attributes(this, line));
        }
    }

    /** A link of a format that names nodes only in its links. */
    void mentionLink(String from, String to, Attributes link) {
        mention(from, link.line());
        mention(to, link.line());
        addLink(from, to, link);
    }

    void addLink(String from, String to, Attributes link) {
        Link read = new Link(
                new Ends(id(from), id(to), link.line()),
                link.quantity(Quantity.SPEED),
                link.quantity(Quantity.DELAY),
                link.quantity(Quantity.LENGTH));
        if (link.get("weight").isPresent() && Double.isNaN(read.speed()) && Double.isNaN(read.delay())) {
            weighted++;
        }
        links.add(read);
        checkCount(links.size(), MOST_RECORDS, "links", link.line());
    }

    void addDemand(String from, String to, Attributes demand) {
        double value = demand.quantity(Quantity.DEMAND);
        if (value > 0) {
            demands.add(new Demand(new Ends(id(from), id(to), demand.line()), value));
            checkCount(demands.size(), MOST_RECORDS, "demands", demand.line());
        } else if (!from.equalsIgnoreCase(to)) {
            idleDemands++;
        }
    }

    /** An id as it is compared: spreadsheets pad text and write whole numbers with decimals. */
    static String id(String text) {
        String id = Normalizer.normalize(text.replace('\u00a0', ' ').strip(), Normalizer.Form.NFC);
        return id.endsWith(".0") && id.matches("\\d+\\.0") ? id.substring(0, id.length() - 2) : id;
    }

    void checkCount(int count, int most, String what, int line) {
        if (count > most) {
            throw error(
                    line,
                    String.format(Locale.ROOT, "the file lists more than %,d %s, which is the limit", most, what));
        }
    }
}
