/** The Quarkus shell, which adds health checks and metrics over HTTP. Nothing else in this module knows Quarkus. */
package io.netloom.mlready.service;
