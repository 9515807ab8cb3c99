/** A policy's folder: the command that it names, and the hash by which a sweep names it. */
package io.netloom.sweep.policy;
