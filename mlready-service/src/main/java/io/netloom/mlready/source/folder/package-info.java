/** Other people's Parquet, found by patterns in a folder. */
package io.netloom.mlready.source.folder;
