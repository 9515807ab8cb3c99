package io.netloom.schemas.control;

import io.netloom.schemas.Event;

/** An event that any one member of a share group takes. */
public interface QueuedWork extends Event {
    String dataset();
}
