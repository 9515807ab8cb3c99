/** A process's own temporary folders. */
package io.netloom.runtime.scratch;
