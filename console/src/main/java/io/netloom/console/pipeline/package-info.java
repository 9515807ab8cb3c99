/** Starting, following and cancelling runs: {@code run} on a pipeline of its own, the rest on running services. */
package io.netloom.console.pipeline;
