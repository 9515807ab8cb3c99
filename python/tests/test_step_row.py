"""Columns of a tapped step that only some sweeps have."""

import math

import numpy as np
import pytest
from netloom import NetloomError
from netloom._step_row import StepRow


def test_a_flows_window_and_round_trip_come_from_its_connections():
    step = {"connections": {"open_transfers": [0, 2], "window": [0, 29_200], "rtt": [None, 0.1]}}
    idle, busy = (StepRow(step, "flow_telemetry", flow) for flow in (0, 1))

    assert [busy.column(name) for name in ("open_transfers", "window", "rtt")] == [2, 29_200, float(np.float32(0.1))]
    assert math.isnan(idle.column("flow_telemetry.rtt"))
    with pytest.raises(NetloomError, match='no field "connections"'):
        StepRow({}, "flow_telemetry", 0).column("window")
