package io.netloom.mlready.kind;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.netloom.mlready.feature.FeatureGroup;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the columns of one array are: an entry of {@code features.json}.
 *
 * @param objects the keys of {@code norm_params.json} that normalise it; none if it is raw
 * @param by what a graph's target has a value for
 * @param featuresByObject where several objects share the columns, what each calls them
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ArrayNames(
        List<String> features,
        List<String> objects,
        @Nullable String by,
        @JsonProperty("features_by_object") @Nullable Map<String, List<String>> featuresByObject) {

    public static ArrayNames normalised(FeatureGroup group) {
        return new ArrayNames(group.names(), group.isEmpty() ? List.of() : List.of(group.object()), null, null);
    }

    public static ArrayNames raw(List<String> features) {
        return new ArrayNames(features, List.of(), null, null);
    }
}
