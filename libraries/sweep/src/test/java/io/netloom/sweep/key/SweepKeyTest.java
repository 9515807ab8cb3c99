package io.netloom.sweep.key;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.sweep.document.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SweepKeyTest {
    private static final SweepKey<Integer> STEPS =
            SweepKey.writtenAlways("steps", "Steps.", KeyForms.whole(1, 100), 10);
    private static final SweepKey<Double> JITTER = SweepKey.of("jitter", "Jitter.", KeyForms.number(0, 1), 0.5);
    private static final SweepKey<KeyValues> NOISE =
            SweepKey.of("noise", "Noise.", KeyGroup.of(JITTER).form(), KeyValues.DEFAULTS);
    private static final SweepKey<String> AUTHOR =
            SweepKey.of("author", "Who.", KeyForms.NAME, null).notDecisive();
    private static final KeyGroup KEYS = KeyGroup.of(STEPS, NOISE, AUTHOR);

    private static KeyValues read(String yaml) {
        return KEYS.read(Document.parse(yaml, "s.yaml"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{}", "noise:", "noise: {jitter: 0.50}", "{steps: 10, noise: {jitter: 5e-1}}"})
    void aNewKeyAtItsDefaultLeavesTheConfigAsItWasBeforeTheKeyExisted(String yaml) {
        assertThat(KEYS.write(read(yaml))).hasToString("{\"steps\":10}");
    }

    @Test
    void anotherValueIsWrittenAndReadsBackButOnlyADecisiveOneCountsForTheIdentity() {
        KeyValues values = read("{noise: {jitter: 0.25}, author: lab}");

        assertThat(KEYS.write(values)).hasToString("{\"steps\":10,\"noise\":{\"jitter\":0.25},\"author\":\"lab\"}");
        assertThat(KEYS.decisive().write(values)).hasToString("{\"steps\":10,\"noise\":{\"jitter\":0.25}}");
        assertThat(read(KEYS.write(values).toString()).get(NOISE).get(JITTER)).isEqualTo(0.25);
    }

    @Test
    void oneDeclarationGivesTheCheckAndTheSchema() {
        assertThatThrownBy(() -> read("noise: {jitter: 2}"))
                .hasMessage("s.yaml:1: noise.jitter: 2 is outside the limits, which are 0 to 1");
        assertThat(KEYS.schema().at("/properties/noise/properties/jitter"))
                .hasToString(
                        "{\"description\":\"Jitter.\",\"type\":\"number\",\"minimum\":0,\"maximum\":1,\"default\":0.5}");
    }
}
