package io.netloom.runtime.kafka;

/** The share groups, through which any number of workers pull from one topic. */
public enum ShareGroup {
    SIMULATORS("netloom.simulators", Topic.JOBS),
    WRITERS("netloom.writers", Topic.SEALS),
    MLREADY("netloom.mlready", Topic.SHARDS);

    private final String id;
    private final Topic topic;

    ShareGroup(String id, Topic topic) {
        this.id = id;
        this.topic = topic;
    }

    public String id() {
        return id;
    }

    public Topic topic() {
        return topic;
    }
}
