"""Prints the step events of netloom's `steps` topic as JSON Lines. Needs confluent-kafka and fastavro."""

import argparse
import io
import itertools
import json
import math
import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any
from urllib.request import urlopen

import fastavro
from confluent_kafka import OFFSET_BEGINNING, OFFSET_END, Consumer, TopicPartition
from fastavro.schema import fingerprint, to_parsing_canonical_form

TOPIC = (os.environ.get("NETLOOM_PREFIX", "").strip() or "netloom").removesuffix(".") + ".steps"
FIXED_IDS = 0x7000_0000  # Ids from here on are netloom's own, and no registry has them.
SCHEMAS = Path(__file__).resolve().parents[1] / "schemas/src/main/resources/avro"


@cache
def published(folder: Path) -> dict[bytes, Any]:
    """The .avsc files, by the fingerprint that events carry. fastavro gives its bytes in the opposite order."""
    schemas = [fastavro.parse_schema(json.loads(file.read_bytes())) for file in folder.glob("*.avsc")]
    prints = [bytes.fromhex(fingerprint(to_parsing_canonical_form(schema), "CRC-64-AVRO")) for schema in schemas]
    return {each[::-1].hex().encode(): schema for each, schema in zip(prints, schemas, strict=True)}


@cache
def registered(registry: str, schema_id: int) -> Any:
    with urlopen(f"{registry.rstrip('/')}/apis/registry/v3/ids/contentIds/{schema_id}", timeout=10) as answer:
        return fastavro.parse_schema(json.load(answer))


def steps(bootstrap: str, from_start: bool, registry: str | None, folder: Path) -> Iterator[Any]:
    # The client insists on a group's name, but joins none when it is assigned its partitions.
    consumer = Consumer({"bootstrap.servers": bootstrap, "group.id": "tap", "enable.auto.commit": False})
    partitions = consumer.list_topics(timeout=10).topics[TOPIC].partitions
    consumer.assign(
        [TopicPartition(TOPIC, each, OFFSET_BEGINNING if from_start else OFFSET_END) for each in partitions]
    )
    while True:
        message = consumer.poll(1.0)
        if message is None or message.error() or not (value := message.value()):
            continue
        schema_id = int.from_bytes(value[1:5], "big")
        if registry and schema_id < FIXED_IDS:
            schema = registered(registry, schema_id)
        else:
            headers: dict[str, Any] = dict(message.headers() or [])
            schema = published(folder)[headers["netloom.schema"]]
        if schema["name"] == "io.netloom.Step":
            yield fastavro.schemaless_reader(io.BytesIO(value[5:]), schema, None)


def without_nan(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: without_nan(each) for name, each in value.items()}
    if isinstance(value, list):
        return [without_nan(each) for each in value]
    return None if isinstance(value, float) and math.isnan(value) else value


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bootstrap", required=True, help="the broker, as HOST:PORT")
    parser.add_argument("--registry", help="Apicurio's address, such as http://localhost:8081")
    parser.add_argument("--schemas", type=Path, default=SCHEMAS, help="the folder of .avsc files")
    parser.add_argument("--from-start", action="store_true", help="begin with what the broker still holds")
    parser.add_argument("--limit", type=int, help="stop after this many steps")
    args = parser.parse_args()
    for step in itertools.islice(steps(args.bootstrap, args.from_start, args.registry, args.schemas), args.limit):
        print(json.dumps(without_nan(step)), flush=True)


if __name__ == "__main__":
    main()
