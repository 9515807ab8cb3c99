/** Messages of typed arrays on a pair of byte streams, as docs/policies.md defines them. */
package io.netloom.policy.protocol;
