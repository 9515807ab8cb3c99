/** What a user's routing policy sees, and what it may answer. Where the policy runs is no concern of the model. */
package io.netloom.model.policy;
