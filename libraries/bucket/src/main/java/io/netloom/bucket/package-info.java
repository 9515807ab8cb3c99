/** An S3 bucket as the stores need it: conditional writes, ranges, listings, and failures that name their cause. */
package io.netloom.bucket;
