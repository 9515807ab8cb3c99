/** The events, columns and tables that every engine has, so that one script reads the datasets of all. */
package io.netloom.model.standard;
