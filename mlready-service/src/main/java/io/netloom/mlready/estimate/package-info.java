/** How large a dataset's cache will be and how long it will take, from the sweep alone. */
package io.netloom.mlready.estimate;
