package io.netloom.console;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayeringTest {
    static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("io.netloom");

    @Test
    void eachModuleUsesOnlyThoseBelowIt() {
        var layers = layeredArchitecture().consideringOnlyDependenciesInLayers();
        for (String module :
                List.of("schemas", "model", "sweep", "dataset", "simulator", "sink", "mlready", "console")) {
            layers = layers.layer(module).definedBy("io.netloom." + module + "..");
        }
        layers.whereLayer("schemas")
                .mayNotAccessAnyLayer()
                .whereLayer("sweep")
                .mayOnlyAccessLayers("schemas", "model")
                .whereLayer("dataset")
                .mayOnlyAccessLayers("schemas", "sweep")
                .whereLayer("simulator")
                .mayOnlyAccessLayers("schemas", "model")
                .whereLayer("sink")
                .mayOnlyAccessLayers("schemas", "sweep", "dataset")
                .whereLayer("mlready")
                .mayOnlyAccessLayers("schemas", "sweep", "dataset")
                .check(CLASSES);
    }

    @Test
    void domainLogicKnowsNoKafka() {
        String[] transport = {"io.netloom.runtime..", "io.netloom.runtime..", "io.netloom.runtime.."};
        noClasses()
                .that()
                .resideOutsideOfPackages(transport)
                .and()
                .resideOutsideOfPackages(
                        "io.netloom.console..",
                        "..worker..",
                        "..service..",
                        "io.netloom.sink",
                        "io.netloom.sink.streams..",
                        "io.netloom.sink.writer..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.kafka..", transport[0], transport[1], transport[2])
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
