/** Caches in an {@code mlready} folder, by renames and links. */
package io.netloom.mlready.store.folder;
