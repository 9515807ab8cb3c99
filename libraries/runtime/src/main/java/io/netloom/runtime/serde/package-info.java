/** Events as Kafka records: Avro in Apicurio's wire format, readable with or without a registry. */
package io.netloom.runtime.serde;
