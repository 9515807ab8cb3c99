/** Reads a capture folder, with one parser for each tool's format. What cannot be read becomes a warning. */
package io.netloom.report.capture;
