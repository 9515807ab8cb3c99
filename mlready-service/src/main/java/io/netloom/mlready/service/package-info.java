/** How {@code io.netloom.runtime.shell} starts this service from the environment. */
package io.netloom.mlready.service;
