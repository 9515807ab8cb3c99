/** The commands that read a dataset and need no broker: {@code info} and {@code verify}. */
package io.netloom.console.inspect;
