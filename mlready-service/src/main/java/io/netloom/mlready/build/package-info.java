/** The engine: what is due, staging, fitting, writing and publishing, the same for every kind and every caller. */
package io.netloom.mlready.build;
