/** What a sweep says of the user's own routers, placed failures and stretches of measured traffic. */
package io.netloom.sweep.experiment;
