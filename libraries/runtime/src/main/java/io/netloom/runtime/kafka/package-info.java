/** The topics, and how a process reaches them. */
package io.netloom.runtime.kafka;
