/** What a person sees while a command works. */
package io.netloom.console.terminal;
