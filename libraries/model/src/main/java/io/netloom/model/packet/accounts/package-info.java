/** What has become of the packets, by flow and for the whole network. */
package io.netloom.model.packet.accounts;
