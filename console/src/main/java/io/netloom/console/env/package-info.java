/** The command behind the training environment. */
package io.netloom.console.env;
