/** Events as Avro: the schema that follows from each record, its published versions, and the code that writes and reads them. */
package io.netloom.schemas.avro;
