/** Events as bytes: Avro in Apicurio's wire format, readable with or without a registry. */
package io.netloom.schemas.wire;
