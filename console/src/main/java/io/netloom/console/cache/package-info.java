/** The {@code cache} command. */
package io.netloom.console.cache;
