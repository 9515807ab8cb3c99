/** Turns a performance capture into one page, or into JSON. */
package io.netloom.report;
