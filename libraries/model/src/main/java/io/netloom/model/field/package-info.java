/** The potential field: a sparse factorisation of the graph's Laplacian, kept up to date as capacities change. */
package io.netloom.model.field;
