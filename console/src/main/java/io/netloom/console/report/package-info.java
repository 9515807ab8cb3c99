/** The {@code report} command: turns a capture folder into JSON, or into one page that needs no script or network. */
package io.netloom.console.report;
