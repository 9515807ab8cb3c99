/** The {@code observe} command: runs a sweep in this process while it records timers, CPU clocks and a profile. */
package io.netloom.console.observe;
