package io.netloom.report;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import io.netloom.report.capture.Activity;
import io.netloom.report.capture.Capture;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The report as JSON. Its field names are those of the capture's records. */
public final class ReportJson {
    public record ReportDocument(
            @Nullable Activity bottleneck,
            List<TimeSpent.ActivityTime> stages,
            @JsonUnwrapped Capture capture) {}

    private ReportJson() {}

    public static String write(Capture capture, TimeSpent time) throws IOException {
        var numbers = new SimpleModule()
                .addSerializer(Double.class, new Numbers())
                .addSerializer(double.class, new Numbers());
        return JsonMapper.builder()
                .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
                .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                .addModule(numbers)
                .build()
                .writerWithDefaultPrettyPrinter()
                .writeValueAsString(new ReportDocument(time.bottleneck(), time.rows(), capture));
    }

    /** Whole numbers have no fraction. What JSON has no number for is a string, spelt as Prometheus spells it. */
    private static final class Numbers extends JsonSerializer<Double> {
        @Override
        public void serialize(Double value, JsonGenerator json, SerializerProvider provider) throws IOException {
            if (!Double.isFinite(value)) {
                json.writeString(Figures.number(value));
            } else if (value == Math.rint(value) && Math.abs(value) < 0x1p53) {
                json.writeNumber(value.longValue());
            } else {
                json.writeNumber(value);
            }
        }
    }
}
