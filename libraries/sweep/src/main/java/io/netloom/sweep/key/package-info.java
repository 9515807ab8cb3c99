/** How a key of a sweep file is declared once, so that its reader, its writer and its JSON Schema cannot disagree. */
package io.netloom.sweep.key;
