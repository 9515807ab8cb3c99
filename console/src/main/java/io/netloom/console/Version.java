package io.netloom.console;

import java.util.Objects;
import picocli.CommandLine.IVersionProvider;

/** The answer to {@code --version}: the jar's version, and what it runs on. */
final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
        String release = Version.class.getPackage().getImplementationVersion();
        return new String[] {
            "netloom " + Objects.requireNonNullElse(release, "(not packaged)"),
            "Java %s, %s %s".formatted(Runtime.version(), System.getProperty("os.name"), System.getProperty("os.arch"))
        };
    }
}
