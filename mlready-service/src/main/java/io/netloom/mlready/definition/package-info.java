/** A cache's definition, read and checked as far as it can be without data. */
package io.netloom.mlready.definition;
