package io.netloom.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import io.netloom.model.Engines;
import io.netloom.model.catalogue.RouterTraits;
import io.netloom.sweep.document.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the JSON Schema in step with the parser: the same keys, defaults, names and ranges. */
class SchemaTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final JsonSchema SCHEMA =
            JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7).getSchema(SweepFile.schema());
    private static final JsonNode ROOT = SCHEMA.getSchemaNode();
    private static final String FULL = """
            design: {topology: [grid], size: [2, 4], traffic_profile: [own], load_level: [own], dynamics_level: [own]}
            holdout: {own: {topology: grid, size: 4, traffic_profile: own, load_level: own, dynamics_level: own}}
            levels: {traffic_profile: {own: {}}, load_level: {own: 1}, dynamics_level: {own: 0}, topology: {}}
            license: cc-by-4.0
            creator: [Ada, {organization: Lab}]
            url: https://example.org/data
            date_published: 2026-03-31
            """;

    private static final String FULL_OF_PACKETS = """
            engine: packet
            warmup_steps: 1
            design: {topology: [grid], traffic_profile: [own]}
            paired: load_level
            routers: own
            network: {calibrate: own}
            levels: {router: {own: {weights: random}}, traffic_profile: {own: {arrivals: on_off, mean_on: 1ms, mean_off: 2ms}}}
            """;

    private static final String WITH_TCP = """
            engine: packet
            design: {topology: [grid], traffic_profile: [own]}
            network: {hosts: {per_edge_node: 1, rate: 1Gbps, delay: 1us}, ports: {ecn: 9 packets}}
            levels: {traffic_profile: {own: {transport: dctcp, transfer_size: 1kB}}}
            """;

    private static final String WITH_POLICY = """
            design: {topology: [grid]}
            routers: own
            levels: {router: {own: {policy: folder, sha256: '%s'}}}
            """.formatted("ab".repeat(32));

    @Test
    void theBundledSweepsAndAFullConfigAreValid() throws IOException {
        assertThat(SCHEMA.validate(Document.parse(SweepFile.template(), "s").toJson()))
                .isEmpty();
        for (String name : List.of("demo", "routenet", "traffic-engineering", "failures", "datacenter")) {
            assertThat(SCHEMA.validate(Document.read(Path.of("../../sweeps", name + ".yaml"))
                            .toJson()))
                    .as(name)
                    .isEmpty();
        }
        assertThat(SCHEMA.validate(full())).isEmpty();
        assertThat(SCHEMA.validate(config(FULL_OF_PACKETS))).isEmpty();
        assertThat(SCHEMA.validate(config(WITH_POLICY))).isEmpty();
        for (String size : List.of("1kB", "endless", "{table: [[1B, 0], [2kB, 100]]}")) {
            assertThat(SCHEMA.validate(config(WITH_TCP.replace("1kB", size)))).isEmpty();
        }
    }

    @Test
    void bothKnowTheSameKeys() throws IOException {
        Set<String> written = new TreeSet<>(Set.of("/$schema", "/levels/topology", "/levels/router/own/paths"));
        keysOf(full(), "", written);
        keysOf(config(FULL_OF_PACKETS), "", written);
        keysOf(config(WITH_POLICY), "", written);
        keysOf(config(WITH_TCP), "", written);
        written.remove("/levels/traffic_profile/own/packet_size/1500B");
        assertThat(declared().keySet().stream().filter(key -> !key.startsWith("/levels/topology/")))
                .containsExactlyInAnyOrderElementsOf(written);
    }

    @Test
    void bothHaveTheSameDefaults() throws IOException {
        JsonNode usual =
                JSON.readTree(SweepFile.parse("design: {topology: grid}", "s").configJson());
        JsonNode full = full();
        JsonNode packets = config(
                "{engine: packet, design: {topology: grid, traffic_profile: own}, levels: {traffic_profile: {own: {}}}}");
        JsonNode policy = config(WITH_POLICY);
        JsonNode tcp = config(WITH_TCP);
        Map<String, JsonNode> defaults = declared();
        // A config leaves these out while they have their defaults, so that it stays as a release without them wrote
        // it.
        assertThat(defaults.remove("/engine").get("default").asText()).isEqualTo("slotted");
        assertThat(defaults.remove("/warmup_steps").get("default").asInt()).isZero();
        assertThat(defaults.remove("/paired").get("default")).isEmpty();
        assertThat(defaults.remove("/network/calibrate").get("default").asText())
                .isEqualTo("spray");
        defaults.values().removeIf(schema -> !schema.has("default"));
        assertThat(defaults)
                .hasSizeGreaterThan(15)
                .allSatisfy((key, schema) -> assertThat(
                                Stream.of(key.startsWith("/levels") ? full : usual, packets, policy, tcp)
                                        .map(config -> config.at(key))
                                        .filter(value -> !value.isMissingNode())
                                        .map(JsonNode::toString)
                                        .findFirst())
                        .as(key)
                        .contains(schema.get("default").toString()));
    }

    @Test
    void everyNameThatTheSchemaOffersIsOneThatTheParserTakes() {
        assertThat(ROOT.at("/properties/routers/anyOf/0/anyOf/0/enum")
                        .valueStream()
                        .map(JsonNode::asText))
                .containsExactlyInAnyOrderElementsOf(Engines.all().stream()
                        .flatMap(engine -> engine.routers().stream())
                        .map(RouterTraits::name)
                        .distinct()
                        .toList());
        for (String key : List.of("topology", "traffic_profile", "load_level", "dynamics_level")) {
            JsonNode names = ROOT.at("/properties/design/properties/" + key + "/anyOf/0/anyOf/0/enum");
            String sweep =
                    key.equals("topology") ? "design: {topology: %s}" : "design: {topology: grid, " + key + ": %s}";

            assertThat(names).as(key).hasSizeGreaterThan(2);
            assertThat(SweepFile.parse(sweep.replace("%s", names.toString()), "s")
                            .configJson())
                    .contains(names.toString());
        }
    }

    @Test
    void routersMatchInAnyLetterCaseAndNoOtherNameDoes() {
        Function<String, Boolean> valid =
                router -> SCHEMA.validate(Document.parse("{routers: [" + router + "], design: {topology: grid}}", "s")
                                .toJson())
                        .isEmpty();

        assertThat(valid.apply("Shortest-Path")).isTrue();
        assertThat(valid.apply("shortest")).isFalse();
    }

    @Test
    void bothAcceptTheSameAttribution() {
        for (String key : List.of(
                "license: odbl-1.0",
                "license: CC-BY",
                "license: 'https://example.org/terms'",
                "creator: Ada",
                "creator: {organization: Lab}",
                "creator: {name: Lab}",
                "creator: []",
                "url: example.org",
                "url: 'https://me:secret@example.org'",
                "date_published: 31.03.2026")) {
            String sweep = "{design: {topology: grid}, " + key + "}";

            assertThat(SCHEMA.validate(Document.parse(sweep, "s").toJson()).isEmpty())
                    .as(key)
                    .isEqualTo(catchThrowable(() -> SweepFile.parse(sweep, "s")) == null);
        }
    }

    @Test
    void bothAcceptTheSameRanges() throws IOException {
        ObjectNode full = full();
        List<String> numeric = declared().keySet().stream()
                .filter(key -> !key.startsWith("/holdout")
                        && (full.at(key).isNumber() || full.at(key).path(0).isNumber()))
                .toList();
        assertThat(numeric).hasSizeGreaterThan(15);
        for (String key : numeric) {
            for (String value :
                    "-1 0 0.5 1 2 1000 1001 4096 4097 10000 10001 32767 32768 1000000 1000001 true".split(" ", -1)) {
                ObjectNode changed = full.deepCopy().without("holdout");
                int slash = key.lastIndexOf('/');
                ((ObjectNode) changed.at(key.substring(0, slash))).set(key.substring(slash + 1), JSON.readTree(value));
                Throwable refusal = catchThrowable(() -> SweepFile.parse(changed.toString(), "s"));
                boolean outOfRange =
                        refusal != null && refusal.getMessage().matches(".*(outside the limits|: expected ).*");
                assertThat(SCHEMA.validate(changed).isEmpty())
                        .as("%s: %s", key, value)
                        .isEqualTo(!outOfRange);
            }
        }
    }

    private static ObjectNode full() throws IOException {
        return config(FULL);
    }

    private static ObjectNode config(String sweep) throws IOException {
        return (ObjectNode) JSON.readTree(SweepFile.parse(sweep, "s").configJson());
    }

    private static void keysOf(JsonNode config, String path, Set<String> keys) {
        config.forEachEntry((key, value) -> {
            keys.add(path + "/" + key);
            keysOf(value, path + "/" + key, keys);
        });
    }

    /** The schema of each key by its JSON pointer, with {@code own} for any name that the user chooses. */
    private static Map<String, JsonNode> declared() {
        Map<String, JsonNode> found = new TreeMap<>();
        collect(ROOT, "", found);
        found.remove("");
        return found;
    }

    private static void collect(JsonNode schema, String path, Map<String, JsonNode> found) {
        found.put(path, schema);
        schema.path("properties").forEachEntry((key, member) -> collect(member, path + "/" + key, found));
        if (schema.path("additionalProperties").isObject()) {
            collect(schema.get("additionalProperties"), path + "/own", found);
        }
    }
}
