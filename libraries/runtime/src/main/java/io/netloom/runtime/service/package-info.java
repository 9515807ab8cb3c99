/** What the three services have in common: supervision, the work queue and metrics. None of it knows Quarkus. */
package io.netloom.runtime.service;
