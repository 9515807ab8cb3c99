/** The commands for designing a sweep, before anything runs: {@code init}, {@code plan} and {@code topology}. */
package io.netloom.console.design;
