/** Finding a policy that is installed, running it, asking it twice, and ending it. */
package io.netloom.policy.program;
