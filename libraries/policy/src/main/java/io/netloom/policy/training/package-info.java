/** A sweep's episodes, played for a learner. */
package io.netloom.policy.training;
