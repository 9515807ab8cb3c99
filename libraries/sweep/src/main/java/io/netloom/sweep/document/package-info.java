/** Users' text files: how they are decoded, and YAML or JSON as a tree whose every value knows where it was written. */
package io.netloom.sweep.document;
