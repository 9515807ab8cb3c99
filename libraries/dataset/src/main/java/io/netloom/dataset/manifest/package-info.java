/** The summary that follows from a claim and its commits. */
package io.netloom.dataset.manifest;
