package io.netloom.bucket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.schemas.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BucketAddressTest {
    @ParameterizedTest
    @CsvSource({
        "s3://lab, lab, ''",
        "s3://lab/, lab, ''",
        "S3://lab/runs/Demo/, lab, runs/Demo",
        "' s3://my.lab-1/a b+c%/größe ', my.lab-1, a b+c%/größe"
    })
    void anAddressIsReadAsPeopleWriteIt(String text, String bucket, String prefix) {
        assertThat(BucketAddress.parse(text)).contains(new BucketAddress(bucket, prefix));
    }

    @ParameterizedTest
    @ValueSource(strings = {"out", "/data/s3://x", "./s3:", "C://data", "C:\\data", "run:1", "me@lab/out", ""})
    void aPathIsNoAddress(String text) {
        assertThat(BucketAddress.parse(text)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "gs://lab/x, gs://lab/x: netloom has no store for gs://",
        "s3a://lab/x, no store for s3a://",
        "file:///data, no store for file://",
        "s3:/lab/x, is not of the form s3://bucket/prefix",
        "s3://, is not a bucket's name",
        "s3://localhost:9000/lab, A store's host and port go in AWS_ENDPOINT_URL",
        "s3://Lab/x, \"Lab\" is not a bucket's name",
        "s3://lab/a//b, a name in the prefix is empty",
        "s3://lab/a/../b, a name in the prefix is empty",
        "s3://lab/a\\b, has a backslash"
    })
    void anyOtherAddressIsRefusedByName(String text, String message) {
        assertThatThrownBy(() -> BucketAddress.parse(text))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "s3://key:hush/hush@lab/x",
                "s3:key:hush@lab",
                "https://lab/x?X-Amz-Signature=hush",
                "ftp://me:hush@lab"
            })
    void aRefusalRepeatsNoSecret(String text) {
        assertThatThrownBy(() -> BucketAddress.parse(text))
                .isInstanceOf(BadInput.class)
                .hasMessageNotContaining("hush");
    }

    @Test
    void aLongPrefixIsRefusedWithTheLimit() {
        assertThatThrownBy(() -> BucketAddress.parse("s3://lab/" + "é".repeat(257)))
                .hasMessage("s3://lab: the prefix has 514 bytes, and the limit is 512");
    }

    @Test
    void aPlaceIsWithinItsFoldersAndNotWithinANamesBeginning() {
        var data = new BucketAddress("lab", "demo/data");
        assertThat(data.below("x").isWithin(data)).isTrue();
        assertThat(data.isWithin(data.parent().parent())).isTrue();
        assertThat(new BucketAddress("lab", "demo/data2").isWithin(data)).isFalse();
    }
}
