package io.netloom.policy.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.schemas.BadInput;
import io.netloom.schemas.NotServed;
import io.netloom.schemas.spec.Experiment.PolicyUse;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import io.netloom.sweep.policy.PolicyFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a sweep names a policy, and which folders a process will then run. */
class PolicyFoldersTest {
    private static final String SWEEP =
            "{design: {topology: grid, size: 4}, routers: [learned], levels: {router: {learned: %s}}}";

    @TempDir
    Path folder;

    @BeforeEach
    void aPolicy() throws IOException {
        write("mine/policy.yaml", "command: [python, policy.py]");
        write("mine/policy.py", "one");
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private Sweep sweep(String level) throws IOException {
        return SweepFile.read(write("sweep.yaml", SWEEP.formatted(level)));
    }

    @Test
    void theIdentityFollowsTheFoldersContentsAndEveryButNotItsNameOrWhatRunningLeaves() throws IOException {
        String first = sweep("{policy: mine}").identity();
        write("mine/__pycache__/policy.pyc", "compiled");
        write("mine/.git/HEAD", "ref");
        Files.move(folder.resolve("mine"), folder.resolve("moved"));
        assertThat(sweep("{policy: ./moved/, every: 10}").identity()).isEqualTo(first);
        assertThat(sweep("{policy: moved, every: 5}").identity()).isNotEqualTo(first);

        Files.move(folder.resolve("moved/policy.py"), folder.resolve("moved/renamed.py"));
        assertThat(sweep("{policy: moved}").identity()).isNotEqualTo(first);
        Files.delete(folder.resolve("moved/renamed.py"));
        write("moved/policy.py", "two");
        assertThat(sweep("{policy: moved}").identity()).isNotEqualTo(first);
    }

    @Test
    void whatCrossesTheBrokerHasTheHashAndNoCommand() throws IOException {
        Sweep sweep = sweep("{policy: mine, every: 3}");
        assertThat(sweep.spec().config()).doesNotContain("python");
        assertThat(Sweep.of(sweep.spec()).policies())
                .containsExactly(new PolicyUse(
                        "mine", PolicyFolder.read(folder.resolve("mine")).sha256(), 3));
        assertThat(SweepFile.parse(sweep.configJson(), "sweep").identity()).isEqualTo(sweep.identity());
    }

    @Test
    void aDatasetGivesTheHashOfAFolderThatIsGoneAndTrainingNeedsNone() throws IOException {
        Sweep before = sweep("{policy: mine}");
        Files.move(folder.resolve("mine"), folder.resolve("gone"));
        Path file = folder.resolve("sweep.yaml");
        assertThat(SweepFile.read(file, name -> Optional.of(before)).identity()).isEqualTo(before.identity());
        assertThat(SweepFile.readForTraining(file).policies()).hasSize(1);
        assertThatThrownBy(() -> SweepFile.read(file))
                .hasMessageContaining("no such file")
                .hasMessageContaining("policy.yaml");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {policy: mine, command: [sh]}   | unknown key "command"
            {policy: ../mine}               | is not the name of a folder beside the sweep
            {policy: /bin}                  | is not the name of a folder beside the sweep
            {policy: python policy.py}      | is not the name of a folder beside the sweep
            {policy: "a;b"}                 | is not a valid name
            {policy: mine, every: 0}        | 0 is outside the limits
            {policy: mine, sha256: abc}     | expected 64 hexadecimal digits
            {policy: mine, weights: random} | expected one of
            {weights: random, every: 5}     | only a policy decides again and again
            {policy: mine}                  | must give the policy's sha256
            """)
    void aSweepThatIsSentAsTextIsRefused(String level, String why) {
        assertThatThrownBy(() -> SweepFile.parse(SWEEP.formatted(level), "sent"))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("sent:1: levels.router.learned")
                .hasMessageContaining(why);
    }

    @Test
    void loadIsNotCalibratedByAPolicy() {
        String text = SWEEP.formatted("{policy: mine}").replace("routers:", "network: {calibrate: learned}, routers:");
        assertThatThrownBy(() -> SweepFile.parse(text, "sent")).hasMessageContaining("learned has no fixed routes");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '# nothing'                    | the key "command" is missing
            'command: []'                  | expected a program and its arguments
            'command: python a.py > log'   | is written for a shell
            'command: SEED=1 python a.py'  | is written for a shell
            'comand: [python]'             | Did you mean "command"?
            '{command: a, timeout: 0s}'    | timeout
            """)
    void aFaultyPolicyFileIsNamed(String text, String why) throws IOException {
        Path file = write("mine/policy.yaml", text);
        assertThatThrownBy(() -> sweep("{policy: mine}"))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith(file.toString())
                .hasMessageContaining(why);
    }

    @Test
    void aCommandMayBeOneLine() throws IOException {
        write("mine/policy.yaml", "\uFEFFcommand: python  -u policy.py\r\ntimeout: 1.5s\r\n");
        PolicyFolder read = PolicyFolder.read(folder.resolve("mine"));
        assertThat(read.command()).containsExactly("python", "-u", "policy.py");
        assertThat(read.timeout()).isEqualTo(Duration.ofMillis(1500));
    }

    @Test
    void aServiceFindsOnlyWhatIsDirectlyInItsFolderWithThoseVeryContents() throws IOException {
        String hash = sweep("{policy: mine}").policies().get(0).sha256();
        InstalledPolicies installed = InstalledPolicies.in(
                Files.createDirectory(folder.resolve("installed")).toString());
        InstalledPolicies inside = InstalledPolicies.in(folder.resolve("mine").toString());
        for (String name :
                new String[] {"mine", "../mine", folder.resolve("mine").toString(), "", ".", "\0"}) {
            for (InstalledPolicies policies : new InstalledPolicies[] {installed, inside, InstalledPolicies.NONE}) {
                assertThatThrownBy(() -> policies.find(new PolicyUse(name, hash, 1)))
                        .isInstanceOf(NotServed.class)
                        .hasMessageContaining("there is none in NETLOOM_POLICIES");
            }
        }

        Files.createSymbolicLink(folder.resolve("installed/mine"), folder.resolve("mine"));
        assertThat(installed.find(new PolicyUse("mine", hash, 1)).command()).contains("policy.py");
        write("mine/policy.py", "edited");
        assertThatThrownBy(() -> installed.find(new PolicyUse("mine", hash, 1)))
                .isInstanceOf(NotServed.class)
                .hasMessageContaining("has other contents");
    }

    @Test
    void aLocalRunFindsItsSweepsPoliciesAndNotTheirNeighbours() throws IOException {
        Sweep sweep = sweep("{policy: mine}");
        write("other/policy.yaml", "command: [true]");
        InstalledPolicies policies = InstalledPolicies.beside(folder.resolve("sweep.yaml"), sweep);
        assertThat(policies.find(sweep.policies().get(0)).path()).isEqualTo(folder.resolve("mine"));
        var neighbour = new PolicyUse(
                "other", PolicyFolder.read(folder.resolve("other")).sha256(), 1);
        assertThatThrownBy(() -> policies.find(neighbour)).isInstanceOf(NotServed.class);
    }
}
