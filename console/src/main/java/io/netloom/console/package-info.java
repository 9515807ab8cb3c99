/** The {@code netloom} command. Each package holds a few related commands. */
package io.netloom.console;
