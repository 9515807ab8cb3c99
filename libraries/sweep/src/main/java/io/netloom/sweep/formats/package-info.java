/** One parser for each format of topology or demands. Each says what a file holds, as a {@code Draft}, and tidies nothing. */
package io.netloom.sweep.formats;
