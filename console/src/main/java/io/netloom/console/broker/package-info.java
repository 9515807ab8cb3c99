/** A real KRaft broker inside the command's process. */
package io.netloom.console.broker;
