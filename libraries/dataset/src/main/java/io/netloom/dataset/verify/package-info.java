/** Checks a dataset against its commits, its plan and the conservation of packets, and uncommits what fails. */
package io.netloom.dataset.verify;
