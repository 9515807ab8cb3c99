package io.netloom.console;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayeringTest {
    static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages("io.netloom");

    /** The table in docs/architecture.md. The command may use them all. */
    @ParameterizedTest
    @CsvSource({
        "schemas, ''",
        "model, schemas",
        "sweep, schemas model",
        "bucket, schemas",
        "dataset, schemas model sweep bucket",
        "runtime, schemas model sweep",
        "report, schemas sweep",
        "policy, schemas model sweep",
        "simulator, schemas model policy runtime",
        "sink, schemas model sweep dataset runtime",
        "mlready, schemas model sweep bucket dataset runtime"
    })
    void eachModuleUsesOnlyThoseBelowIt(String module, String below) {
        noClasses()
                .that()
                .resideInAPackage("io.netloom." + module + "..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "io\\.netloom\\.(?!(" + (module + " " + below).strip().replace(' ', '|') + ")\\.).*")
                .check(CLASSES);
    }

    /** That leaves out schemas, model, sweep, dataset, policy, report, the ledger and the cache engine. */
    @Test
    void onlyTheRuntimeTheWorkersAndTheCommandKnowKafka() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "io.netloom.runtime..",
                        "io.netloom.console..",
                        "io.netloom.simulator..",
                        "io.netloom.sink",
                        "io.netloom.sink.service",
                        "io.netloom.sink.streams",
                        "io.netloom.sink.writer",
                        "io.netloom.mlready.service",
                        "io.netloom.mlready.worker")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.kafka..", "kafka..", "io.apicurio..", "io.netloom.runtime..")
                .check(CLASSES);
    }

    @Test
    void onlyTheBucketsClientKnowsTheAwsSdk() {
        noClasses()
                .that()
                .resideOutsideOfPackage("io.netloom.bucket")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("software.amazon..")
                .check(CLASSES);
    }

    @Test
    void onlyTheShellKnowsQuarkus() {
        noClasses()
                .that()
                .resideOutsideOfPackage("io.netloom.runtime.shell")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.quarkus..", "jakarta..", "org.eclipse.microprofile..")
                .check(CLASSES);
    }
}
