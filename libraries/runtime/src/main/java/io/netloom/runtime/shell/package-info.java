/**
 * Runs one service as a process, with health checks and metrics over HTTP. No other package knows Quarkus, and the
 * command never loads this one, so it runs without Quarkus.
 */
package io.netloom.runtime.shell;
