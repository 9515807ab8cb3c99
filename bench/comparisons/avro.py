"""Step events to Avro and back, by netloom's codec and by Avro's BinaryEncoder and BinaryDecoder alone, both warm.

Our side walks any record by reflection and checks each length. The peer is written out for this one event. Before it is
timed, each side must give netloom's bytes for every step, and read them back to the same step.
"""

import statistics
from collections.abc import Callable

from harness import Bench, Comparison, Figures, Ratio

ENCODE = "CPU microseconds to encode a step"
DECODE = "CPU microseconds to decode a step"


def compare(bench: Bench) -> Comparison:
    sweep = bench.sweep(replicates=1, steps=bench.size(full=1000, small=50))
    events = bench.folder()
    bench.run([*bench.driver("RecordEvents.java"), sweep, events])
    heap = ["-XX:+UseSerialGC", "-Xms2g", "-Xmx2g"]
    driver = bench.driver("StepCoding.java", "BinaryStepCodec.java", "RecordEvents.java", "Passes.java", options=heap)

    def side(name: str) -> Callable[[], Figures]:
        def measure() -> Figures:
            usage = bench.run([*driver, sweep, events, name, 10])
            steps = int(usage.stdout.splitlines()[0])
            warm = [1e6 * seconds / steps for seconds in usage.json()[4:]]
            return {ENCODE: statistics.mean(warm[0::2]), DECODE: statistics.mean(warm[1::2])}

        return measure

    return Comparison(
        "the step events of one replicate of bench.yaml",
        {"netloom": side("netloom"), "avro": side("avro")},
        [Ratio(ENCODE, "netloom", over="avro"), Ratio(DECODE, "netloom", over="avro")],
    )
