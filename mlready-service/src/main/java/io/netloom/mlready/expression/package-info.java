/** Arithmetic over columns. An expression is parsed into a small tree, and can do nothing but compute numbers. */
package io.netloom.mlready.expression;
