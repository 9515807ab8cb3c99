/** The {@code report} command. */
package io.netloom.console.report;
