/** What users write for the packet engine: its keys in a sweep, and scenario files. */
package io.netloom.sweep.packet;
