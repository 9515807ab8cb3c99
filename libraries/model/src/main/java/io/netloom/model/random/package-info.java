/** Random numbers that are the same on every machine and JDK. */
package io.netloom.model.random;
