package io.netloom.model.policy;

import io.netloom.schemas.NotServed;
import io.netloom.schemas.spec.Experiment;

/** Gives an episode's routers their policies, one after the other. */
public interface Policies {
    Policies NONE = router -> {
        throw new NotServed("it needs a policy for the router " + router.name() + ", and none can be run here");
    };

    Policy of(Experiment.OwnRouter router);
}
