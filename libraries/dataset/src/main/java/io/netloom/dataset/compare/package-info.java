/** What a dataset's small tables say: how the routers compare, and which graphs other splits share with training. */
package io.netloom.dataset.compare;
