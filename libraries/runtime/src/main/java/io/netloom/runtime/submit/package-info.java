/** A user's side of a pipeline: submitting, following and cancelling runs. */
package io.netloom.runtime.submit;
