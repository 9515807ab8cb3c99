/** Users' routing policies: the protocol, their programs as routers, and the same protocol from the other side for training. */
package io.netloom.policy;
