/** The files that describe a complete dataset to Hugging Face and to Croissant's readers. */
package io.netloom.dataset.card;
