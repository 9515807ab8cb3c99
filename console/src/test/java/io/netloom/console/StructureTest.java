package io.netloom.console;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules that hold across all modules. */
class StructureTest {
    /** Where datasets and caches are kept in folders. */
    private static final String[] FOLDER_STORES = {
        "io.netloom.dataset.store.folder", "io.netloom.mlready.store.folder", "io.netloom.dataset.location"
    };

    /** Files that nobody else reads, and that go with their process or their build. */
    private static final String[] LOCAL_SCRATCH = {
        "io.netloom.bucket.scratch",
        "io.netloom.runtime.scratch",
        "io.netloom.runtime.compiler",
        "io.netloom.mlready.scratch",
        "io.netloom.mlready.stage",
        "io.netloom.mlready.numpy",
        "io.netloom.console.broker"
    };

    /** Files that are neither a dataset nor a cache: sweeps, topologies, policies, settings, other people's Parquet and captures. */
    private static final String USERS_FILES =
            "io\\.netloom\\.(sweep\\.(SweepFile|SweepFolder|FileLevels|LevelSources|RouterFile|Glob|document\\.(Document|TextFile)|topology\\.(TopologyFile|DemandSeries)|packet\\.ScenarioFile|policy\\..*)"
                    + "|policy\\.program\\.(InstalledPolicies|ProcessTree|PolicyProcess)"
                    + "|runtime\\.kafka\\.ClientSettings|mlready\\.(ChosenCaches|source\\.folder\\..*)|(report|console\\.observe)\\..*)(\\$.*)?";

    /** Commands take paths, {@code run} keeps its broker and announcement on the local disk, and {@code doctor} looks at it. */
    private static final String COMMANDS =
            "io\\.netloom\\.console\\.(\\w+\\.)?(\\w+Command|Netloom|Arguments|RunOptions|LocalRuns?|LocalPipeline|ExportFolder|FolderCheck)(\\$.*)?";

    @Test
    void noPackagesDependOnEachOtherInACycle() {
        slices().matching("io.netloom.(**)").should().beFreeOfCycles().check(LayeringTest.CLASSES);
    }

    @Test
    void onlyTheFolderStoresAndLocalScratchKnowWhereDatasetsAndCachesLie() {
        noClasses()
                .that()
                .resideOutsideOfPackages(FOLDER_STORES)
                .and()
                .resideOutsideOfPackages(LOCAL_SCRATCH)
                .and()
                .haveNameNotMatching(USERS_FILES)
                .and()
                .haveNameNotMatching(COMMANDS)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.nio\\.(file\\.(Paths?|Files)|channels\\.FileChannel)|java\\.io\\.(File|RandomAccessFile|File(Input|Output)Stream|File(Reader|Writer))")
                .check(LayeringTest.CLASSES);
    }

    @Test
    void noTwoClassesShareAName() {
        Map<String, List<String>> byName = LayeringTest.CLASSES.stream()
                .filter(type ->
                        !type.isAnonymousClass() && !type.getSimpleName().equals("package-info"))
                .collect(Collectors.groupingBy(
                        JavaClass::getSimpleName,
                        TreeMap::new,
                        Collectors.mapping(JavaClass::getName, Collectors.toList())));
        byName.values().removeIf(classes -> classes.size() == 1);

        // Published Avro schemas fix the name of a table's row in three events.
        assertThat(byName.remove("Row")).hasSize(3).allMatch(name -> name.startsWith("io.netloom.schemas.telemetry."));
        assertThat(byName).isEmpty();
    }

    /** The profile's stages, the compiler's directives and the log's levels would go wrong in silence. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "libraries/report/src/main/java/io/netloom/report/capture/Activity.java",
                "libraries/runtime/src/main/resources/io/netloom/runtime/compiler/compiler-directives.json",
                "console/src/main/resources/simplelogger.properties"
            })
    void everyPackageOrMethodThatIsNamedInAStringExists(String file) throws IOException {
        List<String> named = Pattern.compile("(?<=\"|log\\.)io[./]netloom[\\w./]*")
                .matcher(Files.readString(Path.of("..", file)))
                .results()
                .map(found -> found.group().replace('/', '.'))
                .toList();
        List<String> methods = LayeringTest.CLASSES.stream()
                .flatMap(type -> type.getCodeUnits().stream())
                .map(method -> method.getFullName())
                .toList();

        assertThat(named)
                .isNotEmpty()
                .allSatisfy(prefix -> assertThat(methods.stream().anyMatch(method -> method.startsWith(prefix)))
                        .as(prefix)
                        .isTrue());
    }
}
