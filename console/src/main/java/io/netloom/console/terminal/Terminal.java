package io.netloom.console.terminal;

/** Finds out whether a person is watching. */
public final class Terminal {
    private Terminal() {}

    /** Whether standard error is a terminal. Java can only ask about input and output, so the launcher says. */
    static boolean showsErrors() {
        String told = System.getProperty("netloom.terminal");
        return !"dumb".equals(System.getenv("TERM")) && (told != null ? Boolean.parseBoolean(told) : interactive());
    }

    /** Whether standard input and output are both a terminal. */
    @SuppressWarnings("SystemConsoleNull") // From Java 22 there may be a console without a terminal.
    public static boolean interactive() {
        java.io.Console console = System.console();
        try {
            return console != null
                    && (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }
}
