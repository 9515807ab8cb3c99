package io.netloom.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.netloom.dataset.store.DatasetJson;
import io.netloom.dataset.store.folder.FolderStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CardTest {
    @TempDir
    Path out;

    @Test
    void theCardComesWithTheLastShardAndIsMendedOnResume() throws IOException {
        Dataset dataset = Dataset.claim(new FolderStore(out), Synthetic.sweep(2));
        Synthetic.commit(dataset, 1, step -> {});
        Path card = out.resolve("README.md");
        assertThat(card).doesNotExist();
        Synthetic.commit(dataset, 0, step -> {});
        String text = Files.readString(card);
        assertThat(text)
                .startsWith("---\n")
                .contains(dataset.manifest().fingerprint(), "| `node_role` | `[int8]` |", "no TCP");
        Files.delete(card);
        dataset.recover();
        assertThat(card).hasContent(text);
    }

    @Test
    void whatTheUserWroteOrEditedIsNeverTouched() throws IOException {
        Path croissant = Files.writeString(out.resolve("croissant.json"), "{}");
        Synthetic.run(out, Synthetic.sweep(1));
        Path card = out.resolve("README.md");
        String edited = Files.readString(card).replace("# tiny", "# My networks");
        Files.writeString(card, edited);
        Synthetic.run(out, Synthetic.sweep(2));
        assertThat(card).hasContent(edited);
        assertThat(croissant).hasContent("{}");
    }

    @Test
    void croissantNamesTheColumnsThatItsFilesHave() throws IOException {
        Synthetic.run(out, Synthetic.sweep(1));
        JsonNode json = DatasetJson.parse(Files.readAllBytes(out.resolve("croissant.json")));
        assertThat(json.get("recordSet")).hasSize(9);
        for (int i = 0; i < 9; i++) {
            Path files =
                    out.resolve(json.get("distribution").get(i).get("includes").asText());
            assertThat(json.get("recordSet").get(i).findValuesAsText("column"))
                    .isEqualTo(DuckDb.query("select column_name from (describe from $)", files));
        }
    }

    @Test
    void huggingFaceLoadsEveryTableThroughTheCardOffline() throws Exception {
        Dataset dataset = Synthetic.run(out.resolve("tiny"), Synthetic.sweep(2));
        String printed = PythonScript.run("load_card.py", Synthetic.out(dataset));
        dataset.manifest()
                .tables()
                .forEach((name, totals) ->
                        assertThat(printed).containsPattern("(?m)^" + name + " " + totals.rows() + " int32$"));
    }
}
