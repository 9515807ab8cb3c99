/** What to simulate, with every name resolved to numbers, so that a simulator needs no sweep and no file. */
package io.netloom.schemas.spec;
