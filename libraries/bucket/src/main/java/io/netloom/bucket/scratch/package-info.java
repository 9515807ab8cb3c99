/** The local disk of a process whose output is in a bucket. */
package io.netloom.bucket.scratch;
