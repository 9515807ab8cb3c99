/** {@code netloom export}, and the folder that it writes. */
package io.netloom.console.export;
