package io.netloom.dataset.store;

import org.jspecify.annotations.Nullable;

/**
 * A change to the manifest or the card. A failure to change the card is only logged, since the data is whole without it.
 *
 * @param text null to delete the file
 * @param onlyIfAbsent whether a file that has appeared meanwhile, perhaps the user's own, is to stay
 */
public record Revision(String key, @Nullable String text, boolean onlyIfAbsent) {}
